"""The top-down controller."""

import math

import pytest
from pytest import approx

import hantei as ht

SQUARE = ht.Box(-14, -14, 28, 28)
every_way = pytest.mark.parametrize("turns", range(4))


def turned(point, turns):
    x, y = point
    for _ in range(turns % 4):
        x, y = -y, x
    return ht.Vec(x, y)


def walk(steps, wish, walls=(), turns=0, shape=SQUARE, **tuning):
    """Where a walker from (0, 0) ends, with the whole room turned by so many right angles."""
    world = ht.World(gravity=(0, 1))
    for wall in walls:
        if isinstance(wall, list):
            world.add_solid(ht.Polygon([turned(point, turns) for point in wall]))
        else:
            (a, b), (c, d) = turned(wall[:2], turns), turned(wall[2:], turns)
            world.add_solid(ht.Box(min(a, c), min(b, d), abs(a - c), abs(b - d)))
    body = world.add_actor(shape)
    controller = ht.TopDownController(body, **{"acceleration": None, **tuning})
    for _ in range(steps):
        controller.drive(*turned(wish, turns))
        world.step()
    return turned(body.center, -turns)


def doorway(top, width=40):
    """A wall at x = 50 with a gap from y = top."""
    return [(50, -500, 70, top), (50, top + width, 70, 500)]


@pytest.mark.parametrize(
    ("wish", "distance"),
    [((1, 0), 30), ((1, 1), 30), ((-90, 20), 30), ((0.3, 0.4), 15), ((0, 0), 0)],
)
def test_no_way_is_faster_and_a_stick_can_be_slower(wish, distance):
    assert walk(10, wish).length == approx(distance)


def test_acceleration_is_alike_on_diagonals():
    for wish in [(1, 0), (1, -1)]:
        assert walk(4, wish, acceleration=1).length == approx(1 + 2 + 3 + 3)


@every_way
@pytest.mark.parametrize("shape", [SQUARE, ht.Circle(0, 0, 14)])
def test_it_slides_along_a_wall_of_many_pieces(turns, shape):
    wall = [(14, y, 30, y + 16) for y in range(-48, 200, 16)]
    assert walk(40, (1, 1), wall, turns, shape) == approx((0, 120 / math.sqrt(2)))


@every_way
def test_it_slides_along_a_slanting_wall_alike_in_every_direction(turns):
    wall = [(-186, 214), (214, -186), (214, 214)]
    assert walk(20, (1, 0), [wall], turns) == approx((30, -30))


@every_way
@pytest.mark.parametrize(("top", "y"), [(-4, 10), (-36, -10), (-13, 1), (-20, 0)])
def test_it_is_nudged_up_to_10_px_into_a_doorway(turns, top, y):
    end = walk(60, (1, 0), doorway(top), turns)
    assert end.x > 100 and end.y == approx(y)


@every_way
@pytest.mark.parametrize(("top", "width", "nudge"), [(-3.9, 40, 10), (-13, 40, 0), (-10, 27, 10)])
def test_it_is_not_nudged_further_or_into_a_gap_too_narrow(turns, top, width, nudge):
    assert walk(60, (1, 0), doorway(top, width), turns, corner_correction=nudge) == (36, 0)


@every_way
@pytest.mark.parametrize("acceleration", [None, 0.8])
@pytest.mark.parametrize("lean", [0, 0.2, -0.2])
def test_a_doorway_of_its_own_width_is_entered_with_a_stick_not_quite_straight(
    turns, acceleration, lean
):
    walls = doorway(-9 + 36 * lean, 28)
    assert walk(60, (1, lean), walls, turns, acceleration=acceleration).x > 100


@every_way
def test_it_is_nudged_past_small_tiles(turns):
    wall = [(50, y - 4, 54, y) for y in range(-5, -60, -4)][::-1]
    assert walk(60, (1, 0), wall, turns).y == approx(9)


@every_way
@pytest.mark.parametrize("top", [-12, -5, -1])
def test_a_round_walker_slips_into_a_doorway(turns, top):
    assert walk(90, (1, 0), doorway(top), turns, ht.Circle(0, 0, 14), acceleration=0.8).x > 100


def test_a_pad_drives_it_and_facing_outlasts_the_walk():
    game = ht.Game(ht.Scene)
    controller = ht.TopDownController(game.scene.world.add_actor(SQUARE))
    for held in [{"left", "up"}] * 9 + [set()] * 9:
        game.step(held)
        controller.update(game.pad)
    assert controller.facing == approx((-math.sqrt(0.5),) * 2)
    assert controller.body.velocity == (0, 0)


@pytest.mark.parametrize(
    ("name", "value"), [("speed", -1), ("acceleration", 0), ("corner_correction", math.nan)]
)
def test_an_impossible_tuning_is_named_and_changes_nothing(name, value):
    with pytest.raises(ValueError, match=name):
        walk(0, (0, 0), **{name: value})
    controller = ht.TopDownController(ht.World().add_actor(SQUARE))
    with pytest.raises(ValueError, match=name):
        setattr(controller, name, value)
    controller.drive(1, 0)


def test_a_misspelt_setting_is_named():
    with pytest.raises(AttributeError, match="'speed'"):
        ht.TopDownController(ht.World().add_actor(SQUARE)).sped = 2
