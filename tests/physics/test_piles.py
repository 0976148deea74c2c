"""Actors that block each other, moved by solids and by themselves."""

import random
from collections import Counter

import numpy as np
import pytest

import hantei as ht
from tests.geometry.oracle import gap
from tests.physics import crates, terrain
from tests.physics.helpers import run, states


def yard(gravity=1):
    world = ht.World(gravity=(0, gravity))
    world.add_solid(ht.Box(-9000, 0, 9_000_000, 10))
    return world


def add_row(world, count, backwards=False, spacing=30):
    places = range(count - 1, -1, -1) if backwards else range(count)
    row = [world.add_actor(ht.Box(spacing * i, -30, 30, 30), blocks=True) for i in places]
    return sorted(row, key=lambda crate: crate.x)


def queries_in_a_step(world):
    obstacles = world._stepper.actors.obstacles
    before = obstacles.queries
    world.step()
    return obstacles.queries - before


@pytest.mark.parametrize("one_way", [False, True])
@pytest.mark.parametrize("speed", [2, 7.3, 5000])
def test_a_hero_lands_on_a_crate_on_a_rising_lift(one_way, speed):
    world = ht.World(gravity=(0, 1))
    lift = world.add_solid(ht.Box(-200, 0, 400, 10), velocity=(0, -speed), one_way=one_way)
    crate = world.add_actor(ht.Box(-15, -30, 30, 30), blocks=True)
    hero = world.add_actor(ht.Box(-10, -61, 20, 30))
    run(world, 10)
    assert (crate.x, hero.x, hero.on_ground, hero.crushed) == (-15, -10, True, False)
    assert (crate.y, hero.y) == pytest.approx((lift.y - 30, lift.y - 60))


@pytest.mark.parametrize("blocks", [(True, True), (True, False), (False, True)])
def test_a_wall_pushes_one_actor_into_another(blocks):
    world = yard()
    world.add_solid(ht.Box(-10, -50, 10, 50), velocity=(1, 0))
    row = [world.add_actor(ht.Box(30 * i, -30, 30, 30), blocks=blocks[i]) for i in range(2)]
    told = [contact for contact in run(world, 1) if {contact.a, contact.b} == set(row)]
    assert [actor.position for actor in row] == [(1, -30), (31, -30)]
    told += [contact for contact in run(world, 3) if {contact.a, contact.b} == set(row)]
    assert states(told) == ["ENTER", "STAY", "STAY", "STAY"]


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("speed", [1, 45, 900_000])
def test_a_solid_pushes_a_row_of_any_length_with_its_riders(speed, backwards, by_hand):
    world = yard()
    wall = world.add_solid(ht.Box(-10, -25, 10, 25), velocity=(0 if by_hand else speed, 0))
    row = add_row(world, 150, backwards)
    rider = world.add_actor(ht.Box(95, -40, 10, 10))
    for _ in range(2):
        wall.move_by(speed, 0) if by_hand else world.step()
    assert [crate.position for crate in row] == [(30 * i + 2 * speed, -30) for i in range(150)]
    assert rider.position == (95 + 2 * speed, -40)
    assert not any(crate.crushed for crate in row)


