"""Enemy bullets: a white heart, a coloured rim and a soft edge, so they show on anything."""

import hantei as ht
from hantei import palette

# A bullet's tag picks its colour.
RED, ORANGE, GOLD, LIME, MINT, SKY, PURPLE, PINK = range(8)
_RIMS = (
    palette.RED,
    palette.ORANGE,
    palette.GOLD,
    palette.LIME,
    palette.MINT,
    palette.SKY,
    ht.mix_colors(palette.PURPLE, palette.ROSE, 0.2),
    palette.PINK,
)


def _ball(radius: int, rim: ht.Color) -> ht.Image:
    paper, middle = ht.Canvas((radius * 2, radius * 2), transparent=True), (radius, radius)
    paper.circle(middle, radius, (*ht.mix_colors(rim, palette.INK, 0.35)[:3], 130))
    paper.circle(middle, radius - 1, rim)
    if radius > 6:
        paper.circle(middle, radius - 4, ht.mix_colors(rim, palette.WHITE, 0.5))
    paper.circle(middle, max(2, radius // 2 - 0.5), palette.WHITE)
    return paper.to_image()


def _petal(rim: ht.Color) -> ht.Image:
    rows = [
        "...ooooo......",
        ".oooooooooo...",
        "ooowwwwwwoooo.",
        "oowwwwwwwwwooo",
        "ooowwwwwwoooo.",
        ".oooooooooo...",
        "...ooooo......",
    ]
    return ht.Image.from_text(rows, {"o": rim, "w": palette.WHITE}).outlined(palette.INK)


BEADS = tuple(_ball(4, rim) for rim in _RIMS)
DOTS = tuple(_ball(6, rim) for rim in _RIMS)
ORBS = tuple(_ball(11, rim) for rim in _RIMS)
PETALS = tuple(_petal(rim) for rim in _RIMS)
NEEDLE = PETALS[PINK]
