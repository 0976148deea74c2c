import math

import pytest

import hantei as ht
from tests.geometry.oracle import gap
from tests.physics.helpers import run, states


def with_plank(spin, gravity=1, **options):
    world = ht.World(gravity=(0, gravity))
    plank = world.add_solid(ht.Box(0, 100, 300, 10), **options)
    plank.spin = spin
    return world, plank


def test_a_plank_turns_about_its_centre():
    world, plank = with_plank(9)
    run(world, 10)
    assert (plank.angle, plank.center, plank.position) == (90, (150, 105), (150, 105))
    assert plank.bounds == ht.Box(145, -45, 10, 300)
    assert (world.query((150, -40)), world.query((5, 105))) == ([plank], [])
    plank.angle = 0
    assert (world.query((150, -40)), world.query((5, 105))) == ([], [plank])


@pytest.mark.parametrize("one_way", [False, True])
@pytest.mark.parametrize("rider", [ht.Box(0, 80, 20, 20), ht.Circle(10, 90, 10)])
@pytest.mark.parametrize(("spin", "x"), [(8, 20), (1, 260), (-1, 260), (-8, 20), (45, 20)])
def test_a_rider_is_carried_and_grounded_while_the_plank_is_walkable(spin, x, rider, one_way):
    world, plank = with_plank(spin, one_way=one_way)
    rider = world.add_actor(rider.moved(x, 0))
    told = []
    for _ in range(45 // abs(spin)):
        told += world.step()
        assert rider.on_ground and abs(gap(rider.shape, plank.shape)) < 1e-5
        along = (rider.center - plank.center).rotated(-plank.angle).x
        assert along == pytest.approx(x + 10 - 150, abs=11)  # It stays upright, so it rocks.
    assert states(told) == ["ENTER"] + ["STAY"] * (len(told) - 1)


def test_a_pile_rides_a_seesaw_and_comes_back():
    world, plank = with_plank(1)
    crate = world.add_actor(ht.Box(240, 70, 30, 30), blocks=True)
    hero = world.add_actor(ht.Box(245, 50, 20, 20))
    for spin in [1] * 20 + [-1] * 40 + [1] * 20:
        plank.spin = spin
        world.step()
        assert crate.on_ground and hero.on_ground
        assert hero.position - crate.position == pytest.approx((5, -20))
    assert crate.position == pytest.approx((240, 70), abs=0.5)


def test_a_spinning_disc_carries_at_the_speed_of_its_rim():
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Circle(0, 0, 100)).spin = 1
    rider = world.add_actor(ht.Circle(0, -105, 5))
    run(world, 30)
    assert rider.position.length == pytest.approx(105)
    assert rider.position.angle == pytest.approx(-90 + 30 * 100 / 105, abs=0.1)


@pytest.mark.parametrize("spin", [2, 20, 170])
def test_a_thin_blade_pushes_at_any_spin(spin):
    world = ht.World()
    blade = world.add_solid(ht.Box(-2000, -0.5, 4000, 1))
    blade.spin = spin
    ball = world.add_actor(ht.Circle(100, 10, 3))
    for _ in range(170 // spin):
        world.step()
        assert ball.center.rotated(-blade.angle).y >= 3.5 - 1e-5
    assert ball.center.rotated(-blade.angle).y == pytest.approx(3.5)


def test_a_closing_door_crushes():
    world = ht.World()
    world.add_solid(ht.Box(-300, 20, 600, 10))
    world.add_solid(ht.Box(110, -200, 10, 220))
    door = world.add_solid(ht.Box(-105, -2, 210, 4))
    door.angle, door.spin = -30, 5
    victim = world.add_actor(ht.Box(80, -10, 30, 30))
    assert [(world.step(), victim.crushed)[1] for _ in range(5)] == [False] * 4 + [True]
    assert victim.y == -10


@pytest.mark.parametrize("as_member", [False, True])
@pytest.mark.parametrize("add", ["add_solid", "add_sensor"])
@pytest.mark.parametrize("spin", [90, -170])
def test_a_sensor_or_member_is_met_in_mid_turn(spin, add, as_member):
    world = ht.World()
    blade = getattr(world, add)(ht.Box(-100, -1, 200, 2))
    blade.spin = spin
    for distance in (80, 103):  # The second is just beyond the corners.
        place = ht.Vec.polar(distance, spin / 3)
        if as_member:
            world.add_swarm(ht.Circle(0, 0, 2), hits={blade.layer}).spawn(*place)
        else:
            world.add_sensor(ht.Circle(*place, 2))
    contacts = list(world.step())
    assert states(contacts) == ["ENTER", "EXIT"]
    degrees = abs(spin) / 3 - math.degrees(math.asin(3 / 80))
    assert contacts[0].time == pytest.approx(degrees / abs(spin), abs=1e-4)
    normal = ht.Vec.polar(1, math.copysign(degrees - 90, -1 * spin))
    assert contacts[0].normal == pytest.approx(normal, abs=1e-3)


def test_a_fast_shot_meets_the_blade_where_it_is_at_that_moment():
    world = ht.World()
    world.add_solid(ht.Box(-100, -1, 200, 2)).spin = 90
    # Both cross x = 70 at half time, when the blade is at 45 degrees and its tip at (70.7, 70.7).
    world.add_sensor(ht.Circle(5070, 68, 1), velocity=(-10_000, 0), layer="hit")
    world.add_sensor(ht.Circle(5070, 76, 1), velocity=(-10_000, 0), layer="missed")
    assert [(c.b.layer, c.state.name) for c in world.step()] == [("hit", "ENTER"), ("hit", "EXIT")]


def test_a_sensor_at_the_hub_stays_in_contact_and_a_stopped_solid_rests():
    world, plank = with_plank(7)
    world.add_sensor(ht.Circle(150, 105, 3))
    assert states(run(world, 40)) == ["ENTER"] + ["STAY"] * 39
    plank.spin = 0
    run(world, 40)
    plank.spin = 1
    assert (states(run(world, 2)), plank.angle) == (["STAY"] * 2, 282)


def test_spin_is_restored_bit_for_bit():
    world, plank = with_plank(0)
    world.add_actor(ht.Box(200, 80, 20, 20))
    still, plain = world.snapshot(), world.checksum()
    plank.spin = 2
    run(world, 5)
    state, shape = world.snapshot(), plank.shape
    first = [(world.step(), world.checksum())[1] for _ in range(20)]
    world.restore(still)
    assert (plank.shape, plank.spin, world.checksum()) == (ht.Box(0, 100, 300, 10), 0, plain)
    world.restore(state)
    assert plank.shape == shape
    assert [(world.step(), world.checksum())[1] for _ in range(20)] == first
    plank.spin = 3
    assert world.checksum() != first[-1]


def test_reshaping_a_turned_solid_takes_the_shape_as_given():
    world, plank = with_plank(30)
    world.step()
    plank.reshape(ht.Box(0, 0, 40, 20))
    box = plank.bounds
    assert (plank.angle, box.x, box.y, box.w, box.h) == pytest.approx((30, 130, 95, 40, 20))
    run(world, 3)
    world.remove(plank)
    assert (plank.bounds.w, plank.bounds.h) == pytest.approx((20, 40))


def test_a_bad_spin_is_refused_and_changes_nothing():
    world, plank = with_plank(0)
    hero, before = world.add_actor(ht.Box(0, 0, 9, 9)), world.checksum()
    for body, spin, message in (
        (hero, 1, "only a solid"),
        (plank, 181, "spin"),
        (plank, math.nan, "spin"),
    ):
        with pytest.raises(ValueError, match=message):
            body.spin = spin
    assert world.checksum() == before
