"""Random actors in random terrain. `python -m tests.physics.terrain STEPS` runs it at length."""

import random
import sys
from collections import Counter

import shapely

import hantei as ht
from tests.geometry.oracle import core_and_radius

COLUMNS, ROWS = 14, 10
SLACK = 1e-4


def mirrored(shape):
    if isinstance(shape, ht.Box):
        return ht.Box(-shape.right, shape.y, shape.w, shape.h)
    if isinstance(shape, ht.Circle):
        return ht.Circle(-shape.x, shape.y, shape.radius)
    if isinstance(shape, ht.Capsule):
        return ht.Capsule(
            (-shape.start.x, shape.start.y), (-shape.end.x, shape.end.y), shape.radius
        )
    return ht.Polygon([(-x, y) for x, y in shape.points])


def random_shape(rng, x, y, size):
    w, h = rng.uniform(0.1, 1) * size, rng.uniform(0.1, 1) * size
    return rng.choice(
        [
            ht.Box(x, y, w, h),
            ht.Box(round(x), round(y), round(w) + 1, round(h) + 1),
            ht.Circle(x, y, w / 2),
            ht.Capsule((x, y - h / 3), (x + rng.choice([0, w / 3]), y + h / 3), w / 3),
            ht.Box(x, y, w, h).rotated(rng.uniform(0, 90)),
        ]
    )


def tile_forms(rng, c):
    """Full boxes first, then slopes and odd pieces, for cells of size c."""
    low, high = rng.uniform(0.05, 0.5) * c, rng.uniform(0.5, 0.95) * c
    return [ht.Box(0, 0, c, c)] * 4 + [
        ht.Polygon([(0, c), (c, 0), (c, c)]),
        ht.Polygon([(0, 0), (c, c), (0, c)]),
        ht.Polygon([(0, 0), (c, 0), (c, c)]),
        ht.Polygon([(0, low), (c, high), (c, c), (0, c)]),
        ht.Polygon([(high, 0), (c, 0), (c, c), (low, c)]),
    ]


def is_inside(a, b):
    """By Shapely, and deeper than the engine promises."""
    (core_a, radius_a), (core_b, radius_b) = core_and_radius(a), core_and_radius(b)
    if radius_a + radius_b:
        return core_a.distance(core_b) < radius_a + radius_b - SLACK
    return core_a.intersects(core_b.buffer(-SLACK, join_style="mitre"))


