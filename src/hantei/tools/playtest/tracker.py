"""Which level a game is in, and where its hero is."""

import inspect
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from hantei._places import is_users
from hantei.engine.core.game import Game
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.object_record import record_of
from hantei.engine.core.scene import Scene, made_with, scene_state
from hantei.engine.ui.screens.base import Screen
from hantei.geometry import Box
from hantei.levels.outlines import corners, extent
from hantei.levels.parsing import TEXT_BLOCK
from hantei.levels.worlds import plane_of
from hantei.physics import Body
from hantei.tools.playtest.model import Spot

_LOOK_STEPS = 30
_HERO_NAMES = ("hero", "player", "ship", "paddle")
_INPUT_NAMES = frozenset({"pad", "pads", "mouse"})
_MOST_NUMBERED = 100
_SLIGHT_PAN = 0.1  # of the screen's width


class Tracker:
    """It only reads the game. Call `update` after every step.

    Attributes:
        scene: The top scene.
        level: A name for what that scene shows.
        bounds: The level's box; the view, until the camera scrolls; or else None.
        hero: What the player moves, if the scene has such a thing.
        x, y: Where a hero was last.
        spot: The same with its level, if there has been a hero.
    """

    def __init__(self, game: Game) -> None:
        self._game, self.scene = game, game.scene
        self.level = self._heros_level = ""
        self.bounds: Box | None = None
        self.hero: Any = None
        self.x = self.y = 0.0
        self._tiles: Box | None = None
        self._first_view, self._has_scrolled = game.scene.camera.visible_area, False
        self._heros_class: type | None = None
        self._reads_input: dict[type, bool] = {}
        self._look(is_new=True)

    @property
    def spot(self) -> Spot | None:
        return Spot(self._heros_level, self.x, self.y) if self._heros_level else None

    @property
    def is_on_ground(self) -> bool:
        body = record_of(self.hero).body if isinstance(self.hero, GameObject) else self.hero
        return isinstance(body, Body) and not body.removed and body.on_ground

    def update(self) -> None:
        scene, hero = self._game.scene, self.hero
        is_new, self.scene = scene is not self.scene, scene
        if is_new or scene.steps % _LOOK_STEPS == 1 or getattr(hero, "removed", False):
            self._look(is_new)
        elif hero is not None:
            self.x, self.y = hero.center

    def _look(self, is_new: bool) -> None:
        scene = self.scene
        if isinstance(scene, Screen):
            self.level, self.bounds, self.hero = type(scene).__name__, None, None
            return
        if is_new:
            self.hero = self._heros_class = None
            self._first_view, self._has_scrolled = scene.camera.visible_area, False
            self._tiles = _box_round([each.bounds for each in scene.world.tilemaps])
        self.level, self.bounds, self.hero = _level_name(scene), self._bounds(), self._find_hero()
        if self.hero is not None:
            self._heros_class = type(self.hero)
            self._heros_level, (self.x, self.y) = self.level, self.hero.center

    def _bounds(self) -> Box | None:
        scene, rooms = self.scene, scene_state(self.scene).rooms
        if rooms is not None:
            return rooms.bounds
        levels = [art.level.bounds for art in scene_state(scene).level_art]
        camera = scene.camera
        if levels or camera.bounds is not None:
            return _box_round([*levels, camera.bounds])
        # A camera that zooms in on part of its first view has not gone anywhere.
        view, first = camera.visible_area, self._first_view
        self._has_scrolled |= camera.target is not None or _reaches_beyond(view, first)
        is_unbounded = self._has_scrolled and self._tiles is None
        return None if is_unbounded else _box_round([self._tiles, first])

    def _find_hero(self) -> Any:
        return next((each for each in self._candidates() if not getattr(each, "removed", 0)), None)

    def _candidates(self) -> Iterator[Any]:
        """The likeliest first."""
        scene = self.scene
        if scene.camera.target is not None:
            yield scene.camera.target
        if self.hero is not None:
            yield self.hero
        for name in _HERO_NAMES:
            if isinstance(held := vars(scene).get(name), GameObject | Body):
                yield held
        objects = scene_state(scene).objects
        newest = objects.newest_of_each_class()
        things = [objects.first(type(each)) for each in newest if each.parallax != 0]
        # While a hero is dead, no other kind of object takes its place.
        things = [each for each in things if self._heros_class in (None, type(each))]
        yield from (each for each in things if type(each).__name__.lower() in _HERO_NAMES)
        driven = [each for each in things if self._is_driven(type(each)) and any(each.center)]
        yield from sorted(driven, key=lambda each: each.kind is None)
        yield from (each for each in things if each.kind == "actor")
        if not newest:
            yield from (each for each in scene.world.bodies[:20] if each.kind == "actor")

    def _is_driven(self, kind: type) -> bool:
        if kind not in self._reads_input:
            methods = [each for base in kind.__mro__ for each in vars(base).values()]
            own = [f for f in methods if isinstance(f, FunctionType) and is_users(f.__globals__)]
            self._reads_input[kind] = any(_INPUT_NAMES & {*f.__code__.co_names} for f in own)
        return self._reads_input[kind]


def _level_name(scene: Scene) -> str:
    """The scene's class, and the name of its level or else its first argument."""
    state = scene_state(scene)
    if state.rooms is not None:
        world, depth = plane_of(state.rooms.current)
        parts = [world or "", f"depth {depth}" if depth else ""]
    else:
        names = [art.level.name for art in state.level_art[:1] if art.level.name != TEXT_BLOCK]
        parts = names or [_first_argument(scene)]
    return " ".join(filter(None, [type(scene).__name__, *parts]))


def _first_argument(scene: Scene) -> str:
    by_position, by_name = made_with(scene)
    first = by_position[0] if by_position else _first_by_name(type(scene), by_name)
    if type(first) is int and 0 <= first < _MOST_NUMBERED:
        return str(first)
    name = first if isinstance(first, str) else getattr(first, "name", None)
    return str(name) if isinstance(name, str) and "\n" not in name else ""


def _first_by_name(kind: type[Scene], given: dict[str, Any]) -> object:
    for name, parameter in list(inspect.signature(kind.__init__).parameters.items())[1:2]:
        if name in given or parameter.default is not parameter.empty:
            return given.get(name, parameter.default)
    return next(iter(given.values()), None)


def _reaches_beyond(view: Box, area: Box) -> bool:
    across = max(area.left - view.left, view.right - area.right)
    return max(across, area.top - view.top, view.bottom - area.bottom) > _SLIGHT_PAN * area.w


def _box_round(boxes: list[Box | None]) -> Box | None:
    points = [point for box in boxes if box is not None for point in corners(box)]
    return Box(*extent(points)) if points else None
