"""Running, jumping, tuning and what the platformer controller reports."""

import math
from dataclasses import fields
from itertools import groupby, pairwise

import pytest
from pytest import approx

import hantei as ht
from hantei.engine.controllers.platformer.controller import state_of
from tests.engine.platformer_rig import FEET, Rig


def test_a_run_gains_and_loses_speed_at_its_acceleration():
    rig = Rig(run_speed=5, acceleration=2)
    assert rig.trace(lambda r: r.x, 4, x=1) == [2, 6, 11, 16]
    assert rig.trace(lambda r: r.x, 4) == [19, 20, 20, 20]


def test_the_air_has_an_acceleration_of_its_own():
    rig = Rig(y=-500, air_acceleration=0.25)
    assert rig.trace(lambda r: r.body.vx, 3, x=-1) == [-0.25, -0.5, -0.75]


def test_a_half_tilted_stick_runs_at_half_speed():
    assert Rig(acceleration=None).step(10, x=0.5).x == 22.5


@pytest.mark.parametrize(("acceleration", "gain"), [(0.9, 0.09), (None, 0.45)])
def test_ice_scales_the_acceleration(acceleration, gain):
    rig = Rig(floor={"grip": 0.1}, acceleration=acceleration)
    assert rig.step(5, x=1).body.vx == approx(5 * gain)
    assert rig.step(2).body.vx == approx(3 * gain)


def test_a_fall_stops_gaining_at_max_fall():
    assert Rig(floor=False, max_fall=9).step(60).body.vy == 9


