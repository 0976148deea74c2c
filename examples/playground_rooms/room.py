"""What the rooms share: the hero, the flag, the labels and the bar at the top."""

import hantei as ht
from hantei import palette

TILE = 32
SIZE = (40 * TILE, 22 * TILE)
SHAPES = [ht.Box(0, 0, 22, 28), ht.Circle(0, 0, 13), ht.Capsule((0, -6), (0, 6), 10)]
TUNING = {"run_speed": 4, "jump_height": 104, "time_to_apex": 22}


def block(color):
    paper = ht.Canvas((TILE, TILE), transparent=True)
    paper.box((0, 0, TILE, TILE), ht.mix_colors(color, palette.INK, 0.4), radius=5)
    paper.box((3, 3, TILE - 6, TILE - 8), color, radius=3)
    return paper.to_image()


class Hero(ht.GameObject):
    shape, kind, layer, order = SHAPES[0], "actor", "hero", 2
    form = 0
    moves = {}

    def start(self):
        self.home = self.center
        self.controller = ht.PlatformerController(self.body, **(TUNING | self.moves))

    def update(self):
        if self.pad.pressed("x") and self.controller.state != "crouch":
            self.form = (self.form + 1) % len(SHAPES)
            self.reshape(SHAPES[self.form], anchor="bottom")
        if self.body.crushed:
            self.start_again()
        self.controller.update(self.pad)
        if self.controller.jumped or self.controller.landed:
            feet = self.center - self.body.up * (self.bounds.h / 2)
            self.scene.burst(feet, palette.CLOUD, count=7, speed=1.5, size=5, steps=16)
        if self.controller.state == "dash":
            self.scene.burst(self.center, palette.GOLD, count=3, speed=0.5, size=9, steps=14)

    def on_collision(self, other, contact):
        if other.layer == "hazard":
            self.start_again()
        elif other.layer == "checkpoint":
            self.home = other.center

    def start_again(self):
        self.scene.burst(self.center, [palette.GOLD, palette.RED], count=30, speed=5)
        self.controller.reset()
        self.teleport(*(self.home - (self.center - self.position)))
        self.velocity, self.body.up = (0, 0), (0, -1)

    def draw(self, canvas):
        canvas.shape(self.shape, palette.GOLD)
        up = self.body.up
        right = up.rotated(90)
        for eye in (-4, 4):
            middle = self.center + right * (eye + 3 * self.controller.facing)
            middle += up * (self.bounds.h / 8)
            canvas.line(middle - up * 3, middle + up * 3, palette.INK, 3)


class Checkpoint(ht.GameObject):
    size, hits = (TILE, TILE), {"hero"}

    def draw(self, canvas):
        x, y = self.center
        color = palette.GOLD if self.scene.hero.home == self.center else palette.SLATE
        canvas.box((x - 1, y, 2, TILE / 2), palette.STEEL)
        canvas.circle((x, y), 5, color)


class Flag(ht.GameObject):
    size, hits = (TILE, TILE), {"hero"}

    def on_collision(self, other, contact):
        self.game.audio.play("coin")
        self.scene.leave()

    def draw(self, canvas):
        x, y = self.x + 8, self.y - 12
        canvas.box((x - 3, y, 3, TILE + 12), palette.CLOUD)
        canvas.polygon([(x, y), (x + 24, y + 9), (x, y + 18)], palette.LIME)


class Room(ht.Scene):
    name = keys = ""
    labels = {}  # The column and row of each one's middle.
    next_room = None

    def build(self, level, objects, **options):
        objects = {"C": Checkpoint, "G": Flag, **objects}
        self.tiles = self.load_level(level, objects, tile_size=TILE, **options).tiles
        self.hero = self.first(Hero)

    def update(self):
        if self.pad.pressed("y"):
            self.leave()

    def leave(self):
        self.game.switch(self.next_room(), "fade")

    def draw_background(self, canvas):
        canvas.gradient((0, 0, *SIZE), palette.NAVY, palette.NIGHT)

    def draw(self, canvas):
        for words, (column, row) in self.labels.items():
            canvas.text(words, (column * TILE, row * TILE), anchor="center", shadow=True)
        canvas.box((0, 0, SIZE[0], TILE), palette.INK)
        canvas.text(self.name, (12, 16), anchor="left")
        keys = f"{self.keys}   X: shape   C: next room"
        canvas.text(keys, (130, 16), anchor="left", color=palette.SILVER)
        canvas.text(self.hero.controller.state, (1268, 16), anchor="right", color=palette.GOLD)
