"""Being stopped is a contact: write it down."""

from __future__ import annotations

import cython

from hantei.physics.codes import (
    CEILING,
    FIRST_TILE_ID,
    GROUND,
    LASTING,
    REBOUND,
    SENSOR,
    SOLID_TILE,
    WALL_LEFT,
    WALL_RIGHT,
)

if not cython.compiled:
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.space import Space

CEILING_DOWN = 0.7  # A face that looks this far down is a ceiling; 45 degrees is one.

FIND, OPEN, OPEN_FIRST = 0, 1, 2  # How to get a row: see the methods of `Pairs`.


def side_of(nx: float, ny: float, min_up: float) -> int:
    if -ny >= min_up:
        return GROUND
    if ny >= CEILING_DOWN:
        return CEILING
    return WALL_LEFT if nx > 0.0 else WALL_RIGHT


class StopRecorder:
    space: Space
    obstacles: Obstacles
    manifold: Manifold
    muted: bool  # While a move is only rehearsed.

    def __init__(self, space: Space, manifold: Manifold) -> None:
        self.space = space
        self.manifold = manifold
        self.obstacles = self.manifold.obstacles
        self.muted = False

    def row_for(self, k: int, side: int, how: int) -> int:
        """The row for the actor and piece k; -1 if there is none or their layers exclude it."""
        space, bodies = self.space, self.space.bodies
        slot, other = self.obstacles.own_slot, self.obstacles.slot[k]
        id_a = bodies.id[slot]
        if other >= 0:
            if bodies.role[other] == SENSOR:  # A ladder's top, which is no contact.
                return -1
            if not space.filters.pair_up(bodies.filter[slot], bodies.filter[other]):
                return -1
            id_a, id_b, side = min(id_a, bodies.id[other]), max(id_a, bodies.id[other]), -1
        elif space.filters.tile_kinds[bodies.filter[slot]] & SOLID_TILE:
            map_id: int = space.map_ids[self.obstacles.map[k]]
            id_b = FIRST_TILE_ID + 8 * map_id + SOLID_TILE
        else:
            return -1
        if how == OPEN_FIRST:
            return space.pairs.open_first(id_a, id_b, -1, side)
        if how == OPEN:
            return space.pairs.open(id_a, id_b, -1, side)
        return space.pairs.find(id_a, id_b, -1, side)

    def record(self, face: int, time: float, flags: int) -> None:
        """The actor was stopped by this face, and so by every body that is flush with it."""
        if self.muted:
            return
        manifold = self.manifold
        nx, ny, best = manifold.nx[face], manifold.ny[face], manifold.best_like(face)
        if manifold.rotated:
            nx, ny = manifold.world_nx[face], manifold.world_ny[face]
        self.record_piece(manifold.piece[best], manifold.x, manifold.y, nx, ny, time, flags)
        best_is_tile = self.obstacles.slot[manifold.piece[best]] < 0
        other = manifold.next_flush(-1, face)
        while other >= 0:
            k = manifold.piece[other]
            if k != manifold.piece[best] and not (best_is_tile and self.obstacles.slot[k] < 0):
                self.record_piece(k, manifold.x, manifold.y, nx, ny, time, flags)
            other = manifold.next_flush(other, face)

    def record_piece(
        self, k: int, x: float, y: float, nx: float, ny: float, time: float, flags: int
    ) -> None:
        frame, min_up = self.obstacles.frame, self.space.bodies.min_up[self.obstacles.own_slot]
        if frame.tilted:
            side = side_of(frame.local_x(nx, ny), frame.local_y(nx, ny), min_up)
        else:
            side = side_of(nx, ny, min_up)
        self.fill_row(self.row_for(k, side, OPEN), k, x, y, nx, ny, time, flags)

    def record_floor(self, k: int, x: float, y: float, nx: float, ny: float) -> None:
        """The actor's only stop in this step: it stood on piece k throughout."""
        self.fill_row(self.row_for(k, GROUND, OPEN_FIRST), k, x, y, nx, ny, 0.0, LASTING)

    def fill_row(
        self, i: int, k: int, x: float, y: float, nx: float, ny: float, time: float, flags: int
    ) -> None:
        if i < 0:
            return
        space, obstacles, pairs = self.space, self.obstacles, self.space.pairs
        slot, other = obstacles.own_slot, obstacles.slot[k]
        time += space.clock
        pairs.flags[i] = (pairs.flags[i] & ~REBOUND) | flags
        pairs.leave[i] = max(pairs.leave[i], time)
        # An ENTER names the cell that was hit, and a STAY the one that the actor is at now.
        moved_on = (
            other < 0
            and pairs.time[i] <= 1.0
            and (pairs.column[i] != obstacles.column[k] or pairs.row[i] != obstacles.row[k])
        )
        if time < pairs.time[i] or (moved_on and space.was_in_contact(i)):
            pairs.time[i] = min(pairs.time[i], time)
            is_a = pairs.id_a[i] == space.bodies.id[slot]
            pairs.slot_a[i], pairs.slot_b[i] = (slot, other) if is_a else (other, slot)
            pairs.nx[i], pairs.ny[i] = nx if is_a else -nx, ny if is_a else -ny
            obstacles.locate(k, x, y, nx, ny)
            pairs.point_x[i], pairs.point_y[i] = obstacles.probe.point_x, obstacles.probe.point_y
            if other < 0:
                pairs.column[i], pairs.row[i] = obstacles.column[k], obstacles.row[k]
                pairs.tile[i] = obstacles.tile[k]

    def record_overlaps(self, x: float, y: float, flags: int) -> None:
        obstacles = self.obstacles
        obstacles.cover(x, y, 0.0, 0.0)
        for k in range(obstacles.count):
            if obstacles.sinks_into(k, x, y):
                self.record_piece(k, x, y, obstacles.probe.nx, obstacles.probe.ny, 0.0, flags)

    def keep_touching(self) -> None:
        """At the end of a move: a stop lasts if the two still touch."""
        manifold, pairs = self.manifold, self.space.pairs
        min_up = self.space.bodies.min_up[self.obstacles.own_slot]
        for face in range(manifold.count):
            if manifold.real[face] and (face & 1 or manifold.is_corner(face)):
                side = side_of(manifold.nx[face], manifold.ny[face], min_up)
                i = self.row_for(manifold.piece[face], side, FIND)
                if i >= 0 and not pairs.flags[i] & REBOUND:
                    pairs.flags[i] |= LASTING
