import hantei as ht

LEVEL = """
#..............#
#..............#
#..............#
#..............#
#..............#
#..........###.#
#..............#
#......###.....#
#..............#
#...##.........#
#.P.##.........#
################
"""


class Hero(ht.GameObject):
    size = (30, 30)
    color = "deepskyblue"
    kind = "actor"

    def start(self):
        self.controller = ht.PlatformerController(self.body, run_speed=4.5, jump_height=130)

    def update(self):
        self.controller.update(self.pad)
        if self.controller.jumped:
            self.game.audio.play("jump")


class Play(ht.Scene):
    gravity = (0, 1)

    def start(self):
        self.load_level(LEVEL, {"P": Hero})


ht.run(Play, title="Hill Hop")
