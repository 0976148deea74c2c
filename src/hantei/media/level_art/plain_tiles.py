"""Built-in pictures for tiles that have none, painted at the size they are shown."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei.geometry import Vec
from hantei.levels.outlines import Transform
from hantei.levels.rules.convention import words_of
from hantei.media.cache import bytes_of
from hantei.media.graphics import palette, surfaces
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, Rgba, mix_colors
from hantei.media.graphics.placing import NUDGE, pixel
from hantei.media.graphics.texture import Texture
from hantei.media.level_art.zoom_cache import ZoomCache
from hantei.physics import Tile

# In sixteenths of a cell: x, y, width, height.
_PEBBLES = (
    ((3, 8, 3, 2), (11, 12, 2, 1)),
    ((9, 7, 2, 1), (4, 12, 2, 2)),
    ((10, 10, 3, 2),),
    ((2, 10, 2, 1), (8, 13, 3, 1), (12, 7, 1, 1)),
)
_TUFTS = np.array([0, 0, 1, 1, 0, -0.5, 0, 1, 1.5, 1, 0, 0, -0.5, 0.5, 1, 0])

_GroundColors = tuple[tuple[int, ...], ...]  # shade, body, specks, turf and its lit edge


@dataclass(frozen=True, eq=False)
class PlainTile:
    """A tile, and what its picture needs to know of its neighbours."""

    tile: Tile | None
    cell: Vec
    color: Rgba | None = None
    above: Tile | None = None
    open_left: bool = False
    open_right: bool = False
    open_below: bool = False
    speckles: int = 0


def is_ground(tile: Tile | None) -> bool:
    return tile is not None and tile.kind == "solid" and not tile.one_way and not tile.spring


class PlainTilePainter:
    """Ground comes in many variants, so the slow parts that they share are kept too.

    Shapes are slow to hash, so the cache goes by a tile's id: tiles must outlive the cache.
    """

    def __init__(self, cache: ZoomCache[Any]) -> None:
        self._cache = cache

    def picture(self, plain: PlainTile, size: tuple[int, int]) -> Texture:
        texture: Texture | None = self._cache.get((plain, size))
        if texture is None:
            texture = Texture(self._painted(plain, size))
            self._cache.put((plain, size), texture, 2 * bytes_of(texture.surface))
        return texture

    def _painted(self, plain: PlainTile, size: tuple[int, int]) -> pygame.Surface:
        tile = plain.tile
        solid = tile is not None and is_ground(tile) and not tile.shapes
        grid = _Sixteenths(surfaces.blank(size, transparent=not solid))
        if tile is not None and not (tile or tile.zone or plain.color):
            pass  # It has only a name.
        elif tile is None or (tile.kind == "empty" and (not tile.zone or tile.zone.water)):
            grid.surface.fill((*(plain.color or palette.SKY)[:3], 110))
        elif tile.kind == "empty":
            grid.surface.fill((*(plain.color or palette.CLOUD)[:3], 24))
        elif tile.kind == "ladder":
            _ladder(grid)
        elif tile.kind == "hazard" and _is_spiked(plain, tile):
            _spikes(grid, _top(tile, plain.cell))
        elif tile.kind == "hazard":
            _liquid(grid, plain)
            self._cut_to_shapes(grid.surface, tile, plain.cell)
        elif tile.spring:
            _spring(grid, _top(tile, plain.cell))
        elif tile.one_way:
            _plank(grid, _top(tile, plain.cell))
        else:
            self._ground(grid, plain, tile)
        return grid.surface

    def _ground(self, grid: "_Sixteenths", plain: PlainTile, tile: Tile) -> None:
        colors = shade, body, speck, _, _ = _ground_colors(plain, tile)
        grid.surface.fill(body[:3])
        for pebble in _PEBBLES[plain.speckles] if plain.color is None else ():
            grid.box(*pebble, speck)
        sides = (plain.open_left, 0, 0, 1, 16), (plain.open_right, 15, 0, 1, 16)
        for is_open, x, y, w, h in (*sides, (plain.open_below, 0, 15, 16, 1)):
            if is_open:
                grid.box(x, y, w, h, shade)
        if tile.shapes or plain.above is None or plain.above.shapes:
            grid.surface.blit(self._turf(plain, tile, colors, grid.surface.size), (0, 0))
        if tile.conveyor:
            way = 1 if tile.conveyor > 0 else -1
            for x in (4, 12):
                grid.polygon([(x - 2 * way, 7), (x + 2 * way, 10), (x - 2 * way, 13)], palette.GOLD)
        self._cut_to_shapes(grid.surface, tile, plain.cell)

    def _turf(
        self, plain: PlainTile, tile: Tile, colors: _GroundColors, size: tuple[int, int]
    ) -> pygame.Surface:
        """It lies wherever there is little ground overhead, so it follows slopes of any shape."""
        key = "turf", id(tile), id(plain.above), plain.cell, colors, size
        surface: pygame.Surface | None = self._cache.get(key)
        if surface is None:
            filled = np.hstack([self._filled(t, plain.cell, size) for t in (plain.above, tile)])
            surface = _turf_over(filled, colors)
            self._cache.put(key, surface, bytes_of(surface))
        return surface

    def _filled(self, tile: Tile | None, cell: Vec, size: tuple[int, int]) -> NDArray[np.bool_]:
        """By [x, y], the pixels that are mostly inside a tile."""
        if tile is None or not tile.shapes:
            return np.full(size, tile is not None)
        return pygame.surfarray.pixels_alpha(self._mask(tile, cell, size)) > 127

    def _cut_to_shapes(self, surface: pygame.Surface, tile: Tile, cell: Vec) -> None:
        if tile.shapes:
            surface.blit(self._mask(tile, cell, surface.size), (0, 0), None, pygame.BLEND_RGBA_MIN)

    def _mask(self, tile: Tile, cell: Vec, size: tuple[int, int]) -> pygame.Surface:
        """White, with an alpha of how much of each pixel the tile's shapes cover."""
        key = "mask", id(tile), cell, size
        mask: pygame.Surface | None = self._cache.get(key)
        if mask is None:
            mask, fit = surfaces.blank(size), Transform().scaled(size[0] / cell.x, size[1] / cell.y)
            for shape in tile.shapes or ():
                Canvas(mask).shape(fit.shape(shape), "white")
            mask.fill("white", special_flags=pygame.BLEND_RGB_MAX)
            self._cache.put(key, mask, bytes_of(mask))
        return mask


