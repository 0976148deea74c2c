"""The settings of an object's `sprite`, as they were given and as drawing needs them."""

from typing import NamedTuple

from hantei.engine.checks import finite, pair
from hantei.media.graphics.colors import Color, packed
from hantei.media.graphics.compositing import BlendMode, blend_mode_number
from hantei.media.graphics.placing import Anchor, anchor_fractions
from hantei.media.graphics.sprite_list import NO_TINT
from hantei.media.graphics.viewport import flash_number


class GivenStyle(NamedTuple):
    anchor: Anchor = "center"
    pivot: Anchor = "center"
    tint: Color | None = None
    flash: float = 0
    blend_mode: BlendMode = "normal"
    feet: float = 0


class Style(NamedTuple):
    """Points are fractions of the picture. The tint, flash and mode are a renderer's numbers."""

    anchor: tuple[float, float]
    pivot: tuple[float, float]
    tint: int
    flash: int
    blend_mode: int
    feet: float
    given: GivenStyle


def checked_style(given: GivenStyle) -> Style:
    return Style(
        _fractions("anchor", given.anchor),
        _fractions("pivot", given.pivot),
        NO_TINT if given.tint is None else packed(given.tint),
        flash_number(finite("flash", given.flash)),
        blend_mode_number(given.blend_mode),
        finite("feet", given.feet),
        given,
    )


def _fractions(name: str, anchor: Anchor) -> tuple[float, float]:
    return anchor_fractions(anchor) if isinstance(anchor, str) else pair(name, anchor)


USUAL_STYLE = checked_style(GivenStyle())
