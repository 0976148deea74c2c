"""The broad phase: boxes sorted into grids that size themselves."""

from __future__ import annotations

import cython

if not cython.compiled:
    from hantei.physics.state.table import Items
    from hantei.physics.state.tier import Boxes, Tier

LEFT_OVER = 8  # So few boxes share one last tier, whatever their sizes.
MAX_TIERS = 64


class Grid:
    """Boxes of any mix of sizes: add them, `build`, then ask. There is a tier for each size."""

    staged: Boxes
    boxes: Boxes
    tiers: list[Tier]
    depth: int
    left: float
    top: float
    right: float
    bottom: float

    def __init__(self) -> None:
        self.staged = Boxes()
        self.boxes = Boxes()
        self.tiers = []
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
            if self.depth == len(self.tiers):
                self.tiers.append(Tier(self.boxes))
            tier: Tier = self.tiers[self.depth]
            self.depth += 1
            tier.claim(
                self.staged,
                first,
                self.staged.count - first <= LEFT_OVER or self.depth == MAX_TIERS,
            )
            tier.sort(self.staged, cells_per_box * (tier.end - first))
            first = tier.end
            self.left, self.top = min(self.left, tier.left), min(self.top, tier.top)
            self.right, self.bottom = max(self.right, tier.right), max(self.bottom, tier.bottom)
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
            tier: Tier = self.tiers[k]
            tier.find(left, top, right, bottom, dx, dy, found)
        for k in range(first, found.count):
            found.item[k] = self.boxes.item[found.item[k]]
