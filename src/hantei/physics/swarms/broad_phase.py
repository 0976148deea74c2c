"""The broad phase for a swarm: which members may have met which boxes of a grid."""

from __future__ import annotations

import cython

if not cython.compiled:
    from hantei.geometry.native import prefetch_whole, truncate
    from hantei.physics.state.bodies import Bends
    from hantei.physics.state.cell_lookup import CellLookup
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.table import Items
    from hantei.physics.state.tier import Boxes
    from hantei.physics.swarms.members import Members

BATCH = 128  # Members at a time, so that the lists below stay small and in the cache.


class SwarmBroadPhase:
    bends: Bends
    lookup: CellLookup
    use_lookup: bool
    near: Items  # Of a batch, the members within the grid's bounds, and their cells.
    cells: Items
    found: Items
    candidates: Items  # A member's index, then a box's item, and so on.
    left: float  # The bounds of one member's path: see `measure`.
    top: float
    right: float
    bottom: float

    def __init__(self, bends: Bends) -> None:
        self.bends = bends
        self.lookup = CellLookup()
        self.near = Items()
        self.near.fill(BATCH + 1, 0)
        self.cells = Items()
        self.cells.fill(BATCH, 0)
        self.found = Items()
        self.candidates = Items()

    def measure(self, members: Members, i: int) -> None:
        hull, bends = members.hull, self.bends
        x, y, from_x, from_y = (
            members.x[i],
            members.y[i],
            members.previous_x[i],
            members.previous_y[i],
        )
        left, top, right, bottom = min(x, from_x), min(y, from_y), max(x, from_x), max(y, from_y)
        path = members.path[i] if members.has_bends else 0
        for k in range(path >> 8, (path >> 8) + (path & 255)):
            left, right = min(left, bends.x[k]), max(right, bends.x[k])
            top, bottom = min(top, bends.y[k]), max(bottom, bends.y[k])
        self.left, self.top = left + hull.left, top + hull.top
        self.right, self.bottom = right + hull.right, bottom + hull.bottom

    def begin(self, members: Members, grid: Grid) -> None:
        """Size the look-up table from a sample of paths. Larger paths query the grid instead."""
        widest = tallest = 0.0
        for k in range(16):
            self.measure(members, members.count * k >> 4)
            widest, tallest = (
                max(widest, self.right - self.left),
                max(tallest, self.bottom - self.top),
            )
        self.use_lookup = not members.has_bends and self.lookup.build(
            grid, widest * 1.125, tallest * 1.125, members.count
        )

    def batch(self, members: Members, grid: Grid, first: int) -> int:
        """Fill `candidates` for some members from this one on. Returns the next."""
        hull, near, end = members.hull, self.near.item, min(first + BATCH, members.count)
        xs, ys, from_xs, from_ys = members.x, members.y, members.previous_x, members.previous_y
        left, right = grid.left - hull.right, grid.right - hull.left
        top, bottom = grid.top - hull.bottom, grid.bottom - hull.top
        any_bent: bool = members.has_bends
        count: int = 0
        for k in range(4 if self.use_lookup else 0):
            i = first + ((end - first) * k >> 2)
            count += (left < xs[i]) & (xs[i] < right) & (top < ys[i]) & (ys[i] < bottom)
        if count == 4:  # Most are inside, it seems, and the look-up copes with the others.
            for k in range(end - first):
                near[k] = first + k
            self.candidates.count = 0
            self.ask_lookup(members, grid, end - first)
            return end
        count = 0
        for i in range(first, end):  # Branchless: always write, and count only those inside.
            near[count] = i
            across: bool = (max(xs[i], from_xs[i]) > left) & (min(xs[i], from_xs[i]) < right)
            down: bool = (max(ys[i], from_ys[i]) > top) & (min(ys[i], from_ys[i]) < bottom)
            bent: bool = any_bent and members.path[i] & 255 != 0
            count += (across & down) | bent
        self.candidates.count = 0
        if self.use_lookup:
            self.ask_lookup(members, grid, count)
        else:
            for k in range(count):
                self.ask_grid(members, grid, near[k])
        return end

    def ask_grid(self, members: Members, grid: Grid, i: int) -> None:
        found = self.found
        found.count = 0
        if members.has_bends:
            self.measure(members, i)
            grid.find(self.left, self.top, self.right, self.bottom, 0.0, 0.0, found)
        else:
            hull, x, y = members.hull, members.previous_x[i], members.previous_y[i]
            left, top, right, bottom = x + hull.left, y + hull.top, x + hull.right, y + hull.bottom
            grid.find(left, top, right, bottom, members.x[i] - x, members.y[i] - y, found)
        for k in range(found.count):
            self.candidates.add(i)
            self.candidates.add(found.item[k])

    def ask_lookup(self, members: Members, grid: Grid, count: int) -> None:
        """In short passes, each over what the last has left, with many loads under way at once."""
        lookup, hull, near, cells = self.lookup, members.hull, self.near.item, self.cells.item
        xs, ys, from_xs, from_ys = members.x, members.y, members.previous_x, members.previous_y
        starts, listed, last_cell = (
            lookup.starts.item,
            lookup.listed.item,
            lookup.starts.count - 3,
        )
        shift_x, shift_y = hull.left - lookup.left, hull.top - lookup.top
        most_x, most_y = (
            lookup.widest - (hull.right - hull.left),
            lookup.tallest - (hull.bottom - hull.top),
        )
        per_x, per_y, columns = lookup.per_x, lookup.per_y, lookup.columns
        for k in range(count):
            i = near[k]
            cell = truncate((min(ys[i], from_ys[i]) + shift_y) * per_y) * columns
            cells[k] = min(
                max(cell + truncate((min(xs[i], from_xs[i]) + shift_x) * per_x), 0), last_cell
            )
            prefetch_whole(starts, cells[k])
            if abs(xs[i] - from_xs[i]) > most_x or abs(ys[i] - from_ys[i]) > most_y:
                self.ask_grid(members, grid, i)
                cells[k] = last_cell
        kept: int = 0
        for k in range(count):
            cell = cells[k]
            near[kept], cells[kept] = near[k], cell
            prefetch_whole(listed, starts[cell])
            kept += starts[cell + 1] > starts[cell]
        for k in range(kept):
            self.test_listed(members, grid.boxes, near[k], starts[cells[k]], starts[cells[k] + 1])

    def test_listed(self, members: Members, boxes: Boxes, i: int, at: int, end: int) -> None:
        candidates, listed = self.candidates, self.lookup.listed.item
        x, y, from_x, from_y = (
            members.x[i],
            members.y[i],
            members.previous_x[i],
            members.previous_y[i],
        )
        left, right = min(x, from_x) + members.hull.left, max(x, from_x) + members.hull.right
        top, bottom = min(y, from_y) + members.hull.top, max(y, from_y) + members.hull.bottom
        if candidates.count + 2 * (end - at) + 4 > candidates.capacity:
            candidates.reserve(candidates.count + 2 * (end - at) + 4)
        out = candidates.item
        total: int = candidates.count
        while at < end:  # Unrolled by two: nearly every cell then needs only one pass.
            for turn in range(2):
                j = listed[at + turn]
                out[total], out[total + 1] = i, boxes.item[j]
                across: bool = (boxes.left[j] < right) & (boxes.right[j] > left)
                down: bool = (boxes.top[j] < bottom) & (boxes.bottom[j] > top)
                total += 2 * (across & down & (at + turn < end))
            at += 2
        candidates.count = total
