"""Makes the folder: index.html, the game's files, its libraries, and the runtime."""

import hashlib
import json
import os
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei._suggest import did_you_mean
from hantei.engine.runtime.game_file import find_game_file
from hantei.tools.game_folder import PACKED_FOR_WEB
from hantei.tools.packing.archive import check_archive_place, write_archive
from hantei.tools.packing.game_files import choose_files, copy_files
from hantei.tools.packing.icon import load_icon
from hantei.tools.packing.output import checked_name, put_in_place
from hantei.tools.packing.trial import run_trial
from hantei.tools.packing.web import libraries
from hantei.tools.packing.web.bundle import bundle
from hantei.tools.packing.web.imports import Import, outside_imports
from hantei.tools.packing.web.page import MARK, page_html
from hantei.tools.packing.web.runtime import PACKAGE, Runtime, find_runtime

_RUNTIME = "runtime"
_LIBRARIES = "game-libraries.gz"
_OUTPUTS = ("index.html", "poster.png", "licences", PACKED_FOR_WEB, _LIBRARIES, _RUNTIME)
_ICON_SIDE = 64
_BUNDLED_MAIN = "from hantei.games.{package} import main\n\nmain()\n"


def pack_web(
    game: Path | str,
    folder: Path | None = None,
    *,
    runtime_url: str | None = None,
    name: str | None = None,
    exclude: Sequence[str] = (),
    icon: Path | None = None,
    zipped: bool = False,
    debugger: bool = False,
    trial: bool = True,
    tell: Callable[[str], None] = print,
) -> Path:
    """Write the page into `folder`, and return that folder.

    Args:
        game: A game's file, or the name of a bundled game.
        folder: By default, `dist/NAME-web` beside the game.
        runtime_url: Where the files of `copy_runtime` are, from the page. None copies them in.
        name: It names the game's saves in the browser, so keep it the same.
        exclude: Patterns of files to leave out.
        icon: A picture for the browser's tab. By default, the game's first screen.
        zipped: Also write the archive `archive_of(folder)`.
        debugger: Keep the debugger's keys.
        trial: Play a second of the game first. Otherwise it is only started.
        tell: Receives progress and warnings.
    """
    bundled = str(game) if _names_bundled_game(str(game)) else None
    try:
        with tempfile.TemporaryDirectory(prefix="hantei-pack-") as temporary:
            work = Path(temporary).resolve()
            main = _bundled_main(bundled, work) if bundled else find_game_file(Path(game)).resolve()
            name = checked_name(main, name)
            home = Path.cwd() if bundled else main.parent
            target = (folder or home / "dist" / f"{name}-web").resolve()
            _check_place(target, main, zipped)
            runtime, picture = find_runtime(), icon and load_icon(icon, _ICON_SIDE)
            files = choose_files(main, exclude)
            imports = outside_imports(main.parent, Path(main.name), files)
            # A game may write files as it runs, so the trial has a copy of its own.
            copy_files(main.parent, files, work / "trial" / name)
            facts = _run_trial(work / "trial" / name / main.name, imports, runtime, trial, tell)

            page = work / "page"
            page.mkdir()
            (work / "trial/poster.png").rename(page / "poster.png")
            own_tops = {file.parts[0].partition(".")[0] for file in files}
            spare = _write_libraries(page, imports, facts, own_tops, runtime, tell)
            own = {file.as_posix(): (main.parent / file).read_bytes() for file in files}
            (page / PACKED_FOR_WEB).write_bytes(bundle(own))
            parts = [part for part in runtime.parts if runtime_url or part not in spare]
            if runtime_url is None:
                runtime.copy(page / _RUNTIME, parts)
            address = f"{(runtime_url or _RUNTIME).rstrip('/')}/"
            description = {
                "name": name,
                "main": main.name,
                "size": facts["size"],
                "pixelArt": facts["pixel_art"],
                "debugger": debugger,
                "parts": _downloads(page, runtime, address, parts, spare),
            }
            picture = picture or load_icon(page / "poster.png", _ICON_SIDE)
            html = page_html(facts["title"], picture, address, description)
            (page / "index.html").write_text(html, "utf-8", "replace")
            if zipped:
                target.parent.mkdir(parents=True, exist_ok=True)
                write_archive(page, archive_of(target))
            put_in_place(page, target)
    except OSError as error:
        raise HanteiError(f"Cannot pack: {error.filename or game}: {error.strerror}.") from None
    return target


