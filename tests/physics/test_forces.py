"""Zones, wind and pushes, on actors that have no controller."""

import pytest

import hantei as ht

EVERYWHERE = ht.Box(-50_000, -50_000, 100_000, 100_000)


def zoned(zone, made_of="sensor", gravity=(0, 1), **options):
    """A world that is one zone, and an actor whose centre is at (0, 0)."""
    world = ht.World(gravity)
    if made_of == "sensor":
        world.add_sensor(EVERYWHERE, zone=zone)
    else:
        tiles = world.add_tiles(ht.TileMap(100_000, origin=(-50_000, -50_000)))
        tiles.set(0, 0, ht.Tile("empty", zone=zone))
    return world, world.add_actor(ht.Box(-10, -10, 20, 20), **options)


def run(world, steps):
    for _ in range(steps):
        world.step()


both = pytest.mark.parametrize("made_of", ["sensor", "tiles"])


@both
@pytest.mark.parametrize(
    ("gravity", "velocity", "up"),
    [(0.25, (0, 5), (0, -1)), (-1, (0, -20), (0, -1)), ((3, -4), (60, -80), (-0.6, 0.8))],
)
def test_a_number_scales_gravity_and_a_pair_replaces_it(made_of, gravity, velocity, up):
    world, body = zoned(ht.Zone(gravity=gravity), made_of, gravity_scale=2)
    run(world, 10)
    assert body.velocity == velocity and body.up == up


@both
def test_drag_gives_a_terminal_speed(made_of):
    world, body = zoned(ht.Zone(drag=0.2), made_of, velocity=(8, 0))
    run(world, 3)
    assert body.vx == pytest.approx(8 * 0.8**3)
    run(world, 100)
    assert body.vy == pytest.approx(0.8 / 0.2)


@both
def test_wind_carries_at_its_speed_and_leaves_the_own_velocity_alone(made_of):
    world, body = zoned(ht.Zone(wind=(3, 0)), made_of, (0, 0), velocity=(0.1, 0), max_speed=1)
    run(world, 500)
    assert body.velocity == (0.1, 0) and body.moved == pytest.approx((3.1, 0))


def test_an_actor_lands_on_the_ceiling_and_gets_its_own_up_back():
    world, body = zoned(ht.Zone(gravity=(0, -1)))
    world.add_solid(ht.Box(-100, -110, 200, 10))
    body.up = (1, 0)
    run(world, 30)
    assert (body.y, body.on_ground, body.up) == (-100, True, (0, 1))
    world.bodies[0].zone = None
    world.step()
    assert (body.vy, body.up, body.zone) == (1, (1, 0), None)


def test_a_bounce_keeps_its_height_under_a_zones_gravity():
    world, ball = zoned(ht.Zone(gravity=0.3), bounce=1)
    world.add_solid(ht.Box(-100, 200, 200, 10))
    heights = []
    for _ in range(800):
        world.step()
        heights.append(ball.y)
    assert min(heights[-200:]) == pytest.approx(-10, abs=0.3)


def test_wind_against_a_wall_stores_nothing_up():
    world, body = zoned(ht.Zone(wind=(4, 0)), gravity=(0, 0))
    wall = world.add_solid(ht.Box(50, -100, 1, 200))
    run(world, 200)
    assert (body.x, body.vx, body.on_wall) == (30, 0, True)
    world.remove(wall)
    world.bodies[0].zone = None
    run(world, 100)
    assert body.x == pytest.approx(30) and body.moved == (0, 0)


@pytest.mark.parametrize(("speed", "lifts"), [(9, False), (11, True)])
def test_an_updraft_lifts_what_falls_through_the_air_more_slowly(speed, lifts):
    world, body = zoned(ht.Zone(wind=(0, -speed), drag=1 / 11))  # It falls at 10.
    world.add_solid(ht.Box(-100, 10, 200, 10))
    run(world, 200)
    assert body.moved.y == pytest.approx(-1 if lifts else 0, abs=0.01)
    assert body.on_ground is not lifts


def test_a_push_goes_its_distance_and_ends():
    world = ht.World()
    body = world.add_actor(ht.Circle(0, 0, 5), velocity=(0, 1))
    body.push(8, 0, steps=4)
    moves = [world.step() is None or body.moved.x for _ in range(6)]
    assert moves == [8, 6, 4, 2, 0, 0] and body.velocity == (0, 1)


def test_a_push_in_every_step_does_not_run_away():
    world = ht.World()
    body = world.add_actor(ht.Circle(0, 0, 5))
    for _ in range(400):
        body.push(0.5, 0, steps=10)
        world.step()
    assert body.moved.x == pytest.approx(5)


