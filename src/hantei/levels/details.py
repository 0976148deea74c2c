"""What the readers, rules and art share about a level, beyond what the public classes show.

`model.py` has the function that leads to each. They are filled in while a level loads and do not
change in play, so rewinding skips them.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from hantei.geometry import Shape, Vec
from hantei.levels.art import LabelStyle, LayerStyle, PlacedTile, TileDef
from hantei.levels.files import LevelFiles
from hantei.levels.formats.fields import Rgba
from hantei.levels.placed_tiles import PlacedTiles
from hantei.levels.rules.convention import Meaning
from hantei.levels.sparse_grid import SparseGrid
from hantei.physics import Tile, TileMap

if TYPE_CHECKING:
    from hantei.levels.model import Layer, Level


@dataclass(eq=False)
class ObjectDetails:
    """What a `LevelObject` is to the game, and how it looks.

    Attributes:
        tile_def: The tile that it was made from, if any.
        placed_tiles: Its picture, in one piece or many.
        color: The editor's colour for it.
        sort_y: What Tiled sorts it by for drawing, where that is not its `y`.
        closed: Whether its points are a polygon and not a polyline.
        path_origin: What listed path points are measured from, where that is not its centre.
    """

    meaning: Meaning = field(default_factory=Meaning)
    tags: tuple[str, ...] = ()
    tile_def: TileDef | None = None
    placed_tiles: tuple[PlacedTile, ...] = ()
    label: LabelStyle | None = None
    color: Rgba | None = None
    sort_y: float | None = None
    closed: bool = False
    path_origin: Vec | None = None
    level: Level | None = None


class LooseShape(NamedTuple):
    """A shape of a cell's tile that a tile map cannot hold, and so becomes a body."""

    column: int
    row: int
    meaning: Meaning
    shape: Shape


@dataclass(eq=False)
class LayerContent:
    """A `Layer`'s cells and pictures, as the file has them.

    Attributes:
        from_text: Whether it comes from a text or CSV file.
        group: The Tiled group that it is in.
        made_from: For an LDtk auto-layer, its IntGrid's name, or "" if the file does not say.
        cells: Each holds 0 if it is empty, and otherwise 1 + an index into the next three lists.
        tile_defs: The distinct tiles in the cells.
        meanings: What each of them is to the game.
        collision: What each of them puts in the layer's tile map.
        placed_tiles: LDtk's tiles, which need not keep to the grid, or an image layer's image.
        as_built: The layer's tile map, and its version when it still matched `cells`.
    """

    style: LayerStyle = field(default_factory=LayerStyle)
    from_text: bool = False
    group: Layer | None = None
    made_from: str | None = None
    cells: SparseGrid = field(default_factory=SparseGrid)
    tile_defs: list[TileDef] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    collision: list[Tile | None] = field(default_factory=list)
    placed_tiles: PlacedTiles = field(default_factory=PlacedTiles)
    as_built: tuple[TileMap, int] | None = None
    loose_shapes: list[LooseShape] = field(default_factory=list)

    def add_tile_def(self, tile_def: TileDef) -> int:
        """Returns the value for the cells that hold it."""
        self.tile_defs.append(tile_def)
        return len(self.tile_defs)

    def cell_counts(self) -> list[int]:
        """How many cells hold each value. Empty cells are not counted."""
        return self.cells.counts(len(self.tile_defs) + 1)


@dataclass(eq=False)
class LoadInfo:
    """The files that a `Level` was read from, the main one's name, and what was wrong in them.

    `finish` is set on a level that was read only because of a reference into it. It applies the
    rules, and is called when the level is first asked for.
    """

    files: LevelFiles = field(default_factory=LevelFiles)
    file: str = ""
    warnings: list[str] = field(default_factory=list)
    finish: Callable[[Level], None] | None = None
