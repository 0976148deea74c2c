"""Explosions."""

import hantei as ht
from hantei import palette

from .art import sprites
from .screen import WIDTH


class Explosion(ht.GameObject):
    kind = None
    order = 20
    size = (1, 1)
    velocity = ht.Vec(-0.6, 0)

    def start(self) -> None:
        self.image = sprites.fireball()
        self.after(self.image.duration, self.remove)
        self.scene.burst(self.center, [palette.GOLD, palette.WHITE], count=12, speed=6, steps=24)
        self.scene.camera.shake(3 * self.scale, 10)
        pitch = self.game.effects_random.choice((0.9, 1, 1.12)) / self.scale
        pan = min(0.6, max(-0.6, self.x / WIDTH - 0.5))
        self.game.audio.play("explosion", volume=0.6, pitch=pitch, pan=pan)