class Trial:
    """One actor in one closed room, and the same again in a mirror."""

    def __init__(self, seed):
        self.seed, self.rng = seed, random.Random(seed)
        rng = self.rng
        self.cell = cell = rng.choice([16, 40, 25.3])
        self.size = ht.Vec(COLUMNS, ROWS) * cell
        gravity = rng.choice([0, 0.4, 1, 1, 3])
        self.worlds = ht.World((0, gravity)), ht.World((0, gravity))
        self.still, self.movers = [], []
        self.lay_tiles()
        w, h = self.size
        for wall in (0, -1, w, 1), (0, h, w, 1), (-1, -1, 1, h + 2), (w, -1, 1, h + 2):
            self.add_solid(ht.Box(*wall))
        for _ in range(rng.randrange(4)):
            self.add_solid(random_shape(rng, *self.somewhere(), 4 * cell))
        for _ in range(rng.randrange(4)):
            speed = rng.choice([1, 3, 10, 60])
            velocity = rng.uniform(-speed, speed), rng.choice([0, rng.uniform(-speed, speed)])
            shape = random_shape(rng, *self.somewhere(), 3 * cell)
            self.add_solid(shape, velocity, one_way=rng.random() < 0.3)
        # A thin wall across the whole room: the actor can never be on its other side.
        self.piston = None
        if rng.random() < 0.25:
            self.piston = self.add_solid(
                ht.Box(0.5, -5, 0.5, h + 10), (rng.choice([2.3, 31, 170]), 0)
            )
        self.index = shapely.STRtree([core_and_radius(s)[0] for s in self.still])
        shape = random_shape(rng, 0, 0, rng.choice([0.3, 0.8, 0.8, 2]) * cell)
        options = {"bounce": rng.choice([0, 0, 0, 0.5, 1]), "max_slope": rng.choice([30, 50, 70])}
        self.actor = self.worlds[0].add_actor(shape, **options)
        self.twin = self.worlds[1].add_actor(mirrored(shape), **options)

    def somewhere(self):
        return self.rng.uniform(0, self.size.x), self.rng.uniform(0, self.size.y)

    def lay_tiles(self):
        rng, c = self.rng, self.cell
        forms = tile_forms(rng, c)
        tiles, twins = (world.add_tiles(ht.TileMap(c)) for world in self.worlds)
        density = rng.choice([0.05, 0.15, 0.3])
        for row in range(ROWS):
            for column in range(COLUMNS):
                if rng.random() < (0.8 if row == ROWS - 1 else density):
                    form, one_way = rng.choice(forms), rng.random() < 0.15
                    tiles.set(column, row, ht.Tile(shapes=[form], one_way=one_way))
                    twin = ht.Tile(shapes=[mirrored(form).moved(c, 0)], one_way=one_way)
                    twins.set(-1 - column, row, twin)
                    self.still += [] if one_way else tiles.shapes_at(column, row)

    def add_solid(self, shape, velocity=(0, 0), one_way=False):
        body = self.worlds[0].add_solid(shape, velocity=velocity, one_way=one_way)
        twin = self.worlds[1].add_solid(
            mirrored(shape), velocity=(-velocity[0], velocity[1]), one_way=one_way
        )
        if any(velocity):
            self.movers.append((body, twin, one_way))
        else:
            self.still.append(shape)
        return body

    def solids_round(self, shape):
        box, reach = shape.bounds, 2 * self.cell
        near = shapely.box(box.left - reach, box.top - reach, box.right + reach, box.bottom + reach)
        moving = [body.shape for body, _, one_way in self.movers if not one_way]
        solids = [self.still[i] for i in self.index.query(near)] + moving
        return [
            solid
            for solid in solids
            if (b := solid.bounds).left < box.right and b.right > box.left
            if b.top < box.bottom and b.bottom > box.top and is_inside(shape, solid)
        ]

    def is_in_room(self):
        return 0 < self.actor.center.x < self.size.x and 0 < self.actor.center.y < self.size.y

    def respawn(self):
        for _ in range(200):
            self.actor.teleport(*self.somewhere())
            if self.is_in_room() and not self.solids_round(self.actor.shape):
                return True
        return False

    def steer(self):
        rng, actor = self.rng, self.actor
        for body, twin, _ in self.movers:
            if (body.center.x < 0 and body.vx < 0) or (body.center.x > self.size.x and body.vx > 0):
                body.vx = -body.vx
            if (body.center.y < 0 and body.vy < 0) or (body.center.y > self.size.y and body.vy > 0):
                body.vy = -body.vy
            twin.velocity = -body.vx, body.vy
        if rng.random() < 0.1:
            top = rng.choice([3, 3, 12, 12, 100, 900_000])
            self.run = rng.choice([rng.uniform(-top, top), rng.randint(-top, top)])
            actor.velocity = self.run, rng.choice([actor.vy, rng.uniform(-top, top)])
        elif not actor.bounce:
            actor.vx = getattr(self, "run", 0)
        # Rounding differs in a mirror and bounces amplify it, so each step starts level.
        twin = mirrored(actor.shape)
        self.twin.teleport(twin.x, twin.y)
        self.twin.velocity = -actor.vx, actor.vy

    def side_of_piston(self):
        return self.piston and self.actor.center.x > self.piston.x

    def play(self, steps, tally):
        actor = self.actor
        if not self.respawn():
            return
        for step in range(steps):
            self.steer()
            side, before = self.side_of_piston(), (actor.shape, actor.velocity)
            where = f"seed {self.seed}, step {step}, from {before}"
            for world in self.worlds:
                world.step()
            tally.update(steps=1, grounded=actor.on_ground, crushed=actor.crushed)
            if actor.crushed or self.twin.crushed:
                assert self.movers, f"crushed by nothing: {where}"
                assert actor.crushed == self.twin.crushed, f"crushed on one side only: {where}"
                if not self.respawn():
                    return
                continue
            assert not self.solids_round(actor.shape), f"inside a solid: {where}"
            assert self.is_in_room() and side == self.side_of_piston(), f"beyond a wall: {where}"
            if not self.movers:
                self.check_path(where)
            # Dozens of bounces off curves in one step amplify rounding within the step.
            if len(actor._path()) <= 6:
                twin = mirrored(self.twin.shape)
                gap = abs(twin.x - actor.x) + abs(twin.y - actor.y)
                assert gap < SLACK, f"the mirror is {gap} px away: {where}"
                tally.update(mirrored=1)

    def check_path(self, where):
        to_center = self.actor.center - (self.actor.x, self.actor.y)
        path = shapely.LineString([corner + to_center for corner in self.actor._path()])
        assert not len(self.index.query(path, "intersects")), f"through a solid: {where}"


def run(steps, first_seed=0):
    tally, seed = Counter(), first_seed
    while tally["steps"] < steps:
        Trial(seed).play(min(150, steps - tally["steps"]), tally)
        seed += 1
    return tally


if __name__ == "__main__":
    print(dict(run(int(sys.argv[1]))))
