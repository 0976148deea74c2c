"""Explosions."""

import hantei as ht
from hantei import palette

from .art import sprites


class Fireball(ht.GameObject):
    kind = None
    image = sprites.FIREBALL
    order = 50

    def update(self) -> None:
        if self.animation_finished:
            self.remove()


def explode(scene: ht.Scene, place: ht.Vec, size: float, color: ht.Color) -> None:
    """A fireball about `size` px across, with debris in the colour of what blew up."""
    scene.add(Fireball(center=place, scale=max(1, round(size / 20))))
    scene.burst(place, [color, palette.GOLD], count=round(size / 2), speed=2 + size / 16, size=5)
