"""Pixel art from text, in the game's colours and at its scale."""

import textwrap

import hantei as ht
from hantei import palette as p

SCALE = 2
TILE = 40

# fmt: off
COLORS = {
    "k": p.INK, "n": p.NIGHT, "a": p.SLATE, "e": p.STEEL, "s": p.SILVER, "u": p.CLOUD,
    "w": p.WHITE, "W": p.WINE, "R": p.CRIMSON, "r": p.RED, "o": p.ORANGE, "g": p.GOLD,
    "y": p.YELLOW, "B": p.BARK, "b": p.BROWN, "l": p.CLAY, "d": p.SAND, "c": p.CREAM,
    "P": p.PINE, "F": p.FOREST, "G": p.GREEN, "L": p.LIME, "N": p.NAVY, "U": p.BLUE,
    "S": p.SKY, "I": p.ICE, "t": p.TEAL, "m": p.MINT, "V": p.PLUM, "v": p.PURPLE,
    "i": p.PINK, "z": p.ROSE,
}
# fmt: on


def rows_of(*parts: str) -> list[str]:
    """The rows of several blocks of text, one block below another."""
    return [row for part in parts for row in textwrap.dedent(part).split()]


def sprite(*parts: str) -> ht.Image:
    """A picture with a dark outline, which sets what matters apart from the scenery."""
    return ht.Image.from_text(rows_of(*parts), COLORS).outlined(p.INK).scaled(SCALE)


def plain(*parts: str) -> ht.Image:
    """A picture with no outline."""
    return ht.Image.from_text(rows_of(*parts), COLORS, SCALE)
