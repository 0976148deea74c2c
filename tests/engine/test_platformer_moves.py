"""The platformer's moves that are off by default, and states of a game's own."""

import pytest

import hantei as ht
from hantei.engine.controllers.platformer.controller import state_of
from tests.engine.platformer_rig import FEET, Rig

every_shape = pytest.mark.parametrize("shape", ["box", "circle", "capsule"])
CLIFF = (100, -200, 300, 200)


def in_water(drag=0.1, **tuning):
    """The surface is at y = -300, and the hero's feet are 100 px above the bottom."""
    rig = Rig(y=-100, **tuning)
    rig.world.add_sensor(ht.Box(-2000, -300, 4000, 300), zone=ht.Zone(water=True, drag=drag))
    return rig


def test_without_a_swim_speed_it_sinks():
    rig = in_water().step(100, y=-1)
    assert (rig.height, rig.controller.state) == (0, "idle")


@pytest.mark.parametrize("drag", [0, 0.1])
def test_it_swims_at_its_speed_in_any_direction_and_floats_still(drag):
    rig = in_water(drag, swim_speed=2).step(60, x=1, y=-1)
    assert rig.controller.state == "swim"
    assert rig.body.moved == pytest.approx((2**0.5, -(2**0.5)))
    assert rig.step(60).body.moved == (0, 0)


def test_a_swimmer_stays_at_the_surface_and_jumps_out_from_there_only():
    rig = in_water(0, swim_speed=3)
    assert not rig.press()
    assert set(rig.states(150, jump=True)) == {"swim"}
    assert -300 <= rig.body.center.y < -297 and rig.body.moved.y == 0
    start = rig.step().height
    assert rig.peak(23, jump=True) == pytest.approx(start + 130)
    assert rig.step(100).controller.state == "swim"


@every_shape
def test_it_crawls_through_a_tunnel_and_stays_down_under_the_roof(shape):
    rig = Rig((50, -60, 100, 42), shape=shape, crouch_height=16)
    assert rig.step(40, x=1).x < 50
    rig.until(lambda rig: rig.x > 100, x=1, y=1)
    assert rig.body.moved == pytest.approx((2, 0))
    assert not rig.step(20).press()
    assert (rig.controller.state, rig.body.bounds.h) == ("crouch", pytest.approx(16))
    rig.step(60, x=1)
    assert rig.controller.state == "run" and rig.height == pytest.approx(0)
    assert rig.body.shape.at(0, 0) == FEET[shape].at(0, 0)


@every_shape
def test_it_crouches_and_stands_on_a_slope(shape):
    slope = ht.Polygon([(-400, 0), (400, -600), (400, 0)])
    rig = Rig(slope, y=-340, shape=shape, crouch_height=14).step(40)
    assert set(rig.states(5, y=1)) == {"crouch"} and rig.body.on_ground
    assert set(rig.states(5)) == {"idle"} and rig.body.bounds.h == FEET[shape].bounds.h


def test_crouching_is_off_by_default_and_a_jump_stands_up():
    assert Rig().step(5, y=1).body.bounds.h == 30
    rig = Rig(crouch_height=10).step(5, y=1)
    assert rig.press(y=1) and rig.body.bounds.h == 30


def solid_picture(height):
    canvas = ht.Canvas((20, height))
    canvas.box((0, 0, 20, height), (255, 0, 0))
    return canvas.to_image()


class Croucher(ht.GameObject):
    size, kind, color = (20, 40), "actor", (255, 0, 0)

    def start(self):
        self.scene.world.add_solid(ht.Box(0, 100, 200, 10))
        self.controller = ht.PlatformerController(self.body, crouch_height=18)

    def update(self):
        self.controller.update(self.pad)
        if self.controller.state in self.animations:
            self.animate(self.controller.state)


def red_rows(game):
    picture = game.render()
    colors = [picture.get_at((60, y)) for y in range(130)]
    rows = [y for y, color in enumerate(colors) if color[0] > 100 and color[1] < 90]
    return rows[0], rows[-1] + 1


