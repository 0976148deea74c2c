"""Finds a game's files by name, and says where it looked when one is missing."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from hantei._errors import HanteiError
from hantei._suggest import nearest_name


class Kind(NamedTuple):
    """A kind of file: what to call it, the endings it may have, and the folders it lives in."""

    noun: str
    endings: tuple[str, ...]
    homes: tuple[str, ...]


IMAGE = Kind("image", (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"), ("images",))
SHEET = Kind("sprite sheet", (".json",), ("images",))
SOUND = Kind("sound", (".wav", ".ogg", ".mp3", ".flac", ".opus"), ("sounds", "music"))
FONT = Kind("font", (".ttf", ".otf", ".ttc"), ("fonts",))
ANY = Kind("file", (), ("images", "sounds", "music", "fonts", "levels"))


class MissingFileError(HanteiError):
    """No file has the name asked for."""


def find(
    name: str | os.PathLike[str], folders: Sequence[Path], kind: Kind, built_in: Iterable[str] = ()
) -> Path:
    """The first file of that name, with or without its ending, in the folders or their homes."""
    given = os.fspath(name)
    relative = Path(given.replace("\\", "/"))  # as typed on Windows
    homes = ["", "assets", *kind.homes, *(f"assets/{home}" for home in kind.homes)]
    if relative.is_absolute():
        places = [relative]
    else:
        tops = [Path(folder) for folder in folders] or [Path.cwd()]
        places = list(dict.fromkeys(top / home / relative for top in tops for home in homes))
    has_ending = relative.suffix.lower() in kind.endings
    for place in places:
        for ending in ("",) if has_ending else (*kind.endings, ""):
            if os.path.isfile(f"{place}{ending}"):
                return Path(f"{place}{ending}")

    known = {built: built for built in built_in}
    for place in places:
        for file in _files_in(place.parent):
            if not kind.endings or file.suffix.lower() in kind.endings:
                spelt = (relative.parent / file.name).as_posix()
                known[file.name if relative.suffix else file.stem] = spelt
    nearest = nearest_name(relative.name, known)
    hint = "" if nearest is None else f" Did you mean {known[nearest]!r}?"
    endings = "" if has_ending or not kind.endings else f" (also with {' '.join(kind.endings)})"
    tried = "".join(f"\n  {place}" for place in places)
    raise MissingFileError(f"Cannot find the {kind.noun} {given!r}.{hint} Tried{endings}:{tried}")


def locate(path: str | os.PathLike[str], kind: Kind) -> Path:
    """The file at exactly this path, with the same error as `find` if there is none."""
    return find(Path(path).absolute(), (), kind)


def _files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
