"""Makes game objects of a level's objects, through the user's table from type to class."""

import inspect
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hantei._places import warn_at_caller
from hantei._suggest import nearest_name
from hantei.engine.core.appearance import picture_size
from hantei.engine.core.game import compatibility_of
from hantei.engine.core.game_object import (
    GameObject,
    center_when_added,
    declared_shape,
)
from hantei.engine.core.newer_members import NEWER_NAMES, has_attribute
from hantei.engine.core.object_record import record_of
from hantei.engine.core.scene import Maker, Scene, scene_state
from hantei.geometry import Vec
from hantei.levels.art import FLIP_X, FLIP_Y, SWAP
from hantei.levels.errors import LevelWarning, level_error, quoted
from hantei.levels.formats.fields import is_true
from hantei.levels.model import Level, LevelObject, details_of, load_info_of
from hantei.levels.rules.cell_objects import cells_to_objects
from hantei.levels.rules.convention import MARKER_ROLES, Meaning
from hantei.media.level_art.layers import LevelArt

Table = Mapping[str, Maker]

_MARKERS = {role: marker for marker, role in MARKER_ROLES.items()}
_ENGINE_NAMES = frozenset(dir(GameObject)) - frozenset(NEWER_NAMES)
_SIMPLE_TYPES = {"int": int, "float": float, "bool": bool, "str": str}


def claim_keys(levels: Sequence[Level], table: Table) -> dict[Level, list[tuple[LevelObject, str]]]:
    """The objects that the table names. Their level then neither draws them nor adds bodies."""
    for key, maker in table.items():
        if not callable(maker):
            hint = f" Write {type(maker).__name__}, with no brackets." * isinstance(
                maker, GameObject
            )
            raise TypeError(f"The table needs a class for {key!r}, not {maker!r}.{hint}")
    claimed: dict[Level, list[tuple[LevelObject, str]]] = {level: [] for level in levels}
    unmatched = set()
    for level in levels:
        cells_to_objects(level, lambda item: _key_of(item, table) is not None)
        for item in level.objects:
            if (found := _key_of(item, table)) is None:
                unmatched.add(item.type or item.name)
            else:
                claimed[level].append((item, found))
                item.visible, details_of(item).meaning = False, Meaning()
    used = {key for pairs in claimed.values() for _, key in pairs}
    for key in table:
        if key not in used and (meant := nearest_name(key, unmatched, 0.8)):
            where = f"The level {levels[0].name!r}" if len(levels) == 1 else "The world"
            message = f"{where} has no {key!r}. Did you mean {meant!r}?"
            warn_at_caller(message, LevelWarning)
    return claimed


def _key_of(item: LevelObject, table: Table) -> str | None:
    custom = item.properties.get("type")
    names = [
        item.name,
        item.type,
        custom if isinstance(custom, str) else "",
        *details_of(item).tags,
    ]
    for name in filter(None, [*names, item.role, _MARKERS.get(item.role), item.layer]):
        if name in table:
            return name
        # Case matters only for single characters, which are a text level's markers.
        for key in table if len(name) > 1 else ():
            if str(key).casefold() == name.casefold():
                return key
    return None


def make_all(
    scene: Scene, claimed: list[tuple[LevelObject, Maker]], art: LevelArt
) -> dict[LevelObject, GameObject]:
    """None is added yet, so that one's property can refer to another before any starts.

    An object that was carried into the scene takes the place of the first new one of its class.
    """
    made: dict[LevelObject, GameObject] = {}
    carried, new = scene_state(scene).carried, []
    for item, maker in claimed:
        thing: object = next((each for each in carried if type(each) is maker), None)
        if isinstance(thing, GameObject):
            carried[:] = [each for each in carried if each is not thing]
            stand_at(thing, item)
        elif isinstance(maker, type):
            thing = _instance(maker, item)
            new.append(item)
        else:
            thing = maker(item)
        if thing is not None:
            if not isinstance(thing, GameObject):
                raise TypeError(f"{maker!r} must give a GameObject or None, not {thing!r}.")
            thing.level_object, made[item] = item, thing
    for item in new:
        _copy_properties(made[item], item, made, art.level)
        _place(made[item], item, scene, art)
    return made


def add_all(scene: Scene, made: dict[LevelObject, GameObject]) -> None:
    for thing in made.values():
        if record_of(thing).scene is None and not thing.removed:
            scene.add(thing)


def stand_at(thing: Any, item: LevelObject) -> None:
    """Teleport a game object or a body to where `_place` would have put it."""
    has_outline = not isinstance(thing, GameObject) or record_of(thing).outline is not None
    if has_outline and thing.kind == "actor":
        shift = item.feet - (thing.bounds.center.x, thing.bounds.bottom)
    else:
        shift = item.center - (thing.bounds.center if has_outline else thing.center)
    thing.teleport(thing.x + shift.x, thing.y + shift.y)


