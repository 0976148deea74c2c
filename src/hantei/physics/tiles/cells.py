"""A tile map's numbers: cells in sparse chunks, and the parts that each tile is made of."""

from __future__ import annotations

from typing import Any

import cython
import numpy as np

from hantei.geometry.shapes import hull_of
from hantei.physics.codes import LOW_28

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import Reals, Shorts, Wholes, floor_whole, shorts
    from hantei.physics.state.table import Items, Table


class Palette(Table):
    """A row for each different tile; row 0 is the empty one."""

    kind: Wholes
    one_way: Wholes
    first_part: Wholes
    end_part: Wholes
    fingerprint: Wholes
    plain: Wholes  # 1 for a solid box that fills its cell and does nothing else.
    spring: Reals
    conveyor: Reals
    grip: Reals

    def bind(self) -> None:
        self.kind = self.whole_column()
        self.one_way = self.whole_column()
        self.first_part = self.whole_column()
        self.end_part = self.whole_column()
        self.fingerprint = self.whole_column()
        self.plain = self.whole_column()
        self.spring = self.real_column()
        self.conveyor = self.real_column()
        self.grip = self.real_column()


class Parts(Table):
    """A row for each convex piece of a tile: its position and bounds from the cell's top-left."""

    x: Reals
    y: Reals
    left: Reals
    top: Reals
    right: Reals
    bottom: Reals
    is_box: Wholes

    def bind(self) -> None:
        self.x = self.real_column()
        self.y = self.real_column()
        self.left = self.real_column()
        self.top = self.real_column()
        self.right = self.real_column()
        self.bottom = self.real_column()
        self.is_box = self.whole_column()


class Chunks(Table):
    """A row for each block of 16 by 16 cells that holds a tile, or has lately."""

    column: Wholes
    row: Wholes
    filled: Wholes  # How many of its cells are not empty.

    def bind(self) -> None:
        self.column = self.whole_column()
        self.row = self.whole_column()
        self.filled = self.whole_column()


