"""The player's ship. Enemies hit its hull; bullets only graze that, and must reach its core."""

from typing import Any, NamedTuple

import hantei as ht
from hantei import palette

from .art import sprites
from .effects import explode
from .part import Part
from .weapons import Bomb, Shot, Wingmen

SPEED = 5
FOCUS_SPEED = 2
SAFE_STEPS = 180
GRAZE_POINTS = 20
GEM_POINTS = 10


class Kit(NamedTuple):
    """What a ship starts a stage with."""

    lives: int = 3
    bombs: int = 3
    power: int = 0


class Ship(Part):
    size = (32, 32)
    hit_scale = 0.7
    stay_on_screen = True
    order = 10

    lives: int
    bombs: int
    power: int
    shielded = False
    grazes = 0
    slips = 0  # hits taken and bombs used: either one forfeits a pattern's bonus
    safe_steps = 0
    fifths = 0  # the bank, as a whole number: adding 0.2 again and again would miss 0

    @property
    def bank(self) -> float:
        """From -2 (hard left) to 2 (hard right)."""
        return self.fifths / 5

    @property
    def focused(self) -> bool:
        return self.pad.held("b")

    def start(self) -> None:
        self.image = sprites.SHIP[2]
        self.core = self.scene.add(Core(self.x, self.y))
        self.wingmen = self.scene.add(Wingmen())

    def update(self) -> None:
        if not self.lives:
            return
        pad = self.pad
        self.velocity = self.core.velocity = pad.direction * (
            FOCUS_SPEED if self.focused else SPEED
        )
        goal = 10 * _sign(pad.x)
        self.fifths += _sign(goal - self.fifths)
        self.image = sprites.SHIP[round(self.bank) + 2]
        self.safe_steps = max(0, self.safe_steps - 1)
        if pad.repeated("a", every=4):
            self.scene.add(Shot(self.center.x - 2, self.y - 16))
            self.play("shot", 0.2)
        if pad.pressed("x") and self.bombs and not self.scene.first(Bomb):
            self.bombs -= 1
            self.slips += 1
            self.safe_steps = SAFE_STEPS
            self.scene.add(Bomb(center=self.center))

    def on_collision(self, other: Any, contact: ht.Contact) -> None:
        if other.layer == "gem":
            self.game.score += GEM_POINTS
            self.play("coin", 0.15)
        elif other.layer == "bullet" and not self.safe_steps:
            self.grazes += 1
            self.game.score += GRAZE_POINTS
            self.scene.burst(contact.point, palette.WHITE, count=3, size=4, steps=14)
            self.play("graze", 0.5)

    def hurt(self) -> None:
        if self.safe_steps or not self.lives:
            return
        self.safe_steps = SAFE_STEPS
        self.slips += 1
        self.scene.hit_stop(8)
        self.scene.camera.shake(9, 24)
        if self.shielded:
            self.shielded = False
            self.scene.burst(self.center, palette.MINT, count=40, speed=6)
            self.play("break")
            return
        self.lives -= 1
        self.power = max(0, self.power - 1)
        self.bombs = max(self.bombs, Kit().bombs)
        explode(self.scene, self.center, 70, palette.SKY)
        self.play("die")
        for swarm in self.scene.bullets:
            swarm.clear(ht.Circle(*self.center, 160))
        if not self.lives:
            self.visible = self.core.visible = self.wingmen.visible = False
            self.after(70, self.scene.lose)

    def draw(self, canvas: ht.Canvas) -> None:
        flame = sprites.FLAME.frame(self.scene.steps)
        stretch = 1.6 if self.vy < 0 else 1
        canvas.image(flame, self.center + ht.Vec(0, 13), anchor="top", scale=(1, stretch))
        super().draw(canvas)
        if self.safe_steps:
            radius = 18 + self.safe_steps // 8
            canvas.circle(self.center, radius, (*palette.ICE, 50))
            canvas.circle(self.center, radius, (*palette.ICE, 200), width=2)
        if self.shielded:
            canvas.circle(self.center, 24, (*palette.MINT, 170), width=2)


class Core(Part):
    """The spot that bullets hurt. With the ship's size and speed, it stops at the same edges."""

    size = (32, 32)
    hit_box = ht.Circle(16, 16, 2)
    hits = {"bullet"}
    stay_on_screen = True
    order = 120

    def on_collision(self, other: Any, contact: ht.Contact) -> None:
        self.scene.ship.hurt()

    def draw(self, canvas: ht.Canvas) -> None:
        if self.scene.ship.focused:
            canvas.box(self.bounds.scaled(Ship.hit_scale), (*palette.WHITE, 170), width=1)
            canvas.circle(self.center, 6, palette.INK)
            canvas.circle(self.center, 5, palette.RED)
            canvas.circle(self.center, 3, palette.WHITE)
        else:
            canvas.circle(self.center, 3, palette.RED)
            canvas.circle(self.center, 1, palette.WHITE)


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
