"""Tell in one look-up that an actor is far from every blocker."""

from __future__ import annotations

import cython

from hantei.physics.codes import BLOCKER

if not cython.compiled:
    from hantei.geometry.native import floor_whole
    from hantei.physics.state.bodies import Bodies
    from hantei.physics.state.table import Items

CELL = 128.0  # In px. Only a box of at most this size can be told to be clear.
SIDE = 64  # The map is this many cells each way, and repeats.


class BlockerMap:
    """A cell is marked if a box with its top-left there could touch a blocker in this step."""

    bodies: Bodies
    cells: Items  # The number of the last step in which each was marked.
    step: int
    is_full: bool

    def __init__(self, bodies: Bodies) -> None:
        self.bodies = bodies
        self.cells = Items()

    def clear(self) -> None:
        if self.cells.count == 0:
            self.cells.fill(SIDE * SIDE, 0)
        self.step += 1
        self.is_full = False

    def mark(self, slot: int) -> None:
        bodies = self.bodies
        if self.is_full or self.cells.count == 0 or bodies.role[slot] != BLOCKER:
            return
        west = floor_whole((bodies.x[slot] + bodies.left[slot]) / CELL) - 1
        north = floor_whole((bodies.y[slot] + bodies.top[slot]) / CELL) - 1
        east = floor_whole((bodies.x[slot] + bodies.right[slot]) / CELL)
        south = floor_whole((bodies.y[slot] + bodies.bottom[slot]) / CELL)
        if (east - west) * (south - north) > SIDE:
            self.is_full = True
            return
        for row in range(north, south + 1):
            for column in range(west, east + 1):
                self.cells.item[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))] = self.step

    def is_clear(self, left: float, top: float, right: float, bottom: float) -> bool:
        if self.is_full or right - left > CELL or bottom - top > CELL:
            return False
        column, row = floor_whole(left / CELL), floor_whole(top / CELL)
        return self.cells.item[(row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))] != self.step
