"""Warnings for mistakes that raise nothing, and would leave an agent with nothing to learn from."""

import warnings
from collections.abc import Iterable

from hantei._suggest import did_you_mean
from hantei.engine.core.scene import Scene
from hantei.engine.ui.menu import Menu
from hantei.engine.ui.text_field.field import TextField
from hantei.gym.observations import Tiles

_ENOUGH_STEPS = 600  # Fewer, as in Gymnasium's checks, may not reach the first enemy.
_CALLER = 3  # The stack level of the code that called the environment.


class Unseen:
    """The layers and tiles that an observation looks for, and that no scene has had yet."""

    def __init__(self) -> None:
        self._layers: set[str] = set()
        self._tiles = False
        self._steps = 0

    def expect(self, parts: Iterable[object]) -> None:
        for part in parts:
            self._layers.update(getattr(part, "layers", None) or ())
            self._tiles |= isinstance(part, Tiles)

    def look_in(self, scene: Scene) -> None:
        self._layers.difference_update(scene.world.layers)
        self._tiles &= not scene.world.tilemaps

    def end_episode(self, scene: Scene, is_whole: bool) -> None:
        """Warn once: after a whole episode, or after enough steps of those that were cut short."""
        if not self._layers and not self._tiles:
            return
        self.look_in(scene)
        self._steps += scene.game.steps
        if not is_whole and self._steps < _ENOUGH_STEPS:
            return
        layers, tiles = sorted(self._layers), self._tiles
        self.forget()
        for name in layers:
            message = f"Nothing has been on the layer {name!r} so far.{about_layers(name, scene)}"
            warnings.warn(message, stacklevel=_CALLER)
        if tiles:
            message = "There has been no tile map so far, so Tiles is all 0. Rays sees bodies too."
            warnings.warn(message, stacklevel=_CALLER)

    def forget(self) -> None:
        self._layers, self._tiles = set(), False


def about_layers(name: str, scene: Scene) -> str:
    layers = scene.world.layers
    return did_you_mean(name, layers) or f" The layers in use are: {', '.join(layers)}."


def warn_if_not_in_play(scene: Scene) -> None:
    """For a first scene that the user did not choose."""
    for kind, what in (TextField, "a text field"), (Menu, "a menu"):
        if scene.first(kind) is not None:
            warnings.warn(
                f"Episodes start in {type(scene).__name__}, which has {what}. "
                'Name the scene to play, as in scene="Play".',
                stacklevel=_CALLER,
            )
            return
