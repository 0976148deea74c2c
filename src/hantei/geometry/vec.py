"""A pair of numbers that can do arithmetic."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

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
        return sqrt(self.x * self.x + self.y * self.y)

    @property
    def angle(self) -> float:
        """Which way it points, from -180 to 180 degrees."""
        return angle_of(self.x, self.y)

    def normalized(self) -> Vec:
        """The same direction with length 1; (0, 0) stays (0, 0)."""
        length = self.length
        return self / length if length else Vec(0.0, 0.0)

    def rotated(self, degrees: float) -> Vec:
        """Turned clockwise by `degrees`."""
        c, s = cos(degrees), sin(degrees)
        return Vec(self.x * c - self.y * s, self.x * s + self.y * c)

    def dot(self, other: Point) -> float:
        """The dot product with `other`: above 0 if the two point the same way."""
        return self.x * other[0] + self.y * other[1]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(
            f"a Vec never changes, so its {name} cannot be set: assign a new ht.Vec(x, y), "
            "or for a velocity set vx or vy"
        )

    def __add__(self, other: Point) -> Vec:  # type: ignore[override]
        return Vec(self.x + other[0], self.y + other[1])

    def __radd__(self, other: Point) -> Vec:
        return self + other

    def __sub__(self, other: Point) -> Vec:
        return Vec(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: Point) -> Vec:
        return Vec(other[0] - self.x, other[1] - self.y)

    def __mul__(self, factor: float) -> Vec:  # type: ignore[override]
        return Vec(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> Vec:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Vec:
        return Vec(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vec:
        return Vec(0 - self.x, 0 - self.y)
