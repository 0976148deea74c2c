import random

import pytest

import hantei as ht
from hantei.geometry.tolerances import MAX_BOUNCES
from tests.physics.helpers import run, states, tiled


@pytest.mark.parametrize("kind", ["add_actor", "add_sensor", "add_solid"])
def test_slow_motion_is_the_same_in_both_directions(kind):
    add = getattr(world := ht.World(), kind)
    right, left = (
        add(ht.Box(500, 0, 8, 8), velocity=(0.1, 0)),
        add(ht.Box(500, 50, 8, 8), velocity=(-0.1, 0)),
    )
    run(world, 100)
    assert (right.x, left.x) == pytest.approx((510, 490), abs=1e-9)


def test_a_bounce_uses_the_rest_of_the_step():
    world = ht.World()
    ball = world.add_actor(ht.Box(0, 0, 4, 4), velocity=(50, 0), bounce=1)
    world.add_solid(ht.Box(20, -50, 2, 100))
    enter, leave = world.step()
    assert (enter.time, enter.normal, enter.point) == (0.32, (-1, 0), (20, 2))
    assert (ball.x, ball.vx, leave.state) == (-18, -50, ht.ContactState.EXIT)


def test_a_falling_box_hits_at_the_right_moment():
    world = ht.World()
    world.add_actor(ht.Box(0, 100, 32, 32), velocity=(0, 8))
    world.add_solid(ht.Box(0, 450, 32, 8))
    assert not run(world, 39)
    assert [contact.time for contact in world.step()] == [0.75]


@pytest.mark.parametrize("kind", ["tiles", "solids", "polygons"])
@pytest.mark.parametrize("scale", [1, 32])
@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("random_speed", [False, True])
def test_seams_in_a_floor_never_snag(kind, scale, way, random_speed):
    world, rng = ht.World(), random.Random(1)
    tiles = world.add_tiles(ht.TileMap(scale))
    for column in range(-260, 260):
        box = tiles.cell_box(column, 10)
        if kind == "tiles":
            tiles.set(column, 10, ht.Tile())
        else:
            world.add_solid(box if kind == "solids" else box.rotated(0))
    actor = world.add_actor(ht.Box(0.1 * scale, 9.2 * scale, 0.8 * scale, 0.8 * scale))
    expected = 0.1 * scale
    for _ in range(500):
        actor.velocity = way * scale * (rng.uniform(0, 0.9) if random_speed else 0.1), 0.05 * scale
        expected += actor.vx
        assert all(contact.normal.x == 0 for contact in world.step())
        assert actor.on_ground and not actor.on_wall
    assert actor.x == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("bounce", [0, 0.5])
@pytest.mark.parametrize("start", [20, 39.999, 40.001, 39.9999999])
def test_a_circle_rolls_over_seams_without_a_bump(bounce, start):
    world = tiled(".\n" + "#" * 30)
    ball = world.add_actor(ht.Circle(start, 32, 8), velocity=(10, 0), bounce=bounce)
    for step in range(1, 100):
        world.step()
        assert (ball.x, ball.y, ball.vx, ball.vy) == pytest.approx(
            (start + 10 * step, 32, 10, 0), abs=1e-9
        )


@pytest.mark.parametrize("height", [105, 100, 33.3, 7.1, 2.5, 0.3])
@pytest.mark.parametrize("gravity", [1, 0.37])
def test_a_perfect_bounce_neither_gains_nor_loses_height(height, gravity):
    world = ht.World(gravity=(0, gravity))
    world.add_solid(ht.Box(-50, height + 8, 100, 8))
    ball = world.add_actor(ht.Circle(0, 0, 8), bounce=1)
    heights = [(world.step(), ball.y)[1] for _ in range(2000)]
    assert min(heights) >= -1e-6
    if height > 7:
        assert min(heights[-100:]) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("bounce", [0.9, 0.5, 0.1])
def test_a_lossy_bounce_rises_by_the_square_and_comes_to_rest(bounce):
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Box(-50, 113, 100, 8))
    ball = world.add_actor(ht.Box(0, 0, 8, 8), bounce=bounce)
    heights = [(world.step(), 105 - ball.y)[1] for _ in range(600)]
    assert max(heights[14:]) == pytest.approx(105 * bounce**2)
    assert (ball.y, ball.vy, ball.on_ground) == (105, 0, True)


