"""Flat typed arrays that grow together."""

from __future__ import annotations

from typing import Any

import cython
import numpy as np

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes, reals, wholes


class Table:
    """`count` rows of `width` 8-byte numbers, stored column by column in one NumPy array.

    A subclass names its columns in `bind`. Growing moves them, so no column is kept across it.
    """

    width: int
    count: int
    capacity: int
    bound: int
    numbers: Any

    def __init__(self, width: int, capacity: int) -> None:
        self.width = width
        self.count = 0
        self.resize(capacity)

    def bind(self) -> None:
        raise NotImplementedError

    def real_column(self) -> Reals:
        self.bound += 1
        return reals(self.numbers, (self.bound - 1) * self.capacity, self.capacity)

    def whole_column(self) -> Wholes:
        self.bound += 1
        return wholes(self.numbers, (self.bound - 1) * self.capacity, self.capacity)

    def resize(self, capacity: int) -> None:
        capacity |= 1  # Columns a power of two apart would evict each other from the cache.
        numbers = np.empty((self.width, capacity), np.int64)
        if self.count > 0:
            numbers[:, : self.count] = self.numbers[:, : self.count]
        self.numbers = numbers
        self.capacity = capacity
        self.bound = 0
        self.bind()

    def reserve(self, rows: int) -> None:
        if rows > self.capacity:
            self.resize(max(rows, self.capacity + (self.capacity >> 2) + 16))

    def new_row(self) -> int:
        """The index of one more row, whose numbers are yet to be set."""
        if self.count == self.capacity:
            self.reserve(self.count + 1)
        self.count += 1
        return self.count - 1

    def copy_rows(self) -> Any:
        return self.numbers[:, : self.count].copy()

    def load_rows(self, rows: Any) -> None:
        self.reserve(rows.shape[1])
        self.count = rows.shape[1]
        self.numbers[:, : self.count] = rows


class Items(Table):
    """A list of integers."""

    item: Wholes

    def __init__(self) -> None:
        Table.__init__(self, 1, 16)

    def bind(self) -> None:
        self.item = self.whole_column()

    def add(self, item: int) -> None:
        row = self.new_row()
        self.item[row] = item

    def fill(self, count: int, item: int) -> None:
        self.count = 0
        self.reserve(count)
        self.count = count
        column = self.item
        for i in range(count):
            column[i] = item

    def sort(self) -> None:
        """Shellsort: these lists are nearly always a few items long."""
        gap = 1
        while gap * 9 < self.count:
            gap = gap * 3 + 1
        while gap > 0:
            for i in range(gap, self.count):
                item = self.item[i]
                j = i
                while j >= gap and self.item[j - gap] > item:
                    self.item[j] = self.item[j - gap]
                    j -= gap
                self.item[j] = item
            gap //= 3


def clamp(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
