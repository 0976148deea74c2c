"""One tier of the broad phase: boxes of like size, sorted into cells."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import NO_LIMIT

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes, floor_whole, sqrt, truncate
    from hantei.physics.state.table import Items, Table

FEW = 8  # So few boxes are quicker to scan than to sort.
GOLDEN = 2654435761  # 2**32 over the golden ratio: spreads consecutive rows evenly.
LOW_31 = 0x7FFFFFFF
LOW_32 = 0xFFFFFFFF


class Boxes(Table):
    left: Reals
    top: Reals
    right: Reals
    bottom: Reals
    item: Wholes
    cell: Wholes  # While sorting, its cell; once sorted into a hashed tier, its row.

    def __init__(self) -> None:
        Table.__init__(self, 6, 8)

    def bind(self) -> None:
        self.left = self.real_column()
        self.top = self.real_column()
        self.right = self.real_column()
        self.bottom = self.real_column()
        self.item = self.whole_column()
        self.cell = self.whole_column()

    def swap(self, i: int, j: int) -> None:
        self.left[i], self.left[j] = self.left[j], self.left[i]
        self.top[i], self.top[j] = self.top[j], self.top[i]
        self.right[i], self.right[j] = self.right[j], self.right[i]
        self.bottom[i], self.bottom[j] = self.bottom[j], self.bottom[i]
        self.item[i], self.item[j] = self.item[j], self.item[i]


class Tier:
    """Boxes of about one size, each filed once, under the cell that holds its top-left.

    A row of cells is one run of boxes. Where most cells would be empty, the rows are scattered
    over a small table by a hash instead of following each other.
    """

    boxes: Boxes
    starts: Items
    first: int
    end: int
    left: float
    top: float
    right: float
    bottom: float
    widest: float
    tallest: float
    per_x: float
    per_y: float
    columns: int
    rows: int
    mask: int  # 0 unless hashed.
    scan_from: int  # `scan` skips the boxes before this one, and looks at no more than its limit.
    scan_limit: int

    def __init__(self, boxes: Boxes) -> None:
        self.boxes = boxes
        self.starts = Items()

    def claim(self, staged: Boxes, first: int, everything: bool) -> None:
        """Partition: take the boxes sized like the middle one, and move the others to the end."""
        lefts, tops, rights, bottoms = staged.left, staged.top, staged.right, staged.bottom
        end = staged.count
        sample = (first + end) >> 1
        sample_w = rights[sample] - lefts[sample]
        sample_h = bottoms[sample] - tops[sample]
        left, top, right, bottom = lefts[sample], tops[sample], rights[sample], bottoms[sample]
        widest = tallest = 0.0
        i = first
        while i < end:
            w = rights[i] - lefts[i]
            h = bottoms[i] - tops[i]
            alike_x = w <= 3.0 * sample_w and 4.0 * w >= sample_w
            if everything or (alike_x and h <= 3.0 * sample_h and 4.0 * h >= sample_h):
                left = min(left, lefts[i])
                top = min(top, tops[i])
                right = max(right, rights[i])
                bottom = max(bottom, bottoms[i])
                widest = max(widest, w)
                tallest = max(tallest, h)
                i += 1
            else:
                end -= 1
                staged.swap(i, end)
        self.first, self.end = first, end
        self.scan_from, self.scan_limit = 0, NO_LIMIT
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.widest, self.tallest = widest + TOUCH, tallest + TOUCH

    def choose_cells(self, cells_wanted: int) -> int:
        across = max((self.right - self.left) / self.widest, 1.0)
        down = max((self.bottom - self.top) / self.tallest, 1.0)
        spread = sqrt(across * down / cells_wanted)
        spread = max(spread, max(across, down) / cells_wanted, 1.0)
        self.mask = 0
        if self.end - self.first <= FEW:
            spread = 2.0 * max(across, down)
        elif spread > 4.0:
            spread = 2.0
            self.mask = 15
            while self.mask < cells_wanted:
                self.mask = 2 * self.mask + 1
        self.per_x = 1.0 / (self.widest * spread)
        self.per_y = 1.0 / (self.tallest * spread)
        self.columns = floor_whole((self.right - self.left) * self.per_x) + 1
        self.rows = floor_whole((self.bottom - self.top) * self.per_y) + 1
        return self.mask + 1 if self.mask else self.columns * self.rows

    def row_start(self, row: int) -> int:
        return ((((row & LOW_31) * GOLDEN) & LOW_32) * (self.mask + 1)) >> 32

    def sort(self, staged: Boxes, cells_wanted: int) -> None:
        """A counting sort. Afterwards cell c's boxes run from starts[c] to starts[c + 1]."""
        cells = self.choose_cells(cells_wanted)
        self.starts.fill(cells + 2, 0)
        starts, cell_of, boxes = self.starts.item, staged.cell, self.boxes
        left, top, per_x, per_y = self.left, self.top, self.per_x, self.per_y
        columns, mask = self.columns, self.mask
        for i in range(self.first, self.end):
            column = truncate((staged.left[i] - left) * per_x)
            row = truncate((staged.top[i] - top) * per_y)
            cell = (self.row_start(row) + column) & mask if mask else row * columns + column
            cell_of[i] = cell
            starts[cell + 2] += 1
        total = self.first
        for cell in range(cells + 2):
            total += starts[cell]
            starts[cell] = total
        for i in range(self.first, self.end):
            cell = cell_of[i]
            cell_of[i] = starts[cell + 1]
            starts[cell + 1] += 1
        self.scatter(staged.left, cell_of, boxes.left)
        self.scatter(staged.top, cell_of, boxes.top)
        self.scatter(staged.right, cell_of, boxes.right)
        self.scatter(staged.bottom, cell_of, boxes.bottom)
        for i in range(self.first, self.end):
            boxes.item[cell_of[i]] = staged.item[i]
        for j in range(self.first, self.end if mask else 0):
            boxes.cell[j] = floor_whole((boxes.top[j] - top) * per_y)

    def scatter(self, source: Reals, places: Wholes, target: Reals) -> None:
        """One column at a time, which fits in the cache where all of them would not."""
        for i in range(self.first, self.end):
            target[places[i]] = source[i]

    def find(
        self,
        left: float,
        top: float,
        right: float,
        bottom: float,
        dx: float,
        dy: float,
        found: Items,
    ) -> None:
        """Add the index of each box that this one may meet as it moves by dx, dy."""
        all_left, all_right = left + min(dx, 0.0), right + max(dx, 0.0)
        all_top, all_bottom = top + min(dy, 0.0), bottom + max(dy, 0.0)
        low = max(floor_whole((all_top - self.tallest - self.top) * self.per_y), 0)
        high = min(floor_whole((all_bottom - self.top) * self.per_y), self.rows - 1)
        if all_left >= self.right or all_right <= self.left or all_top >= self.bottom:
            high = -1
        elif high - low > self.end - self.first:
            self.scan(self.first, self.end, -1, all_left, all_top, all_right, all_bottom, found)
            high = -1
        slanting = high - low > 3 and abs(dy) > 1.0
        for row in range(low, high + 1):
            if slanting:  # Only the part of the move that passes this row.
                row_top = self.top + row / self.per_y - TOUCH
                row_bottom = self.top + (row + 1) / self.per_y + self.tallest
                arrives = dx * min(max((row_top - bottom) / dy, 0.0), 1.0)
                leaves = dx * min(max((row_bottom - top) / dy, 0.0), 1.0)
                all_left, all_right = left + min(arrives, leaves), right + max(arrives, leaves)
            west = max(floor_whole((all_left - self.widest - self.left) * self.per_x), 0)
            east = min(floor_whole((all_right - self.left) * self.per_x), self.columns - 1)
            if west > east:
                continue
            only_row = -1
            if self.mask == 0:
                first = self.starts.item[row * self.columns + west]
                end = self.starts.item[row * self.columns + east + 1]
            else:
                only_row = row
                cell = (self.row_start(row) + west) & self.mask
                end_cell = cell + min(east - west, self.mask) + 1
                if end_cell > self.mask + 1:  # The run wraps round the table.
                    end = self.starts.item[end_cell - self.mask - 1]
                    self.scan(self.first, end, row, all_left, all_top, all_right, all_bottom, found)
                first = self.starts.item[cell]
                end = self.starts.item[min(end_cell, self.mask + 1)]
            if first < end:
                self.scan(first, end, only_row, all_left, all_top, all_right, all_bottom, found)

    def scan(
        self,
        first: int,
        end: int,
        row: int,
        left: float,
        top: float,
        right: float,
        bottom: float,
        found: Items,
    ) -> None:
        first = max(first, self.scan_from)
        end = min(end, first + self.scan_limit)
        if found.count + end - first > found.capacity:
            found.reserve(found.count + end - first)
        boxes = self.boxes
        count: int = found.count
        for j in range(first, end):
            # Branchless: always write, and advance the count only on an overlap.
            found.item[count] = j
            across: bool = (boxes.left[j] < right) & (boxes.right[j] > left)
            down: bool = (boxes.top[j] < bottom) & (boxes.bottom[j] > top)
            count += across & down & (row < 0 or boxes.cell[j] == row)
        found.count = count

    def find_pairs(self, found: Items, candidates: Items, most: int) -> None:
        """Add the two items of each overlapping pair, once: about `most` pairs a box at most."""
        boxes, starts, columns, last = self.boxes, self.starts.item, self.columns, self.end - 1
        lefts, tops, rights, bottoms, items = (
            boxes.left,
            boxes.top,
            boxes.right,
            boxes.bottom,
            boxes.item,
        )
        for i in range(self.first, self.end):
            left, top, right, bottom = lefts[i], tops[i], rights[i], bottoms[i]
            if self.mask:
                found.count = 0
                self.scan_from, self.scan_limit = i + 1, 2 * most
                self.find(left, top, right, bottom, 0.0, 0.0, found)
                self.scan_from, self.scan_limit = 0, NO_LIMIT
                for k in range(found.count):
                    candidates.add(items[i])
                    candidates.add(items[found.item[k]])
                continue
            # The rest of its run in its own row, then its run in the row below, if it reaches it.
            row = truncate((top - self.top) * self.per_y)
            below = truncate((bottom - self.top) * self.per_y)
            west = max(truncate((left - self.widest - self.left) * self.per_x), 0)
            east = truncate((right - self.left) * self.per_x)
            beside = starts[row * columns + east + 1] - i - 1
            first_below = starts[below * columns + west]
            total = beside + (starts[below * columns + east + 1] - first_below) * (below - row)
            if candidates.count + 2 * total + 8 > candidates.capacity:
                candidates.reserve(candidates.count + 2 * total + 8)
            out, done = candidates.item, 0
            count: int = candidates.count
            while True:  # Unrolled by four: nearly every box then needs only one pass.
                for turn in range(4):
                    k = done + turn
                    j: int = min(k + i + 1 + (k >= beside) * (first_below - beside - i - 1), last)
                    out[count], out[count + 1] = items[i], items[j]
                    across: bool = (lefts[j] < right) & (rights[j] > left)
                    down: bool = (tops[j] < bottom) & (bottoms[j] > top)
                    count += 2 * (across & down & (k < total))
                done += 4
                if done >= total or count - candidates.count >= 2 * most:
                    break
            candidates.count = count
