"""The look of a story box."""

from typing import TYPE_CHECKING, Any

from hantei.engine.ui import theme
from hantei.engine.ui.story.frame import Frame
from hantei.geometry import Box, Point
from hantei.media.graphics.image import Image

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas
    from hantei.media.graphics.colors import Color


def draw_window(canvas: "Canvas", box: Box, dot: float) -> None:
    """A dark panel with a light rim, which stands out from any scene."""
    edge = max(1, round(dot))
    canvas.box(_grown(box, edge), theme.INK, width=edge + 1, radius=5 * dot)
    canvas.box(box, (*theme.PANEL, 240), radius=4 * dot)
    canvas.box(box, theme.MUTED, width=edge, radius=4 * dot)


def draw_name(canvas: "Canvas", frame: Frame, top: float, name: str, accent: "Color") -> None:
    """A tag on the box's top edge, which is at `top`."""
    dot, room = frame.dot, frame.box.w / 2
    width = min(canvas.measure(name, size=frame.size)[0], room) + 12 * dot
    tag = Box(frame.box.left + 5 * dot, top + 3 * dot - frame.name_height, width, frame.name_height)
    canvas.box(_grown(tag, dot), theme.INK, radius=4 * dot)
    canvas.box(tag, accent, radius=3 * dot)
    theme.draw_fitted(canvas, name, tag.center, room, frame.size, color=theme.INK, anchor="center")


def draw_portrait(canvas: "Canvas", frame: Frame, picture: Any) -> None:
    """Pixel art is enlarged by a whole number, and a large picture is shrunk."""
    slot = frame.portrait
    width, height = picture.size if isinstance(picture, Image) else picture.get_size()
    scale = slot.w / max(width, height)
    canvas.box(slot, theme.RAISED, radius=2 * frame.dot)
    canvas.image(picture, slot.center, anchor="center", scale=int(scale) or scale)


def draw_pointer(canvas: "Canvas", place: Point, angle: float, dot: float, color: "Color") -> None:
    """A triangle of whole dots that points right (0) or down (90) from `place`."""
    x, y = place
    for row in range(4):
        along, half = row * dot, (3.5 - row) * dot
        if angle:
            canvas.box((x - half, y + along, 2 * half, dot), color)
        else:
            canvas.box((x + along, y - half, dot, 2 * half), color)


def _grown(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.w + 2 * by, box.h + 2 * by)
