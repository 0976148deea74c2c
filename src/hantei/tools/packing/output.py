"""Puts a packed game in its place. Only an earlier pack is ever replaced."""

import os
import re
import shutil
import tempfile
from pathlib import Path

from hantei._errors import HanteiError
from hantei.tools.game_folder import PACKED_FILES, PACKED_LIBRARIES

_PYINSTALLER_MARK = b"MEI\x0c\x0b\x0a\x0b\x0e"
_INDEX_BYTES = 4_000_000  # A one-file program lists its contents at its end.


def checked_name(game: Path, name: str | None) -> str:
    if name is None:
        stem = game.parent.name if game.stem in ("main", "__main__", "game") else game.stem
        return re.sub(r"[^\w .+-]+", "-", stem).strip(" .-") or "game"
    if not re.fullmatch(r"\w([\w .+-]*\w)?", name):
        raise HanteiError(
            f"{name!r} cannot name a program. Use letters, digits, spaces and dashes."
        )
    return name


def program_name(name: str) -> str:
    return f"{name}.exe" if os.name == "nt" else name


def is_packed(path: Path) -> bool:
    """Whether this is a folder or a file that `hantei pack` made."""
    if not path.is_file():
        return (path / PACKED_LIBRARIES / PACKED_FILES).is_dir()
    with path.open("rb") as file:
        if not file.read(4).startswith((b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe")):
            return False
        file.seek(max(0, path.stat().st_size - _INDEX_BYTES))
        index = file.read()
    return _PYINSTALLER_MARK in index and PACKED_FILES.encode() in index


def check_place(target: Path, one_file: bool) -> None:
    """Refuse before the wait, not after it, a place that is taken."""
    for folder in target.parents:
        if folder.is_file():
            raise HanteiError(f"Cannot write into {folder}: it is a file.")
    if not os.path.lexists(target):
        return
    if not is_packed(target):
        raise HanteiError(
            f"{target} exists and is not a packed game. Choose another place with -o or --name."
        )
    if one_file and target.is_dir():
        added = {*os.listdir(target)} - {PACKED_LIBRARIES, program_name(target.name)}
        if added:
            raise HanteiError(f"{target} holds your {min(added)}. Choose another place with -o.")


def put_in_place(built: Path, target: Path) -> None:
    """What the user has added beside an earlier folder's program stays there."""
    target.parent.mkdir(parents=True, exist_ok=True)
    # The slow copy comes first, so that a full disk leaves the earlier pack whole.
    with tempfile.TemporaryDirectory(prefix=".packing-", dir=target.parent) as draft:
        new = Path(shutil.move(built, Path(draft, "new")))
        moves = [(new, target)]
        if new.is_dir() and target.is_dir():
            moves = [(part, target / part.name) for part in new.iterdir()]
        for number, (source, place) in enumerate(moves):
            if os.path.lexists(place):
                place.rename(Path(draft, f"old-{number}"))
            source.rename(place)
