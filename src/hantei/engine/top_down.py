"""Walking in any direction, seen from above."""

from hantei.engine.platformer import Controls
from hantei.geometry import Vec, checks
from hantei.physics import Body, senses


class TopDownController:
    """Walks an actor, no faster on diagonals. Call `update` or `drive` once before each step.

    Args:
        body: The actor. Gravity no longer pulls it.
        speed: Its top speed, in px/step.
        acceleration: Speed gained or lost in a step; None is at once.
        corner_nudge: Walking at a wall this near its end slips round it, into a doorway.

    Attributes:
        facing: The way it last walked, with length 1.
    """

    def __init__(
        self,
        body: Body,
        *,
        speed: float = 3,
        acceleration: float | None = 0.8,
        corner_nudge: float = 10,
    ) -> None:
        self.body = senses.checked_body(body, ("actor",))
        self.speed, self.acceleration, self.corner_nudge = speed, acceleration, corner_nudge
        self.facing = Vec(0.0, 1.0)
        self._check()
        senses.take_control(body, weighted=False, climbs=False)

    def _check(self) -> None:
        checks.number("speed", self.speed, 0, 10_000)
        checks.number("corner_nudge", self.corner_nudge, 0, 10_000)
        if self.acceleration is not None:
            checks.positive("acceleration", self.acceleration, 10_000)

    def update(self, pad: Controls) -> None:
        """Follow a pad's directions or stick."""
        self.drive(pad.x, pad.y)

    def drive(self, x: float = 0, y: float = 0) -> None:
        """Walk this way: at top speed if (x, y) is at least 1 long, and slower if shorter."""
        self._check()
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
        if self.corner_nudge and min(abs(x), abs(y)) < max(abs(x), abs(y)) / 4:
            self._round_corner(Vec(target.x, 0) if abs(x) > abs(y) else Vec(0, target.y))

    def _round_corner(self, move: Vec) -> None:
        block = senses.first_block(self.body, *move)
        if block is None or (block.nx and block.ny):  # A slanting or round face slides by itself.
            return
        for shift in senses.sidestep(self.body, move.x, move.y, self.corner_nudge)[:1]:
            most = move.length / 2
            shift = max(-most, min(most, shift))
            self.body.move_by(*((0, shift) if move.x else (shift, 0)))
