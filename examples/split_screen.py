"""Split screen: each player has a camera. Space lets the second player join, and leave again."""

import hantei as ht
from hantei import palette

LEVEL = """
    ################################
    #..............##..............#
    #..o...##......##...o....###...#
    #......##...o............###.o.#
    #..P...........................#
    #.........####......##.........#
    #...o.....####..o...##...o.....#
    ####..##########..########..####
    #..............................#
    #.o...###....o.....##......o...#
    #.....###..........##..........#
    #..........####........####....#
    #...o......####...o....####..o.#
    #..............................#
    #......o..........##...o.......#
    ################################
"""


class Player(ht.GameObject):
    shape, kind, hits = ht.Circle(0, 0, 14), "actor", ("coin", "solid")
    color, number, coins = palette.SKY, 0, 0

    def update(self):
        self.velocity = self.game.pads[self.number].direction * 4

    def on_collision(self, other, contact):
        if isinstance(other, Coin):
            other.remove()
            self.coins += 1
            self.scene.popup("+1", other.center, self.color)
            self.view.shake(4)


class Coin(ht.GameObject):
    shape = ht.Circle(0, 0, 8)


class Play(ht.Scene):
    def start(self):
        self.load_level(LEVEL, {"P": Player, "o": Coin})
        self.one, self.two = self.first(Player), None
        self.one.view = self.camera
        self.camera.follow(self.one, smoothing=0.85)
        self.join()
        self.two.move_by(40, 0)

    def join(self):
        self.two = self.add(Player(*self.one.center, color=palette.PINK, number=1))
        self.two.view = self.add_camera()
        self.two.view.follow(self.two, smoothing=0.85)

    def leave(self):
        self.two.view.remove()
        self.two.remove()
        self.two = None

    def update(self):
        if self.pad.pressed("a"):
            (self.leave if self.two else self.join)()

    def draw(self, canvas):
        for player in self.all(Player):
            corner = player.view.viewport.x + 12, 12
            canvas.text(f"Coins {player.coins}", corner, color=player.color, outline=True)
        keys = "WASD and arrows: walk   Space: join or leave"
        canvas.text(keys, (400, 470), anchor="bottom", outline=True)


ht.run(Play, title="Split screen", size=(800, 480), players=2)
