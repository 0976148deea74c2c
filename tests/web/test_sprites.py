"""Sorting, blend modes, frame files, events and hit boxes are the same in a browser."""

import shutil
from pathlib import Path

from tests.web.game_page import GamePage
from tests.web.test_games import on_the_desktop, outcome

ASSETS = Path(__file__).parents[2] / "docs" / "assets"
GAME = """
import zlib

import hantei as ht

TREE = ht.Image.from_text(".g.\\nggg\\nggg\\n.b.", {"g": "green", "b": "brown"}, 8)


class Sword(ht.GameObject):
    hits = {"bubble"}

    def on_collision(self, other, contact):
        self.game.score += 1


class Knight(ht.GameObject):
    size, velocity, hits, angle = (12, 8), (1.3, 0.4), (), 10

    def start(self):
        self.animations = self.game.assets.sheet("knight.json").animations
        self.sprite.anchor, self.sprite.speed, self.sprite.tint = "bottom", 1.7, "pink"
        self.sprite.attach(Sword(), "blade")
        self.sprite.on_frame("walk", 1, lambda: self.animate("swing"))
        self.sprite.on_end("swing", lambda: self.animate("walk"))


class Wood(ht.Scene):
    def start(self):
        self.sort_by_feet()
        self.load_level("P.T...T.\\n....T...\\n.T....T.", {"P": Knight}, images={"T": TREE})
        for mode in "normal", "add", "multiply":
            look = {"image": ht.Animation("bubble"), "blend_mode": mode}
            swarm = self.add_swarm(ht.Circle(0, 0, 6), layer="bubble", hits={"sword"}, **look)
            for _ in range(200):
                swarm.spawn(self.game.random.uniform(0, 320), self.game.random.uniform(0, 120))
        self.after(90, self.count_pixels)

    def count_pixels(self):
        assert self.game.score > 0
        paper = ht.Canvas((20, 20), transparent=True)
        for mode in "normal", "add", "multiply":
            paper.image(TREE, alpha=0.4, blend_mode=mode, tint=(200, 90, 30))
        pixels = self.game.render().get_buffer().raw + paper.surface.get_buffer().raw
        self.game.score += zlib.crc32(pixels)


ht.run(Wood, size=(320, 120))
"""


def test_a_page_has_the_desktop_s_rules_and_pixels(pack, visit, tmp_path):
    main = shutil.copytree(ASSETS, tmp_path / "game") / "main.py"
    main.write_text(GAME)
    native = on_the_desktop("run", main, "--seed", 7, "--steps", 100)
    page = GamePage(visit(f"{pack(main, 'sprites')}?headless&seed=7&steps=100"))
    assert outcome(page.result()) == outcome(native)
    assert native["score"] > 1000
