"""Reads the JSON that Aseprite writes beside an exported sprite sheet."""

import json
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

import pygame

from hantei._errors import HanteiError
from hantei.media.assets.finding import SHEET, locate
from hantei.media.graphics import surfaces
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.image import MAX_SIDE, Image
from hantei.media.graphics.surfaces import FilePath

_HOW = "In Aseprite, use File > Export Sprite Sheet and tick JSON Data and Tags."
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_MAX_REPEAT = 65535  # Aseprite stores the count in 16 bits


def read_aseprite(
    path: FilePath, steps_per_second: int
) -> tuple[tuple[Image, ...], dict[str, Animation]]:
    """The frames, and an animation for each tag. With no tags, all frames make "default"."""
    if not steps_per_second > 0:
        raise ValueError(f"steps_per_second must be above 0, not {steps_per_second}.")
    file = locate(path, SHEET)
    try:
        data = json.loads(file.read_bytes(), object_pairs_hook=_keeping_repeated_frames)
        entries = data["frames"]
        entries = list(entries.values() if isinstance(entries, dict) else entries)
        if not entries:
            raise ValueError("it has no frames")
        meta = data.get("meta") or {}
        whole = Image.load(_image_path(file, meta.get("image")))
        frames = tuple(_frame(whole, entry) for entry in entries)
        lengths = [_number(entry, "duration", 100) * steps_per_second / 1000 for entry in entries]
        tags = meta.get("frameTags") or [{"name": "default", "from": 0, "to": len(frames) - 1}]
        animations: dict[str, Animation] = {}
        for tag in tags:
            # Aseprite allows two tags of one name, and itself finds the first.
            animations.setdefault(str(tag["name"]), _animation(tag, frames, lengths))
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


def _animation(tag: dict[str, Any], frames: Sequence[Image], lengths: Sequence[float]) -> Animation:
    first, last = _number(tag, "from"), _number(tag, "to")
    direction, repeat = tag.get("direction") or "forward", _number(tag, "repeat", 0)
    if not 0 <= first <= last < len(frames):
        raise ValueError(
            f"the tag {tag['name']!r} covers frames {first} to {last}, "
            f"but there are only 0 to {len(frames) - 1}"
        )
    if direction not in _DIRECTIONS:
        raise ValueError(f"the tag {tag['name']!r} has the unknown direction {direction!r}")
    if not 0 <= repeat <= _MAX_REPEAT:
        raise ValueError(f"the tag {tag['name']!r} repeats {repeat} times")
    order = list(range(first, last + 1))
    if direction.endswith("reverse"):
        order.reverse()
    if not direction.startswith("pingpong"):
        order *= max(repeat, 1)
    elif repeat == 0:
        order += order[-2:0:-1]
    else:  # each way counts as one repeat, and the frame at a turn is shown once
        ways = order[-2::-1], order[1:]
        order += [number for turn in range(repeat - 1) for number in ways[turn % 2]]
    steps = _whole_steps([lengths[number] for number in order])
    return Animation([frames[number] for number in order], steps, loop=repeat == 0)


def _whole_steps(lengths: Sequence[float]) -> list[int]:
    """Carries each rounding error on to the next frame, so that the total stays true."""
    steps, owed = [], 0.0
    for length in lengths:
        steps.append(max(1, int(length + owed + 0.5)))
        owed += length - steps[-1]
    return steps
