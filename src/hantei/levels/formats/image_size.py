"""The size of an image, from its header alone: levels load without an image library."""

import struct


def image_size(data: bytes) -> tuple[int, int] | None:
    """Width and height of a PNG, GIF, BMP or JPEG; None for anything else."""
    try:
        if data.startswith(b"\x89PNG"):
            width, height = struct.unpack_from(">II", data, 16)
        elif data.startswith(b"GIF8"):
            width, height = struct.unpack_from("<HH", data, 6)
        elif data.startswith(b"BM"):
            width, height = struct.unpack_from("<ii", data, 18)
        elif data.startswith(b"\xff\xd8"):
            height, width = struct.unpack_from(">HH", data, _jpeg_frame(data) + 5)
        else:
            return None
    except struct.error:
        return None
    height = abs(height)  # a BMP stored top row first
    return (width, height) if 0 < width < 2**20 and 0 < height < 2**20 else None


def _jpeg_frame(data: bytes) -> int:
    position = 2
    while True:
        marker, length = struct.unpack_from(">xBH", data, position)
        if 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):
            return position
        position += 2 + length
