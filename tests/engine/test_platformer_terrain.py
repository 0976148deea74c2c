"""The platformer controller against ledges, walls, ladders and moving floors."""

from itertools import groupby

import pytest
from pytest import approx

import hantei as ht
from tests.engine.platformer_rig import FEET, Rig

both_ways = pytest.mark.parametrize("way", [-1, 1])
every_shape = pytest.mark.parametrize("shape", FEET)


def beside(way, near, top, width, height):
    """A box whose near edge is this far to one side of x = 0."""
    return near if way > 0 else -near - width, top, width, height


def half(shape):
    return FEET[shape].bounds.w / 2


@both_ways
@every_shape
def test_a_head_that_clips_a_ledge_by_4_px_is_moved_round_it(way, shape):
    rig = Rig(beside(way, half(shape) - 4, -100, 99, 20), shape=shape)
    assert rig.peak(23, jump=True) == approx(130)
    assert rig.x == approx(-4 * way)


@pytest.mark.parametrize(("clip", "reach"), [(4.1, 4), (1, 0)])
def test_a_head_that_clips_more_is_stopped(clip, reach):
    rig = Rig((15 - clip, -100, 99, 20), corner_correction=reach)
    assert (rig.peak(jump=True), rig.x) == (50, 0)


def test_corner_correction_works_for_a_head_that_would_arrive_exactly_flush():
    assert Rig((12, -100, 99, 20), classic=True, corner_correction=4).peak(jump=True) == 105


def test_corner_correction_clears_a_ledge_of_several_small_pieces():
    rig = Rig(*[(x, -100, 1, 20) for x in range(20, 11, -1)])
    assert (rig.peak(23, jump=True), rig.x) == approx((130, -3))


def test_corner_correction_neither_enters_a_wall_nor_fights_the_run():
    assert Rig((12, -100, 99, 20), (-26, -200, 10, 200)).peak(jump=True) == 50
    assert Rig((14, -100, 99, 20)).peak(20, jump=True, x=0.05) == 50


@both_ways
@every_shape
@pytest.mark.parametrize("gap", [0, 9, 40])
@pytest.mark.parametrize("tilt", [1, 0.2])
def test_a_ledge_of_6_px_is_walked_over(way, shape, gap, tilt):
    rig = Rig(beside(way, half(shape) + gap, -6, 999, 6), shape=shape)
    assert set(rig.states(90, x=way * tilt)) == {"run"}
    assert rig.height == approx(6)
    assert rig.x == approx(Rig().step(90, x=way * tilt).x, abs=0.02 if shape == "box" else 4)


@pytest.mark.parametrize(("ledge", "step_up"), [(6.1, 6), (1, 0)])
def test_a_higher_ledge_is_a_wall(ledge, step_up):
    rig = Rig((40, -ledge, 99, ledge), step_up=step_up).step(30, x=1)
    assert (rig.x, rig.height) == (25, 0)


@pytest.mark.parametrize(("headroom", "passes"), [(30, True), (29.9, False)])
def test_stepping_up_needs_headroom(headroom, passes):
    rig = Rig((40, -4, 999, 4), (-99, -14 - headroom, 999, 10)).step(30, x=1)
    assert (rig.x > 25) is passes


@pytest.mark.parametrize(("drop", "step_up", "falls"), [(6, 6, 0), (6.1, 6, 1), (3, 0, 1)])
def test_a_low_ledge_is_run_down_without_a_fall(drop, step_up, falls):
    rig = Rig((-50, -drop, 99, drop), y=-drop, step_up=step_up)
    assert ("fall" in rig.states(40, x=1)) == falls
    assert rig.height == 0


def test_stairs_are_climbed_at_full_speed():
    stairs = [(40 + 12 * i, -5 - 5 * i, 999, 5) for i in range(10)]
    rig = Rig(*stairs).step(60, x=1)
    assert (rig.x, rig.height) == approx((Rig().step(60, x=1).x, 50), abs=0.1)


@both_ways
@every_shape
def test_a_lip_at_the_top_of_a_slope_is_walked_over(way, shape):
    slope = ht.Polygon([(30 * way, 0), (130 * way, 0), (130 * way, -40)])
    rig = Rig(slope, beside(way, 130, -44, 999, 44), shape=shape).step(60, x=way)
    assert rig.height == approx(44) and abs(rig.x) > 240


