"""The built-in font: made from `glyphs` with whole-number sums, so it is the same everywhere."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

import numpy as np

from hantei.media.text import glyphs
from hantei.media.text.fonts import Coverage

EM = 8  # the size at which one dot of the font is one pixel
_ABOVE = 2  # rows over the capitals, for accents
_BASELINE = _ABOVE + 7
_ROWS = _BASELINE + 2
_FIRST_PICTURE = "←"  # arrows, hearts and stars keep their shape in bold


class PixelFace:
    """The built-in font at any size. A character that it lacks is drawn as a box."""

    def has(self, char: str) -> bool:
        return char in _glyphs(False)

    def line(self, size: int) -> tuple[int, int]:
        return _scaled(_ROWS, size), _scaled(_BASELINE, size)

    def advance(self, text: str, size: int, bold: bool) -> int:
        return _scaled(max(sum(map(len, _spell(text, bold))) - 1, 0), size)

    def coverage(self, text: str, size: int, bold: bool) -> Coverage:
        dots = np.concatenate(_spell(text, bold))[:-1]
        if size % EM == 0:
            return dots.repeat(size // EM, axis=0).repeat(size // EM, axis=1)
        return _resampled(_resampled(dots, size).T, size).T


def _scaled(dots: int, size: int) -> int:
    return -(-dots * size // EM)


def _spell(text: str, bold: bool) -> list[Coverage]:
    known = _glyphs(bold)
    return [known.get(char, known["\ufffd"]) for char in text]


def _resampled(dots: Coverage, size: int) -> Coverage:
    """Stretches the first axis. Each pixel is as solid as the share of it that dots cover."""
    padded = np.pad(dots.astype(np.int64), ((0, EM + 1), (0, 0)))
    before = (np.cumsum(padded, axis=0) - padded) * size
    whole, part = np.divmod(np.arange(_scaled(len(dots), size) + 1) * EM, size)
    total = before[whole] + padded[whole] * part[:, None]
    return (np.diff(total, axis=0) // EM).astype(np.uint8)


@cache
def _glyphs(bold: bool) -> Mapping[str, Coverage]:
    """Every character as [x, y] dots, with the gap that follows it."""
    if bold:
        plain = _glyphs(False)
        thick = {char: _thickened(dots) for char, dots in plain.items() if char < _FIRST_PICTURE}
        return MappingProxyType({**plain, **thick})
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


def _thickened(dots: Coverage) -> Coverage:
    """Each stroke grows to the right, unless that would close a gap of one dot."""
    wide = np.pad(dots, ((0, 1), (0, 0)))
    return wide | (np.roll(wide, 1, axis=0) & ~np.roll(wide, -1, axis=0))
