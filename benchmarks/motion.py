"""Walkers in settings that must not be much slower than the plain one; blockers; and lifts."""

from collections.abc import Callable

import numpy as np
import pymunk

import hantei as ht
from benchmarks.timing import Contender, race

TILE, SIZE, SPEED, COUNT = 40, 30, 2.5, 1000
COLUMNS, FLOORS = 256, 8
CHASERS, RADIUS = 250, 10
GROUNDS = {
    "flat": [".", "."],
    "slopes": [".../L...", "../##L..", "./####L.", "/######L"],
    "zigzag": ["/L"],  # A box is nearly always on a peak or across a valley.
}


def walkers(
    ground: str = "flat", is_round: bool = False, extra: Callable[[ht.World], object] | None = None
) -> Contender:
    """They walk between walls on eight floors. Turning them round is not timed."""
    rows = GROUNDS[ground]
    rows = [row * (COLUMNS // len(row)) for row in rows]
    floor = [f"#{row:.<{COLUMNS}}#" for row in ["", "", "", *rows]] + ["#" * (COLUMNS + 2)]
    world, rng = ht.World(gravity=(0, 1)), np.random.default_rng(9)
    world.add_tiles(ht.TileMap.from_text("\n".join(floor * FLOORS), TILE))
    actors = []
    for i, x in enumerate(rng.uniform(2 * TILE, COLUMNS * TILE, COUNT).tolist()):
        y = (i % FLOORS * len(floor) + 1) * TILE
        shape = ht.Circle(x, y, SIZE / 2) if is_round else ht.Box(x, y, SIZE, SIZE)
        velocity = rng.choice([-SPEED, SPEED]), 0
        actors.append(world.add_actor(shape, velocity=velocity, max_speed=20, hits={"solid"}))
    if extra:
        extra(world)

    def turn() -> None:
        for actor in actors:
            if actor.on_wall:
                actor.vx = -SPEED * actor.wall_side

    for _ in range(40):
        turn()
        world.step()
    assert all(actor.on_ground for actor in actors)
    return Contender(world.step, turn)


def add_crate(world: ht.World) -> None:
    world.tilemaps[0].set(-75, -75, ht.Tile())
    world.add_actor(ht.Box(-2995, -3030, SIZE, SIZE), blocks=True)


def add_map(world: ht.World) -> None:
    world.add_tiles(ht.TileMap(16, origin=(-3000, -3000))).set(0, 0, ht.Tile())


def add_lift(world: ht.World) -> None:
    world.add_solid(ht.Box(-3000, -3000, 100, 10), velocity=(0, -1))


def settings() -> None:
    scenes = {
        "plain boxes": (walkers(), None),
        "one crate somewhere else": (walkers(extra=add_crate), 1.5),
        "a second tile map somewhere else": (walkers(extra=add_map), 1.5),
        "a lift somewhere else": (walkers(extra=add_lift), None),
        "on slopes": (walkers("slopes"), 5),
        "on a zigzag": (walkers("zigzag"), None),
        "round": (walkers(is_round=True), 5),
        "round, on slopes": (walkers("slopes", is_round=True), None),
    }
    times = race({name: contender for name, (contender, _) in scenes.items()}, rounds=12)
    for name, (_, limit) in scenes.items():
        ratio, target = times[name] / times["plain boxes"], f" (at most {limit})" if limit else ""
        print(f"{COUNT:,} walkers, {name:33} {times[name]:.3f} ms {ratio:5.2f}x{target}")


def chasers() -> None:
    """Packed round one point. Steering them is not timed."""
    places = [ht.Vec.polar(14 * (i + 1) ** 0.5, 137.508 * i) for i in range(CHASERS)]
    world, space, bodies = ht.World(), pymunk.Space(), []
    actors = [world.add_actor(ht.Circle(*place, RADIUS), blocks=True) for place in places]
    for place in places:
        bodies.append(pymunk.Body(1, float("inf")))
        bodies[-1].position = tuple(place)
        space.add(bodies[-1], pymunk.Circle(bodies[-1], RADIUS))

    def steer_actors() -> None:
        for actor in actors:
            actor.velocity = actor.position.normalized() * -1.5

    def steer_bodies() -> None:
        for body in bodies:
            body.velocity = body.position.normalized() * -90

    sides = {
        "hantei": Contender(world.step, steer_actors),
        "pymunk": Contender(lambda: space.step(1 / 60), steer_bodies),
    }
    race(sides, rounds=1, steps=100)  # By now they have arrived.
    ours, theirs = race(sides).values()
    print(
        f"{CHASERS} round chasers that block: {theirs / ours:.2f}x   "
        f"hantei {ours:.3f} ms, pymunk {theirs:.3f} ms"
    )


def lifts_moved_by_hand(count: int) -> Contender:
    world = ht.World(gravity=(0, 1))
    places = [(100 * (i % 40), 100 * (i // 40)) for i in range(count)]
    lifts = [world.add_solid(ht.Box(x, y, 50, 10)) for x, y in places]
    for x, y in places:
        world.add_actor(ht.Box(x, y - 10, 10, 10))

    def move() -> None:
        for lift in lifts:
            lift.move_by(1, -2)

    return Contender(move, world.step)


def main() -> None:
    settings()
    chasers()
    few, many = race({str(count): lifts_moved_by_hand(count) for count in (100, 1000)}).values()
    print(f"move_by on 1,000 lifts with riders: {many:.2f} ms, {many / few:.1f}x that on 100")
