"""A ball, and what happens when two of them meet."""

import hantei as ht

from . import art


class Ball(ht.GameObject):
    """An actor that keeps all its speed in a bounce. Solids turn it with no code of ours."""

    kind = "actor"
    layer = "ball"
    body_options = {"bounce": 1}
    order = 2

    def __init__(self, center: ht.Vec, diameter: float, hue: int, velocity: ht.Vec) -> None:
        super().__init__(center=center, shape=ht.Circle(0, 0, diameter / 2), velocity=velocity)
        self.radius, self.hue = diameter / 2, hue
        self.mass = diameter * diameter

    def start(self) -> None:
        self.image = art.ball(art.NEON[self.hue], round(2 * self.radius))


def swap(a: Ball, b: Ball, contact: ht.Contact) -> None:
    """Each ball takes the other's velocity."""
    a.body.velocity, b.body.velocity = b.body.velocity, a.body.velocity
    _undo_passing_through(a, b, contact)


def rebound(a: Ball, b: Ball, contact: ht.Contact) -> None:
    """A true elastic collision, which keeps momentum and energy."""
    (nx, ny), one, two = contact.normal, a.body, b.body
    closing = (two.vx - one.vx) * nx + (two.vy - one.vy) * ny
    if closing > 0:
        kick = 2 * closing / (a.mass + b.mass)
        one.vx += nx * kick * b.mass
        one.vy += ny * kick * b.mass
        two.vx -= nx * kick * a.mass
        two.vy -= ny * kick * a.mass
        _undo_passing_through(a, b, contact)


def put_back(ball: Ball, point: ht.Vec, normal: ht.Vec) -> None:
    """Return a ball to where it touched something."""
    ball.teleport(*(point + normal * ball.radius))


def _undo_passing_through(a: Ball, b: Ball, contact: ht.Contact) -> None:
    # Fast balls end the step on the far side of each other. Turned round there, they would
    # meet again on every step for ever.
    if not ht.overlaps(a.body.shape, b.body.shape):
        put_back(a, contact.point, contact.normal)
        put_back(b, contact.point, -contact.normal)
