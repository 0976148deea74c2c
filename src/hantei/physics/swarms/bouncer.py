"""Members that bounce off bodies and solid tiles, and use the rest of the step."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_BOUNCES, MAX_COORDINATE, MAX_SPEED
from hantei.physics.codes import FROM_INSIDE, REBOUND, SOLID_TILE

if not cython.compiled:
    from hantei.physics.contacts.broad_phase import BroadPhase
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import clamp
    from hantei.physics.swarms.members import Members


def reflect(members: Members, i: int, nx: float, ny: float) -> None:
    kick = (1.0 + members.bounce) * (members.vx[i] * nx + members.vy[i] * ny)
    members.vx[i] = clamp(members.vx[i] - kick * nx, MAX_SPEED)
    members.vy[i] = clamp(members.vy[i] - kick * ny, MAX_SPEED)


class Bouncer:
    space: Space
    broad_phase: BroadPhase
    walls: Obstacles
    manifold: Manifold
    time: float
    x: float
    y: float

    def __init__(self, broad_phase: BroadPhase) -> None:
        self.broad_phase = broad_phase
        self.space = self.broad_phase.space
        self.walls = Obstacles(self.space)
        self.manifold = Manifold(self.walls)

    def bend_paths(self, members: Members) -> None:
        bends = self.space.bends
        self.walls.of_shape(members.hull, 0)
        self.broad_phase.narrow.a.of_swarm(members)
        for i in range(members.count):
            members.path[i] = bends.count << 8
            self.time, self.x, self.y = 0.0, members.previous_x[i], members.previous_y[i]
            for bounces in range(MAX_BOUNCES):
                if not self.bounce_once(members, i):
                    break
                left = 1.0 - self.time if bounces + 1 < MAX_BOUNCES else 0.0
                members.x[i] = clamp(self.x + members.vx[i] * left, MAX_COORDINATE)
                members.y[i] = clamp(self.y + members.vy[i] * left, MAX_COORDINATE)
                if self.time >= 1.0:
                    break
                if self.time > 0.0:
                    bends.add(self.time, self.x, self.y)
                    members.path[i] += 1

    def first_body(self, members: Members, i: int) -> int:
        """The slot of the first body that the member runs into from here, or -1."""
        broad_phase, narrow, bodies, hull = (
            self.broad_phase,
            self.broad_phase.narrow,
            self.space.bodies,
            members.hull,
        )
        x, y, found = self.x, self.y, broad_phase.found
        found.count = 0
        group: Group
        for group in self.space.groups:
            if broad_phase.admits(members.filter, group):
                left, top, right, bottom = (
                    x + hull.left,
                    y + hull.top,
                    x + hull.right,
                    y + hull.bottom,
                )
                group.find(left, top, right, bottom, members.x[i] - x, members.y[i] - y, found)
        found.sort()
        best, best_time = -1, 2.0
        for k in range(found.count):
            if self.space.filters.pair_up(members.filter, bodies.filter[found.item[k]]):
                narrow.b.of_body(found.item[k])
                if (
                    narrow.find(self.time)
                    and narrow.time < best_time
                    and not narrow.flags & FROM_INSIDE
                ):
                    if members.vx[i] * narrow.nx + members.vy[i] * narrow.ny < 0.0:
                        best, best_time = found.item[k], narrow.time
        if best >= 0:
            narrow.b.of_body(best)
            narrow.find(self.time)
        return best

    def bounce_once(self, members: Members, i: int) -> bool:
        narrow, walls = self.broad_phase.narrow, self.walls
        narrow.a.of_member(members, i)
        narrow.a.stops_on_hit = False
        body = self.first_body(members, i)
        if self.space.filters.tile_kinds[members.filter] & self.space.tile_kinds & SOLID_TILE:
            if walls.cast(self.x, self.y, members.x[i] - self.x, members.y[i] - self.y, 0.0):
                time = self.time + (1.0 - self.time) * walls.hit_time
                if body < 0 or time < narrow.time:
                    self.time, self.x, self.y = time, walls.hit_x, walls.hit_y
                    self.off_tiles(members, i)
                    return True
        if body < 0:
            return False
        narrow.flags, narrow.leave = REBOUND, narrow.time
        narrow.record(False)
        narrow.a.seek(narrow.time)
        self.time, self.x, self.y = narrow.time, narrow.a.x, narrow.a.y
        reflect(members, i, narrow.nx, narrow.ny)
        return True

    def off_tiles(self, members: Members, i: int) -> None:
        walls, manifold, tiles = self.walls, self.manifold, self.broad_phase.tiles
        nx, ny = walls.hit_nx, walls.hit_ny
        manifold.collect(self.x, self.y)
        face = manifold.facing(members.vx[i], members.vy[i])
        if face >= 0:
            nx, ny, k = manifold.nx[face], manifold.ny[face], manifold.piece[face]
            walls.probe.nx, walls.probe.ny = nx, ny
            tiles.first.take(walls, k, self.x, self.y, 0.0)
            tiles.first.time, tiles.leave, tiles.last.offside = self.time, self.time, 1e300
            tiles.record(self.broad_phase.narrow.a, walls.map[k], SOLID_TILE)
        reflect(members, i, nx, ny)
