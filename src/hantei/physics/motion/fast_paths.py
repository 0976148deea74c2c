"""The two commonest moves, made without the general machinery and with the same result."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_COORDINATE, TOUCH
from hantei.physics.codes import (
    BOX,
    FIRST_TILE_ID,
    GROUND,
    LASTING,
    SOLID,
    SOLID_TILE,
    STANDS_ON_SENSOR_LADDERS,
    TILTED,
)

if not cython.compiled:
    from hantei.geometry.native import floor_whole
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.tiles.cells import Cells


class FastPaths:
    """An actor flies through empty cells, or a box walks on plain tiles with nothing in its way."""

    space: Space
    cells: Cells
    tiles_id: int
    per_x: float
    per_y: float
    solids: list[Group]
    found: Items

    def __init__(self, space: Space) -> None:
        self.space = space
        self.solids = []
        self.found = Items()

    def begin_step(self) -> bool:
        """Whether they can be used in this step."""
        space = self.space
        if space.has_blockers or len(space.maps) != 1:
            return False
        cells: Cells = space.maps[0]
        self.cells = cells
        map_id: int = space.map_ids[0]
        self.tiles_id = FIRST_TILE_ID + 8 * map_id + SOLID_TILE
        self.per_x, self.per_y = 1.0 / self.cells.width, 1.0 / self.cells.height
        self.solids.clear()
        group: Group
        for group in space.groups:
            if group.role == SOLID and not group.is_empty():
                self.solids.append(group)
        return cells.overhang <= TOUCH

    def is_near_a_solid(self, left: float, top: float, right: float, bottom: float) -> bool:
        self.found.count = 0
        group: Group
        for group in self.solids:
            group.find(left, top, right, bottom, 0.0, 0.0, self.found)
        return self.found.count > 0

    def step(self, slot: int) -> bool:
        """Move an actor by its velocity, if that is one of the two."""
        bodies, cells, margin = self.space.bodies, self.cells, 4.0 * TOUCH
        x, y, vx, vy = bodies.x[slot], bodies.y[slot], bodies.vx[slot], bodies.vy[slot]
        walking: bool = bodies.footing[slot] & GROUND != 0 and vy > 0.0
        if bodies.traits[slot] & STANDS_ON_SENSOR_LADDERS:
            return False
        if bodies.traits[slot] & TILTED:
            walking = False
        dy = 0.0 if walking else vy
        left = x + min(vx, 0.0) + bodies.left[slot] - margin
        right = x + max(vx, 0.0) + bodies.right[slot] + margin
        top = y + min(dy, 0.0) + bodies.top[slot] - margin
        bottom = y + max(dy, 0.0) + bodies.bottom[slot] + margin
        west, east = (
            floor_whole((left - cells.x) * self.per_x),
            floor_whole((right - cells.x) * self.per_x),
        )
        north, south = (
            floor_whole((top - cells.y) * self.per_y),
            floor_whole((bottom - cells.y) * self.per_y),
        )
        if east - west > 8 or south - north > 8 or max(abs(x + vx), abs(y + dy)) > MAX_COORDINATE:
            return False
        floor = cells.y + south * cells.height
        if walking and (
            abs(y + bodies.bottom[slot] - floor) > TOUCH
            or bodies.bounce[slot] > 0.0
            or not bodies.traits[slot] & BOX
        ):
            return False
        solid = cells.floor_under(west, north, east, south)
        low, high = west, east  # The columns that bear it.
        if solid != walking * ((2 << (east - west)) - 1):
            # At the edge of a ledge, one cell will do if it is underfoot throughout.
            if not walking or east != west + 1 or solid <= 0:
                return False
            low = high = west + solid - 1
            edge = cells.x + east * cells.width
            inset = abs(vx) + 2.0 * margin
            if left + inset >= edge if solid == 1 else right - inset <= edge:
                return False
        if self.solids and self.is_near_a_solid(left, top, right, bottom):
            return False
        bodies.x[slot] = x + vx
        bodies.y[slot] = floor - bodies.bottom[slot] if walking else y + vy
        bodies.footing[slot] = GROUND if walking else 0
        bodies.floor_vx[slot] = bodies.floor_vy[slot] = 0.0
        bodies.floor_grip[slot] = 1.0
        if walking:
            bodies.vy[slot] = 0.0
            if self.space.filters.tile_kinds[bodies.filter[slot]] & SOLID_TILE:
                self.record_floor(slot, low, high, south, floor)
        return True

    def record_floor(self, slot: int, low: int, high: int, row: int, floor: float) -> None:
        bodies, pairs, cells = self.space.bodies, self.space.pairs, self.cells
        left, right = bodies.x[slot] + bodies.left[slot], bodies.x[slot] + bodies.right[slot]
        column = -floor_whole((cells.x - (left + right) / 2.0) * self.per_x) - 1
        column = min(max(column, low), high)
        cell_left = cells.x + column * cells.width
        i = pairs.open_first(bodies.id[slot], self.tiles_id, -1, GROUND)
        pairs.flags[i] |= LASTING
        pairs.time[i] = min(pairs.time[i], 0.0)
        pairs.slot_a[i], pairs.slot_b[i] = slot, -1
        pairs.column[i], pairs.row[i], pairs.tile[i] = column, row, cells.number_at(column, row)
        pairs.nx[i], pairs.ny[i] = 0.0, -1.0
        pairs.point_x[i] = (max(left, cell_left) + min(right, cell_left + cells.width)) / 2.0
        pairs.point_y[i] = floor
