"""Triangulates an outline by ear clipping.

An ear is a corner that bends outward, and whose triangle with its two neighbours holds no other
corner. The one to clip is the last corner if that is an ear, and otherwise the first ear. That
order decides the shapes of a level's bodies, so stored replays depend on it.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from heapq import heappop, heappush

import numpy as np

from hantei.geometry.outline import turn
from hantei.geometry.vec import Vec

# Bounds the rounding error of `turn`, as a share of the outline's size squared, five times over.
_TURN_ERROR = 1e-14

Triangle = tuple[Vec, Vec, Vec]


def triangulate(corners: list[Vec]) -> list[Triangle]:
    """For a tidy outline. A corner is tested again only when what stopped it has been clipped."""
    count, remaining = len(corners), _RemainingCorners(corners)
    before, after = [count - 1, *range(count - 1)], [*range(1, count), 0]
    last = count - 1
    untested, queue = set(range(count)), list(range(count))  # The queue is a heap.
    blocked_by: dict[int, list[int]] = defaultdict(list)
    clipped: set[int] = set()
    triangles = []
    while count - len(clipped) >= 3:
        if not untested:
            near = tuple(corners[after[last]])
            raise ValueError(f"points must not cross, but they do near {near}")
        tip = last if last in untested else heappop(queue)
        if tip not in untested:
            continue
        untested.remove(tip)
        previous, following = before[tip], after[tip]
        ear = corners[previous], corners[tip], corners[following]
        bend = turn(*ear)
        if bend < 0:
            continue
        if bend > 0:
            if (blocker := remaining.last_inside(*ear)) is not None:
                blocked_by[blocker].append(tip)
                continue
            triangles.append(ear)
        clipped.add(tip)
        remaining.remove(tip)
        after[previous], before[following] = following, previous
        last = previous if tip == last else last
        for corner in (previous, following, *blocked_by.pop(tip, ())):
            if corner not in clipped:
                untested.add(corner)
                heappush(queue, corner)
    return triangles


class _RemainingCorners:
    """The corners sorted by x, so that a triangle is tested only against those in its span."""

    def __init__(self, corners: list[Vec]) -> None:
        self._corners = corners
        self._order = sorted(range(len(corners)), key=lambda index: corners[index].x)
        self._place = {index: place for place, index in enumerate(self._order)}
        self._sorted_x = [corners[index].x for index in self._order]
        self._x = np.array(self._sorted_x)
        self._y = np.array([corners[index].y for index in self._order])
        size = float(max(np.ptp(self._x), np.ptp(self._y)))
        self._turn_error = _TURN_ERROR * size * size

    def remove(self, index: int) -> None:
        self._y[self._place[index]] = np.nan  # It fails every comparison from now on.

    def last_inside(self, a: Vec, b: Vec, c: Vec) -> int | None:
        """The highest index of a corner in or on a triangle, other than at its corners.

        That one tends to be clipped last, so the triangle is seldom tested again in vain.
        """
        left, right = min(a.x, b.x, c.x), max(a.x, b.x, c.x)
        # Rounding can count a point as inside a sliver from this far outside it.
        margin = self._turn_error * (right - left) / turn(a, b, c)
        first = bisect_left(self._sorted_x, left - margin)
        end = bisect_right(self._sorted_x, right + margin)
        x, y = self._x[first:end], self._y[first:end]
        # The arithmetic of `turn`, step for step, so that it rounds alike.
        inside = (b.x - a.x) * (y - b.y) >= (b.y - a.y) * (x - b.x)
        inside &= (c.x - b.x) * (y - c.y) >= (c.y - b.y) * (x - c.x)
        inside &= (a.x - c.x) * (y - a.y) >= (a.y - c.y) * (x - a.x)
        found = [self._order[first + place] for place in inside.nonzero()[0].tolist()]
        others = (i for i in sorted(found, reverse=True) if self._corners[i] not in (a, b, c))
        return next(others, None)
