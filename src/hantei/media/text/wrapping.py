"""Breaks text into lines: at spaces, and between the characters of Japanese and Chinese.

The characters that may not start or end a line are those of Japanese typesetting (kinsoku shori).
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator

from hantei.media.text.spans import ICON

SOFT_HYPHEN = "\xad"
_ZERO_WIDTH_SPACE = "\u200b"
_SPACES = " \u3000"
_GLUE = frozenset("\xa0\u202f\u2060\ufeff\u200d")  # no-break spaces, and joiners
_NEVER_STARTS = frozenset(
    "、。，．｡､,.・･：；:;？！?!‼⁇⁈⁉"
    "」』）］｝〕〉》】〙〗〟｠｣”’»)]}"
    "ーｰ〜～゠‐–…‥々〻ゝゞヽヾ゛゜ﾞﾟ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿｧｨｩｪｫｬｭｮｯ"
    "%％‰°′″℃"
)
_NEVER_ENDS = frozenset("「『（［｛〔〈《【〘〖〝｟｢“‘«([{¥￥$＄£€#＃" + ICON)
_NOT_EVEN_AFTER_A_SPACE = frozenset("!?:;»")  # French puts a space before these.
_DASHES = frozenset("—―")


def wrap(paragraph: str, width: int, measure: Callable[[str], int]) -> list[str]:
    """Lines no wider than `width`. A word that is wider by itself is cut.

    >>> wrap("one two three", 8, len)
    ['one two', 'three']
    >>> wrap("当たった。次へ", 4, len)
    ['当たっ', 'た。次へ']
    """
    ranges = line_ranges(paragraph, width, lambda start, end: measure(paragraph[start:end]))
    return [paragraph[start:end] for start, end in ranges]


def line_ranges(
    paragraph: str, width: int, measure: Callable[[int, int], int]
) -> list[tuple[int, int]]:
    """Where each line of `wrap` starts and ends. `measure` is given such a range."""

    def trimmed(end: int) -> int:
        return start + len(paragraph[start:end].rstrip(_SPACES))

    def overflows(end: int) -> bool:
        return measure(start, trimmed(end)) > width

    ends, lines, start, word = list(_word_ends(paragraph)), [], 0, 0
    while (word := _first(overflows, ends, word)) < len(ends):
        word_start = ends[word - 1] if word else 0
        if trimmed(word_start) > start:
            lines.append((start, trimmed(word_start)))
            start = word_start
            continue
        for index in range(max(word_start, start + 1), trimmed(ends[word])):
            if not is_attached(paragraph[index]) and measure(start, index + 1) > width:
                lines.append((start, index))
                start = index
        word += 1
    return [*lines, (start, trimmed(len(paragraph)))]


def _first(overflows: Callable[[int], bool], ends: list[int], low: int) -> int:
    """A galloping search from `low`. In Japanese, nearly every character ends a word."""
    step = 4
    while low + step < len(ends) and not overflows(ends[low + step]):
        low, step = low + step + 1, 2 * step
    return bisect_left(ends, True, low, min(low + step + 1, len(ends)), key=overflows)


def is_attached(char: str) -> bool:
    """Whether it belongs to the character before it, as an accent or an invisible joiner does."""
    return char >= SOFT_HYPHEN and unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")


def _word_ends(paragraph: str) -> Iterator[int]:
    for index in range(1, len(paragraph)):
        if _may_break(paragraph[index - 1], paragraph[index]):
            yield index
    yield len(paragraph)


def _may_break(before: str, after: str) -> bool:
    if after in _SPACES or before in _GLUE or after in _GLUE:
        return False
    if before == " ":
        return after not in _NOT_EVEN_AFTER_A_SPACE and unicodedata.category(after)[0] != "M"
    if is_attached(after):
        return False
    if before in (_ZERO_WIDTH_SPACE, SOFT_HYPHEN):
        return True
    if after in _NEVER_STARTS or before in _NEVER_ENDS or {before, after} <= _DASHES:
        return False
    if _is_wide_latin(before) and _is_wide_latin(after):
        return False
    return _unspaced(before) or _unspaced(after) or (before == "-" and after.isalpha())


def _is_wide_latin(char: str) -> bool:
    return "０" <= char <= "ｚ" and char.isalnum()


def _unspaced(char: str) -> bool:
    """Korean is wide too, but has spaces between its words."""
    return unicodedata.east_asian_width(char) in "WFH" and not "\uac00" <= char <= "\ud7a3"