def test_a_solid_closes_the_gaps_in_a_row():
    world = yard()
    world.add_solid(ht.Box(-10, -50, 10, 50), velocity=(25, 0))
    row = add_row(world, 5, spacing=40)
    world.step()
    assert [crate.x for crate in row] == [25, 55, 85, 120, 160]


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("speed", [1, 4, 25, 900_000])
def test_a_row_with_nowhere_to_go_is_crushed_and_stays_in_place(speed, backwards, by_hand):
    world = yard()
    world.add_solid(ht.Box(130, -50, 10, 50))
    press = world.add_solid(
        ht.Box(-2_000_000, -29, 2_000_000, 29), velocity=(0 if by_hand else speed, 0)
    )
    row = add_row(world, 4, backwards)
    rider = world.add_actor(ht.Box(65, -40, 10, 10))
    for step in range(1, 10 // speed + 3):
        if by_hand:
            press.move_by(speed, 0)
        world.step()
        assert [crate.crushed for crate in row] == [step * speed > 10] * 4
        assert [crate.position for crate in row] == [
            pytest.approx((30 * i + min(step * speed, 10), -30)) for i in range(4)
        ]
        assert not rider.crushed


def test_a_crushed_row_is_free_again_once_the_solid_has_gone():
    world = yard()
    world.add_solid(ht.Box(60, -50, 10, 50))
    press = world.add_solid(ht.Box(-50, -50, 50, 50), velocity=(3, 0))
    row = add_row(world, 2)
    world.step()
    assert all(crate.crushed for crate in row)
    press.vx = -3
    run(world, 2)
    assert [(crate.x, crate.crushed) for crate in row] == [(0, False), (30, False)]


@pytest.mark.parametrize("one_way", [False, True])
def test_a_lift_takes_a_pile_up_to_a_ceiling(one_way):
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Box(-50, -105, 75, 10))
    world.add_solid(ht.Box(-50, 0, 200, 10), velocity=(0, -2), one_way=one_way)
    pile = [world.add_actor(ht.Box(0, -30 * i, 40, 30), blocks=True) for i in (1, 2, 3)]
    beside = world.add_actor(ht.Box(100, -30, 30, 30), blocks=True)
    run(world, 3)
    assert [crate.crushed for crate in pile] == [not one_way] * 3
    assert (beside.y, beside.crushed) == (-36, False)
    assert [crate.x for crate in pile] == [0] * 3
    assert one_way or [crate.y for crate in pile] == [-35, -65, -95]


def test_a_platform_slides_on_under_a_row_that_a_wall_stops():
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Box(-500, 0, 999, 10), velocity=(4, 0))
    world.add_solid(ht.Box(100, -30, 10, 29))
    row = add_row(world, 3)
    rider = world.add_actor(ht.Box(5, -40, 10, 10))
    run(world, 10)
    assert [actor.x for actor in [*row, rider]] == [10, 40, 70, 15]
    assert not any(crate.crushed for crate in row)


def test_a_solid_pushes_a_row_up_a_slope():
    world = yard()
    world.add_solid(ht.Polygon([(100, 0), (700, -150), (700, 0)]))
    wall = world.add_solid(ht.Box(-10, -300, 10, 300), velocity=(3, 0))
    row = add_row(world, 3)
    for _ in range(100):
        world.step()
        assert not any(crate.crushed for crate in row)
    assert [crate.x for crate in row] == pytest.approx([wall.x + 10 + 30 * i for i in range(3)])
    assert [crate.y + 30 for crate in row] == pytest.approx([(70 - crate.x) / 4 for crate in row])


