"""Where a caret may stand, and where words begin.

Rules depend on this, so it uses the one version of Unicode's tables that every Python has.
"""

import re
from unicodedata import ucd_3_2_0

_JOINER = "\u200d"
# Variation selectors, half-width voicing marks, skin tones and tags, which join what is before.
_EXTENDING = re.compile(
    "[\u200d\ufe00-\ufe0f\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e01ef]"
)
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
_LINE_BREAKS = re.compile("\r\n|[\t\n\r\x85\u2028\u2029]")
# Controls, halves of surrogate pairs, the byte order mark, and overrides of direction.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u202a-\u202e\u2066-\u2069]")
_SCRIPTS = (("\u3041", "\u309f"), ("\u30a1", "\u30ff"), ("\u3400", "\u9fff"))  # kana, kana, kanji


def one_line(text: str) -> str:
    r"""With a space for each line break or tab within it, and without control characters.

    >>> one_line("two\r\nlines\x00\n")
    'two lines'
    """
    return _UNPRINTABLE.sub("", _LINE_BREAKS.sub(" ", text.strip("\r\n")))


def boundaries(text: str) -> list[int]:
    r"""The indexes between the characters that a reader sees (grapheme clusters), and both ends.

    >>> boundaries("e\u0301a")
    [0, 2, 3]
    """
    if text.isascii():
        return list(range(len(text) + 1))
    found = [0]
    for index in range(1, len(text)):
        before, char = text[index - 1], text[index]
        ends_flag = index - found[-1] == 1 and _FLAG_HALF.match(before) and _FLAG_HALF.match(char)
        is_mark = ucd_3_2_0.category(char).startswith("M")
        if not (before == _JOINER or ends_flag or is_mark or _EXTENDING.match(char)):
            found.append(index)
    return [*found, len(text)]


def word_boundaries(text: str) -> list[int]:
    """The indexes at which letters, spaces, punctuation, kana or kanji give way to another sort.

    >>> word_boundaries("Go, 勇者さま")
    [0, 2, 3, 4, 6, 8]
    """
    found, last = [], None
    for index in boundaries(text)[:-1]:
        sort = last if text[index] == "ー" and last is not None else _sort_of(text[index])
        if sort != last:
            found.append(index)
        last = sort
    return [*found, len(text)]


def is_space(char: str) -> bool:
    return ucd_3_2_0.category(char) == "Zs"


def _sort_of(char: str) -> str:
    for first, last in _SCRIPTS:
        if first <= char <= last:
            return first
    if is_space(char):
        return "space"
    return "letter" if ucd_3_2_0.category(char)[0] in "LN" or char in "_'" else "symbol"
