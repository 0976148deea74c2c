"""Terrain drawn small and kept in patches, so that a map of a whole world is a few blits."""

import math
from collections.abc import Callable, Hashable, Iterable
from itertools import product
from typing import Any

import numpy as np
import pygame

from hantei.geometry import Box
from hantei.levels.model import Layer
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.placing import pixel
from hantei.physics import TileMap
from hantei.physics.tiles.reading import CellsCopy, changed_cells, copy_cells, version_of

_PATCH = 128  # px
_MOST_PATCHES = 256
_MOST_SAMPLES = 4  # across one pixel of the map
_SPILL = 2  # cells round a changed one whose picture may change too

Paint = Callable[[Canvas], Iterable[Layer | TileMap]]


class MapPicture:
    """It watches tile maps, and paints again only round the cells that change."""

    def __init__(self) -> None:
        self._patches: dict[tuple[int, int], pygame.Surface] = {}
        self._watched: dict[TileMap, tuple[int, CellsCopy]] = {}
        self._layers: dict[Layer, tuple[bool, float]] = {}  # As they were shown.
        self._contents: Hashable = None
        self._zoom = 0.0

    def draw(self, view: Canvas, contents: Hashable, paint: Paint) -> None:
        """`paint` draws the terrain on a canvas, and returns the layers and tile maps in it.

        `contents` stands for all else that it depends on: when that changes, nothing is kept.
        """
        same = (contents, view.zoom) == (self._contents, self._zoom)
        same &= all((each.visible, each.alpha) == shown for each, shown in self._layers.items())
        if not same or len(self._patches) > _MOST_PATCHES:
            self._patches, self._watched, self._layers = {}, {}, {}
            self._contents, self._zoom = contents, view.zoom
        for tiles, (version, cells) in list(self._watched.items()):
            if version != version_of(tiles):
                self._watched[tiles] = version_of(tiles), copy_cells(tiles)
                self._repaint(view, _box_round(tiles, *changed_cells(tiles, cells)), paint)
        seen = view.visible_area
        x, y = pixel(seen.x * view.zoom), pixel(seen.y * view.zoom)
        columns = range(x // _PATCH, (x + view.width - 1) // _PATCH + 1)
        for column, row in product(
            columns, range(y // _PATCH, (y + view.height - 1) // _PATCH + 1)
        ):
            left, top = column * _PATCH, row * _PATCH
            if (column, row) not in self._patches:
                self._patches[column, row] = self._painted(view, (left, top, _PATCH, _PATCH), paint)
            patch, place = self._patches[column, row], (left - x, top - y)
            view.surface.blit(patch, place, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _repaint(self, view: Canvas, box: Box | None, paint: Paint) -> None:
        if box is None:
            return
        left, top = math.floor(box.left * self._zoom), math.floor(box.top * self._zoom)
        right, bottom = math.ceil(box.right * self._zoom), math.ceil(box.bottom * self._zoom)
        for (column, row), patch in self._patches.items():
            x, y = column * _PATCH, row * _PATCH
            west, north = max(left, x), max(top, y)
            w, h = min(right, x + _PATCH) - west, min(bottom, y + _PATCH) - north
            if w > 0 and h > 0:
                part = patch.subsurface(west - x, north - y, w, h)
                part.fill((0, 0, 0, 0))
                picture = self._painted(view, (west, north, w, h), paint)
                part.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)

    def _painted(
        self, view: Canvas, rect: tuple[int, int, int, int], paint: Paint
    ) -> pygame.Surface:
        """Painted larger and then averaged, as a tile may be smaller than a pixel."""
        (left, top, w, h), zoom = rect, self._zoom
        samples = 1 << max(0, min(_MOST_SAMPLES, int(1 / zoom)).bit_length() - 1)
        large = Canvas((w * samples, h * samples), view.assets, transparent=True)
        for part in paint(large.view(left / zoom, top / zoom, zoom * samples)):
            if isinstance(part, Layer):
                self._layers[part] = part.visible, part.alpha
            elif part not in self._watched:
                self._watched[part] = version_of(part), copy_cells(part)
        return pygame.transform.smoothscale(large.surface.premul_alpha(), (w, h))


def _box_round(tiles: TileMap, columns: Any, rows: Any) -> Box | None:
    if not len(columns):
        return None
    first = tiles.cell_box(int(columns.min()) - _SPILL, int(rows.min()) - _SPILL)
    across, down = (int(np.ptp(each)) + 1 + 2 * _SPILL for each in (columns, rows))
    return Box(first.x, first.y, across * first.w, down * first.h)
