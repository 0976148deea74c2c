"""The nodes that a search has reached, and its priority queue."""

from __future__ import annotations

import cython

from hantei.physics.codes import LOW_28

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes
    from hantei.physics.state.table import Items, Table


class Nodes(Table):
    """Points of an endless lattice, found by column and row through chunks of 16 by 16."""

    column: Wholes
    row: Wholes
    parent: Wholes  # The node before it on the best way known; -1 for one that the search began at.
    flags: Wholes
    cost: Reals
    chunks: dict[int, int]  # Where each chunk begins in `index`.
    index: Items
    recent: Items  # A direct-mapped cache of `chunks`: each key, then its value.

    def __init__(self) -> None:
        Table.__init__(self, 5, 256)
        self.chunks, self.index, self.recent = {}, Items(), Items()
        self.recent.fill(512, -1)

    def bind(self) -> None:
        self.column = self.whole_column()
        self.row = self.whole_column()
        self.parent = self.whole_column()
        self.flags = self.whole_column()
        self.cost = self.real_column()

    def chunk_of(self, column: int, row: int, create: bool) -> int:
        """Where the chunk begins in `index`; -1 if there is none, and none is to be made."""
        key = (column >> 4 & LOW_28) << 28 | row >> 4 & LOW_28
        place = 2 * ((column >> 4 & 15) << 4 | row >> 4 & 15)
        if self.recent.item[place] != key:
            self.recent.item[place], self.recent.item[place + 1] = key, self.chunks.get(key, -1)
        if self.recent.item[place + 1] < 0 and create:
            self.chunks[key] = self.recent.item[place + 1] = self.new_chunk()
        return self.recent.item[place + 1]

    def new_chunk(self) -> int:
        index, first = self.index, self.index.count
        if first + 256 > index.capacity:
            index.reserve(4 * first + 256)
        index.count += 256
        for i in range(first, first + 256):
            index.item[i] = -1
        return first

    def find(self, column: int, row: int) -> int:
        """-1 if it has not been added."""
        chunk = self.chunk_of(column, row, False)
        return -1 if chunk < 0 else self.index.item[chunk + ((row & 15) << 4) + (column & 15)]

    def add(self, column: int, row: int) -> int:
        chunk = self.chunk_of(column, row, True)
        if self.count == self.capacity:
            self.reserve(4 * self.count)
        node = self.new_row()
        self.column[node], self.row[node], self.flags[node] = column, row, 0
        self.parent[node], self.cost[node] = -1, 1e300
        self.index.item[chunk + ((row & 15) << 4) + (column & 15)] = node
        return node


class Heap(Table):
    """A binary heap of nodes, lowest priority first."""

    priority: Reals
    node: Wholes

    def __init__(self) -> None:
        Table.__init__(self, 2, 256)

    def bind(self) -> None:
        self.priority = self.real_column()
        self.node = self.whole_column()

    def push(self, priority: float, node: int) -> None:
        place = self.new_row()
        while place > 0 and self.priority[(place - 1) >> 1] > priority:
            above = (place - 1) >> 1
            self.priority[place], self.node[place] = self.priority[above], self.node[above]
            place = above
        self.priority[place], self.node[place] = priority, node

    def pop(self) -> int:
        first = self.node[0]
        self.count -= 1
        priority, node, place = self.priority[self.count], self.node[self.count], 0
        while 2 * place + 1 < self.count:
            below = 2 * place + 1
            if below + 1 < self.count and self.priority[below + 1] < self.priority[below]:
                below += 1
            if self.priority[below] >= priority:
                break
            self.priority[place], self.node[place] = self.priority[below], self.node[below]
            place = below
        self.priority[place], self.node[place] = priority, node
        return first
