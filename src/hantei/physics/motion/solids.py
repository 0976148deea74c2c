"""The part of a step, or of move_by, in which solids move and turn."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import CARRY_DEGREES, TOUCH
from hantei.physics.codes import ACTOR, BLOCKER, SENSOR, SOLID

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import floor_whole
    from hantei.geometry.trig import cosine, sine
    from hantei.physics.motion.moving_obstacles import MovingObstacles
    from hantei.physics.motion.piles import Piles
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items


class Solids:
    space: Space
    piles: Piles
    obstacles: MovingObstacles
    moving: Items  # The solids that move or spin.
    spinning: Items  # The solids and sensors that spin.
    candidates: Items

    def __init__(self, piles: Piles) -> None:
        self.piles = piles
        self.space = self.piles.space
        self.obstacles = self.piles.carrier.obstacles
        self.moving = Items()
        self.spinning = Items()
        self.candidates = Items()

    def spin(self) -> bool:
        """Turn what spins, and widen its bounds to hold it at any angle. True if anything does."""
        bodies = self.space.bodies
        self.spinning.count = 0
        group: Group
        for group in self.space.groups:
            for i in range(group.awake.count if group.role in (SENSOR, SOLID) else 0):
                slot = group.awake.item[i]
                if bodies.spin[slot] != 0.0:
                    self.spinning.add(slot)
                    bodies.angle[slot] += bodies.spin[slot]
                    self.pose(slot, 1.0)
                    hull: Hull = self.space.registry.hulls[slot]
                    reach = hull.reach()
                    bodies.left[slot] = bodies.top[slot] = -reach
                    bodies.right[slot] = bodies.bottom[slot] = reach
        return self.spinning.count > 0

    def pose(self, slot: int, time: float) -> None:
        """Turn a hull to where it is at this time in the step."""
        hull: Hull = self.space.registry.hulls[slot]
        angle = self.space.bodies.angle[slot] - self.space.bodies.spin[slot] * (1.0 - time)
        hull.turn(hull.base, cosine(angle), sine(angle))  # type: ignore[arg-type]

    def tighten_bounds(self) -> None:
        """Once the step's contacts are known."""
        bodies = self.space.bodies
        for i in range(self.spinning.count):
            slot = self.spinning.item[i]
            hull: Hull = self.space.registry.hulls[slot]
            bodies.left[slot], bodies.top[slot] = hull.left, hull.top
            bodies.right[slot], bodies.bottom[slot] = hull.right, hull.bottom

    def carry_all(self, actors: Items) -> None:
        """The solids stand at the end of this step's moves. Let them carry and push the actors."""
        bodies, moving = self.space.bodies, self.moving
        moving.count, fastest_spin = 0, 0.0
        group: Group
        for group in self.space.groups:
            for i in range(group.awake.count if group.role == SOLID else 0):
                slot = group.awake.item[i]
                moved = (
                    bodies.x[slot] != bodies.start_x[slot] or bodies.y[slot] != bodies.start_y[slot]
                )
                if moved or bodies.spin[slot] != 0.0:
                    moving.add(slot)
                    fastest_spin = max(fastest_spin, abs(bodies.spin[slot]))
        self.begin(True)
        parts = max(-floor_whole(-fastest_spin / CARRY_DEGREES), 1)
        for part in range(parts):
            self.obstacles.since, self.obstacles.until = part / float(parts), (part + 1.0) / parts
            for i in range(moving.count if parts > 1 else 0):
                if bodies.spin[moving.item[i]] != 0.0:
                    self.pose(moving.item[i], self.obstacles.until)
            # The smaller side asks the other's index.
            self.piles.carry(self.actors_near() if moving.count < actors.count else actors)
        self.end()

    def carry_for(self, slot: int) -> None:
        """Likewise for one solid, which move_by has moved."""
        self.moving.count = 0
        self.moving.add(slot)
        self.piles.forget_touched()
        self.begin(False)
        self.piles.carry(self.actors_near())
        self.end()

    def begin(self, spinning: bool) -> None:
        bodies, obstacles = self.space.bodies, self.obstacles
        obstacles.carrying, obstacles.spinning = True, spinning
        obstacles.since, obstacles.until = 0.0, 1.0
        for i in range(self.moving.count):
            slot = self.moving.item[i]
            bodies.move_x[slot] = bodies.x[slot] - bodies.start_x[slot]
            bodies.move_y[slot] = bodies.y[slot] - bodies.start_y[slot]

    def end(self) -> None:
        bodies = self.space.bodies
        self.obstacles.carrying = False
        for i in range(self.moving.count):
            bodies.move_x[self.moving.item[i]] = bodies.move_y[self.moving.item[i]] = 0.0

    def actors_near(self) -> Items:
        """Each actor near the path of a moving solid, once, in order."""
        bodies, found, margin = self.space.bodies, self.candidates, 4.0 * TOUCH
        found.count = kept = 0
        group: Group
        for i in range(self.moving.count):
            slot = self.moving.item[i]
            left = min(bodies.x[slot], bodies.start_x[slot]) + bodies.left[slot] - margin
            top = min(bodies.y[slot], bodies.start_y[slot]) + bodies.top[slot] - margin
            right = max(bodies.x[slot], bodies.start_x[slot]) + bodies.right[slot] + margin
            bottom = max(bodies.y[slot], bodies.start_y[slot]) + bodies.bottom[slot] + margin
            for group in self.space.groups:
                if group.role in (ACTOR, BLOCKER):
                    group.find(left, top, right, bottom, 0.0, 0.0, found)
        found.sort()
        for i in range(found.count):
            if kept == 0 or found.item[i] != found.item[kept - 1]:
                found.item[kept] = found.item[i]
                kept += 1
        found.count = kept
        return found
