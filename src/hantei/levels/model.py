"""The one model that every level format is read into."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from hantei._suggest import did_you_mean
from hantei.geometry import Box, Shape, Vec
from hantei.levels.art import Label, Sprite, Stamp
from hantei.levels.cells import Cells
from hantei.levels.files import LevelFiles
from hantei.levels.formats.fields import Rgba
from hantei.levels.rules.convention import Meaning
from hantei.physics import Body, Tile, TileMap, World

_ZERO, _ONE = Vec(0, 0), Vec(1, 1)


@dataclass(eq=False, repr=False)
class LevelObject:
    """A Tiled object, an LDtk entity, or a marker in a text or CSV level.

    Attributes:
        type: Its class in Tiled, its entity name in LDtk, or the marker's character.
        name: The name given to this one object, if any.
        x: The left of the box round it, in the level's pixels.
        y: The top of that box.
        w: Its width; 0 for a point.
        h: Its height; 0 for a point.
        properties: Its custom properties as Python values.
        layer: The name of its layer.
        id: Its id in the editor.
        shapes: What it covers, as convex shapes; none for a point or a text.
        points: The points of a polygon or polyline.
        angle: Degrees clockwise. The box, shapes and points are already turned.
        text: What a text object says.
        visible: Whether the level draws it.
        role: What the convention takes it for: "start", "goal", "coin", "solid", "ladder",
            "hazard", "sensor", or "" for none.
        path: For a moving platform, the offsets from where it stands that it travels through.
        speed: How fast it travels them, in pixels a step.
    """

    type: str
    name: str = ""
    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0
    properties: dict[str, Any] = field(default_factory=dict)
    layer: str = ""
    id: int | str = 0
    shapes: tuple[Shape, ...] = ()
    points: tuple[Vec, ...] = ()
    angle: float = 0
    text: str = ""
    visible: bool = True
    role: str = ""
    path: tuple[Vec, ...] = ()
    speed: float = 0

    _meaning: Meaning = field(default_factory=Meaning, init=False)
    _tags: tuple[str, ...] = field(default=(), init=False)
    _stamp: Stamp | None = field(default=None, init=False)
    _sprites: tuple[Sprite, ...] = field(default=(), init=False)
    _label: Label | None = field(default=None, init=False)
    _color: Rgba | None = field(default=None, init=False)
    _depth: float | None = field(
        default=None, init=False
    )  # what Tiled sorts by, where that is not `y`
    _closed: bool = field(default=False, init=False)  # its points come back to the first
    _path_origin: Vec | None = field(
        default=None, init=False
    )  # what listed path points are measured from

    def __repr__(self) -> str:
        return f"<LevelObject {self.type or self.name!r} at ({self.x:g}, {self.y:g})>"

    @property
    def center(self) -> Vec:
        """The middle of the box round it."""
        return Vec(self.x + self.w / 2, self.y + self.h / 2)

    @property
    def feet(self) -> Vec:
        """The middle of its bottom edge: where something standing here touches the ground."""
        return Vec(self.x + self.w / 2, self.y + self.h)


@dataclass(frozen=True)
class Look:
    """How a layer is drawn, beyond what games change while they run."""

    tint: Rgba = (255, 255, 255, 255)
    blend: str = "normal"
    origin: Vec = _ZERO  # parallax shifts nothing when the view is centred here
    scale: float = 1
    order: str = "right-down"
    by_depth: bool = False
    repeat: tuple[bool, bool] = (False, False)
    cells: str = "art"  # or "plain" for built-in tiles, or "sprites" where those show instead


@dataclass(eq=False, repr=False)
class Layer:
    """One layer of a level. What its groups add to it is already worked in.

    Attributes:
        name: Its name in the editor.
        kind: "tiles", "grid" (an LDtk IntGrid), "objects" or "image".
        tile_size: The width and height of a cell.
        type: Its class in Tiled.
        properties: Its custom properties as Python values.
        visible: Whether it is drawn. A hidden layer still collides.
        alpha: From 0 (unseen) to 1.
        offset: How far it is shifted, in pixels.
        parallax: 1 moves with the world, and 0 stays with the view.
        objects: Its objects, entities or markers.
        tiles: Its collision, or None if it has none. Changes to it show when the level is drawn.
    """

    name: str
    kind: str
    tile_size: Vec
    type: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    visible: bool = True
    alpha: float = 1
    offset: Vec = _ZERO
    parallax: Vec = _ONE
    objects: list[LevelObject] = field(default_factory=list)
    tiles: TileMap | None = None

    _look: Look = field(default_factory=Look, init=False)
    _typed: bool = field(default=False, init=False)  # from a text or CSV file
    _group: Layer | None = field(default=None, init=False)
    _cells: Cells = field(default_factory=Cells, init=False)  # each holds 1 + a position in _stamps
    _stamps: list[Stamp] = field(default_factory=list, init=False)
    _meanings: list[Meaning] = field(default_factory=list, init=False)  # one for each stamp
    _collision: list[Tile | None] = field(default_factory=list, init=False)  # likewise
    _sprites: list[Sprite] = field(
        default_factory=list, init=False
    )  # LDtk's tiles, or an image layer's image
    _loose: list[tuple[int, int, Meaning, Shape]] = field(
        default_factory=list, init=False
    )  # too big for a cell

    def __repr__(self) -> str:
        return f"<Layer {self.name!r} of {self.kind}>"

    @property
    def count(self) -> int:
        """The number of its objects, or of its cells that are not empty."""
        return len(self.objects) if self.kind == "objects" else len(self._cells)

    def id_at(self, column: int, row: int) -> int | str | None:
        """What the file has in the cell at `column`, `row`, or None if that is empty.

        It is a tile's id in its tileset, an IntGrid value, a CSV value or a character.
        """
        value = self._cells.get(column, row)
        if not value:
            return None
        stamp = self._stamps[value - 1]
        return stamp.name if stamp.id is None else stamp.id

    def _add_stamp(self, stamp: Stamp) -> int:
        self._stamps.append(stamp)
        return len(self._stamps)

    def _cell_of(self, sprite: Sprite) -> tuple[int, int]:
        x, y = Vec(*sprite.box[:2]) - self.offset
        return round(x / self.tile_size.x), round(y / self.tile_size.y)

    def _corner(self, column: float, row: float) -> Vec:
        return self.offset + Vec(column * self.tile_size.x, row * self.tile_size.y)


@dataclass(eq=False, repr=False)
class Level:
    """A level, whatever its format. `hantei.load_level` and `Scene.load_level` make one.

    Attributes:
        name: Its name in the editor, or else its file's.
        tile_size: The width and height of a cell.
        bounds: The box that it fills. That of an infinite Tiled map need not start at 0, 0.
        layers: Bottom first, with groups flattened.
        properties: Its custom properties.
        background: Its colour in the editor as (red, green, blue, alpha), or None.
        world_name: In an LDtk project with several worlds, the name of this level's.
        position: Where LDtk has it on the world map. Its own coordinates start at 0, 0.
        depth: Its LDtk world depth.
        neighbors: Pairs of an LDtk direction ("n", "se", "<", "o" and so on) and a level name.
        notes: Sentences on what was taken as solid, ladder and hazard.
    """

    name: str
    bounds: Box
    tile_size: Vec
    layers: list[Layer] = field(default_factory=list)
    properties: dict[str, Any] = field(default_factory=dict)
    background: Rgba | None = None
    world_name: str | None = None
    position: Vec = _ZERO
    depth: int = 0
    neighbors: list[tuple[str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    _files: LevelFiles = field(default_factory=LevelFiles, init=False)
    _file: str = field(default="", init=False)  # its name in _files
    _warnings: list[str] = field(default_factory=list, init=False)

    def __repr__(self) -> str:
        return f"<Level {self.name!r}, {self.width:g} x {self.height:g}>"

    @property
    def width(self) -> float:
        """Its width in pixels."""
        return self.bounds.w

    @property
    def height(self) -> float:
        """Its height in pixels."""
        return self.bounds.h

    @property
    def objects(self) -> list[LevelObject]:
        """The objects of every layer, bottom layer first."""
        return [item for layer in self.layers for item in layer.objects]

    @property
    def tiles(self) -> TileMap:
        """The collision of the main layer: the colliding one with the most cells."""
        colliding = [layer for layer in self.layers if layer.tiles is not None]
        tiles = max(colliding, key=lambda layer: layer.count).tiles if colliding else None
        if tiles is None:
            raise LookupError(f"The level {self.name!r} has no tile layer that collides.")
        return tiles

    def layer(self, name: str) -> Layer:
        """The lowest layer with this name."""
        for layer in self.layers:
            if layer.name == name:
                return layer
        hint = did_you_mean(name, [layer.name for layer in self.layers])
        raise LookupError(f"The level {self.name!r} has no layer {name!r}.{hint}")

    def find(self, name: str) -> list[LevelObject]:
        """The objects that have this type, name or role."""
        return [item for item in self.objects if name in (item.type, item.name, item.role)]

    def add_to(self, world: World) -> list[Body]:
        """Put the level's collision in a world: its tiles, and its solid and sensor objects.

        Returns the bodies made. The `owner` of one made for an object is that `LevelObject`,
        and that of one made for a tile's shape that is too big for its cell is the `Layer`.
        """
        bodies = []
        for layer in self.layers:
            if layer.tiles is not None:
                world.add_tiles(layer.tiles)
            for column, row, meaning, shape in layer._loose:
                if layer._cells.get(column, row):
                    bodies.append(meaning.add_body(world, shape, layer))
            for item in layer.objects:
                if item._meaning.collides:
                    bodies += [item._meaning.add_body(world, shape, item) for shape in item.shapes]
        return bodies
