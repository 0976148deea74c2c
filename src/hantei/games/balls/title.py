"""The title screen, over balls that bounce about."""

from functools import partial

import hantei as ht
from hantei import palette

from . import art, sounds
from .ball import Ball, rebound
from .puzzles.layouts import LAYOUTS
from .puzzles.puzzle import Puzzle
from .sandbox import EDGES, Sandbox


def stage_select() -> ht.Scene:
    """The cards of the eight puzzles."""
    stages = {layout.name: partial(Puzzle, number) for number, layout in enumerate(LAYOUTS)}
    return ht.StageSelectScreen(stages, title="Choose a puzzle")


class Title(ht.TitleScreen):
    """The first screen."""

    name = "BALLS"
    tagline = "Colour, size, angle, speed: five presses a shot"
    modes = {"Sandbox": Sandbox, "Puzzles": stage_select}
    controls = {
        "Move": "left right",
        "Choose, launch": "a",
        "Go back": "b",
        "Pour": "x",
        "Elastic": "y",
        "Reset": "r",
        "Pause": "start",
    }
    accent = palette.PINK

    def start(self) -> None:
        for edge in EDGES:
            self.world.add_solid(edge, owner=self)
        random = self.game.random
        for n in range(20):
            place = ht.Vec(64 + 128 * (n % 5), 50 + 110 * (n // 5))
            velocity = ht.Vec.polar(random.uniform(0.6, 1.6), random.uniform(0, 360))
            self.add(Ball(place, random.randint(16, 50), n % 3, velocity))
        self.game.audio.play_music(sounds.DRIFT, fade=1)

    def on_collision(self, contact: ht.Contact) -> None:
        if hit := contact.between("ball", "ball"):
            rebound(hit.a.owner, hit.b.owner, hit)
            self.burst(hit.point, palette.WHITE, count=6, speed=2, size=4)

    def draw_background(self, canvas: ht.Canvas) -> None:
        canvas.gradient((0, 0, 640, 480), palette.INK, palette.PLUM)
        for ring in range(8):
            radius = 60 * ring + self.game.steps // 4 % 60
            canvas.circle((320, 260), radius, (*palette.PURPLE, 50 - radius // 10), width=2)
        for ball in self.all(Ball):
            glow = art.glow(art.NEON[ball.hue], round(ball.radius) + 18)
            canvas.image(glow, ball.center, anchor="center")
