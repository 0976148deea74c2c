"""Decodes picture files. A few bytes can declare gigabytes, so the header is checked first."""

import io

import pygame

from hantei.levels.formats.image_size import declared_size

MAX_PICTURE_BYTES = 256 * 2**20
MAX_PICTURE_PIXELS = 2**27
MAX_PICTURE_SIDE = 65_535


class PictureTooLargeError(ValueError):
    """Its message can follow a colon, and says what to do."""


def decode_picture(data: bytes, name: str) -> pygame.Surface:
    """Raises PictureTooLargeError, or for a damaged file ValueError or pygame.error."""
    _check_size(*declared_size(data, name) or (0, 0))
    surface = pygame.image.load(io.BytesIO(data), name)
    _check_size(*surface.get_size())  # for the rare formats whose headers we do not read
    return surface


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PICTURE_PIXELS or max(width, height) > MAX_PICTURE_SIDE:
        raise PictureTooLargeError(
            f"it is {width:,} x {height:,} px, and the limit is {MAX_PICTURE_SIDE:,} a side and "
            f"{MAX_PICTURE_PIXELS:,} in all. Make it smaller, or split it"
        )
