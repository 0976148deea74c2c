"""The colours and small drawings that menus and ready-made screens share."""

from typing import TYPE_CHECKING, Any

from hantei.geometry import Box, Point, Vec
from hantei.media.graphics import palette

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas
    from hantei.media.graphics.colors import Color

INK = palette.INK
PANEL = palette.NIGHT
RAISED = palette.SLATE
EDGE = FADED = palette.STEEL
TEXT = palette.WHITE
MUTED = palette.SILVER

ARROWS = {"right": 0, "down": 90, "left": 180, "up": 270}
_KEY_LABELS = {"return": "Enter", "left shift": "Shift", "right shift": "R Shift"}


def draw_panel(canvas: "Canvas", box: Box, alpha: int = 244) -> None:
    canvas.box(box.moved(0, 5), (0, 0, 0, 80), radius=12)
    canvas.box(box, (*PANEL, alpha), radius=12)
    canvas.box(box, EDGE, width=2, radius=12)


def draw_arrow(canvas: "Canvas", center: Point, angle: float, size: float, color: "Color") -> None:
    corners = [(size, 0), (-size * 0.7, size), (-size * 0.7, -size)]
    canvas.polygon([Vec(*corner).rotated(angle) + center for corner in corners], color)


def draw_fitted(
    canvas: "Canvas", text: str, position: Point, room: float, size: int, **style: Any
) -> None:
    """One line of text, made smaller if it is wider than `room`."""
    while size > 8 and canvas.measure(text, size=size, bold=style.get("bold", False))[0] > room:
        size -= 8 if size >= 24 else 2
    canvas.text(text, position, size=size, **style)


def key_label(name: str) -> str:
    return _KEY_LABELS.get(name, name.title())


def keycap_width(canvas: "Canvas", name: str) -> float:
    return 22 if name in ARROWS else max(22, canvas.measure(key_label(name), size=16)[0] + 12)


def draw_keycap(canvas: "Canvas", name: str, left: float, middle: float) -> float:
    """Draw a key, and return its width."""
    cap = Box(left, middle - 12, keycap_width(canvas, name), 22)
    canvas.box(cap.moved(0, 3), FADED, radius=4)
    canvas.box(cap, TEXT, radius=4)
    if name in ARROWS:
        draw_arrow(canvas, cap.center, ARROWS[name], 5, INK)
    else:
        canvas.text(key_label(name), cap.center, size=16, color=INK, anchor="center")
    return cap.w
