"""The tags of `markup`: `[gold]`, `[b]`, `[/]` and `[icon=coin]`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hantei._suggest import did_you_mean
from hantei.media.graphics import palette
from hantei.media.graphics.colors import Rgba, rgba
from hantei.media.text.spans import ICON, Span

_TAG = re.compile(r"\[\[|\[([^\[\]]*)\]")
_TAGS = "A tag is a colour such as [gold], [b], [icon=NAME] or [/]. Write [[ for a bracket."


class Tag(NamedTuple):
    """Starts a colour or bold. With neither, it ends the latest of those."""

    color: Rgba | None = None
    bold: bool = False


def parse(text: str) -> Iterator[str | Span | Tag]:
    """Raises ValueError for an unknown tag."""
    start = 0
    for found in _TAG.finditer(text):
        yield text[start : found.start()]
        yield "[" if found[1] is None else _meaning(found[1].strip())
        start = found.end()
    yield text[start:]


def check_icons(translation: str, original: str) -> None:
    """Raises ValueError for an icon that only the translation has, whose file may not exist."""
    for part in parse(translation):
        if isinstance(part, Span) and part not in parse(original):
            raise ValueError(f"the original has no [icon={part.icon}]")


def styled(parts: Iterable[str | Span | Tag]) -> Iterator[Span]:
    """Each piece of text in the style of the tags that are open round it."""
    styles = [Tag()]
    for part in parts:
        color, bold = styles[-1]
        if isinstance(part, str):
            yield Span(part, color, bold)
        elif isinstance(part, Span):
            yield Span(part.text, part.color or color, part.bold or bold, part.icon)
        elif part != Tag():
            styles.append(Tag(part.color or color, part.bold or bold))
        elif len(styles) > 1:
            styles.pop()


def _meaning(tag: str) -> Span | Tag:
    if tag.startswith("/"):
        return Tag()
    if tag == "b":
        return Tag(bold=True)
    if tag.startswith("icon="):
        return Span(ICON, icon=tag.removeprefix("icon=").strip())
    names = [name.lower() for name in vars(palette) if name.isupper()]
    name = tag.removeprefix("color=").strip().lower()
    try:
        return Tag(rgba(getattr(palette, name.upper()) if name in names else name))
    except ValueError:
        raise ValueError(f"[{tag}] is not a tag.{did_you_mean(tag, names)} {_TAGS}") from None
