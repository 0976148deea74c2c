"""The language and font of the game that is starting, stepping or drawing at this moment."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hantei.media.text.fonts import Font
    from hantei.media.translation.catalogue import Catalogue


class TextContext:
    """This one holds outside any game: no translation, and the built-in font.

    Attributes:
        font: For text that names none, and for the characters that a named one lacks.
    """

    font: "Font | None" = None

    def catalogue(self) -> "Catalogue | None":
        return None


_NO_GAME = TextContext()
CONTEXT = ContextVar("hantei_text", default=_NO_GAME)


@contextmanager
def using(context: TextContext) -> Iterator[None]:
    outer = CONTEXT.set(context)
    try:
        yield
    finally:
        CONTEXT.reset(outer)
