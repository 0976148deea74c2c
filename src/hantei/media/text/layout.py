"""Lays text out and turns it into pictures, which are kept for the next frame."""

import unicodedata
from typing import Any, NamedTuple

import numpy as np
import pygame

from hantei._suggest import did_you_mean
from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import palette, surfaces
from hantei.media.graphics.colors import Color, Rgba, opacity_of, rgba
from hantei.media.graphics.placing import anchor_fractions, pixel
from hantei.media.text.fonts import Coverage, Face, Font, SystemFonts
from hantei.media.text.pixel_font import EM, PixelFace
from hantei.media.text.wrapping import is_mark, wrap

_BLOCK_BYTES = 2_000_000
_LAYOUT_BYTES = 500_000
_MIN_FALLBACK_SIZE = 10  # kanji are a smudge below this
_MAX_SIDE = 16384  # text that runs on further is cut off


class TextStyle(NamedTuple):
    """What decides where the letters go. Sizes are in screen pixels."""

    font: Font | None
    size: int
    width: int | None
    bold: bool


class Block(NamedTuple):
    """Drawn text. The picture has `margin` px more on each side, for outline and shadow."""

    surface: pygame.Surface
    width: int
    height: int
    margin: int


class _Run(NamedTuple):
    text: str
    face: Face
    size: int
    width: int


class _Layout(NamedTuple):
    lines: list[list[_Run]]
    width: int
    height: int


def alignment(align: str) -> float:
    """How much of a line's spare room goes on its left."""
    sides = ("left", "center", "right")
    if align not in sides:
        raise ValueError(f"align is one of {sides}, not {align!r}.{did_you_mean(align, sides)}")
    return sides.index(align) / 2


