"""An upper bound on where the hero can get before it lands."""

from functools import partial
from math import sqrt

from hantei.engine.controllers.platformer.controller import (
    PlatformerController,
    jump_arc,
    scaled_speed,
    scaled_steps,
)
from hantei.geometry import Vec
from hantei.tools.solver.nodes import AIR, Pose

_ICE_GRIP = 0.1  # A run-up is taken to be on ice, where it is longest.


class Ballistics:
    """Ignores walls and ceilings. `jump` is the reach of one flight from flat ground."""

    def __init__(self, controller: PlatformerController, unit: float) -> None:
        arc, speed = jump_arc(controller), partial(scaled_speed, controller)
        self._gravity, self._launch, self._unit = arc.gravity, arc.speed, unit
        self._hang = (arc.light_to - arc.light_from) * (1 - controller.apex_gravity) + 1
        self._max_fall = speed(controller.max_fall)
        self.run = speed(controller.run_speed)
        self.apex_speed = 3 * arc.gravity
        self.coyote = scaled_steps(controller, controller.coyote_time)
        self._top_speed = max(self.run, speed(controller.wall_kick))
        self._steering = speed(speed(controller.air_acceleration or 0))
        self._dash = speed(controller.dash_speed) * scaled_steps(controller, controller.dash_time)
        rate = speed(speed(controller.acceleration or controller.run_speed)) * _ICE_GRIP
        self._run_up = unit + self.run * (self.coyote + (self.run / (2 * rate) if rate else 0))
        jumps = self._jumps = 1 + min(controller.air_jumps, 3)
        time = 2 * self._launch / self._gravity + self._hang
        self.jump = Vec(jumps * time * self.run + self._dash, jumps * controller.jump_height)

    def height_of(self, speed: float) -> float:
        return speed * speed / (2 * self._gravity)

    def arrival(
        self, pose: Pose, dx: float, dy: float, boosts: list[float], carried: float
    ) -> tuple[float, float] | None:
        """Between which steps from now it might be `dx` across and no lower than `dy` down.

        `boosts` are the upward speeds of springs and wall jumps nearby, and `carried` the speed
        that a moving floor may add.
        """
        gravity, flying = self._gravity, pose.support == AIR
        launches = [self._launch + carried] * min(pose.jumps, 8) + boosts
        falling = max(pose.vy, 0) if flying else 0
        if flying:
            launches.append(max(-pose.vy, 0))
        rise = sum(map(self.height_of, launches)) + 2 * gravity
        if rise + dy + (0 if flying else self._unit / 2) < 0:
            return None
        arcs = max(1, len(launches) + pose.can_dash)
        drop = max(rise + dy, 0) + self.height_of(falling)
        time = (sum(launches) - falling) / gravity + arcs * (self._fall(drop / arcs) + self._hang)
        speed = max(self._top_speed + carried, abs(pose.vx))
        reach = speed * time + self._dash * pose.can_dash
        if not flying:
            reach += self._run_up
            time += self._run_up / (self.run or 1)
        elif self._steering and not boosts and not pose.can_dash:
            lacking = max(self.run - (pose.vx if dx > 0 else -pose.vx), 0)
            turning = min(lacking / self._steering, time)
            reach -= max(turning - 1, 0) * lacking / 2
        if abs(dx) > max(reach, 0):
            return None
        return max(abs(dx) - self._dash, 0) / (speed or 1), time

    def spans(self, across: float, down: float, spring: float, carried: float) -> bool:
        """Whether one flight from a floor might go so far."""
        leaving = Pose(0, 0, self.run, 0, AIR, self._jumps, self._dash > 0, 0, (0, 0))
        across = max(across - self.run * self.coyote, 0)
        return self.arrival(leaving, across, down, [spring] * bool(spring), carried) is not None

    def _fall(self, height: float) -> float:
        speeding_up = self.height_of(self._max_fall)
        if height <= speeding_up:
            return sqrt(2 * height / self._gravity)
        return self._max_fall / self._gravity + (height - speeding_up) / self._max_fall