@pytest.mark.parametrize(
    ("looks", "top", "drawn_top"),
    [
        ({}, 82, 82),
        ({"hit_box": ht.Box(2, 4, 16, 36)}, 78, 78),
        ({"image": solid_picture(40)}, 82, 60),
        ({"animations": {"idle": solid_picture(40), "crouch": solid_picture(40)}}, 82, 60),
        ({"animations": {"idle": solid_picture(40), "crouch": solid_picture(20)}}, 82, 80),
    ],
)
def test_a_game_objects_outline_and_picture_crouch_with_it(looks, top, drawn_top):
    game = ht.Game(ht.Scene, size=(200, 130))
    hero = game.scene.add(Croucher(50, 60, **looks))
    hit_box = hero.body.shape
    for _ in range(5):
        game.step({"down"})
    assert hero.bounds == ht.Box(50, top, 20, 100 - top)
    assert hero.body.shape == ht.Box(hit_box.x, 82, hit_box.w, 18)
    assert red_rows(game) == (drawn_top, 100)
    game.step()
    assert (hero.bounds, hero.body.shape) == (ht.Box(50, 60, 20, 40), hit_box)
    assert red_rows(game) == (60, 100) and hero.image_offset == (0, 0)


def test_a_hero_that_grows_while_crouching_stands_up_at_its_new_size():
    game = ht.Game(ht.Scene)
    hero = game.scene.add(Croucher(50, 58, hit_scale=0.9))
    for _ in range(20):
        game.step({"down"})
    hero.reshape(ht.Box(0, 0, 20, 60), anchor="bottom")
    game.step({"down"})
    assert hero.body.bounds.h == pytest.approx(18)
    game.step()
    assert (hero.bounds.h, hero.body.bounds.h, hero.body.bounds.bottom) == pytest.approx(
        (60, 54, 100)
    )


def test_a_hero_that_grows_under_a_low_roof_stays_down():
    rig = Rig((50, -60, 100, 42), crouch_height=16).step(50, x=1, y=1).step(10)
    rig.body.reshape(ht.Box(0, 0, 30, 50), anchor="bottom")
    assert (rig.step().body.bounds.h, rig.height) == (16, 0)
    assert rig.step(80, x=1).body.bounds.h == 50


def hanging(shape="box", start=-230, **tuning):
    half = FEET[shape].bounds.w / 2
    rig = Rig(CLIFF, x=100 - half - 1, y=start, shape=shape, ledge_grab=True, **tuning)
    rig.until(lambda rig: rig.height < 195)
    rig.until(lambda rig: rig.controller.state == "hang", x=1)
    return rig


@every_shape
@pytest.mark.parametrize("start", [-200, -230, -900])
def test_it_hangs_with_its_head_level_with_the_ledge(shape, start):
    rig = hanging(shape, start).step(30)
    assert rig.controller.state == "hang"
    assert (rig.body.bounds.top, rig.body.bounds.right) == pytest.approx((-200, 100), abs=0.01)


@every_shape
@pytest.mark.parametrize("keys", [{"y": -1}, {"jump": True, "x": 1}], ids=["pull up", "jump"])
def test_it_gets_onto_the_ledge(shape, keys):
    rig = hanging(shape)
    rig.land(**keys)
    assert rig.step(20).height == pytest.approx(200, abs=0.5) and rig.body.on_ground


@pytest.mark.parametrize("keys", [{"y": 1}, {"x": -1}, {"y": 1, "jump": True}])
def test_it_lets_go_of_a_ledge_and_does_not_grab_it_again(keys):
    rig = hanging().step(**keys)
    rig.land(x=1)
    assert rig.height == 0


@pytest.mark.parametrize("velocity", [(0, -2), (0, 2), (2, 0), (-2, 0)])
def test_it_keeps_hold_of_a_moving_ledge_until_that_is_gone(velocity):
    rig = hanging()
    cliff = rig.world.bodies[1]
    cliff.velocity = velocity
    assert set(rig.states(40)) == {"hang"}
    assert (rig.body.bounds.right, rig.body.y) == pytest.approx(cliff.position, abs=2.1)
    rig.world.remove(cliff)
    assert rig.step().controller.state == "fall"


@pytest.mark.parametrize(
    ("gap", "on", "grabs"),
    [(31, True, True), (29, True, False), (0, True, False), (99, False, False)],
)
def test_a_ledge_needs_room_to_stand_on_and_the_switch(gap, on, grabs):
    rig = Rig(CLIFF, (100, -900, 300, 700 - gap), x=85, y=-190, ledge_grab=on)
    assert ("hang" in rig.states(60, x=1)) is grabs