@pytest.mark.parametrize(
    ("speed", "gravity", "seeds"),
    [(2, 0, [0, 6]), (7.3, 0, [26]), (30, 0, range(12)), (200, 0, range(12)), (30, 1, range(8))],
)
def test_a_wall_ploughs_through_loose_things_in_the_open_and_crushes_none(speed, gravity, seeds):
    for seed in seeds:
        rng, world = random.Random(seed), ht.World(gravity=(0, gravity))
        wall = world.add_solid(ht.Box(-30, -2000, 10, 4000), velocity=(speed, 0))
        if gravity:
            world.add_solid(ht.Box(-100, 200, 9000, 10))
        shapes = [terrain.random_shape(rng, 42 * (i % 5), 42 * (i // 5), 24) for i in range(25)]
        things = [world.add_actor(shape, blocks=True) for shape in shapes]
        for _ in range(max(int(300 // speed), 3)):
            world.step()
            assert not any(thing.crushed for thing in things), seed
        assert all(thing.fits() and thing.bounds.left >= wall.x + 10 - 1e-4 for thing in things)


def test_a_heap_gives_way_while_the_same_wall_crushes_a_row_elsewhere():
    rng, world = random.Random(1), ht.World()
    world.add_solid(ht.Box(-30, -2000, 10, 4000), velocity=(200, 0))
    shapes = [terrain.random_shape(rng, 42 * (i % 5), 42 * (i // 5), 24) for i in range(25)]
    things = [world.add_actor(shape, blocks=True) for shape in shapes]
    row = [world.add_actor(ht.Box(x, 1000, 30, 30), blocks=True) for x in (0, 30)]
    world.add_solid(ht.Box(70, 1000, 10, 30))
    told = list(world.step())
    assert [(crate.x, crate.crushed) for crate in row] == [(10, True), (40, True)]
    assert not any(thing.crushed for thing in things)
    assert len({(c.a, c.b, c.state) for c in told}) == len(told)


def test_a_crate_on_the_slope_of_its_pusher_goes_at_the_pushers_speed():
    world = ht.World()
    wedge = world.add_actor(ht.Polygon([(0, -30), (60, 0), (0, 0)]))
    crate = world.add_actor(ht.Box(30, -35, 20, 20), blocks=True)
    for _ in range(3):
        wedge.velocity = 2, 0
        world.step()
        assert (*wedge.moved, *crate.moved) == pytest.approx((2, 0, 2, 0))


def test_a_crate_that_leaves_a_wall_does_not_throw_its_rider():
    world = yard()
    world.add_solid(ht.Box(25, -20, 50, 20))
    crate = world.add_actor(ht.Box(0, -30, 30, 30), blocks=True)
    rider = world.add_actor(ht.Box(5, -40, 10, 10))
    world.step()
    assert (crate.position, rider.position) == ((-5, -30), (5, -40))


def test_a_crate_behind_a_wall_is_not_pushed_from_the_ramp_before_it():
    world = yard()
    world.add_solid(ht.Polygon([(40, 0), (50, -5), (50, 0)]))
    world.add_solid(ht.Box(50, -100, 2, 100))
    crate = world.add_actor(ht.Box(60, -30, 30, 30), blocks=True)
    hero = world.add_actor(ht.Box(5, -30, 30, 30), velocity=(50, 0))
    world.step()
    assert (*hero.position, *crate.position) == pytest.approx((20, -35, 60, -30))


def test_a_crate_is_not_moved_by_a_row_that_is_crushed_before_it_gets_there():
    world = ht.World()
    world.add_solid(ht.Box(-10, 0, 10, 30), velocity=(50, 0))
    world.add_solid(ht.Box(45, 0, 10, 10))
    tall = world.add_actor(ht.Box(0, 0, 30, 30), blocks=True)
    jammed = world.add_actor(ht.Box(30, 0, 10, 10), blocks=True)
    beyond = world.add_actor(ht.Box(60, 20, 10, 10), blocks=True)
    world.step()
    assert (tall.x, jammed.x, tall.crushed, beyond.x) == (5, 35, True, 60)


def test_a_crate_that_is_pushed_back_along_a_cart_still_rides_it():
    world = yard()
    worker = world.add_actor(ht.Box(60, -30, 20, 20), velocity=(-1, 0))
    crate = world.add_actor(ht.Box(40, -30, 20, 20), blocks=True)
    world.add_actor(ht.Box(0, -10, 100, 10), velocity=(3, 0), blocks=True)
    world.step()
    assert (worker.x, crate.x) == (62, 42)


def test_a_crate_that_is_jammed_one_way_can_be_pushed_another():
    world = ht.World()
    world.add_solid(ht.Box(30, -100, 10, 200))
    crate = world.add_actor(ht.Box(0, 0, 30, 30), blocks=True)
    world.add_actor(ht.Box(-10, 15, 10, 10), velocity=(2, 0))
    world.add_actor(ht.Box(10, -10, 10, 10), velocity=(0, 3))
    world.step()
    assert crate.position == (0, 3)


@pytest.mark.parametrize("heights", [(10, 20, 30), (30, 20, 10)])
def test_a_hero_pushes_a_stack_and_it_stays_upright(heights):
    world = yard()
    stack = [world.add_actor(ht.Box(0, -height, 10, 10), blocks=True) for height in heights]
    world.add_actor(ht.Box(-30, -30, 30, 30), velocity=(2, 0))
    run(world, 10)
    assert [crate.position for crate in stack] == [(20, -height) for height in heights]


def test_a_hero_pushes_a_long_row():
    world = yard()
    row, hero = add_row(world, 100), world.add_actor(ht.Box(-30, -30, 30, 30), velocity=(2, 0))
    run(world, 3)
    assert (hero.x, row[-1].x, hero.vx) == (-24, 2976, 2)


@pytest.mark.parametrize("backwards", [False, True])
def test_a_queue_of_blockers_walks_at_its_own_speed(backwards):
    world = yard()
    row = add_row(world, 300, backwards)
    for walker in row:
        walker.vx = 2
    run(world, 3)
    assert [(walker.x, walker.vx) for walker in row] == [(30 * i + 6, 2) for i in range(300)]


@pytest.mark.parametrize("degrees", [90, 180, 33])
def test_crates_are_pushed_and_ridden_whichever_way_is_up(degrees):
    def turned(shape):
        return shape.rotated(degrees).at(*shape.center.rotated(degrees))

    world = ht.World(gravity=ht.Vec(0, 1).rotated(degrees))
    world.add_solid(turned(ht.Box(-500, 0, 999, 10)))
    boxes = [ht.Box(-35, -20, 30, 20), ht.Box(0, -30, 30, 30), ht.Box(5, -40, 10, 10)]
    actors = [world.add_actor(turned(box), blocks=box.h == 30) for box in boxes]
    for actor in actors:
        actor.up = -world.gravity
    for _ in range(10):
        actors[0].velocity = ht.Vec(2, 0).rotated(degrees)
        world.step()
    for actor, box, moved in zip(actors, boxes, (20, 15, 15), strict=True):
        assert actor.center.rotated(-degrees) == pytest.approx(box.center + ht.Vec(moved, 0))


@pytest.mark.parametrize("count", [25, 250])
def test_round_chasers_pack_round_a_point_in_linear_work(count):
    world = ht.World()
    places = [ht.Vec.polar(14 * (i + 1) ** 0.5, 137.508 * i) for i in range(count)]
    chasers = [world.add_actor(ht.Circle(*place, 10), blocks=True) for place in places]
    for _ in range(80):
        for chaser in chasers:
            chaser.velocity = -chaser.position.normalized() * 1.5
        assert queries_in_a_step(world) < 30 * count
        assert max(chaser.moved.length for chaser in chasers) <= 4.5
    assert all(chaser.fits() for chaser in chasers)
    assert max(chaser.position.length for chaser in chasers) < 13 * count**0.5


def test_moving_each_of_many_lifts_by_hand_does_the_same_work_for_each():
    def queries(count):
        world = ht.World(gravity=(0, 1))
        lifts = [world.add_solid(ht.Box(100 * i, 0, 50, 10)) for i in range(count)]
        riders = [world.add_actor(ht.Box(100 * i, -10, 10, 10)) for i in range(count)]
        for lift in lifts:
            lift.move_by(1, -2)
        assert [rider.position for rider in riders] == [(100 * i + 1, -12) for i in range(count)]
        return world._stepper.actors.obstacles.queries

    assert queries(300) == 10 * queries(30)


def test_the_numpy_check_agrees_with_shapely():
    rng = random.Random(0)
    pairs = [
        [terrain.random_shape(rng, rng.uniform(0, 30), rng.uniform(0, 30), 30) for _ in "ab"]
        for _ in range(300)
    ]
    sides, radii = [], 0
    for shapes in zip(*pairs, strict=True):
        forms, radius = zip(*map(crates.corners_and_radius, shapes), strict=True)
        sides.append((np.array(forms) @ (1, 1j)).T + [complex(s.x, s.y) for s in shapes])
        radii = radii + np.array(radius)
    expected = [gap(a, b) < -terrain.SLACK for a, b in pairs]
    assert crates.overlapping(*sides, radii).tolist() == expected
    assert 50 < sum(expected) < 250


def test_random_crates_never_overlap_jump_or_take_unbounded_work():
    tally = crates.run(25_000)
    assert min(tally["grounded"], tally["touching"], 50 * tally["crushed"]) > 10_000


@pytest.mark.parametrize(
    "seeds",
    [
        pytest.param([159, 2089, 4247, 4648, 5293, 6095], id="down the slope of its pusher"),
        pytest.param([888, 1119, 2186, 6115, 6118], id="a crushed crate's way out"),
        pytest.param([1411, 1414, 1997, 5327], id="moved twice by one move"),
        pytest.param([1977, 3004, 11249], id="pushed by an actor that never got there"),
        pytest.param([2475, 9022, 9770, 10258], id="likewise, by one that a solid moved"),
        pytest.param([1025], id="a jam under a slanting press"),
        pytest.param([8796], id="out of a spinning solid and through the wall"),
    ],
)
def test_rooms_in_which_a_crate_once_went_too_far(seeds):
    for seed in seeds:
        crates.Trial(seed).play(crates.STEPS, Counter())
