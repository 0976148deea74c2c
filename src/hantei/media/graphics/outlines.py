"""The plane geometry of drawing: arcs, thick lines, and cutting figures down to the screen."""

import math
from collections.abc import Sequence
from itertools import chain, pairwise

Spot = tuple[float, float]
Bounds = tuple[float, float, float, float]  # left, top, right, bottom

_MAX_MITRE = 2.0  # in half widths; a sharper corner is cut off


def arc(centre: Spot, radius: float, start: float, sweep: float) -> list[Spot]:
    """Points along an arc (in radians) whose chords stray less than 0.2 px from it."""
    count = min(max(2, math.ceil(sweep * math.sqrt(radius / 1.6))), 512)
    angles = (start + sweep * index / count for index in range(count + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def capsule(start: Spot, end: Spot, radius: float) -> list[Spot]:
    side = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
    return arc(start, radius, side, math.pi) + arc(end, radius, side + math.pi, math.pi)


def round_box(bounds: Bounds, radius: float, border: float) -> list[list[Spot]]:
    """The outside of a box with round corners and, if it has a border, the hole."""
    left, top, right, bottom = bounds

    def outline(inset: float) -> list[Spot]:
        reach = max(radius, inset)
        x0, y0, x1, y1 = left + reach, top + reach, right - reach, bottom - reach
        centres = (x1, y1), (x0, y1), (x0, y0), (x1, y0)
        return [
            spot
            for quarter, centre in enumerate(centres)
            for spot in arc(centre, reach - inset, quarter * math.pi / 2, math.pi / 2)
        ]

    return [outline(0), outline(border)[::-1]] if border else [outline(0)]


def stroke(points: Sequence[Spot], width: float, closed: bool) -> list[list[Spot]]:
    """Polygons, all wound one way, that cover a line of that width through the points."""
    path = [*points, points[0]] if closed else points
    half = width / 2
    edges = []
    for (ax, ay), (bx, by) in pairwise(path):
        length = math.hypot(bx - ax, by - ay)
        if length > 1e-9:
            edges.append((ax, ay, bx, by, (ay - by) / length * half, (bx - ax) / length * half))
    pieces = [
        [(ax + nx, ay + ny), (bx + nx, by + ny), (bx - nx, by - ny), (ax - nx, ay - ny)]
        for ax, ay, bx, by, nx, ny in edges
    ]
    if closed:
        for (_, _, x, y, nx, ny), (*_, mx, my) in pairwise([*edges, *edges[:1]]):
            out = -1 if nx * my - ny * mx > 0 else 1
            joint = [(x, y), (x + out * nx, y + out * ny), (x + out * mx, y + out * my)]
            closeness = 1 + (nx * mx + ny * my) / half**2
            if closeness > 2 / _MAX_MITRE**2:
                joint.insert(2, (x + out * (nx + mx) / closeness, y + out * (ny + my) / closeness))
            pieces.append(joint if _turn(joint) * _turn(pieces[0]) > 0 else joint[::-1])
    return pieces


def extent(figures: Sequence[Sequence[Spot]]) -> Bounds:
    xs, ys = zip(*chain(*figures), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def moved(figures: Sequence[Sequence[Spot]], dx: float, dy: float) -> tuple[tuple[Spot, ...], ...]:
    return tuple([tuple([(x + dx, y + dy) for x, y in figure]) for figure in figures])


def clip_line(start: Spot, end: Spot, bounds: Bounds) -> tuple[float, float] | None:
    """From when to when (0 to 1) the line is inside the bounds."""
    first, last = 0.0, 1.0
    for axis in (0, 1):
        low, high = bounds[axis] - start[axis], bounds[axis + 2] - start[axis]
        move = end[axis] - start[axis]
        if move:
            enter, leave = sorted((low / move, high / move))
            first, last = max(first, enter), min(last, leave)
        elif not low <= 0 <= high:
            return None
    return (first, last) if first < last else None


def clip_polygon(points: Sequence[Spot], bounds: Bounds) -> Sequence[Spot]:
    """The part of a polygon, or of a line of two points, inside the bounds."""
    left, top, right, bottom = bounds
    if all(left <= x <= right and top <= y <= bottom for x, y in points):
        return points
    if len(points) == 2:
        times = clip_line(points[0], points[1], bounds) or ()
        return [_between(points[0], points[1], time) for time in times]
    for axis, limit, sign in ((0, left, 1), (1, top, 1), (0, right, -1), (1, bottom, -1)):
        kept = []
        for a, b in pairwise([*points, *points[:1]]):
            a_depth, b_depth = (a[axis] - limit) * sign, (b[axis] - limit) * sign
            if a_depth >= 0:
                kept.append(a)
            if (a_depth >= 0) != (b_depth >= 0):
                kept.append(_between(a, b, a_depth / (a_depth - b_depth)))
        points = kept
    return points


def _turn(points: Sequence[Spot]) -> float:
    """Above 0 for one winding and below for the other."""
    (ax, ay), (bx, by), (cx, cy) = points[:3]
    return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)


def _between(a: Spot, b: Spot, time: float) -> Spot:
    return a[0] + (b[0] - a[0]) * time, a[1] + (b[1] - a[1]) * time
