"""Decodes and parses a level's files, and keeps the limits and warnings of one load."""

import codecs
import json
import posixpath
import re

from hantei.levels.errors import MAX_CELLS, level_error, printable
from hantei.levels.files import LevelFiles
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.tiled.tmx import parse_tmx

_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_EDITOR_IMAGES = (".aseprite", ".ase", ".psd", ".kra", ".pyxel")


def decode(data: bytes, file: str) -> str:
    """The text of a file, in whichever encoding an editor or a spreadsheet chose."""
    encodings = [name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    if not encodings:
        declared = re.match(rb"\s*<\?xml[^>]*encoding=.([\w-]+)", data[:200])
        encodings = ["utf-8", *([declared[1].decode()] if declared else []), "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except (ValueError, LookupError):
            continue
        if "\0" not in text:
            text = text.lstrip("\ufeff").rstrip("\x1a")
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise level_error(file, "", "is not a text file. Levels are Tiled, LDtk, CSV or plain text.")


def parse_document(text: str, file: str) -> Fields:
    """An XML or JSON file as fields. The content decides which, never the extension."""
    if text.lstrip().startswith("<"):
        return Fields(parse_tmx(text, file), file)
    try:
        return Fields(json.loads(text), file)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise level_error(file, place, f"damaged JSON ({error.msg}).") from None
    except ValueError:
        raise level_error(file, "", "damaged JSON (a number has too many digits).") from None
    except RecursionError:
        raise level_error(file, "", "the JSON is nested too deeply.") from None


class LoadContext:
    """What the parts of a reader share while one level file loads."""

    def __init__(self, files: LevelFiles, name: str) -> None:
        self.files, self.name = files, name
        self.shown = files.shown(name)
        self.stem = posixpath.splitext(posixpath.basename(name))[0]
        self.cells = 0
        self._missing_images: dict[str, None] = {}
        self._warnings: dict[str, None] = {}

    def document(self, name: str, what: str, wanted_by: Fields) -> Fields:
        """The file that `wanted_by` refers to, parsed."""
        data, shown = self.files.read(name), self.files.shown(name)
        if data is None:
            raise wanted_by.error(f"its {what} is missing: there is no file {shown}.")
        return parse_document(decode(data, shown), shown)

    def image(self, name: str) -> bytes | None:
        """The bytes of an image that the level shows; None, and a warning, if it is missing."""
        data = None if name.lower().endswith(_EDITOR_IMAGES) else self.files.read(name)
        if data is None:
            self._missing_images[name] = None
        return data

    def count_cells(self, count: int, where: Fields) -> None:
        """Add to the level's total of cells, and refuse a level that has too many."""
        self.cells += count
        if self.cells > MAX_CELLS:
            raise where.error(f"the level has more than {MAX_CELLS:,} cells, which is the limit.")

    def warn(self, message: str) -> None:
        self._warnings[message] = None

    def warnings(self) -> list[str]:
        """The warnings so far, with all missing images in one."""
        messages = list(self._warnings)
        if self._missing_images:
            messages.append(self._image_warning())
        return [printable(f"{self.shown}: {message}") for message in messages]

    def _image_warning(self) -> str:
        first, *others = self._missing_images
        if first.lower().endswith(_EDITOR_IMAGES):
            name = posixpath.basename(first)
            cause = f"{name} cannot be shown: export it as a PNG and use that as the tileset"
        else:
            cause = f"the image {self.files.shown(first)} is missing"
        more = f" (and {len(others)} more)" if others else ""
        return f"{cause}{more}. Plain tiles are drawn instead."
