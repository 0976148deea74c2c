"""Refuse bad numbers at the call, naming the argument."""

from collections.abc import Sequence
from typing import Any

from hantei.geometry.tolerances import MAX_ANGLE, MAX_COORDINATE, MAX_SPEED


def number(name: str, value: Any, low: float, high: float) -> float:
    """`value` as a float, if it lies from `low` to `high`. NaN lies nowhere."""
    try:
        if low <= value <= high:
            return float(value)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a number, not {value!r}") from None
    raise ValueError(f"{name} must be from {low:,.10g} to {high:,.10g}, not {value!r}")


def positive(name: str, value: Any, high: float = 2 * MAX_COORDINATE) -> float:
    try:
        if 0 < value <= high:
            return float(value)
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a number, not {value!r}") from None
    raise ValueError(f"{name} must be above 0 and at most {high:,.10g}, not {value!r}")


def whole(name: str, value: Any, low: int, high: int) -> int:
    checked = number(name, value, low, high)
    if not checked.is_integer():
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return int(checked)


def coordinate(name: str, value: Any) -> float:
    return number(name, value, -MAX_COORDINATE, MAX_COORDINATE)


def speed(name: str, value: Any) -> float:
    return number(name, value, -MAX_SPEED, MAX_SPEED)


def angle(name: str, value: Any) -> float:
    return number(name, value, -MAX_ANGLE, MAX_ANGLE)


def pair(name: str, value: Any, limit: float = MAX_COORDINATE) -> tuple[float, float]:
    try:
        x, y = value
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a pair of numbers (x, y), not {value!r}") from None
    return number(name, x, -limit, limit), number(name, y, -limit, limit)


def velocity(name: str, value: Sequence[float]) -> tuple[float, float]:
    return pair(name, value, MAX_SPEED)
