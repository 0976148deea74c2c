"""A game's saved data on disk: versioned JSON, replaced in one move."""

import contextlib
import itertools
import json
import os
import re
import tempfile
import warnings
from typing import Any

from hantei.media.platforms.current import data_folder, persist

VERSION = 1
_FORMAT = "hantei-save"


class SaveFile:
    """One game's file. No trouble with it ever stops the game or loses what the file held."""

    def __init__(self, name: str) -> None:
        stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "game"
        self.path = data_folder() / f"{stem}.json"
        self._written = _encode({})
        self._hands_off = False
        self._warned: set[str] = set()

    def load(self) -> dict[str, Any]:
        try:
            content = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            return self._leave_alone(f"cannot be read ({error.strerror})")
        except (ValueError, RecursionError):
            return self._set_aside()
        if not isinstance(content, dict):
            return self._set_aside()
        version, data = content.get("version"), content.get("data")
        if isinstance(version, int) and version > VERSION:
            return self._leave_alone(f"is from a newer hantei (format {version})")
        if version != VERSION or not isinstance(data, dict):
            return self._set_aside()
        self._written = _encode(data)
        return data

    def store(self, data: dict[str, Any]) -> None:
        """Write `data` if it has changed."""
        if self._hands_off:
            return
        try:
            text = _encode(data)
        except (TypeError, ValueError, RecursionError) as error:
            self._warn(
                f"game.saved was not saved: {error}. It can hold numbers, text, lists and dicts."
            )
            return
        if text != self._written:
            try:
                self._replace(text)
                self._written = text
            except OSError as error:
                self._warn(f"Cannot save to {self.path} ({error.strerror}). The game goes on.")

    def _replace(self, text: str) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(".tmp", self.path.name + ".", self.path.parent)
        try:
            with os.fdopen(handle, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, self.path)
            persist(self.path)
        finally:
            with contextlib.suppress(OSError):
                os.unlink(draft)

    def _set_aside(self) -> dict[str, Any]:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            return self._leave_alone("is damaged")
        persist(aside)
        persist(self.path)
        self._warn(f"{self.path} is damaged. It is kept as {aside.name}; the game starts afresh.")
        return {}

    def _leave_alone(self, reason: str) -> dict[str, Any]:
        self._hands_off = True
        self._warn(f"{self.path} {reason}. It is left alone, and this run is not saved.")
        return {}

    def _warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            warnings.warn(message, stacklevel=2)


def _encode(data: dict[str, Any]) -> str:
    content = {"format": _FORMAT, "version": VERSION, "data": data}
    return json.dumps(content, indent=1, ensure_ascii=False, default=_plain) + "\n"


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")