@every_shape
def test_stepping_up_does_not_climb_a_steep_slope(shape):
    assert Rig(ht.Polygon([(30, 0), (130, 0), (130, -170)]), shape=shape).peak(x=1) < 1e-4


@every_shape
@pytest.mark.parametrize("speed", [3, 12])
def test_a_run_over_a_hill_never_leaves_the_ground(shape, speed):
    hill = "..../#L\n.../###L\n" + "#" * 30
    rig = Rig(tiles=hill, x=30, y=80, floor=False, shape=shape, run_speed=speed)
    assert set(rig.states(400 // speed, x=1)) == {"run"}
    assert rig.x > 340


def against_a_wall(way=1, gap=0, **tuning):
    near = half(tuning.get("shape", "box")) + gap
    return Rig(beside(way, near, -2000, 10, 4000), floor=False, **tuning)


@both_ways
@every_shape
def test_pushing_against_a_wall_slides_down_it(way, shape):
    rig = against_a_wall(way, wall_slide=2, shape=shape).step(30, x=way)
    assert (rig.body.vy, rig.controller.state) == (2, "slide")
    assert rig.step().body.vy > 2 and rig.controller.state == "fall"


def test_a_wall_slide_is_off_by_default_and_never_speeds_a_fall():
    assert against_a_wall().step(40, x=1).body.vy == 14
    assert against_a_wall(wall_slide=20).step(60, x=1).body.vy == 14
    assert Rig((15, -500, 9, 500), wall_slide=1).peak(x=1, jump=True) == approx(130)


@both_ways
@every_shape
@pytest.mark.parametrize(("gap", "works"), [(0, True), (3, True), (3.1, False)])
def test_a_wall_kick_reaches_3_px(way, shape, gap, works):
    rig = against_a_wall(way, gap, wall_kick=5, shape=shape)
    assert rig.press() is works
    assert rig.body.vx == -5 * way * works


def test_a_wall_kick_is_off_by_default():
    assert not against_a_wall().press(x=1)


@pytest.mark.parametrize("lock", [10, 0])
def test_steering_is_locked_after_a_wall_kick(lock):
    rig = against_a_wall(wall_kick=5, wall_kick_lock=lock)
    speeds = rig.trace(lambda r: r.body.vx, lock + 1, x=1, jump=True)
    assert speeds == approx([-5] * lock + [-4.4])


def test_a_wall_kick_comes_before_an_air_jump_and_does_not_spend_it():
    rig = against_a_wall(wall_kick=5, air_jumps=1)
    assert rig.press() and rig.body.vx == -5 and rig.controller.facing == -1
    assert [rig.step(3).press() for _ in range(2)] == [True, False]


def test_a_press_just_before_a_wall_kicks_off_it():
    rig = against_a_wall(gap=20, wall_kick=5, air_acceleration=None)
    assert rig.trace(lambda r: r.controller.jumped, 5, x=1, jump=True) == [False] * 4 + [True]


def test_a_jump_from_the_floor_beside_a_wall_goes_straight_up():
    rig = Rig((15, -500, 9, 500), wall_kick=5)
    assert (rig.peak(jump=True), rig.x) == approx((130, 0))


@both_ways
def test_a_dash_is_level_lasts_its_time_and_ends_at_running_speed(way):
    rig = Rig(y=-500, dash_speed=12)
    assert rig.states(10, x=way, dash=True) == ["dash"] * 10
    assert (rig.x, rig.height) == (120 * way, 500)
    assert rig.step(x=way).body.vx == 4.5 * way and rig.controller.state == "fall"


@pytest.mark.parametrize(("wait", "state"), [(14, "idle"), (15, "dash")])
def test_dashes_are_a_rest_apart(wait, state):
    assert Rig(dash_speed=12).step(10, dash=True).step(wait).states(1, dash=True) == [state]


def test_there_is_one_dash_for_each_time_in_the_air():
    rig = Rig(y=-900, dash_speed=12).step(dash=True).step(40)
    assert rig.states(1, dash=True) == ["fall"]
    rig.land()
    assert rig.states(1, dash=True) == ["dash"]


@pytest.mark.parametrize("tuning", [{}, {"dash_speed": 9, "dash_time": 0}])
def test_a_dash_can_be_off(tuning):
    assert Rig(**tuning).step(5, dash=True).x == 0


@pytest.mark.parametrize("edge", [50, 51])
def test_a_dash_goes_over_a_low_step(edge):
    rig = Rig((edge, -6, 999, 6), dash_speed=12).step(10, dash=True)
    assert (rig.x, rig.height) == approx((120, 6), abs=0.02)


def test_a_dash_follows_a_slope_down():
    rig = Rig(ht.Polygon([(-99, -200), (301, 0), (-99, 0)]), y=-170, dash_speed=12)
    rig.land()
    assert all(rig.trace(lambda r: r.body.on_ground, 10, dash=True))


def test_a_spring_ends_a_dash():
    rig = Rig((-99, 0, 140, 10), floor=False, dash_speed=12)
    rig.world.add_solid(ht.Box(41, 0, 40, 10), spring=18)
    assert rig.peak(dash=True) > 250


def test_an_air_jump_pressed_late_in_a_dash_follows_it():
    rig = Rig(y=-500, dash_speed=12, air_jumps=1).step(7, dash=True)
    assert rig.states(4, jump=True) == ["dash"] * 3 + ["jump"]


def test_a_spring_is_not_cut_short_and_gives_the_air_jump_back():
    rig = Rig(y=-20, floor={"spring": 18}, air_jumps=1)
    assert rig.press()
    rig.until(lambda r: r.body.vy == -18)
    assert rig.peak(30) > 250
    assert rig.press()


@pytest.mark.parametrize(("drop_through", "falls"), [(True, True), (False, False)])
@every_shape
def test_down_and_jump_drops_through_a_one_way_floor(drop_through, falls, shape):
    rig = Rig(floor={"one_way": True}, drop_through=drop_through, shape=shape)
    assert rig.press(y=1) is not falls
    assert (rig.step(60).height < -100) is falls


@pytest.mark.parametrize("speed", [-6, 2, 6])
def test_dropping_through_a_moving_lift(speed):
    rig = Rig(floor={"one_way": True, "velocity": (0, speed)}).step(5)
    rig.press(y=1)
    assert rig.step(40).body.y > rig.floor.y


def test_a_hero_that_cannot_jump_still_drops_through():
    assert Rig(floor={"one_way": True}, jump_height=0).step(9, y=1, jump=True).height < -20


def test_down_and_jump_on_solid_ground_jumps():
    assert Rig().press(y=1)


def test_a_jump_keeps_a_platforms_speed_and_lands_on_the_same_spot():
    rig = Rig(floor={"velocity": (3, 0)}).step(3)
    offsets = rig.trace(lambda r: r.x - r.floor.x, 70, jump=True)
    assert offsets == approx([offsets[0]] * 70)


def test_without_keep_platform_speed_the_platform_leaves_the_jumper():
    rig = Rig(floor={"velocity": (3, 0)}, keep_platform_speed=False).step(jump=True)
    assert rig.x == rig.step(20, jump=True).x


def test_a_buffered_jump_on_a_moving_platform_keeps_its_speed_once():
    rig = Rig(floor={"velocity": (3, 0)}).step(3)
    offset = rig.x - rig.floor.x
    for _ in range(3):
        rig.until(lambda r: r.controller.jumped, jump=True)
        rig.until(lambda r: r.body.vy > 0 and r.height < 15)
    assert rig.x - rig.floor.x == approx(offset)


@pytest.mark.parametrize(("lift", "gain"), [(-3, 3), (3, 0)])
def test_a_rising_lift_adds_to_a_jump_and_a_sinking_one_takes_nothing(lift, gain):
    rig = Rig(floor={"velocity": (0, lift)}).step(3).step(jump=True)
    assert rig.body.vy == approx(Rig().step(jump=True).body.vy - gain)


def test_a_conveyor_adds_to_a_run_and_to_a_jump():
    rig = Rig(floor={"conveyor": 2}, acceleration=None)
    start = rig.x
    assert rig.step(10, x=1).x - start == 65
    assert rig.step(10, x=1, jump=True).body.vx == approx(6.5)


def test_a_crate_is_pushed_at_running_speed_and_stood_on():
    rig = Rig()
    crate = rig.world.add_actor(ht.Box(15, -40, 40, 40), blocks=True)
    assert rig.step(20, x=1).x == approx(Rig().step(20, x=1).x)
    assert crate.x == approx(rig.x + 15)
    rig.step(9).step(12, jump=True).step(8, x=1).land()
    assert rig.height == 40


TOWER = "...\n{0}H{0}\n.H.\n.H.\n{1}{1}{1}"


def tower(top="#", bottom="#", x=60, y=160, **tuning):
    """A ladder from y = 160 up to a floor at y = 40, with its middle at x = 60."""
    return Rig(tiles=TOWER.format(top, bottom), x=x, y=y, floor=False, **tuning)


def test_a_ladder_is_climbed_at_climb_speed_and_held_without_slipping():
    rig = tower().step(10, y=-1)
    assert (rig.height, rig.controller.state) == (-130, "climb")
    assert rig.step(30).height == -130
    assert rig.step(5, y=1).height == -145


@every_shape
@pytest.mark.parametrize("top", "#-")
@pytest.mark.parametrize("x", [45, 60, 77])
def test_a_ladder_leads_up_through_a_floor_and_down_again(shape, top, x):
    rig = tower(top, x=x, shape=shape, climb_speed=3.3)
    assert [state for state, _ in groupby(rig.states(60, y=-1))] == ["climb", "idle"]
    assert rig.height == approx(-40)
    rig = tower(top, x=x, y=40, shape=shape)
    assert [state for state, _ in groupby(rig.states(60, y=1))] == ["climb", "idle"]
    assert rig.height == approx(-160)


def test_climbing_down_stops_on_a_one_way_floor_where_the_ladder_ends():
    assert tower(bottom="-", y=40).step(90, y=1).height == -160


def test_a_ladder_drawn_across_a_one_way_floor_leads_through_it():
    rig = tower(y=40, drop_through=False)
    rig.world.add_solid(ht.Box(0, 100, 120, 8), one_way=True)
    assert rig.step(60, y=1).height == -160
    assert rig.step(60, y=-1).height == -40


def test_the_top_of_a_ladder_is_a_floor_unless_climbing_is_off():
    assert tower(y=40).step(30).height == -40
    assert tower(y=40, climb_speed=0).step(60, y=-1).height == -160


def test_a_ladder_is_caught_in_a_fall_and_left_by_a_jump_or_a_step_aside():
    rig = tower(y=100).step(5)
    assert rig.states(1, y=-1) == ["climb"]
    assert rig.press(y=-1) and rig.states(5, y=-1, jump=True) == ["jump"] * 5
    rig = tower().step(12, y=-1).step(12, x=1)
    assert rig.controller.state == "fall"


def test_a_sensor_on_the_ladder_layer_is_climbed_to_its_end_and_held_there():
    rig = Rig()
    rig.world.add_sensor(ht.Box(-10, -100, 20, 100), layer="ladder")
    assert rig.step(20, y=-1).height == 60
    assert set(rig.step(30, y=-1).states(30, y=-1)) == {"climb"}
    assert rig.height == approx(100, abs=3)


@every_shape
def test_random_play_is_mirrored_and_never_ends_in_a_solid(shape):
    level = [
        "################",
        "#..............#",
        "#..##H--...#...#",
        "#....H.....#...#",
        "#....H../L...--#",
        "################",
    ]
    mirrored = [row[::-1].translate({ord("/"): "L", ord("L"): "/"}) for row in level]
    tuning = {"air_jumps": 1, "wall_slide": 2, "wall_kick": 5, "dash_speed": 11, "shape": shape}
    left = Rig((90, 195, 30, 5), tiles="\n".join(level), x=61, y=200, floor=False, **tuning)
    right = Rig((520, 195, 30, 5), tiles="\n".join(mirrored), x=579, y=200, floor=False, **tuning)
    left.step(x=1), right.step(x=-1)
    random, seen = ht.Random(2), set()
    for _ in range(300):
        x, y = random.choice([-1, 0, 1, 1]), random.choice([-1, 0, 0, 1])
        held = {"y": y, "jump": random.random() < 0.4, "dash": random.random() < 0.1}
        seen.update(left.states(7, x=x, **held))
        right.step(7, x=-x, **held)
        assert left.body.fits()
        assert (left.x, left.height) == approx((640 - right.x, right.height), abs=1e-3)
    assert len(seen) >= 6
