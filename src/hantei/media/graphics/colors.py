"""Colours as users write them, and as pygame wants them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import pygame
from pygame.colordict import THECOLORS

from hantei._suggest import did_you_mean
from hantei.media.graphics import palette

Color = str | Sequence[float] | pygame.Color
"""A name such as "white", "#rrggbb[aa]", or (r, g, b[, a]) with each part from 0 to 255."""

# One colour or several. With two sequences in the union, mypy would refuse a mixed list.
Colors = str | pygame.Color | Sequence[float | Color]

Rgba = tuple[int, int, int, int]

_FORMS = 'a name such as "white", "#rrggbb", or (r, g, b) or (r, g, b, a) from 0 to 255'


def rgba(color: Color) -> Rgba:
    """Any colour as four whole numbers.

    >>> rgba("deep pink"), rgba("#f80"), rgba((1, 2, 3, 4))
    ((255, 20, 147, 255), (255, 136, 0, 255), (1, 2, 3, 4))
    """
    try:
        if isinstance(color, str):
            return _from_name(color)
        return _from_parts(tuple(color))
    except TypeError:
        raise ValueError(f"{color!r} is not a color. Use {_FORMS}.") from None


def packed(color: Color) -> int:
    """Any colour as one number, 0xAARRGGBB."""
    r, g, b, a = rgba(color)
    return a << 24 | r << 16 | g << 8 | b


def unpacked(color: int) -> Rgba:
    return color >> 16 & 255, color >> 8 & 255, color & 255, color >> 24


def mix_colors(start: Color, end: Color, amount: float) -> Rgba:
    """The colour `amount` of the way from `start` (0) to `end` (1).

    >>> mix_colors("black", (200, 100, 0), 0.5)
    (100, 50, 0, 255)
    """
    amount = min(max(amount, 0), 1)
    r, g, b, a = (round(s + (e - s) * amount) for s, e in zip(rgba(start), rgba(end), strict=True))
    return r, g, b, a


@lru_cache(maxsize=1024)
def _from_parts(parts: tuple[Any, ...]) -> Rgba:
    if len(parts) not in (3, 4) or not all(0 <= part <= 255 for part in parts):
        raise ValueError(f"{parts!r} is not a color. Use {_FORMS}.")
    r, g, b, a = (round(float(part)) for part in (*parts, 255)[:4])
    return r, g, b, a


@lru_cache(maxsize=1024)
def _from_name(name: str) -> Rgba:
    if name.startswith("#"):
        digits = name[1:]
        if len(digits) in (3, 4):
            digits = "".join(digit * 2 for digit in digits)
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            raise ValueError(f"{name!r} is not a color. Use {_FORMS}.")
        return _from_parts(tuple(bytes.fromhex(digits)))
    key = re.sub(r"[ _-]", "", name).lower()
    if key == "transparent":
        return 0, 0, 0, 0
    if key in THECOLORS:
        return _from_parts(tuple(THECOLORS[key]))
    if key.isalpha() and hasattr(palette, key.upper()):
        raise ValueError(f"No color is named {name!r}. Did you mean ht.palette.{key.upper()}?")
    hint = did_you_mean(key, [known for known in THECOLORS if known.isalpha()])
    raise ValueError(f"No color is named {name!r}.{hint or f' Use {_FORMS}.'}")


def opacity_of(alpha: float) -> int:
    """An alpha of 0 to 1 as a byte."""
    # A springy tween overshoots 1 a little; 128 is a mistake.
    if not alpha < 2:
        raise ValueError(f"alpha goes from 0 (unseen) to 1 (solid), not {alpha}.")
    return 255 if alpha >= 1 else max(0, round(alpha * 255))


def recolored(color: int, tint: int, flash: int) -> int:
    """A packed colour, tinted and then flashed as a picture's pixel is."""
    red, green, blue, alpha = (
        (part * by + 255) >> 8 for part, by in zip(unpacked(color), unpacked(tint), strict=True)
    )
    red, green, blue = (((part * (255 - flash) + 255) >> 8) + flash for part in (red, green, blue))
    return alpha << 24 | red << 16 | green << 8 | blue
