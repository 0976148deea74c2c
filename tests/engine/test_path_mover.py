"""Platforms that follow a path."""

import math

import pytest
from pytest import approx

import hantei as ht


def start(points, *args, **options):
    world = ht.World(gravity=(0, 1))
    return world, ht.PathMover(world.add_solid(ht.Box(500, 500, 60, 10)), points, *args, **options)


def follow(world, mover, steps):
    places = []
    for _ in range(steps):
        mover.update()
        world.step()
        places.append((round(mover.body.x, 6), round(mover.body.y, 6)))
    return places


def test_it_starts_on_the_first_point_and_goes_there_and_back():
    world, mover = start([(0, 0), (4, 0), (4, 2)], 2)
    assert (mover.body.x, mover.body.y) == (0, 0)
    assert follow(world, mover, 7) == [(2, 0), (4, 0), (4, 2), (4, 0), (2, 0), (0, 0), (2, 0)]


@pytest.mark.parametrize(("last", "loop"), [([], True), ([(0, 0)], False), ([(0, 0)], True)])
def test_a_loop_goes_on_from_the_last_point_to_the_first(last, loop):
    places = follow(*start([(0, 0), (3, 0), (3, 4), *last], 1, loop=loop), 13)
    assert places[6:8] == [(3, 4), (2.4, 3.2)]
    assert places[11:] == [(0, 0), (1, 0)]


def test_it_waits_at_each_point():
    places = follow(*start([(0, 0), (4, 0)], 2, wait=2), 9)
    assert [x for x, _ in places] == [2, 4, 4, 4, 2, 0, 0, 0, 2]


def test_what_is_left_of_a_step_is_used_round_a_corner():
    assert follow(*start([(0, 0), (4, 0), (4, 9)], 3), 2) == [(3, 0), (4, 2)]


def test_it_does_not_drift():
    assert follow(*start([(0.1, 0), (7.1, 0)], 0.7), 5000)[-1] == (0.1, 0)


def test_a_repeated_point_is_one_point():
    assert follow(*start([(0, 0), (0, 0), (4, 0), (4, 0)]), 3) == [(2, 0), (4, 0), (2, 0)]


@pytest.mark.parametrize("speed", [1.3, 25])
def test_a_rider_keeps_its_place_all_the_way_round(speed):
    world, mover = start([(0, 0), (90, -70), (90, 50)], speed, loop=True)
    rider = world.add_actor(ht.Box(10, -30, 30, 30))
    for _ in range(300):
        ((x, y),) = follow(world, mover, 1)
        assert rider.on_ground and (rider.x - x, rider.y - y) == approx((10, -30), abs=1e-4)


def test_a_disabled_body_goes_on_from_where_it_stopped():
    world, mover = start([(0, 0), (100, 0)])
    follow(world, mover, 2)
    mover.body.enabled = False
    follow(world, mover, 20)
    mover.body.enabled = True
    assert follow(world, mover, 1) == [(6, 0)]
    world.remove(mover.body)
    assert follow(world, mover, 1) == [(6, 0)]


@pytest.mark.parametrize(
    "bad",
    [
        {"points": []},
        {"points": [(1, 1), (1, 1)]},
        {"points": [(0, 0), (math.nan, 1)]},
        {"speed": 0},
        {"wait": 0.5},
    ],
)
def test_a_bad_path_is_named_and_moves_nothing(bad):
    body = ht.World().add_solid(ht.Box(5, 5, 9, 9))
    with pytest.raises(ValueError, match=next(iter(bad))):
        ht.PathMover(body, **{"points": [(0, 0), (9, 9)], **bad})
    assert body.x == 5