class Cells:
    x: float
    y: float
    width: float
    height: float
    overhang: float  # How far any tile's parts reach out of their cell.
    palette: Palette
    parts: Parts
    hulls: list[Any]
    chunks: Chunks
    empty_chunks: int
    buckets: Items
    numbers: Any
    cells: Shorts
    kinds: int  # Bits of every kind that has been in the map.
    west: int  # Cells outside these are empty.
    north: int
    east: int
    south: int
    version: int
    digest: int  # A sum over the cells, so that the order of edits does not matter.

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        self.x, self.y, self.width, self.height = x, y, width, height
        self.overhang = 0.0
        self.palette = Palette(9, 8)
        self.parts = Parts(7, 8)
        self.hulls = []
        self.chunks = Chunks(3, 4)
        self.buckets = Items()
        self.empty_chunks = self.kinds = self.version = self.digest = 0
        self.west = self.north = LOW_28 << 8
        self.east = self.south = -self.west
        self.adopt(np.zeros(1024, np.uint16))

    def adopt(self, numbers: Any) -> None:
        self.numbers = numbers
        self.cells = shorts(numbers, 0, len(numbers))
        self.buckets.fill(len(numbers) >> 6, -1)
        for i in range(self.chunks.count):
            self.buckets.item[self.bucket(self.chunks.column[i], self.chunks.row[i])] = i

    def define(self, kind: int, tile: Any, shapes: Any, fingerprint: int, plain: bool) -> int:
        palette, parts = self.palette, self.parts
        number = palette.new_row()
        palette.kind[number], palette.one_way[number] = kind, bool(tile.one_way)
        palette.spring[number], palette.conveyor[number] = tile.spring, tile.conveyor
        palette.grip[number] = tile.grip
        palette.fingerprint[number], palette.plain[number] = fingerprint, plain
        palette.first_part[number] = parts.count
        for shape in shapes:
            hull: Hull = hull_of(shape)
            i = parts.new_row()
            self.hulls.append(hull)
            parts.x[i], parts.y[i], parts.is_box[i] = shape.x, shape.y, hull.is_box
            parts.left[i], parts.top[i] = parts.x[i] + hull.left, parts.y[i] + hull.top
            parts.right[i], parts.bottom[i] = parts.x[i] + hull.right, parts.y[i] + hull.bottom
            beyond = max(parts.right[i] - self.width, parts.bottom[i] - self.height)
            self.overhang = max(self.overhang, beyond, -parts.left[i], -parts.top[i])
        palette.end_part[number] = parts.count
        return number

    def bucket(self, chunk_column: int, chunk_row: int) -> int:
        mask = self.buckets.count - 1
        mixed = (chunk_column & LOW_28) * 1640531527 + (chunk_row & LOW_28) * 1013904243
        bucket = (mixed >> 14) & mask
        while True:
            i = self.buckets.item[bucket]
            if i < 0 or (self.chunks.column[i] == chunk_column and self.chunks.row[i] == chunk_row):
                return bucket
            bucket = (bucket + 1) & mask

    def number_at(self, column: int, row: int) -> int:
        chunk = self.buckets.item[self.bucket(column >> 4, row >> 4)]
        return 0 if chunk < 0 else self.cells[(chunk << 8) + ((row & 15) << 4) + (column & 15)]

    def reach(self) -> float:
        """`overhang`, for code that is not compiled."""
        return self.overhang

    def is_empty_in(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether no tile reaches into a box. It may say no for a large box, without looking."""
        reach = self.overhang
        west = max(floor_whole((left - reach - self.x) / self.width), self.west)
        east = min(floor_whole((right + reach - self.x) / self.width), self.east)
        north = max(floor_whole((top - reach - self.y) / self.height), self.north)
        south = min(floor_whole((bottom + reach - self.y) / self.height), self.south)
        if west > east or north > south:
            return True
        return (
            max(east - west, south - north) <= 8 and self.floor_under(west, north, east, south) == 0
        )

    def floor_under(self, west: int, north: int, east: int, south: int) -> int:
        """For a block of cells that is empty but for plain solids in its last row: a bit for each
        of those, from the west. For any other block, -1."""
        plain, kind = self.palette.plain, self.palette.kind  # A zone's tile is empty: kind 0.
        chunk = self.buckets.item[self.bucket(west >> 4, north >> 4)]
        size = (east - west) | (south - north)
        if size <= 1 and chunk >= 0 and ((west ^ east) | (north ^ south)) >> 4 == 0:
            upper, lower = (chunk << 8) + ((north & 15) << 4), (chunk << 8) + ((south & 15) << 4)
            above: int = kind[self.cells[upper + (west & 15)]]
            above = (above | kind[self.cells[upper + (east & 15)]]) * (south - north)
            first: int = self.cells[lower + (west & 15)]
            second: int = self.cells[lower + (east & 15)]
            if above | kind[first] * (1 - plain[first]) | kind[second] * (1 - plain[second]):
                return -1
            return plain[first] | plain[second] << (east - west)
        floor: int = 0
        for row in range(north, south + 1):
            for column in range(west, east + 1):
                number = self.number_at(column, row)
                if kind[number] != 0 and (row < south or not plain[number]):
                    return -1
                floor |= plain[number] << (column - west)
        return floor

    def share_of_digest(self, column: int, row: int, number: int) -> int:
        mixed = (column & LOW_28) * 1640531527 + (row & LOW_28) * 1013904243
        return ((mixed >> 9) & LOW_28 | 1) * self.palette.fingerprint[number] & LOW_28

    def put(self, column: int, row: int, number: int) -> None:
        old = self.number_at(column, row)
        if old != number:
            if self.buckets.item[self.bucket(column >> 4, row >> 4)] < 0:
                if self.chunks.count << 8 == len(self.numbers):
                    self.adopt(np.concatenate((self.numbers, np.zeros_like(self.numbers))))
                chunk = self.chunks.new_row()
                self.chunks.column[chunk], self.chunks.row[chunk] = column >> 4, row >> 4
                self.chunks.filled[chunk] = 0
                self.empty_chunks += 1
                self.buckets.item[self.bucket(column >> 4, row >> 4)] = chunk
            chunk = self.buckets.item[self.bucket(column >> 4, row >> 4)]
            self.cells[(chunk << 8) + ((row & 15) << 4) + (column & 15)] = number
            self.digest += self.share_of_digest(column, row, number)
            self.digest -= self.share_of_digest(column, row, old)
            self.version += 1
            self.kinds |= self.palette.kind[number]
            self.west, self.east = min(self.west, column), max(self.east, column)
            self.north, self.south = min(self.north, row), max(self.south, row)
            if old == 0:
                self.empty_chunks -= self.chunks.filled[chunk] == 0
                self.chunks.filled[chunk] += 1
            elif number == 0:
                self.chunks.filled[chunk] -= 1
                self.empty_chunks += self.chunks.filled[chunk] == 0
                if 2 * self.empty_chunks > self.chunks.count + 8:
                    self.drop_empty_chunks()

    def drop_empty_chunks(self) -> None:
        """Once they are the majority, so that the cost is amortised."""
        rows = self.chunks.copy_rows()
        kept = np.flatnonzero(rows[2])
        numbers = np.zeros(max(1024, 256 << len(kept).bit_length()), np.uint16)
        numbers[: 256 * len(kept)] = self.numbers.reshape(-1, 256)[kept].ravel()
        self.set_chunks(rows[:, kept], numbers)

    def set_chunks(self, rows: Any, numbers: Any) -> None:
        self.chunks, self.buckets = Chunks(3, 4), Items()
        self.chunks.load_rows(rows)
        self.empty_chunks = rows.shape[1] - np.count_nonzero(rows[2])
        self.adopt(numbers)

    def put_many(self, places: Items) -> None:
        """From a list of column, row and number, one cell after another."""
        for i in range(places.count // 3):
            self.put(places.item[3 * i], places.item[3 * i + 1], places.item[3 * i + 2])

    def saved(self) -> Any:
        return self.chunks.copy_rows(), self.numbers.copy(), self.digest

    def load(self, rows: Any) -> None:
        self.set_chunks(rows[0], rows[1].copy())
        self.digest = rows[2]
        self.version += 1
