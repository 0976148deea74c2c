"""Checks on the names and numbers that games hand to the engine."""

import math
from collections.abc import Collection
from numbers import Real
from typing import Any

from hantei._suggest import did_you_mean

_NUMBER = (float, int, Real)


def unknown(what: str, name: object, known: Collection[str]) -> ValueError:
    """The error for a name that is not one of `known`."""
    hint = did_you_mean(str(name), known) or f" Choose from: {', '.join(known)}."
    return ValueError(f"There is no {what} called {name!r}.{hint}")


def finite(name: str, value: Any) -> float:
    if not isinstance(value, _NUMBER) or not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value!r}.")
    return float(value)


def positive(name: str, value: Any) -> float:
    if finite(name, value) <= 0:
        raise ValueError(f"{name} must be more than 0, not {value!r}.")
    return float(value)


def pair(name: str, value: Any) -> tuple[float, float]:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise ValueError(f"{name} must be a pair of numbers, not {value!r}.") from None
    return finite(name, x), finite(name, y)


def screen_size(size: Any) -> tuple[int, int]:
    width, height = pair("size", size)
    if not (1 <= width <= 16384 and 1 <= height <= 16384):
        raise ValueError(f"size must be from 1 to 16384 pixels each way, not {size!r}.")
    return int(width), int(height)


def whole_steps(value: Any, least: int = 0, name: str = "steps") -> int:
    if finite(name, value) % 1:
        raise ValueError(
            f"{name} must be a whole number, not {value!r}. For seconds, use game.seconds({value})."
        )
    if value < least:
        raise ValueError(f"{name} must be {least} or more, not {value!r}.")
    return int(value)


class NotYet:
    """Stands in for an attribute that is set later, and explains if it is read too early."""

    def __init__(self, advice: str) -> None:
        self._advice = advice

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        raise AttributeError(f"This {owner.__name__} has no {self._name}: {self._advice}")


def not_yet(advice: str) -> Any:
    return NotYet(advice)
