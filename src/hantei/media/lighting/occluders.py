"""The edges of the solids near a light. Each runs clockwise round its solid, as seen on screen."""

import math
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from hantei.geometry import Box, Capsule, Circle, Polygon, Shape, Vec
from hantei.media.cache import Cache
from hantei.media.level_art.cell_grid import ROW, CellValues, places_of
from hantei.physics import TileMap, World
from hantei.physics.body import is_one_way
from hantei.physics.inspection import shapes_of
from hantei.physics.tiles.reading import cells_within, extent_of, overhang_of, tiles_of, version_of

Edges = NDArray[np.float64]
"""A column for each edge: the x and y of its start, then of its end."""

NO_EDGES: Edges = np.zeros((4, 0))

_CURVE_ERROR = 0.1  # px, between a round shape and its outline
_MOST_SIDES = 256
_BLOCK = 8  # cells. Ranges are rounded out to this, so that a moving light reuses its edges.
_BYTES_FOR_A_MAP = 2**20
# A neighbour's key, and the edge that faces it, in cells from the top-left.
_SIDES = ((-ROW, (0, 0, 1, 0)), (1, (1, 0, 1, 1)), (ROW, (1, 1, 0, 1)), (-1, (0, 1, 0, 0)))

_tile_edges: WeakKeyDictionary[TileMap, Cache[Edges]] = WeakKeyDictionary()


class Blockers(NamedTuple):
    """All that one light's shadows depend on. While it stays equal, so do they."""

    tiles: tuple[tuple[TileMap, int], ...]
    """Each map, and its version."""
    solids: tuple[tuple["_Outline", float, float], ...]
    """Each outline, and how far it is from its place after the step."""
    through: frozenset[str]


class Occluders:
    """What `World.can_see` is blocked by in an area, `blend` of the way through the last step."""

    def __init__(self, world: World, area: Box, blend: float) -> None:
        self._tiles = [(extent_of(tiles), (tiles, version_of(tiles))) for tiles in world.tilemaps]
        self._solids = []
        for body in world.query(area):
            if body.kind == "solid" and not is_one_way(body):
                shape, lag = body.shape, blend - 1
                if lag and body.spin:
                    shape = shape.rotated(body.spin * lag)
                outline, dx, dy = _outline_of(shape), 0.0, 0.0
                extent = left, top, right, bottom = outline.extent
                if lag and (previous := body.previous) != (body.x, body.y):
                    dx, dy = (body.position - previous) * lag
                    extent = left + dx, top + dy, right + dx, bottom + dy
                self._solids.append((extent, body, (outline, dx, dy)))

    def near(
        self, x: float, y: float, reach: float, through: frozenset[str], own: object
    ) -> Blockers | None:
        """`own` is a body that blocks nothing."""
        left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
        tiles = [
            entry
            for (west, north, east, south), entry in self._tiles
            if west < right and left < east and north < bottom and top < south
        ]
        solids = [
            entry
            for (west, north, east, south), body, entry in self._solids
            if west < right and left < east and north < bottom and top < south
            if body is not own and body.layer not in through
        ]
        return Blockers(tuple(tiles), tuple(solids), through) if tiles or solids else None


def edges_of(blockers: Blockers | None, x: float, y: float, reach: float) -> Edges:
    """At least those within `reach` of x, y."""
    if blockers is None:
        return NO_EDGES
    found = [_edges_of_tiles(tiles, x, y, reach, blockers.through) for tiles, _ in blockers.tiles]
    for outline, dx, dy in blockers.solids:
        edges = outline.edges
        found.append(edges + np.array([[dx], [dy], [dx], [dy]]) if dx or dy else edges)
    return found[0] if len(found) == 1 else np.concatenate(found, axis=1)


class _Outline:
    """That of a shape. It compares by identity, which is quicker than the shape does."""

    def __init__(self, shape: Shape) -> None:
        box = shape.bounds
        self.edges, self.extent = _edges_of_shape(shape), (box.left, box.top, box.right, box.bottom)


