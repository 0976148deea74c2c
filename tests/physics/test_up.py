"""An actor with another up does what an upright one does in a world turned to match."""

import pytest

import hantei as ht
from tests.physics.helpers import run, tiled

ANGLES = [90, 180, 270, 30, -137.5]
FLOOR = ht.Box(-400, 0, 800, 10)
# Each is solids with their options, then the actor's options and its velocity on each step.
SCENES = {
    "wall": ([(FLOOR, {}), (ht.Box(60, -50, 9, 50), {})], {}, lambda step: (3, None)),
    "ceiling": (
        [(FLOOR, {}), (ht.Box(-99, -60, 400, 9), {})],
        {},
        lambda step: (-1, -12 if step == 12 else None),
    ),
    "hill": (
        [(FLOOR, {}), (ht.Polygon([(20, 0), (60, -30), (90, -30), (130, 0)]), {})],
        {},
        lambda step: (4, None),
    ),
    "steep": (
        [(FLOOR, {}), (ht.Polygon([(40, 0), (60, -70), (60, 0)]), {})],
        {},
        lambda _: (4, None),
    ),
    "one-way": (
        [(FLOOR, {}), (ht.Box(-99, -50, 200, 5), {"one_way": True})],
        {},
        lambda step: (0, -13 if step == 10 else None),
    ),
    "lift": ([(FLOOR, {"velocity": (2, 1.5)})], {}, lambda step: (0.5, None)),
    "spring": ([(FLOOR, {"spring": 9.5})], {}, lambda step: (1, None)),
    "conveyor": ([(FLOOR, {"conveyor": 2})], {}, lambda step: (0, None)),
    "ball": ([(FLOOR, {})], {"bounce": 0.8}, lambda step: (1, None)),
}


def turned(shape, angle):
    shape = shape.rotated(angle)
    return shape.at(*shape.center.rotated(angle))


def play(scene, shape, angle):
    solids, options, steer = SCENES[scene]
    world = ht.World(gravity=ht.Vec(0, 1).rotated(angle))
    for solid, surface in solids:
        velocity = ht.Vec(*surface.get("velocity", (0, 0))).rotated(angle)
        world.add_solid(turned(solid, angle), **surface | {"velocity": velocity})
    actor = world.add_actor(turned(shape, angle), **options)
    actor.up = ht.Vec(0, -7).rotated(angle)
    for step in range(40):
        vx, vy = steer(step)
        vy = actor.velocity.rotated(-angle).y if vy is None else vy
        actor.velocity = ht.Vec(vx, vy).rotated(angle)
        told = [(c.state, c.a.kind) for c in world.step() if c.b is actor]
        numbers = (*actor.center.rotated(-angle), *actor.velocity.rotated(-angle))
        yield numbers, (actor.on_ground, actor.on_ceiling, actor.wall_side, told)


@pytest.mark.parametrize("angle", ANGLES)
@pytest.mark.parametrize("scene", SCENES)
def test_turning_the_world_and_up_together_changes_nothing(scene, angle):
    for shape in ht.Box(0.3, -30.7, 16, 20), ht.Circle(0.3, -20.7, 8):
        for got, expected in zip(play(scene, shape, angle), play(scene, shape, 0), strict=True):
            assert got[0] == pytest.approx(expected[0], abs=1e-5)
            assert got[1] == expected[1]


def test_a_box_walks_on_a_ceiling_of_tiles_in_whole_numbers():
    world = tiled("#####\n....#\n....#\n#####", gravity=-1)
    hero = world.add_actor(ht.Box(5, 70, 30, 30), velocity=(3, 0))
    hero.up = (0, 1)
    run(world, 60)
    assert (hero.x, hero.y, hero.on_ground, hero.on_ceiling) == (130, 40, True, False)
    hero.vx = 3
    world.step()
    assert hero.wall_side == -1  # Upside down, the screen's right is its left.


def test_dropping_through_goes_against_up():
    world = ht.World(gravity=(1, 0))
    world.add_solid(ht.Box(50, -50, 5, 100), one_way=True)
    hero = world.add_actor(ht.Box(0, 0, 10, 10))
    hero.up = (-1, 0)
    run(world, 20)
    assert (hero.x, hero.on_ground, hero.drop_through()) == (40, True, True)
    run(world, 10)
    assert hero.x == 96


def test_an_actor_walks_all_round_a_small_planet():
    world = ht.World()
    world.add_solid(ht.Circle(0, 0, 50))
    hero = world.add_actor(ht.Circle(0, -60, 10))
    quarters = set()
    for _ in range(130):
        hero.up = hero.center
        hero.velocity = hero.up.rotated(90) * 3 - hero.up
        world.step()
        assert hero.on_ground and hero.center.length == pytest.approx(60)
        quarters.add((hero.x > 0, hero.y > 0))
    assert len(quarters) == 4


def test_standing_obliquely_moves_nothing():
    world = ht.World(gravity=ht.Vec(0, 1).rotated(33))
    world.add_solid(turned(FLOOR, 20))
    hero = world.add_actor(ht.Circle(40, -30, 8))
    hero.up = -world.gravity
    run(world, 30)
    place = hero.position
    run(world, 100)
    assert (hero.position, hero.velocity, hero.on_ground) == (place, (0, 0), True)


def test_up_is_state_and_the_default_leaves_no_trace():
    world = ht.World()
    hero = world.add_actor(ht.Box(0, 0, 9, 9))
    plain = world.checksum()
    hero.up = (3, 4)
    state, tilted = world.snapshot(), world.checksum()
    hero.up = (4, 3)
    assert len({plain, tilted, world.checksum()}) == 3
    hero.up = (0, -2)
    assert (hero.up, world.checksum()) == ((0, -1), plain)
    world.restore(state)
    assert (hero.up, world.checksum()) == (pytest.approx((0.6, 0.8)), tilted)


def test_a_bad_up_is_refused():
    world = ht.World()
    hero, wall = world.add_actor(ht.Box(0, 0, 9, 9)), world.add_solid(FLOOR)
    for body, up, message in (hero, (0, 0), "direction"), (wall, (0, 1), "only an actor"):
        with pytest.raises(ValueError, match=message):
            body.up = up
    with pytest.raises(ValueError, match="up"):
        hero.up = (float("nan"), 1)
    assert hero.up == (0, -1)
