"""The debugger's look, and a sheet to draw it on that suits any size of screen."""

import math

from hantei.geometry import Box, Point
from hantei.media.assets.library import Assets
from hantei.media.graphics import palette, surfaces
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, rgba
from hantei.media.graphics.placing import Anchor
from hantei.physics import ContactState

TEXT, FAINT, RULE, ACCENT = palette.WHITE, palette.SILVER, palette.SLATE, palette.GOLD
STATE_COLORS = {
    ContactState.ENTER: palette.LIME,
    ContactState.STAY: palette.YELLOW,
    ContactState.EXIT: palette.ROSE,
}
FILL = 56  # the opacity of the inside of a shape
LINE, PAD, MARGIN = 11, 7, 6
_LEAST = (560, 340)  # the room that the panels need


def faded(color: Color, alpha: int) -> Color:
    return (*rgba(color)[:3], alpha)


def number(value: float) -> str:
    """Short, yet never a rounded whole number where the value is not one."""
    text = f"{value + 0.0:.3f}".rstrip("0").rstrip(".")
    return text if "." in text or value == round(value) else f"{value:.10g}"


def pair(point: Point) -> str:
    return ", ".join(map(number, point))


def enlarged(canvas: Canvas, assets: Assets) -> tuple[Canvas, int]:
    """The picture at a whole multiple of its size that has room for the panels."""
    scale = max(math.ceil(least / side) for least, side in zip(_LEAST, canvas.size, strict=True))
    scale = max(1, min(scale, 4096 // max(canvas.size)))
    if scale == 1:
        return canvas, 1
    return Canvas(surfaces.enlarged(canvas.surface, scale), assets), scale


class Sheet:
    """The screen, measured in dots of the font."""

    def __init__(self, screen: Canvas) -> None:
        self.unit = max(1, min(screen.width // _LEAST[0], screen.height // _LEAST[1]))
        self.width, self.height = screen.width / self.unit, screen.height / self.unit
        self.canvas = screen.view(0, 0, self.unit)

    def panel(self, box: Box) -> None:
        self.canvas.box(box, palette.INK, radius=4)
        self.canvas.box(box, RULE, width=1, radius=4)

    def text(
        self, text: str, place: Point, color: Color = TEXT, anchor: Anchor = "topleft"
    ) -> None:
        self.canvas.text(text, place, size=8, color=color, anchor=anchor)

    def paragraph(self, text: str, place: Point, width: float, color: Color = TEXT) -> None:
        self.canvas.text(text, place, size=8, color=color, width=width)

    def height_of(self, text: str, width: float) -> int:
        return self.canvas.measure(text, size=8, width=width)[1]

    def width_of(self, text: str) -> int:
        return self.canvas.measure(text, size=8)[0]

    def fitted(self, text: str, width: float) -> str:
        text = " ".join(text[:200].split())
        if self.width_of(text) <= width:
            return text
        text = text[: int(width / 3)]
        while text and self.width_of(text + "…") > width:
            text = text[:-1]
        return text + "…"

    def key(self, name: str, x: float, y: float, lit: bool = False) -> float:
        """Draw a key cap, and return its right edge."""
        width = self.width_of(name) + 8
        self.canvas.box((x, y, width, 13), ACCENT if lit else palette.SLATE, radius=3)
        self.text(name, (x + 4, y + 1), palette.INK if lit else TEXT)
        return x + width
