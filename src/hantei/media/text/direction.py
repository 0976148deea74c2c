"""The order of text that mixes directions: the Unicode bidirectional algorithm, by python-bidi.

Its Python implementation is used, as that gives each character's level, and runs in a browser.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")

_RIGHT_TO_LEFT = ("R", "AL")
_NEEDS_ORDERING = frozenset({*_RIGHT_TO_LEFT, "AN", "RLE", "RLO", "RLI"})
# The library predates isolates. Embeddings differ only in how they affect neutral neighbours.
_EMBEDDINGS = {"LRI": "LRE", "RLI": "RLE", "PDI": "PDF", "": "L"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_DEEPEST_BRACKETS = 63
_MAYBE_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufeff\U00010800-\U0001efff]")


def has_right_to_left(text: str) -> bool:
    return any(
        unicodedata.bidirectional(char) in _RIGHT_TO_LEFT
        for char in _MAYBE_RIGHT_TO_LEFT.findall(text)
    )


def starts_right_to_left(text: str) -> bool:
    """Whether its first letter is of a script that runs from right to left."""
    return has_right_to_left(next(filter(str.isalpha, text), ""))


def levels_of(paragraph: str) -> list[int] | None:
    """Each character's embedding level, odd for right to left. None if all are left to right."""
    if paragraph.isascii() or _NEEDS_ORDERING.isdisjoint(map(unicodedata.bidirectional, paragraph)):
        return None
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    base = storage["base_level"] = algorithm.get_base_level(paragraph)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(paragraph, storage)
    chars = list(storage["chars"])
    for index, char in enumerate(chars):
        if char["type"] == "FSI":
            isolated = paragraph[index:].partition("\u2069")[0]
            char["type"] = "RLI" if algorithm.get_base_level(isolated) else "LRI"
        char["type"] = _EMBEDDINGS.get(char["type"], char["type"])
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    for run in storage["runs"]:
        _resolve_brackets(storage["chars"][run["start"] :][: run["length"]], run["sor"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    # The algorithm drops joiners and controls. They stay with the character before them.
    resolved, levels = set(map(id, storage["chars"])), [base]
    for char in chars:
        levels.append(char["level"] if id(char) in resolved else levels[-1])
    return levels[1:]


def _resolve_brackets(chars: list[dict[str, Any]], at_start: str) -> None:
    """Rule N0, which the library lacks: both brackets of a pair take the same direction."""

    def strong_types(start: int, end: int) -> list[str]:
        return [_STRONG[char["type"]] for char in chars[start:end] if char["type"] in _STRONG]

    for first, last in _bracket_pairs(chars):
        inside, chosen = strong_types(first, last), "LR"[chars[first]["level"] % 2]
        if inside:
            before = [at_start, *strong_types(0, first)][-1]
            chars[first]["type"] = chars[last]["type"] = chosen if chosen in inside else before


def _bracket_pairs(chars: list[dict[str, Any]]) -> list[tuple[int, int]]:
    from bidi.mirror import MIRRORED

    pairs = []
    closers: list[str] = []
    places: list[int] = []
    for index, char in enumerate(chars):
        text = char["ch"] if char["type"] == "ON" else " "
        if text in MIRRORED and unicodedata.category(text) == "Ps":
            if len(closers) == _DEEPEST_BRACKETS:
                break
            closers.insert(0, MIRRORED[text])
            places.insert(0, index)
        elif text in closers:
            depth = closers.index(text)
            pairs.append((places[depth], index))
            del closers[: depth + 1], places[: depth + 1]
    return sorted(pairs)


def left_to_right(items: Sequence[Item], levels: Sequence[int]) -> list[Item]:
    """A line's runs as they are seen: rule L2, which reverses each level from the highest down."""
    order = list(range(len(items)))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(order) + 1):
            if end == len(order) or levels[order[end]] < level:
                order[start:end] = order[start:end][::-1]
                start = end + 1
    return [items[index] for index in order]


def mirrored(text: str) -> str:
    """Backwards, with each bracket turned round."""
    from bidi.mirror import MIRRORED

    return "".join([MIRRORED.get(char, char) for char in reversed(text)])
