"""Tells the user's code from the engine's and from libraries, and warns at a line of it."""

import linecache
import os
import sys
import warnings
from collections.abc import Iterator, Mapping
from types import FrameType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

_SILENCER = "# hantei: ignore"
_EDITORS = ("pydev", "_pydev", "debugpy", "thonny", "wingdb")  # They bring their own folders.
_registries: dict[str, dict[Any, Any]] = {}  # By file, for Python to show a warning only once.
_topics: WeakKeyDictionary[type, set[str]] = WeakKeyDictionary()


class Place(NamedTuple):
    file: str
    line: int
    function: str = ""

    def __str__(self) -> str:
        is_named = self.function and not self.function.startswith("<")
        inside = f", in {self.function}" if is_named else ""
        return f"{os.path.basename(self.file)}, line {self.line}{inside}"

    @property
    def code(self) -> str:
        return linecache.getline(self.file, self.line).strip()


def place_of(frame: FrameType) -> Place:
    code = frame.f_code
    return Place(code.co_filename, frame.f_lineno or code.co_firstlineno, code.co_name)


def module_name(variables: Mapping[str, Any]) -> str:
    return str(variables.get("__name__"))


def is_engine(variables: Mapping[str, Any]) -> bool:
    """Whether these are the globals of one of hantei's modules, other than a bundled game's."""
    name = module_name(variables) + "."
    return name.startswith("hantei.") and not name.startswith("hantei.games.")


def is_users(variables: Mapping[str, Any]) -> bool:
    """Whether these are the globals of a game's module: not the engine's, nor a library's."""
    top, file = module_name(variables).partition(".")[0], str(variables.get("__file__") or "")
    if top == "hantei":
        return not is_engine(variables)
    if not file:  # Generated code, such as a named tuple's, has no file.
        return top == "__main__"
    if "site-packages" in file or "dist-packages" in file or top.startswith(_EDITORS):
        return False
    # A game may well have a wave.py.
    in_python = not os.path.isabs(file) or file.startswith((sys.base_prefix, sys.base_exec_prefix))
    return not (top in sys.stdlib_module_names and in_python)


def frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    """This frame, then its callers."""
    while frame is not None:
        yield frame
        frame = frame.f_back


def calling_place() -> Place:
    """The user's line that is running now or, if there is none, the nearest line of a library."""
    outside = [each for each in frames_from(sys._getframe(1)) if not is_engine(each.f_globals)]
    own = [each for each in outside if is_users(each.f_globals)]
    return place_of((own or outside or [sys._getframe(1)])[0])


def warn_at(place: Place, message: str, category: type[Warning] = UserWarning) -> None:
    if _SILENCER not in place.code:
        registry = _registries.setdefault(place.file, {})
        warnings.warn_explicit(message, category, place.file, place.line, registry=registry)


def warn_at_caller(message: str, category: type[Warning] = UserWarning) -> None:
    warn_at(calling_place(), message, category)


def is_first(kind: type, topic: str) -> bool:
    """True once for each class and topic, however many objects, scenes and games there are."""
    topics = _topics.setdefault(kind, set())
    is_new = topic not in topics
    topics.add(topic)
    return is_new
