"""Turn what a cast crossed into hits, seeing no faces between tiles."""

from typing import Any

from hantei.geometry import Hit, Point, Vec, checks
from hantei.geometry.shapes import POINT_HULL, SPECK_HULL, placed_hull
from hantei.geometry.tolerances import MAX_COORDINATE, MIN_SIZE, TOUCH
from hantei.physics.queries import Queries


def cast(
    queries: Queries, shape: Any, move: Point, layers: Any, first_only: bool, ignored: int
) -> list[Hit]:
    hull, x, y = placed_hull("shape", shape)
    dx, dy = checks.pair("move", move, 2 * MAX_COORDINATE)
    queries.ignored = ignored
    crossings = queries.cast(hull, x, y, dx, dy, layers, first_only)
    if hull is POINT_HULL and (dx == 0) != (dy == 0):
        crossings += _along_seams(queries, Vec(x, y), Vec(dx, dy), layers, first_only, crossings)
    hits, seen = [], set()
    for time, _, who, _, normal, point in sorted(crossings):
        if who not in seen:
            seen.add(who)
            body, cell = (
                (None, who[1]) if who[0] else (queries.space.registry.by_id[who[1][0]], None)
            )
            hits.append(Hit(time, Vec(*normal), Vec(*point), body, cell))
    if hits and hits[0].time > 0 and (hits[0].cell or hits[0].body.kind == "solid"):
        hits[0] = _off_the_seam(queries, hull, Vec(x, y), Vec(dx, dy), hits[0])
    return hits


def _off_the_seam(queries: Queries, hull: Any, start: Vec, move: Vec, hit: Hit) -> Hit:
    """A hit on the very corner of a piece may name a face that its neighbour covers."""
    reach = move.normalized() * (100 * MIN_SIZE)
    x, y = start + move * hit.time - reach
    normal = queries.true_normal(SPECK_HULL if hull is POINT_HULL else hull, x, y, *reach * 2)
    return hit._replace(normal=Vec(*normal)) if normal and hit.normal.dot(normal) < 0.999 else hit


def _along_seams(
    queries: Queries, start: Vec, move: Vec, layers: Any, first_only: bool, crossings: list[Any]
) -> list[Any]:
    """A ray down the line between two flush pieces only touches each, but is inside the whole.

    So it hits wherever it is blocked both a hair to its left and a hair to its right.
    """
    aside = Vec(move.y, move.x).normalized() * MIN_SIZE
    reach = min(crossing[0] for crossing in crossings) if crossings and first_only else 1.0
    direct = {crossing[2] for crossing in crossings}
    sides = []
    for x, y in (start - aside, start + aside):
        grazed = queries.cast(POINT_HULL, x, y, move.x * reach, move.y * reach, layers, False)
        sides.append(sorted(crossing for crossing in grazed if crossing[2] not in direct))
        if not sides[-1]:
            return []
    found: list[Any] = []
    others = iter(sides[1])
    other = next(others)
    for one in sides[0]:
        while other[3] <= one[0] + TOUCH:
            if (other := next(others, None)) is None:
                return found
        if other[0] < one[3]:
            time, offside, who, leave, normal, _ = max(one, other, key=lambda crossing: crossing[0])
            found.append((time * reach, offside, who, leave, normal, start + move * (time * reach)))
    return found
