"""Moving platforms: solid objects whose properties give a path."""

from typing import Any

from hantei._suggest import did_you_mean
from hantei.geometry import Box, Vec
from hantei.levels.errors import quoted
from hantei.levels.model import Level, LevelObject, details_of
from hantei.levels.rules.convention import Meaning, as_number, words_of
from hantei.levels.rules.meanings import set_meaning

_SPEED_PER_TILE = 1 / 32  # of the tile size, each step
_MAX_WARNINGS = 5
_TILES_WIDE, _TILES_HIGH = 3, 0.5  # of a platform for which only the track is drawn


def find_platforms(level: Level, first_release: bool) -> list[str]:
    """Returns warnings. The first release moved a platform's centre to a point object."""
    objects = level.objects
    named = {} if first_release else {item.name: item for item in objects if _is_point(item)}
    named |= {item.name: item for item in objects if item.points}
    named.pop("", None)
    tracks = []
    warnings: list[str] = []
    for item in objects:
        if item.role != "solid":
            continue
        values = {"".join(words_of(name)): value for name, value in item.properties.items()}
        track = values.get("path")
        is_unknown = isinstance(track, str) and track not in named and len(warnings) < _MAX_WARNINGS
        if is_unknown and (hint := did_you_mean(str(track), named)):
            owner = quoted(item.name or item.type or item.id)
            warnings.append(f"the path of {owner} is {quoted(track)}, which names nothing.{hint}")
        track = named.get(track) if isinstance(track, str) else track
        if isinstance(track, LevelObject) and track.points:
            tracks.append(track)
        elif track is None and item.points and not details_of(item).closed and "speed" in values:
            track = item
        offsets = _offsets(item, track, values, first_release)
        speed = as_number(values.get("speed"))
        speed = level.tile_size.x * _SPEED_PER_TILE if speed is None else abs(speed)
        if any(offset != (0, 0) for offset in offsets) and speed:
            if track is item:
                _give_platform_shape(item, values, level.tile_size)
            item.path, item.speed = (Vec(0, 0), *offsets), speed
    for track in tracks:
        if not track.path:
            set_meaning(track, Meaning("empty"))  # a solid layer would make the track solid too
    return warnings


def _is_point(item: LevelObject) -> bool:
    return not (item.w or item.h or item.points)


def _offsets(
    item: LevelObject, track: Any, values: dict[str, Any], first_release: bool
) -> list[Vec]:
    if isinstance(track, LevelObject) and track.points:
        first, *rest = track.points
        # Round a polygon and back to the start, which makes the path a loop.
        return [point - first for point in rest + [first] * details_of(track).closed]
    stops = track if isinstance(track, list) else [track]
    cell, listed = details_of(item).path_origin, []
    for stop in stops:
        if isinstance(stop, LevelObject) and _is_point(stop) and not (cell or first_release):
            listed.append(Vec(stop.x - item.x, stop.y - item.y))
        elif isinstance(stop, LevelObject | Vec):
            point = stop.center if isinstance(stop, LevelObject) else stop
            listed.append(point - (cell or item.center))
    return listed or [Vec(as_number(values.get("dx")) or 0, as_number(values.get("dy")) or 0)]


def _give_platform_shape(item: LevelObject, values: dict[str, Any], tile: Vec) -> None:
    item.w = max(1, as_number(values.get("width")) or tile.x * _TILES_WIDE)
    item.h = max(1, as_number(values.get("height")) or tile.y * _TILES_HIGH)
    item.x, item.y = item.points[0] - Vec(item.w / 2, 0)
    item.shapes = (Box(item.x, item.y, item.w, item.h),)
