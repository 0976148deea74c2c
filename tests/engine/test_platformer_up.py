"""The platformer controller with an `up` other than the top of the screen."""

import random

import pytest

import hantei as ht

ROOM = [
    ht.Box(-400, 0, 800, 20),
    ht.Box(-420, -600, 20, 620),
    ht.Box(400, -600, 20, 620),
    ht.Box(60, -5, 60, 5),
    ht.Box(-260, -150, 90, 150),
    ht.Box(-90, -110, 60, 10),
    ht.Polygon([(200, 0), (330, -70), (330, 0)]),
]
MOVES = {
    "air_jumps": 1,
    "wall_slide": 2,
    "wall_kick": 5,
    "dash_speed": 9,
    "ledge_grab": True,
    "crouch_height": 16,
    "swim_speed": 2,
}


def turned(shape, degrees):
    if isinstance(shape, ht.Box) and degrees % 90 == 0:
        size = (shape.h, shape.w) if degrees % 180 else (shape.w, shape.h)
        return ht.Box.around(shape.center.rotated(degrees), *size)
    return shape.rotated(degrees).at(*shape.center.rotated(degrees))


def play_turned(hero, degrees, seed):
    """Random play in the room turned by an angle: each step's state and place, turned back."""
    world, dice, keys, log = ht.World(), random.Random(seed), {}, []
    for solid in ROOM:
        world.add_solid(turned(solid, degrees))
    world.add_solid(turned(ht.Box(-20, -70, 90, 4), degrees), one_way=True)
    world.add_sensor(turned(ht.Box(150, -90, 250, 90), degrees), zone=ht.Zone(water=True))
    world.add_sensor(turned(ht.Box(-150, -200, 30, 200), degrees), layer="ladder")
    body = world.add_actor(turned(hero, degrees))
    body.up = ht.Vec(0, -1).rotated(degrees)
    controller = ht.PlatformerController(body, **MOVES)
    sign = -1 if body.up.y > 0.1 else 1  # Upside down, the pad's directions are the screen's.
    for _ in range(400):
        if dice.random() < 0.08:
            x, y = dice.choice([-1, 0, 1]), dice.choice([-1, 0, 0, 1])
            keys = {"x": x * sign, "y": y * sign, "jump": dice.random() < 0.5}
            keys["dash"] = dice.random() < 0.2
        controller.drive(**keys)
        world.step()
        # At the top of a jump, a rounding error decides between these two.
        state = "jump" if controller.state == "fall" else controller.state
        log.append((state, controller.facing, body.center.rotated(-degrees)))
    return log


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("hero", "degrees"),
    [(ht.Box(-12, -30, 24, 30), angle) for angle in (90, 180, 270)]
    + [(ht.Capsule((0, -20), (0, -10), 10), 90), (ht.Circle(0, -13, 13), 180)],
)
def test_a_turned_room_plays_as_the_upright_one_does(hero, degrees, seed):
    upright, other = (play_turned(hero, angle, seed) for angle in (0, degrees))
    for step, (expected, got) in enumerate(zip(upright, other, strict=True)):
        assert got[:2] == expected[:2] and got[2] == pytest.approx(expected[2], abs=1e-4), step


@pytest.mark.parametrize("degrees", [30, 135, 200])
def test_it_runs_jumps_and_crouches_at_any_angle(degrees):
    world, up = ht.World(), ht.Vec(0, -1).rotated(degrees)
    world.add_solid(turned(ht.Box(-4000, 0, 8000, 20), degrees))
    body = world.add_actor(ht.Circle(*(up * 13), 13))
    body.up = up
    controller = ht.PlatformerController(body, crouch_height=14)

    def heights(count, **keys):
        for _ in range(count):
            controller.drive(**keys)
            world.step()
            yield body.center.dot(up) - body.shape.radius

    assert list(heights(30, x=1)) == pytest.approx([0] * 30, abs=1e-4)
    assert body.moved.length == pytest.approx(4.5) and controller.state == "run"
    assert max(heights(60, jump=True)) == pytest.approx(130)
    assert list(heights(5, y=-1 if up.y > 0 else 1)) == pytest.approx([0] * 5, abs=1e-4)
    assert body.shape.radius == pytest.approx(7)
    assert list(heights(5)) == pytest.approx([0] * 5, abs=1e-4) and body.shape.radius == 13


@pytest.mark.parametrize("hero", [ht.Circle(0, -112, 12), ht.Box(-12, -124, 24, 24)])
def test_holding_right_runs_round_a_planet_without_leaving_the_ground(hero):
    world = ht.World()
    world.add_solid(ht.Circle(0, 0, 100))
    body = world.add_actor(hero)
    controller, angle = ht.PlatformerController(body), 0
    world.step()
    for _ in range(400):
        body.up = before = body.center
        controller.drive(x=1)
        world.step()
        angle += (body.center.angle - before.angle + 180) % 360 - 180
        assert controller.state == "run" and body.on_ground
    assert angle == pytest.approx(400 * 4.5 / 114 * 57.3, rel=0.05)


def test_when_gravity_flips_right_is_still_the_screens_right():
    world = ht.World()
    for y in (-220, 0):
        world.add_solid(ht.Box(-900, y, 1800, 20))
    body = world.add_actor(ht.Box(0, -30, 30, 30))
    controller, speeds = ht.PlatformerController(body), set()
    for step in range(120):
        body.up = (0, 1) if 20 <= step < 70 else (0, -1)
        controller.drive(x=1, jump=step == 20)
        world.step()
        speeds |= {body.moved.x} if step > 5 else set()
        assert not controller.jumped
        if step == 69:
            assert (body.y, controller.state, controller.facing) == (-200, "run", -1)
    assert speeds == {4.5} and (body.y, controller.facing) == (-30, 1)
