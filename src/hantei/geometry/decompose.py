"""Split a concave outline into convex polygons."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from hantei.geometry.ear_clipping import Triangle, triangulate
from hantei.geometry.outline import is_convex, tidy, turn
from hantei.geometry.shapes import Polygon
from hantei.geometry.tolerances import TOUCH
from hantei.geometry.vec import Point, Vec

_PAIRS_AT_A_TIME = 2**15  # Of edges, in the search for a crossing: the arrays stay in the cache.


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
    parts = _merge(triangulate(corners))
    return [Polygon(part) for part in parts if _has_area(part)]


def _has_area(part: list[Vec]) -> bool:
    return any(turn(part[0], part[i - 1], part[i]) > TOUCH for i in range(2, len(part)))


def _refuse_crossings(corners: list[Vec]) -> None:
    """Two edges cross if each has the ends of the other on opposite sides."""
    x, y = np.array([tuple(corner) for corner in (corners[-1], *corners)]).T.copy()
    dx, dy = np.diff(x), np.diff(y)

    def side(edge: Any, point: Any) -> Any:
        """`turn` for arrays. Edge `i` goes from point `i` to point `i + 1`."""
        return dx[edge] * (y[point] - y[1:][edge]) - dy[edge] * (x[point] - x[1:][edge])

    count = len(corners)
    batch = max(1, _PAIRS_AT_A_TIME // count)
    for start in range(0, count, batch):
        sides = side(np.s_[start : start + batch, None], np.s_[start:])
        first, second = np.add(np.nonzero(sides[:, :-1] * sides[:, 1:] < 0), start)
        crosses = (first < second) & (side(second, first) * side(second, first + 1) < 0)
        if crosses.any():
            i, j = int(first[crosses][0]), int(second[crosses][0])
            a, b, c, d = (tuple(corners[index]) for index in (i - 1, i, j - 1, j))
            raise ValueError(
                f"points must not cross, but the edge from {a} to {b} "
                f"crosses the one from {c} to {d}"
            )


def _merge(triangles: list[Triangle]) -> list[list[Vec]]:
    """Hertel-Mehlhorn: drop each inner edge whose two sides make a convex whole."""
    numbers: dict[Vec, int] = {}
    parts = {
        key: [numbers.setdefault(corner, len(numbers)) for corner in triangle]
        for key, triangle in enumerate(triangles)
    }
    points = list(numbers)
    owner = {(part[i - 1], part[i]): key for key, part in parts.items() for i in range(3)}
    merged_into = list(parts)

    def part_beside(edge: tuple[int, int]) -> int:
        key = owner[edge]
        while merged_into[key] != key:  # Union-find, with path halving.
            merged_into[key] = merged_into[merged_into[key]]
            key = merged_into[key]
        return key

    for a, b in list(owner):
        if (a, b) not in owner or (b, a) not in owner:
            continue
        kept, dropped = part_beside((a, b)), part_beside((b, a))
        if kept == dropped:
            continue
        front = _starting_at(parts[kept], b)[:-1]
        whole = front + _starting_at(parts[dropped], a)[:-1]
        # Both sides are convex, so only the corners where they join can have changed.
        joins = (0, 1, len(front), len(front) + 1)
        if all(
            turn(points[whole[i - 2]], points[whole[i - 1]], points[whole[i]]) >= 0 for i in joins
        ):
            del parts[dropped], owner[a, b], owner[b, a]
            parts[kept], merged_into[dropped] = whole, kept
    return [[points[number] for number in part] for part in parts.values()]


def _starting_at(part: list[int], corner: int) -> list[int]:
    first = part.index(corner)
    return part[first:] + part[:first]