@pytest.mark.parametrize("release", [False, True])
def test_down_with_a_lets_go_of_a_ladder(release):
    rig = Rig(ladder_release=release)
    rig.world.add_sensor(ht.Box(-20, -900, 40, 900), layer="ladder")
    assert rig.step(200, y=-1).press(y=1) is not release
    if release:
        assert set(rig.states(15, y=1)) == {"fall"}
        assert rig.step(y=-1).controller.state == "climb"


@pytest.mark.parametrize("tiles", [None, "#"], ids=["bodies", "with a tile map"])
@pytest.mark.parametrize("tops", [False, True])
def test_the_top_of_a_sensor_ladder_can_be_a_floor(tops, tiles):
    rig = Rig(x=500, tiles=tiles, sensor_ladder_tops=tops)
    rig.world.add_sensor(ht.Box(480, -100, 40, 100), layer="ladder")
    rig.world.add_sensor(ht.Box(400, -50, 200, 10))
    assert rig.step(60, y=-1).controller.state == ("idle" if tops else "climb")
    if tops:
        assert rig.press()
        rig.land()
        assert rig.height == 100 and rig.step(2, x=1).body.vx == pytest.approx(1.8)
        assert rig.step(5).step(60, y=1).height == 0


def test_facing_can_be_set():
    rig = Rig(dash_speed=9)
    rig.controller.facing = -1
    assert rig.step(dash=True).body.vx == -9
    with pytest.raises(ValueError, match="-1 for left or 1 for right"):
        rig.controller.facing = 0


def test_a_state_of_ones_own_has_the_body_until_it_returns_false():
    rig, calls = Rig(y=-100), []

    def hover(x, y, jump):
        calls.append((x, y, jump))
        rig.body.velocity = 7 * x, 0
        return not jump

    rig.controller.enter_state("hover", hover)
    assert set(rig.states(10, x=1)) == {"hover"} and (rig.x, rig.height) == (70, 100)
    assert rig.press(y=0.25) and calls[-2:] == [(1, 0, False), (0, 0.25, True)]
    assert rig.peak(jump=True) == pytest.approx(230) and len(calls) == 11


def test_a_state_of_ones_own_can_lead_to_another_and_is_ended_by_reset():
    rig = Rig()
    controller = rig.controller
    controller.enter_state("first", lambda *_: controller.enter_state("second", lambda *_: True))
    assert rig.states(2) == ["second"] * 2
    controller.reset()
    assert rig.step().controller.state == "idle"
    controller.enter_state("silent", lambda *_: None)
    with pytest.raises(TypeError, match="return True to stay"):
        rig.step()
    with pytest.raises(TypeError, match="a name and a function"):
        controller.enter_state("swing", None)


@pytest.mark.parametrize("make", [hanging, lambda: Rig(crouch_height=9).step(3, y=1)])
def test_saving_the_state_covers_the_new_moves(make):
    rig = make()
    world, state = rig.world.snapshot(), state_of(rig.controller).save()

    def play():
        return rig.trace(lambda rig: (rig.controller.state, rig.body.shape), 30, y=-1)

    first = play()
    rig.world.restore(world)
    state_of(rig.controller).restore(state)
    assert play() == first


def test_rewinding_stands_a_crouching_object_up_again():
    game = ht.Game(ht.Scene, history=True)
    hero = game.scene.add(Croucher(50, 60))
    game.step()
    standing = game.snapshot()
    game.step({"down"})
    crouched = game.snapshot()
    game.restore(standing)
    assert (hero.bounds.h, hero.body.bounds.h, hero.image_offset) == (40, 40, (0, 0))
    game.restore(crouched)
    game.step()
    assert (hero.bounds, hero.image_offset) == (ht.Box(50, 60, 20, 40), (0, 0))


@pytest.mark.parametrize(("told", "rate"), [({}, 120), ({"steps_per_second": 60}, 60)])
def test_it_takes_its_games_rate_unless_it_is_told_one(told, rate):
    world = ht.Game(ht.Scene, steps_per_second=120).scene.world
    body = world.add_actor(ht.Box(0, 0, 9, 9))
    controller = ht.PlatformerController.classic(body, **told)
    controller.drive(x=1)
    assert (controller.steps_per_second, body.vx) == (rate, 5 * 60 / rate)
