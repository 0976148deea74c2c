"""Draws tiles in a level's coordinates: pictures from its files, and built-in plain ones."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hantei.geometry import Box
from hantei.levels.art import PlacedTile, TileDef
from hantei.media.graphics import row_loops
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.colors import Rgba
from hantei.media.graphics.compositing import NORMAL
from hantei.media.graphics.placing import HALF, NUDGE
from hantei.media.graphics.sprite_rows import SpriteRows
from hantei.media.graphics.texture import Texture
from hantei.media.graphics.turning import TurnedBox
from hantei.media.level_art.plain_tiles import PlainTile, PlainTilePainter
from hantei.media.level_art.standing_tiles import StandingTiles
from hantei.media.level_art.stretching import Ints, Stretcher
from hantei.media.level_art.tile_images import TileImages
from hantei.media.level_art.zoom_cache import ZoomCache

Floats = NDArray[np.float64]

_WHITE = (255, 255, 255, 255)
_FAR = 2**29  # px; pygame takes only 32-bit positions and sizes
_MAX_PLAIN_SIDE = 512  # a plain tile that is shown larger is stretched from this


class LayerState(NamedTuple):
    """What applies to everything in a layer, in this frame."""

    tint: Rgba = _WHITE  # its alpha is the opacity
    milliseconds: float = 0
    tall: StandingTiles | None = None

    def reach(self, canvas: Canvas) -> Box:
        """The area whose tiles are needed."""
        return self.tall.reach(canvas.visible_area) if self.tall else canvas.visible_area


class TileTable:
    """Numbers the different tiles of a layer, and keeps the picture that each now has.

    Attributes:
        outdated: The numbers whose picture must be looked up before it is next drawn.
        plain: The numbers of the plain tiles.
        plain_size: The size in pixels that their pictures were painted at.
    """

    def __init__(self) -> None:
        self.sources: list[TileDef | PlainTile] = []
        self.pictures: list[Texture | None] = []
        self.outdated: set[int] = set()
        self.plain: list[int] = []
        self.plain_size = (0, 0)
        self._numbers: dict[tuple[TileDef | PlainTile, float], int] = {}
        self._tint = _WHITE
        self._tints: list[int] = []

    def number_of(self, source: TileDef | PlainTile, opacity: float = 1) -> int:
        number = self._numbers.setdefault((source, opacity), len(self.sources))
        if number == len(self.sources):
            self.sources.append(source)
            self.pictures.append(None)
            self._tints.append(_faded(self._tint, opacity))
            self.outdated.add(number)
            if isinstance(source, PlainTile):
                self.plain.append(number)
        return number

    def tints(self, layer_tint: Rgba) -> list[int]:
        if layer_tint != self._tint:
            self._tint = layer_tint
            self._tints = [_faded(layer_tint, opacity) for _, opacity in self._numbers]
        return self._tints


class TileRenderer:
    """Each edge is rounded by itself, so tiles that touch in the level touch on screen."""

    def __init__(self, images: TileImages) -> None:
        self.images = images
        self.cache: ZoomCache[Any] = ZoomCache()
        self._stretcher = Stretcher(self.cache)
        self._plain = PlainTilePainter(self.cache)

    def draw(
        self, canvas: Canvas, state: LayerState, table: TileTable, choices: Ints, edges: Floats
    ) -> None:
        """Fill each column of `edges` (left, top, right, bottom) with the tile chosen for it."""
        if not len(choices):
            return
        if state.tall is not None:
            tiles = state.tall.split(table, table.sources, choices, edges)
            if len(tiles.feet):
                self.stand(canvas, state, table, tiles.tall_choices, tiles.tall_edges, tiles.feet)
            choices, edges = tiles.flat_choices, tiles.flat_edges
            if not len(choices):
                return
        shown, rects = self._place(canvas, state, table, choices, edges)
        if rects.size:
            tints = table.tints(state.tint)
            self._stretcher.draw_many(canvas, table.pictures, tints, choices[shown], rects)

    def stand(
        self,
        canvas: Canvas,
        state: LayerState,
        table: TileTable,
        choices: Ints,
        edges: Floats,
        feet: Floats,
    ) -> None:
        """As `draw`, but the tiles are collected to be sorted by their `feet`."""
        assert state.tall is not None
        if row_loops.COMPILED:
            numbers, feet = row_loops.box_rows(viewport_of(canvas), choices, edges, feet, _FAR)
            self._update_pictures(table, numbers[:, 0], canvas.zoom, state.milliseconds)
        else:
            shown, rects = self._place(canvas, state, table, choices, edges)
            numbers, feet = np.empty((rects.shape[1], 5), np.int64), feet[shown]
            numbers[:, 0], numbers[:, 1:] = choices[shown], rects.T
        tints = table.tints(state.tint)
        rows = SpriteRows([*table.pictures], [*tints], [NORMAL] * len(tints), numbers)
        state.tall.standing.add(rows, feet)

    def _place(
        self, canvas: Canvas, state: LayerState, table: TileTable, choices: Ints, edges: Floats
    ) -> tuple[NDArray[np.bool_], Ints]:
        """Which are in sight, and the x, y, w and h of those. Their pictures are then ready."""
        view, (width, height) = viewport_of(canvas), canvas.size
        pixels = (edges - np.array([[view.left], [view.top]] * 2)) * view.zoom + HALF
        left, top, right, bottom = pixels = np.floor(pixels, out=pixels)
        shown = np.maximum(left, 0) < np.minimum(right, width)
        shown &= np.maximum(top, 0) < np.minimum(bottom, height)
        kept = np.maximum(pixels.compress(shown, axis=1), -_FAR)  # `clip` takes much longer.
        rects = np.minimum(kept, _FAR).astype(np.int64)
        rects[2:] -= rects[:2]
        self._update_pictures(table, choices[shown], canvas.zoom, state.milliseconds)
        return shown, rects

    def draw_placed(self, canvas: Canvas, state: LayerState, placed: PlacedTile) -> None:
        tile_def, (x, y, w, h), rotation, opacity = placed
        picture = self.images.picture_at(tile_def, state.milliseconds)
        if picture is None:
            return
        view, zoom, tint = viewport_of(canvas), canvas.zoom, _faded(state.tint, opacity)
        if rotation % 360:
            if min(w, h) > 0:
                box = TurnedBox(
                    (x + w / 2) * zoom, (y + h / 2) * zoom, w * zoom, h * zoom, rotation
                )
                self._stretcher.draw_turned(canvas, picture, tint, box)
            return
        x, y, w, h = (x - view.left) * zoom, (y - view.top) * zoom, w * zoom, h * zoom
        left, top, right, bottom = (
            math.floor(min(max(edge + HALF, -_FAR), _FAR)) for edge in (x, y, x + w, y + h)
        )
        if max(left, 0) < min(right, canvas.width) and max(top, 0) < min(bottom, canvas.height):
            rect = left, top, right - left, bottom - top
            self._stretcher.draw(canvas, picture, tint, *rect)

    def _update_pictures(
        self, table: TileTable, choices: Ints, zoom: float, milliseconds: float
    ) -> None:
        if table.plain and (size := _plain_size(table, zoom)) != table.plain_size:
            table.plain_size = size
            table.outdated.update(table.plain)
            for number in table.plain:
                table.pictures[number] = None
        if not table.outdated:
            return
        for number in table.outdated.intersection(np.flatnonzero(np.bincount(choices)).tolist()):
            source = table.sources[number]
            if isinstance(source, PlainTile):
                table.pictures[number] = self._plain.picture(source, table.plain_size)
            else:
                table.pictures[number] = self.images.picture_at(source, milliseconds)
                if self.images.is_animated(source):
                    continue
            table.outdated.remove(number)


def _plain_size(table: TileTable, zoom: float) -> tuple[int, int]:
    """At a fractional zoom, cells differ by a pixel. One picture, of the larger, serves both."""
    first = table.sources[table.plain[0]]
    assert isinstance(first, PlainTile)
    width, height = (math.ceil(min(side * zoom, _MAX_PLAIN_SIDE) - NUDGE) for side in first.cell)
    return max(1, width), max(1, height)


def _faded(tint: Rgba, opacity: float) -> int:
    red, green, blue, alpha = tint
    return round(alpha * opacity) << 24 | red << 16 | green << 8 | blue
