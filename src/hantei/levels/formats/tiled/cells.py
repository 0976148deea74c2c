"""The cells of a Tiled layer, in every encoding, as an array of global ids."""

import base64
import importlib
import io
import zlib
from typing import Any

import numpy as np

from hantei.levels.errors import quoted
from hantei.levels.formats.fields import LINE, Fields
from hantei.levels.sparse_grid import Ints


def read_gids(block: Fields, layer: Fields, width: int, height: int) -> Ints:
    """The `data` of a layer or of one of its chunks, as `height` rows of `width`."""
    data, count = block.values.get("data"), width * height
    encoding = layer.text("encoding")
    if isinstance(data, list):
        gids = whole_numbers(data, block)
    elif encoding == "base64":
        gids = _unpack(block, layer.text("compression"), count)
    elif encoding in ("csv", ""):
        lines = block.text("data").replace(",", " ").splitlines() or [""]
        gids = np.concatenate([whole_numbers(line.split(), block) for line in lines])
    else:
        raise layer.error(f"unknown encoding {quoted(encoding)}.")
    if len(gids) < count and LINE in block.values and isinstance(data, list):
        gids = np.pad(gids, (0, count - len(gids)))  # XML may leave out the last empty cells.
    if len(gids) != count:
        raise block.error(f"has {len(gids):,} cells, but {width} x {height} needs {count:,}.")
    return gids.astype(np.uint32, copy=False).reshape(height, width)


def whole_numbers(values: list[Any], where: Fields) -> Ints:
    """Cell values as an array. Those with the top bit set may be written as negative."""
    try:
        numbers = np.fromiter(map(int, values), np.int64, len(values))
        if not len(numbers) or (numbers.min() >= -(2**31) and numbers.max() < 2**32):
            return numbers
    except (TypeError, ValueError, OverflowError):
        pass
    bad = next(value for value in values if not _is_cell(value))
    raise where.error(f"a cell holds {quoted(bad)}, which is not a tile number.")


def _is_cell(value: Any) -> bool:
    try:
        return -(2**31) <= int(value) < 2**32
    except (TypeError, ValueError, OverflowError):
        return False


def _unpack(block: Fields, compression: str, count: int) -> Ints:
    size = 4 * count
    try:
        data = base64.b64decode("".join(block.text("data").split()), validate=True)
    except ValueError:
        raise block.error("its base64 data is damaged.") from None
    # Unpack at most one byte too many: enough to detect a decompression bomb.
    if compression in ("zlib", "gzip"):
        try:
            data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, size + 1)
        except zlib.error:
            raise block.error(f"its {compression} data is damaged.") from None
    elif compression == "zstd":
        data = _unpack_zstd(data, size + 1, block)
    elif compression:
        raise block.error(f"unknown compression {quoted(compression)}.")
    if len(data) != size:
        amount = "more" if len(data) > size else "less"
        raise block.error(f"holds {amount} data than its {count:,} cells need.")
    return np.frombuffer(data, "<u4")


def _unpack_zstd(data: bytes, limit: int, block: Fields) -> bytes:
    for name in ("compression.zstd", "zstandard"):  # the first is built into Python 3.14
        try:
            zstd = importlib.import_module(name)
        except ImportError:
            continue
        try:
            with zstd.open(io.BytesIO(data), "rb") as stream:
                return bytes(stream.read(limit))
        except (zstd.ZstdError, EOFError):
            raise block.error("its zstd data is damaged.") from None
    raise block.error(
        "is compressed with zstd. Run `pip install zstandard`, or choose another "
        "Tile Layer Format in Tiled's map properties."
    )
