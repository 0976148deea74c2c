"""Keeps the warnings given since the last reload, to show them in the window."""

import time
import warnings
from pathlib import Path
from typing import Any

from hantei.tools.reloading.source import GameSource

_SHOWN_SECONDS = 12
_MOST_KEPT = 100


class WarningLog:
    """Each warning still goes wherever it went before.

    Attributes:
        entries: A place, which is empty outside the user's files, and a message for each.
    """

    def __init__(self, source: GameSource) -> None:
        self._source = source
        self.entries: list[tuple[str, str]] = []
        self._shown_until = 0.0
        self._previous: Any = warnings.showwarning
        warnings.showwarning = self._note

    @property
    def has_news(self) -> bool:
        return time.monotonic() < self._shown_until

    def clear(self) -> None:
        self.entries = []
        # Python shows a warning only once, until its filters have been touched.
        with warnings.catch_warnings():
            pass

    def close(self) -> None:
        if warnings.showwarning == self._note:
            warnings.showwarning = self._previous

    def _note(
        self, message: Any, category: Any, filename: str, lineno: int, *more: Any, **named: Any
    ) -> None:
        self._previous(message, category, filename, lineno, *more, **named)
        place = ""
        if self._source.owns(filename):
            file = Path(filename).relative_to(self._source.file.parent)
            place = f"{file.as_posix()}, line {lineno}"
        entry = place, self._source.without_folder(str(message))
        if entry not in self.entries and len(self.entries) < _MOST_KEPT:
            self.entries.append(entry)
            self._shown_until = time.monotonic() + _SHOWN_SECONDS
