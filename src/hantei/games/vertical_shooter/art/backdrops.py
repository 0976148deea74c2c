"""The scrolling ground and sky of each stage: noise, cut into bands of colour.

Each takes the steps flown so far. They are only drawn, so they cost a step nothing.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

import hantei as ht
from hantei import palette

Heights = NDArray[np.float64]
Bands = Sequence[tuple[float, ht.Color]]

_WIDTH, _HEIGHT = 320, 384  # drawn at twice this size
_CLEAR = (0, 0, 0, 0)


def sea(canvas: ht.Canvas, steps: float) -> None:
    canvas.tiled(_islands(), (0, steps * 0.5))
    canvas.tiled(_clouds(palette.SILVER), (0, steps * 1.6))


def rift(canvas: ht.Canvas, steps: float) -> None:
    canvas.tiled(_lava(), (0, steps * 0.8))
    canvas.tiled(_clouds(palette.STEEL), (0, steps * 2.2))
    _specks(canvas, steps * 1.2, 24, (*palette.ORANGE, 140), 3)


def space(canvas: ht.Canvas, steps: float) -> None:
    canvas.tiled(_nebula(), (0, steps * 0.25))
    canvas.image(_planet(), (410, (steps * 0.35 + 260) % 1400 - 240))
    _specks(canvas, steps, 36, palette.STEEL, 4)


def _specks(canvas: ht.Canvas, travel: float, count: int, color: ht.Color, length: int) -> None:
    for speck in range(count):
        near = 1 + speck % 3
        y = (speck * speck * 61 + travel * near) % 500 - 20
        canvas.box((speck * 233 % 640, y, 2, length * near), color)


def _noise(seed: int, cells: int, octaves: int = 5) -> Heights:
    """Rolling heights from 0 to 1 that wrap round at the edges."""
    random, total = ht.Random(seed), np.zeros((_HEIGHT, _WIDTH))
    for octave in range(octaves):
        side = cells << octave
        layer = np.array([random.random() for _ in range(side * side)]).reshape(side, side)
        for length in (_WIDTH, _HEIGHT):
            cell, part = np.divmod(np.arange(length) * side / length, 1)
            left, ease = cell.astype(int), part * part * (3 - 2 * part)
            layer = (layer[:, left] * (1 - ease) + layer[:, (left + 1) % side] * ease).T
        total += layer / 2**octave
    heights: Heights = (total - total.min()) / (total.max() - total.min())
    return heights


def _banded(heights: Heights, bands: Bands, dither: float = 0.012) -> ht.Image:
    """Each band's colour covers the heights from its number up to the next band's."""
    rows, columns = np.indices(heights.shape)
    grain = ((rows + columns) % 2 - 0.5) * dither
    numbers = np.digitize(heights + grain, [low for low, _ in bands[1:]])
    text = [row.tobytes().decode() for row in (numbers + ord("A")).astype(np.uint8)]
    inks = {chr(ord("A") + number): color for number, (_, color) in enumerate(bands)}
    return ht.Image.from_text(text, inks, scale=2)


def _dim(color: ht.Color, share: float) -> ht.Color:
    return ht.mix_colors(color, palette.INK, share)


@cache
def _islands() -> ht.Image:
    heights = _noise(5, 4)
    wave_tops = (_noise(2, 48, 1) > 0.8) & (np.arange(_HEIGHT)[:, None] % 5 == 0)
    heights[wave_tops & (heights < 0.5)] = 0.53
    bands = (
        (0, _dim(palette.NAVY, 0.55)),
        (0.25, _dim(palette.NAVY, 0.35)),
        (0.4, _dim(palette.NAVY, 0.15)),
        (0.51, _dim(palette.BLUE, 0.5)),
        (0.6, _dim(palette.TEAL, 0.45)),
        (0.65, _dim(palette.MINT, 0.45)),
        (0.665, _dim(palette.SAND, 0.45)),
        (0.7, _dim(palette.FOREST, 0.3)),
        (0.77, palette.PINE),
        (0.86, _dim(palette.PINE, 0.3)),
        (0.93, palette.SLATE),
    )
    return _banded(heights, bands)


@cache
def _lava() -> ht.Image:
    """Lava runs along one contour of the noise, and the rock rises in steps on either side."""
    heights = np.abs(_noise(11, 3) - 0.5) * 2
    terraces = np.digitize(heights, (0.14, 0.3, 0.5, 0.7))
    shadow = np.roll(terraces, (3, 1), axis=(0, 1)) > terraces
    heights[shadow & (heights > 0.1)] = 2
    bands = (
        (0, _dim(palette.ORANGE, 0.45)),
        (0.02, _dim(palette.RED, 0.5)),
        (0.05, _dim(palette.CRIMSON, 0.45)),
        (0.09, _dim(palette.WINE, 0.3)),
        (0.14, _dim(palette.BARK, 0.4)),
        (0.3, _dim(palette.BARK, 0.15)),
        (0.5, _dim(palette.BROWN, 0.45)),
        (0.7, _dim(palette.BROWN, 0.3)),
        (1.5, palette.INK),
    )
    return _banded(heights, bands)


@cache
def _nebula() -> ht.Image:
    heights, random = _noise(3, 3), ht.Random(1)
    for star in range(220):
        heights[random.randint(0, _HEIGHT - 1), random.randint(0, _WIDTH - 1)] = 2 + (star < 40)
    bands = (
        (0, _dim(palette.NAVY, 0.55)),
        (0.15, _dim(palette.NAVY, 0.8)),
        (0.3, palette.INK),
        (0.48, _dim(palette.PLUM, 0.75)),
        (0.6, _dim(palette.PLUM, 0.5)),
        (0.72, _dim(palette.PLUM, 0.25)),
        (0.84, palette.PLUM),
        (0.94, _dim(palette.PURPLE, 0.4)),
        (1.5, palette.SLATE),
        (2.5, palette.SILVER),
    )
    return _banded(heights, bands, dither=0.05)


@cache
def _clouds(color: tuple[int, int, int]) -> ht.Image:
    bands = ((0, _CLEAR), (0.62, (*color, 22)), (0.7, (*color, 40)), (0.8, (*color, 60)))
    return _banded(_noise(8, 3), bands, dither=0.02)


@cache
def _planet() -> ht.Image:
    y, x = np.indices((100, 100)) / 50 - 0.99
    rise = np.sqrt(np.maximum(0, 1 - x * x - y * y))
    stripes = np.sin((y + x * 0.3 - rise * 0.3) * 16) * 0.07
    light = np.where(rise > 0, np.maximum(0, rise * 0.5 - x * 0.5 - y * 0.4 + stripes), -1)
    shades = [(step / 7, _dim(palette.TEAL, 0.88 - step * 0.09)) for step in range(1, 6)]
    return _banded(light, [(-1, _CLEAR), (-0.5, _dim(palette.NAVY, 0.75)), *shades], dither=0.06)
