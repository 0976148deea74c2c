"""Reads the JSON that Aseprite writes beside an exported sprite sheet."""

import json
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import pygame

from hantei._errors import HanteiError
from hantei._files import decode_text, read_limited
from hantei._places import warn_at_caller
from hantei.geometry import Box
from hantei.media.assets.finding import SHEET, locate
from hantei.media.graphics import surfaces
from hantei.media.graphics.animation import MAX_FRAMES, Animation
from hantei.media.graphics.image import MAX_SIDE, Image
from hantei.media.graphics.surfaces import FilePath

_HOW = "In Aseprite, use File > Export Sprite Sheet and tick JSON Data and Tags."
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_MAX_REPEAT = 65535  # Aseprite stores the count in 16 bits
MAX_SHEET_FRAMES = 65_536
_MAX_BYTES = 32 << 20
_MAX_PIXELS = 1 << 27  # of all frames together
_MAX_SHOWN = 200_000  # frames of all tags together, counting repeats
_MAX_SLICE_BOXES = 2_000_000


class _TooLargeError(Exception):
    pass


class _Tag(NamedTuple):
    name: str
    first: int
    last: int
    direction: str
    repeat: int
    offset: int = 0  # The sprite's number for the sheet's first frame.


class _Slice(NamedTuple):
    """Each box lasts from its start until the next. The first of `boxes` is for before them all."""

    starts: list[int]
    boxes: list[Box | None]

    def on_frame(self, number: int) -> Box | None:
        return self.boxes[bisect_right(self.starts, number)]


def read_aseprite(
    path: FilePath, steps_per_second: int
) -> tuple[tuple[Image, ...], dict[str, Animation]]:
    """The frames, and an animation for each tag. With no tags, all frames make "default"."""
    if not steps_per_second > 0:
        raise ValueError(f"steps_per_second must be above 0, not {steps_per_second}.")
    file = locate(path, SHEET)
    try:
        decoded = decode_text(read_limited(file, _MAX_BYTES))
        data = json.loads(decoded.text, object_pairs_hook=_keeping_repeated_frames)
        listed = data["frames"]
        entries = list(listed.values() if isinstance(listed, dict) else listed)
        _check_size(entries)
        meta = data.get("meta") or {}
        whole = Image.load(_image_path(file, meta.get("image")))
        frames = tuple(_frame(whole, entry) for entry in entries)
        lengths = [_number(entry, "duration", 100) * steps_per_second / 1000 for entry in entries]
        tags = meta.get("frameTags") or [{"name": "default", "from": 0, "to": len(frames) - 1}]
        first_name = next(iter(listed)) if isinstance(listed, dict) else entries[0].get("filename")
        tags = _tags(tags, len(frames), f"{file.stem} {first_name or ''}"[:500].casefold())
        animations = _animations(tags, _slices(meta.get("slices") or []), frames, lengths)
    except _TooLargeError as error:
        advice = "Split it into several sheets."
        raise HanteiError(f"Cannot read the sprite sheet {file}: {error}. {advice}") from None
    except json.JSONDecodeError as error:
        cause = f"it is not valid JSON at line {error.lineno}"
        raise HanteiError(f"Cannot read the sprite sheet {file}: {cause}. {_HOW}") from error
    except KeyError as error:
        raise HanteiError(f"Cannot read the sprite sheet {file}: no {error}. {_HOW}") from error
    except (TypeError, AttributeError) as error:
        raise HanteiError(f"{file} is not a sprite sheet from Aseprite. {_HOW}") from error
    except (OSError, ValueError, OverflowError, RecursionError) as error:
        cause = surfaces.reason(error)
        raise HanteiError(f"Cannot read the sprite sheet {file}: {cause}. {_HOW}") from error
    if decoded.guessed:
        warn_at_caller(f"{file} {decoded.guess_warning} Save it as UTF-8.")
    return frames, animations


