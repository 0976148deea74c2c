"""Trims the shared libraries that PyInstaller has chosen, on Linux."""

import shutil
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

from hantei.tools.packing.trimming.small_blas import build_stand_in

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its path in the pack, its source, and its kind."""

_OPENBLAS = "numpy.libs/lib*openblas*"
_ONLY_FOR_OPENBLAS = ("numpy.libs/libgfortran*", "numpy.libs/libquadmath*")


def missing_tools() -> bool:
    """Whether installing a C compiler would make the pack smaller."""
    return sys.platform == "linux" and not all(map(shutil.which, ("cc", "nm", "strip")))


def trim(entries: list[Entry], needs_openblas: bool, work: Path) -> list[Entry]:
    """The entries to pack instead. Files made on the way go in the new folder `work`."""
    if sys.platform != "linux":
        return entries
    work.mkdir()
    entries = [entry for entry in entries if not _is_needless_link(entry)]
    if not needs_openblas:
        entries = _without_openblas(entries, work)
    return [_stripped(entry, work / str(number)) for number, entry in enumerate(entries)]


def _is_needless_link(entry: Entry) -> bool:
    """These wheels find their own libraries, and some ways of unzipping would break the links."""
    return entry[2] == "SYMLINK" and entry[1].startswith(("numpy.libs/", "pygame_ce.libs/"))


def _without_openblas(entries: list[Entry], work: Path) -> list[Entry]:
    found = [entry for entry in entries if fnmatch(entry[0], _OPENBLAS)]
    users = [Path(source) for name, source, _ in entries if fnmatch(name, "numpy/*.so")]
    stand_in = work / "small_blas.so"
    if len(found) != 1 or not build_stand_in(Path(found[0][1]), users, stand_in):
        return entries
    gone = (_OPENBLAS, *_ONLY_FOR_OPENBLAS)
    kept = [entry for entry in entries if not any(fnmatch(entry[0], each) for each in gone)]
    return [*kept, (found[0][0], str(stand_in), "BINARY")]


def _stripped(entry: Entry, copy: Path) -> Entry:
    """Python's own files without their debugging data. strip can corrupt a wheel's libraries."""
    name, source, kind = entry
    is_pythons = name.startswith("libpython") or "lib-dynload" in Path(source).parts
    if kind not in ("BINARY", "EXTENSION") or not is_pythons or not shutil.which("strip"):
        return entry
    if b".debug_info\0" not in Path(source).read_bytes():
        return entry
    failed = subprocess.run(["strip", "-o", copy, source], capture_output=True).returncode
    return entry if failed else (name, str(copy), kind)
