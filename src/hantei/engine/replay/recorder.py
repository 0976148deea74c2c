"""Saves a run: as it goes when asked to, and in any case when the game raises an error."""

import contextlib
import copy
import itertools
import sys
import time
import warnings
from pathlib import Path

import hantei
from hantei._errors import HanteiError
from hantei.engine.core.game import Game
from hantei.engine.input.step_input import Input
from hantei.engine.replay.model import Crash, Replay
from hantei.engine.replay.origin import describe
from hantei.engine.replay.writing import GrowingFile, cannot_write, check_target, write_replay
from hantei.engine.rewind.history import history_of
from hantei.engine.runtime.session import Plugin, Session
from hantei.engine.runtime.setup import Setup
from hantei.engine.saves.save_file import SaveFile
from hantei.media.platforms.current import IN_BROWSER, data_folder

_FLUSH_STEPS = 30  # the most that a kill loses
_CRASHES_KEPT = 10  # for each game


def replay_of(game: Game, setup: Setup, up_to_now: bool = False) -> Replay:
    """The run of a game that keeps its history. It grows as the game goes on.

    With `up_to_now` it does not, and leaves out the steps that have been rewound.
    """
    history = history_of(game)
    tape = copy.deepcopy(history.tape) if up_to_now else history.tape
    if up_to_now:
        tape.cut(game.steps)
    return Replay(
        describe(setup),
        hantei.__version__,
        game.seed,
        history.first_saved,
        game.demo,
        tape,
        version=setup.compatibility.replay_format,
        language=setup.language,
    )


def crash_of(game: Game, error: Exception) -> Crash:
    return Crash(f"{type(error).__name__}: {error}"[:500], history_of(game).failed_input)


class Recorder(Plugin):
    def __init__(self, path: Path | None) -> None:
        self._path = path and path.absolute()
        self._replay: Replay | None = None
        self._file: GrowingFile | None = None
        self._written = 0
        if path is not None:
            check_target(path)

    def begin(self, session: Session) -> None:
        self._close()
        self._replay, self._written = replay_of(session.game, session.setup), 0
        if self._path is not None:
            try:
                self._file = GrowingFile(self._path, self._replay)
            except OSError as error:
                raise cannot_write(self._path, error) from None

    def stepped(self, session: Session, state: Input) -> None:
        if self._replay is None:
            return
        self._replay.crash, steps = None, session.game.steps
        # After a rewind, the steps that follow are written again.
        self._written = min(self._written, steps - 1)
        if self._file is not None and steps - self._written >= _FLUSH_STEPS:
            try:
                self._file.add(self._replay.tape, self._written)
            except OSError as error:
                self._close()
                warnings.warn(f"Cannot write {self._path}: {error.strerror}.", stacklevel=1)
            self._written = steps

    def failed(self, session: Session, error: Exception) -> bool:
        replay = self._replay
        if replay is None:
            return False
        replay.tape.cut(session.game.steps)
        replay.crash = crash_of(session.game, error)
        try:
            path = self._path or save_dated(replay, session.setup, "crashes", _CRASHES_KEPT)
        except HanteiError as trouble:
            _print(f"the run so far could not be saved. {trouble}")
        else:
            what = f"the game raised an error on step {session.game.steps}. The run is saved"
            tell(what, path, session.setup)
        return False

    def finish(self, session: Session) -> None:
        self._close()
        if self._path is not None and self._replay is not None:
            write_replay(self._path, self._replay)

    def _close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None


def save_dated(replay: Replay, setup: Setup, kind: str, most: int | None = None) -> Path:
    """Write to a new file in a folder of the data folder, keeping at most so many of the game's."""
    folder, game = data_folder() / kind, SaveFile(setup.save_name).path.stem
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise cannot_write(folder, error) from None
    moment = time.strftime("%Y%m%d-%H%M%S")
    older = sorted(folder.glob(f"{game}.????????-??????-*.replay"))
    names = (folder / f"{game}.{moment}-{number:03}.replay" for number in itertools.count(1))
    newest = [name for name in older if moment in name.name][-1:]
    path = next(name for name in names if all(name > each for each in newest))
    write_replay(path, replay)
    for name in older[: 1 - most] if most else []:
        with contextlib.suppress(OSError):
            name.unlink()
    return path


def tell(what: str, path: Path, setup: Setup) -> None:
    """Print where a replay is, and the command that plays it."""
    if IN_BROWSER:
        return  # A path means nothing there. The page offers the replay as a download.
    _print(f"{what} as {path}")
    if not getattr(sys, "frozen", False):
        own = describe(setup)["kind"] == "own"
        game = f' --game "{setup.file or "GAME.py"}"' if own else ""
        _print(f'see it with: hantei replay "{path}"{game}')


def _print(message: str) -> None:
    if sys.stderr is not None:  # A packed game may have no console.
        print(f"hantei: {message}", file=sys.stderr)
