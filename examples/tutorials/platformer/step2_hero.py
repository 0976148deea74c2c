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

    def update(self):
        self.vx = self.pad.x * 5


class Play(ht.Scene):
    gravity = (0, 1)

    def start(self):
        self.load_level(LEVEL, {"P": Hero})


ht.run(Play, title="Hill Hop")
