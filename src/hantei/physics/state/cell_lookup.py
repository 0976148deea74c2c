"""Test very many small boxes against a few, with one table look-up for each."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import TOUCH

if not cython.compiled:
    from hantei.geometry.native import floor_whole, sqrt
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.table import Items


class CellLookup:
    """For each cell, the boxes of a grid that a small box with its top-left there could meet.

    A box is listed in every cell that it covers, so this pays only with many queries.
    """

    starts: Items
    listed: Items
    left: float
    top: float
    right: float
    bottom: float
    widest: float  # The largest box that can be looked up.
    tallest: float
    per_x: float
    per_y: float
    columns: int

    def __init__(self) -> None:
        self.starts = Items()
        self.listed = Items()

    def build(self, grid: Grid, widest: float, tallest: float, queries: int) -> bool:
        """False if the boxes are too many, too scattered or too unlike for it to pay."""
        boxes = grid.boxes
        if queries < 64 or boxes.count * 4 > queries:
            return False
        self.widest, self.tallest = widest, tallest
        self.left, self.top = grid.left - widest - TOUCH, grid.top - tallest - TOUCH
        self.right, self.bottom = grid.right + TOUCH, grid.bottom + TOUCH
        width, height = self.right - self.left, self.bottom - self.top
        mean_w, mean_h = widest, tallest
        for j in range(boxes.count):
            mean_w += (boxes.right[j] - boxes.left[j]) / boxes.count
            mean_h += (boxes.bottom[j] - boxes.top[j]) / boxes.count
        share = max(sqrt(width / mean_w * height / mean_h / min(queries, 14 * boxes.count)), 0.5)
        if share > 2.0:
            return False
        self.per_x, self.per_y = 1.0 / (mean_w * share), 1.0 / (mean_h * share)
        self.columns = floor_whole(width * self.per_x) + 1
        cells = self.columns * (floor_whole(height * self.per_y) + 1)
        if cells > 4 * queries:
            return False
        self.starts.fill(cells + 3, 0)  # The cell after the last is empty, and is for outside.
        if not self.sort_pass(grid, False, 4 * queries):
            return False
        for cell in range(cells + 2):
            self.starts.item[cell + 1] += self.starts.item[cell]
        self.listed.fill(self.starts.item[cells + 2] + 2, 0)
        return self.sort_pass(grid, True, 4 * queries)

    def sort_pass(self, grid: Grid, placing: bool, budget: int) -> bool:
        """The two passes of a counting sort."""
        boxes, starts, listed = grid.boxes, self.starts.item, self.listed.item
        for j in range(boxes.count):
            west = max(
                floor_whole((boxes.left[j] - self.widest - TOUCH - self.left) * self.per_x), 0
            )
            north = max(
                floor_whole((boxes.top[j] - self.tallest - TOUCH - self.top) * self.per_y), 0
            )
            east = floor_whole((boxes.right[j] + TOUCH - self.left) * self.per_x)
            south = floor_whole((boxes.bottom[j] + TOUCH - self.top) * self.per_y)
            budget -= (east - west + 1) * (south - north + 1)
            if budget < 0:
                return False
            for row in range(north, south + 1):
                for cell in range(row * self.columns + west, row * self.columns + east + 1):
                    if placing:
                        listed[starts[cell + 1]] = j
                    starts[cell + (1 if placing else 2)] += 1
        return True
