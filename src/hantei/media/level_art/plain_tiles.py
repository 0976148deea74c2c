"""Built-in pictures for tiles that have none, painted at the size they are shown."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei.geometry import Vec
from hantei.levels.outlines import Transform
from hantei.levels.rules.convention import words_of
from hantei.media.graphics import palette, surfaces
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, Rgba, mix_colors
from hantei.physics import Tile

# In sixteenths of a cell: x, y, width, height.
_PEBBLES = (
    ((3, 8, 3, 2), (11, 12, 2, 1)),
    ((9, 7, 2, 1), (4, 12, 2, 2)),
    ((10, 10, 3, 2),),
    ((2, 10, 2, 1), (8, 13, 3, 1), (12, 7, 1, 1)),
)
_TUFTS = np.array([0, 0, 1, 1, 0, -0.5, 0, 1, 1.5, 1, 0, 0, -0.5, 0.5, 1, 0])


class PlainTile(NamedTuple):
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


def draw_plain_tile(plain: PlainTile, width: int, height: int) -> pygame.Surface:
    surface, tile = surfaces.blank((width, height)), plain.tile
    grid = _Sixteenths(surface)
    if tile is None:
        surface.fill((*(plain.color or palette.SKY)[:3], 110))
    elif tile.kind == "ladder":
        _ladder(grid)
    elif tile.kind == "hazard":
        _hazard(grid, plain, tile)
    elif tile.spring:
        _spring(grid, _top(tile, plain.cell))
    elif tile.one_way:
        _plank(grid, _top(tile, plain.cell))
    else:
        _ground(grid, plain, tile)
    return surface


class _Sixteenths:
    """Draws in a 16 by 16 grid stretched over the surface."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface, self._canvas = surface, Canvas(surface)
        self._x, self._y = surface.get_width() / 16, surface.get_height() / 16

    def box(self, x: float, y: float, w: float, h: float, color: Color) -> None:
        self._canvas.box((x * self._x, y * self._y, w * self._x, h * self._y), color)

    def polygon(self, points: list[tuple[float, float]], color: Color) -> None:
        self._canvas.polygon([(x * self._x, y * self._y) for x, y in points], color)


def _top(tile: Tile, cell: Vec) -> float:
    return min((shape.bounds.top for shape in tile.shapes or ()), default=0) * 16 / cell.y


def _coverage(tile: Tile | None, cell: Vec, size: tuple[int, int]) -> NDArray[np.uint8]:
    """How much of each pixel, by [x, y], a tile's shapes cover."""
    if tile is None or not tile.shapes:
        return np.full(size, 0 if tile is None else 255, np.uint8)
    surface, fit = surfaces.blank(size), Transform().scaled(size[0] / cell.x, size[1] / cell.y)
    for shape in tile.shapes:
        Canvas(surface).shape(fit.shape(shape), "white")
    return pygame.surfarray.array_alpha(surface)


def _ground(grid: _Sixteenths, plain: PlainTile, tile: Tile) -> None:
    shade, body, speck, turf, light = _ground_colors(plain, tile)
    surface, (width, height) = grid.surface, grid.surface.get_size()
    surface.fill(body)
    for pebble in _PEBBLES[plain.speckles] if plain.color is None else ():
        grid.box(*pebble, speck)
    sides = (plain.open_left, 0, 0, 1, 16), (plain.open_right, 15, 0, 1, 16)
    for is_open, *edge in (*sides, (plain.open_below, 0, 15, 16, 1)):
        if is_open and not tile.shapes:
            grid.box(edge[0], edge[1], edge[2], edge[3], shade)
    # Turf lies wherever there is little ground overhead, so it runs on over slopes of any shape.
    own = _coverage(tile, plain.cell, (width, height))
    filled = np.hstack([_coverage(plain.above, plain.cell, (width, height)), own]) > 127
    rows = np.arange(2 * height)
    sky = np.maximum.accumulate(np.where(filled, -height, rows), axis=1)
    depth = (rows - sky)[:, height:] * 16 / height
    grassy = turf == palette.GREEN
    reach = 3.5 + (_TUFTS[np.arange(width) * 16 // width, None] if grassy else 0)
    pixels = pygame.surfarray.pixels3d(surface)
    pixels[depth <= reach + 1] = shade[:3]
    pixels[depth <= reach] = turf[:3]
    pixels[depth <= max(1.2, 16 / height)] = light[:3]
    del pixels
    if tile.conveyor:
        way = 1 if tile.conveyor > 0 else -1
        for x in (4, 12):
            grid.polygon([(x - 2 * way, 7), (x + 2 * way, 10), (x - 2 * way, 13)], palette.GOLD)
    pygame.surfarray.pixels_alpha(surface)[:] = own


def _ground_colors(plain: PlainTile, tile: Tile) -> tuple[tuple[int, ...], ...]:
    """Shade, body, specks, turf and its lit edge."""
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


def _hazard(grid: _Sixteenths, plain: PlainTile, tile: Tile) -> None:
    words = words_of(tile.name)
    liquid = "spike" not in words and (plain.color or "lava" in words or "acid" in words)
    if not liquid and all(s.bounds.bottom > 0.9 * plain.cell.y for s in tile.shapes or ()):
        tip = _top(tile, plain.cell)
        for x in (0, 16 / 3, 32 / 3):
            grid.polygon([(x, 15), (x + 8 / 3, tip), (x + 16 / 3, 15)], palette.CLOUD)
            grid.polygon([(x + 8 / 3, 15), (x + 8 / 3, tip), (x + 16 / 3, 15)], palette.STEEL)
        grid.box(0, 14, 16, 2, palette.CRIMSON)
        return
    grid.surface.fill(plain.color or palette.RED)
    for x, y, w, h in _PEBBLES[0] + _PEBBLES[1]:
        grid.box(x, (y - 6) * 2, w + 1, h, palette.ORANGE)
    own = _coverage(tile, plain.cell, grid.surface.get_size())
    pygame.surfarray.pixels_alpha(grid.surface)[:] = own
