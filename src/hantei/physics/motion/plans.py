"""What is known of each actor while the solids move it."""

from __future__ import annotations

import cython

from hantei.physics.codes import FINAL, PLANNED, UNMOVED

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes
    from hantei.physics.state.table import Items, Table


class SlotTable(Table):
    """A row of working numbers for each slot, all 0 at first."""

    def fit(self, count: int) -> None:
        if count > self.count:
            self.reserve(count)
            self.numbers[:, self.count : count] = 0
            self.count = count


class Links(Table):
    """Linked lists of slots. A list is named by its first row, and row 0 is the empty list."""

    slot: Wholes
    next: Wholes

    def __init__(self) -> None:
        Table.__init__(self, 2, 16)
        self.count = 1

    def bind(self) -> None:
        self.slot = self.whole_column()
        self.next = self.whole_column()

    def prepend(self, first: int, slot: int) -> int:
        row = self.new_row()
        self.slot[row], self.next[row] = slot, first
        return row

    def holds(self, first: int, slot: int) -> bool:
        while first > 0 and self.slot[first] != slot:
            first = self.next[first]
        return first > 0


class Plans(SlotTable):
    """The move itself is in the table of bodies: it ends at x, y, and is move_x, move_y long."""

    stage: Wholes
    from_x: Reals
    from_y: Reals
    found_x: Reals  # Where it was before it left any solid that it was inside.
    found_y: Reals
    path_x: Reals  # Its start_x and start_y, which hold from_x and from_y meanwhile.
    path_y: Reals
    ride_x: Reals  # The move of its floor.
    ride_y: Reals
    drive: Reals  # The speed of the fastest solid that moves it, directly or through others.
    attempts: Wholes
    queued: Wholes
    pushers: Wholes  # Lists in `links`: the actors that push it,
    waits_for: Wholes  # and those whose final move must be known before its own.
    pushing: Wholes  # The actor whose move is being worked out, plus 1, if this one pushes it.
    solid_x: Reals  # The move of the fastest solid that touches it.
    solid_y: Reals
    caught: Wholes  # Whether its final move ended in a crush.
    out_of_reach: Wholes  # The last call of `Piles.carry` in which no pusher really got to it.
    in_heap: Wholes  # Whether it pushes or carries another actor, or another does it.
    parent: Wholes  # For `Jams`: another in its heap,
    jam: Wholes  # and its row there.
    carried: Wholes  # The rest last for a step: whether solids have touched it,
    pushed_x: Reals  # how far they moved it besides its ride,
    pushed_y: Reals
    crush_x: Reals  # and which way they pressed, if they crushed it.
    crush_y: Reals
    visited: Wholes
    links: Links
    enrolled: Items

    def __init__(self) -> None:
        Table.__init__(self, 28, 8)
        self.links = Links()
        self.enrolled = Items()

    def bind(self) -> None:
        self.stage = self.whole_column()
        self.from_x = self.real_column()
        self.from_y = self.real_column()
        self.found_x = self.real_column()
        self.found_y = self.real_column()
        self.path_x = self.real_column()
        self.path_y = self.real_column()
        self.ride_x = self.real_column()
        self.ride_y = self.real_column()
        self.drive = self.real_column()
        self.attempts = self.whole_column()
        self.queued = self.whole_column()
        self.pushers = self.whole_column()
        self.waits_for = self.whole_column()
        self.pushing = self.whole_column()
        self.solid_x = self.real_column()
        self.solid_y = self.real_column()
        self.caught = self.whole_column()
        self.out_of_reach = self.whole_column()
        self.in_heap = self.whole_column()
        self.parent = self.whole_column()
        self.jam = self.whole_column()
        self.carried = self.whole_column()
        self.pushed_x = self.real_column()
        self.pushed_y = self.real_column()
        self.crush_x = self.real_column()
        self.crush_y = self.real_column()
        self.visited = self.whole_column()

    def clear(self) -> None:
        for i in range(self.enrolled.count):
            self.stage[self.enrolled.item[i]] = UNMOVED
        self.enrolled.count, self.links.count = 0, 1

    def enrol(self, slot: int, x: float, y: float) -> None:
        self.enrolled.add(slot)
        self.stage[slot], self.from_x[slot], self.from_y[slot] = PLANNED, x, y
        self.ride_x[slot] = self.ride_y[slot] = self.drive[slot] = 0.0
        self.attempts[slot] = self.queued[slot] = self.pushing[slot] = 0
        self.pushers[slot] = self.waits_for[slot] = self.caught[slot] = self.in_heap[slot] = 0
        self.solid_x[slot] = self.solid_y[slot] = 0.0
        self.parent[slot] = slot

    def is_pushing(self, pusher: int, slot: int) -> bool:
        """After `mark_pushers(slot)`. One that has had its final move no longer counts."""
        return PLANNED <= self.stage[pusher] < FINAL and self.pushing[pusher] == slot + 1

    def mark_pushers(self, slot: int) -> None:
        link = self.pushers[slot]
        while link > 0:
            self.pushing[self.links.slot[link]] = slot + 1
            link = self.links.next[link]
