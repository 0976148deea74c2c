"""Text whose colour or weight changes along a line, or which has pictures in it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from hantei.media.graphics.colors import Rgba

ICON = "\ufffc"
"""The text of a span that is a picture: Unicode's object replacement character."""


class Span(NamedTuple):
    """A piece in one style. With no `color`, it has that of the whole text.

    Attributes:
        icon: An `Image` or, until a canvas has found the file, its name.
    """

    text: str
    color: Rgba | None = None
    bold: bool = False
    icon: Any = None


Spans = tuple[Span, ...]
Text = str | Spans


def plain(spans: Iterable[Span]) -> str:
    """Without styles and icons."""
    return "".join([span.text for span in spans if span.icon is None])


def characters(text: Text) -> str:
    """With one character for each icon."""
    return text if isinstance(text, str) else "".join(span.text for span in text)


def part_of(text: Text, start: int, end: int) -> Spans:
    """From one index in its `characters` to another."""
    kept = []
    for span in (Span(text),) if isinstance(text, str) else text:
        if piece := span.text[max(start, 0) : max(end, 0)]:
            kept.append(span._replace(text=piece))
        start, end = start - len(span.text), end - len(span.text)
    return tuple(kept)
