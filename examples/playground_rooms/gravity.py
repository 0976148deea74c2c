"""Three ways for up to change: a zone that flips gravity, a loop, and small planets."""

import hantei as ht
from hantei import palette

from .room import SHAPES, TILE, Flag, Hero, Room

LEVEL = """
    ########################################
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #..^^^^^^^^^^^^^^^^^^^^^^^^^^^...C.....#
    ####################################...#
    #..........#...........................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #......................................#
    #.........##...........................#
    #.P.....^^##^^......C..................#
    ####################################SSS#
"""
LOOP, LOOP_RADIUS, LOOP_PIECES = ht.Vec(28 * TILE, 21 * TILE - 120), 120, 32
PLANETS = [(850, 180, 56, palette.TEAL), (620, 160, 40, palette.PURPLE)]
PLANETS += [(400, 185, 60, palette.CLAY), (170, 190, 48, palette.FOREST)]
PLANET_REACH = 115


class Runner(Hero):
    shape, form = SHAPES[1], 1
    moves = {"run_speed": 5}
    turned = False

    def update(self):
        up = self.scene.loop.up_for(self) or self.up_on_planet()
        if up or self.turned:  # Otherwise leave it alone, as a zone may have turned it.
            self.body.up = up or (0, -1)
        self.turned = bool(up)
        super().update()

    def up_on_planet(self):
        planet = self.scene.world.nearest(self.center, "planet")
        away = self.center - planet.center
        return away if away.length < planet.shape.radius + PLANET_REACH else None


class FlippedZone(ht.GameObject):
    size, order = (12 * TILE, 9 * TILE), -1
    body_options = {"zone": ht.Zone(gravity=(0, -0.5))}

    def draw(self, canvas):
        box = self.bounds
        canvas.box(box, (*palette.PURPLE[:3], 60))
        for column in range(6):
            for row in range(3):
                x = box.x + TILE + column * 2 * TILE
                y = box.y + (row * 92 + column * 46 - self.scene.steps) % (box.h - 12)
                canvas.polygon([(x - 7, y + 10), (x, y), (x + 7, y + 10)], palette.PURPLE)


class Planet(ht.GameObject):
    kind = "solid"

    def draw(self, canvas):
        radius = self.shape.radius
        canvas.circle(self.center, radius, self.color)
        for angle, size in (20, 0.22), (150, 0.16), (260, 0.12):
            crater = self.center + ht.Vec.polar(radius * 0.52, angle + radius)
            canvas.circle(crater, radius * size, ht.mix_colors(self.color, palette.INK, 0.3))


class Loop(ht.GameObject):
    """A ring of solids. One lower quarter is switched off at a time, as the way in or out."""

    kind, solid_side = None, 1

    def start(self):
        self.pieces = []
        for n in range(LOOP_PIECES):
            ends = [ht.Vec.polar(1, (n + end) * 360 / LOOP_PIECES) for end in (0, 1)]
            inner = [LOOP + end * LOOP_RADIUS for end in ends]
            outer = [LOOP + end * (LOOP_RADIUS + 16) for end in reversed(ends)]
            self.pieces.append(self.scene.world.add_solid(ht.Polygon(inner + outer), owner=self))

    def update(self):
        x, y = self.scene.hero.center - LOOP
        side = 1 if x > 0 else -1
        if abs(x) > LOOP_RADIUS + 40:
            self.solid_side = -side
        elif y < -LOOP_RADIUS / 2 and ht.Vec(x, y).length < LOOP_RADIUS:
            self.solid_side = side
        for piece in self.pieces:
            x, y = piece.center - LOOP
            piece.enabled = y < 0 or x * self.solid_side > 0

    def up_for(self, hero):
        """Towards the middle, for a hero who is running on the ring. One who slows down falls."""
        inward = LOOP - hero.center
        on_ring = LOOP_RADIUS - 22 < inward.length < LOOP_RADIUS
        on_solid_part = inward.y > 0 or inward.x * self.solid_side < 0
        running = hero.body.on_ground and hero.moved.length > 2
        return inward if on_ring and on_solid_part and running else None

    def draw(self, canvas):
        for n, piece in enumerate(self.pieces):
            color = palette.MINT if n % 2 else palette.TEAL
            canvas.shape(piece.shape, color if piece.enabled else (*color[:3], 70))


class Gravity(Room):
    name, keys = "3 Gravity", "Arrows: run   Space: jump"
    labels = {
        "flipped gravity": (11, 16),
        "loop:\nkeep running": (28, 17.2),
        "spring": (37.5, 20),
        "← jump from\nplanet to planet": (34.5, 5),
    }

    def start(self):
        self.loop = self.add(Loop())
        self.build(LEVEL, {"P": Runner}, legend={"S": ht.Tile(spring=21)})
        self.add(FlippedZone(5 * TILE, 12 * TILE))
        for x, y, radius, color in PLANETS:
            self.add(Planet(x, y, shape=ht.Circle(0, 0, radius), color=color))
        x, y, radius, _ = PLANETS[-1]
        self.add(Flag(x - 8, y - radius - TILE))
