"""The one model that every level format is read into."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from hantei._suggest import did_you_mean
from hantei.geometry import Box, Shape, Vec
from hantei.levels.details import LayerContent, LoadInfo, ObjectDetails
from hantei.levels.formats.fields import Rgba
from hantei.physics import Body, TileMap, World
from hantei.physics.world import note_level_layer

_ZERO, _ONE = Vec(0, 0), Vec(1, 1)


class _OwnLevel:
    """Unlike a property, it gives way to a `level` that a game assigns."""

    def __get__(self, item: LevelObject | None, owner: type) -> Level | None:
        level = None if item is None else item._details.level
        if level is not None and (finish := level._load_info.finish) is not None:
            level._load_info.finish = None
            finish(level)
        return level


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
        level: The `Level` that it is in. A reference may lead out of the one that is loaded.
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

    level = _OwnLevel()

    _details: ObjectDetails = field(default_factory=ObjectDetails, init=False)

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
        order: Its place among a scene's objects: higher is in front. -100, or 50 for a foreground.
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
    order: float = -100

    _content: LayerContent = field(default_factory=LayerContent, init=False)

    def __repr__(self) -> str:
        return f"<Layer {self.name!r} of {self.kind}>"

    @property
    def count(self) -> int:
        """The number of its objects, or of its cells that are not empty."""
        return len(self.objects) if self.kind == "objects" else len(self._content.cells)

    def id_at(self, column: int, row: int) -> int | str | None:
        """What the file has in the cell at `column`, `row`, or None if that is empty.

        It is a tile's id in its tileset, an IntGrid value, a CSV value or a character.
        """
        value = self._content.cells.get(column, row)
        if not value:
            return None
        tile_def = self._content.tile_defs[value - 1]
        return tile_def.name if tile_def.id is None else tile_def.id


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
        position: Where it lies in its world. Loaded alone, its own coordinates start at 0, 0.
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

    _load_info: LoadInfo = field(default_factory=LoadInfo, init=False)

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
        tiles = max(colliding, key=_rank_as_main).tiles if colliding else None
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
            if _is_collision_layer(layer):
                note_level_layer(world, layer.name)
            if layer.tiles is not None:
                world.add_tiles(layer.tiles)
            for column, row, meaning, shape in layer._content.loose_shapes:
                if layer._content.cells.get(column, row):
                    bodies.append(meaning.add_body(world, shape, layer))
            for item in layer.objects:
                if (meaning := item._details.meaning).collides:
                    bodies += [meaning.add_body(world, shape, item) for shape in item.shapes]
        return bodies


def _rank_as_main(layer: Layer) -> tuple[bool, int]:
    """A layer of zones and named empty tiles has a tile map too, but nothing in it collides."""
    return any(layer._content.collision), layer.count


def _is_collision_layer(layer: Layer) -> bool:
    solid_objects = (item._details.meaning.collides for item in layer.objects)
    return any(layer._content.collision) or any(solid_objects)


def details_of(item: LevelObject) -> ObjectDetails:
    return item._details


def content_of(layer: Layer) -> LayerContent:
    return layer._content


def load_info_of(level: Level) -> LoadInfo:
    return level._load_info


def cell_corner(layer: Layer, column: float, row: float) -> Vec:
    """The top-left of a cell, in the level's pixels."""
    return layer.offset + Vec(column * layer.tile_size.x, row * layer.tile_size.y)
