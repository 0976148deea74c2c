"""Moving platforms: solid objects whose properties give a path."""

from typing import Any

from hantei.geometry import Box, Vec
from hantei.levels.model import Level, LevelObject, details_of
from hantei.levels.rules.convention import Meaning, as_number, words_of
from hantei.levels.rules.meanings import set_meaning

_SPEED_PER_TILE = 1 / 32  # of the tile size, each step
_TILES_WIDE, _TILES_HIGH = 3, 0.5  # of a platform for which only the track is drawn


def find_platforms(level: Level) -> None:
    objects = level.objects
    lines = {item.name: item for item in objects if item.points and item.name}
    tracks = []
    for item in objects:
        if item.role != "solid":
            continue
        values = {"".join(words_of(name)): value for name, value in item.properties.items()}
        track = values.get("path")
        track = lines.get(track) if isinstance(track, str) else track
        if isinstance(track, LevelObject) and track.points:
            tracks.append(track)
        elif track is None and item.points and not details_of(item).closed and "speed" in values:
            track = item
        offsets = _offsets(item, track, values)
        speed = as_number(values.get("speed"))
        speed = level.tile_size.x * _SPEED_PER_TILE if speed is None else abs(speed)
        if any(offset != (0, 0) for offset in offsets) and speed:
            if track is item:
                _give_platform_shape(item, values, level.tile_size)
            item.path, item.speed = (Vec(0, 0), *offsets), speed
    for track in tracks:
        if not track.path:
            set_meaning(track, Meaning("empty"))  # a solid layer would make the track solid too


def _offsets(item: LevelObject, track: Any, values: dict[str, Any]) -> list[Vec]:
    if isinstance(track, LevelObject) and track.points:
        first, *rest = track.points
        # Round a polygon and back to the start, which makes the path a loop.
        return [point - first for point in rest + [first] * details_of(track).closed]
    stops = track if isinstance(track, list) else [track]
    origin = details_of(item).path_origin or item.center
    points = [stop.center if isinstance(stop, LevelObject) else stop for stop in stops]
    listed = [point - origin for point in points if isinstance(point, Vec)]
    return listed or [Vec(as_number(values.get("dx")) or 0, as_number(values.get("dy")) or 0)]


def _give_platform_shape(item: LevelObject, values: dict[str, Any], tile: Vec) -> None:
    item.w = max(1, as_number(values.get("width")) or tile.x * _TILES_WIDE)
    item.h = max(1, as_number(values.get("height")) or tile.y * _TILES_HIGH)
    item.x, item.y = item.points[0] - Vec(item.w / 2, 0)
    item.shapes = (Box(item.x, item.y, item.w, item.h),)
