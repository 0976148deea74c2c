"""Reads velocities off a finished flood."""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from hantei.geometry.native import floor_whole, reals, sqrt
    from hantei.physics.navigation.clearance import Clearance
    from hantei.physics.navigation.search import OPEN_GROUND, SEES_ROOT, SETTLED, Search


class Steering:
    """`vx` and `vy` are the answer of the last call of `steer`."""

    search: Search
    clearance: Clearance
    speed: float
    vx: float
    vy: float

    def __init__(self, search: Search, clearance: Clearance, speed: float) -> None:
        self.search, self.clearance, self.speed = search, clearance, speed

    def steer_all(self, columns: Any) -> None:
        """In an array whose rows are x, y and speed, replace x and y by vx and vy."""
        count: int = columns.shape[1]
        numbers = reals(columns, 0, 3 * count)
        for i in range(count):
            self.speed = numbers[2 * count + i]
            self.steer(numbers[i], numbers[count + i])
            numbers[i], numbers[count + i] = self.vx, self.vy

    def steer(self, x: float, y: float) -> None:
        search, nodes = self.search, self.search.nodes
        across, down = (x - search.x) / search.pitch_x, (y - search.y) / search.pitch_y
        home = nodes.find(floor_whole(across + 0.5), floor_whole(down + 0.5))
        if home >= 0 and nodes.flags[home] & OPEN_GROUND:
            if nodes.flags[home] & SEES_ROOT:
                self.head_for(x, y, search.root_x, search.root_y)
            else:
                parent = nodes.parent[home]
                self.head_for(x, y, search.node_x(parent), search.node_y(parent))
        elif not self.steer_near_obstacle(x, y, floor_whole(across), floor_whole(down)):
            self.head_for(x, y, search.root_x, search.root_y)

    def steer_near_obstacle(self, x: float, y: float, west: int, north: int) -> bool:
        """Head for the cheapest of the nodes round it that a straight move really reaches."""
        search, nodes = self.search, self.search.nodes
        best, refused = -1, -1.0
        while best < 0:
            lowest = 1e300
            for row in range(north - 1, north + 3):
                dy, chunk = search.y + row * search.pitch_y - y, -1
                for column in range(west - 1, west + 3):
                    if column == west - 1 or column & 15 == 0:
                        chunk = nodes.chunk_of(column, row, False)
                    place = chunk + ((row & 15) << 4) + (column & 15)
                    node = -1 if chunk < 0 else nodes.index.item[place]
                    # A rank is never below the cost, so most nodes need no square root.
                    if node >= 0 and nodes.cost[node] < lowest and nodes.flags[node] & SETTLED:
                        dx = search.x + column * search.pitch_x - x
                        # Distance counts for less than cost, or it would never leave a node. The
                        # last term keeps two nodes from ranking the same.
                        rank = nodes.cost[node] + 0.9 * sqrt(dx * dx + dy * dy)
                        rank += 1e-5 * (4 * (row - north + 1) + column - west + 1)
                        if refused < rank < lowest:
                            best, lowest = node, rank
            if best < 0:
                return False
            if not self.clearance.is_clear(x, y, search.node_x(best) - x, search.node_y(best) - y):
                best, refused = -1, lowest
        dx, dy = search.root_x - x, search.root_y - y
        if nodes.parent[best] < 0 and self.comes_close(x, y, dx, dy):
            return False
        self.head_for(x, y, search.node_x(best), search.node_y(best))
        return True

    def comes_close(self, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether a straight move ends with the shape at the root, where it need not fit."""
        if self.clearance.is_clear(x, y, dx, dy):
            return True
        return (1.0 - self.clearance.near.hit_time) * max(abs(dx), abs(dy)) <= self.search.slack()

    def head_for(self, x: float, y: float, to_x: float, to_y: float) -> None:
        """It never overshoots, so a shape can line up with a gap exactly as wide as itself."""
        dx, dy = to_x - x, to_y - y
        length = sqrt(dx * dx + dy * dy)
        share = self.speed / length if length > self.speed else 1.0
        self.vx, self.vy = dx * share, dy * share
