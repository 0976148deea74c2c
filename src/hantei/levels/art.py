"""What a level shows, described without an image library."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from hantei.geometry import Shape, Vec
from hantei.levels.formats.fields import Rgba
from hantei.levels.outlines import Transform

Rect = tuple[float, float, float, float]

# The top bits of a Tiled cell. The fourth is for hexagons, but any map may have it set.
FLIP_X, FLIP_Y, SWAP = 0x80000000, 0x40000000, 0x20000000
ID_MASK = 0x0FFFFFFF


class Picture(NamedTuple):
    """A part of an image file, or all of it."""

    file: str
    data: bytes
    area: Rect | None = None
    color_key: Rgba | None = None


class Hitbox(NamedTuple):
    """One collision shape drawn on a tile, with what its author called it."""

    shapes: tuple[Shape, ...]
    type: str
    properties: dict[str, Any]


@dataclass(frozen=True, eq=False)
class TileDef:
    """One kind of tile in one orientation: what a cell or a tile object holds."""

    size: Vec  # of the picture, after flipping; hit boxes are measured in it
    id: int | None = None
    name: str = ""  # a character, a CSV name, an IntGrid name or a Tiled class
    tags: tuple[str, ...] = ()
    image_name: str = ""  # of a tile that has a file to itself
    tileset: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    picture: Picture | None = None
    frames: tuple[tuple[Picture | None, float], ...] = ()  # each with its milliseconds
    flips: int = 0
    offset: Vec = field(default_factory=lambda: Vec(0, 0))
    fit: str = ""  # "stretch" or "preserve-aspect-fit" when drawn at the size of the grid
    color: Rgba | None = None  # the editor's colour, for when there is no picture
    hitboxes: tuple[Hitbox, ...] = ()
    terrain: bool = False  # painted with one of Tiled's terrain brushes

    def flipped(self, flips: int) -> TileDef:
        """This tile with Tiled's flip bits applied. Only an upright one may be given SWAP."""
        if not flips & (FLIP_X | FLIP_Y | SWAP):
            return self
        turn = flip_transform(self.size, flips)
        hitboxes = [h._replace(shapes=tuple(map(turn.shape, h.shapes))) for h in self.hitboxes]
        size = Vec(self.size.y, self.size.x) if flips & SWAP else self.size
        return replace(self, size=size, flips=self.flips ^ flips, hitboxes=tuple(hitboxes))

    def box_in_cell(self, cell: Vec) -> Rect:
        """Where the picture goes, from the top-left of its cell."""
        if not self.fit:
            return self.offset.x, cell.y - self.size.y + self.offset.y, *self.size
        x, y = cell.x / self.size.x, cell.y / self.size.y
        if self.fit != "stretch":
            x = y = min(x, y)
        w, h = self.size.x * x, self.size.y * y
        return (cell.x - w) / 2 + self.offset.x * x, (cell.y - h) / 2 + self.offset.y * y, w, h

    def fitted_to(self, box: Rect) -> Transform:
        """From the picture's pixels to those of `box`."""
        x, y, w, h = box
        return Transform().scaled(w / self.size.x, h / self.size.y).moved(x, y)


class PlacedTile(NamedTuple):
    """A tile placed freely: its box before it is turned clockwise about its centre."""

    tile_def: TileDef
    box: Rect
    rotation: float = 0
    opacity: float = 1


class LabelStyle(NamedTuple):
    """How a text object is drawn."""

    size: float
    color: Rgba
    align: str
    vertical_align: str
    wrap: bool


@dataclass(frozen=True)
class LayerStyle:
    """How a layer is drawn, beyond what games change while they run.

    Attributes:
        origin: Parallax shifts nothing when the view is centred here.
        order: Tiled's render order, for tiles that overlap.
        sort_by_y: Whether objects are drawn from the top down, and not in the file's order.
        cells: What a cell shows: its tile's "art", a "plain" built-in tile, or nothing because
            the layer's "placed" tiles are drawn instead.
    """

    tint: Rgba = (255, 255, 255, 255)
    blend: str = "normal"
    origin: Vec = field(default_factory=lambda: Vec(0, 0))
    scale: float = 1
    order: str = "right-down"
    sort_by_y: bool = False
    repeat: tuple[bool, bool] = (False, False)
    cells: Literal["art", "plain", "placed"] = "art"


def flip_transform(size: Vec, flips: int) -> Transform:
    """Tiled's flips of a tile of `size`: diagonal first, then horizontal and vertical."""
    turn, (width, height) = Transform(), size
    if flips & SWAP:
        turn, width, height = turn.swapped(), height, width
    if flips & FLIP_X:
        turn = turn.scaled(-1, 1).moved(width, 0)
    if flips & FLIP_Y:
        turn = turn.scaled(1, -1).moved(0, height)
    return turn
