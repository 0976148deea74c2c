"""A dark cave. Walls, pillars and a turning gate cast shadows from torches and a beam."""

import hantei as ht

LEVEL = r"""
    ####################
    #.......#..........#
    #.t.....#..O....b..#
    #..................#
    #...O...#.....O....#
    #.......#..........#
    ###..#####....###..#
    #..................#
    #...P.......X......#
    #.......O..........#
    #..##............O.#
    #..##..............#
    #.........../#\..t.#
    #\..g....../###\../#
    ####################
"""
FLAMES = {"t": "#ffb060", "b": "#70b0ff", "g": "#80f0a0"}
WALLS = {
    "#": ht.Box(0, 0, 40, 40),
    "/": ht.Polygon([(0, 40), (40, 0), (40, 40)]),
    "\\": ht.Polygon([(0, 0), (40, 40), (0, 40)]),
}


def stone(shape, color):
    paper = ht.Canvas((40, 40), transparent=True)
    paper.shape(shape, ht.mix_colors(color, "black", 0.25))
    paper.shape(shape.scaled(0.9), color)
    return paper.to_image()


class Explorer(ht.GameObject):
    shape, kind, color = ht.Circle(0, 0, 12), "actor", "white"

    def start(self):
        self.controller = ht.TopDownController(self.body, speed=3)
        self.scene.add_light(self, 150, "navajowhite")
        self.beam = self.scene.add_light(self, 380, cone=45, brightness=1.5)

    def update(self):
        self.controller.update(self.pad)
        turn = (self.controller.facing.angle - self.beam.angle + 180) % 360 - 180
        self.beam.angle += turn * 0.2


class Torch(ht.GameObject):
    shape = ht.Circle(0, 0, 6)

    def start(self):
        self.light = self.scene.add_light(self, 230, self.color)

    def update(self):
        self.light.brightness += (
            self.game.effects_random.uniform(1, 2) - self.light.brightness
        ) / 6


class Pillar(ht.GameObject):
    shape, kind, color = ht.Circle(0, 0, 17), "solid", "white"


class Gate(ht.GameObject):
    size, kind, color = (110, 10), "solid", "white"

    def start(self):
        self.body.spin = 0.6


class Cave(ht.Scene):
    def start(self):
        torches = {
            key: lambda at, c=color: Torch(*at.center, color=c) for key, color in FLAMES.items()
        }
        walls = {key: stone(shape, "white") for key, shape in WALLS.items()}
        self.load_level(LEVEL, {"P": Explorer, "O": Pillar, "X": Gate, **torches}, images=walls)
        self.floor = stone(WALLS["#"], "gray55")
        self.darkness = self.add_darkness()

    def update(self):
        if self.pad.pressed("a"):
            self.tween(self.darkness, 40, amount=0.3 if self.darkness.amount > 0.6 else 0.92)

    def draw_background(self, canvas):
        self.camera.view(canvas).tiled(self.floor)

    def draw(self, canvas):
        canvas.text("Arrows: walk   Space: dawn and dusk", (12, 20), anchor="left", outline=True)


ht.run(Cave, title="Lights", size=(800, 600))
