"""Every kind of terrain on one screen, and a hero with every move switched on."""

import hantei as ht
from hantei import palette

TILE = 32
LEVEL = """
    ########################################
    #......................................#
    #......................................#
    #......................................#
    #..----...AA..BB..AA...................#
    #......................................#
    #...........................c..c.......#
    #H#----##############xxxxx##########...#
    #H.................................#...#
    #H.................................#...#
    #H.................................#...#
    #H.................................#...#
    #H.....................................#
    #H.....................^^^^^^..........#
    #H##S##IIIIII#>>>><<<<##############...#
    #H.................................#...#
    #H.................................#...#
    #H.................................#...#
    #H.....................................#
    #H.....................................#
    #H.P...../#L.1234#56...................#
    ########################################
"""
LABELS = {  # The column and row of each one's middle.
    "one-way": (5, 3.4),
    "blinking tiles": (15, 3.2),
    "crumbling tiles": (23.5, 6.3),
    "crates": (30, 5),
    "wall slide\nand kick ↓": (37, 5.6),
    "ladder": (3.3, 16.5),
    "spring": (4.5, 13.2),
    "ice": (10, 13.2),
    "stomp": (9, 10),
    "conveyors": (18, 13.2),
    "moving platforms": (23.6, 10.6),
    "hazard": (26, 14.6),
    "crusher": (32, 14.6),
    "steps": (6.6, 19.6),
    "45°": (9, 19.4),
    "14°": (14.5, 19.7),
    "27°": (19.5, 19.7),
    "sloped ceiling": (14, 15.6),
    "20°": (23.5, 19.2),
    "40°": (28.8, 19.4),
    "65°: too steep": (31.6, 17.2),
}
POLYGONS = [
    [(672, 672), (832, 614), (864, 614), (933, 672)],
    [(980, 672), (1025, 576), (1045, 576), (1090, 672)],
    [(288, 480), (608, 480), (480, 552), (416, 552)],
]
SHAPES = [ht.Box(0, 0, 22, 28), ht.Circle(0, 0, 13), ht.Capsule((0, -6), (0, 6), 10)]
CRUMBLING, BLINKING = ht.Tile(name="crumbling"), {"A": ht.Tile(name="A"), "B": ht.Tile(name="B")}


def ramp(left, right):
    """A tile whose ground is this many px high at its two sides."""
    corners = [(0, TILE), (0, TILE - left), (TILE, TILE - right), (TILE, TILE)]
    return ht.Tile(shapes=[ht.Polygon(list(dict.fromkeys(corners)))])


def block(color):
    paper = ht.Canvas((TILE, TILE), transparent=True)
    paper.box((0, 0, TILE, TILE), ht.mix_colors(color, palette.INK, 0.4), radius=5)
    paper.box((3, 3, TILE - 6, TILE - 8), color, radius=3)
    return paper.to_image()


class Hero(ht.GameObject):
    shape, kind, order = SHAPES[0], "actor", 2

    def start(self):
        self.home, self.form = self.center, 0
        self.controller = ht.PlatformerController(
            self.body,
            run_speed=4,
            jump_height=104,
            time_to_apex=22,
            air_jumps=1,
            wall_slide=2,
            wall_kick=4.5,
            dash_speed=11,
        )

    def update(self):
        if self.pad.pressed("x"):
            self.form = (self.form + 1) % len(SHAPES)
            self.reshape(SHAPES[self.form], anchor="bottom")
        if self.body.crushed:
            self.start_again()
        self.controller.update(self.pad)
        if self.controller.jumped or self.controller.landed:
            feet = self.center.x, self.bounds.bottom
            self.scene.burst(feet, palette.CLOUD, count=7, speed=1.5, size=5, steps=16)
        if self.controller.state == "dash":
            self.scene.burst(self.center, palette.GOLD, count=3, speed=0.5, size=9, steps=14)

    def on_collision(self, other, contact):
        if other.layer == "hazard":
            self.start_again()
        elif other.layer == "bumper" and self.vy > 0:
            self.controller.stomp()
            other.flash()

    def on_stay(self, other, contact):
        if contact.tile == CRUMBLING:
            self.scene.crumble(contact.cell)

    def start_again(self):
        self.scene.burst(self.center, [palette.GOLD, palette.RED], count=30, speed=5)
        self.teleport(*(self.home - (self.center - self.position)))
        self.velocity = (0, 0)
        self.controller.reset()

    def draw(self, canvas):
        canvas.shape(self.shape, palette.GOLD)
        for eye in (-4, 4):
            x, y = self.center + (eye + 3 * self.controller.facing, -7)
            canvas.box((x - 1.5, y, 3, 7), palette.INK)


