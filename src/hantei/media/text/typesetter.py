"""Draws and measures text. A label is put together from cached glyphs, and kept while in use."""

from math import floor, isnan

import pygame

from hantei.media.cache import bytes_of
from hantei.media.graphics.colors import opacity_of
from hantei.media.graphics.compositing import composite
from hantei.media.graphics.placing import HALF
from hantei.media.text.fonts import Font
from hantei.media.text.layout import Layout, LayoutEngine, character_count, first_characters
from hantei.media.text.painting import paint, stroke_width
from hantei.media.text.spans import Text
from hantei.media.text.style import Arguments, LayoutStyle, TextStyle, frozen, layout_style
from hantei.media.text.working_set import WorkingSetCache

_LABEL_BYTES = 2_000_000, 64_000_000  # the second is about eight 1920x1080 screens of text
_LAYOUT_BYTES = 500_000, 16_000_000
_MAX_STYLES = 8192
_ROUNDING = 1e-9  # so that a share of n / count shows n characters
_FAR = 1e9  # px; pygame takes only 32-bit positions

_Label = tuple[pygame.Surface, float, float, LayoutStyle, float]
"""Painted text, the x and y to add to its position before rounding down, and the style and the
share of its characters that it is for."""


class Typesetter:
    """Text in any mix of scripts.

    Attributes:
        labels: Pictures by text and style. Each is kept at its latest zoom only.
        layouts: Where the letters go, for text that is measured, or slow to lay out.
    """

    def __init__(self) -> None:
        self.labels: WorkingSetCache[_Label] = WorkingSetCache(*_LABEL_BYTES)
        self.layouts: WorkingSetCache[Layout] = WorkingSetCache(*_LAYOUT_BYTES)
        self._engine = LayoutEngine()
        self._styles: dict[Arguments, TextStyle] = {}

    def measure(
        self, text: Text, size: float, font: Font | None, bold: bool, width: float | None
    ) -> tuple[int, int]:
        return self._layout(text, layout_style(size, 1, font, bool(bold), width))[1:3]

    def can_draw(self, text: str, font: Font | None) -> bool:
        return self._engine.can_draw(text, font)

    def draw(
        self,
        target: pygame.Surface,
        text: Text,
        x: float,
        y: float,
        arguments: Arguments,
        alpha: float,
        reveal: float = 1,
    ) -> None:
        """Write text with its anchor at (x, y) of the target."""
        try:
            style = self._styles[arguments]
        except (KeyError, TypeError):
            style = None
        if style is None:
            style = self._new_style(arguments)
        opacity = style.opacity if alpha == 1 else opacity_of(alpha) * style.opacity // 255
        label = self.labels.get((text, style.key))
        if label is None or label[3] != style.layout or label[4] != reveal:
            label = self._new_label(text, style, x, y, target, reveal)
            if label is None:
                return
        x += label[1]
        y += label[2]
        if opacity == 255 and -_FAR < x < _FAR and -_FAR < y < _FAR and not target.get_masks()[3]:
            target.blit(label[0], (floor(x), floor(y)))
        else:
            composite(target, label[0], floor(x), floor(y), opacity)

    def _new_style(self, arguments: Arguments) -> TextStyle:
        key = frozen(arguments)
        try:
            style = self._styles.get(key)
        except TypeError:  # an array, or a mistake that `TextStyle` will name
            return TextStyle(arguments)
        if style is None:
            if len(self._styles) >= _MAX_STYLES:
                self._styles.clear()
            style = self._styles[key] = TextStyle(arguments)
        return style

    def _new_label(
        self,
        text: Text,
        style: TextStyle,
        x: float,
        y: float,
        target: pygame.Surface,
        reveal: float,
    ) -> _Label | None:
        """None if it would be out of view at (x, y)."""
        layout = self._engine.single_run(text, style.layout) or self._layout(text, style.layout)
        (across, down), wrap_width = style.anchor, style.layout.width
        left, top = -across * layout.width, -down * layout.height
        if wrap_width is not None:
            left += (style.align - across) * (wrap_width - layout.width)
        margin = 4 * stroke_width(style) + 1  # for overhang, outline, shadow and rounding
        if not (
            -layout.width - margin < x + left < target.width + margin
            and -layout.height - margin < y + top < target.height + margin
        ):
            return None
        if not reveal >= 1:
            if isnan(reveal):
                raise ValueError("reveal must be a number from 0 to 1, not nan.")
            count = floor(max(reveal, 0) * character_count(layout) + _ROUNDING)
            layout = first_characters(layout, count)
        picture, shift_x, shift_y = paint(layout, style)
        label = picture, left + shift_x + HALF, top + shift_y + HALF, style.layout, reveal
        self.labels.offer((text, style.key), label, bytes_of(picture) + 4 * len(text))
        return label

    def _layout(self, text: Text, style: LayoutStyle) -> Layout:
        layout = self.layouts.get((text, style))
        if layout is None:
            layout = self._engine.single_run(text, style) or self._engine.lay_out(text, style)
            self.layouts.offer((text, style), layout, 300 * len(layout.lines) + 4 * len(text))
        return layout
