"""TrueType and OpenType fonts: the user's own, and the system's for other scripts."""

import io
import unicodedata
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import pygame

from hantei._errors import HanteiError
from hantei._files import read_limited
from hantei.media.graphics.surfaces import reason
from hantei.media.platforms.current import fallback_face

_MAX_FILE_BYTES = 256 * 2**20
_PROBE_SIZE = 24
_NO_SUCH_CHARACTER = "\u0378"  # unassigned, so every font draws its "missing" glyph
_MAX_SIZES_IN_MEMORY = 64
_MAX_SIZES_ON_DISK = 16  # each holds the file open
_BLACK = (0, 0, 0)
_COMMON_SCRIPT = "Zyyy"

# Tried first, in this order: Japanese forms of Han characters, then wide coverage.
_PREFERRED = (
    "notosanscjkjp notosansjp sourcehansansjp yugothic meiryo msgothic hiraginosans "
    "hiraginokakugothicpron hiraginokakugothicpro ipaexgothic ipagothic takaogothic vlgothic "
    "microsoftyahei pingfangsc malgungothic applesdgothicneo"
)
_GENERAL = "dejavusans notosans segoeui arial arialunicodems helveticaneue freesans"
_HAN_STARTS = 0x2E80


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

    def __init__(self, path: Path) -> None:
        self._face = OutlineFace(path, in_memory=True)

    def __deepcopy__(self, memo: object) -> "Font":
        return self


def face_of(font: Font) -> Face:
    return font._face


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
        self._present = {" "}
        self._absent: set[str] = set()
        try:
            # A game's font is copied, so that the file can be saved over while the game runs.
            self._data = read_limited(path, _MAX_FILE_BYTES) if in_memory else None
            if self._data is not None and self._data[:4] not in _FILE_SIGNATURES:
                raise ValueError("it is not a TrueType or OpenType file")
            self._missing_glyph = self._probe(_NO_SUCH_CHARACTER)
        except (OSError, ValueError, pygame.error) as error:
            raise HanteiError(f"Cannot read the font {path}: {reason(error)}.") from error

    def has(self, char: str) -> bool:
        if char not in self._present and char not in self._absent:
            missing = self._probe(char) == self._missing_glyph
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

    def _probe(self, char: str) -> bytes:
        if self.advance(char, _PROBE_SIZE, False) == 0:
            return b""
        return pygame.surfarray.array_alpha(self.mask(char, _PROBE_SIZE, False)[0]).tobytes()

    def _set_for(self, text: str, size: int, bold: bool) -> pygame.font.Font:
        font, script = self._opened(size, bold), _COMMON_SCRIPT
        if not text.isascii():
            script = next(filter(None, map(_shaped_script, text)), script)
        font.set_script(script)
        backwards = script in ("Arab", "Hebr")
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
    (0x0600, 0x077F, "Arab"),
    (0x0900, 0x097F, "Deva"),
    (0x0980, 0x09FF, "Beng"),
    (0x0B80, 0x0BFF, "Taml"),
    (0x0E00, 0x0E7F, "Thai"),
)


def _shaped_script(char: str) -> str | None:
    """The tag of a script whose letters join or change places."""
    code = ord(char)
    if 0x0590 <= code <= 0x0E7F:
        return next((tag for first, last, tag in _SHAPED_SCRIPTS if first <= code <= last), None)
    return None


class SystemFonts:
    """Finds an installed font for a character. Nothing is searched until one is needed."""

    def __init__(self) -> None:
        self._fallback = fallback_face()
        self._faces: dict[str, OutlineFace | None] = {}
        self._chosen: dict[str, OutlineFace | None] = {}
        self._warned = False

    def face_for(self, char: str) -> Face | None:
        if self._fallback is not None:
            return self._fallback
        if char not in self._chosen:
            face = self._chosen[char] = next((f for f in self._all(char) if f.has(char)), None)
            if face is None and not self._warned:
                self._warned = True
                name = unicodedata.name(char, "unnamed").lower()
                warnings.warn(
                    f"No installed font has U+{ord(char):04X} ({name}), so it is drawn as a box. "
                    'Put a font that has it beside the game and pass font="NAME.ttf".',
                    stacklevel=2,
                )
        return self._chosen[char]

    def _all(self, char: str) -> Iterator[OutlineFace]:
        lists = (_PREFERRED, _GENERAL) if ord(char) >= _HAN_STARTS else (_GENERAL, _PREFERRED)
        installed = installed_fonts()
        first = [name for name in " ".join(lists).split() if name in installed]
        for name in dict.fromkeys([*first, *installed]):
            if name not in self._faces:
                path = pygame.font.match_font(name)
                try:
                    self._faces[name] = OutlineFace(Path(path)) if path else None
                except HanteiError:  # bitmap and colour fonts that SDL cannot open
                    self._faces[name] = None
            if face := self._faces[name]:
                yield face


def installed_fonts() -> list[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns where there is no fontconfig
        return sorted(pygame.font.get_fonts())
