"""Draws pictures that are placed freely: LDtk's tiles, and the image of an image layer."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from typing import Any

import numpy as np

from hantei.geometry import Box
from hantei.levels.art import Rect
from hantei.levels.model import Layer, content_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.cell_grid import keys_of
from hantei.media.level_art.cells import CellArt
from hantei.media.level_art.stretching import Ints
from hantei.media.level_art.tile_renderer import Floats, LayerState, TileRenderer, TileTable

_BUCKET = 256  # px
_MAX_BUCKETS = 64  # a box that covers more is tested in every query
_FEW = 4096  # boxes, which are quicker to test all at once than to sort into buckets
_MAX_REPEATS = 2**18


class BoxIndex:
    """Finds which of many still boxes are in view, without looking at the others."""

    def __init__(self, boxes: Iterable[Rect] | Floats) -> None:
        rows = boxes if isinstance(boxes, np.ndarray) else list(boxes)
        self.edges: Floats = np.array(rows, np.float64).reshape(-1, 4).T.copy()
        self.edges[2:] += self.edges[:2]
        self._few = self.edges.shape[1] <= _FEW
        buckets, large = defaultdict(list), []
        for number, edges in enumerate([] if self._few else self.edges.T.tolist()):
            across, down = _buckets(*edges)
            if len(across) * len(down) > _MAX_BUCKETS:
                large.append(number)
                continue
            for key in product(across, down):
                buckets[key].append(number)
        self._buckets = {key: np.array(numbers) for key, numbers in buckets.items()}
        self._large = np.array(large, np.int64)

    def within(self, seen: Box) -> Ints:
        """Their positions in the list, in order."""
        if self._few:
            return np.flatnonzero(_overlapping(self.edges, seen))
        across, down = _buckets(seen.left, seen.top, seen.right, seen.bottom)
        wide = len(across) * len(down) > len(self._buckets)
        keys = self._buckets if wide else filter(self._buckets.__contains__, product(across, down))
        near = np.concatenate([self._large, *(self._buckets[key] for key in keys)])
        near.sort()
        wanted = _overlapping(self.edges.take(near, axis=1), seen)
        wanted[1:] &= near[1:] != near[:-1]  # a box can be in several buckets
        found: Ints = near[wanted]
        return found


def _overlapping(edges: Floats, seen: Box) -> Any:
    left, top, right, bottom = edges
    return (left < seen.right) & (right > seen.left) & (top < seen.bottom) & (bottom > seen.top)


def _buckets(left: float, top: float, right: float, bottom: float) -> tuple[range, range]:
    across = range(int(left // _BUCKET), int(right // _BUCKET) + 1)
    return across, range(int(top // _BUCKET), int(bottom // _BUCKET) + 1)


class PlacedTileArt:
    """With `cells`, a tile is hidden once the collision of the cell under it has changed."""

    def __init__(self, layer: Layer, renderer: TileRenderer, cells: CellArt | None = None) -> None:
        self._renderer, self._cells, self._content = renderer, cells, content_of(layer)
        self._table, tiles = TileTable(), self._content.placed_tiles
        numbers = [self._table.number_of(*look) for look in tiles.looks]
        self._choices = np.array(numbers, np.int64)[tiles.choices]
        self._index = BoxIndex(tiles.boxes)
        self._cell_keys = keys_of(*tiles.cells.T)

    def draw(self, canvas: Canvas, state: LayerState) -> None:
        content, seen = self._content, state.reach(canvas)
        if any(content.style.repeat) and content.placed_tiles:
            edges = _repeated(next(iter(content.placed_tiles)).box, content.style.repeat, seen).T
            choices = np.zeros(edges.shape[1], np.int64)
        else:
            shown = self._index.within(seen)
            if self._cells is not None:
                self._cells.update(seen)
                if len(self._cells.changed):
                    shown = shown[~np.isin(self._cell_keys[shown], self._cells.changed)]
            edges, choices = self._index.edges.take(shown, axis=1), self._choices[shown]
        self._renderer.draw(canvas, state, self._table, choices, edges)


def _repeated(box: Rect, repeat: tuple[bool, bool], seen: Box) -> Floats:
    x, y, w, h = box
    if min(w, h) < 1:
        return np.zeros((0, 4))
    columns = range(math.floor((seen.left - x) / w), math.ceil((seen.right - x) / w))
    rows = range(math.floor((seen.top - y) / h), math.ceil((seen.bottom - y) / h))
    columns, rows = columns if repeat[0] else range(1), rows if repeat[1] else range(1)
    if len(columns) * len(rows) > _MAX_REPEATS:
        return np.zeros((0, 4))
    corners = np.array(list(product(columns, rows)), np.float64).reshape(-1, 2) * (w, h) + (x, y)
    return np.hstack([corners, np.add(corners, (w, h))])
