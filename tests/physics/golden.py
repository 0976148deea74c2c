"""A busy world that uses everything. Run as a module, it prints its checksums."""

import random
from zlib import crc32

import hantei as ht
from tests.physics.helpers import tiled
from tests.physics.terrain import random_shape

ROOM = """
    ############
    #..........#
    #.--..H....#
    #.....H./L.#
    #/#L.^H/##L#
    ##CC#S######
"""


def busy_world(seed, blockers=True):
    rng, world = (
        random.Random(seed),
        tiled(ROOM, gravity=0.6, C=ht.Tile(conveyor=1.5), S=ht.Tile(spring=9)),
    )
    for i in range(14):
        shape = random_shape(rng, 60 + 26 * i, 62, 22)
        velocity = rng.uniform(-6, 6), rng.uniform(-6, 6)
        if i % 4 == 3:
            world.add_sensor(shape, velocity=ht.Vec(*velocity) * (i % 8 == 3) / 4)
        else:
            blocks = blockers and i % 5 == 0
            world.add_actor(shape, velocity=velocity, bounce=[0, 0.8, 0][i % 4], blocks=blocks)
    world.add_solid(ht.Box(40, 110, 50, 6), velocity=(1.3, -0.2))
    world.add_solid(ht.Box(400, 90, 40, 8).rotated(20), velocity=(-0.7, 0.1), one_way=True)
    world.add_swarm(ht.Circle(0, 0, 2), layer="bouncing", bounce=0.9, lifetime=25)
    world.add_swarm(ht.Box(0, 0, 3, 5), layer="piercing", pierce=True, turn=3, lifetime=20)
    world.add_swarm(ht.Circle(0, 0, 3), layer="homing", acceleration=(0, 0.1)).home(world.bodies[0])
    return world


def play(world, seed, steps):
    """A trace of every contact and every checksum."""
    rng, trace = random.Random(seed), []
    for _ in range(steps):
        body, chance = world.bodies[int(rng.random() * len(world.bodies))], rng.random()
        if chance < 0.5 and body.kind == "actor":
            body.velocity = rng.uniform(-9, 9), -8 * body.on_ground
        elif chance < 0.6:
            body.move_by(rng.uniform(-9, 9), rng.uniform(-3, 3))
        elif chance < 0.65:
            world.remove(body)
            world.add_actor(ht.Circle(200, 60, 6), bounce=0.5)
        elif chance < 0.7:
            world.tilemaps[0].set(
                1 + int(rng.random() * 9), 3, ht.Tile() if rng.random() < 0.3 else None
            )
        elif chance < 0.73:
            body.reshape(body.shape.rotated(15))
        else:
            world.swarms[int(rng.random() * 3)].ring((240, 70), 3, 6, angle=rng.uniform(0, 90))
        told = [
            (c.state.name, c.a.layer, c.b.layer, c.time, c.normal, c.point, c.cell, c.member)
            for c in world.step()
        ]
        trace.append(crc32(repr(told).encode(), world.checksum()))
    return trace


def checksums(blockers=True):
    return [crc32(repr(play(busy_world(seed, blockers), seed, 150)).encode()) for seed in range(4)]


if __name__ == "__main__":
    print(ht.COMPILED, *checksums())
