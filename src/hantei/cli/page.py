"""Where a game in a web page starts. media/platforms/browser/page/worker.js calls these functions.

A browser gives out frames one call at a time, so `ht.run` cannot simply loop. Where the browser can
suspend WebAssembly (JavaScript Promise Integration), `ht.run` waits until the frames are over and
then returns as usual. Elsewhere it abandons the rest of the game's file, and the frames go on.
"""

import importlib
import json
import linecache
import os
import re
import sys
import tempfile
import time
import traceback
import warnings
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei.cli.output import result_of, show_warning
from hantei.engine.core.game import Game
from hantei.engine.input.pad import buttons_asked_about
from hantei.engine.replay.playback import DivergedError, Playback
from hantei.engine.replay.reading import read_replay
from hantei.engine.replay.recorder import crash_of, replay_of
from hantei.engine.replay.viewer import Viewer
from hantei.engine.replay.writing import write_replay
from hantei.engine.runtime.game_file import run_game_file
from hantei.engine.runtime.running import capture_setup, launching, never_ran
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags
from hantei.media.platforms.browser.host import can_wait, tell_page, wait_for, worker

# A tab can close with no time for a last save, so saves are stored often: this many seconds apart,
# or further where storing them would take more than its share of the time.
_SAVE_SECONDS = 0.1
_SAVE_SHARE = 0.01


class _Abandoned(BaseException):
    """Leaves the game's file, where `ht.run` cannot wait."""


class _Run:
    """One run of the game's file, from its first line to what the page shows at its end."""

    def __init__(self, file: Path, query: dict[str, Any], replay: Path | None) -> None:
        self.file, self._query, self._replay = file, query, replay
        self.session: Session | None = None
        self._game: Game | None = None
        self._viewer: Viewer | None = None
        self._diverged: DivergedError | None = None
        self._more: dict[str, object] = {}
        self._wants_frames = self._waiting = self._shown = self._game_ended = False
        self._error: BaseException | None = None
        self._next_save = 0.0
        self._buttons: list[str] = []

    def start(self) -> None:
        try:
            self._flags = _flags_of(self._query)
            if self._replay is not None:
                self._play_replay(self._replay)
            else:
                with launching(lambda setup: self._play(Session(setup, self._flags))):
                    run_game_file(self.file)
        except _Abandoned:
            pass
        except BaseException as error:
            self._report(error)
        else:
            if not self._wants_frames:
                self._report(None)

    def frame(self, seconds: float) -> bool:
        """Returns whether another is wanted."""
        session = self.session
        if session is None or not self._wants_frames:
            return False
        try:
            if session.running:
                session.advance(seconds)
                self._after_frame(session)
                return True
            session.end()
            self._game_ended = True
        except BaseException as error:
            self.end_frames(error)
        else:
            self.end_frames(None)
        return False

    def end_frames(self, error: BaseException | None) -> None:
        if self.session is None or not self._wants_frames:
            return
        self._wants_frames = False
        try:
            self.session.close()
        except Exception as trouble:
            error = error or trouble
        if self._waiting:
            self._error = error  # `_play` wakes, and raises it in the game's file.
        else:
            self._report(error)

    def _play(self, session: Session) -> Game:
        self.session, self._game_ended = session, False
        if session.flags.headless:
            self._game, self._game_ended = session.run(), True
            return self._game
        try:
            session.start()
        except BaseException:
            session.close()
            raise
        self._game, self._wants_frames, self._waiting = session.game, True, can_wait()
        frames = worker.runFrames()
        if not self._waiting:
            raise _Abandoned
        wait_for(frames)
        error, self._error = self._error, None
        if error is not None:
            raise error
        return session.game

    def _play_replay(self, path: Path) -> None:
        recorded = read_replay(path)
        self._more = {"complete": recorded.complete}
        setup = capture_setup(lambda: run_game_file(self.file), self.file.name)
        playback = Playback(recorded, setup, path.name)
        if not self._flags.headless:
            self._viewer = Viewer(playback, debugger=self._flags.debugger)
            self._play(self._viewer.session)
            return
        self._game = playback.new_game()
        try:
            playback.run(self._game)
        except DivergedError as error:
            self._diverged = error

    def _after_frame(self, session: Session) -> None:
        if not self._shown:
            self._shown = True
            tell_page("started")
        if (now := time.perf_counter()) >= self._next_save:
            session.store_saves()
            self._next_save = now + max(_SAVE_SECONDS, (time.perf_counter() - now) / _SAVE_SHARE)
        buttons = buttons_asked_about(session.game.pad)
        if buttons != self._buttons:
            self._buttons = buttons
            # Esc is the only way out of a demo or a replay.
            watching = session.flags.demo or session.flags.replay
            tell_page("buttons", names=["escape"] if watching else buttons)

    def _report(self, error: BaseException | None) -> None:
        if isinstance(error, SystemExit) and error.code in (0, None):
            error = None
        if error is None and self._game is None:
            error = never_ran(self.file.name)
        if error is not None:
            replay = None
            if isinstance(error, Exception) and not self._game_ended:
                replay = self.replay_file(error)
            tell_page("failed", replay, **_describe(error, self.file.parent))
        elif self._game is not None and self._replay is None:
            tell_page("ended", result=result_of(self._game))
        elif self._game is not None:
            diverged = self._viewer.diverged if self._viewer else self._diverged
            result = result_of(self._game, diverged=diverged and diverged.step, **self._more)
            verdict = f"Verified: the game did the same for {self._game.steps} steps."
            tell_page("ended", result=result, message=str(diverged or verdict))

    def replay_file(self, crash: Exception | None = None) -> bytes | None:
        session = self.session
        if session is None or not hasattr(session, "game"):
            return None
        replay = replay_of(session.game, session.setup, up_to_now=True)
        replay.crash = crash_of(session.game, crash) if crash else None
        with tempfile.TemporaryDirectory() as folder:
            try:
                write_replay(Path(folder, "run.replay"), replay)
            except HanteiError as trouble:
                warnings.warn(str(trouble), stacklevel=1)
                return None
            return Path(folder, "run.replay").read_bytes()


