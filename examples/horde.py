"""A horde that chases you round pillars. Your wand fires by itself; the arrows walk."""

import hantei as ht
from hantei import palette

WIDTH, HEIGHT = 960, 540
MOST = 1500
PILLARS = [(200, 120), (700, 120), (200, 360), (700, 360), (450, 60), (450, 420)]

IMP = """
    .k....k..
    kskkkksk.
    kssssssk.
    ksswkswkk
    ksssssssk
    kssskkksk
    .kssssskk
"""
FEET = ["    .kskkksk.\n    .kk...kk.\n", "    ..kssskk.\n    ...kkk...\n"]
WIZARD = """
    ....k....
    ...kbk...
    ..kbbbk..
    .kbbybbk.
    kbbbbbbbk
    .kfkfkfk.
    .kwwwwwk.
    kbbwwwbbk
    kbbbwbbbk
    .kkkkkkk.
"""
INKS = {"k": palette.INK, "w": palette.WHITE, "b": palette.BLUE, "y": palette.YELLOW}


def imp(skin):
    frames = [ht.Image.from_text(IMP + feet, INKS | {"s": skin}, scale=2) for feet in FEET]
    return ht.Animation(frames, steps=8)


class Pillar(ht.GameObject):
    size, kind, color = (60, 60), "solid", palette.SILVER


class Wizard(ht.GameObject):
    shape, kind, stay_on_screen, order = ht.Circle(0, 0, 9), "actor", True, 2
    image = ht.Image.from_text(WIZARD, INKS | {"f": palette.ORANGE}, scale=3)

    def update(self):
        self.velocity = self.pad.direction * 3

    def on_stay(self, other, contact):
        if other.layer == "imp":
            self.flash()


class Arena(ht.Scene):
    background = "#2b3044"

    def start(self):
        for x, y in PILLARS:
            self.add(Pillar(x, y))
        self.wizard = self.add(Wizard(WIDTH / 2, HEIGHT / 2))
        self.imps = self.add_swarm(
            ht.Circle(0, 0, 10),
            image=[imp(palette.MINT), imp(palette.RED)],
            by="tag",
            flip=True,
            layer="imp",
            separate=True,
            columns={"hp": 2},
        )
        self.imps.home(self.wizard, turn=20)
        self.sparks = self.add_swarm(
            ht.Circle(0, 0, 3), color=palette.YELLOW, layer="spark", hits={"imp"}, lifetime=90
        )
        self.every(1, self.summon)
        self.every(6, self.fire)

    def summon(self):
        if len(self.imps) < MOST:
            random = self.game.random
            place = ht.Vec(WIDTH, HEIGHT) / 2 + ht.Vec(560, 0).rotated(random.uniform(0, 360))
            red = random.random() < 0.15
            self.imps.spawn(*place, vx=1.8 if red else 1.2, tag=int(red), hp=6 if red else 2)

    def fire(self):
        self.sparks.ring(self.wizard.center, 7, speed=6, angle=self.steps)

    def on_collision(self, contact):
        if contact.between("imp", "spark"):
            self.imps.hp[self.imps.find(contact)] -= 1
            self.imps.flash(contact)

    def update(self):
        self.game.score += self.imps.kill(self.imps.hp <= 0)

    def draw(self, canvas):
        canvas.box((0, 0, WIDTH, 32), (*palette.INK, 225))
        canvas.text(f"{len(self.imps):,} imps", (12, 16), anchor="left")
        canvas.text(f"{self.game.score:,} banished", (WIDTH - 12, 16), anchor="right")


ht.run(Arena, title="Horde", size=(WIDTH, HEIGHT))