def archive_of(folder: Path) -> Path:
    return folder.with_name(f"{folder.name}.zip")


def _names_bundled_game(text: str) -> bool:
    names = [file.parent.name.replace("_", "-") for file in PACKAGE.glob("games/*/__init__.py")]
    if text not in names and not Path(text).suffix and not os.path.exists(text):
        raise HanteiError(
            f"There is no folder or bundled game called {text}.{did_you_mean(text, names)}"
        )
    return text in names and not Path(text, "main.py").is_file()


def _bundled_main(name: str, work: Path) -> Path:
    main = work / "bundled" / name / "main.py"
    main.parent.mkdir(parents=True)
    main.write_text(_BUNDLED_MAIN.format(package=name.replace("-", "_")), "utf-8")
    return main


def _check_place(target: Path, main: Path, zipped: bool) -> None:
    """Only an earlier pack is ever replaced. Other files in the folder stay."""
    advice = "Choose another place with -o."
    for folder in (target, *target.parents):
        if folder.is_file():
            raise HanteiError(f"Cannot write into {folder}: it is a file.")
    if main.is_relative_to(target):
        raise HanteiError(f"{target} holds the game itself, and the page needs a folder. {advice}")
    index = target / "index.html"
    if not (index.is_file() and MARK.encode() in index.read_bytes()):
        for name in _OUTPUTS:
            if os.path.lexists(target / name):
                raise HanteiError(f"{target / name} exists and is not from a packed game. {advice}")
    if zipped:
        check_archive_place(archive_of(target))


def _run_trial(
    main: Path, imports: Sequence[Import], runtime: Runtime, play: bool, tell: Callable[[str], None]
) -> dict[str, Any]:
    names = {libraries.top_name(each.module) for each in imports}
    names = {name for name in names if libraries.is_library(name, runtime)}
    question, answer = (main.parents[1] / name for name in ("question.json", "answer.json"))
    question.write_text(json.dumps({"game": str(main), "libraries": sorted(names), "play": play}))
    command = [sys.executable, "-m", "hantei.cli.web_trial", str(question), str(answer)]
    trouble = None
    try:
        run_trial(command, main.parent, f"{main.name} does not run from a copy of its folder")
    except HanteiError as error:
        trouble = error
    facts: dict[str, Any] = json.loads(answer.read_bytes()) if answer.exists() else {}
    # An import that cannot work is the better explanation, so it comes first.
    for warning in libraries.check_imports(imports, facts.get("troubles", {}), runtime):
        tell(f"warning: {warning}")
    if "title" not in facts:
        raise trouble or HanteiError(
            f"{main.name} did not get as far as ht.run(...). In a browser, the loop must be "
            "hantei's: a game with a loop of its own cannot be packed for the web."
        )
    return facts


def _write_libraries(
    page: Path,
    imports: Sequence[Import],
    facts: Mapping[str, Any],
    own_tops: set[str],
    runtime: Runtime,
    tell: Callable[[str], None],
) -> set[str]:
    """Returns the parts of the runtime that the game will not need."""
    named = [each.module for each in imports]
    modules = [*named, *facts["imported"]]
    tops = {libraries.top_name(name) for name in modules if libraries.is_library(name, runtime)}
    tops -= {*own_tops, *facts["troubles"]}
    files, licences = libraries.library_files(tops, runtime) if tops else ({}, {})
    if tops:
        tell(f"packing these libraries too: {', '.join(sorted(tops))}.")
    games = libraries.bundled_game_files(modules)
    (page / _LIBRARIES).write_bytes(bundle(files | games))
    for name, text in licences.items():
        (page / "licences").mkdir(exist_ok=True)
        (page / "licences" / name).write_bytes(text)
    return libraries.spare_parts(named, bool(files))


def _downloads(
    page: Path, runtime: Runtime, address: str, parts: Sequence[str], spare: set[str]
) -> list[dict[str, object]]:
    """Python first and the game last. Each address changes with its content, for caches."""
    downloads: list[dict[str, object]] = [
        {
            "url": f"{address}{part}?{runtime.digest}",
            "size": runtime.parts[part],
            "spare": part in spare,
        }
        for part in sorted(parts, key=lambda part: part != "python.gz")
    ]
    for name in (_LIBRARIES, PACKED_FOR_WEB):
        content = (page / name).read_bytes()
        digest = hashlib.sha256(content).hexdigest()[:16]
        downloads.append({"url": f"{name}?{digest}", "size": len(content)})
    return downloads
