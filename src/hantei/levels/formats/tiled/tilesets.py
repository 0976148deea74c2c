"""Tiled's tilesets: from a global id to the tile that it means."""

import base64
from bisect import bisect_right
from pathlib import PureWindowsPath
from typing import Any

from hantei.geometry import Vec
from hantei.levels.art import ID_MASK, Hitbox, Picture, TileDef
from hantei.levels.errors import LevelError, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.image_size import image_size
from hantei.levels.formats.tiled.properties import PropertyReader, class_of
from hantei.levels.formats.tiled.shapes import read_outline


def read_image(owner: Fields, file: str, context: LoadContext) -> Picture | None:
    """The whole image of a tileset, tile or image layer that is written in `file`."""
    data: bytes | None = None
    name = context.files.resolve(owner.text("image"), file)
    if owner.text("image"):
        data = context.image(name)
    elif "imagedata" in owner:
        name = f"an image inside {file}"
        try:
            data = base64.b64decode(owner.text("imagedata"))
        except ValueError:
            raise owner.error("its embedded image is damaged.") from None
    return None if data is None else Picture(name, data, None, owner.color("transparentcolor"))


def measured(owner: Fields, picture: Picture | None) -> tuple[int, int]:
    """The size of an image: the true one if it can be had, then the stated one, then 0 by 0."""
    stated = owner.whole("imagewidth", 0, low=0), owner.whole("imageheight", 0, low=0)
    return (picture and image_size(picture.data)) or stated


