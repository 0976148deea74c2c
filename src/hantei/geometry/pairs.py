"""The three questions about two shapes: do they overlap, how deeply, and when will they?"""

from typing import Any, NamedTuple

from hantei.geometry import checks
from hantei.geometry.probe import Probe
from hantei.geometry.shapes import ShapeLike, placed_hull
from hantei.geometry.tolerances import MAX_COORDINATE, TOUCH
from hantei.geometry.vec import Point, Vec


class Penetration(NamedTuple):
    """Moving the first shape by `normal * depth` leaves the two just touching."""

    depth: float
    """How far the two overlap, in pixels."""
    normal: Vec
    """The way out for the first shape, with length 1."""


class Hit(NamedTuple):
    """Where a moving shape or a ray first meets something."""

    time: float
    """The share of the move that was made, from 0 to 1."""
    normal: Vec
    """Points out of what was hit, with length 1."""
    point: Vec
    """Where the two touch."""
    body: Any = None
    """From a world: the `Body` that was hit, or None for a tile."""
    cell: tuple[int, int] | None = None
    """From a world: the column and row of the tile that was hit."""

    @property
    def owner(self) -> Any:
        """The `owner` of the body that was hit, which in a scene is its game object; or None."""
        return None if self.body is None else self.body.owner


def overlaps(a: ShapeLike | Point, b: ShapeLike | Point) -> bool:
    """Whether `a` and `b` overlap; one may be a point. Only touching is not overlapping.

    >>> from hantei import Box
    >>> overlaps(Box(0, 0, 10, 10), Box(10, 0, 10, 10)), overlaps(Box(0, 0, 10, 10), (5, 5))
    (False, True)
    """
    return separation(a, b)[0] < -TOUCH


def penetration(a: ShapeLike | Point, b: ShapeLike | Point) -> Penetration | None:
    """The shortest way for `a` out of `b`, or None if they do not overlap.

    >>> from hantei import Box
    >>> penetration(Box(0, 0, 10, 10), Box(7, 0, 10, 10))
    Penetration(depth=3.0, normal=Vec(x=-1.0, y=0.0))
    """
    distance, normal = separation(a, b)
    return Penetration(-distance, normal) if distance < -TOUCH else None


def separation(a: ShapeLike | Point, b: ShapeLike | Point) -> tuple[float, Vec]:
    """The gap between two shapes, below 0 if they overlap, and the direction from b to a."""
    (hull_a, ax, ay), (hull_b, bx, by) = placed_hull("a", a), placed_hull("b", b)
    probe = Probe()
    probe.pair(hull_a, hull_b)
    return probe.distance(ax - bx, ay - by), Vec(probe.nx + 0.0, probe.ny + 0.0)


def sweep(
    a: ShapeLike | Point, a_move: Point, b: ShapeLike | Point, b_move: Point = (0, 0)
) -> Hit | None:
    """The moment at which two moving shapes begin to overlap, or None if they never do.

    Shapes that overlap from the start give time 0. The normal points from `b` to `a`.

    `a` moves by `a_move` while `b` moves by `b_move`.

    >>> from hantei import Box
    >>> sweep(Box(0, 0, 4, 4), (50, 0), Box(20, -50, 2, 100))[:3]
    (0.32, Vec(x=-1.0, y=0.0), Vec(x=20.0, y=2.0))
    """
    (hull_a, ax, ay), (hull_b, bx, by) = placed_hull("a", a), placed_hull("b", b)
    adx, ady = checks.pair("a_move", a_move, 2 * MAX_COORDINATE)
    bdx, bdy = checks.pair("b_move", b_move, 2 * MAX_COORDINATE)
    probe = Probe()
    probe.pair(hull_a, hull_b)
    if not probe.meets(ax - bx, ay - by, adx - bdx, ady - bdy):
        return None
    t = probe.time
    probe.locate(hull_a, ax + adx * t, ay + ady * t, hull_b, bx + bdx * t, by + bdy * t)
    return Hit(t, Vec(probe.nx + 0.0, probe.ny + 0.0), Vec(probe.point_x, probe.point_y))