@pytest.mark.parametrize("seed", range(12))
def test_a_ball_in_a_bowl_of_slopes_never_rises_above_its_start(seed):
    world = tiled("#......#\n" * 6 + "#L..../#\n##L../##\n########")
    ball = world.add_actor(ht.Circle(random.Random(seed).uniform(50, 270), 20, 6), bounce=1)
    assert min((world.step(), ball.y)[1] for _ in range(1500)) >= 20 - 1e-4


def test_an_actor_enters_a_corridor_of_its_own_height():
    world = tiled("..######\n........\n########")
    actor = world.add_actor(ht.Box(0, 40, 40, 40), velocity=(3, 0))
    run(world, 40)
    assert (actor.x, actor.y) == (120, 40)
    ball = world.add_actor(ht.Box(160, 40, 40, 40), velocity=(3, 3), bounce=1, gravity_scale=0)
    world.step()
    assert (ball.x, ball.y) == (163, 40)


def test_motion_past_the_cap_on_bounces_is_dropped():
    world = tiled("#.#", gravity=0)
    ball = world.add_actor(ht.Box(40, 5, 30, 30), velocity=(900_000, 0), bounce=1)
    world.step()
    assert len(ball._path()) == MAX_BOUNCES + 2
    assert 40 <= ball.x <= 50
    assert abs(ball.vx) == 900_000


def test_a_tall_actor_is_stopped_by_one_tile_at_its_middle():
    world = tiled(".\n...#\n.", gravity=0)
    actor = world.add_actor(ht.Box(0, 15, 30, 90), velocity=(7, 0))
    run(world, 30)
    assert (actor.x, actor.vx, actor.wall_side) == (90, 0, 1)


@pytest.mark.parametrize(
    ("start", "end"), [((12, 12), (12, -8)), ((22, 10), (32, 10)), ((3, 27), (3, 32))]
)
def test_an_actor_that_starts_inside_leaves_by_the_shortest_way(start, end):
    world = ht.World()
    world.add_solid(ht.Box(0, 0, 32, 32))
    actor = world.add_actor(ht.Box(*start, 8, 8))
    world.step()
    assert (actor.x, actor.y, actor.crushed) == (*end, False)


def test_the_way_out_of_tiles_ignores_seams_and_turns_corners():
    world = tiled("#....\n#....\n#####\n#####\n#####\n#####", gravity=0)
    buried, cornered = (
        world.add_actor(ht.Box(79, 125, 8, 8)),
        world.add_actor(ht.Box(38, 53, 30, 30)),
    )
    world.step()
    assert (buried.x, buried.y, cornered.x, cornered.y) == (79, 72, 40, 50)


def test_an_actor_too_large_for_its_room_is_crushed_and_stays():
    world = tiled("###\n#.#\n###")
    actor = world.add_actor(ht.Box(45, 50, 30, 30))
    actor.reshape(ht.Box(0, 0, 30, 60), anchor="bottom")
    run(world, 5)
    assert (actor.x, actor.y, actor.crushed) == (45, 20, True)


def test_a_circle_pressed_against_a_wall_stays_put():
    world = ht.World()
    world.add_solid(ht.Box(0, 0, 100, 100))
    ball = world.add_actor(ht.Circle(110, 50, 10))
    for _ in range(60):
        ball.vx -= 5
        world.step()
    assert (ball.x, ball.y) == (110, 50)


@pytest.mark.parametrize("kind", ["add_sensor", "add_actor"])
def test_a_contact_with_tiles_names_the_cell_and_the_face(kind):
    world = ht.World()
    tiles = world.add_tiles(ht.TileMap(32))
    tiles.paste(114, 100, [[0, 0]] * 20, [ht.Tile()])
    getattr(world, kind)(ht.Box(3000, 109 * 32 - 1, 4, 4), velocity=(700, 0))
    contact = next(iter(world.step()))
    assert (contact.cell, contact.normal, contact.b.layer) == ((114, 109), (-1, 0), "solid")


