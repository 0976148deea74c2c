"""LDtk's tilesets: pictures, enum tags and custom data."""

import json
import re
from typing import Any

from hantei.geometry import Vec
from hantei.levels.art import Picture, Rect, TileDef
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields


def definitions(project: Fields, kind: str) -> dict[str, Fields]:
    return {entry.text("uid"): entry for entry in project.child("defs").children(kind)}


class _Annotations:
    """A tileset's enum tags and custom data, by tile id."""

    def __init__(self, tileset: Fields) -> None:
        self.tags: dict[float, list[Fields]] = {}
        for tag in tileset.children("enumTags"):
            for id in {id for id in tag.items("tileIds") if isinstance(id, int | float)}:
                self.tags.setdefault(id, []).append(tag)
        self.data: dict[int, Fields] = {}
        for entry in tileset.children("customData"):
            self.data.setdefault(entry.whole("tileId"), entry)


class Tilesets:
    def __init__(self, project: Fields, context: LoadContext) -> None:
        self._context = context
        self._tilesets = definitions(project, "tilesets")
        self._tile_defs: dict[tuple[str, float, float, int], TileDef] = {}
        self._annotations: dict[str, _Annotations] = {}

    def __contains__(self, uid: str) -> bool:
        return uid in self._tilesets

    def picture(self, path: str, area: Rect) -> Picture | None:
        """Paths are relative to the project, even in a level that has a file of its own."""
        if not path:
            return None  # LDtk's built-in icons, which are in no file
        name = self._context.files.resolve(path, self._context.name)
        data = self._context.image(name)
        return None if data is None else Picture(name, data, area)

    def region(self, uid: str, area: Rect) -> Picture | None:
        tileset = self._tilesets.get(uid)
        return self.picture(tileset.text("relPath"), area) if tileset else None

    def tile(self, uid: str, tile: Fields, flips: int) -> TileDef:
        x, y = tile.numbers("src", 2)
        if (uid, x, y, flips) not in self._tile_defs:
            self._tile_defs[uid, x, y, flips] = self._read(uid, tile, x, y).flipped(flips)
        return self._tile_defs[uid, x, y, flips]

    def _read(self, uid: str, tile: Fields, x: float, y: float) -> TileDef:
        tileset, id = self._tilesets[uid], tile.whole("t", 0)
        size = tileset.whole("tileGridSize", low=1)
        if uid not in self._annotations:
            self._annotations[uid] = _Annotations(tileset)
        tags, data = self._annotations[uid].tags.get(id, ()), self._annotations[uid].data.get(id)
        return TileDef(
            Vec(size, size),
            id=id,
            tags=tuple(tag.text("enumValueId") for tag in tags),
            tileset=tileset.text("identifier"),
            properties={} if data is None else _custom_data(data.text("data")),
            picture=self.region(uid, (x, y, size, size)),
        )


def _custom_data(text: str) -> dict[str, Any]:
    """Free text as properties: a JSON object, or lines of `name`, `name=value` or `name: value`."""
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError):
        parsed = None
    if isinstance(parsed, dict):
        return {name: value for name, value in parsed.items() if not isinstance(value, dict | list)}
    pairs = [re.split(r"[=:]", line, maxsplit=1) for line in re.split(r"[\n,;]", text)]
    return {p[0].strip(): p[1].strip() if len(p) > 1 else True for p in pairs if p[0].strip()}