def _keeping_repeated_frames(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A file-name format without {frame} gives every frame of a hash the same key."""
    result: dict[str, Any] = {}
    for key, value in pairs:
        repeated = key in result and isinstance(value, dict) and "frame" in value
        result[f"{key}\0{len(result)}" if repeated else key] = value
    return result


def _number(record: dict[str, Any], key: str, default: int | None = None) -> int:
    value = record[key] if default is None else record.get(key, default)
    try:
        return round(float(value))  # Aseprite writes some numbers as text
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"{key!r} must be a number, not {json.dumps(value)}") from None


def _image_path(file: Path, named: str | None) -> Path:
    """The export may name the picture by its full path on the artist's machine."""
    beside = file.with_suffix(".png")
    if not named:
        return beside
    choices = file.parent / named.replace("\\", "/"), file.parent / PureWindowsPath(named).name
    return next((choice for choice in (*choices, beside) if choice.is_file()), choices[1])


def _frame(whole: Image, entry: dict[str, Any]) -> Image:
    x, y, w, h = (_number(entry["frame"], key) for key in "xywh")
    if entry.get("rotated"):
        piece = whole.cropped((x, y, h, w)).rotated(-90)
    else:
        piece = whole.cropped((x, y, w, h))
    if not entry.get("trimmed"):
        return piece
    # Put the trimmed margins back, so that the figure does not shift between frames.
    size = _number(entry["sourceSize"], "w"), _number(entry["sourceSize"], "h")
    if not all(0 < side <= MAX_SIDE for side in size):
        raise ValueError(f"a frame's sourceSize is {size}")
    full = surfaces.blank(size)
    place = _number(entry["spriteSourceSize"], "x"), _number(entry["spriteSourceSize"], "y")
    full.blit(surfaces.with_alpha(piece.surface), place, special_flags=pygame.BLEND_RGBA_MAX)
    return Image(full)


def _check_size(entries: list[dict[str, Any]]) -> None:
    """Frames may share their pixels in the picture, so a small file can ask for any amount."""
    if not entries:
        raise ValueError("it has no frames")
    if len(entries) > MAX_SHEET_FRAMES:
        raise _TooLargeError(
            f"it has {len(entries):,} frames, and the limit is {MAX_SHEET_FRAMES:,}"
        )
    sizes = (entry["sourceSize" if entry.get("trimmed") else "frame"] for entry in entries)
    pixels = sum(abs(_number(size, "w") * _number(size, "h")) for size in sizes)
    if pixels > _MAX_PIXELS:
        raise _TooLargeError(f"its frames have {pixels:,} pixels, and the limit is {_MAX_PIXELS:,}")


def _tags(listed: list[dict[str, Any]], count: int, names: str) -> list[_Tag]:
    """Those whose frames the sheet has. `names` holds the names of the file and of its frames."""
    by_name: dict[str, _Tag] = {}
    for entry in listed:
        # Aseprite allows two tags of one name, and itself finds the first.
        by_name.setdefault(str(entry["name"]), _tag(entry))
    tags = list(by_name.values())
    beyond = next((tag for tag in tags if tag.last >= count), None)
    if beyond is None:
        return tags
    # A sheet that is exported for one tag still lists them all, with the whole sprite's numbers.
    fitting = [tag._replace(offset=tag.first) for tag in tags if tag.last - tag.first + 1 == count]
    if not fitting:
        raise ValueError(
            f"the tag {beyond.name!r} covers frames {beyond.first} to {beyond.last}, "
            f"but there are only 0 to {count - 1}"
        )
    return [tag for tag in fitting if tag.name.casefold() in names] or fitting


def _tag(entry: dict[str, Any]) -> _Tag:
    name, first, last = str(entry["name"]), _number(entry, "from"), _number(entry, "to")
    direction, repeat = entry.get("direction") or "forward", _number(entry, "repeat", 0)
    if not 0 <= first <= last:
        raise ValueError(f"the tag {name!r} covers frames {first} to {last}")
    if direction not in _DIRECTIONS:
        raise ValueError(f"the tag {name!r} has the unknown direction {direction!r}")
    if not 0 <= repeat <= _MAX_REPEAT:
        raise ValueError(f"the tag {name!r} repeats {repeat} times")
    endless = repeat * (last - first + 1) > MAX_FRAMES  # Half an hour at the very least.
    return _Tag(name, first, last, direction, 0 if endless else repeat)


def _order(tag: _Tag) -> list[int]:
    """The sprite's frame numbers, as they are shown."""
    order = list(range(tag.first, tag.last + 1))
    if tag.direction.endswith("reverse"):
        order.reverse()
    if not tag.direction.startswith("pingpong"):
        return order * max(tag.repeat, 1)
    if tag.repeat == 0:
        return order + order[-2:0:-1]
    ways = order[-2::-1], order[1:]  # Each way is one repeat, and a turn's frame is shown once.
    return order + [number for turn in range(tag.repeat - 1) for number in ways[turn % 2]]


def _slices(listed: list[dict[str, Any]]) -> dict[str, _Slice]:
    slices: dict[str, _Slice] = {}
    for entry in listed:
        keys = {_number(key, "frame"): _box(key["bounds"]) for key in entry["keys"]}
        starts = sorted(keys)
        slices.setdefault(str(entry["name"]), _Slice(starts, [None, *map(keys.get, starts)]))
    return slices


def _box(bounds: dict[str, Any]) -> Box | None:
    """Aseprite writes an empty box where a slice was deleted from a frame."""
    x, y, w, h = (_number(bounds, key) for key in "xywh")
    return Box(x, y, w, h) if w > 0 and h > 0 else None


def _animations(
    tags: list[_Tag], slices: dict[str, _Slice], frames: Sequence[Image], lengths: Sequence[float]
) -> dict[str, Animation]:
    animations, shown = {}, 0
    for tag in tags:
        order = _order(tag)
        shown += len(order)
        if shown > _MAX_SHOWN or shown * len(slices) > _MAX_SLICE_BOXES:
            raise _TooLargeError(
                f"its tags play over {_MAX_SHOWN:,} frames in all, "
                f"or its slices have over {_MAX_SLICE_BOXES:,} boxes on them"
            )
        animations[tag.name] = Animation(
            [frames[number - tag.offset] for number in order],
            _whole_steps([lengths[number - tag.offset] for number in order]),
            loop=tag.repeat == 0,
            slices={name: list(map(each.on_frame, order)) for name, each in slices.items()},
        )
    return animations


def _whole_steps(lengths: Sequence[float]) -> list[int]:
    """Carries each rounding error on to the next frame, so that the total stays true."""
    steps, owed = [], 0.0
    for length in lengths:
        steps.append(max(1, int(length + owed + 0.5)))
        owed += length - steps[-1]
    return steps
