import math
import random

import numpy as np
import pytest

import hantei as ht
from tests.physics.helpers import run, states, tiled
from tests.physics.terrain import random_shape

ENTER, STAY, EXIT = ht.ContactState
DOT = ht.Circle(0, 0, 2)


@pytest.mark.parametrize("pierce", [True, False])
@pytest.mark.parametrize("seed", range(20))
def test_a_swarm_hits_what_the_same_bodies_would_one_by_one(seed, pierce):
    def make_world():
        rng, world = (
            random.Random(seed),
            tiled("#..H...#\n#./..^.#\n#..-...#\n########", gravity=0.5),
        )
        for i in range(12):
            add = rng.choice([world.add_sensor, world.add_actor, world.add_solid])
            shape = random_shape(rng, rng.uniform(40, 280), rng.uniform(0, 100), 25)
            add(shape, velocity=(rng.uniform(-5, 5) * (i % 2), 0), layer=rng.choice("ab"), owner=i)
        return world

    rng, hits = random.Random(-seed), {"a", "solid", "hazard"}
    shape, top = random_shape(rng, 0, 0, 12), rng.choice([3, 30, 300])
    starts = [
        (rng.uniform(0, 320), rng.uniform(-20, 160), rng.uniform(-top, top), rng.uniform(-top, top))
        for _ in range(60)
    ]
    whole, single = make_world(), make_world()
    swarm = whole.add_swarm(shape, layer="shot", hits=hits, pierce=pierce)
    swarm.spawn(*zip(*starts, strict=True))
    for i, (x, y, *velocity) in enumerate(starts):
        single.add_sensor(shape.at(x, y), velocity=velocity, layer="shot", hits=hits, owner=i)

    def shot_contacts(world):
        for contact in world.step():
            if "shot" in (contact.a.layer, contact.b.layer):
                contact = contact if contact.a.layer == "shot" else contact.flipped()
                member = contact.a.owner if world is single else contact.member
                if pierce or contact.state == ENTER:
                    yield (
                        contact.time,
                        member,
                        contact.state,
                        str(contact.b.owner),
                        contact.normal,
                        contact.cell,
                    )
                if world is single and not pierce:
                    world.remove(contact.a)

    total = 0
    for _ in range(12):
        found = sorted(shot_contacts(whole), key=repr)
        assert found == sorted(shot_contacts(single), key=repr)
        assert swarm.x.tolist() == [body.x for body in single.bodies if body.layer == "shot"]
        total += len(found)
    assert total > 10


def test_two_swarms_cancel_member_for_member_and_never_hit_their_own():
    world = ht.World()
    ours, theirs = world.add_swarm(DOT, layer="ours"), world.add_swarm(DOT, layer="theirs")
    ours.spawn(0, 0, [50, 50, 50], 0, tag=[7, 8, 9])
    theirs.spawn([60, 30], 0, -10, 0)
    met = [(c.member, c.other_member, c.tag) for c in world.step() if c.state == ENTER]
    assert met == [(0, 1, 7), (1, 0, 8)]
    assert (ours.id.tolist(), len(theirs)) == ([2], 0)


@pytest.mark.parametrize("wall", ["tiles", "body"])
def test_members_bounce_and_use_the_rest_of_the_step(wall):
    world = tiled(".#\n.#") if wall == "tiles" else ht.World()
    if wall == "body":
        world.add_solid(ht.Box(40, 0, 40, 80))
    swarm = world.add_swarm(DOT, bounce=0.5)
    swarm.spawn(30, 38, 32, 8)  # Meets the seam between the two tiles.
    contacts = list(world.step())
    assert (states(contacts), contacts[0].time) == (["ENTER", "EXIT"], 0.25)
    assert (swarm.x[0], swarm.y[0], swarm.vx[0], swarm.vy[0]) == (26, 46, -16, 8)


def test_bouncing_members_never_leave_a_room():
    world = tiled("#####\n#..L#\n#...#\n#/.##\n#####", size=20)
    swarm = world.add_swarm(ht.Box(0, 0, 3, 3), bounce=1)
    swarm.spiral((50, 50), 120, 1, end_speed=3000)
    for _ in range(40):
        world.step()
        assert all(19.99 < value < 77.01 for value in [*swarm.x, *swarm.y])
    assert len(swarm) == 120


def test_a_member_bounces_off_another_swarms():
    world = ht.World()
    balls, pegs = world.add_swarm(DOT, bounce=1), world.add_swarm(DOT, pierce=True)
    balls.spawn(0, 0, 20, 0)
    pegs.spawn(14, 0)
    assert states(world.step()) == ["ENTER", "EXIT"]
    assert (balls.x[0], balls.vx[0], len(pegs)) == (10, -20, 1)


