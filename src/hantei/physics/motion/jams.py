"""Heaps that jam: a solid has crushed one actor against others, which might yet have given way."""

from __future__ import annotations

import cython

if not cython.compiled:
    from hantei.geometry.native import Reals
    from hantei.physics.motion.plans import Plans
    from hantei.physics.state.table import Items, Table


class Jams(Table):
    """A row for each jammed heap. Row 0 stands for none.

    Actors slide round each other as they are pushed, and those moves are only estimates, which can
    close in on one of them. So such a heap is moved again, all of it in its solid's direction.
    Convex shapes that move one way cannot block each other in a cycle (Guibas and Yao), so that
    works wherever there is room ahead.
    """

    direction_x: Reals  # The move of its fastest solid, or 0, 0 once it has been tried in vain.
    direction_y: Reals
    plans: Plans
    members: Items  # Every actor whose `plans.jam` is not 0.

    def __init__(self, plans: Plans) -> None:
        Table.__init__(self, 2, 4)
        self.plans = plans
        self.members = Items()
        self.add()

    def bind(self) -> None:
        self.direction_x = self.real_column()
        self.direction_y = self.real_column()

    def add(self) -> int:
        row = self.new_row()
        self.direction_x[row] = self.direction_y[row] = 0.0
        return row

    def clear(self) -> None:
        for i in range(self.members.count):
            self.plans.jam[self.members.item[i]] = 0
        self.members.count, self.count = 0, 1

    def root_of(self, slot: int) -> int:
        """The actor that stands for a heap: union-find, with path halving."""
        parent = self.plans.parent
        while parent[slot] != slot:
            parent[slot] = parent[parent[slot]]
            slot = parent[slot]
        return slot

    def join(self, mover: int, moved: int) -> None:
        """One enrolled actor pushes or carries another, so they are in one heap."""
        plans, root, other_root = self.plans, self.root_of(mover), self.root_of(moved)
        plans.parent[other_root] = root
        plans.in_heap[mover] = plans.in_heap[moved] = 1
        self.include_in(moved, plans.jam[mover])

    def include_in(self, slot: int, row: int) -> None:
        if row > 0 and self.plans.jam[slot] == 0:
            self.plans.jam[slot] = row
            self.members.add(slot)

    def find(self) -> bool:
        """After the first try: give each jammed heap a row. True if there is any."""
        plans, enrolled = self.plans, self.plans.enrolled
        for i in range(enrolled.count):
            slot = enrolled.item[i]
            root = self.root_of(slot)
            if plans.caught[slot] and plans.jam[root] == 0 and plans.in_heap[slot]:
                self.include_in(root, self.add())
        for i in range(enrolled.count if self.count > 1 else 0):
            slot = enrolled.item[i]
            row = plans.jam[self.root_of(slot)]
            self.include_in(slot, row)
            dx, dy = plans.solid_x[slot], plans.solid_y[slot]
            if row > 0 and dx * dx + dy * dy > self.squared_length(row):
                self.direction_x[row], self.direction_y[row] = dx, dy
        return self.count > 1

    def squared_length(self, row: int) -> float:
        dx, dy = self.direction_x[row], self.direction_y[row]
        return dx * dx + dy * dy

    def give_up_failures(self) -> bool:
        """After the second try: let the heaps that it did not help slide again. True if any."""
        plans, enrolled = self.plans, self.plans.enrolled
        failed: bool = False
        for i in range(enrolled.count):
            row = plans.jam[enrolled.item[i]]
            if row > 0 and plans.caught[enrolled.item[i]]:
                self.direction_x[row] = self.direction_y[row] = 0.0
                failed = True
        return failed
