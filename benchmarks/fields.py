"""The seeded scenes `shots` and `crowd`, as plain numbers, and hantei's way of running them."""

from dataclasses import dataclass
from math import sqrt

import numpy as np

import hantei as ht
from benchmarks.timing import Contender


@dataclass
class Flock:
    """Boxes of one size that fly straight, and come back on the far side when they leave."""

    size: tuple[float, float]
    field: np.ndarray
    places: np.ndarray
    velocities: np.ndarray

    def advance(self) -> list[tuple[int, float, float]]:
        """Follow one step; returns the index and new place of each that has to be put back."""
        self.places += self.velocities
        left = np.flatnonzero(((self.places < 0) | (self.places >= self.field)).any(axis=1))
        self.places[left] %= self.field
        return [(int(i), *self.places[i].tolist()) for i in left]


def _flock(
    seed: int, count: int, size: tuple[float, float], field: np.ndarray, top: float
) -> Flock:
    rng = np.random.default_rng(seed)
    places = rng.uniform(0, 1, (count, 2)) * field
    return Flock(size, field, places, rng.uniform(-top, top, (count, 2)))


def shots(scale: int = 1) -> list[Flock]:
    """The targets, then the shots."""
    field = np.array([1920, 1080]) * sqrt(scale)
    flying = _flock(2, 10_000 * scale, (4, 16), field, 0)
    flying.velocities[:, 1] = -15
    return [_flock(1, 500 * scale, (17, 17), field, 2), flying]


def crowd(scale: int = 1) -> list[Flock]:
    return [_flock(3, 10_000 * scale, (8, 8), np.array([2560, 2560]) * sqrt(scale), 4)]


def with_hantei(flocks: list[Flock], read: str, begun: list[int]) -> Contender:
    """`read` is "no", "objects" or "arrays". `begun` gains the count of new contacts when read."""
    world, first = ht.World(), flocks[0]
    hits = {"shot"} if flocks[1:] else None
    bodies = [
        world.add_sensor(ht.Box(*place, *first.size), velocity=velocity, layer="target", hits=hits)
        for place, velocity in zip(first.places.tolist(), first.velocities.tolist(), strict=True)
    ]
    for flock in flocks[1:]:
        swarm = world.add_swarm(
            ht.Box(0, 0, *flock.size), layer="shot", hits={"target"}, pierce=True
        )
        swarm.spawn(*flock.places.T, *flock.velocities.T)
    enter = ht.ContactState.ENTER

    def step() -> None:
        contacts = world.step()
        if read == "objects":
            begun.append(len([(c.a, c.b) for c in contacts if c.state is enter]))
        elif read == "arrays":
            begun.append(int((contacts.arrays().state == enter).sum()))

    def put_back() -> None:
        if world.steps:
            for i, x, y in first.advance():
                bodies[i].teleport(x, y)
            for flock in flocks[1:]:
                swarm.y %= flock.field[1]

    return Contender(step, put_back)
