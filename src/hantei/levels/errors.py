"""The errors and warnings of level files, and the limits on their size."""

from hantei._errors import HanteiError

MAX_FILE_BYTES = 256 * 2**20
MAX_CELLS = 2**25  # over all layers and rooms; also bounds decompression, at four bytes a cell
MAX_OBJECTS = 500_000  # in one level, counting each convex part and each piece of a picture
MAX_LINES = 1_000_000  # of a CSV or text level
MAX_ROOMS = 10_000
MAX_NESTING = 64  # groups, templates and property values
MAX_PROPERTY_VALUES = 1_000_000  # class defaults can multiply a small file
MAX_POLYGON_POINTS = 2_000
MAX_LOOSE_SHAPES = 200_000  # tile shapes that reach outside their cell, and so become bodies
MAX_COORDINATE = 9_000_000  # the range of the world, less room for a hero and a view
MAX_TILE_SIZE = 16_384


class LevelError(HanteiError):
    """A level cannot be read. The message names the file, the place in it and the cause."""


class LevelWarning(UserWarning):
    """A level loaded, but without something: a picture or a deleted tile, for one."""


def printable(text: str) -> str:
    """`text` with control characters spelt out, so that a file cannot send escape codes."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(value: object) -> str:
    """A value from a file, short enough for a message."""
    text = repr(value) if isinstance(value, str | int | float | None) else type(value).__name__
    return text if len(text) <= 80 else text[:76] + "...'"


def level_error(file: str, place: str, cause: str) -> LevelError:
    return LevelError(printable(f"{file}: {place}: {cause}" if place else f"{file}: {cause}"))