_run: _Run | None = None


def start(file: str, query: str, replay: str | None = None) -> None:
    """Run the game's file afresh. `query` is the page's flags, as JSON."""
    global _run
    _run = _Run(Path(file), json.loads(query), Path(replay) if replay else None)
    warnings.showwarning = show_warning
    _forget_modules(_run.file.parent)
    os.chdir(_run.file.parent)  # For files that the game opens by itself.
    _run.start()


def frame(seconds: float) -> bool:
    return _run is not None and _run.frame(seconds)


def stop() -> None:
    """End the game, and the rest of its file with it."""
    if _run is not None:
        _run.end_frames(SystemExit())


def store() -> None:
    if _run is not None and _run.session is not None:
        _run.session.store_saves()


def replay_so_far() -> bytes | None:
    return _run.replay_file() if _run else None


_variables: dict[str, Any] = {}


def evaluate(code: str) -> str:
    """For `hantei.python` in the page: the value of the last expression, as JSON."""
    _variables["session"] = _run and _run.session
    value = importlib.import_module("pyodide.code").eval_code(code, _variables)
    return json.dumps(value, default=repr)


def _flags_of(query: dict[str, Any]) -> RunFlags:
    def number(name: str) -> int | None:
        text = query.get(name)
        if text is None:
            return None
        if not text.removeprefix("-" if name == "seed" else "").isdecimal():
            raise HanteiError(
                f"In the page's address, {name} must be a whole number, not {text!r}."
            )
        return int(text)

    def switch(name: str) -> bool:
        return query.get(name) not in (None, "0", "false")

    return RunFlags(
        seed=number("seed"),
        demo=switch("demo"),
        headless=switch("headless"),
        steps=number("steps"),
        language=query.get("language") or None,
        debugger=query["debugger"],
    )


def _forget_modules(folder: Path) -> None:
    """So that a second run starts as the first did, and sees the files as they are now."""
    for name, module in list(sys.modules.items()):
        own = str(getattr(module, "__dict__", {}).get("__file__")).startswith(f"{folder}/")
        if name.startswith("hantei.games.") or (own and name != "__main__"):
            del sys.modules[name]
    sys.path_importer_cache.clear()  # `invalidate_caches` would import half of the library.
    linecache.clearcache()


def _describe(error: BaseException, folder: Path) -> dict[str, object]:
    """The error, with the lines that have source: the game's and its libraries'."""
    if isinstance(error, HanteiError) and isinstance(error.__cause__, SyntaxError):
        error = error.__cause__
    if isinstance(error, SystemExit):
        error = HanteiError(f"The game exited with: {error.code}")
    report = traceback.TracebackException.from_exception(error)
    places = [(frame.filename, frame.lineno) for frame in report.stack]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [place for place in places if place[0].startswith(f"{folder}/")]
    file, line = own[-1] if own else (None, None)
    # With no line of the game's in it, the fault is the engine's, and its frames are all there is.
    if own or isinstance(error, HanteiError):
        link: traceback.TracebackException | None = report
        while link is not None:
            link.stack[:] = [frame for frame in link.stack if frame.line]
            link = link.__cause__ or link.__context__
    message, text = traceback.format_exception_only(error)[-1], "".join(report.format())
    if isinstance(error, HanteiError):
        message = str(error)
        text = "".join([*report.stack.format(), message])
    roots = re.compile(rf"(?<!\w)({re.escape(str(folder))}|/lib/[\w.]+/site-packages)/")
    return {
        "message": roots.sub("", message.strip()),
        "file": file and file.removeprefix(f"{folder}/"),
        "line": line,
        "traceback": roots.sub("", text.strip("\n")),
    }
