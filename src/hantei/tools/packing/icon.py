"""`--icon`: any picture as a square PNG, and as a Windows icon file."""

import struct
from pathlib import Path

from hantei.media.graphics.icons import square_png
from hantei.media.graphics.image import Image

_WINDOWS_SIDES = (16, 32, 48, 256)


def load_icon(path: Path, side: int = 256) -> bytes:
    """The picture in this file, centred in a clear square, as PNG."""
    return square_png(Image.load(path.absolute()).surface, side)


def windows_icon(path: Path) -> bytes:
    """An ICO file: a header, a 16-byte entry for each size, then the pictures as PNG."""
    pictures = [load_icon(path, side) for side in _WINDOWS_SIDES]
    index = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(index) + 16 * len(pictures)
    for side, picture in zip(_WINDOWS_SIDES, pictures, strict=True):
        index += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return index + b"".join(pictures)
