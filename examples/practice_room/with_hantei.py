"""The practice room with hantei. Left and Right run, and Space jumps."""

import hantei as ht

ROOM = """
..........
..........
..........
..........
...####...
#........#
#.P......#
##########
"""


class Hero(ht.GameObject):
    size = (30, 30)
    color = "deepskyblue"
    kind = "actor"
    body_options = {"max_speed": 20}

    def update(self):
        self.vx = self.pad.x * 5
        if self.pad.pressed("a") and self.body.on_ground:
            self.vy = -15


class Room(ht.Scene):
    gravity = (0, 1)
    background = "midnightblue"

    def start(self):
        self.load_level(ROOM, {"P": Hero})

    def update(self):
        if self.first(Hero).y > 600:
            self.restart()


ht.run(Room, title="Practice room", size=(400, 320))
