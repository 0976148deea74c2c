"""Draws a field's line of text, scrolled to its caret. Nothing here may reach the rules."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import TYPE_CHECKING

from hantei.engine.ui import theme
from hantei.engine.ui.text_field.characters import boundaries
from hantei.engine.ui.text_field.editor import LineEditor
from hantei.geometry import Box
from hantei.media.graphics.colors import mix_colors

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas
    from hantei.media.graphics.colors import Color


def text_size(height: float) -> int:
    return 24 if height >= 44 else 16 if height >= 22 else 8


class LineView:
    """It scrolls by whole characters, so nothing has to be clipped.

    Attributes:
        caret_x: Where the caret, or the part being converted, was last drawn.
    """

    def __init__(self) -> None:
        self.caret_x: float | None = None
        self._first = 0  # The index of the first character shown.
        self._places: dict[int, float] = {}  # The x of each index shown.
        self._beyond = (0, 0)  # The nearest index that is out of view on each side.

    def index_at(self, x: float, dragging: bool) -> int | None:
        """A drag past either end reaches one character further, which scrolls."""
        places = self._places
        if not places:
            return None
        if dragging and not min(places.values()) <= x <= max(places.values()):
            return self._beyond[x > min(places.values())]
        return min(places, key=lambda index: abs(places[index] - x))

    def draw(
        self, canvas: "Canvas", editor: LineEditor, area: Box, ink: "Color", accent: "Color | None"
    ) -> float:
        """`accent` is None without the focus. Returns the caret's x."""
        size = text_size(area.h)
        text, caret, marked = editor.text, editor.caret, editor.selection
        start = marked[0]
        if editor.composition:
            text = text[:start] + editor.composition + text[marked[1] :]
            marked = start + editor.converting[0], start + editor.converting[1]
            caret = marked[1]
        places = self._lay_out(
            text, caret if accent else 0, area, lambda part: canvas.measure(part, size=size)[0]
        )
        first, last = min(places), max(places)

        def x_of(index: int) -> float:
            return places[max((each for each in places if each <= index), default=first)]

        def span(start: int, end: int, top: float, height: float) -> Box:
            return Box(x_of(start), top, max(1, x_of(end) - x_of(start)), height)

        top, height = area.center.y - size * 0.625, size * 1.25
        if accent and marked[0] < marked[1]:
            canvas.box(span(*marked, top, height), mix_colors(accent, theme.INK, 0.55))
        canvas.text(
            text[first:last], (area.left, area.center.y), size=size, color=ink, anchor="left"
        )
        if editor.composition:
            end = start + len(editor.composition)
            canvas.box(span(start, end, top + height, max(1, size // 12)), ink)
        self.caret_x = x_of(start if editor.composition and marked[0] == marked[1] else marked[0])
        return x_of(caret)

    def _lay_out(
        self, text: str, caret: int, area: Box, measure: Callable[[str], int]
    ) -> dict[int, float]:
        stops = boundaries(text)
        most = int(area.w)  # No more than this can show, however long the text is.

        def first_that_shows(last: int) -> int:
            """The earliest stop from which the text up to the stop `last` fits."""
            return bisect_left(
                range(last),
                True,
                max(0, last - most),
                key=lambda first: measure(text[stops[first] : stops[last]]) <= area.w,
            )

        at_caret = bisect_right(stops, caret) - 1
        first = min(bisect_left(stops, self._first), at_caret, first_that_shows(len(stops) - 1))
        first = max(first, first_that_shows(at_caret))
        self._first, self._places = stops[first], {}
        for stop in stops[first : first + most + 1]:
            width = measure(text[self._first : stop]) if stop > self._first else 0
            if width > area.w:
                break
            self._places[stop] = area.left + width
        after = min(first + len(self._places), len(stops) - 1)
        self._beyond = stops[max(0, first - 1)], stops[after]
        return self._places
