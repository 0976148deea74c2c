"""Pip in the stages: stomping, getting hurt, and growing."""

from typing import TYPE_CHECKING, Any

import hantei as ht
from hantei import palette

from .enemies import Enemy
from .pip import Pip

if TYPE_CHECKING:
    from .play import Play

HEARTS = 4
SMALL, GIANT = ht.Box(0, 0, 30, 30), ht.Box(0, 0, 54, 60)
SAFE_STEPS = 100  # After a blow, enemies do no harm for this long.
RETURN_STEPS = 45  # From a fall until Pip is back at the last lantern.
STOMP_POINTS = 100
FUR = (palette.ORANGE, palette.CREAM, palette.GOLD)


class Hero(Pip):
    """An enemy costs a heart. Spikes and falls do too, and send Pip back to the last lantern."""

    scene: "Play"
    hearts = HEARTS
    giant = False
    fed = False  # Has eaten a berry, and grows as soon as there is room.
    safe_until = 0
    chain = 0  # Stomps since the ground: each is worth more than the last.

    def start(self) -> None:
        self.controller = ht.PlatformerController(self.body, **self.scene.stage.tuning)
        self.home = self.feet

    def update(self) -> None:
        if not self.visible:
            return
        if self.scene.cleared:
            self.controller.drive(jump=self.body.on_ground and self.scene.steps % 2 == 0)
            self.animate("cheer")
            self.alpha, self.stretch = 1, 0
            return
        super().update()
        self.alpha = 0.55 if self.scene.steps < self.safe_until else 1
        if self.controller.landed:
            self.chain = 0
            if self.giant:
                self.scene.camera.shake(3, 8)
        if self.fed:
            self.grow()
        if self.body.crushed or self.y > self.scene.level.height:
            self.fall()

    def on_collision(self, other: Any, contact: ht.Contact) -> None:
        if contact.tile and contact.tile.spring and contact.normal.y < 0:
            self.stretch = 0.5
            self.game.audio.play("spring")
            self.scene.burst(self.feet, (palette.ROSE, palette.WHITE), angle=270, spread=140)
        self.on_stay(other, contact)

    def on_stay(self, other: Any, contact: ht.Contact) -> None:
        if not self.visible or self.scene.cleared:
            return
        if other.layer == "hazard":
            self.fall()
        elif isinstance(other, Enemy) and not other.removed:
            self.meet(other, contact)

    def meet(self, enemy: Enemy, contact: ht.Contact) -> None:
        was_above = self.feet.y - self.moved.y < enemy.center.y - enemy.moved.y
        from_above = contact.normal.y < -0.5 or (was_above and self.controller.state == "fall")
        if (from_above and enemy.soft) or (self.giant and not enemy.fiery):
            self.chain += 1
            self.scene.award(STOMP_POINTS * self.chain, enemy.center)
            self.game.audio.play("stomp", pitch=min(2, 0.9 + self.chain / 10))
            self.scene.hit_stop(3)
            self.scene.camera.shake(3, 8)
            enemy.defeat()
            if from_above:
                self.controller.stomp()
                self.stretch = 0.3
        elif self.scene.steps >= self.safe_until:
            self.velocity = (6 if self.center.x > enemy.center.x else -6, -7)
            self.controller.reset()
            self.hurt()

    def hurt(self) -> None:
        """A giant shrinks; anyone else loses a heart."""
        self.safe_until = self.scene.steps + SAFE_STEPS
        self.scene.burst(self.center, FUR, count=22, speed=4, gravity=0.15)
        self.scene.camera.shake(8)
        self.scene.hit_stop(6)
        self.game.audio.play("powerdown" if self.giant else "hurt")
        if self.giant:
            self.resize(giant=False)
        else:
            self.hearts -= 1
        if not self.hearts:
            self.visible = False
            self.after(RETURN_STEPS, self.scene.lose)

    def fall(self) -> None:
        self.hurt()
        self.visible = False
        if self.hearts:
            self.after(RETURN_STEPS, self.come_back)

    def come_back(self) -> None:
        self.teleport(*(self.home - (SMALL.w / 2, SMALL.h)))
        self.velocity, self.visible, self.chain = (0, 0), True, 0
        self.controller.reset()
        self.safe_until = self.scene.steps + SAFE_STEPS
        self.scene.burst(self.center, palette.WHITE)
        self.game.audio.play("warp", volume=0.6)

    def grow(self) -> None:
        self.reshape(GIANT, anchor="bottom")
        if self.body.fits():
            self.fed = False
            self.resize(giant=True)
        else:
            self.reshape(SMALL, anchor="bottom")

    def resize(self, giant: bool) -> None:
        self.giant = giant
        self.reshape(GIANT if giant else SMALL, anchor="bottom")
        self.tween(self, 20, scale=2 if giant else 1, ease="back")
