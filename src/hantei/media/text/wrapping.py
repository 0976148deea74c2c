"""Breaks text into lines: at spaces, and between the characters of Japanese and Chinese."""

import unicodedata
from collections.abc import Callable, Iterator

_NEVER_STARTS = frozenset(
    "、。，．・：；？！ー〜～…‥々ゝゞヽヾ」』）］｝〕〉》】”’"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}%"
)
_NEVER_ENDS = frozenset("「『（［｛〔〈《【“‘([{")


def wrap(paragraph: str, width: int, measure: Callable[[str], int]) -> list[str]:
    """Lines no wider than `width`. A word that is wider by itself is cut.

    >>> wrap("one two three", 8, len)
    ['one two', 'three']
    >>> wrap("当たった。次へ", 4, len)
    ['当たっ', 'た。次へ']
    """
    lines, line = [], ""
    for word in _words(paragraph):
        if line.strip(" ") and measure((line + word).rstrip(" ")) > width:
            lines.append(line.rstrip(" "))
            line = ""
        if measure((line + word).rstrip(" ")) <= width:
            line += word
            continue
        for char in word:
            if line and char != " " and not is_mark(char) and measure(line + char) > width:
                lines.append(line)
                line = ""
            line += char
    return [*lines, line.rstrip(" ")]


def is_mark(char: str) -> bool:
    """Whether it is an accent or vowel sign that belongs to the character before it."""
    return unicodedata.category(char).startswith("M")


def _words(paragraph: str) -> Iterator[str]:
    start = 0
    for index in range(1, len(paragraph)):
        if _may_break(paragraph[index - 1], paragraph[index]):
            yield paragraph[start:index]
            start = index
    yield paragraph[start:]


def _may_break(before: str, after: str) -> bool:
    if after == " " or is_mark(after):
        return False
    if before == " ":
        return True
    if after in _NEVER_STARTS or before in _NEVER_ENDS:
        return False
    return _unspaced(before) or _unspaced(after) or (before == "-" and after.isalpha())


def _unspaced(char: str) -> bool:
    """Korean is wide too, but has spaces between its words."""
    return unicodedata.east_asian_width(char) in "WFH" and not "\uac00" <= char <= "\ud7a3"