def test_acceleration_turning_lifetime_and_region():
    world = ht.World(gravity=(0, 5))
    falling = world.add_swarm(DOT, hits=(), acceleration=(0, 1), lifetime=5)
    turning = world.add_swarm(DOT, hits=(), turn=90)
    leaving = world.add_swarm(DOT, hits=(), region=ht.Box(0, 0, 10, 10))
    falling.spawn(0, 0)
    turning.spawn(0, 0, 3, 0)
    leaving.spawn(0, 5, [2.9, 3, -0.4, -0.5], 0)
    world.step()
    assert (turning.x[0], turning.y[0]) == (0, 3)
    run(world, 3)
    assert (falling.y[0], falling.age[0], turning.x[0], turning.y[0]) == (10, 4, 0, 0)
    assert leaving.id.tolist() == [0, 2]
    world.step()
    assert len(falling) == 0


def test_homing_turns_at_its_rate_keeps_the_speed_and_arrives():
    world = ht.World()
    target = world.add_sensor(ht.Box(-5, 195, 10, 10), velocity=(-1, 0))
    swarm = world.add_swarm(DOT)
    swarm.spawn(0, 0, 5, 0)
    swarm.home(target, turn=10)
    world.step()
    assert (swarm.vx[0], swarm.vy[0]) == pytest.approx(ht.Vec.polar(5, 10))
    assert states(run(world, 80)) == ["ENTER", "EXIT"]


def test_patterns():
    def fired(pattern, *arguments, **options):
        swarm = ht.World().add_swarm(ht.Box(9, 9, 4, 16))
        getattr(swarm, pattern)((100, 100), *arguments, **options)
        assert {*swarm.x, *swarm.y} == {98, 92}
        return [(round(v.length, 6), round(v.angle, 6)) for v in map(ht.Vec, swarm.vx, swarm.vy)]

    runner = ht.World().add_sensor(ht.Circle(140, 100, 5), velocity=(0, 3))
    assert fired("ring", 4, 2, angle=10) == [(2, 10), (2, 100), (2, -170), (2, -80)]
    assert fired("fan", 3, 2, angle=90, spread=40) == [(2, 70), (2, 90), (2, 110)]
    assert fired("spiral", 3, 2, turns=0.5) == [(2, 0), (3, 60), (4, 120)]
    assert fired("aimed", (100, 0), 5) == [(5, -90)]
    assert fired("aimed", runner, 5, lead=True) == [(5, round(math.degrees(math.atan2(3, 4)), 6))]


def test_arrays_can_be_written_and_members_killed_or_bombed():
    world = ht.World()
    swarm = world.add_swarm(DOT)
    swarm.spawn(np.arange(6) * 10, 0)
    swarm.vx += 1
    swarm.tag[::2] = 5
    world.step()
    assert swarm.kill(swarm.x > 50) == 1
    assert swarm.clear(ht.Circle(1, 0, 18)) == 2
    assert swarm.kill([1]) == 1
    assert (swarm.x.tolist(), swarm.tag.tolist(), swarm.id.tolist()) == ([21, 41], [5, 5], [2, 4])


def test_a_bomb_in_the_loop_skips_the_members_it_killed():
    world = ht.World()
    world.add_sensor(ht.Box(0, -5, 99, 10))
    swarm = world.add_swarm(DOT, pierce=True)
    swarm.spawn([10, 20, 30], 0)
    assert [(contact.member, swarm.clear()) for contact in world.step()] == [(0, 3)]
    assert [(contact.member, contact.state) for contact in world.step()] == [(0, EXIT)]


def test_a_body_moved_by_hand_meets_members_on_its_way():
    world = ht.World()
    ship, swarm = world.add_sensor(ht.Box(0, 0, 4, 4)), world.add_swarm(DOT)
    swarm.spawn([50, 50], [2, 30])
    ship.move_by(100, 0)
    assert (states(world.step()), swarm.id.tolist()) == (["ENTER", "EXIT"], [1])


def test_contacts_in_bulk_equal_those_read_one_by_one():
    rng, world = np.random.default_rng(1), tiled("..#")
    for x in range(0, 80, 9):
        world.add_sensor(ht.Box(x, 9, 12, 12), layer="enemy")
    swarm = world.add_swarm(DOT, layer="shot", pierce=True)
    swarm.spawn(*rng.uniform(0, 90, (2, 90)), *rng.uniform(-20, 20, (2, 90)), tag=np.arange(90) + 5)
    world.step()
    contacts = world.step()
    for layers in (), ("shot", "enemy"), ("solid", "shot"):
        chosen = [met for c in contacts if (met := c.between(*layers) if layers else c)]
        arrays = contacts.arrays(*layers)
        assert {c.state for c in chosen} == {ENTER, STAY, EXIT}
        for name in ("state", "a", "b", "time", "tag"):
            assert getattr(arrays, name).tolist() == [getattr(c, name) for c in chosen]
        assert arrays.member.tolist() == [-1 if c.member is None else c.member for c in chosen]
        assert arrays.normal.tolist() == [list(c.normal) for c in chosen]
        assert arrays.point.tolist() == [list(c.point) for c in chosen]
    assert ht.World().step().arrays("a", "b").normal.shape == (0, 2)