class _Sixteenths:
    """Draws in solid colours, in a 16 by 16 grid stretched over the surface."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface, self._size = surface, surface.size

    @cached_property
    def _canvas(self) -> Canvas:
        return Canvas(self.surface)

    def box(self, x: float, y: float, w: float, h: float, color: tuple[int, ...]) -> None:
        self.surface.fill(color[:3], _pixel_rect(x, y, w, h, *self._size))

    def polygon(self, points: list[tuple[float, float]], color: Color) -> None:
        across, down = self._size[0] / 16, self._size[1] / 16
        self._canvas.polygon([(x * across, y * down) for x, y in points], color)


@lru_cache(maxsize=256)
def _pixel_rect(x: float, y: float, w: float, h: float, width: int, height: int) -> pygame.Rect:
    """A box in sixteenths, at least a pixel each way, and cut off at the picture's edges."""
    left, top = pixel(x * width / 16), pixel(y * height / 16)
    right, bottom = pixel((x + w) * width / 16), pixel((y + h) * height / 16)
    return pygame.Rect(left, top, right - left or 1, bottom - top or 1).clip(0, 0, width, height)


def _top(tile: Tile, cell: Vec) -> float:
    return min((shape.bounds.top for shape in tile.shapes or ()), default=0) * 16 / cell.y


