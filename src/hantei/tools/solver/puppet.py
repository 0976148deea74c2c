"""The real course, stepped by button bits, with a way back to any earlier moment."""

from typing import Any, NamedTuple

from hantei.engine.controllers.platformer.controller import memory_of
from hantei.engine.levels.course import Course
from hantei.engine.levels.platforms import Platforms
from hantei.physics import Snapshot

LEFT, UP, RIGHT, DOWN, JUMP, DASH = 1, 2, 4, 8, 16, 32
_BITS = {"left": LEFT, "up": UP, "right": RIGHT, "down": DOWN, "a": JUMP, "b": DASH}


def button_names(buttons: int) -> frozenset[str]:
    return frozenset(name for name, bit in _BITS.items() if buttons & bit)


def heading(buttons: int) -> int:
    return -1 if buttons & LEFT else 1 if buttons & RIGHT else 0


class BitPad:
    """As much of a `Pad` as a controller reads."""

    x = y = now = before = 0

    def hold(self, buttons: int) -> None:
        self.before, self.now = self.now, buttons
        self.x = -1 if buttons & LEFT else 1 if buttons & RIGHT else 0
        self.y = -1 if buttons & UP else 1 if buttons & DOWN else 0

    def held(self, button: str, /) -> bool:
        return self.now & _BITS[button] != 0

    def pressed(self, button: str, /) -> bool:
        return self.now & ~self.before & _BITS[button] != 0


class Moment(NamedTuple):
    world: Snapshot
    memory: dict[str, Any]
    buttons: int


class _Timetable(Platforms):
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


class Puppet:
    """Drives a course, and counts the work in `spent`: 1 for a step of a plain level."""

    def __init__(self, course: Course) -> None:
        self.course, self.pad = course, BitPad()
        self.hero, self.controller = course.hero, course.controller
        self.memory = memory_of(course.controller)
        self.spent = 0.0
        self.bodies = len(course.world.bodies)
        course.platforms = _Timetable(course)
        self._step_cost = 1 + len(course.platforms.movers) / 50 + self.bodies / 400
        self._restore_cost = 1 + self.bodies / 40

    def step(self, buttons: int) -> None:
        self.pad.hold(buttons)
        self.course.step(self.pad)
        self.spent += self._step_cost

    def save(self) -> Moment:
        self.spent += self.bodies / 150
        return Moment(self.course.world.snapshot(), self.memory.save(), self.pad.now)

    def restore(self, moment: Moment) -> None:
        course = self.course
        course.world.restore(moment.world)
        self.memory.restore(moment.memory)
        course.dead = course.finished = False
        self.pad.now = moment.buttons
        self.spent += self._restore_cost
