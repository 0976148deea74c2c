"""The broad phase: boxes sorted into grids that size themselves."""

from __future__ import annotations

import cython

if not cython.compiled:
    from hantei.physics.state.level import Boxes, Level
    from hantei.physics.state.table import Items

LEFT_OVER = 8  # So few boxes share one last level, whatever their sizes.
MAX_LEVELS = 64


class Grid:
    """Boxes of any mix of sizes: add them, `build`, then ask. There is a level for each size."""

    staged: Boxes
    boxes: Boxes
    levels: list[Level]
    depth: int
    left: float
    top: float
    right: float
    bottom: float

    def __init__(self) -> None:
        self.staged = Boxes()
        self.boxes = Boxes()
        self.levels = []
        self.build(1)

    def add(self, item: int, left: float, top: float, right: float, bottom: float) -> None:
        i = self.staged.new_row()
        self.staged.left[i] = left
        self.staged.top[i] = top
        self.staged.right[i] = right
        self.staged.bottom[i] = bottom
        self.staged.item[i] = item

    def build(self, cells_per_box: int) -> None:
        """Replace the boxes by those added since. More cells cost more now and less to ask."""
        self.boxes.count = 0
        self.boxes.reserve(self.staged.count)
        self.boxes.count = self.staged.count
        self.left = self.top = 1e300
        self.right = self.bottom = -1e300
        self.depth = first = 0
        while first < self.staged.count:
            if self.depth == len(self.levels):
                self.levels.append(Level(self.boxes))
            level: Level = self.levels[self.depth]
            self.depth += 1
            level.claim(
                self.staged,
                first,
                self.staged.count - first <= LEFT_OVER or self.depth == MAX_LEVELS,
            )
            level.sort(self.staged, cells_per_box * (level.end - first))
            first = level.end
            self.left, self.top = min(self.left, level.left), min(self.top, level.top)
            self.right, self.bottom = max(self.right, level.right), max(self.bottom, level.bottom)
        self.staged.count = 0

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
        """Add the item of each box that this one may meet as it moves by dx, dy."""
        first = found.count
        for k in range(self.depth):
            level: Level = self.levels[k]
            level.find(left, top, right, bottom, dx, dy, found)
        for k in range(first, found.count):
            found.item[k] = self.boxes.item[found.item[k]]
