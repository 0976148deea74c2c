"""The one model that every level format is read into."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from hantei._suggest import did_you_mean
from hantei.geometry import Box, Shape, Vec
from hantei.levels.art import Label, Sprite, Stamp
from hantei.levels.cells import Cells
from hantei.levels.convention import Meaning
from hantei.levels.fields import Rgba
from hantei.levels.files import LevelFiles
from hantei.physics import Body, Tile, TileMap, World

_ZERO, _ONE = Vec(0, 0), Vec(1, 1)


def _hidden(default: Any = None, factory: Any = None) -> Any:
    if factory is None:
        return field(default=default, init=False, repr=False)
    return field(default_factory=factory, init=False, repr=False)


@dataclass(eq=False)
class LevelObject:
    """A Tiled object, an LDtk entity, or a marker in a text or CSV level.

    Attributes:
        type: Its class in Tiled, its entity name in LDtk, or the marker's character.
        name: The name given to this one object, if any.
        x: The left of the box round it, in the level's pixels; `y`, `w` and `h` likewise.
            A point has no width or height.
        properties: Its custom properties as Python values.
        layer: The name of its layer.
        id: Its id in the editor.
        shapes: What it covers, as convex shapes; none for a point or a text.
        points: The points of a polygon or polyline.
        rotation: Degrees clockwise. The box, shapes and points are already turned.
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
    properties: dict[str, Any] = field(default_factory=dict, repr=False)
    layer: str = field(default="", repr=False)
    id: int | str = field(default=0, repr=False)
    shapes: tuple[Shape, ...] = field(default=(), repr=False)
    points: tuple[Vec, ...] = field(default=(), repr=False)
    rotation: float = field(default=0, repr=False)
    text: str = field(default="", repr=False)
    visible: bool = field(default=True, repr=False)
    role: str = field(default="", repr=False)
    path: tuple[Vec, ...] = field(default=(), repr=False)
    speed: float = field(default=0, repr=False)

    _meaning: Meaning = _hidden(factory=Meaning)
    _tags: tuple[str, ...] = _hidden(())
    _stamp: Stamp | None = _hidden()
    _sprites: tuple[Sprite, ...] = _hidden(())
    _label: Label | None = _hidden()
    _color: Rgba | None = _hidden()
    _depth: float | None = _hidden()  # what Tiled sorts by, where that is not `y`
    _closed: bool = _hidden(False)  # its points come back to the first
    _path_origin: Vec | None = _hidden()  # what listed path points are measured from

    @property
    def center(self) -> Vec:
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


@dataclass(eq=False)
class Layer:
    """One layer of a level. What its groups add to it is already worked in.

    Attributes:
        kind: "tiles", "grid" (an LDtk IntGrid), "objects" or "image".
        type: Its class in Tiled.
        visible: Whether it is drawn. A hidden layer still collides.
        opacity: From 0 to 1.
        parallax: 1 moves with the world, and 0 stays with the view.
        tiles: Its collision, or None if it has none. Changes to it show when the level is drawn.
    """

    name: str
    kind: str
    tile_size: Vec = field(repr=False)
    type: str = field(default="", repr=False)
    properties: dict[str, Any] = field(default_factory=dict, repr=False)
    visible: bool = field(default=True, repr=False)
    opacity: float = field(default=1, repr=False)
    offset: Vec = field(default=_ZERO, repr=False)
    parallax: Vec = field(default=_ONE, repr=False)
    objects: list[LevelObject] = field(default_factory=list, repr=False)
    tiles: TileMap | None = field(default=None, repr=False)

    _look: Look = _hidden(Look())
    _typed: bool = _hidden(False)  # from a text or CSV file
    _group: Layer | None = _hidden()
    _cells: Cells = _hidden(factory=Cells)  # each holds 1 + a position in _stamps
    _stamps: list[Stamp] = _hidden(factory=list)
    _meanings: list[Meaning] = _hidden(factory=list)  # one for each stamp
    _collision: list[Tile | None] = _hidden(factory=list)  # likewise
    _sprites: list[Sprite] = _hidden(factory=list)  # LDtk's tiles, or an image layer's image
    _loose: list[tuple[int, int, Meaning, Shape]] = _hidden(factory=list)  # too big for a cell

    @property
    def count(self) -> int:
        """The number of its objects, or of its cells that are not empty."""
        return len(self.objects) if self.kind == "objects" else len(self._cells)

    def id_at(self, column: int, row: int) -> int | str | None:
        """What the file has in a cell: a tile's id in its tileset, an IntGrid value, a CSV
        value or a character. None for an empty cell."""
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


@dataclass(eq=False)
class Level:
    """A level, whatever its format. `hantei.load_level` and `Scene.load_level` make one.

    Attributes:
        bounds: The box that it fills. That of an infinite Tiled map need not start at 0, 0.
        layers: Bottom first, with groups flattened.
        properties: Its custom properties.
        background: Its colour in the editor as (red, green, blue, alpha), or None.
        world: In an LDtk project with several worlds, the name of this level's.
        position: Where LDtk has it on the world map. Its own coordinates start at 0, 0.
        depth: Its LDtk world depth.
        neighbours: Pairs of an LDtk direction ("n", "se", "<", "o" and so on) and a level name.
        notes: Sentences on what was taken as solid, ladder and hazard.
    """

    name: str
    bounds: Box
    tile_size: Vec = field(repr=False)
    layers: list[Layer] = field(default_factory=list, repr=False)
    properties: dict[str, Any] = field(default_factory=dict, repr=False)
    background: Rgba | None = field(default=None, repr=False)
    world: str | None = field(default=None, repr=False)
    position: Vec = field(default=_ZERO, repr=False)
    depth: int = field(default=0, repr=False)
    neighbours: list[tuple[str, str]] = field(default_factory=list, repr=False)
    notes: list[str] = field(default_factory=list, repr=False)

    _files: LevelFiles = _hidden(factory=LevelFiles)
    _file: str = _hidden("")  # its name in _files
    _warnings: list[str] = _hidden(factory=list)

    @property
    def width(self) -> float:
        """In pixels."""
        return self.bounds.w

    @property
    def height(self) -> float:
        """In pixels."""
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