@pytest.mark.parametrize(("bounce", "end"), [(0, 95), (1, 95 - (250 - 95))])
def test_a_push_is_swept_and_stops_or_bounces(bounce, end):
    world = ht.World()
    world.add_solid(ht.Box(100, -50, 1, 100))
    body = world.add_actor(ht.Circle(0, 0, 5), bounce=bounce)
    body.push(100, 0, steps=4)
    run(world, 10)
    assert body.x == pytest.approx(end) and body.velocity == pytest.approx((0, 0))


def test_overlapping_zones_add_up():
    world, body = zoned(ht.Zone(gravity=(1, 0), wind=(1, 0), drag=0.5), "tiles")
    world.add_sensor(ht.Circle(0, 0, 9), zone=ht.Zone(gravity=(0, 4), wind=(0, 2), water=True))
    world.add_sensor(ht.Circle(0, 0, 9), zone=ht.Zone(gravity=0.5, drag=0.1))
    world.add_sensor(ht.Circle(8, 8, 9), zone=ht.Zone(drag=1))  # Only its bounds hold the centre.
    assert body.zone == ht.Zone(gravity=(0, 2), wind=(1, 2), drag=0.5, water=True)


def test_the_line_between_two_boxes_is_in_one_of_them():
    world = ht.World()
    for x in (-40, 0):
        world.add_sensor(ht.Box(x, -20, 40, 40), zone=ht.Zone(wind=(1, 0)))
    assert world.add_actor(ht.Circle(0, 0, 5)).zone.wind == (1, 0)


def test_a_zone_goes_with_its_sensor():
    world = ht.World()
    fan = world.add_sensor(ht.Box(0, 0, 10, 10), velocity=(10, 0), zone=ht.Zone(drag=0.5))
    body = world.add_actor(ht.Circle(25, 5, 2))
    assert [world.step() is None or bool(body.zone) for _ in range(2)] == [False, True]
    fan.enabled = False
    assert body.zone is None and fan.zone == ht.Zone(drag=0.5)
    body.push(5, 0)
    world.remove(fan)
    world.remove(body)
    world.step()
    # These take the two slots that have been freed.
    body, other = world.add_actor(ht.Circle(0, 0, 2)), world.add_sensor(EVERYWHERE)
    world.step()
    assert (body.zone, other.zone, body.position) == (None, None, (0, 0))


def test_a_snapshot_holds_zones_wind_and_pushes():
    world = ht.World((0, 1))
    tiles = world.add_tiles(ht.TileMap(1000))
    body = world.add_actor(ht.Circle(50, 50, 5))

    def play():
        sums = [world.checksum()]
        tiles.set(0, 0, ht.Tile("empty", zone=ht.Zone(wind=(1, 0))))
        fan = world.add_sensor(EVERYWHERE, zone=ht.Zone(gravity=(0.5, 0), drag=0.1))
        body.push(3, -3)
        for step in range(12):
            fan.enabled = step < 8
            world.step()
            sums.append(world.checksum())
            yield sums[-2:]

    start = world.snapshot()
    first = list(play())
    world.restore(start)
    assert body.zone is None and list(play()) == first
    middle = world.snapshot()
    run(world, 9)
    end = body.position
    world.restore(middle)
    run(world, 9)
    assert body.position == end


def test_the_checksum_sees_zones_and_pushes_only_while_there_are_any():
    world = ht.World()
    sensor, body = world.add_sensor(EVERYWHERE), world.add_actor(ht.Circle(0, 0, 5))
    sums = [world.checksum()]
    for zone in ht.Zone(drag=0.1), ht.Zone(drag=0.2), None:
        sensor.zone = zone
        sums.append(world.checksum())
    body.push(1, 0)
    assert sums[0] == sums[3] and len({*sums, world.checksum()}) == 4
    tiled = [zoned(ht.Zone(drag=drag), "tiles")[0].checksum() for drag in (0.1, 0.2)]
    assert tiled[0] != tiled[1]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda world, body: ht.Zone(drag=2), "drag must be from 0 to 1"),
        (lambda world, body: ht.Zone(wind=3), "wind must be a pair"),
        (lambda world, body: ht.Zone(gravity=float("nan")), "gravity must be from"),
        (lambda world, body: ht.Tile(zone=ht.Zone()), 'Tile\\("empty"'),
        (lambda world, body: world.add_sensor(EVERYWHERE, zone={"drag": 1}), "must be an ht.Zone"),
        (lambda world, body: setattr(body, "zone", ht.Zone()), "only a sensor"),
        (lambda world, body: world.bodies[0].push(1, 0), "only an actor"),
        (lambda world, body: body.push(1, float("inf")), "vy must be"),
        (lambda world, body: body.push(1, 0, steps=0), "steps must be"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(call, words):
    world, body = zoned(ht.Zone())
    before = world.checksum()
    with pytest.raises((TypeError, ValueError), match=words):
        call(world, body)
    assert world.checksum() == before
