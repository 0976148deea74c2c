"""The browser's own fonts, for characters that the game's fonts lack."""

import pygame

from hantei.media.platforms.browser.host import worker
from hantei.media.text.direction import has_right_to_left


class BrowserFace:
    """A `Face` drawn by page/fonts.js. The browser finds a font for each character."""

    def has(self, char: str) -> bool:
        return True

    def has_all(self, text: str) -> bool:
        return True

    def line(self, size: int) -> tuple[int, int]:
        # Room for the tallest of the usual fonts, and the same whichever the player has.
        return round(size * 1.45), round(size * 1.16)

    def advance(self, text: str, size: int, bold: bool) -> int:
        return int(worker.textWidth(_directed(text), size, bold))

    def mask(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int]:
        width, (height, ascent) = self.advance(text, size, bold), self.line(size)
        if width == 0:
            return pygame.Surface((0, 0), pygame.SRCALPHA), 0
        pixels = worker.textPixels(_directed(text), size, bold, width, height, ascent).to_bytes()
        # Black, so the order of the colour channels does not matter.
        return pygame.image.frombytes(pixels, (width, height), "BGRA"), 0


def _directed(text: str) -> str:
    """The browser orders a run again. Marks keep punctuation at its ends in place."""
    return f"\u200f{text}\u200f" if has_right_to_left(text) else text
