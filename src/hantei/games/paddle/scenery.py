"""The skies behind the game. Each layer is painted once, at half size, when it is first seen."""

from functools import cache
from typing import NamedTuple

import hantei as ht
from hantei import palette as p

from .art import Rgb, paper


class Sky(NamedTuple):
    top: Rgb
    horizon: Rgb
    orb: Rgb
    orb_x: int
    land: str  # "hills", "peaks", "pines" or "city"


DUSK = Sky(p.PLUM, p.CRIMSON, p.ORANGE, 160, "peaks")
LAGOON = Sky(p.NAVY, p.TEAL, p.ICE, 236, "hills")
DESERT = Sky(p.WINE, p.CLAY, p.GOLD, 84, "hills")
CITY = Sky(p.NIGHT, p.PURPLE, p.ROSE, 226, "city")
WOODS = Sky(p.PINE, p.FOREST, p.YELLOW, 96, "pines")
GLACIER = Sky(p.NAVY, p.BLUE, p.CLOUD, 220, "peaks")
HARBOUR = Sky(p.NIGHT, p.TEAL, p.MINT, 100, "city")
VOLCANO = Sky(p.INK, p.CRIMSON, p.RED, 160, "peaks")


def draw(canvas: ht.Canvas, sky: Sky, steps: int, look: float = 320) -> None:
    """Paint the whole screen. The land slides a little as `look`, an x, moves."""
    canvas.image(_heavens(sky))
    for star in range(12):
        glow = ht.sin(steps * 2 + star * 77)
        place = (star * 211 % 620 + 10, star * star * 53 % 290 + 10)
        canvas.image(_twinkle(), place, alpha=max(0, glow * 0.6))
    for cloud in range(4):
        x = (cloud * 230 + steps * (0.06 + cloud * 0.03)) % 800 - 160
        canvas.image(_cloud(sky), (x, 250 + cloud * 47 % 110), flip_x=cloud % 2 == 0)
    for depth in range(3):
        shift = (320 - look) * (depth + 1) * 0.015
        canvas.image(_land(sky, depth), (320 + shift, 480), anchor="bottom")


def _haze(sky: Sky, down: float) -> ht.Color:
    return ht.mix_colors(ht.mix_colors(sky.top, sky.horizon, down**2), p.INK, 0.62 - 0.4 * down)


@cache
def _heavens(sky: Sky) -> ht.Image:
    canvas, random = ht.Canvas((320, 240), smooth=False), ht.Random(sky.orb_x)
    for y in range(0, 240, 10):
        color = _haze(sky, min(1, y / 190))
        canvas.box((0, y, 320, 10), color)
        canvas.box((0, y - 2, 320, 1), color)
    for _ in range(90):
        star = (random.randint(0, 319), random.randint(0, 160), 1, 1)
        canvas.box(star, (*p.CLOUD, random.randint(25, 110)))
    for radius, alpha in ((58, 12), (46, 18), (35, 110)):
        canvas.circle((sky.orb_x, 178), radius, (*sky.orb, alpha))
    return canvas.to_image().scaled(2)


@cache
def _twinkle() -> ht.Image:
    return ht.Image.from_text([".w.", "www", ".w."], {"w": p.CLOUD}, scale=2)


@cache
def _cloud(sky: Sky) -> ht.Image:
    canvas = paper(80, 12)
    for puff in ((0, 7, 80, 5), (12, 3, 44, 7), (22, 0, 20, 6)):
        canvas.box(puff, p.WHITE, radius=3)
    return canvas.to_image().recolored({p.WHITE: (*sky.orb, 24)}).scaled(2)


@cache
def _land(sky: Sky, depth: int) -> ht.Image:
    height = 70 - depth * 18
    canvas, random = paper(340, height), ht.Random(sky.orb_x + depth)
    color = ht.mix_colors(_haze(sky, 0.85), p.INK, 0.3 + 0.25 * depth)
    lit = ht.mix_colors(color, sky.orb, 0.14)
    base, x = height - 14, -10
    while x < 350:
        top = random.randint(0, base * 2 // 3)
        if sky.land == "city":
            width = random.randint(3, 6) * 4 + 2
            canvas.box((x, top, width, height), color)
            for _ in range(7):
                spot = (x + random.randint(0, width // 4 - 1) * 4, top + random.randint(1, 9) * 4)
                canvas.box((spot[0] + 2, spot[1], 2, 2), (*sky.orb, 70))
            x += width + random.randint(0, 6)
        elif sky.land == "pines":
            for tier in range(5):
                y, half = top + tier * 7, 4 + tier * 2
                canvas.polygon([(x, y), (x + half, y + 12), (x - half, y + 12)], color)
            x += random.randint(9, 20)
        elif sky.land == "peaks":
            half = (height - top) * 6 // 5
            canvas.polygon([(x, top), (x + half, height), (x - half, height)], color)
            canvas.polygon([(x, top), (x + half, height), (x + half / 3, height)], lit)
            x += random.randint(36, 66)
        else:
            canvas.circle((x, top + 98), 90, lit)
            canvas.circle((x - 2, top + 100), 90, color)
            x += random.randint(60, 100)
    canvas.box((0, base + 4, 340, 10), color)
    return canvas.to_image().scaled(2)


@cache
def dot_matrix() -> ht.Image:
    """Classic's screen: the dusk mountains on a green display, a dot to each cell of the grid."""
    dots = ht.Canvas((80, 60), smooth=False)
    dots.gradient((0, 0, 80, 60), ht.mix_colors(p.PINE, p.INK, 0.5), p.FOREST)
    dots.circle((56, 34), 9, (*p.GREEN, 90))
    for x, top, shade in ((14, 28, 0), (68, 36, 0), (38, 36, 0.35), (2, 44, 0.35)):
        peak = [(x, top), (x + 60 - top, 60), (x - 60 + top, 60)]
        dots.polygon(peak, ht.mix_colors(p.PINE, p.INK, shade))
    dots.box((0, 56, 80, 4), ht.mix_colors(p.PINE, p.INK, 0.75))
    canvas = ht.Canvas((640, 480))
    canvas.image(dots.to_image(), scale=8)
    for line in range(7, 640, 8):
        canvas.box((line, 0, 1, 480), (*p.INK, 120))
        canvas.box((0, line, 640, 1), (*p.INK, 120))
    return canvas.to_image()
