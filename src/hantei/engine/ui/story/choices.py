"""The choices at the end of a speech."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from hantei.engine.ui import theme
from hantei.engine.ui.menu import Menu, MenuItem
from hantei.engine.ui.story import drawing
from hantei.engine.ui.story.frame import Frame
from hantei.engine.ui.story.pages import columns_of
from hantei.geometry import Box

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas

_INDENT = 13  # dots, for the pointer


class Choices(Menu):
    """A window beside the box. What the mouse can press is sized for the original labels."""

    order = 1001

    def __init__(
        self,
        items: Mapping[str, Callable[[], object]],
        frame: Frame,
        on_cancel: Callable[[], object] | None,
    ) -> None:
        labels = [label if isinstance(label, str) else str(label) for label in items]
        area, rows = frame.choices(len(items), max(map(columns_of, labels)))
        top, item_size = (area.center.x, area.top), (area.w, frame.choice_height)
        super().__init__(items, top, item_size=item_size, gap=0, rows=rows, on_cancel=on_cancel)
        self._area, self._story = area, frame

    def draw(self, canvas: "Canvas") -> None:
        area, rim = self._area, 3 * self._story.dot
        left = self._left(canvas.screen) - rim
        window = Box(left, area.top - rim, area.right + rim - left, area.h + 2 * rim)
        drawing.draw_window(canvas.screen, window, self._story.dot)
        super().draw(canvas)

    def draw_item(self, canvas: "Canvas", item: MenuItem, box: Box, selected: bool) -> None:
        dot, left, middle = self._story.dot, self._left(canvas), box.center.y
        color = self.game.accent if selected else theme.TEXT
        if selected:
            canvas.box((left, box.top, box.right - left, box.h), theme.RAISED, radius=2 * dot)
            drawing.draw_pointer(canvas, (left + 5 * dot, middle), 0, dot, color)
        place, room = (left + _INDENT * dot, middle), box.right - left - (_INDENT + 2) * dot
        size = self._story.size
        theme.draw_fitted(canvas, item.label, place, room, size, color=color, anchor="left")

    def _left(self, canvas: "Canvas") -> float:
        """The window widens for a translation or a font that needs more room."""
        frame, area = self._story, self._area
        widest = max(canvas.measure(item.label, size=frame.size)[0] for item in self.items)
        wanted = area.right - widest - (_INDENT + 5) * frame.dot
        return min(area.left, max(wanted, frame.box.left + 3 * frame.dot))