class Typesetter:
    """Measures and draws text in any mix of scripts."""

    def __init__(self) -> None:
        self._pixel_face = PixelFace()
        self._system = SystemFonts()
        self._layouts: Cache[_Layout] = Cache(_LAYOUT_BYTES)
        self._blocks: Cache[Block] = Cache(_BLOCK_BYTES)

    def measure(
        self, text: str, size: float, font: Font | None, bold: bool, width: float | None
    ) -> tuple[int, int]:
        return self._layout(text, _style(size, width, font, bold, 1))[1:]

    def draw(
        self,
        target: pygame.Surface,
        text: str,
        x: float,
        y: float,
        arguments: tuple[Any, ...],
        alpha: float,
    ) -> None:
        """Write text with its anchor at (x, y) of the target, given `Canvas.text`'s arguments."""
        size, zoom, font, bold, width, color, shadow, outline, anchor, align = arguments
        across, down = anchor_fractions(anchor)
        style = _style(size, width, font, bold, zoom)
        ink, side = rgba(color), across if align is None else alignment(align)
        block = self.render(text, style, side, ink, shadow, outline)
        if style.width is not None:
            x += (side - across) * (style.width - block.width)
        left = pixel(x - across * block.width) - block.margin
        top = pixel(y - down * block.height) - block.margin
        surfaces.blit(target, block.surface, left, top, opacity_of(alpha) * ink[3] // 255)

    def render(
        self,
        text: str,
        style: TextStyle,
        align: float,
        color: Rgba,
        shadow: Color | bool | None,
        outline: Color | bool | None,
    ) -> Block:
        """The text as a picture. The colour's alpha is left for the caller, so fades are free."""
        under, around = _trim_color(shadow), _trim_color(outline)
        key = text, style, align, color[:3], under, around
        block = self._blocks.get(key)
        if block is None:
            layout = self._layout(text, style)
            dot = max(1, style.size // (2 * EM if style.font else EM))
            letters = self._coverage(layout, style, align, dot * 2)
            surface = _painted(letters, color, under, around, dot)
            margin = dot * 2 + (dot if around else 0)
            block = Block(surface, layout.width, layout.height, margin)
            self._blocks.put(key, block, bytes_of(surface))
        return block

    def _face(self, style: TextStyle) -> Face:
        return style.font._face if style.font else self._pixel_face

    def _layout(self, text: str, style: TextStyle) -> _Layout:
        layout = self._layouts.get((text, style))
        if layout is None:
            rows = [_printable(row) for row in text.replace("\r\n", "\n").split("\n")]
            if style.width is not None:
                rows = [
                    row
                    for paragraph in rows
                    for row in wrap(paragraph, style.width, lambda s: _width(self._runs(s, style)))
                ]
            lines = [self._runs(row, style) for row in rows]
            height = len(lines) * self._face(style).line(style.size)[0]
            layout = _Layout(lines, max(map(_width, lines)), height)
            self._layouts.put((text, style), layout, 300 * len(lines) + 4 * len(text))
        return layout

    def _runs(self, row: str, style: TextStyle) -> list[_Run]:
        """The row cut where the font changes."""
        main = self._face(style)
        pieces: list[tuple[Face, list[str]]] = []
        for char in row:
            last = pieces[-1][0] if pieces else main
            # Spaces stay with the words round them, so that right-to-left words keep their order.
            if (char == " " or is_mark(char)) and last is not self._pixel_face and last.has(char):
                face = last
            elif main.has(char):
                face = main
            elif self._pixel_face.has(char):
                face = self._pixel_face
            else:
                face = self._system.face_for(char) or self._pixel_face
            if pieces and face is last:
                pieces[-1][1].append(char)
            else:
                pieces.append((face, [char]))
        runs = []
        for face, chars in pieces:
            own = face is main or face is self._pixel_face
            text, size = "".join(chars), style.size if own else max(style.size, _MIN_FALLBACK_SIZE)
            gap = 0 if face is not self._pixel_face or face is pieces[-1][0] else size // EM
            runs.append(_Run(text, face, size, face.advance(text, size, style.bold) + gap))
        return runs

    def _coverage(self, layout: _Layout, style: TextStyle, align: float, margin: int) -> Coverage:
        size = min(layout.width, _MAX_SIDE) + 2 * margin, min(layout.height, _MAX_SIDE) + 2 * margin
        sheet = np.zeros(size, np.uint8)
        line_height, baseline = self._face(style).line(style.size)
        for number, line in enumerate(layout.lines[: _MAX_SIDE // max(line_height, 1)]):
            x = margin + int((layout.width - _width(line)) * align)
            for run in line:
                y = margin + number * line_height + baseline - run.face.line(run.size)[1]
                ink = run.face.coverage(run.text, run.size, style.bold)[:, max(-y, 0) :]
                place = sheet[x : x + ink.shape[0], max(y, 0) : max(y, 0) + ink.shape[1]]
                np.maximum(place, ink[: place.shape[0], : place.shape[1]], out=place)
                x += run.width
        return sheet


def _style(
    size: float, width: float | None, font: Font | None, bold: bool, zoom: float
) -> TextStyle:
    if not 0 < size <= 1024:
        raise ValueError(f"size must be above 0 and at most 1024, not {size}.")
    if width is not None and not width > 0:
        raise ValueError(f"width must be above 0, not {width}.")
    wrap_width = None if width is None else pixel(width * zoom)
    return TextStyle(font, min(max(1, pixel(size * zoom)), 1024), wrap_width, bold)


def _width(line: list[_Run]) -> int:
    return sum(run.width for run in line)


def _printable(row: str) -> str:
    """With accents joined to their letters, and without what has no look of its own."""
    if row.isascii() and row.isprintable():
        return row
    return "".join(
        char
        for char in unicodedata.normalize("NFC", row.expandtabs(4))
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") and not "\ufe00" <= char <= "\ufe0f"
    )


def _trim_color(color: Color | bool | None) -> Rgba | None:
    if color is None or color is False:
        return None
    return rgba(palette.INK if color is True else color)


def _painted(
    letters: Coverage, color: Rgba, shadow: Rgba | None, outline: Rgba | None, dot: int
) -> pygame.Surface:
    front = surfaces.from_coverage(letters, color)
    if not (shadow or outline):
        return front
    body = surfaces.spread(letters, dot) if outline else letters
    result = surfaces.blank((body.shape[0], body.shape[1]))
    for trim, shift in ((shadow, dot), (outline, 0)):
        if trim:
            surfaces.blit(result, surfaces.from_coverage(body, trim), shift, shift, trim[3])
    result.blit(front, (dot, dot) if outline else (0, 0))
    return result
