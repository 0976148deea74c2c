"""Random crates, blockers and walkers among moving and spinning solids, in random terrain.

A trial is recorded through the public API, and then checked all at once with NumPy.
`python dev.py soak` runs it at length.
"""

import random
import sys
import time
from collections import Counter
from itertools import chain
from operator import attrgetter

import numpy as np

import hantei as ht
from tests.physics.terrain import COLUMNS, ROWS, SLACK, random_shape, tile_forms

STEPS = 500
# The most casts and overlap tests that a step may make for each actor, and for each 3 degrees of
# the fastest spin.
MOST_QUERIES = 2500
SQUEEZE = 8  # A closing wedge may shoot an actor out at this many times its own speed.
BEFORE, AFTER = attrgetter("x", "y", "vx", "vy"), attrgetter("x", "y", "crushed", "on_ground")
ANGLE, IS_CRUSHED = attrgetter("angle"), attrgetter("crushed")


def corners_and_radius(shape):
    """Four corners from the shape's x, y; some may be the same."""
    if isinstance(shape, ht.Box):
        return [(0, 0), (shape.w, 0), (shape.w, shape.h), (0, shape.h)], 0
    if isinstance(shape, ht.Circle):
        return [(0, 0)] * 4, shape.radius
    points = [shape.start, shape.end] if isinstance(shape, ht.Capsule) else list(shape.points)
    points += points[-1:] * (4 - len(points))
    return [(x - shape.x, y - shape.y) for x, y in points], getattr(shape, "radius", 0)


def widest_gap(a, b, axes):
    """Of the gaps between the shadows of a and b on these axes. Points are complex numbers."""
    lengths = np.abs(axes)
    turn = np.conj(np.where(lengths > 0, axes, 1) / np.where(lengths > 0, lengths, 1))[:, None]
    on_a, on_b = (a[None] * turn).real, (b[None] * turn).real
    return np.maximum(on_a.min(1) - on_b.max(1), on_b.min(1) - on_a.max(1)).max(0)


def overlapping(a, b, radii):
    """For each column of two 4-by-n arrays of corners, by the separating axis theorem."""
    edges = np.concatenate([a - np.roll(a, 1, 0), b - np.roll(b, 1, 0)])
    result = widest_gap(a, b, edges * 1j) < radii - SLACK
    a, b = a[:, result], b[:, result]  # Round ones can also be parted between two corners.
    between = (a[None] - b[:, None]).reshape(16, -1)
    result[result] = widest_gap(a, b, between) < radii[result] - SLACK
    return result


def boxes_meet(low, high, other_low, other_high):
    """For each step, every box of one list against every box of another."""
    low, high, other_low, other_high = (
        low[:, :, None],
        high[:, :, None],
        other_low[:, None],
        other_high[:, None],
    )
    across = (low.real < other_high.real) & (high.real > other_low.real)
    return across & (low.imag < other_high.imag) & (high.imag > other_low.imag)


def bounds_of(corners, radii):
    low = corners.real.min(0) + 1j * corners.imag.min(0)
    high = corners.real.max(0) + 1j * corners.imag.max(0)
    return low - radii * (1 + 1j), high + radii * (1 + 1j)


def swept(low, high, other_low, other_high, margin):
    low = np.minimum(low.real, other_low.real) + 1j * np.minimum(low.imag, other_low.imag)
    high = np.maximum(high.real, other_high.real) + 1j * np.maximum(high.imag, other_high.imag)
    return low - margin * (1 + 1j), high + margin * (1 + 1j)


