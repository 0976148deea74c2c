"""Finds the files of an animation's frames: a folder, a pattern or a list of names."""

import os
import re
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase
from itertools import pairwise
from pathlib import Path
from types import FrameType
from weakref import WeakValueDictionary

from hantei._places import warn_at_caller
from hantei._suggest import nearest_name
from hantei.media.assets import finding
from hantei.media.graphics.image import Image
from hantei.media.graphics.surfaces import FilePath

_ENGINE = tuple(f"hantei.{layer}." for layer in ("media", "engine", "cli", "tools", "testing"))
_NUMBER = re.compile(r"(\d{1,18})")

# By path, time and size. An object may well make its animation in `start`.
_loaded: WeakValueDictionary[tuple[Path, int, int], Image] = WeakValueDictionary()


def callers_folders() -> list[Path]:
    """Where the game's files that led to this call are, nearest first; then the working folder.

    An animation is often made in a class's body, before there is a game to ask.
    """
    folders: dict[Path, None] = {}
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        name, file = frame.f_globals.get("__name__"), frame.f_globals.get("__file__")
        if file and not f"{name}.".startswith(_ENGINE):
            library = str(file).startswith((sys.prefix, sys.base_prefix))
            if not (folders and library):
                folders[Path(file).absolute().parent] = None
        frame = frame.f_back
    return list({**folders, Path.cwd(): None})


def load_frame(name: FilePath, folders: Sequence[Path], number: int) -> Image:
    try:
        file = finding.find(name, folders, finding.IMAGE)
    except finding.MissingFileError as error:
        raise finding.MissingFileError(
            f"Frame {number} of the animation is missing. {error}"
        ) from None
    status = file.stat()
    key = file, status.st_mtime_ns, status.st_size
    image = _loaded.get(key)
    if image is None:
        image = _loaded[key] = Image.load(file)
    return image


def frame_files(given: FilePath, folders: Sequence[Path]) -> list[Path]:
    """The pictures in a folder, or those that match a pattern with * or ?, in natural order."""
    text = os.fspath(given)
    is_pattern = any(mark in Path(text).name for mark in "*?")
    if not is_pattern and (file := finding.search(given, folders, finding.IMAGE)):
        return [file]
    places = finding.places_of(given, folders, finding.IMAGE)
    for place in places:
        files = _matches(place.parent, place.name) if is_pattern else _matches(place, "*")
        if files:
            _warn_of_gaps(text, files)
            return files
    names = [each.name for place in places for each in finding.files_in(place.parent)]
    nearest = nearest_name(re.sub(r"[*?]", "", places[0].name), names)
    hint = "" if nearest is None else f" There is {nearest!r}."
    tried = "".join(f"\n  {place}" for place in places)
    raise finding.MissingFileError(
        f"Cannot find any frames for {text!r}.{hint} Give a folder of pictures, a pattern such as "
        f"'walk*.png', or a list of names. Tried:{tried}"
    )


def _matches(folder: Path, pattern: str) -> list[Path]:
    """Case is ignored on every system. So are hidden files, such as the ._ ones of macOS."""
    pattern = pattern.casefold().replace("[", "[[]")
    files = [
        file
        for file in finding.files_in(folder)
        if file.suffix.lower() in finding.IMAGE.endings and not file.name.startswith(".")
        if any(fnmatchcase(name.casefold(), pattern) for name in (file.name, file.stem))
    ]
    return sorted(files, key=lambda file: (_natural(file.stem), file.name))


def _natural(name: str) -> list[str | int]:
    """Text and numbers in turn, so that walk10 follows walk9."""
    parts = _NUMBER.split(name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _warn_of_gaps(given: str, files: list[Path]) -> None:
    """Frames that are numbered in twos or tens have no gap."""
    parts = [_natural(file.stem) for file in files]
    if len(parts[0]) < 3 or any((a[:-2], a[-1]) != (b[:-2], b[-1]) for a, b in pairwise(parts)):
        return
    strides = [int(b[-2]) - int(a[-2]) for a, b in pairwise(parts)]
    gap = next((index for index, stride in enumerate(strides) if stride > 1), None)
    if 1 in strides and gap is not None:
        *before, digits, after = _NUMBER.split(files[gap].stem)
        missing = f"{''.join(before)}{int(digits) + 1:0{len(digits)}}{after}{files[gap].suffix}"
        warn_at_caller(
            f"The animation {given!r} has no {missing}. Add it, or number the frames again."
        )
