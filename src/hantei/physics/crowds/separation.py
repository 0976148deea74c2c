"""How far each agent of a crowd moves in a step, given its neighbours.

An agent slows as it nears one ahead, and stops at its core, as in first-order models of walking
crowds. So nobody leans on anybody, and the middle of a large crowd is squeezed no harder than its
edge. Overlapping agents are then pushed apart by a share of their overlap (one Jacobi pass of
position-based dynamics), less a little friction, which brings a jammed crowd to rest.

Distances between two agents are in units of their summed half-sizes, so 1 is touching.
"""

from __future__ import annotations

import cython

from hantei.physics.codes import LOW_28

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import Reals, Wholes, sqrt
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.table import Items, Table
    from hantei.physics.state.tier import Tier

COLUMNS = 16
CORE = 0.8  # No agent walks nearer to another than this.
STIFFNESS = 0.2  # The share of an overlap by which each of two equals is pushed in one step.
MAX_STIFFNESS = 1.6  # Of all an agent's pushes together. At 2 it would overshoot, and tremble.
FRICTION = 0.1  # Times the sum of its pushes.
FRICTION_FROM, FRICTION_FULL = 0.68, 0.78  # Closer than this there is none, so that piles spread.
MAX_NEIGHBOURS = 24  # Later agents that one is paired with. It keeps a pile at one point linear.
MAX_SCANNED = 256  # Likewise, for the larger agents that a small one looks at.