@pytest.mark.parametrize("wall", ["add_solid", "add_sensor", "tiles"])
@pytest.mark.parametrize("speed", [8, 15, 60, 61.7, 999, 54_321, 900_000])
def test_every_shot_at_a_thin_wall_is_reported(wall, speed):
    world, rng = ht.World(), random.Random(speed)
    if wall == "tiles":
        world.add_tiles(ht.TileMap(4)).paste(0, 0, [[0] * 300], [ht.Tile()])
    else:
        getattr(world, wall)(ht.Box(0, 0, 1200, 4))
    starts = [(10 * i, 4 + rng.uniform(0, 3 * speed)) for i in range(100)]
    shots = [
        world.add_sensor(ht.Box(x, y, 4, 16), velocity=(0, -speed), layer="shot") for x, y in starts
    ]
    swarm = world.add_swarm(ht.Box(0, 0, 4, 16), hits={"solid", "sensor"})
    swarm.spawn(*zip(*starts, strict=True), 0, -speed)
    entered = [c for c in run(world, 4) if c.state == ht.ContactState.ENTER]
    assert sorted(c.member for c in entered if c.member is not None) == list(range(100))
    assert {body for c in entered for body in (c.a, c.b) if body.layer == "shot"} == set(shots)


def test_a_body_stops_at_the_edge_of_the_range():
    world = ht.World(gravity=(0, 900_000))
    bodies = [
        add(ht.Box(0, 0, 4, 4), velocity=(-1e6, 1e6)) for add in (world.add_actor, world.add_sensor)
    ]
    swarm = world.add_swarm(ht.Circle(0, 0, 1), hits=())
    swarm.spawn(0, 0, -1e6, 1e6)
    run(world, 30)
    assert (
        {(body.shape.x, body.shape.y) for body in bodies}
        == {(swarm.x[0], swarm.y[0])}
        == {(-1e7, 1e7)}
    )


def test_the_tiniest_actor_does_not_slip_through_a_seam():
    world = tiled(".\n##")
    speck = world.add_actor(ht.Box(40, 0, 1e-9, 1e-9))
    run(world, 30)
    assert speck.y == pytest.approx(40, abs=1e-4)


def test_max_speed_holds_on_each_axis_after_gravity():
    world = ht.World(gravity=(0, 3))
    actor = world.add_actor(ht.Box(0, 0, 4, 4), velocity=(-50, 19), max_speed=20)
    world.step()
    assert (actor.x, actor.y, actor.velocity) == (-20, 20, (-20, 20))


def test_hits_filters_reports_and_never_blocking():
    world = tiled(".\n#")
    actor = world.add_actor(ht.Box(0, 0, 8, 8), hits=())
    assert states(run(world, 30)) == []
    assert actor.y == 32


def test_a_ball_that_hits_a_seam_bounces_once_and_tells_both_bricks():
    world = ht.World()
    bricks = [world.add_solid(ht.Box(x, 0, 20, 10)) for x in (0, 20, 40)]
    ball = world.add_actor(ht.Box(15, 14, 10, 10), velocity=(0, -8), bounce=1)
    assert [c.a for c in world.step() if c.state == ht.ContactState.ENTER] == bricks[:2]
    assert (ball.y, ball.velocity) == (14, (0, 8))


def test_a_box_that_meets_a_corner_exactly_turns_on_one_axis():
    world = ht.World()
    world.add_solid(ht.Box(20, 20, 20, 20))
    ball = world.add_actor(ht.Box(6, 6, 10, 10), velocity=(8, 8), bounce=1)
    world.step()
    assert ball.velocity in [(8, -8), (-8, 8)]


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("past_the_seam", [-0.002, 0.002])
def test_a_round_ball_that_lands_a_hair_from_a_seam_bounces_true(way, past_the_seam):
    world = tiled(".\n##", gravity=0)
    ball = world.add_actor(
        ht.Circle(40 + past_the_seam - 4 * way, 24, 8), velocity=(8 * way, 16), bounce=1
    )
    world.step()
    assert ball.velocity == (8 * way, -16)
