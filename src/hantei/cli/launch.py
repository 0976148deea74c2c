"""Runs a game with the run flags, and reports on it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hantei._errors import HanteiError
from hantei.cli.output import note_if_interpreted, only_json, report

if TYPE_CHECKING:
    from hantei.engine.core.game import Game
    from hantei.engine.runtime.setup import RunFlags, Setup


def check_output(path: Path | None) -> None:
    """Refuse before the run, not after it, a file that cannot be written."""
    if path is None:
        return
    if path.is_dir():
        raise HanteiError(f"Cannot write {path}: it is a folder.")
    if not path.parent.is_dir():
        raise HanteiError(f"Cannot write {path}: there is no folder {path.parent}.")


def launch(main: Callable[[], object], name: object, flags: "RunFlags", as_json: bool) -> "Game":
    """Call `main`, run the game that it gives to `ht.run` with these flags, and report on it."""
    from hantei.engine.runtime.running import launching, never_ran
    from hantei.engine.runtime.session import Session

    check_output(flags.screenshot)
    if flags.screenshot and flags.screenshot.suffix.lower() not in (".png", ".jpg", ".bmp"):
        raise HanteiError(f"Cannot write {flags.screenshot}: end its name with .png.")
    note_if_interpreted()
    sessions: list[Session] = []

    def launcher(setup: "Setup") -> "Game":
        sessions.append(Session(setup, flags))
        return sessions[-1].run()

    try:
        with only_json(as_json), launching(launcher):
            main()
    except SystemExit as stop:
        closed_early = sessions and sessions[-1].closed and not hasattr(sessions[-1], "game")
        if stop.code not in (0, None) or closed_early:
            raise
    if not sessions or not hasattr(sessions[-1], "game"):
        raise never_ran(name)
    if as_json or flags.headless:
        report(sessions[-1].game, as_json)
    return sessions[-1].game
