"""The edges of the solids near a light. Each runs clockwise round its solid, as seen on screen."""

import math
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from hantei.geometry import Box, Capsule, Circle, Polygon, Shape, Vec
from hantei.media.cache import Cache
from hantei.media.level_art.cell_grid import ROW, CellValues, places_of
from hantei.physics import Body, TileMap, World
from hantei.physics.body import is_one_way
from hantei.physics.inspection import shapes_of
from hantei.physics.tiles.reading import cells_within, tiles_of, version_of

Edges = NDArray[np.float64]
"""A row for each edge: the x and y of its start, then of its end."""

NO_EDGES: Edges = np.zeros((0, 4))

_CURVE_ERROR = 0.1  # px, between a round shape and its outline
_MOST_SIDES = 256
_BLOCK = 8  # cells. Ranges are rounded out to this, so that a moving light reuses its edges.
_BYTES_FOR_A_MAP = 2**20
# A neighbour's key, and the edge that faces it, in cells from the top-left.
_SIDES = ((-ROW, (0, 0, 1, 0)), (1, (1, 0, 1, 1)), (ROW, (1, 1, 0, 1)), (-1, (0, 1, 0, 0)))

_tile_edges: WeakKeyDictionary[TileMap, Cache[Edges]] = WeakKeyDictionary()


def edges_near(
    world: World, area: Box, blend: float, through: frozenset[str], own: Body | None
) -> Edges:
    """Those of what `World.can_see` is blocked by, but for `own` and what `through` names."""
    found = [_edges_of_tiles(tiles, area, through) for tiles in world.tilemaps]
    for body in world.query(area):
        blocks = body.kind == "solid" and body is not own and not is_one_way(body)
        if blocks and body.layer not in through:
            found.append(_edges_of_body(body, blend))
    found = [edges for edges in found if len(edges)]
    return np.concatenate(found) if found else NO_EDGES


@lru_cache(maxsize=1024)
def edges_of_shape(shape: Shape) -> Edges:
    corners = np.array(_corners(shape), np.float64)
    ends = np.concatenate((corners[1:], corners[:1]))
    clockwise = (corners[:, 0] * ends[:, 1] - corners[:, 1] * ends[:, 0]).sum() >= 0
    return np.hstack((corners, ends) if clockwise else (ends, corners))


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


def _edges_of_body(body: Body, blend: float) -> Edges:
    shape, lag = body.shape, blend - 1
    if lag and body.spin:
        shape = shape.rotated(body.spin * lag)
    dx, dy = body.moved * lag
    edges = edges_of_shape(shape)
    return edges + np.array((dx, dy, dx, dy)) if dx or dy else edges


def _edges_of_tiles(tiles: TileMap, area: Box, through: frozenset[str]) -> Edges:
    (x, y), (width, height) = tiles.origin, tiles.tile_size
    # Two cells more: for neighbours, and for shapes that reach out of their cell.
    left = math.floor(((area.left - x) / width - 2) / _BLOCK) * _BLOCK
    top = math.floor(((area.top - y) / height - 2) / _BLOCK) * _BLOCK
    right = math.ceil(((area.right - x) / width + 2) / _BLOCK) * _BLOCK
    bottom = math.ceil(((area.bottom - y) / height + 2) / _BLOCK) * _BLOCK
    cache = _tile_edges.get(tiles)
    if cache is None:
        cache = _tile_edges[tiles] = Cache(_BYTES_FOR_A_MAP)
    key = version_of(tiles), through, left, top, right, bottom
    edges = cache.get(key)
    if edges is None:
        edges = _outline(tiles, CellValues(*cells_within(tiles, left, top, right, bottom)), through)
        cache.put(key, edges, edges.nbytes)
    return edges


def _outline(tiles: TileMap, cells: CellValues, through: frozenset[str]) -> Edges:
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
            own = np.concatenate([edges_of_shape(shape) for shape in shapes])
            found.append((corners[:, None] + own).reshape(-1, 4))
    keys, places = cells.keys[whole[cells.values]], places[whole[cells.values]]
    for neighbour, side in _SIDES:
        found.append(origin + (places[~whole[cells.at(keys + neighbour)]] + side) * size)
    return np.concatenate(found)
