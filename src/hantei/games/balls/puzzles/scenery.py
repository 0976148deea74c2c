"""Each stage's landscape and walls. They stand still, so they are painted once."""

from functools import lru_cache

import hantei as ht
from hantei import palette as p

from .. import art
from .layouts import HUB, LAYOUTS

# The top and bottom of the sky, and the walls.
_THEMES = (
    (p.NAVY, p.ORANGE, p.SAND),
    (p.INK, p.TEAL, p.MINT),
    (p.PLUM, p.RED, p.SAND),
    (p.INK, p.BLUE, p.SILVER),
    (p.NIGHT, p.PURPLE, p.ROSE),
    (p.NAVY, p.TEAL, p.ICE),
    (p.PINE, p.FOREST, p.CLAY),
    (p.INK, p.PLUM, p.GOLD),
)
_GEARS = (
    (80, 130, 72),
    (560, 130, 66),
    (80, 310, 88),
    (560, 310, 92),
    (178, 452, 62),
    (468, 468, 70),
)


def draw(canvas: ht.Canvas, number: int, steps: int) -> None:
    """A stage's backdrop, with specks of light that drift up it."""
    canvas.image(_painting(number))
    for n in range(22):
        x = 30 + n * 211 % 580 + 12 * ht.sin(steps * 0.7 + n * 50)
        y = 470 - (n * 97 + steps * (0.1 + n % 4 * 0.06)) % 400
        canvas.circle((x, y), 1.5, (*p.CREAM, round(90 + 70 * ht.sin(steps * 2 + n * 80))))


@lru_cache(maxsize=2)
def _painting(number: int) -> ht.Image:
    paper, random = ht.Canvas((640, 480)), ht.Random(number)
    top, low, wall = _THEMES[number]
    # Dimmed, so that gems and balls are the brightest things on screen.
    top, low = _dim(top, 0.35), _dim(low, 0.3)
    paper.gradient((0, 60, 640, 420), top, low)
    _LANDSCAPES[number](paper, random, low)
    for shape in LAYOUTS[number].walls:
        paper.shape(shape.moved(3, 5), (*p.INK, 110))
    for shape in LAYOUTS[number].walls:
        paper.shape(shape, _dim(wall, 0.45))
    for shape in LAYOUTS[number].walls:
        _shine(paper, shape, wall)
    for box in ((0, 0, 12, 480), (628, 0, 12, 480), (0, 0, 640, 60)):
        paper.box(box, p.INK)
    paper.box((9, 57, 622, 440), _dim(wall, 0.25), width=3, radius=5)
    return paper.to_image()


def _dim(color: ht.Color, share: float) -> art.Rgb:
    red, green, blue, *_ = ht.mix_colors(color, p.INK, share)
    return red, green, blue


def _shine(paper: ht.Canvas, shape: ht.Shape, color: art.Rgb) -> None:
    if isinstance(shape, ht.Capsule):
        paper.shape(ht.Capsule(shape.start, shape.end, 5).moved(-0.5, -1), color)
        paper.line(
            shape.start + ht.Vec(-1, -3), shape.end + ht.Vec(-1, -3), (*p.WHITE, 150), width=2
        )
    else:
        paper.shape(shape.scaled(0.75).moved(-1, -1), color)


