"""Move a member of a crowd, sliding along solids and solid tiles."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_COORDINATE, ONE_WAY_UP, TOUCH
from hantei.physics.codes import SOLID

if not cython.compiled:
    from hantei.physics.motion.depenetration import Depenetration
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import clamp
    from hantei.physics.swarms.members import Members
    from hantei.physics.tiles.cells import Cells

MAX_SLIDES = 8  # In one step; the rest of the motion is dropped.


class Slider:
    """Call `begin` for a swarm, then `move` for each member."""

    space: Space
    walls: Obstacles
    manifold: Manifold
    depenetration: Depenetration
    members: Members
    only_tiles: bool  # Whether the world has no solid bodies.
    x: float
    y: float
    dx: float  # What `project` left of a move.
    dy: float

    def __init__(self, space: Space) -> None:
        self.space = space
        self.walls = Obstacles(space)
        self.manifold = Manifold(self.walls)
        self.depenetration = Depenetration(space, self.walls)

    def begin(self, members: Members) -> None:
        self.members = members
        self.walls.of_shape(members.hull, 1 << SOLID)
        self.only_tiles = True
        group: Group
        for group in self.space.groups:
            if group.role == SOLID and not group.is_empty():
                self.only_tiles = False

    def move(self, i: int, dx: float, dy: float) -> None:
        members, walls = self.members, self.walls
        self.x, self.y = x, y = members.previous_x[i], members.previous_y[i]
        members.path[i] = self.space.bends.count << 8
        size = members.hull.right - members.hull.left
        is_short: bool = abs(dx) + abs(dy) <= 4.0 * size
        is_free: bool = is_short and self.only_tiles and self.is_clear_of_tiles(x, y, dx, dy)
        if not is_free:
            walls.cover(x, y, dx if is_short else 0.0, dy if is_short else 0.0)
        if is_free or (is_short and walls.count == 0):
            self.x, self.y = x + dx, y + dy
        elif self.get_free(i, self.give_way()):
            self.slide(i, dx, dy)
        members.x[i], members.y[i] = clamp(self.x, MAX_COORDINATE), clamp(self.y, MAX_COORDINATE)

    def is_clear_of_tiles(self, x: float, y: float, dx: float, dy: float) -> bool:
        """A quick test for most of a horde, in open ground. It looks further than `cover` does."""
        hull, margin = self.members.hull, 4.0 * TOUCH
        left, right = x + min(dx, 0.0) + hull.left - margin, x + max(dx, 0.0) + hull.right + margin
        top, bottom = y + min(dy, 0.0) + hull.top - margin, y + max(dy, 0.0) + hull.bottom + margin
        cells: Cells
        for cells in self.space.maps:
            if not cells.is_empty_in(left, top, right, bottom):
                return False
        return True

    def give_way(self) -> bool:
        """Be pushed by the first solid that ran into it. True if any moving solid met it."""
        walls, probe, bodies = self.walls, self.walls.probe, self.space.bodies
        pusher, soonest, push_x, push_y = -1, 2.0, 0.0, 0.0
        in_the_way: bool = False
        for k in range(walls.count):
            slot = walls.slot[k]
            if slot < 0:
                continue
            dx, dy = bodies.x[slot] - bodies.start_x[slot], bodies.y[slot] - bodies.start_y[slot]
            if dx == 0.0 and dy == 0.0:
                continue
            walls.set_pair(k)
            if not probe.meets(
                self.x + dx - walls.origin_x, self.y + dy - walls.origin_y, -dx, -dy
            ):
                continue
            if walls.one_way[k] and (probe.sink < 0.0 or probe.ny > -ONE_WAY_UP):
                continue
            in_the_way = True
            if probe.sink >= 0.0 and probe.time < soonest:
                depth = (dx * probe.nx + dy * probe.ny) * (1.0 - probe.time)
                pusher, soonest = slot, probe.time
                push_x, push_y = probe.nx * depth, probe.ny * depth
        if pusher >= 0:
            walls.own_slot = pusher
            walls.limit_to(1 << SOLID)
            self.manifold.collect(self.x, self.y)
            self.slide(-1, push_x, push_y)
            self.begin(self.members)
        return in_the_way

    def get_free(self, i: int, squeezed: bool) -> bool:
        """Leave whatever it is inside. One that a solid squeezes does not dig through a wall."""
        self.manifold.collect(self.x, self.y)
        if self.manifold.sunk == 0:
            return True
        if not self.depenetration.find(self.x, self.y, squeezed):
            return False
        # It did not travel there, so its path starts there.
        self.x = self.members.previous_x[i] = self.depenetration.x
        self.y = self.members.previous_y[i] = self.depenetration.y
        self.manifold.collect(self.x, self.y)
        return True

    def slide(self, i: int, dx: float, dy: float) -> None:
        """With a member's index, this is its own move, and its corners are recorded."""
        walls, members, time = self.walls, self.members, 0.0
        for _ in range(MAX_SLIDES):
            self.project(dx, dy)
            if abs(self.dx) + abs(self.dy) == 0.0:
                break
            left = 1.0 - time
            hit = walls.cast(self.x, self.y, self.dx * left, self.dy * left, 0.0)
            self.x, self.y = walls.hit_x, walls.hit_y
            if not hit or walls.hit_time >= 1.0:
                break
            arrival = time + left * walls.hit_time
            if i >= 0 and time < arrival < 1.0:
                self.space.bends.add(arrival, self.x, self.y)
                members.path[i] += 1
                members.has_bends = True
            time = arrival
            self.manifold.collect(self.x, self.y)
        if i >= 0 and (members.ax != 0.0 or members.ay != 0.0):
            # Or it would gain speed for ever against a floor.
            self.manifold.collect(self.x, self.y)
            self.project(members.vx[i], members.vy[i])
            members.vx[i], members.vy[i] = self.dx, self.dy

    def project(self, dx: float, dy: float) -> None:
        """The move unchanged if it is free; otherwise its longest free part along one face."""
        manifold = self.manifold
        self.dx, self.dy = dx, dy
        if not manifold.blocks(dx, dy):
            return
        self.dx = self.dy = 0.0
        longest = TOUCH * TOUCH
        for face in range(manifold.count):
            nx, ny = manifold.nx[face], manifold.ny[face]
            along = dy * nx - dx * ny
            if manifold.real[face] and abs(along) > longest and manifold.opposes(face, dx, dy):
                if not manifold.blocks(-ny * along, nx * along):
                    longest, self.dx, self.dy = abs(along), -ny * along, nx * along
