"""Covering one scene and uncovering the next."""

from typing import TYPE_CHECKING

from hantei.engine.checks import unknown
from hantei.geometry import Box, Vec

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas

_STYLES = ("fade", "wipe", "circle")
_INK = (8, 8, 18)


class Transition:
    """It covers the screen for `half` steps, and uncovers it for as many."""

    def __init__(self, style: str, half: int) -> None:
        if style not in _STYLES:
            raise unknown("transition", style, _STYLES)
        self.style = style
        self.half = half
        self.age = 0

    def draw(self, canvas: "Canvas") -> None:
        cover = 1 - abs(self.age - self.half) / self.half
        width, height = canvas.size
        if cover <= 0:
            return
        if self.style == "fade" or cover >= 1:
            canvas.box(Box(0, 0, width, height), (*_INK, round(255 * cover)))
        elif self.style == "wipe":
            left = 0 if self.age < self.half else width * (1 - cover)
            canvas.box(Box(left, 0, width * cover, height), _INK)
        else:
            middle = Vec(width / 2, height / 2)
            hole = [middle + Vec.polar(middle.length * (1 - cover), a) for a in range(0, 361, 6)]
            frame = [(width, middle.y), (width, 0), (0, 0), (0, height), (width, height)]
            canvas.polygon([*hole, *frame, frame[0]], _INK)
