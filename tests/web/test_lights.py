"""Split screen, a minimap and shadows look the same in a browser."""

from tests.web.game_page import GamePage
from tests.web.test_games import on_the_desktop, outcome

GAME = """
import zlib

import hantei as ht


class Walker(ht.GameObject):
    size, kind, velocity = (12, 12), "actor", (0.7, 0.2)

    def start(self):
        self.scene.add_light(self, 70, "wheat", brightness=1.5)
        self.scene.add_light(self, 500, "skyblue", cone=70, angle=20)


class Cave(ht.Scene):
    background = "white"

    def start(self):
        rows = ["#" * 24, "#.P...#.../#.......#...#", "#..#......P.....#......#", "#" * 24]
        self.load_level("\\n".join(rows), {"P": Walker}, tile_size=30)
        self.world.add_solid(ht.Circle(130, 60, 7))
        for camera, walker in zip([self.camera, self.add_camera()], self.all(Walker)):
            camera.follow(walker, smoothing=0.7)
        self.add_darkness(area=ht.Box(20, 0, 600, 120), fade=12)
        self.add_minimap((110, 2, 96, 16), {Walker: "gold"})
        self.after(30, self.count_pixels)

    def count_pixels(self):
        self.game.score = zlib.crc32(self.game.render().get_buffer().raw)


ht.run(Cave, size=(320, 120))
"""


def test_a_page_has_the_desktop_s_pixels(pack, visit, tmp_path):
    main = tmp_path / "main.py"
    main.write_text(GAME)
    native = on_the_desktop("run", main, "--seed", 7, "--steps", 40)
    page = GamePage(visit(f"{pack(main, 'lights')}?headless&seed=7&steps=40"))
    assert outcome(page.result()) == outcome(native)
    assert native["score"] > 1000
