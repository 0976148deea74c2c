"""The title screen, with a flower of harmless bullets behind its menu."""

from functools import partial

import hantei as ht

from . import sounds
from .art import backdrops, bullets
from .plans import PLANS
from .stage import Stage

STAGES = {plan.name: partial(Stage, number) for number, plan in enumerate(PLANS)}


class Title(ht.TitleScreen):
    name = "STARBLOOM"
    tagline = "Only your glowing core fears the bullets"
    controls = {
        "Move": "left up down right",
        "Fire": "a",
        "Focus": "b",
        "Bomb": "x",
        "Pause": "start",
    }
    modes = {"Play": Stage, "Stages": partial(ht.StageSelectScreen, STAGES)}
    accent = ht.palette.PINK

    def start(self) -> None:
        self.game.audio.music(sounds.TITLE, fade=0.5)

    def draw_background(self, canvas: ht.Canvas) -> None:
        steps = self.game.steps
        backdrops.space(canvas, steps / 3)
        for ring in range(7):
            radius = 110 + (ring * 44 + steps * 0.3) % 308
            for petal in range(12):
                for side in (-2, -1, 0, 1, 2):
                    angle = petal * 30 + ring * 15 + side * 3.2 + steps * 0.05
                    place = ht.Vec.polar(radius - side * side * 5, angle) + ht.Vec(320, 278)
                    canvas.image(bullets.DOTS[ring], place, anchor="center", alpha=0.55)
