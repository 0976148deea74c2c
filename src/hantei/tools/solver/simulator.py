"""The real course, stepped by button bits, with save and restore."""

from typing import Any, NamedTuple

from hantei.engine.controllers.platformer.controller import memory_of
from hantei.engine.levels.course import Course
from hantei.engine.levels.platforms import Platforms
from hantei.physics import Snapshot
from hantei.tools.solver.buttons import BitPad


class Checkpoint(NamedTuple):
    world: Snapshot
    memory: dict[str, Any]
    buttons: int


class _CachedPlatforms(Platforms):
    """Platforms whose velocities are worked out once for each step, as nothing can deflect them."""

    def __init__(self, course: Course) -> None:
        self.movers, self._world = course.platforms.movers, course.world
        self._bodies = [mover.body for mover in self.movers]
        self._velocities: list[list[tuple[float, float]]] = []

    def update(self) -> None:
        if not self._bodies:
            return
        step = self._world.steps
        if step == len(self._velocities):
            super().update()
            self._velocities.append([(body.vx, body.vy) for body in self._bodies])
        for body, (vx, vy) in zip(self._bodies, self._velocities[step], strict=True):
            body.vx, body.vy = vx, vy


class Simulator:
    """Counts its work in `spent`, where a step of a level with no moving platforms is about 1."""

    def __init__(self, course: Course) -> None:
        self.course, self.pad = course, BitPad()
        self.hero, self.controller = course.hero, course.controller
        self.memory = memory_of(course.controller)
        self.spent = 0.0
        self.bodies = len(course.world.bodies)
        course.platforms = _CachedPlatforms(course)
        self._step_cost = 1 + len(course.platforms.movers) / 50 + self.bodies / 400
        self._restore_cost = 1 + self.bodies / 40

    def step(self, buttons: int) -> None:
        self.pad.hold(buttons)
        self.course.step(self.pad)
        self.spent += self._step_cost

    def save(self) -> Checkpoint:
        self.spent += self.bodies / 150
        return Checkpoint(self.course.world.snapshot(), self.memory.save(), self.pad.now)

    def restore(self, checkpoint: Checkpoint) -> None:
        course = self.course
        course.world.restore(checkpoint.world)
        self.memory.restore(checkpoint.memory)
        course.dead = course.finished = False
        self.pad.now = checkpoint.buttons
        self.spent += self._restore_cost
