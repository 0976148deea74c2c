"""Painters of distant scenery. Each fills a small canvas whose left and right edges join."""

from collections.abc import Callable, Iterator

import hantei as ht
from hantei import palette as p

WIDTH, HEIGHT = 400, 240

Painter = Callable[[ht.Canvas, ht.Color], None]


def _spots(count: int) -> Iterator[tuple[int, float]]:
    """Places along the strip, each with a size from 0 to 1, repeated beyond both edges."""
    random = ht.Random(count)
    for number in range(count):
        x, size = round((number + random.uniform(0, 0.6)) * WIDTH / count), random.uniform(0, 1)
        for shift in (-WIDTH, 0, WIDTH):
            yield x + shift, size


def _lit(color: ht.Color, share: float = 0.14) -> tuple[int, ...]:
    return ht.mix_colors(color, p.WHITE, share)


def _waves(paper: ht.Canvas, color: ht.Color, level: int, swell: int, phase: int) -> None:
    for x in range(WIDTH):
        angle = x * 360 / WIDTH
        top = round(level + swell * (ht.sin(2 * angle + phase) + ht.sin(3 * angle + 70) / 2))
        paper.box((x, top, 1, 3), _lit(color))
        paper.box((x, top + 3, 1, HEIGHT), color)


def hills(paper: ht.Canvas, color: ht.Color) -> None:
    _waves(paper, color, 160, 11, 0)


def dunes(paper: ht.Canvas, color: ht.Color) -> None:
    _waves(paper, color, 134, 14, 130)


def sea(paper: ht.Canvas, color: ht.Color) -> None:
    paper.box((0, 146, WIDTH, HEIGHT), color)
    for x, size in _spots(60):
        paper.box((x, 148 + round(size * size * 90), 4 + size * 16, 1), _lit(color, 0.4))
    for x, size in _spots(3):
        y = 150 + round(size * 10)
        paper.polygon([(x - 10, y), (x + 10, y), (x + 6, y + 4), (x - 7, y + 4)], p.NAVY)
        paper.polygon([(x, y - 22), (x + 9, y - 2), (x, y - 2)], p.WHITE)
        paper.polygon([(x - 2, y - 16), (x - 2, y - 2), (x - 9, y - 2)], p.ROSE)


def peaks(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(5):
        y = round(125 - size * 50)
        paper.polygon([(x, y), (x + 170, y + 190), (x - 170, y + 190)], color)
        face = [(x, y), (x - 6, y + 24), (x + 5, y + 40), (x - 30, y + 190), (x - 170, y + 190)]
        paper.polygon(face, _lit(color, 0.08))
        cap = [(0, 0), (17, 19), (8, 16), (2, 24), (-5, 16), (-11, 21), (-15, 17)]
        paper.polygon(
            [(x + dx, y + dy) for dx, dy in cap], _lit(color, sum(_lit(color, 0)[:3]) / 800)
        )


def clouds(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(4):
        y = 40 + round(size * 55)
        for drop, shade in ((2, ht.mix_colors(color, p.PURPLE, 0.12)), (0, color)):
            paper.box((x - 28, y - 9 + drop, 60, 10), shade, radius=5)
            for dx, radius in ((-13, 8), (0, 12), (15, 8)):
                paper.circle((x + dx, y - radius + drop), radius, shade)


def billows(paper: ht.Canvas, color: ht.Color) -> None:
    for level, shade in ((190, color), (218, _lit(color, 0.5))):
        for drop, tone in ((0, _lit(shade, 0.5)), (3, shade)):
            for x, size in _spots(level // 14):
                paper.circle((x, level + drop), 16 + size * 14, tone)
        paper.box((0, level, WIDTH, HEIGHT), shade)


def trees(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(9):
        y = round(178 - size * 30)
        paper.box((x - 2, y, 4, 70), color)
        for shift, shade in ((-2, _lit(color)), (0, color)):
            for dx, dy, radius in ((0, -8, 12), (-10, 3, 10), (10, 3, 10)):
                paper.circle((x + dx + shift / 2, y + dy + shift), radius, shade)
    for x, size in _spots(26):
        paper.circle((x, 206), 10 + size * 8, color)
    paper.box((0, 204, WIDTH, HEIGHT), color)


def firs(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(17):
        for tier in range(6):
            y, half = round(150 - size * 45) + tier * 13, 8 + tier * 3
            paper.polygon([(x, y), (x + half, y + 24), (x - half, y + 24)], color)
    paper.box((0, 200, WIDTH, HEIGHT), color)


def mushrooms(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(6):
        y, half = round(150 - size * 70), round(20 + size * 14)
        paper.box((x - 5, y, 10, HEIGHT), color)
        cap = [(x + half * ht.cos(a), y - half * 0.7 * ht.sin(a)) for a in range(-10, 191, 10)]
        paper.polygon(cap, _lit(color, 0.06))
        for dx, dy in ((-0.5, 0.15), (0, 0.45), (0.5, 0.2)):
            paper.circle((x + dx * half, y - dy * half), 3, ht.mix_colors(color, p.MINT, 0.4))


def islands(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(5):
        y, half = round(90 + size * 60), round(12 + size * 14)
        rock = [(-1, 0), (1, 0), (0.6, 0.6), (0.3, 0.7), (0, 1.3), (-0.4, 0.7), (-0.7, 0.5)]
        paper.polygon([(x + dx * half, y + dy * half) for dx, dy in rock], color)
        for dx, height in ((-half // 2, 16), (-half // 6, 11), (half // 2, 13)):
            paper.polygon([(x + dx, y - height), (x + dx + 4, y), (x + dx - 4, y)], color)
        paper.box((x - half - 1, y - 2, 2 * half + 2, 4), _lit(color, 0.3), radius=2)


def pillars(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(6):
        for y in range(0, HEIGHT, 2):
            half = round(5 + size * 8 + ((y - 110) / 26) ** 2 + 2 * ht.sin(y * 7 + size * 300))
            paper.box((x - half, y, 2 * half, 2), color)
            paper.box((x - half, y, 3, 2), _lit(color, 0.06))
    for x, size in _spots(23):
        paper.box((x, 30 + size * 170, 1, 2), p.SKY)


def drips(paper: ht.Canvas, color: ht.Color) -> None:
    for x, size in _spots(19):
        paper.polygon([(x - 16, -1), (x + 16, -1), (x, 25 + size * size * 70)], color)


def aurora(paper: ht.Canvas, color: ht.Color) -> None:
    for x in range(0, WIDTH, 2):
        angle = x * 360 / WIDTH
        y = round(75 + 16 * ht.sin(2 * angle) + 6 * ht.sin(5 * angle))
        for band in range(7):
            shade = ht.mix_colors(color, p.PURPLE, band / 6)
            paper.box((x, y - band * 6, 2, 6), (*shade[:3], 110 - band * 14 - x % 6 * 3))


def towers(paper: ht.Canvas, color: ht.Color) -> None:
    paper.box((0, 185, WIDTH, HEIGHT), color)
    for x in range(0, WIDTH, 10):
        paper.box((x, 180, 6, 5), color)
    for x, size in _spots(6):
        y = round(150 - size * 55)
        paper.box((x - 11, y, 22, HEIGHT), color)
        paper.box((x - 14, y, 28, 8), color)
        paper.polygon([(x, y - 30), (x + 15, y), (x - 15, y)], color)
        for drop in (16, 42):
            paper.box((x - 2, y + drop, 4, 8), ht.mix_colors(color, p.GOLD, 0.6), radius=2)
