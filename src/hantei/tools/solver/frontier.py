"""The open nodes, in the order in which to expand them on the way to one target."""

from heapq import heappop, heappush
from itertools import count

from hantei.geometry import Box
from hantei.tools.solver.nodes import Cell, Node
from hantei.tools.solver.novelty import TIMED
from hantei.tools.solver.terrain import Terrain

_TIER_PENALTY = (0, 4, 30, 60)  # In cells, added to the priority of a node of each tier.
_MOST_CELLS = 80_000


class Frontier:
    """Two priority queues, for coarse and for fine nodes. Nearest to the target comes first.

    The distance is by breadth-first search from the target round walls, which advances a ring of
    cells at a time and only as far as is needed. So a huge level costs no more than the part in
    use, and a sealed target is given up at once. Past `_MOST_CELLS` it is the Manhattan distance.

    Args:
        waiting: The open nodes in each cell.
        cost_weight: The cells of distance that each step already taken counts as.
    """

    def __init__(
        self,
        terrain: Terrain,
        targets: list[Box],
        waiting: dict[Cell, list[Node]],
        cost_weight: float,
    ) -> None:
        self._terrain, self._waiting, self._cost_weight = terrain, waiting, cost_weight
        self._coarse: list[tuple[float, int, Node]] = []
        self._fine: list[tuple[float, int, Node]] = []
        self._fine_credit = 0.0
        self._order = count()
        self._distance: dict[Cell, float] = {}
        self._ring: list[Cell] = []
        self._radius = -1
        self._estimating = False
        areas = self._areas = [terrain.touching(box) for box in targets]
        cells = [cell for area in areas for cell in terrain.cells_in(area)]
        self._advance([cell for cell in cells if not terrain.closed(cell)])

    def is_empty(self) -> bool:
        return not (self._ring or self._coarse or self._fine)

    def push(self, nodes: list[Node]) -> None:
        self._terrain.spent += len(nodes) / 25
        for node in nodes:
            distance = self._distance.get(self._terrain.clamped(node.pose.cell))
            if distance is None and self._estimating:
                distance = self._radius + self._manhattan(node)
            if distance is not None:
                priority = distance + _TIER_PENALTY[node.tier] + self._cost_weight * node.cost
                heap = self._coarse if node.tier <= TIMED else self._fine
                heappush(heap, (priority, next(self._order), node))

    def pop(self) -> Node | None:
        """The next node, or None if this call had to advance the distances by a ring instead."""
        heap, fine = self._coarse, self._fine
        fine_first = self._fine_credit >= 0 and fine and (not heap or fine[0] < heap[0])
        if fine_first or not (heap or self._ring):
            heap = fine
        if self._ring and (not heap or heap[0][0] > self._radius):
            self._advance(
                [other for cell in self._ring for other in self._terrain.open_neighbours(cell)]
            )
            return None
        return heappop(heap)[2]

    def charge(self, node: Node | None, work: float) -> None:
        """Fine nodes get at most half of the work, as even a dead end has endless ones."""
        self._fine_credit += -work if node and node.tier > TIMED else work

    def _advance(self, cells: list[Cell]) -> None:
        self._ring, self._radius = [], self._radius + 1
        for cell in cells:
            if cell not in self._distance:
                self._distance[cell] = self._radius
                self._ring.append(cell)
                if cell in self._waiting:
                    self._waiting[cell] = [node for node in self._waiting[cell] if node.open]
                    self.push(self._waiting[cell])
        self._terrain.spent += len(self._ring) / 8
        if self._ring and len(self._distance) > _MOST_CELLS:
            self._ring, self._estimating = [], True
            for cell, nodes in self._waiting.items():
                if cell not in self._distance:
                    self.push(nodes)

    def _manhattan(self, node: Node) -> float:
        x, y = node.pose.x, node.pose.y
        self._terrain.spent += len(self._areas) / 10
        gaps = (
            max(area.left - x, x - area.right, 0) + max(area.top - y, y - area.bottom, 0)
            for area in self._areas
        )
        return min(gaps) / self._terrain.unit