class Tileset:
    def __init__(
        self, fields: Fields, file: str, context: LoadContext, properties: PropertyReader
    ) -> None:
        self.name = fields.text("name")
        self._fields = fields = fields.at(f"tileset {quoted(self.name)}")
        self._file, self._context, self._properties = file, context, properties
        self.alignment = fields.text("objectalignment", "unspecified")
        self.keeps_aspect = fields.text("fillmode") == "preserve-aspect-fit"
        self._is_sheet = bool(fields.text("image")) or "imagedata" in fields
        self._tiles = {tile.whole("id", high=ID_MASK): tile for tile in _tile_list(fields)}
        self._terrain = {id for id, tile in self._tiles.items() if "terrain" in tile}
        for wangset in fields.children("wangsets"):
            self._terrain.update(tile.whole("tileid") for tile in wangset.children("wangtiles"))
        self._tile_defs: dict[int, TileDef | None] = {}
        self._sheet: tuple[Picture | None, int, int] | None = None

    @property
    def tile_size(self) -> Vec:
        """A collection that has lost all its images says 0."""
        return Vec(*(max(1, self._fields.whole(key, 0)) for key in ("tilewidth", "tileheight")))

    def tile_def(self, id: int) -> TileDef | None:
        """The upright tile with this local id; None if there is none."""
        if id not in self._tile_defs:
            self._tile_defs[id] = self._read_tile(id)
        return self._tile_defs[id]

    def _read_tile(self, id: int) -> TileDef | None:
        found = self._picture(id)
        if found is None:
            return None
        tileset = self._fields
        tile = self._tiles.get(id, Fields({}, tileset.file)).at(f"{tileset.place}, tile {id}")
        frames = []
        for frame in tile.children("animation"):
            shown = self._picture(frame.whole("tileid"))
            if shown is None:
                fault = frame.error(f"its animation shows unknown tile id {frame.whole('tileid')}.")
                self._context.tolerate(fault, "The frame is left out")
            else:
                frames.append((shown[0], max(0, frame.number("duration", 0))))
        on_grid = tileset.text("tilerendersize") == "grid"
        return TileDef(
            size=found[1],
            id=id,
            name=class_of(tile),
            image_name=PureWindowsPath(tile.text("image")).stem,
            tileset=self.name,
            properties=self._tile_properties(tile),
            picture=found[0],
            frames=tuple(frames),
            offset=tileset.child("tileoffset").vector("x", "y"),
            fit=tileset.text("fillmode", "stretch") if on_grid else "",
            hitboxes=tuple(self._hitboxes(tile.child("objectgroup"))),
            terrain=id in self._terrain,
        )

    def _properties_of(self, owner: Fields) -> dict[str, Any]:
        return self._properties.defaults(class_of(owner)) | self._properties.own(owner, self._file)

    def _tile_properties(self, tile: Fields) -> dict[str, Any]:
        """Before Tiled 1.1 they could be on its group of collision shapes too."""
        older = self._properties.own(tile.child("objectgroup"), self._file)
        return older | self._properties_of(tile)

    def _hitboxes(self, group: Fields) -> list[Hitbox]:
        hitboxes = []
        for item in group.children("objects"):
            if shapes := read_outline(item, group.vector("offsetx", "offsety")).shapes:
                name = class_of(item) or item.text("name")
                hitboxes.append(Hitbox(shapes, name, self._properties_of(item)))
        return hitboxes

    def _picture(self, id: int) -> tuple[Picture | None, Vec] | None:
        """The picture of a tile, if its image was found, and the tile's size."""
        if self._is_sheet:
            return self._sheet_picture(id)
        if id not in self._tiles:
            return None
        tile = self._tiles[id]
        picture = read_image(tile, self._file, self._context)
        width, height = measured(tile, picture)
        width = tile.whole("width", width, low=0) or int(self.tile_size.x)
        height = tile.whole("height", height, low=0) or int(self.tile_size.y)
        if picture and "width" in tile:
            picture = picture._replace(area=(*tile.vector("x", "y"), width, height))
        return picture, Vec(width, height)

    def _sheet_picture(self, id: int) -> tuple[Picture | None, Vec] | None:
        fields = self._fields
        width, height = fields.whole("tilewidth", low=1), fields.whole("tileheight", low=1)
        margin, spacing = fields.whole("margin", 0, low=0), fields.whole("spacing", 0, low=0)
        if self._sheet is None:
            image = read_image(fields, self._file, self._context)
            image_width, image_height = measured(fields, image)
            columns = max(0, (image_width - margin + spacing) // (width + spacing))
            rows = max(0, (image_height - margin + spacing) // (height + spacing))
            count = max(columns * rows, fields.whole("tilecount", 0, low=0))
            # As in Tiled, ids follow the columns that the image had when the map was saved.
            self._sheet = image, fields.whole("columns", 0, low=0) or columns, count
        image, columns, count = self._sheet
        if id < 0 or (count and id >= count):
            return None
        if image is None or not columns:
            return None, Vec(width, height)
        row, column = divmod(id, columns)
        x, y = margin + column * (width + spacing), margin + row * (height + spacing)
        return image._replace(area=(x, y, width, height)), Vec(width, height)


def _tile_list(tileset: Fields) -> list[Fields]:
    tiles = tileset.values.get("tiles")
    if not isinstance(tiles, dict) and "tileproperties" not in tileset:
        return tileset.children("tiles")
    # JSON before Tiled 1.2 keeps tiles, their properties and their types in tables by id.
    tables = [tileset.child(key) for key in ("tiles", "tileproperties", "tilepropertytypes")]
    listed = []
    for id in tables[0].values | tables[1].values:
        tile, properties, types = (table.child(id).values for table in tables)
        values = tile | {"id": id, "properties": properties, "propertytypes": types}
        listed.append(Fields(values, tileset.file, tileset.place))
    return listed


class _LostTileset(Tileset):
    """Stands for a file that cannot be read. It has every id, so that the map keeps its cells."""

    def _picture(self, id: int) -> tuple[Picture | None, Vec] | None:
        return None, self.tile_size


class TilesetLibrary:
    """Reads each external tileset once, however many maps and templates name it."""

    def __init__(self, context: LoadContext, properties: PropertyReader, cell: Vec) -> None:
        self._context, self._properties, self._cell = context, properties, cell
        self._external: dict[str, Tileset] = {}

    def tileset(self, entry: Fields, file: str) -> Tileset:
        if not entry.text("source"):
            return Tileset(entry, file, self._context, self._properties)
        name = self._context.files.resolve(entry.text("source"), file)
        if name not in self._external:
            try:
                fields = self._context.document(name, "tileset", entry)
                if fields.text("type", "tileset") != "tileset" or "tilewidth" not in fields:
                    raise entry.error(f"{fields.file} is not a Tiled tileset.")
            except LevelError as fault:
                self._context.tolerate(fault, "Its tiles are plain, with no classes or shapes")
                self._external[name] = self.lost_tileset(name)
            else:
                self._external[name] = Tileset(fields, name, self._context, self._properties)
        return self._external[name]

    def lost_tileset(self, file: str) -> Tileset:
        width, height = self._cell
        values = {"name": PureWindowsPath(file).stem, "tilewidth": width, "tileheight": height}
        return _LostTileset(Fields(values, file), file, self._context, self._properties)


class Gids:
    """Maps one file's global tile ids to tiles. Each file numbers its tilesets anew."""

    def __init__(self, entries: list[Fields], file: str, library: TilesetLibrary) -> None:
        pairs = [(e.whole("firstgid", 1, 1, ID_MASK), library.tileset(e, file)) for e in entries]
        pairs.sort(key=lambda pair: pair[0])
        self._firsts = [first for first, _ in pairs]
        self._tilesets = [tileset for _, tileset in pairs]
        self._library = library
        self._tile_defs: dict[int, TileDef] = {}

    def tileset(self, gid: int) -> Tileset:
        index = bisect_right(self._firsts, gid & ID_MASK) - 1
        return self._tilesets[index] if index >= 0 else self._library.lost_tileset("")

    def blank_tile_def(self, gid: int) -> TileDef:
        """For an object whose tile has been deleted."""
        return TileDef(self.tileset(gid).tile_size).flipped(gid & ~ID_MASK)

    def tile_def(self, gid: int) -> TileDef | None:
        """The tile for a gid with its flip bits; None if no tileset has it."""
        if gid not in self._tile_defs:
            index = bisect_right(self._firsts, gid & ID_MASK) - 1
            if index < 0:
                return None
            upright = self._tilesets[index].tile_def((gid & ID_MASK) - self._firsts[index])
            if upright is None:
                return None
            self._tile_defs[gid] = upright.flipped(gid & ~ID_MASK)
        return self._tile_defs[gid]