def _stars(paper: ht.Canvas, random: ht.Random) -> None:
    for _ in range(90):
        x, y = random.randint(0, 640), random.randint(60, 340)
        side = random.choice((1, 1, 2))
        paper.box((x, y, side, side), (*p.WHITE, (360 - y) // 2))


def _moon(paper: ht.Canvas, x: int, y: int, radius: int) -> None:
    paper.image(art.glow(p.STEEL, radius * 2), (x, y), anchor="center")
    paper.circle((x, y), radius, p.STEEL)
    for dx, dy, size in ((-0.3, -0.3, 0.22), (0.35, 0.1, 0.3), (-0.25, 0.5, 0.15)):
        paper.circle((x + dx * radius, y + dy * radius), size * radius, (*p.SLATE, 110))


def _hills(
    paper: ht.Canvas, random: ht.Random, low: art.Rgb, rough: float = 0, trees: int = 0
) -> None:
    for layer, level in enumerate((385, 415, 448)):
        color, shift = _dim(low, 0.35 + 0.22 * layer), random.uniform(0, 360)
        ridge = [
            (x, level + 16 * ht.sin(shift + x * 0.9) - random.uniform(0, rough) * (3 - layer))
            for x in range(0, 641, 40 if rough else 8)
        ]
        paper.polygon([*ridge, (640, 480), (0, 480)], color)
        for _ in range(trees):
            (x, y), height = random.choice(ridge), random.uniform(26, 50)
            for tier in (0.4, 0.7, 1):
                base, half = y + 6 - height * (1 - tier), 3 + height * tier / 4
                tip = (x, base - height * 0.55)
                paper.polygon([tip, (x + half, base), (x - half, base)], color)


def _clouds(paper: ht.Canvas, color: art.Rgb, *places: tuple[int, int]) -> None:
    layer = ht.Canvas((640, 480), transparent=True)
    for x, y in places:
        layer.box((x - 62, y, 124, 22), color, radius=11)
        for dx, dy, radius in ((-30, 2, 18), (0, -8, 27), (30, 4, 16)):
            layer.circle((x + dx, y + dy), radius, color)
    paper.image(layer.to_image(), alpha=0.2)


def _sunrise(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    sun = ht.Vec(320, 447)
    _stars(paper, random)
    for angle in range(0, 181, 45):
        beam = [sun + ht.Vec.polar(700, side - angle) for side in (-9, 9)]
        paper.polygon([sun, *beam], (*p.GOLD, 18))
    _clouds(paper, p.ROSE, (170, 150), (500, 125), (590, 300), (60, 310))
    paper.image(art.glow(p.GOLD, 140), sun - (0, 30), anchor="center")
    paper.circle(sun - (0, 30), 76, p.GOLD)
    _hills(paper, random, _dim(p.CRIMSON, 0.1))


def _forest(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    _stars(paper, random)
    _moon(paper, 215, 140, 30)
    _hills(paper, random, low, trees=22)


def _canyon(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    _stars(paper, random)
    paper.image(art.glow(p.ORANGE, 150), (455, 380), anchor="center")
    for x in range(-20, 640, 130):
        top, width = random.uniform(325, 365), random.uniform(30, 70)
        mesa = [(x - 35, 430), (x - 6, top + 36), (x, top), (x + width, top)]
        paper.polygon([*mesa, (x + width + 6, top + 36), (x + width + 35, 430)], p.WINE)
    _hills(paper, random, p.WINE)


def _peaks(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    _stars(paper, random)
    for x in range(0, 640, 4):
        y = 170 + 36 * ht.sin(x * 0.8) + 10 * ht.sin(x * 2.7)
        paper.gradient((x, y - 80, 4, 110), (*p.MINT, 0), (*p.MINT, random.randint(30, 48)))
    _hills(paper, random, low, rough=24)


def _city(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    _stars(paper, random)
    _moon(paper, 560, 115, 26)
    for layer, level in enumerate((380, 425)):
        for x in range(-20 * layer, 640, 44):
            top = level - random.randint(0, 45)
            paper.box((x, top, 42, 200), _dim(low, 0.35 + 0.35 * layer))
            for _ in range(7):
                window = (x + 5 + 9 * random.randint(0, 3), top + 12 * random.randint(1, 7), 4, 6)
                paper.box(window, (*p.GOLD, 50 + 60 * layer))


def _after_rain(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    for _ in range(90):
        x, y = random.uniform(0, 640), random.uniform(60, 420)
        paper.line((x, y), (x - 4, y + 14), (*p.ICE, 28))
    _clouds(paper, p.ICE, (90, 115), (560, 140), (150, 135), (600, 260), (30, 250))
    _hills(paper, random, _dim(p.GREEN, 0.2), trees=3)


def _table(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    for _ in range(1500):
        paper.box((random.randint(0, 640), random.randint(60, 480), 2, 1), (*p.INK, 36))
    paper.image(art.glow(p.FOREST, 300), (320, 260), anchor="center", alpha=0.6)
    paper.line((0, 424), (640, 424), (*p.WHITE, 50), width=2)
    paper.circle((320, 424), 90, (*p.WHITE, 30), width=2)
    for spot in ((170, 300), (370, 235)):
        paper.circle(spot, 27, (*p.WHITE, 70), width=2)


def _works(paper: ht.Canvas, random: ht.Random, low: art.Rgb) -> None:
    for x, y, size in _GEARS:
        middle, teeth = ht.Vec(x, y), size // 5
        rim = [
            middle + ht.Vec.polar(size + (12 if n % 4 < 2 else 0), n * 90 / teeth)
            for n in range(4 * teeth)
        ]
        paper.polygon(rim, p.SLATE)
        paper.polygon([point + ht.Vec(0, 2) for point in rim], _dim(p.SLATE, 0.35))
        paper.circle(middle, size - 13, _dim(p.NIGHT, 0.4))
        for spoke in range(x, x + 360, 60):
            paper.line(middle, middle + ht.Vec.polar(size - 8, spoke), _dim(p.SLATE, 0.35), 10)
        paper.circle(middle, size * 0.42, _dim(p.SLATE, 0.35))
    paper.circle(HUB, 156, _dim(p.CLAY, 0.4))
    paper.circle(HUB, 152, p.NIGHT)
    paper.circle(HUB, 80, (*p.SLATE, 120), width=2)
    for minute in range(0, 360, 6):
        ends = [HUB + ht.Vec.polar(r, minute) for r in (126 if minute % 30 == 0 else 133, 138)]
        paper.line(ends[0], ends[1], p.SLATE, width=2)


_LANDSCAPES = (_sunrise, _forest, _canyon, _peaks, _city, _after_rain, _table, _works)
