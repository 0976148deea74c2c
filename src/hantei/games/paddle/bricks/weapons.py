"""What the bar fires."""

from typing import TYPE_CHECKING, Any

import hantei as ht
from hantei import palette

from .. import art
from .brick import Block, Brick

if TYPE_CHECKING:
    from .stage import Stage


class Bolt(ht.GameObject):
    """A shot of the laser."""

    size = (6, 14)
    velocity = ht.Vec(0, -12)
    hits = ("brick", "block", "wall")

    def start(self) -> None:
        self.image = art.bolt()

    def on_collision(self, other: Any, contact: ht.Contact) -> None:
        self.remove()
        self.scene.burst(contact.point, palette.ICE, count=4, size=4, angle=90, spread=160)
        if isinstance(other, Block):
            other.strike()


class Rocket(ht.GameObject):
    """Flies over everything to one brick, so that nobody has to hunt for the last few."""

    shape = ht.Circle(0, 0, 8)
    kind = None
    order = 6
    scene: "Stage"
    target: Brick
    age = 0

    def start(self) -> None:
        self.image = art.rocket()
        self.game.audio.play("missile", volume=0.6)

    def update(self) -> None:
        self.age += 1
        if self.target.removed or ht.overlaps(self.shape, self.target.shape):
            self.target.strike(3)
            self.scene.burst(self.center, (palette.ORANGE, palette.YELLOW), speed=5)
            self.remove()
            return
        # It turns ever more sharply, so it cannot circle for long.
        wish = (self.target.center - self.center).normalized() * 10
        self.velocity += (wish - self.velocity) * min(1, self.age / 150)
        self.angle = round(self.velocity.angle / 10) * 10
        if self.age % 2:
            self.scene.burst(self.center - self.velocity, palette.CLOUD, count=1, speed=0.6)

    def draw(self, canvas: ht.Canvas) -> None:
        if not self.target.removed:
            canvas.circle(self.target.center, max(16, 40 - self.age * 2), palette.RED, width=2)
        super().draw(canvas)
