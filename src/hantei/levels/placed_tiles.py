"""A layer's freely placed tiles, as columns: an LDtk world has a million of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from hantei.geometry import Vec
from hantei.levels.art import PlacedTile, Rect, TileDef
from hantei.levels.sparse_grid import Ints


@dataclass(frozen=True, eq=False)
class PlacedTiles:
    """In drawing order. The arrays have a row for each tile, and are never changed.

    Attributes:
        looks: The different pairs of a tile and an opacity.
        choices: Which of `looks` it has.
        boxes: The x, y, width and height of its picture.
        cells: The column and row that it was painted in, or the nearest if a rule nudged it.
    """

    looks: tuple[tuple[TileDef, float], ...] = ()
    choices: Ints = field(default_factory=lambda: np.zeros(0, np.int64))
    boxes: NDArray[np.float64] = field(default_factory=lambda: np.zeros((0, 4)))
    cells: Ints = field(default_factory=lambda: np.zeros((0, 2), np.int64))

    @classmethod
    def of_image(cls, tile_def: TileDef, box: Rect) -> PlacedTiles:
        boxes = np.array([box], np.float64)
        return cls(((tile_def, 1),), np.zeros(1, np.int64), boxes, np.zeros((1, 2), np.int64))

    def __len__(self) -> int:
        return len(self.choices)

    def __iter__(self) -> Iterator[PlacedTile]:
        for choice, (x, y, w, h) in zip(self.choices.tolist(), self.boxes.tolist(), strict=True):
            tile_def, opacity = self.looks[choice]
            yield PlacedTile(tile_def, (x, y, w, h), 0, opacity)

    @property
    def tile_defs(self) -> list[TileDef]:
        return [tile_def for tile_def, _ in self.looks]

    def moved(self, offset: Vec) -> PlacedTiles:
        return replace(self, boxes=self.boxes + (*offset, 0, 0))

    def where(self, wanted: NDArray[np.bool_]) -> PlacedTiles:
        return PlacedTiles(self.looks, self.choices[wanted], self.boxes[wanted], self.cells[wanted])
