"""The game that installs.py packs. It is put beside the platformer template and a Tiled map."""

import os
from unittest.mock import patch

import pygame

import hantei as ht

with patch("hantei.run"):
    from main import Play

for name in ht.__all__:
    getattr(ht, name)

pygame.font.init()
assert pygame.font.Font(None, 20).render("Fonts", True, "white").get_width()

# These need the engine's own translations, polib and python-bidi.
assert ht.Game(ht.Scene, language="ja").translate(ht.gettext("Quit")) == "終了"
assert ht.Canvas((1, 1)).measure("\u202e47")[0]


class Everything(Play):
    def start(self) -> None:
        super().start()
        self.game.score = len(ht.load_level(self.game.assets.path("rooms/room.tmx")).layers)
        self.game.audio.play("coin.wav")
        self.add_swarm(ht.Circle(0, 0, 4), image="coin.png", hits=()).spawn(100, 100, 1, 0)
        self.game.assets.image(os.environ.get("ANOTHER_IMAGE", "hero.png"))


ht.run(Everything)