class Separation(Table):
    """Add the agents in a fixed order, then `solve`."""

    x: Reals  # Its centre.
    y: Reals
    half_w: Reals
    half_h: Reals
    is_box: Wholes  # Two boxes keep their corners apart. Any other shape counts as an ellipse.
    vx: Reals  # The part of its velocity that neighbours can block.
    vy: Reals
    side_x: Reals  # For one that falls, the only axis on which the crowd acts; otherwise 0, 0.
    side_y: Reals
    share: Reals  # Of that velocity, what is not blocked.
    push_x: Reals
    push_y: Reals
    load: Reals  # The lengths of its pushes, summed, in units of its size.
    stiffness: Reals
    nearest: Reals
    area: Reals
    alike: bool  # Whether all are ellipses of one size, and none falls.
    grid: Grid
    found: Items
    candidates: Items
    dx: float  # What `correction` found: how far to move besides the velocity.
    dy: float

    def __init__(self) -> None:
        Table.__init__(self, COLUMNS, 16)
        self.alike = False
        self.grid = Grid()
        self.found = Items()
        self.candidates = Items()

    def bind(self) -> None:
        self.x = self.real_column()
        self.y = self.real_column()
        self.half_w = self.real_column()
        self.half_h = self.real_column()
        self.is_box = self.whole_column()
        self.vx = self.real_column()
        self.vy = self.real_column()
        self.side_x = self.real_column()
        self.side_y = self.real_column()
        self.share = self.real_column()
        self.push_x = self.real_column()
        self.push_y = self.real_column()
        self.load = self.real_column()
        self.stiffness = self.real_column()
        self.nearest = self.real_column()
        self.area = self.real_column()

    def add(
        self, hull: Hull, x: float, y: float, vx: float, vy: float, down_x: float, down_y: float
    ) -> None:
        """`down_x, down_y` is the way that it falls, of any length; 0, 0 if it does not."""
        i = self.new_row()
        side_x = side_y = 0.0
        pull = sqrt(down_x * down_x + down_y * down_y)
        if pull > 0.0:
            side_x, side_y = down_y / pull, (0.0 - down_x) / pull
            along = vx * side_x + vy * side_y
            vx, vy = along * side_x, along * side_y
        half_w, half_h = (hull.right - hull.left) / 2.0, (hull.bottom - hull.top) / 2.0
        x, y = x + (hull.left + hull.right) / 2.0, y + (hull.top + hull.bottom) / 2.0
        self.x[i], self.y[i], self.half_w[i], self.half_h[i] = x, y, half_w, half_h
        self.vx[i], self.vy[i], self.side_x[i], self.side_y[i] = vx, vy, side_x, side_y
        self.is_box[i], self.area[i] = hull.is_box, half_w * half_h
        same_size: bool = half_w == self.half_w[0] and half_h == self.half_h[0]
        self.alike = (i == 0 or self.alike) and same_size and pull == 0.0 and not hull.is_box
        self.push_x[i] = self.push_y[i] = self.load[i] = self.stiffness[i] = 0.0
        self.share[i] = self.nearest[i] = 1.0
        # It looks two steps ahead, but no further than its own size.
        ahead = 2.0 * sqrt(vx * vx + vy * vy)
        reach_x = max(half_w, CORE * half_w + min(ahead, 2.0 * half_w))
        reach_y = max(half_h, CORE * half_h + min(ahead, 2.0 * half_h))
        self.grid.add(i, x - reach_x, y - reach_y, x + reach_x, y + reach_y)

    def solve(self) -> None:
        grid, candidates = self.grid, self.candidates
        grid.build(2)
        candidates.count = 0
        for k in range(grid.depth):
            tier: Tier = grid.tiers[k]
            tier.find_pairs(self.found, candidates, MAX_NEIGHBOURS)
            for m in range(k):
                other: Tier = grid.tiers[m]
                if tier.widest * tier.tallest < other.widest * other.tallest:
                    self.pair_tiers(tier, other)
                else:
                    self.pair_tiers(other, tier)
        if self.alike and self.count > 0:
            self.interact_alike()
        else:
            for k in range(candidates.count >> 1):
                self.interact(candidates.item[2 * k], candidates.item[2 * k + 1])

    def pair_tiers(self, small: Tier, large: Tier) -> None:
        boxes, found = self.grid.boxes, self.found
        limit, large.scan_limit = large.scan_limit, MAX_SCANNED
        for i in range(small.first, small.end):
            found.count = 0
            large.find(
                boxes.left[i], boxes.top[i], boxes.right[i], boxes.bottom[i], 0.0, 0.0, found
            )
            for k in range(min(found.count, MAX_NEIGHBOURS)):
                self.candidates.add(boxes.item[i])
                self.candidates.add(boxes.item[found.item[k]])
        large.scan_limit = limit

    def interact(self, i: int, j: int) -> None:
        reach_x, reach_y = self.half_w[i] + self.half_w[j], self.half_h[i] + self.half_h[j]
        per_x, per_y = 1.0 / reach_x, 1.0 / reach_y
        x, y = (self.x[j] - self.x[i]) * per_x, (self.y[j] - self.y[i]) * per_y
        if abs(x) + abs(y) < 1e-9:  # At one point: any direction will do, if pairs differ in it.
            mixed = (i & LOW_28) * 1640531527 + (j & LOW_28) * 1013904243
            x, y = ((mixed >> 12 & 63) - 31.5) * 1e-9, ((mixed >> 20 & 63) - 31.5) * 1e-9
        boxes: bool = self.is_box[i] & self.is_box[j] != 0
        distance = max(abs(x), abs(y)) if boxes else sqrt(x * x + y * y)
        per_distance = 1.0 / distance
        x, y = x * per_distance, y * per_distance
        # How much nearer a move of one pixel on each axis brings i to j.
        gain_x, gain_y = x * per_x, y * per_y
        if boxes:
            gain_x, gain_y = (gain_x, 0.0) if abs(x) >= abs(y) else (0.0, gain_y)
        room = 0.5 * max(distance - CORE, 0.0)  # The other may take the other half.
        self.block(i, self.vx[i] * gain_x + self.vy[i] * gain_y, room)
        self.block(j, 0.0 - self.vx[j] * gain_x - self.vy[j] * gain_y, room)
        if distance < 1.0:
            weight = 2.0 * STIFFNESS * self.area[j] / (self.area[i] + self.area[j])
            self.push(i, -x * reach_x, -y * reach_y, distance, weight, 1.0)
            self.push(j, x * reach_x, y * reach_y, distance, 2.0 * STIFFNESS - weight, -1.0)

    def interact_alike(self) -> None:
        """`interact` for every pair of a usual horde: the same bits, with less work."""
        xs, ys, vxs, vys, share = self.x, self.y, self.vx, self.vy, self.share
        push_x, push_y, load = self.push_x, self.push_y, self.load
        stiffness, nearest, pairs = self.stiffness, self.nearest, self.candidates.item
        reach_x, reach_y = self.half_w[0] + self.half_w[0], self.half_h[0] + self.half_h[0]
        per_x, per_y, core = 1.0 / reach_x, 1.0 / reach_y, CORE
        weight = 2.0 * STIFFNESS * self.area[0] / (self.area[0] + self.area[0])
        other_weight = 2.0 * STIFFNESS - weight
        for k in range(self.candidates.count >> 1):
            i, j = pairs[2 * k], pairs[2 * k + 1]
            x, y = (xs[j] - xs[i]) * per_x, (ys[j] - ys[i]) * per_y
            if abs(x) + abs(y) < 1e-9:
                self.interact(i, j)
                continue
            distance = sqrt(x * x + y * y)
            per_distance = 1.0 / distance
            x, y = x * per_distance, y * per_distance
            gain_x, gain_y, room = x * per_x, y * per_y, 0.5 * max(distance - core, 0.0)
            closing = vxs[i] * gain_x + vys[i] * gain_y
            if closing * share[i] > room:
                share[i] = room / closing
            closing = 0.0 - vxs[j] * gain_x - vys[j] * gain_y
            if closing * share[j] > room:
                share[j] = room / closing
            if distance < 1.0:
                x, y = x * reach_x, y * reach_y
                amount, other_amount = weight * (1.0 - distance), other_weight * (1.0 - distance)
                push_x[i], push_y[i] = push_x[i] - x * amount, push_y[i] - y * amount
                push_x[j], push_y[j] = push_x[j] + x * other_amount, push_y[j] + y * other_amount
                load[i], load[j] = load[i] + amount, load[j] + other_amount
                stiffness[i], stiffness[j] = stiffness[i] + weight, stiffness[j] + other_weight
                nearest[i], nearest[j] = min(nearest[i], distance), min(nearest[j], distance)

    def block(self, i: int, closing: float, room: float) -> None:
        if closing * self.share[i] > room:
            self.share[i] = room / closing

    def push(
        self, i: int, x: float, y: float, distance: float, stiffness: float, tie: float
    ) -> None:
        """`x, y` is where i would stand from its neighbour if they only touched."""
        side_x, side_y = self.side_x[i], self.side_y[i]
        if side_x != 0.0 or side_y != 0.0:
            along, length = x * side_x + y * side_y, sqrt(x * x + y * y)
            length *= tie if along == 0.0 else 1.0 if along > 0.0 else -1.0
            x, y = side_x * length, side_y * length
        amount = stiffness * (1.0 - distance)
        self.push_x[i] += x * amount
        self.push_y[i] += y * amount
        self.load[i] += amount
        self.stiffness[i] += stiffness
        self.nearest[i] = min(self.nearest[i], distance)

    def correction(self, i: int) -> None:
        vx, vy = self.vx[i], self.vy[i]
        x, y = vx * self.share[i], vy * self.share[i]
        if self.load[i] > 0.0:
            scale = min(MAX_STIFFNESS / self.stiffness[i], 1.0)
            x, y = x + self.push_x[i] * scale, y + self.push_y[i] * scale
            grip = (self.nearest[i] - FRICTION_FROM) / (FRICTION_FULL - FRICTION_FROM)
            load = min(self.load[i], 2.0 * STIFFNESS * (1.0 - CORE))
            size = 2.0 * min(self.half_w[i], self.half_h[i])
            friction = FRICTION * load * size * min(max(grip, 0.0), 1.0)
            length = sqrt(x * x + y * y)
            kept = 1.0 - friction / length if length > friction else 0.0
            x, y = x * kept, y * kept
        self.dx, self.dy = x - vx, y - vy