@pytest.mark.parametrize("rate", [30, 60, 120])
@pytest.mark.parametrize("apex_gravity", [0.6, 1])
def test_a_jump_tuned_to_150_px_rises_that_at_any_step_rate(rate, apex_gravity):
    rig = Rig(jump_height=150, time_to_apex=24, apex_gravity=apex_gravity, steps_per_second=rate)
    heights = rig.trace(lambda r: r.height, rate, jump=True)
    assert max(heights) == approx(150)
    assert heights[24 * rate // 60 - 1] == approx(150)
    assert heights[-1] == 0


@pytest.mark.parametrize("rate", [30, 120])
@pytest.mark.parametrize("jump_height", [130, 0])
def test_a_second_of_running_and_falling_is_alike_at_any_step_rate(rate, jump_height):
    usual = Rig(floor=False, jump_height=jump_height).step(60, x=1)
    other = Rig(floor=False, jump_height=jump_height, steps_per_second=rate).step(rate, x=1)
    assert (other.x, other.height) == approx((usual.x, usual.height), rel=0.04)


@pytest.mark.parametrize("shape", FEET)
def test_any_shape_jumps_the_tuned_height(shape):
    assert Rig(shape=shape).peak(jump=True) == approx(130)


def peak_after_holding(steps, **tuning):
    return Rig(**tuning).step(steps, jump=True).peak()


def test_a_jump_grows_with_each_step_held_up_to_12():
    peaks = [peak_after_holding(steps) for steps in range(1, 14)]
    assert peaks[:12] == sorted(set(peaks[:12]))
    assert peaks[0] < 40 and peaks[10] < 115
    assert peaks[11:] == approx([130, 130])


def test_without_jump_hold_a_tap_is_a_full_jump():
    assert peak_after_holding(1, jump_hold=0) == approx(130)


@pytest.mark.parametrize("share", [0.5, 1])
def test_gravity_is_lighter_for_a_fifth_of_the_rise_each_side_of_the_top(share):
    speeds = Rig(time_to_apex=20, apex_gravity=share).trace(lambda r: r.body.vy, 30, jump=True)
    pulls = [after - before for before, after in pairwise(speeds)]
    assert [pull / pulls[0] for pull in pulls] == approx([1] * 15 + [share] * 8 + [1] * 6)


def off_a_ledge(**tuning):
    rig = Rig((-200, 0, 200, 10), x=-30, floor=False, **tuning)
    rig.until(lambda r: not r.body.on_ground, x=1)
    return rig


@pytest.mark.parametrize(
    ("coyote_time", "step", "works"), [(6, 1, True), (6, 6, True), (6, 7, False), (0, 1, False)]
)
def test_coyote_time(coyote_time, step, works):
    assert off_a_ledge(coyote_time=coyote_time).step(step - 1).press() is works


def test_coyote_time_gives_no_second_jump():
    assert not Rig().step(jump=True).step().press()


def test_coyote_time_does_not_cut_short_a_throw_by_the_game():
    rig = Rig().step()
    rig.body.vy = -20
    assert not rig.step().press()


@pytest.mark.parametrize(
    ("jump_buffer", "early", "works"), [(6, 6, True), (6, 7, False), (0, 0, True), (0, 1, False)]
)
def test_the_jump_buffer(jump_buffer, early, works):
    fall = Rig(y=-100).land()
    rig = Rig(y=-100, jump_buffer=jump_buffer).step(fall - early)
    jumps = rig.trace(lambda r: r.controller.jumped, early + 3, jump=True)
    assert jumps == [False] * early + [works, False, False]


def test_holding_the_button_jumps_once():
    assert sum(Rig().trace(lambda r: r.controller.jumped, 150, jump=True)) == 1


@pytest.mark.parametrize("air_jumps", [0, 1, 3])
def test_air_jumps_are_counted_and_come_back_on_landing(air_jumps):
    rig = Rig(air_jumps=air_jumps)
    for _ in range(2):
        assert [rig.step().press() for _ in range(5)].count(True) == 1 + air_jumps
        rig.land()


def test_a_double_jump_from_the_top_doubles_the_height():
    assert Rig(air_jumps=1).step(22, jump=True).step().peak(jump=True) == approx(260)


def test_a_coyote_jump_keeps_the_air_jump():
    rig = off_a_ledge(air_jumps=1)
    assert [rig.step().press() for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(("held", "rise"), [(False, 60), (True, 130)])
def test_a_stomp_bounces_higher_with_the_button_held(held, rise):
    rig = Rig(y=-500).step(20, jump=held)
    start = rig.height
    rig.controller.stomp()
    assert rig.peak(jump=held) - start == approx(rise)


def test_a_stomp_gives_the_air_jump_back_and_can_be_switched_off():
    rig = Rig(y=-500, air_jumps=1)
    assert rig.press() and not rig.step().press()
    rig.controller.stomp()
    assert not rig.step(jump=True).controller.jumped
    assert rig.step().press()
    rig = Rig(y=-500, stomp_height=0).step(5)
    rig.controller.stomp()
    assert rig.body.vy > 0


def test_the_classic_preset_follows_the_base_rules():
    rig = Rig(classic=True)
    assert rig.trace(lambda r: r.x, 2, x=1) + rig.trace(lambda r: r.x, 1) == [5, 10, 10]
    rig.press()
    assert [rig.height, *rig.trace(lambda r: r.height, 3)] == [14, 27, 39, 50]
    assert rig.peak() == 105
    assert Rig(classic=True, floor=False).step(40).body.vy == 20
    assert not off_a_ledge(classic=True).press()
    assert Rig((20, -1, 50, 1), classic=True).step(9, x=1).x == 5
    assert Rig(classic=True, run_speed=2).step(x=1).x == 2


def test_rubbing_a_wall_does_not_change_a_classic_jump():
    free, rubbing = Rig(classic=True), Rig((15, -500, 10, 500), classic=True)
    paths = [rig.trace(lambda r: r.height, 40, x=1, jump=True) for rig in (free, rubbing)]
    assert paths[0] == paths[1]


def test_states_follow_a_run_and_a_jump():
    rig = Rig()
    states = rig.states(2) + rig.states(9, x=-1) + rig.states(70, jump=True)
    assert [state for state, _ in groupby(states)] == ["idle", "run", "jump", "fall", "idle"]
    assert rig.controller.facing == -1


def test_jumped_and_landed_each_last_one_update():
    rig = Rig()
    events = rig.trace(lambda r: (r.controller.jumped, r.controller.landed, r.height), 70, jump=1)
    touchdown = [height for _, _, height in events].index(0)
    assert [i for i, event in enumerate(events) if event[0]] == [0]
    assert [i for i, event in enumerate(events) if event[1]] == [touchdown + 1]


def test_a_disabled_or_removed_hero_reports_no_events():
    for stop in (lambda r: setattr(r.body, "enabled", False), lambda r: r.world.remove(r.body)):
        rig = Rig()
        assert rig.press()
        stop(rig)
        assert not rig.press(x=1) and rig.x == 0


def test_reset_forgets_a_dash_and_does_not_make_a_held_button_a_press():
    rig = Rig(dash_speed=10).step(2, dash=True, jump=True)
    rig.controller.reset()
    assert rig.step(dash=True, jump=True).controller.state == "run"


def test_a_restored_memory_plays_on_as_it_did():
    rig = Rig(dash_speed=10, air_jumps=1).step(3, x=1, jump=True).step(2, dash=True)
    memory = state_of(rig.controller)
    world, saved = rig.world.snapshot(), memory.save()
    assert list(saved) == [field.name for field in fields(memory)]
    hash(tuple(saved.values()))  # A list or dict among them would be shared, not saved.
    first = rig.step(12, x=-1).step(9, jump=True).body.shape
    rig.controller.reset()
    rig.world.restore(world)
    memory.restore(saved)
    assert rig.step(12, x=-1).step(9, jump=True).body.shape == first


def test_a_pad_and_intentions_drive_alike():
    rig, game = Rig(dash_speed=10), ht.Game(ht.Scene)
    other, random = Rig(dash_speed=10), ht.Random(1)
    for _ in range(60):
        held = {name for name in ("right", "a", "b") if random.random() < 0.5}
        for _ in range(5):
            game.step(held)
            other.controller.update(game.pad)
            other.world.step()
            rig.step(x="right" in held, jump="a" in held, dash="b" in held)
            assert rig.body.shape == other.body.shape
    assert rig.x > 500


def test_tuning_and_the_body_can_change_during_play():
    rig = Rig()
    rig.controller.jump_height = 40
    assert rig.peak(jump=True) == approx(40)
    rig.body = rig.controller.body = rig.world.add_actor(ht.Box(99, -30, 30, 30))
    assert rig.step(2).peak(jump=True) == approx(40)


def test_with_no_jump_height_it_cannot_jump():
    assert Rig(jump_height=0).peak(jump=True) == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("run_speed", -1),
        ("run_speed", math.nan),
        ("jump_height", math.inf),
        ("time_to_apex", 0.4),
        ("acceleration", 0),
        ("max_fall", 0),
        ("apex_gravity", 0),
        ("apex_gravity", 1.5),
        ("coyote_time", 0.1),
        ("air_jumps", -1),
        ("steps_per_second", 1e-9),
    ],
)
def test_an_impossible_tuning_is_named_and_changes_nothing(name, value):
    with pytest.raises(ValueError, match=f"{name} must .* not {value}"):
        Rig(**{name: value})
    controller = Rig().controller
    with pytest.raises(ValueError, match=name):
        setattr(controller, name, value)
    assert getattr(controller, name) == getattr(ht.PlatformerController, name)


def test_mistakes_say_what_to_do():
    rig = Rig()
    with pytest.raises(AttributeError, match="jump_height"):
        rig.controller.jump_hieght = 1
    with pytest.raises(ValueError, match="add_actor"):
        ht.PlatformerController(rig.floor)
    with pytest.raises(TypeError, match=r"self\.body"):
        ht.PlatformerController(ht.GameObject())
    with pytest.raises(ValueError, match="x must be from -1 to 1"):
        rig.controller.drive(x=5)
