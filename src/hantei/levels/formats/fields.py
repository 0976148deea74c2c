"""Checked access to the values of a parsed file, with errors that say where."""

from __future__ import annotations

import math
import re
from typing import Any

from hantei.geometry import Vec
from hantei.levels.errors import MAX_COORDINATE, LevelError, level_error, quoted

Rgba = tuple[int, int, int, int]

LINE = "#line"  # the key of an XML element's line number; no attribute can have this name


class Fields:
    """A JSON object or XML element. Numbers may be spelt as strings, and null means absent."""

    def __init__(self, values: Any, file: str, place: str = "") -> None:
        self.file, self.place = file, place
        if not isinstance(values, dict):
            raise level_error(file, place, f"expected a set of fields, found {quoted(values)}.")
        self.values: dict[str, Any] = values

    def error(self, cause: str) -> LevelError:
        line = f"line {self.values[LINE]}" if LINE in self.values else ""
        return level_error(self.file, ", ".join(filter(None, [line, self.place])), cause)

    def at(self, place: str) -> Fields:
        """The same fields, with this as their place in error messages."""
        return Fields(self.values, self.file, place)

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) is not None

    def text(self, key: str, default: str = "") -> str:
        value = self.values.get(key)
        if isinstance(value, dict | list):
            raise self.error(f"{key} should be text, not a {quoted(value)}.")
        if isinstance(value, float) and value.is_integer():
            value = int(value)  # Ids are compared as text, and some tools write 7 as 7.0.
        return default if value is None else str(value)

    def number(
        self,
        key: str,
        default: float | None = None,
        low: float = -MAX_COORDINATE,
        high: float = MAX_COORDINATE,
    ) -> float:
        value = self.values.get(key)
        if value is None:
            if default is None:
                raise self.error(f"{key} is missing.")
            return default
        return self._checked(key, value, low, high)

    def whole(
        self,
        key: str,
        default: int | None = None,
        low: float = -MAX_COORDINATE,
        high: float = MAX_COORDINATE,
    ) -> int:
        value = self.number(key, default, low, high)
        if value != int(value):
            raise self.error(f"{key} should be a whole number, not {value}.")
        return int(value)

    def fraction(self, key: str) -> float:
        """An opacity: 1 if absent, and held within 0 to 1."""
        return min(1.0, max(0.0, self.number(key, 1)))

    def vector(self, x: str, y: str, default: float = 0) -> Vec:
        return Vec(self.number(x, default), self.number(y, default))

    def numbers(self, key: str, count: int, default: list[float] | None = None) -> list[float]:
        values = self.items(key) or default or []
        if len(values) != count:
            raise self.error(f"{key} should hold {count} numbers.")
        return [self._checked(key, v, -MAX_COORDINATE, MAX_COORDINATE) for v in values]

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.values.get(key)
        return default if value is None else is_true(value)

    def color(self, key: str) -> Rgba | None:
        """A colour written RGB, RRGGBB or AARRGGBB, with or without `#`; alpha comes out last."""
        digits = self.text(key).strip().removeprefix("#")
        if not digits:
            return None
        if len(digits) == 3:
            digits = "".join(digit * 2 for digit in digits)
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            raise self.error(f"{key} should be a colour such as #ff8800, not {quoted(digits)}.")
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return red, green, blue, alpha

    def items(self, key: str) -> list[Any]:
        value = self.values.get(key)
        if value is not None and not isinstance(value, list):
            raise self.error(f"{key} should be a list, not {quoted(value)}.")
        return value or []

    def child(self, key: str) -> Fields:
        """The fields under `key`; none if it is absent."""
        value = self.values.get(key)
        return Fields({} if value is None else value, self.file, self._within(key))

    def children(self, key: str) -> list[Fields]:
        place = self._within(key)
        return [Fields(v, self.file, f"{place}[{i}]") for i, v in enumerate(self.items(key))]

    def _within(self, key: str) -> str:
        return f"{self.place}, {key}" if self.place else key

    def _checked(self, key: str, value: Any, low: float, high: float) -> float:
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if math.isnan(number):
            raise self.error(f"{key} should be a number, not {quoted(value)}.")
        if not low <= number <= high:
            raise self.error(f"{key} is {quoted(value)}; it must be from {low:,} to {high:,}.")
        return number


def is_true(value: object) -> bool:
    """Truth as editors write it: the text "false" is false."""
    if isinstance(value, str):
        return value.strip().lower() not in ("", "0", "false", "no", "off", "none")
    return bool(value)
