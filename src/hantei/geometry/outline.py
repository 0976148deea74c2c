"""Lists of corners: tidying them, and telling convex from concave."""

from collections.abc import Iterable
from itertools import pairwise
from math import sqrt

from hantei.geometry import checks
from hantei.geometry.tolerances import TOUCH
from hantei.geometry.vec import Point, Vec


def turn(a: Vec, b: Vec, c: Vec) -> float:
    """Above 0 where the way from a through b to c bends clockwise on the screen."""
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)


def _twice_area(corners: list[Vec]) -> float:
    total = 0.0  # Not sum(): its rounding differs between Python versions.
    for i in range(2, len(corners)):
        total += turn(corners[0], corners[i - 1], corners[i])
    return total


def centroid(corners: list[Vec]) -> Vec:
    first, weighted = corners[0], Vec(0.0, 0.0)
    for b, c in pairwise(corners[1:]):
        weighted += ((b - first) + (c - first)) * turn(first, b, c)
    return first + weighted / (3 * _twice_area(corners))


def _adds_nothing(a: Vec, b: Vec, c: Vec) -> bool:
    """Whether b repeats a, or lies on the straight way from a to c."""
    if (b - a).length <= TOUCH:
        return True
    span = sqrt((c - a).dot(c - a))
    return abs(turn(a, b, c)) <= TOUCH * span / 16 and (b - a).dot(c - b) > 0


def tidy(points: Iterable[Point]) -> list[Vec]:
    """The true corners of an outline, clockwise on the screen."""
    if not isinstance(points, Iterable):
        raise TypeError(f"points must be a list of (x, y) pairs, not {points!r}")
    given = [Vec(*checks.pair("points", point)) for point in points]
    corners = list(given)
    i = unchanged = 0
    while len(corners) >= 3 and unchanged < len(corners):
        i %= len(corners)
        if _adds_nothing(corners[i - 1], corners[i], corners[(i + 1) % len(corners)]):
            del corners[i]
            unchanged = 0
        else:
            i, unchanged = i + 1, unchanged + 1
    area = _twice_area(corners)
    if len(corners) < 3 or abs(area) <= TOUCH * TOUCH:
        shown = [tuple(point) for point in given[:8]]
        raise ValueError(f"points must enclose an area without crossing, and {shown} do not")
    return corners if area > 0 else corners[::-1]


def is_convex(corners: list[Vec]) -> bool:
    """For a tidy outline. A star bends one way too, but goes round more than once."""
    if any(turn(corners[i - 2], corners[i - 1], corners[i]) <= 0 for i in range(len(corners))):
        return False
    onward = [corners[i - 1] < corners[i] for i in range(len(corners))]
    return sum(onward[i - 1] != onward[i] for i in range(len(onward))) == 2