@pytest.mark.parametrize("bad", [math.nan, math.inf, 1e300])
@pytest.mark.parametrize("name", ["x", "y", "vx", "vy"])
def test_a_bad_number_written_into_an_array_names_the_swarm_and_member(name, bad):
    world = tiled("#")
    hero = world.add_actor(ht.Box(0, -99, 4, 4))
    swarm = world.add_swarm(DOT, layer="rain")
    swarm.spawn([50, 60, 70], 0)
    getattr(swarm, name)[1] = bad
    hero.move_by(1, 0)
    for call in world.step, lambda: swarm.clear(ht.Box(-9, -9, 1, 1)):
        with pytest.raises(ValueError, match=f"{name} of member 1 .*'rain'"):
            call()
    getattr(swarm, name)[1] = 80
    world.step()
    assert (world.steps, hero.y) == (1, -98)


def test_a_view_kept_across_a_spawn_is_safe():
    swarm = ht.World().add_swarm(DOT)
    swarm.spawn([1, 2, 3], 0)
    kept = swarm.x
    swarm.spawn(np.zeros(100_000), 0)
    del swarm
    np.ones((11, 17))
    assert kept.tolist() == [1, 2, 3]


def test_mismatched_lengths_and_too_many_are_refused_with_nothing_changed():
    swarm = ht.World().add_swarm(DOT)
    swarm.spawn(1, 1)
    with pytest.raises(ValueError, match="x has 2, vx has 3"):
        swarm.spawn([1, 2], 0, [1, 2, 3])
    with pytest.raises(ValueError, match="at most 10,000,000"):
        swarm.spawn(np.broadcast_to(0.0, 10_000_000), 0)
    with pytest.raises(ValueError, match="mask has 2"):
        swarm.kill([True, True])
    with pytest.raises(ValueError, match="x has 2"):
        swarm.x = [1, 2]
    assert swarm.x.tolist() == [1]


@pytest.mark.parametrize("against", ["bodies", "swarm"])
@pytest.mark.parametrize("spread", [150, 400, 5000])
def test_a_large_swarm_finds_what_arithmetic_on_every_pair_does(against, spread):
    rng, world = np.random.default_rng(spread), ht.World()
    targets, shots = rng.uniform(0, spread, (60, 2)), rng.uniform(-30, spread + 30, (5000, 2))
    moves = rng.uniform(-9, 9, (5000, 2)) * np.where(rng.random((5000, 1)) < 0.02, 30, 1)
    swarm = world.add_swarm(ht.Box(0, 0, 4, 4), pierce=True)
    swarm.spawn(*shots.T, *moves.T)
    if against == "swarm":
        world.add_swarm(ht.Box(0, 0, 17, 17), pierce=True).spawn(*targets.T)
    for i, (x, y) in enumerate(targets if against == "bodies" else []):
        world.add_sensor(ht.Box(x, y, 17, 17), hits={"swarm"}, owner=i)
    near, far = ((targets[None] + edge - shots[:, None]) / moves[:, None] for edge in (-4, 17))
    enter, leave = (
        np.minimum(near, far).max(axis=2).clip(0),
        np.maximum(near, far).min(axis=2).clip(max=1),
    )
    found = [[c.member, c.b.owner or c.other_member or 0] for c in world.step() if c.state == ENTER]
    assert sorted(found) == np.argwhere(enter < leave).tolist() != []


@pytest.mark.parametrize("member", [ht.Circle(1, 2, 5), ht.Box(-3, 1, 8, 6)])
@pytest.mark.parametrize(
    "shape",
    [ht.Circle(5, -4, 20), ht.Box(-9, 3, 30, 12), ht.Polygon([(-20, 0), (25, -15), (5, 30)])],
)
def test_the_members_that_overlap_a_shape_are_those_that_do_as_bodies(member, shape):
    world, places = ht.World(), np.random.default_rng(1).uniform(-45, 45, (400, 2))
    swarm = world.add_swarm(member)
    swarm.spawn(*places.T)
    bodies = [world.add_sensor(swarm.shape.moved(x, y)) for x, y in places.tolist()]
    found = world.query(shape)
    assert 0 < len(found) < len(bodies)
    assert swarm.overlapping(shape).tolist() == [body in found for body in bodies]
