"""Finds a game's files by name, and says where it looked when one is missing."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from hantei._errors import HanteiError
from hantei._suggest import nearest_name


class FileKind(NamedTuple):
    """A kind of file: what to call it, the endings it may have, and the folders it lives in."""

    noun: str
    endings: tuple[str, ...]
    subfolders: tuple[str, ...]


IMAGE = FileKind("image", (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"), ("images",))
SHEET = FileKind("sprite sheet", (".json",), ("images",))
SOUND = FileKind("sound", (".wav", ".ogg", ".mp3", ".flac", ".opus"), ("sounds", "music"))
FONT = FileKind("font", (".ttf", ".otf", ".ttc"), ("fonts",))
ANY = FileKind("file", (), ("images", "sounds", "music", "fonts", "levels"))


class MissingFileError(HanteiError):
    """No file has the name asked for."""


def search(name: str | os.PathLike[str], folders: Sequence[Path], kind: FileKind) -> Path | None:
    """The first file of that name, with or without its ending, in the folders or under them."""
    relative = _as_path(name)
    endings = ("",) if relative.suffix.lower() in kind.endings else (*kind.endings, "")
    for place in _places(relative, folders, kind):
        for ending in endings:
            if os.path.isfile(f"{place}{ending}"):
                return Path(f"{place}{ending}")
    return None


def find(
    name: str | os.PathLike[str],
    folders: Sequence[Path],
    kind: FileKind,
    built_in: Iterable[str] = (),
) -> Path:
    """As `search`, but raises an error that lists the places tried and the nearest name."""
    if found := search(name, folders, kind):
        return found
    given, relative = os.fspath(name), _as_path(name)
    places, has_ending = _places(relative, folders, kind), relative.suffix.lower() in kind.endings
    known = {built: built for built in built_in}
    for place in places:
        for file in files_in(place.parent):
            if not kind.endings or file.suffix.lower() in kind.endings:
                spelt = (relative.parent / file.name).as_posix()
                known[file.name if relative.suffix else file.stem] = spelt
    nearest = nearest_name(relative.name, known)
    hint = "" if nearest is None else f" Did you mean {known[nearest]!r}?"
    endings = "" if has_ending or not kind.endings else f" (also with {' '.join(kind.endings)})"
    tried = "".join(f"\n  {place}" for place in places)
    raise MissingFileError(f"Cannot find the {kind.noun} {given!r}.{hint} Tried{endings}:{tried}")


def locate(path: str | os.PathLike[str], kind: FileKind) -> Path:
    """The file at exactly this path, with the same error as `find` if there is none."""
    return find(Path(path).absolute(), (), kind)


def places_of(name: str | os.PathLike[str], folders: Sequence[Path], kind: FileKind) -> list[Path]:
    """Every path that the name may mean, first to last."""
    return _places(_as_path(name), folders, kind)


def _as_path(name: str | os.PathLike[str]) -> Path:
    return Path(os.fspath(name).replace("\\", "/"))  # as typed on Windows


def _places(relative: Path, folders: Sequence[Path], kind: FileKind) -> list[Path]:
    if relative.is_absolute():
        return [relative]
    under = ["", "assets", *kind.subfolders, *(f"assets/{each}" for each in kind.subfolders)]
    tops = [Path(folder) for folder in folders] or [Path.cwd()]
    return list(dict.fromkeys(top / each / relative for top in tops for each in under))


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
