"""A pair of numbers that can do arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import cython

if not cython.compiled:
    from hantei.geometry.native import item, new_pair, sqrt
    from hantei.geometry.trig import angle_of, cos, sin

Point: TypeAlias = Sequence[float]


class Vec(NamedTuple):
    """A position, a velocity or a direction. Any pair of numbers is accepted in its place.

    Angles are in degrees, clockwise on the screen: 0 is right and 90 is down.

    >>> Vec(3, 4) * 2 + (1, 0)
    Vec(x=7, y=8)
    >>> Vec.polar(5, 90)
    Vec(x=0.0, y=5.0)
    """

    x: float
    """To the right."""
    y: float
    """Downward."""

    @classmethod
    def polar(cls, length: float, degrees: float) -> Vec:
        """The vector of this `length` that points `degrees` clockwise from the right."""
        return cls(length * cos(degrees), length * sin(degrees))

    @property
    def length(self) -> float:
        """How long it is."""
        return sqrt(item(self, 0) * item(self, 0) + item(self, 1) * item(self, 1))

    @property
    def angle(self) -> float:
        """Which way it points, from -180 to 180 degrees."""
        return angle_of(item(self, 0), item(self, 1))

    def normalized(self) -> Vec:
        """The same direction with length 1; (0, 0) stays (0, 0)."""
        x, y = item(self, 0), item(self, 1)
        length = sqrt(x * x + y * y)
        return new_vec(x / length, y / length) if length else new_vec(0.0, 0.0)

    def rotated(self, degrees: float) -> Vec:
        """Turned clockwise by `degrees`."""
        c, s = cos(degrees), sin(degrees)
        return new_vec(item(self, 0) * c - item(self, 1) * s, item(self, 0) * s + item(self, 1) * c)

    def dot(self, other: Point) -> float:
        """The dot product with `other`: above 0 if the two point the same way."""
        return item(self, 0) * item(other, 0) + item(self, 1) * item(other, 1)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(
            f"a Vec never changes, so its {name} cannot be set: assign a new ht.Vec(x, y), "
            "or for a velocity set vx or vy"
        )

    def __add__(self, other: Point) -> Vec:  # type: ignore[override]
        return new_vec(item(self, 0) + item(other, 0), item(self, 1) + item(other, 1))

    def __radd__(self, other: Point) -> Vec:
        return new_vec(item(self, 0) + item(other, 0), item(self, 1) + item(other, 1))

    def __sub__(self, other: Point) -> Vec:
        return new_vec(item(self, 0) - item(other, 0), item(self, 1) - item(other, 1))

    def __rsub__(self, other: Point) -> Vec:
        return new_vec(item(other, 0) - item(self, 0), item(other, 1) - item(self, 1))

    def __mul__(self, factor: float) -> Vec:  # type: ignore[override]
        return new_vec(item(self, 0) * factor, item(self, 1) * factor)

    def __rmul__(self, factor: float) -> Vec:  # type: ignore[override]
        return new_vec(item(self, 0) * factor, item(self, 1) * factor)

    def __truediv__(self, divisor: float) -> Vec:
        return new_vec(item(self, 0) / divisor, item(self, 1) / divisor)

    def __neg__(self) -> Vec:
        return new_vec(0 - item(self, 0), 0 - item(self, 1))


_VEC = Vec  # Compiled, this is a C variable, and so needs no look-up.


def new_vec(x: float, y: float) -> Vec:
    vec: Vec = new_pair(_VEC, x, y)
    return vec


def _construct(cls: type[Vec], x: float, y: float) -> Any:
    return new_pair(cls, x, y) if cls is Vec else tuple.__new__(cls, (x, y))


if cython.compiled:  # A named tuple's own constructor is interpreted.
    _construct.__name__, _construct.__qualname__ = "__new__", "Vec.__new__"
    Vec.__new__ = staticmethod(_construct)  # type: ignore[method-assign, assignment]