_outline_of = lru_cache(maxsize=2048)(_Outline)


def _edges_of_shape(shape: Shape) -> Edges:
    corners = np.array(_corners(shape), np.float64)
    ends = np.concatenate((corners[1:], corners[:1]))
    clockwise = (corners[:, 0] * ends[:, 1] - corners[:, 1] * ends[:, 0]).sum() >= 0
    return np.hstack((corners, ends) if clockwise else (ends, corners)).T.copy()


def _corners(shape: Shape) -> Any:
    if isinstance(shape, Polygon):
        return shape.points
    if isinstance(shape, Circle | Capsule):
        ends = (shape.start, shape.end) if isinstance(shape, Capsule) else (shape.center,) * 2
        return _round_corners(ends[0], ends[1], shape.radius)
    box = shape.bounds
    return (
        (box.left, box.top),
        (box.right, box.top),
        (box.right, box.bottom),
        (box.left, box.bottom),
    )


def _round_corners(start: Vec, end: Vec, radius: float) -> Any:
    sides = min(_MOST_SIDES, 4 + math.ceil(math.pi / 2 * math.sqrt(radius / (2 * _CURVE_ERROR))))
    turns = math.atan2(end.y - start.y, end.x - start.x) + np.linspace(-0.5, 0.5, sides) * math.pi
    arc = radius * np.stack((np.cos(turns), np.sin(turns)), axis=1)
    return np.concatenate((np.array(end) + arc, np.array(start) - arc))


def _edges_of_tiles(
    tiles: TileMap, x: float, y: float, reach: float, through: frozenset[str]
) -> Edges:
    (origin_x, origin_y), (width, height) = tiles.origin, tiles.tile_size
    x, y, reach = x - origin_x, y - origin_y, reach + overhang_of(tiles)
    # One cell more, so that the edges where the range is cut off are out of reach.
    left = math.floor(((x - reach) / width - 1) / _BLOCK) * _BLOCK
    top = math.floor(((y - reach) / height - 1) / _BLOCK) * _BLOCK
    right = math.ceil(((x + reach) / width + 1) / _BLOCK) * _BLOCK
    bottom = math.ceil(((y + reach) / height + 1) / _BLOCK) * _BLOCK
    cache = _tile_edges.get(tiles)
    if cache is None:
        cache = _tile_edges[tiles] = Cache(_BYTES_FOR_A_MAP)
    key = version_of(tiles), through, left, top, right, bottom
    edges = cache.get(key)
    if edges is None:
        edges = _edges_of_cells(
            tiles, CellValues(*cells_within(tiles, left, top, right, bottom)), through
        )
        cache.put(key, edges, edges.nbytes)
    return edges


def _edges_of_cells(tiles: TileMap, cells: CellValues, through: frozenset[str]) -> Edges:
    """Whole cells have no edge between them, so a wall of any thickness is one solid."""
    if not len(cells.keys):
        return NO_EDGES
    known, cell = tiles_of(tiles), Box(0, 0, *tiles.tile_size)
    origin, size = np.tile(tiles.origin, 2), np.tile(tiles.tile_size, 2)
    places = np.tile(np.stack(places_of(cells.keys), axis=1), 2)
    whole, found = np.zeros(len(known), bool), []
    for number in np.unique(cells.values).tolist():
        tile = known[number]
        if tile.kind != "solid" or tile.one_way or tile.name in through:
            continue
        shapes = shapes_of(tile, tiles)
        whole[number] = list(shapes) == [cell]
        if shapes and not whole[number]:
            corners = origin + places[cells.values == number] * size
            own = np.concatenate([_edges_of_shape(shape).T for shape in shapes])
            found.append((corners[:, None] + own).reshape(-1, 4))
    keys, places = cells.keys[whole[cells.values]], places[whole[cells.values]]
    for neighbour, side in _SIDES:
        found.append(origin + (places[~whole[cells.at(keys + neighbour)]] + side) * size)
    return np.concatenate(found).T.copy()
