"""The boss's hull and eye."""

from functools import cache

import hantei as ht
from hantei import palette as p

from .brushes import paper

# From the middle of the hull.
EYE = (-48, 0)
MOUNTS = ((-42, -66), (-42, 66), (2, -118), (2, 118))


def _half(dark: ht.Color, body: ht.Color, lit: ht.Color) -> ht.Image:
    art = paper(120, 80)
    art.polygon([(86, 72), (119, 77), (119, 80), (86, 80)], dark)  # tail
    art.polygon([(104, 76), (116, 62), (114, 77)], p.CRIMSON)
    for x, y in ((84, 36), (88, 54)):  # engines
        art.polygon([(x + 14, y + 1), (x + 28, y + 4), (x + 14, y + 7)], p.SKY)
        art.box((x + 14, y + 3, 7, 3), p.WHITE)
        art.box((x - 8, y, 23, 9), dark, radius=2)
        art.box((x, y + 1, 13, 1), lit)
    art.polygon(
        [(22, 66), (34, 42), (58, 14), (96, 0), (84, 28), (92, 62), (98, 80), (22, 80)], dark
    )
    art.polygon([(24, 64), (35, 42), (58, 15), (92, 2), (79, 28), (84, 62)], body)
    art.polygon([(24, 64), (35, 42), (58, 15), (92, 2), (60, 19), (39, 44), (29, 64)], lit)
    art.polygon([(76, 9), (92, 2), (86, 14), (72, 20)], p.RED)
    for y, left, right in ((30, 54, 78), (42, 50, 80), (54, 44, 82)):  # ribs and lamps
        art.line((left, y + 3), (right, y - 2), dark)
        for x in range(left + 8, right - 3, 6):
            art.box((x, y + 5, 3, 1), p.MINT)
    art.polygon([(0, 62), (8, 57), (30, 59), (30, 67), (10, 64), (2, 68)], p.CRIMSON)  # horn
    art.line((8, 57), (30, 59), p.RED, width=2)
    art.box((16, 60, 78, 44), p.INK, radius=20)
    art.box((17, 61, 76, 44), body, radius=19)
    art.box((34, 63, 42, 2), lit)
    for x in range(58, 84, 6):  # gills
        art.box((x, 69, 3, 9), p.INK)
        art.box((x + 1, 71, 1, 7), p.ORANGE)
    for x, y in (EYE, *MOUNTS):
        art.circle((60 + x / 2, 80 + y / 2), 17 if y == 0 else 9, p.INK)
        art.circle((60 + x / 2, 80 + y / 2), 4, p.WINE)
    return art.to_image()


@cache
def hull() -> ht.Image:
    art = paper(120, 160)
    art.image(_half(p.SLATE, p.STEEL, p.CLOUD), (0, 0))
    art.image(_half(p.NIGHT, ht.mix_colors(p.SLATE, p.STEEL, 0.5), p.SILVER), (0, 80), flip_y=True)
    return art.to_image().outlined(p.INK).scaled(2)


@cache
def eye(is_open: bool, angry: bool) -> ht.Image:
    art = paper(28, 28)
    art.circle((14, 14), 14, p.CRIMSON if is_open else p.SLATE)
    art.circle((14, 14), 12, p.WHITE if is_open else p.SILVER)
    if is_open:
        art.circle((12, 14), 9, p.RED if angry else p.ORANGE)
        art.circle((12, 14), 6, p.ORANGE if angry else p.GOLD)
        art.box((10, 7, 4, 14), p.INK, radius=2)
        art.box((14, 8, 3, 3), p.WHITE)
    else:
        art.box((1, 12, 26, 4), p.INK)
        art.box((3, 13, 22, 2), p.RED)
        art.box((8, 5, 10, 2), p.WHITE)
    return art.to_image().scaled(2)
