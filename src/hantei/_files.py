"""Reads a user's file up to a limit, and turns its bytes into text.

The guess between encodings is a fixed rule. It ignores the system's locale, so that a replay's
level reads the same everywhere, and uses no statistics, which a level's few words are too few for.
"""

import codecs
import errno
import os
import re
from collections.abc import Collection
from typing import NamedTuple

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Files that are said to be in these hold Windows's additions, such as circled digits and quotes.
_SUPERSETS = {"shift_jis": "cp932", "iso8859-1": "cp1252", "gb2312": "gbk", "euc_kr": "cp949"}
_OF_THE_MACHINE = ("mbcs", "oem")
_GUESSED_BY_WORDS = ("cp932", "cp1252", "gbk", "cp949", "cp950", "cp1251", "cp1250", "euc_jp")
_APOSTROPHE_IN_WORD = re.compile(rb"(?<=[A-Za-z])\x92(?=[a-z])")  # of cp1252; a kanji in cp932
_HALF_WIDTH_KANA = re.compile("[\uff66-\uff9f]{3}")
_SAMPLE_BYTES = 65_536


class DecodedText(NamedTuple):
    """`text` has no byte-order mark, and its lines end in a line feed."""

    text: str
    encoding: str
    guessed: bool

    @property
    def guess_warning(self) -> str:
        """To follow the file's name."""
        return f"is not in UTF-8, and was read as {self.encoding}, which is a guess."


def read_limited(path: str | os.PathLike[str], limit: int) -> bytes:
    """Raises OSError, whose `strerror` names the limit if the file has more bytes than that."""
    if os.path.getsize(path) > limit:
        raise OSError(errno.EFBIG, f"it is over the limit of {limit >> 20} MB")
    with open(path, "rb") as file:
        return file.read()


def checked_encoding(name: str) -> str:
    """Python's name for an encoding that a user states. Raises ValueError."""
    try:
        known = codecs.lookup("cp932" if name.lower() == "windows-31j" else name).name
        "a".encode(known)  # Some codecs, such as "zip", are not for text.
    except (LookupError, ValueError, AttributeError):
        known = ""
    if not known or known in _OF_THE_MACHINE:
        raise ValueError(
            f"there is no encoding {name!r}. Japanese Windows uses 'cp932', and Western 'cp1252'."
        )
    return _SUPERSETS.get(known, known)


def decode_text(
    data: bytes,
    encoding: str | None = None,
    *,
    fallback: str | None = None,
    words: Collection[str] = (),
) -> DecodedText:
    """A file's text. A byte-order mark always decides. Raises ValueError with the cause.

    Args:
        data: The whole file.
        encoding: What the user says that it is in.
        fallback: What it is in if it is not UTF-8, as a file's own declaration says.
        words: What it may hold. An encoding in which more of them occur is the better guess.

    >>> decode_text("空,壁".encode("cp932"))
    DecodedText(text='空,壁', encoding='cp932', guessed=True)
    """
    marked = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if stated := marked or (encoding and checked_encoding(encoding)):
        return _decoded(data, stated)
    if b"\0" in data:  # Of text files, only UTF-16 has zeros: the high bytes of its ASCII.
        big_endian = data[::2].count(0) > data[1::2].count(0)
        wide = "utf-16-be" if big_endian else "utf-16-le"
        guessed = b"\0" not in data[:2]
        # Nearly any bytes are valid UTF-16, but other text with a stray zero has no lines in it.
        if not _is_in(data, wide) or (guessed and "\n" not in data.decode(wide)):
            raise ValueError("it is not a text file")
        return _decoded(data, wide, guessed)
    if _is_in(data, "utf-8"):
        return _decoded(data, "utf-8")
    if fallback:
        return _decoded(data, checked_encoding(fallback))
    return _decoded(data, _guess(data, words), guessed=True)


def _decoded(data: bytes, encoding: str, guessed: bool = False) -> DecodedText:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise ValueError(f"line {line} is not in {encoding}") from None
    if "\0" in text:
        raise ValueError("it is not a text file")
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return DecodedText(text.replace("\r\n", "\n").replace("\r", "\n"), encoding, guessed)


def _is_in(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _guess(data: bytes, words: Collection[str]) -> str:
    telling = [word for word in words if not word.isascii()]
    found = {}
    for encoding in _GUESSED_BY_WORDS if telling else ():
        if _is_in(data, encoding):
            text = data.decode(encoding)
            found[encoding] = sum(word in text for word in telling)
    if any(found.values()):
        return max(found, key=found.__getitem__)
    japanese, western = _is_in(data, "cp932"), _is_in(data, "cp1252")
    if not (japanese or western):
        raise ValueError("it is not in UTF-8, and its encoding cannot be told")
    return "cp932" if not western or (japanese and _looks_japanese(data)) else "cp1252"


def _looks_japanese(data: bytes) -> bool:
    """Kana and everyday kanji begin with a byte below 0x99, and Western accents with one above."""
    lines = (line for line in data.splitlines() if not line.isascii())
    sample = _APOSTROPHE_IN_WORD.sub(b"'", b"\n".join(lines)[:_SAMPLE_BYTES])
    text = sample.decode("cp932", "ignore")
    common = (b"\x81" <= character.encode("cp932", "ignore") < b"\x99" for character in set(text))
    return any(common) or _HALF_WIDTH_KANA.search(text) is not None
