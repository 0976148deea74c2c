"""Where things go: anchors, boxes in any of their forms, and rounding to pixels."""

from collections.abc import Sequence
from math import ceil, floor, frexp
from types import MappingProxyType

import pygame

from hantei._suggest import did_you_mean
from hantei.geometry import Box

Anchor = str | Sequence[float]
"""A point of a picture: a name such as "center", or (x, y) as fractions of its size."""

Area = Box | pygame.Rect | pygame.FRect | Sequence[float]
"""A `Box`, a pygame rectangle, or (x, y, w, h)."""

# A target under a locked camera can sit exactly between two pixels. The nudge is larger than
# float error anywhere in range, so that it always falls the same way.
NUDGE = 1e-6
HALF = 0.5 + NUDGE

_ANCHORS = MappingProxyType(
    {
        "topleft": (0.0, 0.0),
        "top": (0.5, 0.0),
        "topright": (1.0, 0.0),
        "left": (0.0, 0.5),
        "center": (0.5, 0.5),
        "right": (1.0, 0.5),
        "bottomleft": (0.0, 1.0),
        "bottom": (0.5, 1.0),
        "bottomright": (1.0, 1.0),
    }
)


def anchor_fractions(anchor: Anchor) -> tuple[float, float]:
    """How far across and down a picture the anchor lies, each from 0 to 1."""
    if not isinstance(anchor, str):
        across, down = anchor
        return across, down
    # pygame says "midtop" for "top".
    fractions = _ANCHORS.get(anchor) or _ANCHORS.get(anchor.removeprefix("mid"))
    if fractions is None:
        hint = did_you_mean(anchor, _ANCHORS) or f" Use one of: {', '.join(_ANCHORS)}."
        raise ValueError(f"There is no anchor {anchor!r}.{hint}")
    return fractions


def area_parts(area: Area) -> tuple[float, float, float, float]:
    """The x, y, w and h of a box in any of its forms."""
    if isinstance(area, Box):
        return area.x, area.y, area.w, area.h
    try:
        x, y, w, h = area
    except (TypeError, ValueError):
        raise TypeError(f"box must be an ht.Box or (x, y, w, h), not {area!r}.") from None
    return x, y, w, h


def pixel(value: float) -> int:
    """The nearest pixel. Halves go up on both sides of zero, so nothing jumps at the origin."""
    try:
        return floor(value + HALF)
    except (ValueError, OverflowError):
        raise ValueError(f"Positions and sizes must be finite numbers, not {value}.") from None


def world_edge(pixels: int, zoom: float) -> float:
    """The left or top of a view that starts on a whole pixel.

    Where dividing is inexact it errs low, so that a place on a pixel's edge always rounds one way.
    """
    return (pixels if frexp(zoom)[0] == 0.5 else pixels - NUDGE / 4) / zoom


def covering_size(w: float, h: float) -> tuple[int, int]:
    """Rounds up, so that neighbours leave no seam and a moving picture keeps one size."""
    return max(1, ceil(w - NUDGE)), max(1, ceil(h - NUDGE))
