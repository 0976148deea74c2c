"""The start scene."""

from functools import partial

import hantei as ht

from . import sounds
from .art import places, sprites
from .backdrop import Backdrop
from .campaign import STAGES
from .patrol import Patrol


class Title(ht.TitleScreen):
    name = "LONG SHOT"
    tagline = "Missiles that lead their target"
    accent = ht.palette.GOLD
    controls = {"Move": "up down", "Missile": "a", "Pause": "start", "or touch": "Mouse"}
    modes = {
        "START": STAGES["Coast"],
        "Stages": partial(ht.StageSelectScreen, STAGES),
        "Classic": partial(Patrol, "Classic"),
    }

    def start(self) -> None:
        self.game.audio.play_music(sounds.TITLE, fade=0.5)
        self.add(Backdrop(place=places.dunes))
        self.add(Mascot(-80, 260, image=sprites.ship(), home=108))
        for image, y, home in zip(sprites.SCOUTS, (200, 265, 330), (560, 510, 580), strict=True):
            self.add(Mascot(home + 160, y, image=image, home=home))


class Mascot(ht.GameObject):
    """Flies in, and then bobs beside the menu."""

    kind = None
    size = (1, 1)
    home = 0

    def start(self) -> None:
        self.tween(self, 60, x=self.home, ease="back")

    def update(self) -> None:
        self.vy = ht.cos(self.scene.steps * 2 + self.home) / 3
