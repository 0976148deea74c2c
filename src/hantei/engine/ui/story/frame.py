"""Where the parts of a story box go. It depends only on the screen, so rules may use it."""

from hantei.engine.ui.story.pages import LINES
from hantei.geometry import Box

# Lengths are in dots of the built-in font, of which a size has eight.
_DOTS = 8
_MARGIN = 5
_PADDING = 6
_LINE = 13
_NAME_HEIGHT = 15
_PORTRAIT = 41
_WIDEST = 400
_COLUMN = 5.6  # a little over the built-in font's average, so that a page has room to spare
_CHOICE_HEIGHT = 15
_FEWEST_COLUMNS = 8


def usual_size(screen: tuple[int, int]) -> int:
    """A size at which the built-in font is crisp: 8 at 320 by 180, and 16 at 640 by 480."""
    return _DOTS * max(1, int(min(screen[0] / 320, screen[1] / 240) + 0.5))


class Frame:
    """
    Attributes:
        dot: The pixels in one dot of the text.
        box: The panel.
        portrait: The square for a portrait.
    """

    def __init__(self, screen: tuple[int, int], size: float, at_top: bool) -> None:
        self._screen, self.size, self.at_top = screen, size, at_top
        dot = self.dot = size / _DOTS
        width = max(_DOTS * dot, min(screen[0] - 2 * _MARGIN * dot, _WIDEST * dot))
        height = (LINES * _LINE + 2 * _PADDING) * dot
        top = _NAME_HEIGHT * dot if at_top else screen[1] - _MARGIN * dot - height
        self.box = Box((screen[0] - width) // 2, top, width, height)
        inset = (height - _PORTRAIT * dot) / 2
        self.portrait = Box(self.box.left + inset, top + inset, _PORTRAIT * dot, _PORTRAIT * dot)
        self.name_height, self.choice_height = _NAME_HEIGHT * dot, _CHOICE_HEIGHT * dot

    def text_area(self, has_portrait: bool) -> Box:
        box, padding = self.box, _PADDING * self.dot
        left = self.portrait.right + padding if has_portrait else box.left + 1.5 * padding
        width = max(self.size, box.right - 2 * padding - left)
        return Box(left, box.top + padding, width, box.h - 2 * padding)

    def columns(self, has_portrait: bool) -> int:
        return max(_FEWEST_COLUMNS, int(self.text_area(has_portrait).w / (_COLUMN * self.dot)))

    def fits_portrait(self) -> bool:
        return self.text_area(True).w >= _FEWEST_COLUMNS * _COLUMN * self.dot

    def choices(self, count: int, columns: int) -> tuple[Box, int]:
        """The place of so many choices, the longest of so many columns; and how many show."""
        box, gap = self.box, (_PADDING + 1) * self.dot
        room = (self._screen[1] - box.bottom if self.at_top else box.top) - 2 * gap
        rows = max(1, min(count, int(room // self.choice_height)))
        width = min(max(56, columns * 6 + 20) * self.dot, box.w - gap)
        height = rows * self.choice_height
        top = box.bottom + gap if self.at_top else box.top - gap - height
        return Box(box.right - gap / 2 - width, top, width, height), rows
