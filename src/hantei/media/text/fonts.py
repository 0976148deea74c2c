"""TrueType and OpenType fonts."""

import io
import re
from pathlib import Path
from typing import Protocol

import pygame

from hantei._errors import HanteiError
from hantei._files import read_limited
from hantei.media.graphics.surfaces import reason
from hantei.media.text.direction import has_right_to_left

_MAX_FILE_BYTES = 256 * 2**20
_PROBE_SIZE = 24
_NO_SUCH_CHARACTER = "\u0378"  # unassigned, so every font draws its "missing" glyph
_MAX_SIZES_IN_MEMORY = 64
_MAX_SIZES_ON_DISK = 16  # each holds the file open
_BLACK = (0, 0, 0)
_COMMON_SCRIPT = "Zyyy"


class Face(Protocol):
    """What laying out text needs from a font. Sizes are in pixels."""

    def has(self, char: str) -> bool: ...
    def has_all(self, text: str) -> bool: ...
    def line(self, size: int) -> tuple[int, int]:
        """The height of a line, and of the part above the baseline."""

    def advance(self, text: str, size: int, bold: bool) -> int: ...
    def mask(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int]:
        """A new black picture whose alpha is the letters, and how far down the line it starts."""


class Font:
    """A font file, for `Canvas.text`. `Assets.font` makes one."""

    def __init__(self, path: Path | None) -> None:
        # The faces to try for each character, in order. None is the built-in one.
        self._faces: tuple[Face | None, ...] = (
            OutlineFace(path, in_memory=True) if path else None,
        )
        self._with_fallback: dict[Font, Font] = {}

    def __deepcopy__(self, memo: object) -> "Font":
        return self


BUILT_IN = Font(None)
BUILT_IN_NAME = "built-in"


def faces_of(font: Font) -> tuple[Face | None, ...]:
    return font._faces


def with_fallback(font: Font, fallback: Font) -> Font:
    """A font that takes from `fallback` what `font` lacks. Each pair gives the same one."""
    both = fallback._with_fallback.get(font)
    if both is None:
        both = fallback._with_fallback[font] = Font(None)
        both._faces = tuple(dict.fromkeys(font._faces + fallback._faces))
    return both


def draws(face: Face, char: str) -> bool:
    """Whether it draws something other than its "missing" glyph."""
    return _probe(face, char) != _probe(face, _NO_SUCH_CHARACTER)


def _probe(face: Face, char: str) -> bytes:
    if face.advance(char, _PROBE_SIZE, False) == 0:
        return b""
    return pygame.surfarray.array_alpha(face.mask(char, _PROBE_SIZE, False)[0]).tobytes()


class OutlineFace:
    """A font file at any size.

    SDL_ttf shapes each run, so kerning, ligatures and joining scripts are right. It keeps the
    rasterised glyphs of each open font, so a font stays open for every size and weight in use.
    """

    def __init__(self, path: Path, in_memory: bool = False) -> None:
        self._path = path
        self._open: dict[tuple[int, bool], pygame.font.Font] = {}
        self._max_open = _MAX_SIZES_IN_MEMORY if in_memory else _MAX_SIZES_ON_DISK
        self._line_metrics: dict[int, tuple[int, int]] = {}
        self._present: set[str] = set()
        self._absent: set[str] = set()
        try:
            # A game's font is copied, so that the file can be saved over while the game runs.
            self._data = read_limited(path, _MAX_FILE_BYTES) if in_memory else None
            if self._data is not None and self._data[:4] not in _FILE_SIGNATURES:
                raise ValueError("it is not a TrueType or OpenType file")
            self._missing_glyph = _probe(self, _NO_SUCH_CHARACTER)
        except (OSError, ValueError, pygame.error) as error:
            raise HanteiError(f"Cannot read the font {path}: {reason(error)}.") from error

    def has(self, char: str) -> bool:
        if char not in self._present and char not in self._absent:
            missing = _probe(self, char) == self._missing_glyph
            (self._absent if missing else self._present).add(char)
        return char in self._present

    def has_all(self, text: str) -> bool:
        return self._present.issuperset(text) or all(map(self.has, text))

    def line(self, size: int) -> tuple[int, int]:
        if size not in self._line_metrics:
            font = self._opened(size, False)
            height = max(font.get_linesize(), font.get_height())
            self._line_metrics[size] = height, font.get_ascent()
        return self._line_metrics[size]

    def advance(self, text: str, size: int, bold: bool) -> int:
        return self._set_for(text, size, bold).size(text)[0]

    def mask(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int]:
        return self._set_for(text, size, bold).render(text, True, _BLACK), 0

    def _set_for(self, text: str, size: int, bold: bool) -> pygame.font.Font:
        font, script, backwards = self._opened(size, bold), _COMMON_SCRIPT, False
        if not text.isascii():
            script = next(filter(None, map(shaped_script, _MAYBE_SHAPED.findall(text))), script)
            backwards = has_right_to_left(text)
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
        return font

    def _opened(self, size: int, bold: bool) -> pygame.font.Font:
        font = self._open.get((size, bold))
        try:
            if font is not None and font.get_height():
                return font
        except pygame.error:  # pygame.quit() closes every font
            self._open.clear()
        if len(self._open) >= self._max_open:
            del self._open[next(iter(self._open))]
        pygame.font.init()
        source = self._path if self._data is None else io.BytesIO(self._data)
        font = pygame.font.Font(source, size)
        try:
            # pygame opens a damaged file without complaint, and most calls then crash Python.
            font.size("x")
        except pygame.error:
            raise ValueError("the file is damaged") from None
        font.bold = bold
        self._open[size, bold] = font
        return font


_FILE_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_SHAPED_SCRIPTS = (
    (0x0590, 0x05FF, "Hebr"),
    (0x0600, 0x06FF, "Arab"),
    (0x0700, 0x074F, "Syrc"),
    (0x0750, 0x077F, "Arab"),
    (0x0780, 0x07BF, "Thaa"),
    (0x0870, 0x08FF, "Arab"),
    (0x0900, 0x097F, "Deva"),
    (0x0980, 0x09FF, "Beng"),
    (0x0A00, 0x0A7F, "Guru"),
    (0x0A80, 0x0AFF, "Gujr"),
    (0x0B00, 0x0B7F, "Orya"),
    (0x0B80, 0x0BFF, "Taml"),
    (0x0C00, 0x0C7F, "Telu"),
    (0x0C80, 0x0CFF, "Knda"),
    (0x0D00, 0x0D7F, "Mlym"),
    (0x0D80, 0x0DFF, "Sinh"),
    (0x0E00, 0x0E7F, "Thai"),
    (0x0E80, 0x0EFF, "Laoo"),
    (0x0F00, 0x0FFF, "Tibt"),
    (0x1000, 0x109F, "Mymr"),
    (0x1780, 0x17FF, "Khmr"),
)
_MAYBE_SHAPED = re.compile(f"[{_SHAPED_SCRIPTS[0][0]:c}-{_SHAPED_SCRIPTS[-1][1]:c}]")


def shaped_script(char: str) -> str | None:
    """The tag of a script whose letters join or change places."""
    code = ord(char)
    if _SHAPED_SCRIPTS[0][0] <= code <= _SHAPED_SCRIPTS[-1][1]:
        return next((tag for first, last, tag in _SHAPED_SCRIPTS if first <= code <= last), None)
    return None