class Crate(ht.GameObject):
    image, kind, body_options = block(palette.CLAY), "actor", {"blocks": True}


class Bumper(ht.GameObject):
    shape, color = ht.Circle(0, 0, 12), palette.PINK


class Platform(ht.GameObject):
    size, kind, color = (64, 12), "solid", palette.MINT
    path, speed, wait = (), 1.5, 0

    def start(self):
        self.mover = ht.PathMover(self.body, self.path, self.speed, loop=True, wait=self.wait)

    def update(self):
        self.mover.update()


class Crusher(Platform):
    size, speed, wait = (64, 64), 5, 45

    def draw(self, canvas):
        box = self.bounds
        canvas.box((box.center.x - 6, 8 * TILE, 12, box.y - 8 * TILE), palette.SLATE)
        canvas.box(box, palette.CRIMSON, radius=4)
        canvas.box((box.x, box.bottom - 10, box.w, 10), palette.RED)


class Playground(ht.Scene):
    gravity = (0, 0.5)  # For the crates: the controller has its own.

    def start(self):
        legend = {"S": ht.Tile(spring=16), "I": "ice", "x": CRUMBLING, **BLINKING}
        legend |= {">": ht.Tile(conveyor=2), "<": ht.Tile(conveyor=-2)}
        legend |= {str(n + 1): ramp(8 * n, 8 * n + 8) for n in range(4)}
        legend |= {"5": ramp(32, 16), "6": ramp(16, 0)}
        pictures = {"x": block(palette.SAND), "A": block(palette.SKY), "B": block(palette.PINK)}
        self.tiles = self.load_level(
            LEVEL, {"P": Hero, "c": Crate}, tile_size=TILE, legend=legend, images=pictures
        ).tiles
        self.hero = self.first(Hero)
        for points in POLYGONS:
            self.world.add_solid(ht.Polygon(points))
        for n in range(3):
            self.world.add_solid(ht.Box(164 + 16 * n, 666 - 6 * n, 96 - 32 * n, 6))
        self.add(Platform(path=[(704, 392), (896, 392)], wait=30, body_options={"one_way": True}))
        self.add(Platform(path=[(400, 376), (600, 376), (600, 310), (400, 310)]))
        self.add(Crusher(path=[(992, 256), (992, 384)]))
        self.add(Bumper(288, 352))
        self.crumbling = set()
        self.blinkers = [cell for cell in self.tiles.cells() if cell[2].name in BLINKING]
        self.sequence(lambda: self.blink("A"), 100, lambda: self.blink("B"), 100, repeat=True)

    def blink(self, name):
        for column, row, tile in self.blinkers:
            self.tiles.set(column, row, tile if tile.name == name else None)

    def crumble(self, cell):
        def fall():
            self.tiles.set(*cell, None)
            self.burst(self.tiles.cell_box(*cell).center, palette.SAND, gravity=0.3)

        def mend():
            self.tiles.set(*cell, CRUMBLING)
            self.crumbling.remove(cell)

        if cell not in self.crumbling:
            self.crumbling.add(cell)
            self.sequence(20, fall, 150, mend)

    def draw_background(self, canvas):
        canvas.gradient((0, 0, *self.game.size), palette.NAVY, palette.NIGHT)
        for column, row, _ in self.blinkers:
            canvas.box(self.tiles.cell_box(column, row), palette.SLATE, width=2, radius=5)

    def draw(self, canvas):
        for words, (column, row) in LABELS.items():
            canvas.text(words, (column * TILE, row * TILE), anchor="center", shadow=True)
        canvas.box((0, 0, self.game.size[0], TILE), palette.INK)
        keys = "Arrows: run, climb   Space: jump, twice   Shift: dash   ↓+Space: drop   X: shape"
        canvas.text(keys, (12, 16), anchor="left", color=palette.SILVER)
        canvas.text(self.hero.controller.state, (1268, 16), anchor="right", color=palette.GOLD)


ht.run(Playground, title="Playground", size=(40 * TILE, 22 * TILE))
