"""A cache for `FaceWalk`: the stretch of a tile that is known to be clear for each actor."""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import FIRST_TILE_ID, GROUND, LASTING, REBOUND, SOLID_TILE

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.motion.plans import SlotTable
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Table
    from hantei.physics.tiles.cells import Cells

OFF_LINE = 0.01 * TOUCH  # The furthest that rounding may have taken a walker from its stretch.


class Stretches(SlotTable):
    """A row for each slot. It says only what the tiles are like, so no result depends on it."""

    edition: Wholes  # Of the maps. The row holds while this, and the next two, are the same.
    traits: Wholes
    min_up: Reals
    from_x: Reals  # The actor's x, y at one place on it,
    from_y: Reals
    least_x: Reals  # and the range of its x.
    most_x: Reals
    nx: Reals
    ny: Reals
    map: Wholes  # The rest describe the piece, as in `Nearby`.
    column: Wholes
    row: Wholes
    tile: Wholes
    part: Wholes
    piece_x: Reals
    piece_y: Reals
    piece_top: Reals
    foot: Reals  # For the contact's point: how far along the face the actor's foot is,
    reach: Reals  # and how far out the face is.
    subjects: list[Any]  # By slot: the hull for which the row holds.
    space: Space
    maps: list[Any]  # The space's, and the sum of their versions, in this edition.
    versions: int
    present_edition: int
    is_lasting: bool  # False in a step after the maps have changed, as they may again.

    def __init__(self, space: Space) -> None:
        Table.__init__(self, 19, 8)
        self.space = space
        self.subjects, self.maps = [], []
        self.versions, self.present_edition = 0, 1

    def bind(self) -> None:
        self.edition = self.whole_column()
        self.traits = self.whole_column()
        self.min_up = self.real_column()
        self.from_x = self.real_column()
        self.from_y = self.real_column()
        self.least_x = self.real_column()
        self.most_x = self.real_column()
        self.nx = self.real_column()
        self.ny = self.real_column()
        self.map = self.whole_column()
        self.column = self.whole_column()
        self.row = self.whole_column()
        self.tile = self.whole_column()
        self.part = self.whole_column()
        self.piece_x = self.real_column()
        self.piece_y = self.real_column()
        self.piece_top = self.real_column()
        self.foot = self.real_column()
        self.reach = self.real_column()

    def begin_step(self) -> None:
        versions = 0  # Each only ever grows.
        cells: Cells
        for cells in self.space.maps:
            versions += cells.version
        self.is_lasting = self.maps is self.space.maps and versions == self.versions
        if not self.is_lasting:
            self.maps, self.versions = self.space.maps, versions
            self.present_edition += 1

    def begin(self, slot: int, obstacles: Obstacles, k: int, nx: float, ny: float) -> None:
        """Start a row for this face of piece k. It does not hold until `finish`."""
        bodies = self.space.bodies
        if slot >= self.count:
            self.fit(bodies.count)
        while len(self.subjects) <= slot:
            self.subjects.append(None)
        self.edition[slot], self.subjects[slot] = 0, obstacles.subject
        self.traits[slot], self.min_up[slot] = bodies.traits[slot], bodies.min_up[slot]
        self.nx[slot], self.ny[slot] = nx, ny
        self.map[slot], self.part[slot] = obstacles.map[k], obstacles.part[k]
        self.column[slot], self.row[slot] = obstacles.column[k], obstacles.row[k]
        self.tile[slot], self.piece_top[slot] = obstacles.tile[k], obstacles.top[k]
        self.piece_x[slot], self.piece_y[slot] = obstacles.x[k], obstacles.y[k]
        probe = obstacles.probe
        probe.furthest(obstacles.subject, -nx, -ny)
        self.foot[slot] = probe.span_high
        self.reach[slot] = probe.furthest(obstacles.hull_of(k), nx, ny)

    def piece_in(self, slot: int, obstacles: Obstacles) -> int:
        """The index of a row's piece in a new list of tiles, or -1."""
        for k in range(obstacles.count):
            if obstacles.column[k] == self.column[slot] and obstacles.row[k] == self.row[slot]:
                if obstacles.map[k] == self.map[slot] and obstacles.part[k] == self.part[slot]:
                    return k
        return -1

    def finish(self, slot: int, x: float, y: float, across: float) -> None:
        self.edition[slot], self.from_x[slot], self.from_y[slot] = self.present_edition, x, y
        self.least_x[slot], self.most_x[slot] = x + min(across, 0.0), x + max(across, 0.0)

    def covers(self, slot: int) -> bool:
        """Whether an actor stands on its stretch, and its velocity keeps it there."""
        if slot >= self.count or self.edition[slot] != self.present_edition:
            return False
        bodies = self.space.bodies
        x, y, vx = bodies.x[slot], bodies.y[slot], bodies.vx[slot]
        if x + min(vx, 0.0) < self.least_x[slot] or x + max(vx, 0.0) > self.most_x[slot]:
            return False
        gap = self.nx[slot] * (x - self.from_x[slot]) + self.ny[slot] * (y - self.from_y[slot])
        return (
            abs(gap) <= OFF_LINE
            and self.traits[slot] == bodies.traits[slot]
            and self.min_up[slot] == bodies.min_up[slot]
            and self.subjects[slot] is self.space.registry.hulls[slot]
        )

    def descent(self, slot: int) -> float:
        """How far down this step's walk goes, rounded as the mover rounds it."""
        x, vx = self.space.bodies.x[slot], self.space.bodies.vx[slot]
        return 0.0 - ((x + vx) - x) * self.nx[slot] / self.ny[slot]

    def walk(self, slot: int, dy: float) -> None:
        bodies = self.space.bodies
        x, y, vx = bodies.x[slot], bodies.y[slot], bodies.vx[slot]
        cells: Cells = self.space.maps[self.map[slot]]
        if self.space.filters.tile_kinds[bodies.filter[slot]] & SOLID_TILE:
            self.record(slot, x, y)
        if vx != 0.0:
            bodies.x[slot], bodies.y[slot] = x + vx, y + dy
        if self.nx[slot] == 0.0:
            bodies.y[slot] = self.piece_top[slot] - bodies.bottom[slot]
        bodies.vy[slot], bodies.footing[slot] = 0.0, GROUND
        bodies.floor_vx[slot] = bodies.floor_vy[slot] = 0.0
        bodies.floor_grip[slot] = cells.palette.grip[self.tile[slot]]

    def record(self, slot: int, x: float, y: float) -> None:
        """As `StopRecorder.record_floor` and `Probe.locate` do."""
        space, pairs = self.space, self.space.pairs
        map_id: int = space.map_ids[self.map[slot]]
        tiles_id = FIRST_TILE_ID + 8 * map_id + SOLID_TILE
        i = pairs.open_first(space.bodies.id[slot], tiles_id, -1, GROUND)
        pairs.flags[i] = pairs.flags[i] & ~REBOUND | LASTING
        if pairs.time[i] <= 0.0:  # move_by has met the floor already.
            moved_on = pairs.column[i] != self.column[slot] or pairs.row[i] != self.row[slot]
            if not (moved_on and space.was_in_contact(i)):
                return
        pairs.time[i] = min(pairs.time[i], 0.0)
        pairs.slot_a[i], pairs.slot_b[i] = slot, -1
        pairs.column[i], pairs.row[i] = self.column[slot], self.row[slot]
        pairs.tile[i] = self.tile[slot]
        nx, ny, reach = self.nx[slot], self.ny[slot], self.reach[slot]
        along = nx * (y - self.piece_y[slot]) - ny * (x - self.piece_x[slot]) - self.foot[slot]
        pairs.nx[i], pairs.ny[i] = nx, ny
        pairs.point_x[i] = self.piece_x[slot] + nx * reach - ny * along
        pairs.point_y[i] = self.piece_y[slot] + ny * reach + nx * along
