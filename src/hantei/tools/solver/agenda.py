"""The order in which to go on from states, on the way to one target."""

from heapq import heappop, heappush
from itertools import count

from hantei.geometry import Box
from hantei.tools.solver.novelty import TIMED
from hantei.tools.solver.terrain import Terrain
from hantei.tools.solver.tree import Cell, Node

_DETOURS = (0, 4, 30, 60)  # For each tier, how many cells farther off its states count as.
_MOST_CELLS = 80_000


class Agenda:
    """Nearest first, by the way round walls.

    Distances spread from the target a ring of cells at a time, and only as far as is needed. So a
    huge level costs no more than the part in use, and a sealed target is given up at once. Past
    so many cells, the distance as the crow flies has to do.

    Args:
        waiting: The open nodes in each cell.
        haste: How many cells farther off a state counts as for each step that it took.
    """

    def __init__(
        self, terrain: Terrain, targets: list[Box], waiting: dict[Cell, list[Node]], haste: float
    ) -> None:
        self._terrain, self._waiting, self._haste = terrain, waiting, haste
        self._rough: list[tuple[float, int, Node]] = []
        self._fine: list[tuple[float, int, Node]] = []
        self._fine_credit = 0.0
        self._order = count()
        self._distance: dict[Cell, float] = {}
        self._ring: list[Cell] = []
        self._radius = -1
        self._guessing = False
        areas = self._areas = [terrain.touching(box) for box in targets]
        cells = [cell for area in areas for cell in terrain.cells_in(area)]
        self._spread([cell for cell in cells if not terrain.closed(cell)])

    def is_empty(self) -> bool:
        return not (self._ring or self._rough or self._fine)

    def offer(self, nodes: list[Node]) -> None:
        self._terrain.spent += len(nodes) / 25
        for node in nodes:
            far = self._distance.get(self._terrain.within(node.pose.cell))
            if far is None and self._guessing:
                far = self._radius + self._straight_line(node)
            if far is not None:
                rank = far + _DETOURS[node.tier] + self._haste * node.effort
                heap = self._rough if node.tier <= TIMED else self._fine
                heappush(heap, (rank, next(self._order), node))

    def next(self) -> Node | None:
        """None if it had to look farther afield instead."""
        heap, fine = self._rough, self._fine
        its_turn = self._fine_credit >= 0 and fine and (not heap or fine[0] < heap[0])
        if its_turn or not (heap or self._ring):
            heap = fine
        if self._ring and (not heap or heap[0][0] > self._radius):
            self._spread([other for cell in self._ring for other in self._terrain.exits(cell)])
            return None
        return heappop(heap)[2]

    def charge(self, node: Node | None, work: float) -> None:
        """A dead end has fine states without number, so they get half of the work at most."""
        self._fine_credit += -work if node and node.tier > TIMED else work

    def _spread(self, cells: list[Cell]) -> None:
        self._ring, self._radius = [], self._radius + 1
        for cell in cells:
            if cell not in self._distance:
                self._distance[cell] = self._radius
                self._ring.append(cell)
                if cell in self._waiting:
                    self._waiting[cell] = [node for node in self._waiting[cell] if node.open]
                    self.offer(self._waiting[cell])
        self._terrain.spent += len(self._ring) / 8
        if self._ring and len(self._distance) > _MOST_CELLS:
            self._ring, self._guessing = [], True
            for cell, nodes in self._waiting.items():
                if cell not in self._distance:
                    self.offer(nodes)

    def _straight_line(self, node: Node) -> float:
        x, y = node.pose.x, node.pose.y
        self._terrain.spent += len(self._areas) / 10
        gaps = (
            max(area.left - x, x - area.right, 0) + max(area.top - y, y - area.bottom, 0)
            for area in self._areas
        )
        return min(gaps) / self._terrain.unit
