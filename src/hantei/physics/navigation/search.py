"""A* and Dijkstra's algorithm on a lattice, whose edges are swept with the real shape when needed.

Nothing is kept between searches, so each sees the world as it is.
"""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import MAX_SEARCH_NODES, TOUCH

if not cython.compiled:
    from hantei.geometry.native import floor_whole, sqrt
    from hantei.physics.navigation.clearance import Clearance
    from hantei.physics.navigation.graph import Heap, Nodes
    from hantei.physics.state.table import Items

# Bits of a node's flags.
SETTLED = 1  # Its cost is final.
EMPTY = 8  # Nothing is in its block, so an edge between such nodes needs no sweep.
BLOCKED = 16  # The shape does not fit there.
OPEN_GROUND = 2  # It and all its neighbours are empty.
SEES_ROOT = 4  # The shape can go straight from it to the place that the search began at.

# Of equal ways, the one nearer the goal is tried first. A path is at most this much too long.
GREED = 1.001


class Search:
    """One search outward from a root.

    Attributes:
        met_odd_shape: Whether it has met something other than whole cells. A finer lattice
            may then find a way that this one misses.
    """

    clearance: Clearance
    nodes: Nodes
    heap: Heap
    x: float  # The lattice.
    y: float
    pitch_x: float
    pitch_y: float
    margin_x: float
    margin_y: float
    diagonal: float
    cell: Any
    cell_x: float
    cell_y: float
    west: int
    north: int
    east: int
    south: int
    root_x: float
    root_y: float
    goal_x: float
    goal_y: float
    corners_block: bool  # Whether the shape can never go slantwise past a blocked node.
    around: Items  # The nine nodes round the one that is being expanded.
    root_fits: bool
    has_goal: bool
    met_odd_shape: bool

    def __init__(self, clearance: Clearance, lattice: Any, area: Any, root: Any) -> None:
        self.clearance, self.nodes, self.heap = clearance, Nodes(), Heap()
        self.x, self.y, self.pitch_x, self.pitch_y = lattice[:4]
        self.cell, self.margin_x, self.margin_y = lattice[4:]
        self.cell_x, self.cell_y = self.cell[:2] if self.cell else (0.0, 0.0)
        hull = self.clearance.near.subject
        is_small = hull.right - hull.left <= self.pitch_x and hull.bottom - hull.top <= self.pitch_y
        self.corners_block = self.cell is not None and (hull.is_box or is_small)
        self.around = Items()
        self.around.fill(9, 0)
        self.diagonal = sqrt(self.pitch_x * self.pitch_x + self.pitch_y * self.pitch_y)
        self.west, self.north, self.east, self.south = lattice.span(area)
        self.root_x, self.root_y = root
        self.root_fits = self.clearance.is_free(self.root_x, self.root_y)
        self.has_goal, self.met_odd_shape = False, self.cell is None

    def node_x(self, node: int) -> float:
        return self.x + self.nodes.column[node] * self.pitch_x

    def node_y(self, node: int) -> float:
        return self.y + self.nodes.row[node] * self.pitch_y

    def node_at(self, column: int, row: int) -> int:
        """When a node is first asked for, its block is looked at."""
        node = self.nodes.find(column, row)
        if node < 0:
            node = self.nodes.add(column, row)
            x, y = self.node_x(node), self.node_y(node)
            if not (self.west <= column <= self.east and self.north <= row <= self.south):
                self.nodes.flags[node] = BLOCKED
            elif self.clearance.list_near(x, y, self.margin_x, self.margin_y) == 0:
                self.nodes.flags[node] = EMPTY
            else:
                self.nodes.flags[node] = BLOCKED if self.clearance.is_inside_listed(x, y) else 0
                self.met_odd_shape = self.met_odd_shape or self.has_odd_shape()
        return node

    def begin_at(self, column: int, row: int) -> None:
        """Start from a node that the root leads straight to."""
        dx = self.x + column * self.pitch_x - self.root_x
        dy = self.y + row * self.pitch_y - self.root_y
        self.reach(self.node_at(column, row), -1, sqrt(dx * dx + dy * dy))

    def reach(self, node: int, parent: int, cost: float) -> None:
        self.nodes.parent[node], self.nodes.cost[node] = parent, cost
        self.heap.push(cost + self.estimate(node) if self.has_goal else cost, node)

    def estimate(self, node: int) -> float:
        """The octile distance to the goal."""
        across = abs(self.node_x(node) - self.goal_x) / self.pitch_x
        down = abs(self.node_y(node) - self.goal_y) / self.pitch_y
        both = min(across, down)
        straight = (across - both) * self.pitch_x + (down - both) * self.pitch_y
        return (both * self.diagonal + straight) * GREED

    def next_node(self) -> int:
        """Settle the cheapest node. -1 if there is none, or the search has reached its limit."""
        while self.heap.count and self.nodes.count < MAX_SEARCH_NODES:
            node = self.heap.pop()
            if not self.nodes.flags[node] & SETTLED:
                self.nodes.flags[node] |= SETTLED
                return node
        return -1

    def expand(self, node: int, inward: bool) -> None:
        """With `inward`, the shape is to move towards the root, which matters to one-ways."""
        nodes, around, shared = self.nodes, self.around, EMPTY
        column, row = nodes.column[node], nodes.row[node]
        # Away from the edge of a chunk, the neighbours lie beside it in the index.
        inner = 0 < column & 15 < 15 and 0 < row & 15 < 15
        corner = nodes.chunk_of(column, row, False) + 16 * ((row & 15) - 1) + (column & 15) - 1
        for down in range(3):
            for across in range(3):
                other = nodes.index.item[corner + (down << 4) + across] if inner else -1
                if other < 0:
                    other = self.node_at(column + across - 1, row + down - 1)
                around.item[3 * down + across] = other
                shared &= nodes.flags[other]
        if shared:
            nodes.flags[node] |= OPEN_GROUND
        for down in range(3):
            for across in range(3):
                other = around.item[3 * down + across]
                length = (
                    self.pitch_x if down == 1 else self.pitch_y if across == 1 else self.diagonal
                )
                cost = nodes.cost[node] + length
                if nodes.flags[other] & (SETTLED | BLOCKED) or nodes.cost[other] <= cost:
                    continue
                # For a straight edge, these are its own two ends.
                beside = nodes.flags[around.item[3 + across]]
                below = nodes.flags[around.item[3 * down + 1]]
                if nodes.flags[node] & nodes.flags[other] & beside & below & EMPTY:
                    self.reach(other, node, cost)
                elif not (self.corners_block and (beside | below) & BLOCKED):
                    if self.is_clear(other, node) if inward else self.is_clear(node, other):
                        self.reach(other, node, cost)

    def is_clear(self, start: int, end: int) -> bool:
        x, y = self.node_x(start), self.node_y(start)
        return self.clearance.is_clear(x, y, self.node_x(end) - x, self.node_y(end) - y)

    def has_odd_shape(self) -> bool:
        """Whether any of the obstacles just listed is not a box of whole cells."""
        near = self.clearance.near
        left, top = self.cell_x, self.cell_y
        for k in range(near.count):
            if not (
                near.is_box[k]
                and is_whole((near.left[k] - left) / self.pitch_x)
                and is_whole((near.right[k] - left) / self.pitch_x)
                and is_whole((near.top[k] - top) / self.pitch_y)
                and is_whole((near.bottom[k] - top) / self.pitch_y)
            ):
                return True
        return False

    def find(self, goal_x: float, goal_y: float, within: float) -> Any:
        """The places at which the shortest way turns, from root to goal; or None."""
        self.goal_x, self.goal_y, self.has_goal = goal_x, goal_y, True
        first_column = floor_whole((self.root_x - self.x) / self.pitch_x)
        first_row = floor_whole((self.root_y - self.y) / self.pitch_y)
        for row in range(first_row - 1, first_row + 3):
            for column in range(first_column - 1, first_column + 3):
                dx = self.x + column * self.pitch_x - self.root_x
                dy = self.y + row * self.pitch_y - self.root_y
                if self.clearance.is_clear(self.root_x, self.root_y, dx, dy):
                    self.begin_at(column, row)
                else:
                    self.node_at(column, row)  # To notice an odd shape that is in the way.
        node = self.next_node()
        while node >= 0:
            x, y = self.node_x(node), self.node_y(node)
            dx, dy = goal_x - x, goal_y - y
            is_near = abs(dx) <= 2 * self.pitch_x and abs(dy) <= 2 * self.pitch_y
            if is_near and self.clearance.is_clear(x, y, dx, dy):
                return [*self.turns_to(node), (goal_x, goal_y)]
            if dx * dx + dy * dy <= within * within:
                return self.turns_to(node)
            self.expand(node, False)
            node = self.next_node()
        return None

    def turns_to(self, node: int) -> Any:
        nodes, places = self.nodes, []
        last_across = last_down = 2
        while node >= 0:
            parent = nodes.parent[node]
            across = 3 if parent < 0 else nodes.column[node] - nodes.column[parent]
            down = 3 if parent < 0 else nodes.row[node] - nodes.row[parent]
            if across != last_across or down != last_down:
                places.append((self.node_x(node), self.node_y(node)))
            node, last_across, last_down = parent, across, down
        places.append((self.root_x, self.root_y))
        places.reverse()
        return places

    def flood(self, reach: float, may_give_up: bool) -> bool:
        """Settle every node within `reach`. False if it gave up on meeting an odd shape."""
        node = self.next_node()
        while node >= 0 and self.nodes.cost[node] <= reach:
            self.expand(node, True)
            if may_give_up and self.met_odd_shape:
                return False
            if self.sees_root(node):
                self.nodes.flags[node] |= SEES_ROOT
            node = self.next_node()
        return True

    def sees_root(self, node: int) -> bool:
        """Only near an obstacle or the edge of its shadow does this need a sweep."""
        nodes, x, y = self.nodes, self.node_x(node), self.node_y(node)
        if nodes.parent[node] < 0:
            return True
        dx, dy = self.root_x - x, self.root_y - y
        across, down = 1 if dx > 0 else -1, 1 if dy > 0 else -1
        column, row = nodes.column[node], nodes.row[node]
        # The two neighbours that the straight line passes between.
        slanting = nodes.find(column + across, row + down)
        if abs(dx) * self.pitch_y > abs(dy) * self.pitch_x:
            straight = nodes.find(column + across, row)
        else:
            straight = nodes.find(column, row + down)
        first = slanting >= 0 and nodes.flags[slanting] & SEES_ROOT != 0
        second = straight >= 0 and nodes.flags[straight] & SEES_ROOT != 0
        if not (first or second):
            return False
        if first and second and nodes.flags[node] & OPEN_GROUND:
            return True
        share = max(1.0 - self.slack() / sqrt(dx * dx + dy * dy), 0.0)
        return self.clearance.is_clear(x, y, dx * share, dy * share)

    def slack(self) -> float:
        """How far short of the root a move may end, if the shape does not fit there."""
        if self.root_fits:
            return 0.0
        hull = self.clearance.near.subject
        return max(hull.right - hull.left, hull.bottom - hull.top) / 2


def is_whole(number: float) -> bool:
    return abs(number - floor_whole(number + 0.5)) < TOUCH
