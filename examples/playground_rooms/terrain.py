"""Every kind of terrain on one screen, and a hero who can double jump, wall jump and dash."""

import hantei as ht
from hantei import palette

from .room import TILE, Hero, Room, block

LEVEL = """
    ########################################
    #......................................#
    #......................................#
    #...G..................................#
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
    "one-way": (5, 4.9),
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
CRUMBLING, BLINKING = ht.Tile(name="crumbling"), {"A": ht.Tile(name="A"), "B": ht.Tile(name="B")}


def ramp(left, right):
    """A tile whose ground is this many px high at its two sides."""
    corners = [(0, TILE), (0, TILE - left), (TILE, TILE - right), (TILE, TILE)]
    return ht.Tile(shapes=[ht.Polygon(list(dict.fromkeys(corners)))])


class Acrobat(Hero):
    moves = {"air_jumps": 1, "wall_slide": 2, "wall_kick": 4.5, "dash_speed": 11}

    def on_collision(self, other, contact):
        super().on_collision(other, contact)
        if other.layer == "bumper" and self.vy > 0:
            self.controller.stomp()
            other.flash()

    def on_stay(self, other, contact):
        if contact.tile == CRUMBLING:
            self.scene.crumble(contact.cell)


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


class Terrain(Room):
    name, keys = "1 Terrain", "Space: jump, twice   Shift: dash   ↓+Space: drop"
    labels = LABELS
    gravity = (0, 0.5)  # For the crates: the controller has its own.

    def start(self):
        legend = {"S": ht.Tile(spring=16), "I": "ice", "x": CRUMBLING, **BLINKING}
        legend |= {">": ht.Tile(conveyor=2), "<": ht.Tile(conveyor=-2)}
        legend |= {str(n + 1): ramp(8 * n, 8 * n + 8) for n in range(4)}
        legend |= {"5": ramp(32, 16), "6": ramp(16, 0)}
        pictures = {"x": block(palette.SAND), "A": block(palette.SKY), "B": block(palette.PINK)}
        self.build(LEVEL, {"P": Acrobat, "c": Crate}, legend=legend, images=pictures)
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
        super().draw_background(canvas)
        for column, row, _ in self.blinkers:
            canvas.box(self.tiles.cell_box(column, row), palette.SLATE, width=2, radius=5)
