"""A solid that crushes one actor against others crushes the whole row."""

from __future__ import annotations

import cython

from hantei.physics.codes import CRUSHED, SOLID

if not cython.compiled:
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.motion.plans import Plans
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items


class CrushedRows:
    space: Space
    obstacles: Obstacles
    manifold: Manifold
    plans: Plans
    row: Items  # Breadth first from the crushed, each with its direction in `plans`.
    search: int  # Counts the searches, to mark what each has visited.

    def __init__(self, space: Space, plans: Plans) -> None:
        self.space = space
        self.plans = plans
        self.obstacles = Obstacles(space)
        self.manifold = Manifold(self.obstacles)
        self.row = Items()

    def spread(self, actors: Items, traits: int) -> None:
        """Mark as crushed, with these traits, what a crushed one presses on that cannot go on."""
        bodies, plans, row = self.space.bodies, self.plans, self.row
        self.search += 1
        row.count = 0
        for i in range(actors.count):
            if bodies.footing[actors.item[i]] & CRUSHED:
                self.find_direction(actors.item[i])
                plans.visited[actors.item[i]] = self.search
                row.add(actors.item[i])
        crushed, i = row.count, 0
        while i < row.count:
            self.add_those_ahead(row.item[i])
            i += 1
        for i in range(row.count - 1, crushed - 1, -1):
            if self.is_held(row.item[i]):
                bodies.footing[row.item[i]] |= CRUSHED
                bodies.traits[row.item[i]] |= traits

    def find_direction(self, slot: int) -> None:
        """Unless it was caught just now: the way that the solid inside it goes, or faces."""
        bodies, plans, obstacles = self.space.bodies, self.plans, self.obstacles
        if plans.carried[slot] and (plans.crush_x[slot] != 0.0 or plans.crush_y[slot] != 0.0):
            return
        dx = dy = 0.0
        obstacles.of_actor(slot)
        obstacles.limit_to(1 << SOLID)
        obstacles.cover(bodies.x[slot], bodies.y[slot], 0.0, 0.0)
        for k in range(obstacles.count):
            solid = obstacles.slot[k]
            if solid >= 0 and obstacles.sinks_into(k, bodies.x[slot], bodies.y[slot]):
                dx, dy = bodies.vx[solid], bodies.vy[solid]
                if dx == 0.0 and dy == 0.0:
                    dx, dy = obstacles.probe.nx, obstacles.probe.ny
        plans.crush_x[slot], plans.crush_y[slot] = dx, dy

    def collect(self, slot: int) -> None:
        self.obstacles.of_actor(slot)
        self.manifold.collect(self.space.bodies.x[slot], self.space.bodies.y[slot])

    def add_those_ahead(self, slot: int) -> None:
        plans, manifold = self.plans, self.manifold
        dx, dy = plans.crush_x[slot], plans.crush_y[slot]
        self.collect(slot)
        for pair in range(manifold.count >> 1):
            k = manifold.piece[2 * pair]
            other = self.obstacles.slot[k]
            if self.obstacles.is_actor(k) and plans.visited[other] != self.search:
                if manifold.stops(2 * pair, dx, dy):
                    plans.visited[other] = self.search
                    plans.crush_x[other], plans.crush_y[other] = dx, dy
                    self.row.add(other)

    def is_held(self, slot: int) -> bool:
        """Whether a solid, or an actor that is crushed, stops it from going on."""
        plans, manifold, obstacles = self.plans, self.manifold, self.obstacles
        self.collect(slot)
        for pair in range(manifold.count >> 1):
            k = manifold.piece[2 * pair]
            if manifold.stops(2 * pair, plans.crush_x[slot], plans.crush_y[slot]):
                if (
                    not obstacles.is_actor(k)
                    or self.space.bodies.footing[obstacles.slot[k]] & CRUSHED
                ):
                    return True
        return False
