"""Whether one shape can stand at a place, or move in a straight line, among solids and tiles."""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import ENABLED, SOLID, SOLID_TILE

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.queries import Queries
    from hantei.physics.tiles.cells import Cells


class Clearance:
    """It borrows the world's list of obstacles, so it is good only until the next query."""

    near: Obstacles
    has_solids: bool  # False once a survey has found none.

    def __init__(self, queries: Queries, hull: Hull, own_slot: int) -> None:
        self.has_solids = True
        self.borrow(queries, hull, own_slot)

    def borrow(self, queries: Queries, hull: Hull, own_slot: int) -> None:
        self.near = queries.near
        self.near.of_shape(hull, 1 << SOLID)
        self.near.own_slot = own_slot

    def as_actor(self, slot: int) -> None:
        """Be stopped by all that stops this actor, crates too, but keep the shape."""
        hull = self.near.subject
        self.near.of_actor(slot)
        self.near.subject = hull

    def ignore_one_ways(self) -> None:
        self.near.with_one_way = False

    def is_free(self, x: float, y: float) -> bool:
        return self.near.is_free(x, y)

    def is_clear(self, x: float, y: float, dx: float, dy: float) -> bool:
        """A move that ends flush against something is clear."""
        if not self.near.cast(x, y, dx, dy, 0.0):
            return True
        return (1.0 - self.near.hit_time) * max(abs(dx), abs(dy)) <= TOUCH

    def first_hit(self, x: float, y: float, dx: float, dy: float) -> Any:
        """The time, the normal's x and y, and the slot (-1 for a tile); or None."""
        near = self.near
        if not near.cast(x, y, dx, dy, 0.0):
            return None
        return near.hit_time, near.hit_nx, near.hit_ny, near.hit_slot

    def list_near(self, x: float, y: float, margin_x: float, margin_y: float) -> int:
        """Lists, and counts, the obstacles within these margins of the shape's bounds."""
        near, hull = self.near, self.near.subject
        left, right = x + hull.left - margin_x + TOUCH, x + hull.right + margin_x - TOUCH
        top, bottom = y + hull.top - margin_y + TOUCH, y + hull.bottom + margin_y - TOUCH
        near.covered_left, near.count = 1e300, 0
        if self.has_solids:
            near.add_bodies(left, top, right, bottom, 0.0, 0.0)
        for map in range(len(near.space.maps)):
            near.add_tiles(map, SOLID_TILE, left, top, right, bottom)
        return near.count

    def is_inside_listed(self, x: float, y: float) -> bool:
        for k in range(self.near.count):
            if self.near.sinks_into(k, x, y):
                return True
        return False

    def survey(self) -> Any:
        """The edges of all solids and solid tiles, with left > right if there are none; and the
        x, y, width and height of a cell of the finest tile map, or None."""
        space, bodies = self.near.space, self.near.space.bodies
        left = top = 1e300
        right = bottom = -1e300
        for slot in range(bodies.count):
            if bodies.role[slot] == SOLID and bodies.traits[slot] & ENABLED:
                left = min(left, bodies.x[slot] + bodies.left[slot])
                top = min(top, bodies.y[slot] + bodies.top[slot])
                right = max(right, bodies.x[slot] + bodies.right[slot])
                bottom = max(bottom, bodies.y[slot] + bodies.bottom[slot])
        finest, self.has_solids = None, left <= right
        cells: Cells
        for cells in space.maps:
            west, north, east, south = solid_cells_extent(cells)
            if west <= east:
                left = min(left, cells.x + west * cells.width - cells.overhang)
                top = min(top, cells.y + north * cells.height - cells.overhang)
                right = max(right, cells.x + (east + 1) * cells.width + cells.overhang)
                bottom = max(bottom, cells.y + (south + 1) * cells.height + cells.overhang)
                if finest is None or cells.width < finest[2]:
                    finest = cells.x, cells.y, cells.width, cells.height
        return (left, top, right, bottom), finest


def solid_cells_extent(cells: Cells) -> Any:
    """From the cells themselves: the map's own bounds remember tiles that a restore took away."""
    west = north = 1 << 40
    east = south = -west
    for chunk in range(cells.chunks.count):
        column, row = cells.chunks.column[chunk] * 16, cells.chunks.row[chunk] * 16
        if column < west or row < north or column + 15 > east or row + 15 > south:
            for i in range(256):
                if cells.palette.kind[cells.cells[(chunk << 8) + i]] & SOLID_TILE:
                    west, east = min(west, column + (i & 15)), max(east, column + (i & 15))
                    north, south = min(north, row + (i >> 4)), max(south, row + (i >> 4))
    return west, north, east, south
