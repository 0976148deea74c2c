"""Rooms seen from above: slide along walls, slip into doorways, push crates, gather the gems."""

import hantei as ht
from hantei import palette

TILE = 40
LEVEL = """
    ####################
    ####################
    #.......#....#.....#
    #.o.....#..o.#..O..#
    #..................#
    #...P...#....#.O.O.#
    #.......#.c..#..o..#
    ####.######.####.###
    #......#..........7#
    #.c.c..#...........#
    #..c.......O.......#
    #o.....#.........o.#
    #L.....#L........./#
    #########L...o.../##
    ####################
"""
SHAPES = [ht.Box(0, 0, 30, 30), ht.Circle(0, 0, 15)]
CORNERS = {
    "L": [(0, 0), (TILE, TILE), (0, TILE)],
    "/": [(0, TILE), (TILE, 0), (TILE, TILE)],
    "7": [(0, 0), (TILE, 0), (TILE, TILE)],
}


def wall_picture(shape):
    paper = ht.Canvas((TILE, TILE), transparent=True)
    paper.shape(shape, palette.SLATE)
    paper.shape(shape.scaled(0.86), palette.STEEL)
    return paper.to_image()


class Walker(ht.GameObject):
    shape, kind, order = SHAPES[0], "actor", 1

    def start(self):
        self.controller = ht.TopDownController(self.body, speed=3.5)

    def update(self):
        if self.pad.pressed("a"):
            self.controller.corner_correction = 0 if self.controller.corner_correction else 10
        if self.pad.pressed("x"):
            self.reshape(SHAPES[isinstance(self.shape, ht.Box)])
        self.controller.update(self.pad)

    def on_collision(self, other, contact):
        if other.layer == "gem":
            other.remove()
            self.game.score += 1
            self.game.audio.play("coin")
            self.scene.burst(other.center, palette.MINT)

    def draw(self, canvas):
        canvas.shape(self.shape.moved(2, 3), (*palette.INK, 110))
        canvas.shape(self.shape, palette.GOLD)
        for side in (-35, 35):
            eye = self.center + self.controller.facing.rotated(side) * 9
            canvas.circle(eye, 3, palette.INK)


class Gem(ht.GameObject):
    shape, color = ht.Polygon([(0, -12), (9, 0), (0, 12), (-9, 0)]), palette.MINT


class Pillar(ht.GameObject):
    shape, kind = ht.Circle(0, 0, 19), "solid"

    def draw(self, canvas):
        canvas.shape(self.shape, palette.SLATE)
        canvas.circle(self.center, 15, palette.SILVER)


class Crate(ht.GameObject):
    size, kind, body_options = (36, 36), "actor", {"blocks": True}

    def draw(self, canvas):
        box = self.bounds
        canvas.box(box, palette.CLAY, radius=3)
        canvas.box(box, palette.BROWN, width=4, radius=3)
        canvas.line((box.x + 4, box.y + 4), (box.right - 4, box.bottom - 4), palette.BROWN, 4)


class Rooms(ht.Scene):
    def start(self):
        walls = {key: ht.Polygon(points) for key, points in CORNERS.items()}
        walls["#"] = ht.Box(0, 0, TILE, TILE)
        self.load_level(
            LEVEL,
            {"P": Walker, "o": Gem, "O": Pillar, "c": Crate},
            legend={key: ht.Tile(shapes=[shape]) for key, shape in walls.items()},
            images={key: wall_picture(shape) for key, shape in walls.items()},
        )
        self.walker, self.gems = self.first(Walker), len(self.all(Gem))
        paper = ht.Canvas((2 * TILE, 2 * TILE))
        paper.clear(palette.NIGHT)
        for corner in (0, TILE):
            paper.box((corner, corner, TILE, TILE), ht.mix_colors(palette.NIGHT, palette.NAVY, 0.2))
        self.floor = paper.to_image()

    def draw_background(self, canvas):
        canvas.tiled(self.floor)

    def draw(self, canvas):
        canvas.box((0, 0, 800, TILE), palette.INK)
        nudge = "on" if self.walker.controller.corner_correction else "off"
        keys = f"Arrows: walk   X: shape   Space: doorway nudge ({nudge})"
        canvas.text(keys, (12, 20), anchor="left", color=palette.SILVER)
        gems = f"◆ {self.game.score}/{self.gems}"
        canvas.text(gems, (788, 20), anchor="right", color=palette.MINT)


ht.run(Rooms, title="Top-down room", size=(800, 600))
