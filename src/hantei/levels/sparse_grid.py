"""A sparse grid of small numbers, stored in square chunks. Zero is empty."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]

CHUNK = 32


class SparseGrid:
    """Columns and rows may be negative; only chunks with content take memory."""

    def __init__(self) -> None:
        self._chunks: dict[tuple[int, int], Ints] = {}
        self._count: int | None = None  # Games ask for `Level.tiles`, which counts, every step.

    def __len__(self) -> int:
        if self._count is None:
            self._count = sum(int(np.count_nonzero(chunk)) for chunk in self._chunks.values())
        return self._count

    def __copy__(self) -> "SparseGrid":
        other = SparseGrid()
        other._chunks = {key: chunk.copy() for key, chunk in self._chunks.items()}
        return other

    @property
    def capacity(self) -> int:
        """How many cells have memory set aside."""
        return len(self._chunks) * CHUNK * CHUNK

    def get(self, column: int, row: int) -> int:
        chunk = self._chunks.get((column // CHUNK, row // CHUNK))
        return 0 if chunk is None else int(chunk[row % CHUNK, column % CHUNK])

    def set(self, column: int, row: int, value: int) -> None:
        self._chunk_to_write(column // CHUNK, row // CHUNK)[row % CHUNK, column % CHUNK] = value

    def set_many(self, cells: Ints, values: Ints) -> None:
        """`cells` has a row of column and row for each value, and none twice."""
        chunks, inside = np.divmod(cells, CHUNK)
        order = np.lexsort(chunks.T)
        starts = np.flatnonzero(np.diff(chunks[order], axis=0).any(axis=1)) + 1
        for part in np.split(order, starts):
            chunk = self._chunk_to_write(*chunks[part[0]].tolist())
            chunk[inside[part, 1], inside[part, 0]] = values[part]

    def paste(self, column: int, row: int, values: Ints) -> None:
        height, width = values.shape
        for j in range(row // CHUNK, (row + height - 1) // CHUNK + 1):
            top = max(row, j * CHUNK)
            band = values[top - row : (j + 1) * CHUNK - row]
            for i in range(column // CHUNK, (column + width - 1) // CHUNK + 1):
                left = max(column, i * CHUNK)
                part = band[:, left - column : (i + 1) * CHUNK - column]
                if part.any():
                    y, x = top % CHUNK, left % CHUNK
                    self._chunk_to_write(i, j)[y : y + part.shape[0], x : x + part.shape[1]] = part

    def chunks(self) -> Iterator[tuple[int, int, Ints]]:
        """The first column, first row and values of each chunk."""
        for (i, j), chunk in self._chunks.items():
            yield i * CHUNK, j * CHUNK, chunk

    def counts(self, size: int) -> list[int]:
        """How many cells hold each value below `size`; the count of zeros is given as 0."""
        total = np.zeros(size, np.int64)
        for chunk in self._chunks.values():
            found = np.bincount(chunk.ravel())
            total[1 : len(found)] += found[1:]
        return [int(count) for count in total]

    def where(self, values: list[int]) -> list[tuple[int, int, int]]:
        """Column, row and value of each cell that holds one of `values`, in row order."""
        found: list[tuple[int, int, int]] = []
        for left, top, chunk in self.chunks() if values else ():
            for y, x in np.argwhere(np.isin(chunk, values)).tolist():
                found.append((left + x, top + y, int(chunk[y, x])))
        return sorted(found, key=lambda cell: (cell[1], cell[0]))

    def within(self, left: int, top: int, right: int, bottom: int) -> tuple[Ints, Ints, Ints]:
        """Columns, rows and values of the filled cells in a range, its ends included."""
        across = range(left // CHUNK, right // CHUNK + 1)
        down = range(top // CHUNK, bottom // CHUNK + 1)
        if len(across) * len(down) > len(self._chunks):
            keys = [(i, j) for i, j in self._chunks if i in across and j in down]
        else:
            keys = [(i, j) for j in down for i in across if (i, j) in self._chunks]
        parts = [np.zeros((3, 0), np.int64)]
        for i, j in keys:
            x, y = max(left, i * CHUNK), max(top, j * CHUNK)
            part = self._chunks[i, j][
                y - j * CHUNK : bottom + 1 - j * CHUNK, x - i * CHUNK : right + 1 - i * CHUNK
            ]
            rows, columns = np.nonzero(part)
            parts.append(np.array([columns + x, rows + y, part[rows, columns]]))
        columns, rows, values = np.concatenate(parts, axis=1)
        return columns, rows, values

    def extent(self) -> tuple[int, int, int, int] | None:
        """First column and row, and one past the last, of the filled cells."""
        corners = []
        for left, top, chunk in self.chunks():
            xs, ys = np.flatnonzero(chunk.any(axis=0)), np.flatnonzero(chunk.any(axis=1))
            if len(xs):
                corners.append((left + xs[0], top + ys[0], left + xs[-1] + 1, top + ys[-1] + 1))
        if not corners:
            return None
        lefts, tops, rights, bottoms = zip(*corners, strict=True)
        return int(min(lefts)), int(min(tops)), int(max(rights)), int(max(bottoms))

    def _chunk_to_write(self, i: int, j: int) -> Ints:
        self._count = None
        if (i, j) not in self._chunks:
            self._chunks[i, j] = np.zeros((CHUNK, CHUNK), np.int32)
        return self._chunks[i, j]
