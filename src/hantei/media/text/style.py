"""The arguments of `Canvas.text`, checked and turned into screen pixels."""

import math
from collections.abc import Hashable
from typing import Any, NamedTuple

import pygame

from hantei._suggest import did_you_mean
from hantei.media.graphics import palette
from hantei.media.graphics.colors import Color, Rgba, rgba
from hantei.media.graphics.placing import anchor_fractions, pixel
from hantei.media.text.fonts import Font

Arguments = tuple[Any, ...]
"""size, zoom, font, bold, width, color, shadow, outline, anchor and align, as they were given."""

_MAX_SIZE = 1024
_SIDES = ("left", "center", "right")
_MUTABLE = frozenset({list, pygame.Color, pygame.Vector2})


class LayoutStyle(NamedTuple):
    """What decides where the letters go. Sizes are in screen pixels."""

    font: Font | None
    size: int
    width: int | None
    bold: bool


class TextStyle:
    """Everything about a piece of text but its words and its place.

    Attributes:
        anchor: How far across and down the block its position lies, from 0 to 1.
        align: How much of a line's spare room goes on its left, from 0 to 1.
        opacity: The colour's own alpha. It is applied when drawing, so a fade repaints nothing.
        key: Equal for styles that differ only in zoom or opacity.
    """

    __slots__ = ("align", "anchor", "color", "key", "layout", "opacity", "outline", "shadow")

    def __init__(self, arguments: Arguments) -> None:
        size, zoom, font, bold, width, color, shadow, outline, anchor, align = arguments
        self.anchor = anchor_fractions(anchor)
        if not math.isfinite(sum(self.anchor)):
            raise ValueError(f"An anchor must be finite numbers, not {anchor!r}.")
        self.layout = layout_style(size, zoom, font, bool(bold), width)
        red, green, blue, self.opacity = rgba(color)
        self.color = red, green, blue, 255
        self.align = self.anchor[0] if align is None else _alignment(align)
        self.shadow, self.outline = _optional_color(shadow), _optional_color(outline)
        colors = self.color, self.shadow, self.outline
        self.key: Hashable = (size, font, bool(bold), width, *colors, *self.anchor, self.align)


def layout_style(
    size: float, zoom: float, font: Font | None, bold: bool, width: float | None
) -> LayoutStyle:
    if not 0 < size <= _MAX_SIZE:
        raise ValueError(f"size must be above 0 and at most {_MAX_SIZE}, not {size}.")
    if width is not None and not width > 0:
        raise ValueError(f"width must be above 0, not {width}.")
    wrap_width = None if width is None else pixel(width * zoom)
    return LayoutStyle(font, min(max(1, pixel(size * zoom)), _MAX_SIZE), wrap_width, bold)


def frozen(arguments: Arguments) -> Arguments:
    """With a tuple for each list or `pygame.Color`, so that it can be a dict's key."""
    return tuple([tuple(each) if type(each) in _MUTABLE else each for each in arguments])


def _alignment(align: str) -> float:
    if align not in _SIDES:
        raise ValueError(f"align is one of {_SIDES}, not {align!r}.{did_you_mean(align, _SIDES)}")
    return _SIDES.index(align) / 2


def _optional_color(color: Color | bool | None) -> Rgba | None:
    if color is None or color is False:
        return None
    return rgba(palette.INK if color is True else color)
