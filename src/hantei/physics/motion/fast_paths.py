"""The commonest moves, made without the general mover and with the same result."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import CLEARANCE, LARGEST, MAX_COORDINATE, NEAR, TOUCH
from hantei.physics.codes import (
    ACTOR,
    BLOCKER,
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
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import floor_whole
    from hantei.physics.motion.blocker_map import BlockerMap
    from hantei.physics.motion.face_walk import FaceWalk
    from hantei.physics.motion.mover import Mover
    from hantei.physics.motion.stretches import Stretches
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.tiles.cells import Cells


class FastPaths:
    """An actor flies through empty cells, walks on plain tiles, or `FaceWalk` applies."""

    space: Space
    blockers: BlockerMap
    face_walk: FaceWalk
    stretches: Stretches
    has_solids: bool
    # Whether a walking box's contact is where its step ends, not where it starts. Release 1.0.0
    # told it so in a world with one map and no blockers, and stored replays may depend on it.
    tells_end: bool
    map_count: int
    map: int  # The map that an actor was last in. Neighbours in the list are mostly in the same.
    cells: Cells
    tiles_id: int
    per_x: float
    per_y: float
    others_left: float  # The bounds of all the other maps together.
    others_top: float
    others_right: float
    others_bottom: float
    foot_x: float  # What `find_foot` found: from the actor's x, and its column.
    foot_column: int
    found: Items

    def __init__(self, mover: Mover, blockers: BlockerMap) -> None:
        self.face_walk = FaceWalk(mover)
        self.space = self.face_walk.space
        self.stretches = self.face_walk.stretches
        self.blockers = blockers
        self.found = Items()

    def begin_step(self) -> None:
        self.has_solids = False
        group: Group
        for group in self.space.groups:
            self.has_solids |= group.role == SOLID and not group.is_empty()
        self.map_count = len(self.space.maps)
        self.tells_end = self.map_count == 1 and not self.space.has_blockers
        self.stretches.begin_step()
        if self.map_count > 0:
            self.use_map(min(self.map, self.map_count - 1))

    def use_map(self, map: int) -> None:
        cells: Cells = self.space.maps[map]
        map_id: int = self.space.map_ids[map]
        self.map, self.cells, self.tiles_id = map, cells, FIRST_TILE_ID + 8 * map_id + SOLID_TILE
        self.per_x, self.per_y = 1.0 / cells.width, 1.0 / cells.height
        self.others_left = self.others_top = 1e300
        self.others_right = self.others_bottom = -1e300
        for other in range(self.map_count):
            cells = self.space.maps[other]
            if other != map and cells.west <= cells.east:
                left, top = cells.x - cells.overhang, cells.y - cells.overhang
                right, bottom = cells.x + cells.overhang, cells.y + cells.overhang
                self.others_left = min(self.others_left, left + cells.west * cells.width)
                self.others_top = min(self.others_top, top + cells.north * cells.height)
                self.others_right = max(self.others_right, right + (cells.east + 1) * cells.width)
                bottom += (cells.south + 1) * cells.height
                self.others_bottom = max(self.others_bottom, bottom)

    def choose_map(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Use the map that has tiles in a box. False if more than one has."""
        chosen = -1
        for map in range(self.map_count):
            cells: Cells = self.space.maps[map]
            if not cells.is_empty_in(left, top, right, bottom):
                if chosen >= 0:
                    return False
                chosen = map
        if chosen >= 0 and chosen != self.map:
            self.use_map(chosen)
        return True

    def is_near_body(
        self, slot: int, roles: int, left: float, top: float, right: float, bottom: float
    ) -> bool:
        found = self.found
        found.count = 0
        group: Group
        for group in self.space.groups:
            if roles >> group.role & 1:
                group.find(left, top, right, bottom, 0.0, 0.0, found)
        return found.count > 1 or (found.count == 1 and found.item[0] != slot)

    def is_near_actor(
        self, slot: int, left: float, top: float, right: float, bottom: float
    ) -> bool:
        """One that blocks this one."""
        if self.space.bodies.role[slot] == BLOCKER:
            return self.is_near_body(slot, 1 << ACTOR | 1 << BLOCKER, left, top, right, bottom)
        if self.blockers.is_clear(left, top, right, bottom):
            return False
        return self.is_near_body(slot, 1 << BLOCKER, left, top, right, bottom)

    def step(self, slot: int) -> bool:
        """Move an actor by its velocity, if that is one of these moves."""
        bodies, margin = self.space.bodies, 4.0 * TOUCH
        x, y, vx, vy = bodies.x[slot], bodies.y[slot], bodies.vx[slot], bodies.vy[slot]
        walking: bool = bodies.footing[slot] & GROUND != 0 and vy > 0.0
        if bodies.traits[slot] & STANDS_ON_SENSOR_LADDERS:
            return False
        if walking and (bodies.bounce[slot] > 0.0 or bodies.traits[slot] & TILTED):
            return False
        dy = 0.0 if walking else vy
        if max(abs(x + vx), abs(y + dy)) > MAX_COORDINATE:
            return False
        left = x + min(vx, 0.0) + bodies.left[slot] - margin
        right = x + max(vx, 0.0) + bodies.right[slot] + margin
        top = y + min(dy, 0.0) + bodies.top[slot] - margin
        bottom = y + max(dy, 0.0) + bodies.bottom[slot] + margin
        if self.space.has_blockers and self.is_near_actor(slot, left, top, right, bottom):
            return False
        if right >= self.others_left and left <= self.others_right and self.map_count > 1:
            if bottom >= self.others_top and top <= self.others_bottom:
                if not self.choose_map(left, top, right, bottom):
                    return walking and self.face_walk.step(slot)
        if walking:
            if self.stretches.count > 0 and self.stretches.covers(slot):
                return self.walk_on_stretch(slot, left, top, right, bottom)
            return self.walk_on_tiles(slot, left, top, right, bottom) or self.face_walk.step(slot)
        if self.map_count > 0 and not self.cells.is_empty_in(left, top, right, bottom):
            return False
        if self.has_solids and self.is_near_body(slot, 1 << SOLID, left, top, right, bottom):
            return False
        bodies.x[slot], bodies.y[slot], bodies.footing[slot] = x + vx, y + vy, 0
        bodies.floor_vx[slot] = bodies.floor_vy[slot] = 0.0
        bodies.floor_grip[slot] = 1.0
        return True

    def walk_on_stretch(
        self, slot: int, left: float, top: float, right: float, bottom: float
    ) -> bool:
        """An actor keeps to its stretch, and meets no body. The bounds are of a level move."""
        dy = self.stretches.descent(slot)
        top, bottom = top + min(dy, 0.0), bottom + max(dy, 0.0)
        if self.has_solids and self.is_near_body(slot, 1 << SOLID, left, top, right, bottom):
            return self.face_walk.step(slot)
        if self.space.has_blockers and self.is_near_actor(slot, left, top, right, bottom):
            return False
        self.stretches.walk(slot, dy)
        return True

    def walk_on_tiles(
        self, slot: int, left: float, top: float, right: float, bottom: float
    ) -> bool:
        """An actor whose move lies within these bounds walks on plain tiles, and meets none."""
        if self.map_count == 0:
            return False
        bodies, cells = self.space.bodies, self.cells
        south = floor_whole((bottom - cells.y) * self.per_y)
        floor, vx = cells.y + south * cells.height, bodies.vx[slot]
        if abs(bodies.y[slot] + bodies.bottom[slot] - floor) > TOUCH or cells.overhang > TOUCH:
            return False
        west = floor_whole((left - cells.x) * self.per_x)
        east = floor_whole((right - cells.x) * self.per_x)
        north = floor_whole((top - cells.y) * self.per_y)
        if east - west > 8 or south - north > 8:
            return False
        solid = cells.floor_under(west, north, east, south)
        if not bodies.traits[slot] & BOX:
            if solid != (2 << (east - west)) - 1 or not self.find_foot(slot, floor):
                return False
        elif not self.tells_end and abs(vx) >= bodies.right[slot] - bodies.left[slot]:
            return False  # The mover takes that in strides, and may tell of a cell on the way.
        low, high = west, east  # The columns that bear it.
        if solid != (2 << (east - west)) - 1:
            # At the edge of a ledge, one cell will do if it is underfoot throughout.
            if east != west + 1 or solid <= 0:
                return False
            low = high = west + solid - 1
            edge = cells.x + east * cells.width
            inset = abs(vx) + 8.0 * TOUCH
            if left + inset >= edge if solid == 1 else right - inset <= edge:
                return False
        if self.has_solids and self.is_near_body(slot, 1 << SOLID, left, top, right, bottom):
            return False
        x, y = bodies.x[slot], bodies.y[slot]
        bodies.x[slot], bodies.y[slot] = x + vx, floor - bodies.bottom[slot]
        bodies.vy[slot], bodies.footing[slot] = 0.0, GROUND
        bodies.floor_vx[slot] = bodies.floor_vy[slot] = 0.0
        bodies.floor_grip[slot] = 1.0
        if self.space.filters.tile_kinds[bodies.filter[slot]] & SOLID_TILE:
            if bodies.traits[slot] & BOX:
                self.record_box(slot, low, high, south, x, y)
            else:
                self.record_foot(slot, south, x)
        return True

    def find_foot(self, slot: int, floor: float) -> bool:
        """Whether a shape stands on one point, which stays well within one cell."""
        bodies, cells = self.space.bodies, self.cells
        hull: Hull = self.space.registry.hulls[slot]
        lowest, vx = hull.first_mirrored, bodies.vx[slot]
        for i in range(hull.count):
            if i != lowest and hull.y[i] > hull.y[lowest] - NEAR:
                return False
        self.foot_x = hull.x[lowest]
        x = bodies.x[slot] + self.foot_x - cells.x
        self.foot_column = floor_whole((x + min(vx, 0.0) - CLEARANCE) * self.per_x)
        if floor_whole((x + max(vx, 0.0) + CLEARANCE) * self.per_x) != self.foot_column:
            return False
        return hull.radius < LARGEST and abs(bodies.y[slot] + hull.bottom - floor) <= 0.5 * TOUCH

    def record_box(self, slot: int, low: int, high: int, row: int, x: float, y: float) -> None:
        """The contact of a box that has walked from x, y over these columns."""
        bodies, pairs, cells = self.space.bodies, self.space.pairs, self.cells
        i = pairs.open_first(bodies.id[slot], self.tiles_id, -1, GROUND)
        pairs.flags[i] |= LASTING
        left, right = bodies.x[slot] + bodies.left[slot], bodies.x[slot] + bodies.right[slot]
        floor = cells.y + row * cells.height
        if self.tells_end:
            column = -floor_whole((cells.x - (left + right) / 2.0) * self.per_x) - 1
            self.fill_row(i, slot, min(max(column, low), high), row, left, right, floor)
            return
        middle = (bodies.left[slot] + bodies.right[slot]) / 2.0
        column = low if low == high else self.column_under(x + middle, low, high)
        if pairs.time[i] > 0.0 or self.tells_cell(i, column, row):
            point_y = (floor + (y + bodies.bottom[slot])) / 2.0
            self.fill_row(
                i, slot, column, row, x + bodies.left[slot], x + bodies.right[slot], point_y
            )
        inside = bodies.x[slot] + middle - (cells.x + column * cells.width)
        if low == high or TOUCH < inside < cells.width - TOUCH:
            return
        column = self.column_under(bodies.x[slot] + middle, low, high)
        if self.tells_cell(i, column, row):
            point_y = (floor + (bodies.y[slot] + bodies.bottom[slot])) / 2.0
            self.fill_row(i, slot, column, row, left, right, point_y)

    def record_foot(self, slot: int, row: int, x: float) -> None:
        """The contact of a shape that has walked from x on the point that `find_foot` found."""
        pairs, cells = self.space.pairs, self.cells
        i = pairs.open_first(self.space.bodies.id[slot], self.tiles_id, -1, GROUND)
        pairs.flags[i] |= LASTING
        if self.tells_cell(i, self.foot_column, row):
            self.fill_row(i, slot, self.foot_column, row, x, x, cells.y + row * cells.height)
            cell_left = cells.x + self.foot_column * cells.width
            pairs.point_x[i] = cell_left + ((x - cell_left) + self.foot_x)

    def column_under(self, x: float, low: int, high: int) -> int:
        """The nearest of these columns. On a boundary, the left one."""
        cells = self.cells
        column = min(max(floor_whole((x - cells.x) * self.per_x), low), high)
        cell_left = cells.x + column * cells.width
        if column > low and x <= cell_left:
            return column - 1
        return column + 1 if column < high and x > cell_left + cells.width else column

    def tells_cell(self, i: int, column: int, row: int) -> bool:
        """An ENTER names the cell that was met first, and a STAY the one that is met now."""
        pairs = self.space.pairs
        if pairs.time[i] > 0.0:
            return True
        return (pairs.column[i] != column or pairs.row[i] != row) and self.space.was_in_contact(i)

    def fill_row(
        self, i: int, slot: int, column: int, row: int, left: float, right: float, point_y: float
    ) -> None:
        pairs, cells = self.space.pairs, self.cells
        cell_left = cells.x + column * cells.width
        pairs.time[i] = min(pairs.time[i], 0.0)
        pairs.slot_a[i], pairs.slot_b[i] = slot, -1
        pairs.column[i], pairs.row[i], pairs.tile[i] = column, row, cells.number_at(column, row)
        pairs.nx[i], pairs.ny[i] = 0.0, -1.0
        pairs.point_x[i] = (max(left, cell_left) + min(right, cell_left + cells.width)) / 2.0
        pairs.point_y[i] = point_y
