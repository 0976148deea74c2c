"""Breaks text into lines, and each line into runs of one font."""

import unicodedata
from typing import NamedTuple

from hantei.media.text.fonts import Face, SystemFonts, face_of
from hantei.media.text.pixel_font import EM, PixelFace
from hantei.media.text.style import LayoutStyle
from hantei.media.text.wrapping import is_mark, wrap

_MIN_FALLBACK_SIZE = 10  # kanji are unreadable below this

Run = tuple[str, Face, int, int]
"""Characters in one font: the text, the face, its size and the run's width."""


class Layout(NamedTuple):
    """Text in lines. `baseline` is counted from the top of a line."""

    lines: list[list[Run]]
    width: int
    height: int
    line_height: int
    baseline: int


class LayoutEngine:
    """Lays out any mix of scripts, taking what a font lacks from the built-in or system fonts."""

    def __init__(self) -> None:
        self._pixel_face = PixelFace()
        self._system = SystemFonts()

    def single_run(self, text: str, style: LayoutStyle) -> Layout | None:
        """The quick case: one unwrapped line of plain ASCII, all in the style's own font."""
        font, size, wrap_width, bold = style
        face = face_of(font) if font else self._pixel_face
        if wrap_width is None and text.isascii() and text.isprintable() and face.has_all(text):
            width = face.advance(text, size, bold)
            height, baseline = face.line(size)
            return Layout([[(text, face, size, width)]], width, height, height, baseline)
        return None

    def lay_out(self, text: str, style: LayoutStyle) -> Layout:
        face = face_of(style.font) if style.font else self._pixel_face

        def row_width(row: str) -> int:
            return line_width(self._runs(row, face, style))

        rows = [_printable(row) for row in text.replace("\r\n", "\n").split("\n")]
        if style.width is not None:
            rows = [row for paragraph in rows for row in wrap(paragraph, style.width, row_width)]
        lines = [self._runs(row, face, style) for row in rows]
        height, baseline = face.line(style.size)
        return Layout(lines, max(map(line_width, lines)), len(lines) * height, height, baseline)

    def _runs(self, row: str, main: Face, style: LayoutStyle) -> list[Run]:
        """The row cut where the font changes."""
        if row and main.has_all(row):
            return [(row, main, style.size, main.advance(row, style.size, style.bold))]
        pieces: list[tuple[Face, list[str]]] = []
        for char in row:
            last = pieces[-1][0] if pieces else main
            face = self._face_for(char, main, last)
            if pieces and face is last:
                pieces[-1][1].append(char)
            else:
                pieces.append((face, [char]))
        runs = []
        for face, chars in pieces:
            own = face is main or face is self._pixel_face
            text, size = "".join(chars), style.size if own else max(style.size, _MIN_FALLBACK_SIZE)
            gap = 0 if face is not self._pixel_face or face is pieces[-1][0] else size // EM
            runs.append((text, face, size, face.advance(text, size, style.bold) + gap))
        return runs

    def _face_for(self, char: str, main: Face, last: Face) -> Face:
        # Spaces stay with the words round them, so that right-to-left words keep their order.
        if last is not self._pixel_face and (char == " " or is_mark(char)) and last.has(char):
            return last
        if main.has(char):
            return main
        if self._pixel_face.has(char):
            return self._pixel_face
        return self._system.face_for(char) or self._pixel_face


def line_width(line: list[Run]) -> int:
    return line[0][3] if len(line) == 1 else sum(run[3] for run in line)


def _printable(row: str) -> str:
    """With accents joined to their letters, and without invisible characters."""
    if row.isascii() and row.isprintable():
        return row
    return "".join(
        char
        for char in unicodedata.normalize("NFC", row.expandtabs(4))
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") and not "\ufe00" <= char <= "\ufe0f"
    )
