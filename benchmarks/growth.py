"""What ten times the count costs, in the four scenes and in awkward ones; and memory."""

import tracemalloc
from collections.abc import Callable
from math import sqrt

import numpy as np

import hantei as ht
from benchmarks import fields, storm, walkers
from benchmarks.timing import Contender, race


def _scatter(world: ht.World, count: int, offset: float = 0, kind: str = "sensor") -> float:
    """Boxes at the density of `crowd`; moving unless solid. Returns the width that they cover."""
    rng, side = np.random.default_rng(6), 25.6 * sqrt(count)
    for x, y, vx, vy in rng.uniform([0, 0, -1, -1], [side, side, 1, 1], (count, 4)).tolist():
        box = ht.Box(x + offset, y + offset, 8, 8)
        world.add_solid(box) if kind == "solid" else world.add_sensor(box, velocity=(vx, vy))
    return side


def huge_among_small(count: int) -> Contender:
    world = ht.World()
    side = _scatter(world, count)
    world.add_sensor(ht.Box(side / 2, side / 2, 5e6, 5e6), velocity=(0.1, 0))
    return Contender(world.step)


def two_far_clusters(count: int) -> Contender:
    world = ht.World()
    for offset in (-5e6, 5e6):
        _scatter(world, count // 2, offset)
    return Contender(world.step)


def _line(count: int, dx: float, dy: float) -> Contender:
    world, rng = ht.World(), np.random.default_rng(7)
    for along, speed in rng.uniform([0, -1], [30 * count, 1], (count, 2)).tolist():
        world.add_sensor(ht.Box(along * dx, along * dy, 8, 8), velocity=(speed * dx, speed * dy))
    return Contender(world.step)


def fast_diagonal_mover(count: int) -> Contender:
    world = ht.World()
    _scatter(world, count)
    mover = world.add_sensor(ht.Box(0, 0, 8, 8), velocity=(900_000, 900_000))
    return Contender(world.step, lambda: mover.teleport(0, 0))


def still_solids(count: int) -> Contender:
    """A wall of flush bricks, with a hundred actors walking on top."""
    world = ht.World(gravity=(0, 1))
    for i in range(count):
        world.add_solid(ht.Box(i % 1000 * 16, i // 1000 * 16, 16, 16))
    for i in range(100):
        world.add_actor(ht.Box(i * 100, -30, 30, 30), velocity=(2, 0))
    return Contender(world.step)


def _at_one_point(count: int, as_swarm: bool) -> Contender:
    world = ht.World()
    world.add_sensor(ht.Circle(300, 0, 8), layer="hero")
    if as_swarm:
        world.add_swarm(ht.Circle(0, 0, 4), layer="bullet").ring((0, 0), count, 0.01)
    for i in range(0 if as_swarm else count):
        velocity = ht.Vec.polar(0.01, 360 * i / count)
        world.add_sensor(ht.Circle(0, 0, 4), velocity=velocity, layer="bullet", hits={"hero"})
    return Contender(world.step)


SCENES: dict[str, Callable[[int], Contender]] = {
    "shots": lambda count: fields.with_hantei(fields.shots(count // 10_000), "no", []),
    "crowd": lambda count: fields.with_hantei(fields.crowd(count // 10_000), "no", []),
    "walkers (a fifth as many)": lambda count: walkers.with_hantei("no", count // 10_000)[0],
    "storm (on one screen)": lambda count: storm.with_hantei("no", count),
    "one huge body among small ones": huge_among_small,
    "two clusters 10,000,000 px apart": two_far_clusters,
    "all on one row": lambda count: _line(count, 1, 0),
    "all on one column": lambda count: _line(count, 0, 1),
    "all on one diagonal": lambda count: _line(count, 1, 1),
    "one very fast diagonal mover": fast_diagonal_mover,
    "still solids": still_solids,
    "a swarm at one point": lambda count: _at_one_point(count, True),
    "sensors at one point": lambda count: _at_one_point(count, False),
}


def million_members() -> None:
    world, rng = ht.World(), np.random.default_rng(8)
    world.add_sensor(ht.Circle(0, 0, 8))
    batch, most = rng.uniform(-5000, 5000, (4, 10_000)) / [[1], [1], [2000], [2000]], 0.0
    tracemalloc.start()
    swarm = world.add_swarm(ht.Circle(0, 0, 4))
    for _ in range(100):
        swarm.spawn(*batch)
        world.step()
        most = max(most, tracemalloc.get_traced_memory()[0] / len(swarm))
    tracemalloc.stop()
    ms = race({"step": Contender(world.step)}, rounds=1)["step"]
    print(
        f"{len(swarm):,} members: {ms:.1f} ms a step; at most {most:.0f} bytes each while growing"
    )


def snapshots() -> None:
    world = ht.World()
    _scatter(world, 1000)
    other = ht.World()
    _scatter(other, 1000)
    both = Contender(lambda: other.restore(other.snapshot()), other.step)
    times = race({"step": Contender(world.step), "both": both}, rounds=20)
    print(f"1,000 bodies: snapshot and restore cost {times['both'] / times['step']:.2f} steps")


def main() -> None:
    print(f"{'growth':34} {'10,000':>9} {'100,000':>9}")
    for name, make in SCENES.items():
        times = race({"small": make(10_000), "large": make(100_000)}, rounds=8, steps=8)
        small, large = times.values()
        print(f"{name:34} {small:6.3f} ms {large:6.3f} ms {large / small:5.1f}x")
    million_members()
    snapshots()