def _instance(cls: type, item: LevelObject) -> object:
    return cls(item.x, item.y) if _needs_place(cls) else cls()


@lru_cache(maxsize=256)
def _needs_place(cls: type) -> bool:
    parameters = inspect.signature(cls).parameters.values()
    return any(p.default is p.empty and p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters)


def _place(thing: GameObject, item: LevelObject, scene: Scene, art: LevelArt) -> None:
    """An actor stands on the bottom of the object; anything else is centred on it."""
    thing.game = scene.game
    has_look = thing.image or thing.animations or thing.color
    if not has_look and type(thing).draw is GameObject.draw:
        thing.image = art.picture_of(item, scene.game.steps_per_second)
        thing.angle += item.angle if thing.image else 0
    elif details_of(item).tile_def and not compatibility_of(scene.game).first_level_rules:
        _orient_like_tile(thing, item)
    for placed in details_of(item).placed_tiles[:1] if details_of(item).tile_def else ():
        if placed.opacity != 1:
            thing.alpha *= placed.opacity
    if not (declared_shape(thing) or thing.size or thing.image or thing.animations):
        if len(item.shapes) == 1:
            thing.reshape(item.shapes[0])
        else:
            thing.size = (item.w or art.level.tile_size.x, item.h or art.level.tile_size.y)
    shape, center = declared_shape(thing), item.center
    if shape is not None:
        height, center = shape.bounds.h, center + (shape.center - shape.bounds.center)
    else:
        height = (thing.size or picture_size(thing) or (0, 0))[1]
    drop = (item.h - height) / 2 if thing.kind == "actor" else 0
    center_when_added(thing, center + Vec(0, drop))


def _orient_like_tile(thing: GameObject, item: LevelObject) -> None:
    """Flip and turn the class's own picture as the editor shows the object's tile."""
    tile_def = details_of(item).tile_def
    flips, angle = tile_def.flips if tile_def else 0, item.angle
    flip_x, flip_y = bool(flips & FLIP_X), bool(flips & FLIP_Y)
    if flips & SWAP:  # Swapping x and y is a vertical flip, then a quarter turn clockwise.
        flip_x, flip_y, angle = flip_y, not flip_x, angle + 90
    if flip_x:
        thing.flip_x = not thing.flip_x
    if flip_y:
        thing.flip_y = not thing.flip_y
    if angle and (thing.image or thing.animations):
        thing.angle += angle


def _copy_properties(
    thing: GameObject, item: LevelObject, made: dict[LevelObject, GameObject], level: Level
) -> None:
    """Properties set the attributes that the user's class declares, and none of the engine's."""
    if not item.properties:
        return
    classes = [cls for cls in reversed(type(thing).__mro__) if cls not in GameObject.__mro__]
    annotations = {k: v for cls in classes for k, v in inspect.get_annotations(cls).items()}
    for written, value in item.properties.items():
        snake = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[ -]", "_", written).lower()
        name = next(
            (n for n in (written, snake) if n in annotations or has_attribute(thing, n)), "_"
        )
        if name.startswith("_") or name in _ENGINE_NAMES:
            continue
        declared = getattr(type(thing), name, None) if has_attribute(type(thing), name) else None
        if isinstance(declared, property) or inspect.isroutine(declared):
            continue
        default = getattr(thing, name) if has_attribute(thing, name) else None
        kind = annotations.get(name, type(default))
        try:
            value = _converted(
                value, _SIMPLE_TYPES.get(kind, kind) if isinstance(kind, str) else kind
            )
        except ValueError:
            place = f"{quoted(item.type or item.name)} at ({item.x:g}, {item.y:g})"
            wanted = f"{type(thing).__name__}.{name} is a number"
            cause = f"its property {quoted(written)} is {quoted(value)}, but {wanted}."
            info = load_info_of(level)
            raise level_error(info.files.shown(info.file), place, cause) from None
        setattr(thing, name, default if value is None else _linked(value, made))


def _converted(value: Any, kind: object) -> Any:
    """Tiled's properties are text unless the author chose a type."""
    if not isinstance(value, str) or kind not in (bool, int, float):
        return value
    if kind is bool:
        return is_true(value)
    number = float(value)
    return int(number) if kind is int and number.is_integer() else number


def _linked(value: Any, made: dict[LevelObject, GameObject]) -> Any:
    if isinstance(value, list):
        return [_linked(each, made) for each in value]
    return made.get(value, value) if isinstance(value, LevelObject) else value
