"""Walking in any direction, seen from above."""

from typing import Any

from hantei._suggest import did_you_mean
from hantei.engine.controllers.platformer.controller import Controls
from hantei.geometry import Vec, checks
from hantei.physics import Body
from hantei.physics.control.attaching import attach_top_down, checked_body
from hantei.physics.control.surroundings import Surroundings

_ATTRIBUTES = ("body", "speed", "acceleration", "corner_correction", "facing")


class TopDownController:
    """Walks an actor, no faster on diagonals. Call `update` or `drive` once before each step.

    Args:
        body: The actor. Gravity no longer pulls it.
        speed: Its top speed, in px/step.
        acceleration: Speed gained or lost in a step; None is at once.
        corner_correction: Walking at a wall this near its end slips round it, into a doorway.

    Attributes:
        facing: The way it last walked, with length 1.
    """

    def __init__(
        self,
        body: Body,
        *,
        speed: float = 3,
        acceleration: float | None = 0.8,
        corner_correction: float = 10,
    ) -> None:
        self.speed, self.acceleration = speed, acceleration
        self.corner_correction = corner_correction
        self.facing = Vec(0.0, 1.0)
        self.body = body

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("speed", "corner_correction"):
            value = checks.number(name, value, 0, 10_000)
        elif name == "acceleration" and value is not None:
            value = checks.positive(name, value, 10_000)
        elif name == "body":
            attach_top_down(checked_body(value, ("actor",)))
        elif name not in _ATTRIBUTES and type(self) is TopDownController:
            raise AttributeError(f"a controller has no {name!r}.{did_you_mean(name, _ATTRIBUTES)}")
        super().__setattr__(name, value)

    def update(self, pad: Controls) -> None:
        """Follow a pad's directions or stick."""
        self.drive(pad.x, pad.y)

    def drive(self, x: float = 0, y: float = 0) -> None:
        """Walk this way: at top speed if (x, y) is at least 1 long, and slower if shorter."""
        body, wish = self.body, Vec(checks.coordinate("x", x), checks.coordinate("y", y))
        if body.removed or not body.enabled:
            return
        if wish.length:
            self.facing = wish.normalized()
        target = wish / max(wish.length, 1) * self.speed
        change = target - body.velocity
        if self.acceleration is not None and change.length > self.acceleration:
            body.velocity += change.normalized() * self.acceleration
        else:
            body.velocity = target
        if self.corner_correction and min(abs(x), abs(y)) < max(abs(x), abs(y)) / 4:
            self._round_corner(Vec(target.x, 0) if abs(x) > abs(y) else Vec(0, target.y))

    def _round_corner(self, move: Vec) -> None:
        near = Surroundings(self.body)
        block = near.first_block(*move)
        if block is None or (block.nx and block.ny):  # A slanting or round face slides by itself.
            return
        for shift in near.sidesteps(move.x, move.y, self.corner_correction)[:1]:
            most = move.length / 2
            shift = max(-most, min(most, shift))
            self.body.move_by(*((0, shift) if move.x else (shift, 0)))
            # A stick that leans a little would steer it back into the corner.
            self.body.velocity = (self.body.vx, 0) if move.x else (0, self.body.vy)
