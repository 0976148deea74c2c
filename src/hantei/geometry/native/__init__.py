"""What the core needs from C, written in Python for when it runs interpreted.

A compiled module takes the same names from `inline.pxd`. There a column of numbers is a pointer
(`fast/`), or a bounds-checked view when built by `python dev.py sanitize` (`checked/`).
"""

import inspect
import sys
from math import floor as floor_whole
from math import sqrt
from math import trunc as truncate
from operator import getitem as item
from typing import Any, Protocol, TypeVar

__all__ = [
    "Pixels",
    "Reals",
    "Shorts",
    "Wholes",
    "copy_wholes",
    "floor_whole",
    "item",
    "new_pair",
    "pixels",
    "prefetch_item",
    "prefetch_pixel",
    "prefetch_real",
    "prefetch_whole",
    "real_part",
    "reals",
    "shorts",
    "sqrt",
    "truncate",
    "whole_part",
    "wholes",
]

_Number = TypeVar("_Number")


class _Column(Protocol[_Number]):
    def __getitem__(self, index: int, /) -> _Number: ...
    def __setitem__(self, index: int, value: _Number, /) -> None: ...


Reals = _Column[float]
Wholes = _Column[int]
Shorts = _Column[int]
Pixels = _Column[int]


def _view(buffer: Any, code: Any, start: int, length: int) -> Any:
    return memoryview(buffer).cast("B").cast(code)[start : start + length]


def reals(buffer: Any, start: int, length: int) -> Reals:
    """64-bit floats in a buffer, which the caller keeps alive."""
    column: Reals = _view(buffer, "d", start, length)
    return column


def wholes(buffer: Any, start: int, length: int) -> Wholes:
    """64-bit integers, likewise."""
    column: Wholes = _view(buffer, "q", start, length)
    return column


def shorts(buffer: Any, start: int, length: int) -> Shorts:
    """Unsigned 16-bit integers, likewise."""
    column: Shorts = _view(buffer, "H", start, length)
    return column


def pixels(buffer: Any, start: int, length: int) -> Pixels:
    """Unsigned 32-bit integers, likewise."""
    column: Pixels = _view(buffer, "I", start, length)
    return column


def new_pair(kind: Any, first: object, second: object) -> Any:
    """An instance of a named tuple with two fields, made without calling its constructor."""
    return tuple.__new__(kind, (first, second))


def real_part(column: Any, start: int, length: int) -> Reals:
    """A stretch of a column, sharing its memory."""
    part: Reals = column[start : start + length]
    return part


def whole_part(column: Any, start: int, length: int) -> Wholes:
    """Likewise."""
    part: Wholes = column[start : start + length]
    return part


def copy_wholes(source: Any, first: int, target: Any, at: int, count: int) -> None:
    """C's memmove. Unlike a copy by NumPy, it lets no other thread run."""
    target[at : at + count] = source[first : first + count]


def prefetch_real(column: Reals, index: int) -> None:
    """Compiled, this starts a number on its way into the cache."""


def prefetch_whole(column: Wholes, index: int) -> None:
    """Likewise."""


def prefetch_pixel(column: Pixels, index: int) -> None:
    """Likewise."""


def prefetch_item(items: list[Any], index: int) -> None:
    """Likewise."""


def start_fields_at_zero(package: str) -> None:
    """A compiled class's numbers start at 0. Make those of a package's classes do the same."""
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{package}.") and hasattr(module, "cython"):
            for cls in vars(module).values():
                if isinstance(cls, type) and cls.__module__ == name:
                    start_class_at_zero(cls)


def start_class_at_zero(cls: type) -> None:
    zeros = {"float": 0.0, "int": 0, "bool": False}
    for field, kind in inspect.get_annotations(cls).items():
        if kind in zeros and not hasattr(cls, field):
            setattr(cls, field, zeros[kind])
