"""Turns the description of an observation into its space, and reads it from a game."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from hantei.engine.checks import pair
from hantei.engine.core.game import game_state
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.object_record import record_of
from hantei.engine.core.scene import Scene
from hantei.gym import sensors
from hantei.gym.mistakes import Unseen, about_layers
from hantei.gym.observations import ROW_LENGTH, TILE_CHANNELS, Nearest, Pixels, Rays, Tiles, Values
from hantei.media.graphics.pixel_arrays import pixel_array
from hantei.physics.body import Body, slot_of, world_of
from hantei.physics.world import queries_of

Part = Nearest | Rays | Tiles | Values
Observation = str | Pixels | Part | Sequence[Part] | Mapping[str, Any]
Player = str | Callable[[Any], Any] | None


class _Reader(Protocol):
    @property
    def space(self) -> spaces.Space[Any]: ...

    def read(self, view: sensors.Viewpoint) -> Any: ...


class Observer:
    """
    Attributes:
        draws: Whether it has a picture in it.
        unseen: What the observation looks for, and no scene has had yet.
    """

    def __init__(self, observation: Observation, player: Player, screen: tuple[int, int]) -> None:
        if isinstance(player, type) or not (isinstance(player, str | None) or callable(player)):
            raise TypeError(
                'player must be a layer, such as "hero", or a function such as '
                f"lambda scene: scene.hero, not {player!r}."
            )
        self._player, self._screen, self._view = player, screen, sensors.Viewpoint()
        self.draws = False
        self.unseen = Unseen()
        self._reader = self._reader_of(observation)
        self.space = self._reader.space

    def begin(self, scene: Scene) -> None:
        """Start an episode."""
        self._view.enter(scene, queries_of(scene.world).space)
        self._view.at_point(*scene.camera.center)
        if isinstance(self._player, str) and not self._view.at_layer(self._player):
            raise ValueError(
                f"player is {self._player!r}, but {type(scene).__name__} starts with no body on "
                f"that layer.{about_layers(self._player, scene)} For a player who comes later, "
                "give a function that returns it, or None meanwhile."
            )

    def read(self, scene: Scene) -> Any:
        player, view = self._player, self._view
        if scene is not view.scene:
            self.unseen.look_in(view.scene)
            view.enter(scene, queries_of(scene.world).space)
        if isinstance(player, str):
            view.at_layer(player)
        else:
            self._go_to(_followed(scene) if player is None else player(scene))
        return self._reader.read(view)

    def _go_to(self, player: Any) -> None:
        view = self._view
        body = record_of(player).body if isinstance(player, GameObject) else player
        if player is None or getattr(player, "removed", False):
            view.stay()
        elif isinstance(body, Body) and world_of(body) is view.scene.world:
            view.at_body(slot_of(body))
        elif isinstance(player, str):
            raise TypeError(
                "The function given as player must return an object, a body or a point, not "
                f"{player!r}. For a layer, write player={player!r}."
            )
        else:
            view.at_point(*pair("The player's place", getattr(player, "center", player)))

    def _reader_of(self, observation: Any) -> _Reader:
        if isinstance(observation, str) and observation == "pixels":
            observation = Pixels()
        if isinstance(observation, Pixels):
            self.draws = True
            return _Picture(observation, self._screen)
        if isinstance(observation, Mapping) and observation:
            return _Named({name: self._reader_of(each) for name, each in observation.items()})
        is_list = isinstance(observation, list | tuple)
        parts = list(observation) if is_list else [observation]
        if not parts or not all(isinstance(part, Part) for part in parts):
            raise TypeError(
                "observation must be Pixels(...), Nearest(...), Rays(...), Tiles(...) or "
                "Values(...); a list of any but Pixels, for one flat array; or a dict of these. "
                f"It is {observation!r}."
            )
        self.unseen.expect(parts)
        return _Arrays(parts, flat=is_list)


class _Picture:
    def __init__(self, pixels: Pixels, screen: tuple[int, int]) -> None:
        self._pixels = pixels
        width, height = pixels.size or screen
        self.space = spaces.Box(0, 255, (height, width, 1 if pixels.grayscale else 3), np.uint8)

    def read(self, view: sensors.Viewpoint) -> NDArray[np.uint8]:
        picture = game_state(view.scene.game).draw().surface
        return pixel_array(picture, self._pixels.size, self._pixels.grayscale)


class _Named:
    def __init__(self, readers: dict[str, _Reader]) -> None:
        self._readers = readers
        self.space = spaces.Dict([(name, each.space) for name, each in readers.items()])

    def read(self, view: sensors.Viewpoint) -> dict[str, Any]:
        return {name: each.read(view) for name, each in self._readers.items()}


class _Arrays:
    """Parts that write into one buffer, end to end."""

    def __init__(self, parts: list[Part], flat: bool) -> None:
        sizes = [math.prod(_shape_of(part)) for part in parts]
        numbers = np.zeros(sum(sizes))
        self._numbers = numbers if flat else numbers.reshape(_shape_of(parts[0]))
        self._sensors = list(map(_sensor, parts, np.split(numbers, np.cumsum(sizes)[:-1])))
        lows = np.repeat([0 if isinstance(part, Rays | Tiles) else -1 for part in parts], sizes)
        low = lows.reshape(self._numbers.shape).astype(np.float32)
        self.space = spaces.Box(low, np.ones_like(low))

    def read(self, view: sensors.Viewpoint) -> NDArray[np.float32]:
        for sensor in self._sensors:
            sensor.read(view)
        return self._numbers.astype(np.float32)


def _followed(scene: Scene) -> Any:
    camera = scene.camera
    return camera.center if camera.target is None else camera.target


def _shape_of(part: Part) -> tuple[int, ...]:
    if isinstance(part, Nearest):
        return part.count, ROW_LENGTH
    if isinstance(part, Tiles):
        return part.rows, part.columns, TILE_CHANNELS
    return (part.count if isinstance(part, Rays) else len(part.scales),)


def _sensor(part: Part, out: NDArray[np.float64]) -> Any:
    if isinstance(part, Values):
        return sensors.ValueSensor(out, part.function, part.scales)
    if isinstance(part, Nearest):
        return sensors.NearestSensor(out, part.layers, float(part.reach), float(part.max_speed))
    if isinstance(part, Tiles):
        return sensors.TileSensor(out, int(part.columns), int(part.rows))
    first, turn = part.angle % 360, 360 / part.count
    if part.spread < 360 and part.count > 1:
        first, turn = first - part.spread / 2, part.spread / (part.count - 1)
    return sensors.RaySensor(out, part.layers, float(part.reach), float(first), float(turn))