def _turf_over(filled: NDArray[np.bool_], colors: _GroundColors) -> pygame.Surface:
    """`filled` is, by [x, y], the ground in the cell above and then in the cell itself."""
    shade, _, _, turf, light = colors
    width, height = len(filled), filled.shape[1] // 2
    rows = np.arange(2 * height, dtype=np.int16)
    last_open = np.maximum.accumulate(np.where(filled, np.int16(-height), rows), axis=1)
    depth = rows[height:] - last_open[:, height:]
    tufts = _TUFTS[np.arange(width) * 16 // width, None] if turf == palette.GREEN else 0
    surface = surfaces.blank((width, height))
    pixels = pygame.surfarray.pixels2d(surface)
    for color, reach in ((shade, 4.5 + tufts), (turf, 3.5 + tufts), (light, max(1.2, 16 / height))):
        rows_reached = np.asarray(reach * height / 16 + NUDGE, np.int16)
        np.copyto(pixels, surface.map_rgb(color[:3]) & 0xFFFFFFFF, where=depth <= rows_reached)
    return surface


def _ground_colors(plain: PlainTile, tile: Tile) -> _GroundColors:
    if tile.conveyor:
        return palette.NIGHT, palette.SLATE, palette.SLATE, palette.STEEL, palette.SILVER
    if tile.grip < 1:
        return palette.BLUE, palette.SKY, palette.ICE, palette.ICE, palette.WHITE
    if color := plain.color:
        lighter = (mix_colors(color, "white", amount) for amount in (0.15, 0.4))
        return mix_colors(color, "black", 0.25), color, color, *lighter
    return palette.BARK, palette.BROWN, (146, 92, 66), palette.GREEN, palette.LIME


def _ladder(grid: _Sixteenths) -> None:
    for y in (1, 6.33, 11.67):
        grid.box(3, y, 10, 2.2, palette.BROWN)
        grid.box(3, y, 10, 1.4, palette.SAND)
    for x in (2, 12):
        grid.box(x, 0, 2, 16, palette.CLAY)
        grid.box(x, 0, 0.7, 16, palette.SAND)


def _plank(grid: _Sixteenths, top: float) -> None:
    grid.box(0, top, 16, 4.5, palette.BROWN)
    grid.box(0, top, 16, 3.5, palette.CLAY)
    grid.box(0, top, 16, 1, palette.SAND)
    grid.box(15.3, top + 1, 0.7, 2.5, palette.BROWN)
    for x in (2, 12.5):
        grid.box(x, top + 1.7, 0.9, 0.9, palette.BARK)


def _spring(grid: _Sixteenths, top: float) -> None:
    pitch = (16 - top - 6) / 3
    for turn in range(3 if pitch > 0 else 0):
        y = top + 4 + turn * pitch
        points = [(3, y), (13, y + pitch / 2), (13, y + pitch), (3, y + pitch / 2)]
        grid.polygon([(float(x), y) for x, y in points], palette.SILVER)
    grid.box(1, 14, 14, 2, palette.STEEL)
    grid.box(0, top, 16, 4, palette.RED)
    grid.box(0, top, 16, 1.2, palette.ROSE)


def _is_spiked(plain: PlainTile, hazard: Tile) -> bool:
    words = words_of(hazard.name)
    liquid = "spike" not in words and (plain.color or "lava" in words or "acid" in words)
    return not liquid and all(s.bounds.bottom > 0.9 * plain.cell.y for s in hazard.shapes or ())


def _spikes(grid: _Sixteenths, tip: float) -> None:
    for x in (0, 16 / 3, 32 / 3):
        grid.polygon([(x, 15), (x + 8 / 3, tip), (x + 16 / 3, 15)], palette.CLOUD)
        grid.polygon([(x + 8 / 3, 15), (x + 8 / 3, tip), (x + 16 / 3, 15)], palette.STEEL)
    grid.box(0, 14, 16, 2, palette.CRIMSON)


def _liquid(grid: _Sixteenths, plain: PlainTile) -> None:
    grid.surface.fill((plain.color or palette.RED)[:3])
    for x, y, w, h in _PEBBLES[0] + _PEBBLES[1]:
        grid.box(x, (y - 6) * 2, w + 1, h, palette.ORANGE)
