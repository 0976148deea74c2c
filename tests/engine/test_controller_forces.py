"""Wind, knock-back and zones, on actors that have a controller."""

import os
import subprocess
import sys

import pytest

import hantei as ht
from tests.engine import random_moves
from tests.engine.platformer_rig import Rig

EVERYWHERE = ht.Box(-9000, -9000, 18_000, 18_000)


def in_zone(rig, **zone):
    rig.world.add_sensor(EVERYWHERE, zone=ht.Zone(**zone))
    return rig


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("x", [-1, 0, 1])
def test_wind_adds_to_a_run(classic, x):
    rig = in_zone(Rig(classic=classic), wind=(2, 0)).step(200, x=x)
    assert rig.body.moved == pytest.approx((x * rig.controller.run_speed + 2, 0))
    assert rig.controller.state == ("run" if x else "idle")


@pytest.mark.parametrize("acceleration", [None, 0.8])
def test_a_top_down_walker_feels_a_current_and_a_push_but_no_gravity(acceleration):
    world = ht.World()
    body = world.add_actor(ht.Circle(0, 0, 10))
    walker = ht.TopDownController(body, acceleration=acceleration)
    body.push(0, 6, steps=9)
    world.add_sensor(EVERYWHERE, zone=ht.Zone(wind=(-1, 0), gravity=(0, -1)))
    for _ in range(100):
        walker.drive(1, 0)
        world.step()
    assert (body.moved.x, body.y) == pytest.approx((2, 30)) and body.up == (0, -1)


@pytest.mark.parametrize("classic", [False, True])
def test_a_knock_back_goes_its_whole_distance(classic):
    rig = Rig(classic=classic)
    rig.body.push(-8, 0, steps=14)
    assert rig.step(30).x == pytest.approx(-60)


def test_a_small_push_upward_is_not_taken_for_a_step_down():
    rig = Rig().step(3)
    rig.body.push(0, -4, steps=10)
    gravity = Rig(floor=False).step().body.vy
    heights = [sum(4 - 0.4 * n - gravity * (n + 1) for n in range(end)) for end in range(1, 6)]
    assert rig.trace(lambda rig: rig.height, 5) == pytest.approx(heights)
    assert not rig.press()


def test_a_zone_scales_the_controllers_gravity():
    plain, moon = Rig(classic=True), in_zone(Rig(classic=True), gravity=0.5)
    assert plain.peak(jump=True) == 105
    assert moon.peak(jump=True) == sum(15 - 0.5 * n for n in range(1, 31))


def test_negative_gravity_lifts_no_faster_than_a_fall():
    assert in_zone(Rig(), gravity=-2).step(100).body.moved.y == -14


def test_a_zone_with_a_direction_puts_the_hero_on_the_ceiling():
    rig = in_zone(Rig((-500, -210, 1000, 10), classic=True), gravity=(0, -2)).step(30)
    assert (rig.body.y, rig.controller.state) == (-200, "idle")
    lowest = max(rig.trace(lambda rig: rig.body.y, 20, jump=True))
    assert lowest == -200 + sum(range(1, 15, 2))


def test_a_climber_holds_on_in_wind_but_not_when_hit():
    rig = Rig()
    rig.world.add_sensor(ht.Box(-20, -900, 40, 900), layer="ladder")
    in_zone(rig.step(20, y=-1), wind=(3, 0)).step(60)
    assert (rig.x, rig.height, rig.controller.state) == (0, 60, "climb")
    rig.body.push(-5, 0)
    assert rig.step(y=-1).controller.state == "fall"


def test_reset_ends_a_push():
    rig = Rig()
    rig.body.push(9, 0)
    rig.controller.reset()
    assert rig.step(5).x == 0


@pytest.mark.parametrize("seed", range(8))
def test_random_play_never_puts_the_hero_in_a_wall_or_throws_it_far(seed):
    for _, controller in random_moves.play(seed, 500):
        hero = controller.body
        assert hero.fits() and hero.moved.length < 40


def test_the_interpreted_core_gives_the_same_bits(pytestconfig):
    output = subprocess.check_output(
        [sys.executable, "-m", "tests.engine.random_moves"],
        env=os.environ | {"HANTEI_INTERPRETED": "1"},
        cwd=pytestconfig.rootpath,
        text=True,
    )
    assert output.split() == ["False", *map(str, random_moves.checksums())]
