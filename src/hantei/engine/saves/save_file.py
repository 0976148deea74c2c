"""A game's saved data on disk: versioned JSON, replaced in one move."""

import contextlib
import itertools
import json
import os
import re
import sys
import tempfile
import warnings
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hantei._files import decode_text, read_limited
from hantei.media.platforms.current import data_folder, persist

VERSION = 1
MAX_BYTES = 64 * 2**20
MAX_NESTING = 400  # Copying data takes two of Python's 1,000 frames for each.
FORMAT = "hantei-save"
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")  # with any ending


class CannotSave(Exception):
    """Its message is for the game's author."""


class SaveFile:
    """One game's file. No trouble with it ever stops the game or loses what the file held."""

    def __init__(self, name: str) -> None:
        self.path = _path_for(name)
        self._written = _encode({})
        self._hands_off = False
        self._warned: set[str] = set()

    def load(self) -> dict[str, Any]:
        self._remove_drafts()
        try:
            decoded = decode_text(read_limited(self.path, MAX_BYTES))
            content = json.loads(decoded.text)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            return self._leave_alone(f"cannot be read ({error.strerror})")
        except json.JSONDecodeError as error:
            return self._set_aside(f" at line {error.lineno}")
        except (ValueError, RecursionError):
            return self._set_aside()
        if not isinstance(content, dict):
            return self._set_aside()
        version, data = content.get("version"), content.get("data")
        if isinstance(version, int) and version > VERSION:
            return self._leave_alone(f"is from a newer hantei (format {version})")
        if version != VERSION or not isinstance(data, dict):
            return self._set_aside()
        try:
            self._written = _encode(data)
        except ValueError as error:
            return self._set_aside(f" ({error})")
        if decoded.guessed:
            self._warn(f"{self.path} {decoded.guess_warning} Save it as UTF-8.")
        return data

    def store(self, data: dict[str, Any]) -> None:
        """Write `data` if it has changed."""
        if self._hands_off:
            return
        try:
            text = _text_to_store(data)
        except CannotSave as error:
            self._warn(str(error))
            return
        if text != self._written:
            try:
                try:
                    self._replace(text)
                except FileNotFoundError:  # Another copy of the game began, and removed the draft.
                    self._replace(text)
                self._written = text
            except OSError as error:
                self._warn(f"Cannot save to {self.path} ({error.strerror}). The game goes on.")

    def _replace(self, text: str) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(".tmp", self.path.name + ".", self.path.parent)
        try:
            with os.fdopen(
                handle, "w", encoding="utf-8", errors="backslashreplace", newline=""
            ) as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, self.path)
            persist(self.path)
        finally:
            with contextlib.suppress(OSError):
                os.unlink(draft)

    def _remove_drafts(self) -> None:
        """Those of runs that were killed while saving."""
        with contextlib.suppress(OSError):
            for draft in list(self.path.parent.glob(f"{self.path.name}.*.tmp")):
                with contextlib.suppress(OSError):
                    draft.unlink()

    def _set_aside(self, detail: str = "") -> dict[str, Any]:
        names = (self.path.with_suffix(f".damaged-{n}.json") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self.path.rename(aside)
        except OSError:
            return self._leave_alone(f"is damaged{detail}")
        persist(aside)
        persist(self.path)
        self._warn(
            f"{self.path} is damaged{detail}. It is kept as {aside.name}; the game starts afresh."
        )
        return {}

    def _leave_alone(self, reason: str) -> dict[str, Any]:
        self._hands_off = True
        self._warn(f"{self.path} {reason}. It is left alone, and this run is not saved.")
        return {}

    def _warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            warnings.warn(message, stacklevel=2)


def as_loaded_again(data: dict[str, Any]) -> dict[str, Any]:
    """What the next run would start with: tuples become lists, and keys text. Raises CannotSave."""
    loaded: dict[str, Any] = json.loads(_text_to_store(data))["data"]
    return loaded


def _text_to_store(data: dict[str, Any]) -> str:
    try:
        text = _encode(data)
        if len(text.encode(errors="backslashreplace")) > MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES >> 20} MB")
    except (TypeError, ValueError, RecursionError) as error:
        raise CannotSave(
            f"game.saved was not saved: {error}. It can hold numbers, text, lists and dicts."
        ) from None
    return text


def _path_for(name: str) -> Path:
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "game"
    path = data_folder() / f"{stem}.json"
    # Where such a name is allowed, release 1.0.0 may have saved under it.
    if _WINDOWS_DEVICE.fullmatch(stem) and not os.path.isfile(path):
        return path.with_stem(f"{stem}_")
    return path


def _values(root: object) -> Iterator[object]:
    """Everything in nested lists and dicts. Raises ValueError if they go too deep."""
    found = [root]
    for _ in range(MAX_NESTING + 1):
        yield from found
        # By identity, so that data which holds itself does not multiply.
        holders = {id(each): each for each in found if isinstance(each, dict | list | tuple)}
        if not holders:
            return
        parts = (each.values() if isinstance(each, dict) else each for each in holders.values())
        found = list(itertools.chain.from_iterable(parts))
    raise ValueError(f"it is nested more than {MAX_NESTING} deep")


def _encode(data: dict[str, Any]) -> str:
    """Raises ValueError for what could not be loaded again, or would stop the game if it were."""
    deque(_values(data), maxlen=0)
    # A game's own numbers may be of any size. Records are compared and shown as floats.
    if any(type(n) is int and abs(n) > sys.float_info.max for n in _values(data.get("hantei"))):
        raise ValueError("a record or setting is too large a number")
    content = {"format": FORMAT, "version": VERSION, "data": data}
    return json.dumps(content, indent=1, ensure_ascii=False, default=_plain) + "\n"


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}")
