"""Reads gettext's .po and .mo files, with polib."""

import re
import struct
import warnings
from bisect import bisect_left
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei._files import checked_encoding, decode_text, read_limited

MAX_BYTES = 16 * 2**20

_CHARSET = re.compile(rb"Content-Type:[^\n]*?charset=\s*([\w.:-]+)", re.IGNORECASE)
_STRING_LINE = re.compile(
    r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*("(?:[^"\\]|\\.)*")'
)
_SHAPE = 'A line is a comment, or like msgstr "text", with \\" for a quotation mark in the text.'


def read_entries(path: Path) -> Any:
    """polib's list of the entries in a file.

    Raises:
        HanteiError: It is broken. The message names the file, and the line of a .po.
    """
    try:
        data = read_limited(path, MAX_BYTES)
    except OSError as error:
        raise HanteiError(f"Cannot read {path}: {error.strerror}.") from None
    return _read_mo(path, data) if path.suffix.lower() == ".mo" else _read_po(path, data)


def _read_mo(path: Path, data: bytes) -> Any:
    import polib

    try:
        return polib.mofile(str(path), encoding=checked_encoding(_declared(data) or "utf-8"))
    except (OSError, ValueError, LookupError, struct.error, MemoryError):
        raise HanteiError(f"{path} is damaged. Compile it again, or use its .po file.") from None


def _read_po(path: Path, data: bytes) -> Any:
    import polib

    lines = _decoded(path, data).split("\n")
    last_keyword, last_number, translations = "msgstr", 0, []
    for number, line in enumerate(lines, 1):
        line = line.strip()
        if line and not line.startswith("#"):
            # polib would take a string with no closing quotation mark, and lose its last letter.
            found = _STRING_LINE.fullmatch(line)
            if found is None:
                raise HanteiError(f"{path}, line {number}: cannot read {line[:60]!r}. {_SHAPE}")
            lines[number - 1] = " ".join(filter(None, found.groups()))
            if found[1]:
                last_keyword, last_number = found[1], number
            if last_keyword.startswith("msgstr"):
                translations.append(number)
        elif line[1:2] not in (":", ",", ".", "|", "~"):
            lines[number - 1] = line and f"# {line[1:].lstrip()}"  # polib needs the space.
    if not last_keyword.startswith("msgstr"):
        raise HanteiError(f"{path}, line {last_number}: this {last_keyword} has no msgstr.")
    # polib drops the last entry if a comment ends the file.
    while lines and (not lines[-1] or (lines[-1].startswith("#") and lines[-1][1] != "~")):
        lines.pop()
    try:
        entries = polib.pofile(_Lines(lines), encoding="utf-8")
    except OSError as error:
        place = re.search(r"\(line (\d+)\)", str(error))
        raise HanteiError(
            f"{path}, line {place[1] if place else 1}: this line is out of place. "
            "Each entry is a msgid and then its msgstr."
        ) from None
    for entry in entries:  # polib gives the line of its first comment.
        if not entry.obsolete:
            entry.linenum = translations[
                min(bisect_left(translations, entry.linenum), len(translations) - 1)
            ]
    return entries


class _Lines(list[str]):
    """Text for polib, whose own `splitlines` would also cut inside a message, at U+2028."""

    def splitlines(self) -> list[str]:
        return self


def _decoded(path: Path, data: bytes) -> str:
    advice = "Save it as UTF-8, with charset=UTF-8 in its header."
    try:
        decoded = decode_text(data, fallback=_declared(data))
    except ValueError as error:
        cause = str(error).rstrip(".")
        raise HanteiError(
            f"{path}{',' if cause[:4] == 'line' else ':'} {cause}. {advice}"
        ) from None
    if decoded.guessed:
        warnings.warn(f"{path} {decoded.guess_warning} {advice}", stacklevel=1)
    return decoded.text


def _declared(data: bytes) -> str | None:
    found = _CHARSET.search(data)
    # A template has the word CHARSET in place of a name.
    return found[1].decode() if found and found[1].upper() not in (b"CHARSET", b"ASCII") else None
