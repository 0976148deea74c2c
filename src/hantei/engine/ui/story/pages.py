"""Divides a speech into pages.

How many pages there are decides how many presses a dialog takes, which replays depend on. So it is
counted in columns of the original text, never in a font's pixels or in a translation, and nothing
in `page_starts` or `columns_of` may change without a flag in `compatibility`.
"""

import re
from itertools import pairwise

from hantei.media.text.spans import Spans, Text, characters, part_of

LINES = 3

_WIDE = "\u1100-\u115f\u2e80-\U0010ffff"
_CLOSERS = "、。，．！？…‥ー〜」』）】ゃゅょっャュョッ"
_OPENERS = "「『（【"
_HANGUL = "\uac00-\ud7a3"  # wide, but with spaces between its words
_NARROW_OR_HANGUL = rf"(?:[^\s{_WIDE}]|[{_HANGUL}])"
_WORD = re.compile(rf"\n|[{_OPENERS}]*(?:{_NARROW_OR_HANGUL}+|[^\n])[{_CLOSERS}]*[^\S\n]*")
_WIDE_CHARACTER = re.compile(f"[{_WIDE}]")
_SENTENCE_END = re.compile(r"""(?:[.!?…]["'”’)]* +|[。！？][」』）]*\s*|\n)$""")
_CLAUSE_END = re.compile(r"(?:[,;:] +|[、，]\s*)$")
# What a worse place to turn the page costs, as a share of a page's length.
_CLAUSE_COST, _WORD_COST = 0.4, 0.9


def columns_of(text: str) -> int:
    """Its length, with each wide character counted twice."""
    return len(text) + len(_WIDE_CHARACTER.findall(text))


def page_starts(text: str, columns: int) -> list[int]:
    """Where each page of `LINES` lines starts. If it can, a page ends with a sentence."""
    starts = [0]
    while (overflow := _first_overflow(text, starts[-1], columns)) is not None:
        start = starts[-1]
        ends = [word.end() for word in _WORD.finditer(text, start, overflow)]
        late = [end for end in ends if 3 * (end - start) >= overflow - start]
        starts.append(max((end for end in late if _cost(text, end) == 0), default=overflow))
    return starts


def split(text: Text, count: int, columns: int) -> list[Spans]:
    """Exactly `count` pages. A translation that would take more or fewer is shared out evenly."""
    whole = characters(text)
    starts = page_starts(whole, columns)
    if len(starts) != count:
        starts = _even_starts(whole, count)
    pages = []
    for start, end in pairwise([*starts, len(whole)]):
        page = whole[start:end]
        blank_lines = len(page) - len(page.lstrip("\n"))
        pages.append(part_of(text, start + blank_lines, start + len(page.rstrip())))
    return pages


def _first_overflow(text: str, start: int, columns: int) -> int | None:
    """Where the first word is that does not fit on a page which begins at `start`."""
    line = used = 0
    for word in _WORD.finditer(text, start):
        if word[0] == "\n":
            line, used = line + (line + used > 0), 0
            continue
        width = columns_of(word[0].rstrip())
        if used and used + width > columns:
            line, used = line + 1, 0
        if line >= LINES and width:
            return word.start()
        if width > columns * (LINES - line):  # A word with no end, or a script with no spaces.
            return word.start() + max(1, len(word[0].rstrip()) * columns * (LINES - line) // width)
        full_lines = max(0, width - 1) // columns
        line, used = line + full_lines, used + columns_of(word[0]) - full_lines * columns
    return None


def _even_starts(text: str, count: int) -> list[int]:
    ends = [word.end() for word in _WORD.finditer(text.rstrip())][:-1]
    starts = [0]
    for left in range(count, 1, -1):
        length = max(1, (len(text) - starts[-1]) / left)
        even = starts[-1] + length
        near = [end for end in ends if starts[-1] < end < even + 0.75 * length]
        costs = {end: abs(end - even) / length + _cost(text, end) for end in near}
        starts.append(min(costs, key=costs.__getitem__, default=min(round(even), len(text))))
    return starts


def _cost(text: str, end: int) -> float:
    before = text[max(0, end - 8) : end]
    if _SENTENCE_END.search(before):
        return 0
    return _CLAUSE_COST if _CLAUSE_END.search(before) else _WORD_COST
