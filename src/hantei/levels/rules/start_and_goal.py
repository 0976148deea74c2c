"""Puts the start or the goal where the command line says."""

import re
from collections.abc import Sequence

from hantei._suggest import did_you_mean
from hantei.levels.errors import MAX_COORDINATE, quoted
from hantei.levels.model import Layer, Level, LevelObject, details_of
from hantei.levels.rules.cell_objects import cells_to_objects
from hantei.levels.rules.convention import Meaning
from hantei.levels.rules.meanings import set_meaning

_NUMBER = r"\s*(-?\d+(?:\.\d+)?)\s*"


def move_role(levels: Sequence[Level], role: str, place: str) -> None:
    """`place` is "x,y" in pixels, or the name or type of an object."""
    for level in levels:
        cells_to_objects(level, lambda item: role == item.role)
    objects = [item for level in levels for item in level.objects]
    if point := re.fullmatch(f"{_NUMBER},{_NUMBER}", place):
        chosen = [_add_point(levels, role, float(point[1]), float(point[2]))]
    else:
        chosen = [item for item in objects if place in (item.name, item.type, str(item.id or ""))]
    if not chosen or not place:
        names = sorted({name for item in objects for name in (item.name, item.type) if name})
        raise ValueError(
            f"has no object {quoted(place)} to be the {role}.{did_you_mean(place, names)} "
            "Give an object's name or type, or a point such as 120,300."
        )
    for item in objects:
        if item.role == role:
            set_meaning(item, Meaning())
    for item in chosen:
        set_meaning(item, Meaning(role))


def _add_point(levels: Sequence[Level], role: str, x: float, y: float) -> LevelObject:
    if max(abs(x), abs(y)) > MAX_COORDINATE:
        raise ValueError(f"the {role} is beyond {MAX_COORDINATE:,} px, which is the limit.")
    holders = (
        level
        for level in levels
        if level.bounds.left <= x <= level.bounds.right
        and level.bounds.top <= y <= level.bounds.bottom
    )
    level, item = next(holders, levels[0]), LevelObject(role, x=x, y=y, layer=role)
    details_of(item).level = level
    level.layers.append(Layer(role, "objects", level.tile_size, objects=[item]))
    return item
