"""The size of an image, from its header alone.

Levels load without an image library, and a picture is measured before it is given any memory.
"""

import re
import struct
from collections.abc import Callable

Size = tuple[int, int]

_MAX_SIDE = 2**20
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")  # of a segment that has a length
_PNM_SIZE = re.compile(rb"P[1-6]\s+(\d{1,10})\s+(\d{1,10})")
_SVG_TAG = re.compile(rb"<svg\b([^>]*)")
_SVG_NUMBER = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"
_SVG_UNITS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}


def image_size(data: bytes) -> Size | None:
    """Width and height of a bitmap; None if the file gives none that can be used."""
    size = _bitmap_size(data, "")
    return size if size and 0 < min(size) <= max(size) < _MAX_SIDE else None


def declared_size(data: bytes, name: str) -> Size | None:
    """What the file says, however large. The name is for TGA, which has no signature."""
    return _bitmap_size(data, name) or _svg_size(data)


def _bitmap_size(data: bytes, name: str) -> Size | None:
    try:
        if name.lower().endswith(".tga"):
            return _pair("<HH", data, 12)
        for signatures, read in _READERS:
            if data.startswith(signatures):
                return read(data)
    except (struct.error, IndexError):
        pass
    return None


def _pair(layout: str, data: bytes, position: int) -> Size:
    width, height = struct.unpack_from(layout, data, position)
    return abs(width), abs(height)  # A BMP that is stored top row first has a negative height.


def _bmp(data: bytes) -> Size:
    return _pair("<HH" if data[14] == 12 else "<ii", data, 18)


def _gif(data: bytes) -> Size:
    """That of the first frame, which is what gets loaded; or else that of the whole."""
    position = 13 + (3 << (data[10] & 7) + 1 if data[10] & 0x80 else 0)
    while position < len(data) and data[position] not in b",;":
        position += 1
        if data[position - 1] == ord("!"):  # An extension: a label, then counted blocks.
            position += 1
            while data[position]:
                position += 1 + data[position]
    return _pair("<HH", data, position + 5 if data[position : position + 1] == b"," else 6)


def _jpeg(data: bytes) -> Size | None:
    position = 2
    while found := _JPEG_MARKER.search(data, position):
        marker, length, _, height, width = struct.unpack_from(">xBHBHH", data, found.start())
        if 0xC0 <= marker <= 0xCF and marker not in (0xC4, 0xC8, 0xCC):
            return width, height
        position = found.end() + length
    return None


def _webp(data: bytes) -> Size | None:
    kind = data[8:16]
    if kind == b"WEBPVP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if kind == b"WEBPVP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = _pair("<HH", data, 26)
    return (width & 0x3FFF, height & 0x3FFF) if kind == b"WEBPVP8 " else None


def _tiff(data: bytes) -> Size | None:
    order = "<" if data.startswith(b"II") else ">"
    (table,) = struct.unpack_from(f"{order}I", data, 4)
    (count,) = struct.unpack_from(f"{order}H", data, table)
    sides = {}
    for entry in range(table + 2, table + 2 + 12 * count, 12):
        tag, kind = struct.unpack_from(f"{order}HH", data, entry)
        (sides[tag],) = struct.unpack_from(order + ("H" if kind == 3 else "I"), data, entry + 8)
        if 256 in sides and 257 in sides:
            return sides[256], sides[257]
    return None


def _pcx(data: bytes) -> Size:
    left, top, right, bottom = struct.unpack_from("<4h", data, 4)
    return abs(right - left) + 1, abs(bottom - top) + 1


def _pnm(data: bytes) -> Size | None:
    found = _PNM_SIZE.match(re.sub(rb"#.*", b"", data[:4096]))
    return (int(found[1]), int(found[2])) if found else None


def _svg_size(data: bytes) -> Size | None:
    tag = _SVG_TAG.search(data[:65_536])
    if tag is None:
        return None
    written = re.findall(
        r"""\s(width|height|viewBox)\s*=\s*["']([^"']*)""", tag[1].decode("latin-1")
    )
    attributes = dict(written)
    box = [0.0] * 4 + [float(n) for n in re.findall(_SVG_NUMBER, attributes.get("viewBox", ""))[:4]]
    sides = []
    for name, side in zip(("width", "height"), box[-2:], strict=True):
        given = re.match(rf"\s*({_SVG_NUMBER})\s*(\w\w|%)?", attributes.get(name, ""))
        if given and given[2] != "%" and float(given[1]):
            side = float(given[1]) * _SVG_UNITS.get(given[2], 1)
        sides.append(round(min(abs(side), 2**32)))
    return sides[0], sides[1]


_READERS: tuple[tuple[tuple[bytes, ...], Callable[[bytes], Size | None]], ...] = (
    ((b"\x89PNG",), lambda data: _pair(">II", data, 16)),
    ((b"qoif",), lambda data: _pair(">II", data, 4)),
    ((b"GIF8",), _gif),
    ((b"BM",), _bmp),
    ((b"\xff\xd8",), _jpeg),
    ((b"RIFF",), _webp),
    ((b"II*\0", b"MM\0*"), _tiff),
    ((b"\x0a\x05\x00", b"\x0a\x05\x01"), _pcx),
    ((b"P1", b"P2", b"P3", b"P4", b"P5", b"P6"), _pnm),
)
