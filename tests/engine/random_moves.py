"""Random play with every move, zone and push. `python -m` prints checksums of it."""

import random
from zlib import crc32

import hantei as ht

LEVEL = """
    ################
    #..ff......uu..#
    #..ff.--H..uu..#
    #.......H.##u..#
    #.==....H.##u..#
    #..../#~~~##u.##
    ################
"""
LEGEND = {
    "f": ht.Tile("empty", zone=ht.Zone(gravity=(0.3, -0.4))),
    "u": ht.Tile("empty", zone=ht.Zone(wind=(0.5, -9), drag=0.1)),
    "~": ht.Tile("empty", zone=ht.Zone(water=True, gravity=-0.2, drag=0.05)),
    "=": ht.Tile(shapes=ht.Box(0, 0, 40, 60)),
}
HEROES = [
    ht.Box(0, 0, 22, 30),
    ht.Circle(0, 0, 13),
    ht.Capsule((0, -6), (0, 6), 9),
    ht.Polygon([(-10, 14), (10, 14), (7, -14), (-7, -14)]),
]
MOVES = {"swim_speed": 3, "crouch_height": 16, "dash_speed": 8, "wall_kick": 4, "wall_slide": 2}
MOVES |= dict.fromkeys(["ledge_grab", "ladder_release", "sensor_ladder_tops"], True)


def play(seed, steps):
    """Yields the world and the controller after each step."""
    dice, world, keys = random.Random(seed), ht.World((0, 0.5)), {}
    world.add_tiles(ht.TileMap.from_text(LEVEL, legend=LEGEND))
    world.add_sensor(ht.Box(560, 100, 30, 100), layer="ladder")
    world.add_sensor(ht.Circle(100, 150, 70), velocity=(0.5, 0), zone=ht.Zone(wind=(2, 1)))
    world.add_actor(ht.Circle(300, 60, 6), bounce=0.9, velocity=(3, 0))
    hero = world.add_actor(HEROES[seed % 4].at(dice.uniform(60, 560), 58).moved(0, -2))
    controller = ht.PlatformerController(hero, **MOVES)
    for _ in range(steps):
        chance = dice.random()
        if chance < 0.1:
            keys = {"x": dice.choice([-1, 0, 1]), "y": dice.choice([-1, 0, 0, 1])}
            keys |= {"jump": dice.random() < 0.4, "dash": dice.random() < 0.1}
        elif chance < 0.11:
            hero.push(dice.uniform(-9, 9), dice.uniform(-9, 3))
        elif chance < 0.115:
            hero.up = ht.Vec.polar(1, dice.choice([-90, -90, -90, 90, 0, -70, 140]))
        controller.drive(**keys)
        world.step()
        yield world, controller


def checksums():
    traces = ([world.checksum() for world, _ in play(seed, 200)] for seed in range(4))
    return [crc32(repr(trace).encode()) for trace in traces]


if __name__ == "__main__":
    print(ht.COMPILED, *checksums())
