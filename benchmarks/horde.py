"""3,000 round chasers packed round one point, in hantei and as pymunk's circles."""

from collections.abc import Callable

import numpy as np
import pymunk

import hantei as ht
from benchmarks.timing import Contender, race

COUNT, RADIUS, SPEED = 3000, 10, 1.5
SETTLING = 600  # Steps, by which the last chaser has arrived.

Places = Callable[[], np.ndarray]


def _towards_the_point(places: np.ndarray) -> np.ndarray:
    return -places * SPEED / np.maximum(np.hypot(*places.T), SPEED)[:, None]


def _with_swarm(starts: np.ndarray) -> tuple[Contender, Places]:
    world = ht.World()
    swarm = world.add_swarm(ht.Circle(0, 0, RADIUS), separate=True)
    swarm.spawn(*starts.T)

    def places() -> np.ndarray:
        return np.stack((swarm.x, swarm.y), axis=1)

    def steer() -> None:
        swarm.vx, swarm.vy = _towards_the_point(places()).T

    return Contender(world.step, steer), places


def _with_actors(starts: np.ndarray) -> tuple[Contender, Places]:
    """With the default `hits`, so each pair that overlaps is also a contact."""
    world = ht.World()
    actors = [world.add_actor(ht.Circle(x, y, RADIUS), separate=True) for x, y in starts.tolist()]

    def places() -> np.ndarray:
        return np.array([(actor.x, actor.y) for actor in actors])

    def steer() -> None:
        for actor, (vx, vy) in zip(actors, _towards_the_point(places()).tolist(), strict=True):
            actor.vx, actor.vy = vx, vy

    return Contender(world.step, steer), places


def _with_pymunk(starts: np.ndarray, hashed: bool) -> tuple[Contender, Places]:
    space, bodies = pymunk.Space(), []
    if hashed:
        space.use_spatial_hash(2 * RADIUS, 10 * COUNT)
    for place in starts.tolist():
        bodies.append(pymunk.Body(1, float("inf")))
        bodies[-1].position = place
        space.add(bodies[-1], pymunk.Circle(bodies[-1], RADIUS))

    def places() -> np.ndarray:
        return np.array([tuple(body.position) for body in bodies])

    def steer() -> None:
        for body, velocity in zip(
            bodies, (60 * _towards_the_point(places())).tolist(), strict=True
        ):
            body.velocity = velocity

    return Contender(lambda: space.step(1 / 60), steer), places


def _median_spacing(places: np.ndarray) -> float:
    """To the nearest neighbour, in diameters."""
    gaps = [np.partition(np.hypot(*(places - place).T), 1)[1] for place in places]
    return float(np.median(gaps)) / (2 * RADIUS)


def main() -> None:
    swarm, places = _with_swarm(np.random.default_rng(6).uniform(-700, 700, (COUNT, 2)))
    for _ in range(SETTLING):
        swarm.between()
        swarm.step()
    # The others start from that packing, which is a gentler start for pymunk than its own.
    packed = places()
    sides = {
        "swarm": (swarm, places),
        "actors": _with_actors(packed),
        "pymunk": _with_pymunk(packed, False),
        "pymunk, hashed": _with_pymunk(packed, True),
    }
    times = race({name: contender for name, (contender, _) in sides.items()}, rounds=4)
    peer = min(times["pymunk"], times["pymunk, hashed"])
    for name, (_, places) in sides.items():
        print(
            f"horde    {name:15} {peer / times[name]:5.1f}x   {times[name]:.2f} ms, "
            f"nearest neighbour at {_median_spacing(places()):.2f} of a diameter"
        )
