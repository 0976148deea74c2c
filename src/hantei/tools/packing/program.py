"""What PyInstaller makes of a game. The spec file is one call of `build`."""

import os
from pathlib import Path

from hantei.tools.game_folder import PACKED_FILES
from hantei.tools.packing.hooks import hook_folders
from hantei.tools.packing.icon import load_icon, windows_icon
from hantei.tools.packing.trimming.libraries import trim
from hantei.tools.packing.trimming.needs import read_needs

SPEC_FILE = "program.spec"

_SPEC = """\
from hantei.tools.packing.program import build

build({file!a}, {name!a}, {one_file})
"""
_ENTRY = """\
import sys
from pathlib import Path

from hantei.cli.packed import main

main(Path(sys._MEIPASS, {folder!a}, {file!a}))
"""
_IMPORTS = "_hantei_game_imports"
_ICON = "hantei-icon.png"
_WINDOWS_ICON = "icon.ico"
# PyInstaller follows even the imports that a game never reaches.
_NEVER_REACHED = ("hantei.cli.app", "Cython.Build", "Cython.Compiler")


def write_icons(icon: Path, work: Path) -> None:
    (work / _ICON).write_bytes(load_icon(icon))
    (work / _WINDOWS_ICON).write_bytes(windows_icon(icon))


def write_spec(game: Path, name: str, one_file: bool, work: Path) -> None:
    """The game goes in as source, and runs as it does unpacked. PyInstaller reads its imports."""
    (work / SPEC_FILE).write_text(_SPEC.format(file=game.name, name=name, one_file=one_file))
    (work / "start.py").write_text(_ENTRY.format(folder=PACKED_FILES, file=game.name))
    (work / f"{_IMPORTS}.py").write_bytes(game.read_bytes())


def build(file: str, name: str, one_file: bool) -> None:
    """Runs in PyInstaller's process, in the folder `work`, which also has the game and licences."""
    from PyInstaller.building.build_main import COLLECT, EXE, PYZ, Analysis

    needs, has_icon = read_needs(Path(PACKED_FILES, file)), os.path.exists(_ICON)
    found = Analysis(
        ["start.py"],
        pathex=[PACKED_FILES],
        hiddenimports=[_IMPORTS],
        hookspath=hook_folders(),
        datas=[(PACKED_FILES, PACKED_FILES), ("licences", "licences")] + [(_ICON, ".")] * has_icon,
        excludes=[*_NEVER_REACHED, *needs.unneeded_modules],
    )
    files = trim([*found.binaries, *found.datas], needs.openblas, Path("trimmed").absolute())
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        files if one_file else [],
        name=name,
        exclude_binaries=not one_file,
        console=os.name != "nt",
        icon=[_WINDOWS_ICON] if has_icon and os.name == "nt" else None,
    )
    if not one_file:
        COLLECT(program, files, name=name)
