"""Split a concave outline into convex polygons."""

from collections.abc import Iterable
from itertools import combinations

from hantei.geometry.outline import is_convex, tidy, turn
from hantei.geometry.shapes import Polygon
from hantei.geometry.tolerances import TOUCH
from hantei.geometry.vec import Point, Vec


def convex_parts(points: Iterable[Point]) -> list[Polygon]:
    """Convex polygons that together fill the outline through `points`. It must not cross itself.

    Add each as a solid: the faces between them stop nothing.

    >>> len(convex_parts([(0, 0), (10, 0), (10, 30), (30, 30), (30, 40), (0, 40)]))
    2
    """
    corners = tidy(points)
    if is_convex(corners):
        return [Polygon(corners)]
    _refuse_crossings(corners)
    parts = _merge(_triangles(corners))
    return [Polygon(part) for part in parts if _has_area(part)]


def _has_area(part: list[Vec]) -> bool:
    return any(turn(part[0], part[i - 1], part[i]) > TOUCH for i in range(2, len(part)))


def _refuse_crossings(corners: list[Vec]) -> None:
    edges = [(corners[i - 1], corners[i]) for i in range(len(corners))]
    for (a, b), (c, d) in combinations(edges, 2):
        if turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0:
            raise ValueError(
                f"points must not cross, but the edge from {tuple(a)} to {tuple(b)} "
                f"crosses the one from {tuple(c)} to {tuple(d)}"
            )


def _is_ear(a: Vec, b: Vec, c: Vec, corners: list[Vec]) -> bool:
    return turn(a, b, c) >= 0 and not any(
        turn(a, b, p) >= 0 and turn(b, c, p) >= 0 and turn(c, a, p) >= 0
        for p in corners
        if p not in (a, b, c) and turn(a, b, c) > 0
    )


def _triangles(corners: list[Vec]) -> list[list[Vec]]:
    left, triangles = list(corners), []
    while len(left) >= 3:
        for i in range(len(left)):
            ear = [left[i - 2], left[i - 1], left[i]]
            if _is_ear(ear[0], ear[1], ear[2], left):
                if turn(*ear) > 0:
                    triangles.append(ear)
                del left[i - 1]
                break
        else:
            raise ValueError(f"points must not cross, but they do near {tuple(left[0])}")
    return triangles


def _merge(triangles: list[list[Vec]]) -> list[list[Vec]]:
    """Drop each inner edge whose two sides make a convex whole."""
    parts = dict(enumerate(triangles))
    owner = {(part[i - 1], part[i]): key for key, part in parts.items() for i in range(3)}
    for a, b in list(owner):
        if (a, b) not in owner or (b, a) not in owner or owner[a, b] == owner[b, a]:
            continue
        kept, dropped = owner[a, b], owner[b, a]
        whole = _starting_at(parts[kept], b)[:-1] + _starting_at(parts[dropped], a)[:-1]
        if all(turn(whole[i - 2], whole[i - 1], whole[i]) >= 0 for i in range(len(whole))):
            del parts[dropped], owner[a, b], owner[b, a]
            parts[kept] = whole
            owner.update({(whole[i - 1], whole[i]): kept for i in range(len(whole))})
    return list(parts.values())


def _starting_at(part: list[Vec], corner: Vec) -> list[Vec]:
    first = part.index(corner)
    return part[first:] + part[:first]
