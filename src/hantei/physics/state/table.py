"""Flat typed arrays that grow together."""

from __future__ import annotations

from typing import Any

import cython
import numpy as np

if not cython.compiled:
    from hantei.geometry.native import (
        Reals,
        Wholes,
        copy_wholes,
        real_part,
        reals,
        whole_part,
        wholes,
    )


class Table:
    """`count` rows of `width` 8-byte numbers, stored column by column in one NumPy array.

    A subclass names its columns in `bind`. Growing moves them, so no column is kept across it.
    """

    width: int
    count: int
    capacity: int
    bound: int
    numbers: Any
    all_reals: Reals  # The whole array, seen as each type.
    all_wholes: Wholes

    def __init__(self, width: int, capacity: int) -> None:
        self.width = width
        self.count = 0
        self.resize(capacity)

    def bind(self) -> None:
        raise NotImplementedError

    def real_column(self) -> Reals:
        self.bound += 1
        return real_part(self.all_reals, (self.bound - 1) * self.capacity, self.capacity)

    def whole_column(self) -> Wholes:
        self.bound += 1
        return whole_part(self.all_wholes, (self.bound - 1) * self.capacity, self.capacity)

    def resize(self, capacity: int) -> None:
        # Odd, because columns a power of two apart would evict each other from the cache.
        self.reshape(self.width, capacity | 1)

    def reshape(self, width: int, capacity: int) -> None:
        """Move to a new array, with at least as many columns. New ones are yet to be set."""
        numbers = np.empty((width, capacity), np.int64)
        copy_columns(self.numbers if self.count else None, numbers, self.width, self.count)
        try:
            self.adopt(numbers, width, capacity)
        except BaseException:  # Interpreted, an interrupt must not leave columns in two arrays.
            self.adopt(numbers, width, capacity)
            raise

    def adopt(self, numbers: Any, width: int, capacity: int) -> None:
        self.all_reals = reals(numbers, 0, width * capacity)
        self.all_wholes = wholes(numbers, 0, width * capacity)
        self.numbers, self.width, self.capacity, self.bound = numbers, width, capacity, 0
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

    def clear_row(self, row: int) -> None:
        if cython.compiled:
            for column in range(self.width):
                self.all_wholes[column * self.capacity + row] = 0
        else:
            self.numbers[:, row] = 0

    def copy_row(self, row: int, source: Table, source_row: int) -> None:
        if cython.compiled:
            for column in range(self.width):
                number = source.all_wholes[column * source.capacity + source_row]
                self.all_wholes[column * self.capacity + row] = number
        else:
            self.numbers[:, row] = source.numbers[:, source_row]

    def copy_rows(self) -> Any:
        rows = np.empty((self.width, self.count), np.int64)
        copy_columns(self.numbers, rows, self.width, self.count)
        return rows

    def load_rows(self, rows: Any) -> None:
        """Replace the rows by an array of columns, such as `copy_rows` gives."""
        rows = np.ascontiguousarray(rows, np.int64)
        width, count = rows.shape
        self.count = 0
        if width != self.width:
            self.reshape(width, self.capacity)
        self.reserve(count)
        copy_columns(rows, self.numbers, width, count)
        self.count = count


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


def copy_columns(source: Any, target: Any, width: int, count: int) -> None:
    """The first `count` numbers of each column. Compiled, it lets no other thread run."""
    if count > 0 and cython.compiled:
        source_stride: int = source.shape[1]
        target_stride: int = target.shape[1]
        old = wholes(source, 0, width * source_stride)
        new = wholes(target, 0, width * target_stride)
        for column in range(width):
            copy_wholes(old, column * source_stride, new, column * target_stride, count)
    elif count > 0:
        target[:width, :count] = source[:width, :count]


def clamp(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
