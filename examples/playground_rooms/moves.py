"""A course: crouch, swim, grab a ledge, ride the wind, cross a turning plank and swing."""

import hantei as ht
from hantei import palette

from .room import TILE, Hero, Room

LEVEL = """
    ########################################
    #......................................#
    #......................................#
    #......................................#
    #.wwwwww............................uuu#
    #.wwwwww............................uuu#
    #.wwwwww............................uuu#
    #Gwwwwww............C............C..uuu#
    #########..........###.........#####uuu#
    #########^^^^^^^^^^###^^^^^^^^^#####uuu#
    ####################################uuu#
    #......####........##...............uuu#
    #......####........##...............uuu#
    #......####........##.........##########
    #......####........##.........##########
    #......####........##.........##########
    #.P....====........##.........##########
    ##############~~~~~##~~~~~##############
    ##############~~~~~##~~~~~##############
    ##############~~~<<<<<<~~~##############
    ##############~~~<<<<<<~~~##############
    ########################################
"""
LEGEND = {
    "=": ht.Tile(shapes=[ht.Box(0, 0, TILE, 13)]),
    "~": ht.Zone(water=True, drag=0.08),
    "<": ht.Zone(water=True, drag=0.08, wind=(-1.2, 0)),
    "u": ht.Zone(wind=(0, -9), drag=0.1),
    "w": ht.Zone(wind=(2.5, 0)),
}
SWING_GRAVITY = 0.4


class Explorer(Hero):
    moves = {"crouch_height": 16, "swim_speed": 2.6, "ledge_grab": True}
    rope = None

    def on_collision(self, other, contact):
        super().on_collision(other, contact)
        if other.layer == "rope" and not self.body.on_ground and not self.pad.held("down"):
            self.rope = other
            self.controller.enter_state("swing", self.swing)

    def swing(self, x, y, jump):
        self.velocity = self.rope.swung(self.center, self.velocity, push=0.08 * x)
        return not jump and y < 0.5


class Rope(ht.GameObject):
    """Its body is the ring at its end."""

    shape, hits = ht.Circle(0, 0, 22), {"hero"}
    pivot, length = ht.Vec(14 * TILE, TILE), 165

    def start(self):
        self.teleport(*(self.pivot + ht.Vec.polar(self.length, 50)))

    def swung(self, place, velocity, push):
        """The next velocity of something at the end of the rope."""
        free = place + velocity + (push, SWING_GRAVITY)
        return self.pivot + (free - self.pivot).normalized() * self.length - place

    def update(self):
        hero = self.scene.hero
        if hero.controller.state == "swing":
            self.velocity = hero.center + hero.velocity - self.center
        else:  # A push near the bottom keeps it swinging.
            slow = abs(self.x - self.pivot.x) < 60 and abs(self.vx) < 5.5
            self.velocity = self.swung(self.center, self.velocity, 0.01 * self.vx * slow)

    def draw(self, canvas):
        canvas.line(self.pivot, self.center, palette.SAND, 3)
        canvas.circle(self.center, 9, palette.CLOUD, 3)
        canvas.circle(self.pivot, 7, palette.STEEL)


class Plank(ht.GameObject):
    size, kind = (150, 12), "solid"

    def start(self):
        self.body.spin = -0.5

    def draw(self, canvas):
        canvas.shape(self.body.shape, palette.MINT)
        canvas.circle(self.center, 4, palette.INK)


class Bumper(ht.GameObject):
    shape, color, hits = ht.Circle(0, 0, 12), palette.PINK, {"hero"}

    def on_collision(self, other, contact):
        other.body.push(*((other.center - self.center).normalized() * 11), steps=20)
        self.flash()


class Moves(Room):
    name, keys = "2 Moves", "Space: jump   ↓: crouch, dive, let go   ↑: swim up, pull up"
    labels = {
        "crouch →": (4.5, 15.2),
        "knock-back": (13.6, 12.3),
        "swim": (16.5, 16.4),
        "← current": (20, 21.5),
        "ledge: jump,\nand hold →": (27.2, 13.6),
        "updraft": (34, 11.8),
        "turning plank": (26.5, 4),
        "rope": (10.5, 2),
        "headwind": (5, 3.4),
    }

    def start(self):
        self.build(LEVEL, {"P": Explorer}, legend=LEGEND)
        self.add(Rope())
        self.add(Plank(center=(26.5 * TILE, 7.1 * TILE)))
        self.add(Bumper(13.6 * TILE, 13.4 * TILE))
        zones = [(column, row, tile.zone) for column, row, tile in self.tiles.cells() if tile.zone]
        self.winds = [(column, row, zone.wind) for column, row, zone in zones if any(zone.wind)]

    def draw_background(self, canvas):
        super().draw_background(canvas)
        for column, row, wind in self.winds:  # One streak drifts through each cell.
            cell = self.tiles.cell_box(column, row)
            x, y = wind * (self.steps * 0.5) + (column * 11 + row * 19, column * 23 + row * 7)
            start = ht.Vec(cell.x + x % TILE, cell.y + y % TILE)
            canvas.line(start, start - wind.normalized() * 9, palette.STEEL, 2)
