"""The built-in font. It is scaled in integer arithmetic, so it is the same on every machine."""

import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from math import gcd
from types import MappingProxyType

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei.media.cache import ENTRY_BYTES, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.text import glyphs

Coverage = NDArray[np.uint8]  # how solid each [x, y] is, 0 to 255
# Its mask, its first row of ink and the row after its last, its advance, and the next phase.
_Glyph = tuple[pygame.Surface, int, int, int, int]

EM = 8  # the size at which one dot of the font is one pixel
MAX_SIDE = 16384  # px; text that runs on further is cut off
_NARROWEST = 2  # dots, with the gap
_ABOVE = 2  # rows over the capitals, for accents
_BASELINE = _ABOVE + 7
_ROWS = _BASELINE + 2
_FIRST_PICTURE = "←"  # arrows, hearts and stars keep their shape in bold
_MISSING = "\ufffd"
_MAX_GLYPH_SIZE = 96  # larger glyphs would fill the cache, and save little
_GLYPH_BYTES = 8_000_000


class PixelFace:
    """The built-in font at any size. A character that it lacks is drawn as a box.

    Unless the size is a multiple of `EM`, a glyph may start part of the way into a pixel. So
    one is cached for each phase: the number of dots since a dot last began on a pixel's edge.
    """

    def __init__(self) -> None:
        self._cached: dict[tuple[int, bool], list[dict[str, _Glyph]]] = {}
        self.cached_bytes = 0

    def has(self, char: str) -> bool:
        return char in _characters()

    def has_all(self, text: str) -> bool:
        return _characters().issuperset(text)

    def line(self, size: int) -> tuple[int, int]:
        return -(-_ROWS * size // EM), -(-_BASELINE * size // EM)

    def advance(self, text: str, size: int, bold: bool) -> int:
        dots = sum(map(_widths(bold).__getitem__, text))
        return _scaled(dots - 1, size) if dots else 0

    def mask(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int]:
        most_dots = MAX_SIDE * EM // size + 2
        text = text[: most_dots // _NARROWEST + 1]
        # Below `EM`, one pixel can hold parts of two glyphs, so the run is scaled as a whole.
        if not EM <= size <= _MAX_GLYPH_SIZE:
            dots = np.concatenate([_dots_of(char, bold) for char in text])[:most_dots]
            return _mask(_coverage(dots[:-1], size, 0)), 0
        if self.cached_bytes > _GLYPH_BYTES:
            self._cached, self.cached_bytes = {}, 0
        by_phase = self._cached.get((size, bold))
        if by_phase is None:
            by_phase = self._cached[size, bold] = [{} for _ in range(EM // gcd(size, EM))]
        run, x, phase, top, bottom = [], 0, 0, size * 2, 0
        for char in text:
            glyph = by_phase[phase].get(char)
            if glyph is None:
                glyph = by_phase[phase][char] = self._new_glyph(char, size, bold, phase)
            mask, glyph_top, glyph_bottom, advance, phase = glyph
            run.append((mask, x, glyph_top))
            x += advance
            if glyph_top < top:
                top = glyph_top
            if glyph_bottom > bottom:
                bottom = glyph_bottom
        joined = surfaces.blank((x - advance + mask.width, bottom - top))
        joined.fblits([(mask, (x, y - top)) for mask, x, y in run], pygame.BLEND_RGBA_MAX)
        return joined, top

    def _new_glyph(self, char: str, size: int, bold: bool, phase: int) -> _Glyph:
        dots = _dots_of(char, bold)
        coverage, end = _coverage(dots[:-1], size, phase), phase + len(dots)
        # Blank rows are a third of a line, and would cost as much to draw as the rest.
        rows = np.flatnonzero(coverage.any(axis=0)).tolist() or [size // 2]
        top, bottom = rows[0], rows[-1] + 1
        mask, advance = _mask(coverage[:, top:bottom]), end * size // EM - phase * size // EM
        self.cached_bytes += bytes_of(mask) + ENTRY_BYTES
        return mask, top, bottom, advance, end % (EM // gcd(size, EM))


def _scaled(dots: int, size: int) -> int:
    return -(-dots * size // EM)


def _mask(coverage: Coverage) -> pygame.Surface:
    return surfaces.from_coverage(coverage, (0, 0, 0, 255))


def _coverage(dots: Coverage, size: int, phase: int) -> Coverage:
    if size % EM == 0:
        return dots.repeat(size // EM, axis=0).repeat(size // EM, axis=1)
    return _resampled(_resampled(dots, size, phase).T, size, 0).T


def _resampled(dots: Coverage, size: int, phase: int) -> Coverage:
    """Stretches the first axis with a box filter: a pixel is as solid as dots cover it."""
    end, depth = phase + len(dots), dots.shape[1]
    padded = np.zeros((-(-end // EM) * EM, depth), np.uint16)
    padded[phase:end] = dots
    pixels = (_overlaps(size) @ padded.reshape(-1, EM, depth)).reshape(-1, depth)
    return (pixels[phase * size // EM : _scaled(end, size)] // EM).astype(np.uint8)


@lru_cache(maxsize=128)
def _overlaps(size: int) -> NDArray[np.uint16]:
    """`EM` dots make `size` pixels. By [pixel, dot], how many eighths of the pixel it covers."""
    pixels, dots = np.arange(size)[:, None] * EM, np.arange(EM) * size
    shared = np.minimum(pixels + EM, dots + size) - np.maximum(pixels, dots)
    return np.asarray(shared.clip(0), np.uint16)


def _dots_of(char: str, bold: bool) -> Coverage:
    char = char if char in _glyphs() else _MISSING
    return _bold_dots(char) if bold and char < _FIRST_PICTURE else _glyphs()[char]


class _Widths(dict[str, int]):
    def __missing__(self, char: str) -> int:
        return self[_MISSING]


@cache
def _widths(bold: bool) -> _Widths:
    return _Widths(
        {char: len(dots) + (bold and char < _FIRST_PICTURE) for char, dots in _glyphs().items()}
    )


@cache
def _characters() -> frozenset[str]:
    return frozenset(_glyphs())


@cache
def _glyphs() -> Mapping[str, Coverage]:
    """Every character as [x, y] dots, with the gap that follows it."""
    rows = _read(glyphs.LETTERS)
    marks = _read(glyphs.ACCENTS)
    drawn = {char: _dots([""] * _ABOVE + lines) for char, lines in rows.items()}
    drawn[" "] = drawn["\xa0"] = _dots(["..."])
    for code in range(0xC0, 0x180):
        parts = unicodedata.normalize("NFD", chr(code))
        base, mark = parts[0], glyphs.ACCENT_NAMES.get(parts[1:])
        if mark and chr(code) not in drawn:
            drawn[chr(code)] = _accented(base, rows["ı" if base == "i" else base], marks[mark])
    drawn |= {char: drawn[same] for char, same in glyphs.LOOKALIKES.items()}
    return MappingProxyType(drawn)


def _read(table: str) -> dict[str, list[str]]:
    """Each block of the table is a line of characters and, under each, its dots."""
    result = {}
    for block in table.strip("\n").split("\n\n"):
        names, *lines = (line.split() for line in block.splitlines())
        for name, *rows in zip(names, *lines, strict=True):
            while len(rows) > 1 and "#" not in rows[-1]:
                rows.pop()
            result[name] = rows
    return result


def _dots(rows: list[str]) -> Coverage:
    dots = np.zeros((max(map(len, rows)) + 1, _ROWS), np.uint8)
    for y, row in enumerate(rows):
        dots[: len(row), y] = [255 if char == "#" else 0 for char in row]
    return dots


def _accented(base: str, letter: list[str], mark: list[str]) -> Coverage:
    if len(mark) > _ABOVE and base.isupper():
        rows = [*mark[:-1], *letter]  # a ring sits on the capital
    elif base.isupper() or "#" in letter[0]:
        # A tall letter gives up a repeated row, to leave a gap under the accent.
        spare = next((y for y in (5, 2, 4, 1, 3) if letter[y] == letter[y - 1]), 1)
        rows = [*mark, "", *letter[:spare], *letter[spare + 1 :]]
    else:
        rows = ["", *mark, *letter[1:]][-len(letter) - _ABOVE :]
    width = max(map(len, rows))
    return _dots([row.center(width, ".") for row in rows])


@cache
def _bold_dots(char: str) -> Coverage:
    """Each stroke grows to the right, unless that would close a gap of one dot."""
    wide = np.pad(_glyphs()[char], ((0, 1), (0, 0)))
    return wide | (np.roll(wide, 1, axis=0) & ~np.roll(wide, -1, axis=0))
