"""Round bullets moved, tested against one ship and drawn, in hantei and with NumPy and fblits."""

from itertools import repeat

import numpy as np
import pygame

import hantei as ht
from benchmarks.timing import Contender

SCREEN = np.array([1280, 720])
SHIP = ht.Circle(640, 600, 6)


def _scene(count: int) -> tuple[np.ndarray, np.ndarray, pygame.Surface, pygame.Surface]:
    rng = np.random.default_rng(5)
    screen, bullet = pygame.Surface(SCREEN.tolist(), depth=32), pygame.Surface((8, 8), depth=32)
    pygame.draw.circle(bullet, (255, 120, 80), (4, 4), 4)
    return (
        rng.uniform(0, 1, (2, count)) * SCREEN[:, None],
        rng.uniform(-3, 3, (2, count)),
        screen,
        bullet,
    )


def with_hantei(read: str, count: int = 50_000) -> Contender:
    places, velocities, screen, bullet = _scene(count)
    bullet.set_colorkey((0, 0, 0))
    world = ht.World()
    world.add_sensor(SHIP, layer="ship")
    swarm = world.add_swarm(ht.Circle(0, 0, 4), hits={"ship"}, pierce=True)
    swarm.spawn(*places, *velocities)

    def step() -> None:
        contacts = world.step()
        if read != "no":
            [contact.member for contact in contacts]
        screen.fill(0)
        ht.draw_swarm(screen, swarm, bullet)

    def put_back() -> None:
        swarm.x %= SCREEN[0]
        swarm.y %= SCREEN[1]

    return Contender(step, put_back)


def with_numpy(picture: str) -> Contender:
    """`picture` is "key", "run-length key" or "alpha": the fastest of the three is the peer."""
    places, velocities, screen, bullet = _scene(50_000)
    bullet.set_colorkey((0, 0, 0), pygame.RLEACCEL if picture == "run-length key" else 0)
    if picture == "alpha":
        keyed, bullet = bullet, pygame.Surface((8, 8), pygame.SRCALPHA)
        bullet.blit(keyed)

    def step() -> None:
        np.add(places, velocities, out=places)
        np.flatnonzero(
            (places[0] - SHIP.x) ** 2 + (places[1] - SHIP.y) ** 2 < (SHIP.radius + 4) ** 2
        )
        screen.fill(0)
        xs, ys = (places - 4).astype(np.int32).tolist()
        screen.fblits(zip(repeat(bullet), zip(xs, ys, strict=True), strict=False))

    return Contender(step, lambda: np.mod(places, SCREEN[:, None], out=places))
