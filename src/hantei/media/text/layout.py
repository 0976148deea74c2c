"""Breaks text into lines, and each line into runs of one font, style and direction."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from hantei.media.graphics.colors import Rgba
from hantei.media.text import direction
from hantei.media.text.fonts import Face, Font, faces_of, shaped_script
from hantei.media.text.icons import IconFace
from hantei.media.text.pixel_font import EM, PixelFace
from hantei.media.text.spans import Span, Text
from hantei.media.text.style import LayoutStyle
from hantei.media.text.system_fonts import SystemFonts
from hantei.media.text.wrapping import SOFT_HYPHEN, is_attached, line_ranges

_MIN_SYSTEM_SIZE = 10  # kanji are unreadable below this
_MIN_SYSTEM_LINE = 13, 10  # the height and baseline that they then need
_LINE_BREAK = re.compile("\r\n|[\n\u2028\u2029]")
_JOINERS = "\u200c\u200d"
_SELECTORS = re.compile("[\u034f\u180b-\u180d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_STYLED_BY_SCRIPT = "…—“”‘’"  # Japanese draws these wide, and at mid-height.


class Run(NamedTuple):
    """Characters that are drawn in one call.

    Attributes:
        color: None for that of the whole text.
        start: Its place in the order of reading.
        backwards: Whether it reads from right to left.
    """

    text: str
    face: Face
    size: int
    width: int
    bold: bool
    color: Rgba | None = None
    start: int = 0
    backwards: bool = False


class Layout(NamedTuple):
    """Text in lines, each from left to right. `baseline` is counted from the top of a line."""

    lines: list[list[Run]]
    width: int
    height: int
    line_height: int
    baseline: int


class _Format(NamedTuple):
    """How one character is set. Neighbours with the same form a run."""

    face: Face
    size: int
    bold: bool
    color: Rgba | None
    level: int
    script: str | None


class LayoutEngine:
    """Lays out any mix of scripts, taking what a font lacks from the built-in or system fonts."""

    def __init__(self) -> None:
        self._pixel_face = PixelFace()
        self._system = SystemFonts()

    def single_run(self, text: Text, style: LayoutStyle) -> Layout | None:
        """The quick case: one unwrapped line of plain ASCII, all in the style's own font."""
        font, size, wrap_width, bold = style
        if wrap_width is None and isinstance(text, str) and text.isascii() and text.isprintable():
            face = (font and faces_of(font)[0]) or self._pixel_face
            if face.has_all(text):
                width = face.advance(text, size, bold)
                height, baseline = face.line(size)
                run = Run(text, face, size, width, bold)
                return Layout([[run]], width, height, height, baseline)
        return None

    def lay_out(self, text: Text, style: LayoutStyle) -> Layout:
        faces = self._faces(style.font)
        lines = [line for row in _rows(text) for line in self._lines(row, faces, style)]
        height, baseline = faces[0].line(style.size)
        if any(run.size > style.size for line in lines for run in line):
            height, baseline = map(max, (height, baseline), _MIN_SYSTEM_LINE)
        return Layout(lines, max(map(line_width, lines)), len(lines) * height, height, baseline)

    def can_draw(self, text: str, font: Font | None) -> bool:
        """Whether some font has each of its characters."""
        faces = self._faces(font)
        return all(any(face.has(char) for face in faces) or self._system.has(char) for char in text)

    def _faces(self, font: Font | None) -> list[Face]:
        return [face or self._pixel_face for face in (*(faces_of(font) if font else ()), None)]

    def _lines(self, spans: list[Span], faces: list[Face], style: LayoutStyle) -> list[list[Run]]:
        text, main, size, bold = (
            "".join(span.text for span in spans),
            faces[0],
            style.size,
            style.bold,
        )
        is_plain = len(spans) == 1 and spans[0] == Span(text) and _is_simple(text)
        formats = None if is_plain and main.has_all(text) else self._formats(spans, faces, style)

        def runs(start: int, end: int) -> list[Run]:
            if formats is None:
                row = text[start:end]
                return [Run(row, main, size, main.advance(row, size, bold), bold)] if row else []
            return self._runs(text, formats, start, end)

        if style.width is None:
            return [runs(0, len(text))]
        ranges = line_ranges(text, style.width, lambda start, end: line_width(runs(start, end)))
        return [runs(start, end) for start, end in ranges]

    def _formats(self, spans: list[Span], faces: list[Face], style: LayoutStyle) -> list[_Format]:
        text = "".join(span.text for span in spans)
        chosen: list[Face] = []
        for span in spans:
            for char in span.text:
                if span.icon is not None:
                    chosen.append(IconFace(span.icon.surface, style.size))
                else:
                    chosen.append(self._face_for(char, faces, chosen[-1] if chosen else faces[0]))
        # Spaces among the words of one font are that font's own.
        for gap in re.finditer(" +", text):
            start, end = gap.span()
            face, *others = {*chosen[max(0, start - 1) : start], *chosen[end : end + 1]} or faces
            if not others and face.has(" "):
                chosen[start:end] = [face] * (end - start)
        levels = direction.levels_of(text) or [0] * len(text)
        styles = (span for span in spans for _ in span.text)
        formats, script = [], None
        for char, span, face, level in zip(text, styles, chosen, levels, strict=True):
            script = shaped_script(char) if char.isalpha() else script
            own = face in faces or isinstance(face, IconFace)
            size = style.size if own else max(style.size, _MIN_SYSTEM_SIZE)
            formats.append(_Format(face, size, style.bold or span.bold, span.color, level, script))
        return formats

    def _face_for(self, char: str, faces: list[Face], last: Face) -> Face:
        if _is_invisible(char):
            return last
        follows = is_attached(char) or (char in _STYLED_BY_SCRIPT and last not in faces[:1])
        if follows and last is not self._pixel_face and last.has(char):
            return last
        own = next((face for face in faces if face.has(char)), None)
        return own or self._system.face_for(char) or self._pixel_face

    def _runs(self, text: str, formats: list[_Format], start: int, end: int) -> list[Run]:
        runs, levels = [], []
        for (face, size, bold, color, level, _), group in groupby(formats[start:end]):
            stop = start + len(list(group))
            piece = self._visible(text[start:stop], face)
            if start < stop == end < len(text) and text[end - 1] == SOFT_HYPHEN:
                piece += "-" * face.has("-")
            # A font turns right-to-left letters round, but not punctuation that stands alone.
            if level % 2 and not direction.has_right_to_left(piece):
                piece = direction.mirrored(piece)
            if piece:
                width = face.advance(piece, size, bold)
                runs.append(Run(piece, face, size, width, bold, color, start, level % 2 == 1))
                levels.append(level)
            start = stop
        if any(levels):
            runs = direction.left_to_right(runs, levels)
        # The built-in font and icons have no side bearings, so the gap after them is added.
        for index, run in enumerate(runs[:-1]):
            if isinstance(run.face, PixelFace | IconFace):
                runs[index] = run._replace(width=run.width + run.size // EM)
        return runs

    def _visible(self, piece: str, face: Face) -> str:
        """Without invisible characters, but for those that a font needs to choose its glyphs."""
        if piece.isprintable() and not _SELECTORS.search(piece):
            return piece
        shapes = not isinstance(face, PixelFace | IconFace) and not all(map(_is_invisible, piece))
        return "".join(
            char
            for char in piece
            if not _is_invisible(char) or (shapes and (char in _JOINERS or _SELECTORS.match(char)))
        )


def line_width(line: list[Run]) -> int:
    return line[0].width if len(line) == 1 else sum(run.width for run in line)


def character_count(layout: Layout) -> int:
    return sum(len(run.text) for line in layout.lines for run in line)


def first_characters(layout: Layout, count: int) -> Layout:
    """The first `count` characters in the order of reading, each where it is in the whole."""
    lines = []
    for line in layout.lines:
        shown = {}
        for run in sorted(line, key=lambda run: run.start):
            shown[run.start] = _first_of(run, max(count, 0))
            count -= len(run.text)
        lines.append([part for run in line for part in shown[run.start]])
    return layout._replace(lines=lines)


def _first_of(run: Run, count: int) -> list[Run]:
    while 0 < count < len(run.text) and is_attached(run.text[count]):
        count += 1
    if count >= len(run.text):
        return [run]
    if not (run.backwards and count):
        return [run._replace(text=run.text[:count])]
    text = run.text[:count] if direction.has_right_to_left(run.text[:count]) else ""
    width = run.face.advance(text, run.size, run.bold) if text else 0
    return [run._replace(text="", width=run.width - width), run._replace(text=text, width=width)]


def _rows(text: Text) -> Iterator[list[Span]]:
    """The spans of each paragraph, with accents joined to their letters."""
    row: list[Span] = []
    for span in (Span(text),) if isinstance(text, str) else text:
        for number, piece in enumerate(_LINE_BREAK.split(span.text)):
            if number:
                yield row
                row = []
            if not (piece.isascii() and piece.isprintable()):
                piece = unicodedata.normalize("NFC", piece.expandtabs(4))
                piece = "".join(c for c in piece if unicodedata.category(c) not in ("Cc", "Cs"))
            row.append(span._replace(text=piece))
    yield row


def _is_simple(text: str) -> bool:
    """Whether it is all visible, and from left to right."""
    return text.isascii() or not (any(map(_is_invisible, text)) or direction.levels_of(text))


def _is_invisible(char: str) -> bool:
    return char >= SOFT_HYPHEN and (
        unicodedata.category(char) == "Cf" or _SELECTORS.match(char) is not None
    )
