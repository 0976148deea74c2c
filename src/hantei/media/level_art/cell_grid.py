"""Sparse cells as sorted arrays, and the range of them that is laid out round a view."""

import math
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from hantei.geometry import Box, Vec
from hantei.levels.art import Rect
from hantei.levels.sparse_grid import Ints as AnyInts
from hantei.media.level_art.stretching import Ints

ROW = 1 << 32  # what a cell's key gains from one row to the next
_MIN_MARGIN = 3  # cells
_MARGIN_SHARE = 8
_MAX_WASTE = 2
_LAYOUTS_KEPT = 6  # more than the cameras of a split screen

Layout = TypeVar("Layout")


class CellValues:
    """A number for each filled cell, by key. Keys are in reading order."""

    def __init__(self, columns: AnyInts, rows: AnyInts, values: AnyInts) -> None:
        keys = keys_of(columns, rows)
        order = keys.argsort(kind="stable")
        self.keys: Ints = keys[order]
        self.values: Ints = values[order].astype(np.int64)

    def at(self, keys: Ints) -> Ints:
        """0 where a cell is empty."""
        if not len(self.keys):
            return np.zeros_like(keys)
        places = np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)
        return np.where(self.keys[places] == keys, self.values[places], 0)


def keys_of(columns: AnyInts, rows: AnyInts) -> Ints:
    return np.asarray(rows.astype(np.int64) * ROW + columns, np.int64)


def places_of(keys: Ints) -> tuple[Ints, Ints]:
    """Columns and rows."""
    rows = (keys + ROW // 2) >> 32
    return keys - rows * ROW, rows


class CellRange(NamedTuple):
    """Columns and rows, the ends included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def seen_in(cls, view: Box, origin: Vec, cell: Vec, reach: Rect) -> "CellRange":
        """`reach` is the left, top, right and bottom of any picture, from its cell's top-left."""
        x, y = origin
        width, height = cell
        return cls(
            math.floor((view.left - x - reach[2]) / width),
            math.floor((view.top - y - reach[3]) / height),
            math.ceil((view.right - x - reach[0]) / width),
            math.ceil((view.bottom - y - reach[1]) / height),
        )

    @property
    def area(self) -> int:
        return (self.right - self.left + 1) * (self.bottom - self.top + 1)

    def grown(self, across: int, down: int) -> "CellRange":
        return CellRange(
            self.left - across, self.top - down, self.right + across, self.bottom + down
        )

    def with_margin(self) -> "CellRange":
        """Large enough to serve a moving view for many frames."""
        across, down = self.right - self.left, self.bottom - self.top
        return self.grown(*(_MIN_MARGIN + span // _MARGIN_SHARE for span in (across, down)))

    def serves(self, seen: "CellRange") -> bool:
        """Whether it holds those cells and their neighbours, and not far more."""
        return (
            self.left < seen.left <= seen.right < self.right
            and self.top < seen.top <= seen.bottom < self.bottom
            and self.area <= _MAX_WASTE * seen.with_margin().area
        )


class RecentLayouts(Generic[Layout]):
    """The cells that were laid out round the last few views, so that each camera keeps its own."""

    def __init__(self) -> None:
        self._newest_first: list[tuple[CellRange, Layout]] = []
        self._version = -1

    def serving(
        self, seen: CellRange, version: int, lay_out: Callable[[CellRange], Layout]
    ) -> Layout:
        """`version` is the tile map's. When it changes, every layout is made again."""
        kept = self._newest_first
        if version != self._version:
            self._version = version
            kept.clear()
        for place, (cells, layout) in enumerate(kept):
            if cells.serves(seen):
                kept.insert(0, kept.pop(place))
                return layout
        cells = seen.with_margin()
        kept.insert(0, (cells, lay_out(cells)))
        del kept[_LAYOUTS_KEPT:]
        return kept[0][1]
