"""The title screen, with a flower of harmless bullets behind its menu."""

from functools import partial

import hantei as ht

from . import sounds
from .art import backdrops, bullets
from .part import SCREEN
from .plans import PLANS
from .stage import Stage

GROWN = 800  # steps
STAGES = {plan.name: partial(Stage, number) for number, plan in enumerate(PLANS)}


class Title(ht.TitleScreen):
    name = "STARBLOOM"
    tagline = "Bullets can hurt only your red core"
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
        self.game.audio.play_music(sounds.TITLE, fade=0.5)
        self.beads = self.add_swarm(
            ht.Circle(0, 0, 2), image=bullets.BEADS, by="tag", hits=(), region=SCREEN
        )
        for age in range(-GROWN, 0, 8):  # it is in bloom from the first frame
            self.sow(age)
            self.beads.x[:] += self.beads.vx * 8
            self.beads.y[:] += self.beads.vy * 8

    def update(self) -> None:
        if (self.steps - 1) % 8 == 0:
            self.sow(self.steps - 1)

    def sow(self, age: int) -> None:
        ring, beat = divmod(age, 208)
        if beat <= 160:
            half_width = 8 * ht.sin(180 * beat / 160)
            color = (bullets.PINK, bullets.SKY, bullets.GOLD, bullets.MINT)[ring % 4]
            for side in (-1, 1):
                self.beads.ring((320, 278), 12, 0.5, ring * 15 + side * half_width, color)

    def draw_background(self, canvas: ht.Canvas) -> None:
        backdrops.space(canvas, self.game.steps / 3)

    def draw(self, canvas: ht.Canvas) -> None:
        """Shade the flower behind the name."""
        canvas.box((0, 0, 640, 136), (*ht.palette.INK, 200))
        canvas.gradient((0, 136, 640, 50), (*ht.palette.INK, 200), (*ht.palette.INK, 0))
