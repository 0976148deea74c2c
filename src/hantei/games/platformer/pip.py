"""Pip the fox, as far as running and jumping go. The practice room needs no more."""

import hantei as ht
from hantei import palette

from .art.creatures import PIP

DUST = (palette.WHITE, palette.CLOUD)


class Pip(ht.GameObject):
    """Follows the pad through a controller, and shows what the controller is doing."""

    size = (30, 30)
    kind = "actor"
    layer = "hero"
    order = 10
    animations = PIP
    controller: ht.PlatformerController
    stretch = 0.0  # Above 0 the picture is tall and thin, and below 0 it is squashed.

    def start(self) -> None:
        self.controller = ht.PlatformerController.classic(self.body)

    @property
    def feet(self) -> ht.Vec:
        box = self.bounds
        return ht.Vec(box.center.x, box.bottom)

    def update(self) -> None:
        controller, grounded = self.controller, self.body.on_ground
        controller.update(self.pad)
        self.flip_x = controller.facing < 0
        resting = controller.state == "climb" and self.velocity == (0, 0)
        self.animate("cling" if resting else controller.state)
        self.stretch *= 0.82
        if controller.jumped:
            self.stretch = 0.3
            self.game.audio.play("jump" if grounded else "double_jump", volume=0.6)
            self.scene.burst(self.feet, DUST, count=6 if grounded else 14, speed=2, steps=18)
        elif controller.landed:
            self.stretch = -0.3
            self.game.audio.play("land", volume=0.5)
            self.scene.burst(self.feet, DUST, count=6, speed=1.6, steps=16, angle=270, spread=170)
        elif controller.state in ("run", "slide") and self.scene.steps % 10 == 0:
            self.scene.burst(self.feet, DUST, count=1, speed=0.6, steps=20, angle=270, spread=90)

    def draw(self, canvas: ht.Canvas) -> None:
        picture = self.animations[self.animation or "idle"]
        if isinstance(picture, ht.Animation):
            picture = picture.frame(self.scene.steps)
        stretch = round(self.stretch, 1)
        scale = self.scale * (1 - stretch), self.scale * (1 + stretch)
        canvas.image(
            picture, self.feet, anchor="bottom", flip_x=self.flip_x, scale=scale, alpha=self.alpha
        )