class Trial:
    """One closed room. In a square one all is upright boxes, so nothing can amplify a move."""

    def __init__(self, seed, turning=True):
        self.seed, self.rng = seed, random.Random(seed)
        rng = self.rng
        self.square = rng.random() < 0.35
        self.cell = cell = rng.choice([16, 40, 25.3])
        self.size = w, h = ht.Vec(COLUMNS, ROWS) * cell
        ups = [0, 0, 0, 90, 180, 270] + ([] if self.square else [rng.uniform(0, 360)])
        self.up = ht.Vec(0, -1).rotated(rng.choice(ups) if turning else 0)
        self.gravity = rng.choice([0, 0.4, 1, 1, 3])
        self.world = ht.World(-self.up * self.gravity)
        self.still, self.movers, self.one_way = [], [], []
        self.lay_tiles()
        walls = (0, -1, w, 1), (0, h, w, 1), (-1, -1, 1, h + 2), (w, -1, 1, h + 2)
        loose = [self.shape(*self.somewhere(), 3 * cell) for _ in range(rng.randrange(3))]
        for shape in [ht.Box(*wall) for wall in walls] + loose:
            self.still.append(self.world.add_solid(shape).shape)
        for _ in range(rng.randrange(4)):
            self.add_mover(turning and not self.square)
        self.has_piston = rng.random() < 0.2
        if self.has_piston:  # A thin wall across the whole room, which nothing can get past.
            velocity = rng.choice([1, 2.3, 31, 170]), 0
            self.movers.append(
                self.world.add_solid(ht.Box(0.5, -5, 0.5, h + 10), velocity=velocity)
            )
            self.one_way.append(False)
        self.max_slope = rng.choice([30, 50, 70])
        self.actors, self.blocks, self.runs = [], [], {}
        for _ in range(rng.randint(2, 8)):
            self.add_actor(turning)

    def shape(self, x, y, size):
        while True:
            shape = random_shape(self.rng, x, y, size)
            if isinstance(shape, ht.Box) or not self.square:
                return shape

    def somewhere(self):
        return self.rng.uniform(0, self.size.x), self.rng.uniform(0, self.size.y)

    def lay_tiles(self):
        rng, tiles = self.rng, self.world.add_tiles(ht.TileMap(self.cell))
        forms = tile_forms(rng, self.cell)[: 1 if self.square else None]
        density = rng.choice([0, 0.03, 0.1])
        for row in range(ROWS):
            for column in range(COLUMNS):
                if rng.random() < (4 * density if row == ROWS - 1 else density):
                    one_way = rng.random() < 0.15
                    tiles.set(column, row, ht.Tile(shapes=[rng.choice(forms)], one_way=one_way))
                    self.still += [] if one_way else tiles.shapes_at(column, row)

    def add_mover(self, may_spin):
        rng = self.rng
        speed = rng.choice([1, 1, 3, 10, 60])
        velocity = [rng.choice([0, 1, -2, rng.uniform(-speed, speed)]) for _ in "xy"]
        self.one_way.append(rng.random() < 0.25)
        shape = self.shape(*self.somewhere(), rng.choice([3, 8]) * self.cell)
        self.movers.append(self.world.add_solid(shape, velocity=velocity, one_way=self.one_way[-1]))
        if may_spin and rng.random() < 0.4:
            self.movers[-1].spin = rng.choice([0.3, -1, 2, -2, rng.uniform(-12, 12)])

    def add_actor(self, turning):
        rng = self.rng
        blocks = rng.random() < 0.75
        actor = self.world.add_actor(
            self.shape(0, 0, rng.choice([0.8, 1.5, 2.5]) * self.cell),
            blocks=blocks,
            bounce=rng.choice([0] * 8 + [0.5, 1]),
            max_slope=self.max_slope,
        )
        if turning:
            odd = rng.random() < 0.1
            actor.up = self.up.rotated(rng.choice([90, 180]) if odd else 0)
        if not self.respawn(actor):
            self.world.remove(actor)
            return
        if not blocks or rng.random() < 0.4:
            self.runs[len(self.actors)] = 0
        self.actors.append(actor)
        self.blocks.append(blocks)

    def respawn(self, actor):
        """Often just above another, to make piles. The check sees it if `fits` was wrong."""
        rng = self.rng
        for _ in range(200):
            place = self.somewhere()
            if self.actors and rng.random() < 0.5:
                place = rng.choice(self.actors).position + self.up * rng.uniform(0, 3 * self.cell)
            actor.teleport(*place)
            x, y = actor.center
            if 0 < x < self.size.x and 0 < y < self.size.y and actor.fits():
                actor.velocity = 0, 0
                return True
        return False

    def steer(self):
        rng, (w, h), (up_x, up_y) = self.rng, self.size, self.up
        for body in self.movers:
            if (body.x < 0 and body.vx < 0) or (body.x > w and body.vx > 0):
                body.vx = -body.vx
            if (body.y < 0 and body.vy < 0) or (body.y > h and body.vy > 0):
                body.vy = -body.vy
        for i, run in self.runs.items():
            actor = self.actors[i]
            rise = actor.vx * up_x + actor.vy * up_y
            if rng.random() < 0.04:
                top = (
                    rng.choice([2, 3, 3, 3, 12, 12, 100, 100, 900_000 if rng.random() < 0.2 else 5])
                    / 1.5
                )
                self.runs[i] = run = rng.choice(
                    [rng.uniform(-top, top), round(rng.uniform(-top, top))]
                )
                rise = rng.choice([rise, rng.uniform(-top, top)])
            elif actor.bounce:
                continue
            if abs(rise) > 600_000:
                rise = 600_000 if rise > 0 else -600_000
            actor.vx, actor.vy = rise * up_x - run * up_y, rise * up_y + run * up_x

    def record(self, steps):
        """For each step: how things stood before it, how they stood after it, and its work."""
        actors, movers, world = self.actors, self.movers, self.world
        turned = [body for body in movers if getattr(body, "spin", 0)]
        bodies, counter = actors + movers, world._stepper.actors.obstacles
        before, after, angles, queries = [], [], [], []
        for _ in range(steps):
            self.steer()
            before += map(BEFORE, bodies)
            done = counter.queries
            world.step()
            queries.append(counter.queries - done)
            after += map(AFTER, bodies)
            angles += map(ANGLE, turned)
            crushed = list(filter(IS_CRUSHED, actors))
            if crushed and not all(self.respawn(actor) for actor in crushed):
                break
        shape = len(queries), -1, 4
        self.turns = np.ones((len(queries), len(movers)), complex)
        angles = np.radians(angles).reshape(len(queries), len(turned))
        self.turns[:, [movers.index(body) for body in turned]] = np.exp(1j * angles)
        before, after = (np.fromiter(chain(*rows), float) for rows in (before, after))
        return before.reshape(shape), after.reshape(shape), np.array(queries)

    def play(self, steps, tally):
        if len(self.actors) < 2:
            return
        shapes = [body.shape for body in self.actors + self.movers] + self.still
        before, after, queries = self.record(steps)
        count, moving = len(self.actors), len(self.actors) + len(self.movers)
        forms, radii = zip(*map(corners_and_radius, shapes), strict=True)
        forms, radii = (np.array(forms) @ (1, 1j)).T, np.array(radii)
        starts, ends = before[..., :2] @ (1, 1j), after[..., :2] @ (1, 1j)
        crushed = after[:, :count, 2] > 0

        corners = np.empty((4, len(ends), len(shapes)), complex)
        corners[:] = forms[:, None]
        corners[:, :, count:moving] *= self.turns
        corners[:, :, :moving] += ends
        corners[:, :, moving:] += [complex(shape.x, shape.y) for shape in self.still]
        low, high = bounds_of(corners, radii)
        self.check_overlaps(corners, radii, low, high, crushed)
        self.check_walls(starts, ends, forms[:, :count].mean(0), crushed)
        touching = self.check_moves(
            before, starts, ends, low[:, :moving], high[:, :moving], forms, radii, crushed
        )
        parts = max([1, *(np.ceil(abs(getattr(body, "spin", 0)) / 3) for body in self.movers)])
        self.refuse(queries > MOST_QUERIES * count * parts, "too much work")
        tally.update(steps=len(ends), trials=1, crushed=int(crushed.sum()), touching=touching)
        tally.update(grounded=int(after[:, :count, 3].sum()))
        tally["most queries"] = max(tally["most queries"], round(queries.max() / count / parts))

    def refuse(self, faults, what):
        assert not faults.any(), f"{what}: seed {self.seed}, step and body {np.argwhere(faults)[0]}"

    def check_overlaps(self, corners, radii, low, high, crushed):
        count, blocks = len(self.actors), np.array(self.blocks)
        tested = np.ones((count, len(radii)), bool)
        tested[:, :count] = np.triu(blocks[:, None] | blocks, 1)
        tested[:, count : count + len(self.movers)] = np.logical_not(self.one_way)
        inset = SLACK * (1 + 1j)
        near = boxes_meet(low[:, :count] + inset, high[:, :count] - inset, low, high) & tested
        near &= ~crushed[:, :, None]
        near[:, :, :count] &= ~crushed[:, None]
        step, i, j = np.nonzero(near)
        near[step, i, j] = overlapping(
            corners[:, step, i], corners[:, step, j], radii[i] + radii[j]
        )
        self.refuse(near, "inside something")

    def check_walls(self, starts, ends, to_middle, crushed):
        count = len(self.actors)
        start, end = starts[:, :count] + to_middle, ends[:, :count] + to_middle
        inside = (
            (end.real > 0) & (end.real < self.size.x) & (end.imag > 0) & (end.imag < self.size.y)
        )
        self.refuse(~inside, "out of the room")
        if self.has_piston:
            crossed = (start.real > starts[:, -1:].real) != (end.real > ends[:, -1:].real)
            self.refuse(crossed & ~crushed, "past the piston")

    def check_moves(self, before, starts, ends, low, high, forms, radii, crushed):
        """Nothing goes further than the speeds of the cluster that it is in can take it."""
        count, moves = len(self.actors), ends - starts
        speeds = np.abs(before[..., 2]) + np.abs(before[..., 3])
        spins = np.radians([abs(getattr(body, "spin", 0)) for body in self.movers])
        reaches = (
            np.abs(forms[:, count : count + len(spins)]).max(0) + radii[count : count + len(spins)]
        )
        speeds[:, count:] += 1.5 * spins * reaches
        speeds[:, :count] += self.gravity * (moves[:, :count] != 0)
        if not self.square:
            speeds[:, count:] *= SQUEEZE
        # A path can bend, so each body counts as being anywhere within its speed of its move.
        low, high = swept(low, high, low - moves, high - moves, speeds + self.gravity + 0.01)
        near = boxes_meet(low[:, :count], high[:, :count], low, high).astype(np.float32)
        linked = near[:, :, :count]
        for _ in range(3):
            linked = np.minimum(linked @ linked, 1)
        drivers = (linked @ near) > 0
        drive = (drivers * speeds[:, None]).sum(2) + self.gravity
        gain = 1 if self.square else 1 / ht.cos(self.max_slope)
        too_far = np.abs(moves[:, :count]) > gain * drive + SLACK
        self.refuse(too_far & ~crushed, "further than its drive")
        pressed = (drivers[:, :, count:] & (speeds[:, None, count:] > 0)).any(2)
        self.refuse(crushed & ~pressed, "crushed by nothing")
        return int((near[:, :, :count].sum(2) > 1).sum())


def run(steps, first_seed=0, report=None):
    """With `report`, it goes on past a trial that fails. That trial's steps are not counted."""
    tally, seed = Counter(), first_seed
    while tally["steps"] < steps:
        try:
            Trial(seed).play(min(STEPS, steps - tally["steps"]), tally)
        except AssertionError as failure:
            if not report:
                raise
            tally["failed trials"] += 1
            print(failure)
        seed += 1
        if report and seed % 200 == 0:
            report(tally)
    return tally


def show(tally):
    print(f"{time.process_time():.0f} s of CPU:", dict(tally), flush=True)


if __name__ == "__main__":
    numbers = [int(argument) for argument in sys.argv[1:]] or [10_000_000]
    result = run(*numbers, report=show)
    show(result)
    sys.exit(1 if result["failed trials"] else 0)
