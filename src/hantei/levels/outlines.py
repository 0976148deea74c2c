"""Shapes as editors draw them, and the flips, stretches and turns that place them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hantei.geometry import Box, Capsule, Circle, Polygon, Shape, Vec, convex_parts, cos, sin

_ELLIPSE_SIDES = 16
_LINE_RADIUS = 0.5
_SLIVER = 1e-3  # px; a stray click in an editor leaves a shape thinner than this


class Transform(NamedTuple):
    """Maps x, y to (xx * x + xy * y + dx, yx * x + yy * y + dy)."""

    xx: float = 1
    xy: float = 0
    yx: float = 0
    yy: float = 1
    dx: float = 0
    dy: float = 0

    def moved(self, dx: float, dy: float) -> Transform:
        return self._replace(dx=self.dx + dx, dy=self.dy + dy)

    def scaled(self, x: float, y: float) -> Transform:
        return self._then(x, 0, 0, y)

    def swapped(self) -> Transform:
        return self._then(0, 1, 1, 0)

    def turned(self, degrees: float) -> Transform:
        """Then clockwise on screen, about the origin."""
        if degrees % 360 == 0:
            return self
        c, s = cos(degrees), sin(degrees)
        return self._then(c, -s, s, c)

    def _then(self, a: float, b: float, c: float, d: float) -> Transform:
        xx, xy, yx, yy, dx, dy = self
        linear = a * xx + b * yx, a * xy + b * yy, c * xx + d * yx, c * xy + d * yy
        return Transform(*linear, a * dx + b * dy, c * dx + d * dy)

    def point(self, point: Sequence[float]) -> Vec:
        x, y = point
        return Vec(self.xx * x + self.xy * y + self.dx, self.yx * x + self.yy * y + self.dy)

    def shape(self, shape: Shape) -> Shape:
        """The shape mapped; a box stays a box, and a circle a circle, where it can."""
        across, down = Vec(self.xx, self.yx).length, Vec(self.xy, self.yy).length
        if isinstance(shape, Capsule):
            radius = shape.radius * min(across, down)
            return Capsule(self.point(shape.start), self.point(shape.end), radius)
        if isinstance(shape, Circle):
            if abs(across - down) < 1e-9:
                return Circle(*self.point(shape.center), shape.radius * across)
            shape = _oval(shape.bounds)
        points = [self.point(point) for point in corners(shape)]
        upright = self.xy == self.yx == 0 or self.xx == self.yy == 0
        return Box(*extent(points)) if upright and isinstance(shape, Box) else Polygon(points)


def corners(shape: Shape) -> list[Vec]:
    """The points of a polygon, or the corners of any other shape's bounds."""
    if isinstance(shape, Polygon):
        return list(shape.points)
    b = shape.bounds
    return [Vec(b.left, b.top), Vec(b.right, b.top), Vec(b.right, b.bottom), Vec(b.left, b.bottom)]


def extent(points: Iterable[Vec]) -> tuple[float, float, float, float]:
    """x, y, width and height of the box round some points; the sizes may be zero."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def boxed_shapes(kind: str, width: float, height: float) -> list[Shape]:
    """A rectangle, ellipse or capsule with its top-left at the origin; none if it has no area."""
    if min(width, height) < _SLIVER:
        return []
    box, radius = Box(0, 0, width, height), min(width, height) / 2
    if kind not in ("ellipse", "capsule"):
        return [box]
    if width == height:
        return [Circle(radius, radius, radius)]
    if kind == "ellipse":
        return [_oval(box)]
    return [Capsule((radius, radius), (width - radius, height - radius), radius)]


def line_shapes(points: Sequence[Vec]) -> list[Shape]:
    """A polyline as thin capsules."""
    return [Capsule(a, b, _LINE_RADIUS) for a, b in pairwise(points) if (b - a).length > _SLIVER]


def polygon_shapes(points: Sequence[Vec]) -> list[Shape]:
    """A polygon as convex parts. One that crosses itself, or has no inside, is its outline."""
    try:
        return list(convex_parts(points))
    except ValueError:
        return line_shapes([*points, *points[:1]])


def clipped(shape: Shape, width: float, height: float) -> Shape | None:
    """The part of a shape inside the box (0, 0, width, height), or None: Sutherland-Hodgman."""
    b = shape.bounds
    if b.left >= 0 and b.top >= 0 and b.right <= width and b.bottom <= height:
        return shape
    if isinstance(shape, Circle | Capsule):
        shape = _rounded(shape)
    points = corners(shape)
    for axis, limit, sign in ((0, 0, 1), (1, 0, 1), (0, width, -1), (1, height, -1)):
        kept = []
        for p, q in pairwise(points + points[:1]):
            p_inside, q_inside = (p[axis] - limit) * sign, (q[axis] - limit) * sign
            if p_inside >= 0:
                kept.append(p)
            if p_inside * q_inside < 0:
                cut = p + (q - p) * (p_inside / (p_inside - q_inside))
                kept.append(Vec(limit, cut.y) if axis == 0 else Vec(cut.x, limit))
        points = kept
    try:
        return Box(*extent(points)) if isinstance(shape, Box) else Polygon(points)
    except ValueError:
        return None


def _oval(box: Box) -> Polygon:
    angles = [360 * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES)]
    return Polygon([box.center + Vec(cos(a) * box.w / 2, sin(a) * box.h / 2) for a in angles])


def _rounded(shape: Circle | Capsule) -> Polygon:
    if isinstance(shape, Circle):
        return _oval(shape.bounds)
    along = (shape.end - shape.start).normalized() * shape.radius
    angles = range(-90, 91, 45)
    cap = [shape.end + along.rotated(angle) for angle in angles]
    return Polygon(cap + [shape.start - along.rotated(angle) for angle in angles])
