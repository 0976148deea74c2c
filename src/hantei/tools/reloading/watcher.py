"""Notices when one of a game's files is saved."""

import os
import sys
import threading
import warnings
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from hantei._extras import require
from hantei.levels.loading import SUFFIXES
from hantei.media.assets.finding import FONT, IMAGE, SOUND
from hantei.tools.game_folder import game_folders, is_hidden

_CODE_AND_DATA = (".py", ".json", ".toml", ".yaml", ".yml", ".ini", ".xml")
_LEVEL_PARTS = (".tsx", ".tsj", ".tx", ".tj", ".ldtkl")
_ENDINGS = (
    *_CODE_AND_DATA,
    *SUFFIXES,
    *_LEVEL_PARTS,
    *IMAGE.endings,
    *SOUND.endings,
    *FONT.endings,
    ".po",
    ".mo",
)
_MAX_FOLDERS = 500  # A game saved in the home folder must not have the whole disk watched.
_QUIET_MS = 60  # An editor may save with several writes and renames.
_LONGEST_WAIT_MS = 400


class Watcher:
    """Watches the folder `root`, and those beneath it, from a thread."""

    def __init__(self, root: Path) -> None:
        require("watchfiles", "watchfiles", "--watch")
        self._root = root
        self._saved: SimpleQueue[set[Path]] = SimpleQueue()
        self._own_output: set[Path] = set()
        self._waiting: set[Path] = set()
        self._ready, self._stop = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._ready.wait()
        sys.addaudithook(self._note_output)

    def changes(self) -> list[Path]:
        """The files that have been saved, added or removed since the last call."""
        self.has_changes()
        saved, self._waiting = self._waiting, set()
        return sorted(saved)

    def has_changes(self) -> bool:
        while not self._saved.empty():
            self._waiting |= self._saved.get() - self._own_output
        return bool(self._waiting)

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _note_output(self, event: str, arguments: tuple[Any, ...]) -> None:
        """A game that writes a log or a score file must not reload itself for ever."""
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            path = arguments[0]
        elif event == "os.rename":
            path = arguments[1]
        else:
            return
        if not isinstance(path, int) and not self._stop.is_set():
            self._own_output.add(Path(os.path.realpath(os.fsdecode(path))))

    def _run(self) -> None:
        polling = None
        try:
            while not self._stop.is_set():
                try:
                    self._watch(self._folders(), polling)
                except (OSError, RuntimeError):
                    # The system has no watches to spare, or a folder vanished while being added.
                    if polling and not self._root.is_dir():
                        warnings.warn(f"{self._root} is gone, and is not watched.", stacklevel=1)
                        return
                    polling = True
                    self._stop.wait(_QUIET_MS / 1000)
        finally:
            self._ready.set()

    def _folders(self) -> list[Path]:
        return list(islice(game_folders(self._root), _MAX_FOLDERS))

    def _watch(self, folders: list[Path], polling: bool | None) -> None:
        """Returns when it is stopped, or when other folders need watching."""
        from watchfiles import watch

        for batch in watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            debounce=_LONGEST_WAIT_MS,
            stop_event=self._stop,
            rust_timeout=1 if not self._ready.is_set() else 1000,
            yield_on_timeout=True,
            force_polling=polling,
            ignore_permission_denied=True,
        ):
            self._ready.set()
            paths = {Path(name) for _, name in batch}
            moved = {path for path in paths if path.is_dir() or path in folders}
            now = self._folders() if moved else folders
            saved = {path for path in paths if path.suffix.lower() in _ENDINGS}
            self._saved.put({p for p in saved if not is_hidden(p)} | (set(now) ^ set(folders)))
            if now != folders or (not polling and moved.intersection(folders)):
                return
