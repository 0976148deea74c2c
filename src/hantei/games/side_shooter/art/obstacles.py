"""Terrain that can be hit. It is brighter than the scenery, and outlined."""

from functools import cache

import hantei as ht
from hantei import palette as p

from .brushes import paper

BASE, TIP = 120, 52


def outline_of(height: int) -> list[tuple[float, float]]:
    """The corners of an upright obstacle, from the top-left of its picture."""
    return [((BASE - TIP) / 2, 0), ((BASE + TIP) / 2, 0), (BASE, height), (0, height)]


def _rows(height: int) -> list[tuple[int, int, int]]:
    """The y, left and width of each row of the outline, at half size."""
    widths = [round((TIP + (BASE - TIP) * y * 2 / height) / 4) * 2 for y in range(height // 2)]
    return [(y, (BASE // 2 - width) // 2, width) for y, width in enumerate(widths)]


@cache
def crag(height: int) -> ht.Image:
    art, dice, rows = paper(BASE // 2, height // 2), ht.Random(height), _rows(height)
    shade, light = 0.3, 0.75
    for y, left, width in rows:
        if y % 6 == 0:
            shade, light = dice.uniform(0.15, 0.4), dice.uniform(0.65, 0.88)
        art.box((left, y, width, 1), p.CLAY)
        art.box((left, y, int(width * light), 1), p.BROWN)
        art.box((left, y, int(width * shade), 1), p.BARK)
        art.box((left + width - 1, y, 1, 1), p.SAND)
        if y % 6 == 5:
            art.box((left + dice.randint(0, width // 2), y, width // 2 - 2, 1), p.BARK)
        if y < 4:
            art.box((left, y, width, 1), p.MINT if y < 2 else p.TEAL)
    for y, left, width in rows[18::17]:
        x = left + dice.randint(5, width - 6)
        art.polygon([(x, y - 8), (x + 3, y - 3), (x, y), (x - 3, y - 3)], p.TEAL)
        art.polygon([(x, y - 8), (x + 3, y - 3), (x, y - 1)], p.MINT)
    return art.to_image().outlined(p.INK).scaled(2)


@cache
def tower(height: int) -> ht.Image:
    art, dice = paper(BASE // 2, height // 2), ht.Random(height)
    for y, left, width in _rows(height):
        art.box((left, y, width, 1), p.SLATE if y % 20 == 5 else p.STEEL)
        art.box((left, y, 4, 1), p.SLATE)
        art.box((left + width - 2, y, 2, 1), p.CLOUD)
        for x in range(left, left + width if y < 4 else 0):
            art.box((x, y, 1, 1), p.GOLD if (x + y) // 3 % 2 else p.INK)
    for y, left, width in _rows(height)[8::5]:
        for x in range(1, BASE // 2, 5):
            if left + 5 <= x < left + width - 6 and y % 20 != 3:
                art.box((x, y, 3, 3), p.YELLOW if dice.chance(0.5) else p.NIGHT)
    return art.to_image().outlined(p.INK).scaled(2)
