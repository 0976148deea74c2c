"""The sky and the distant layers that slide past behind a stage."""

from functools import lru_cache

import hantei as ht
from hantei import palette as p

from .pixels import SCALE
from .skylines import HEIGHT, WIDTH
from .themes import Theme

_BANDS = 24


def draw_backdrop(canvas: ht.Canvas, theme: Theme, across: float, up: float, steps: int) -> None:
    """Draw it for a view that is `across` px into a stage and `up` px above its bottom."""
    canvas.image(_sky(theme), (0, 0))
    for depth, (strip, top) in enumerate(_strips(theme), 1):
        left = -(across * depth * depth * 0.025 % strip.width)
        y = top + (up * depth * 0.03 if top else 0)
        canvas.image(strip, (left, y))
        canvas.image(strip, (left + strip.width, y))
    for mote in range(26):
        near = 1 + mote % 3 / 2
        x = mote * 197 + (theme.wind[0] * steps - across * 0.4) * near
        y = mote * mote * 37 + (theme.wind[1] * steps + up * 0.4) * near
        sway = 10 * ht.sin(steps * 1.5 + mote * 50)
        canvas.box(((x + sway) % 640, y % 480, 2 * near, 2 * near), (*theme.motes, 150))


@lru_cache(maxsize=2)
def _sky(theme: Theme) -> ht.Image:
    paper = ht.Canvas((320, HEIGHT), smooth=False)
    for band in range(_BANDS):
        color = ht.mix_colors(*theme.sky, min(1, band / (_BANDS * 0.7)))
        paper.box((0, band * HEIGHT / _BANDS, 320, HEIGHT / _BANDS), color)
    random = ht.Random(1)
    for _ in range(70 * theme.stars):
        star = random.randint(0, 319), random.randint(0, 130), 1, 1
        paper.box(star, (*p.WHITE, random.randint(60, 220)))
    if theme.sun:
        x, y, glow = theme.sun
        for radius, alpha in ((36, 30), (27, 50), (19, 255)):
            paper.circle((x / SCALE, y / SCALE), radius, (*glow, alpha))
    return paper.to_image().scaled(SCALE)


@lru_cache(maxsize=2)
def _strips(theme: Theme) -> list[tuple[ht.Image, int]]:
    """Each layer without its empty rows, which would cost time to draw, and where its top is."""
    strips = []
    for paint, color, haze in theme.layers:
        paper = ht.Canvas((WIDTH, HEIGHT), transparent=True, smooth=False)
        paint(paper, ht.mix_colors(color, theme.sky[1], haze))
        used = paper.surface.get_bounding_rect()
        strip = paper.to_image().cropped((0, used.top, WIDTH, used.height))
        strips.append((strip.scaled(SCALE), used.top * SCALE))
    return strips
