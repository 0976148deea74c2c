"""A picture that stands in a line of text."""

import pygame

from hantei.media.graphics import surfaces
from hantei.media.text.pixel_font import EM


class IconFace:
    """A `Face` with one glyph. Pixel art is enlarged by a whole number, a large picture shrunk."""

    def __init__(self, source: pygame.Surface, size: int) -> None:
        source, wanted = surfaces.with_alpha(source), max(1, size * 9 // EM)
        if source.height <= size * 11 // EM:
            self.picture = pygame.transform.scale_by(source, max(1, wanted // source.height))
        else:
            width = max(1, round(source.width * wanted / source.height))
            self.picture = pygame.transform.smoothscale(source, (width, wanted))

    def has(self, char: str) -> bool:
        return False

    def has_all(self, text: str) -> bool:
        return False

    def line(self, size: int) -> tuple[int, int]:
        # Its middle is level with that of the capitals.
        return self.picture.height, (self.picture.height + size * 7 // EM) // 2

    def advance(self, text: str, size: int, bold: bool) -> int:
        return self.picture.width

    def mask(self, text: str, size: int, bold: bool) -> tuple[pygame.Surface, int]:
        mask = self.picture.copy()
        mask.fill((0, 0, 0), None, pygame.BLEND_RGB_MULT)
        return mask, 0
