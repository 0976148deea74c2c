import os
import random
import subprocess
import sys

import numpy as np
import pytest

import hantei as ht
from tests.physics import golden
from tests.physics.helpers import run, states, tiled
from tests.physics.terrain import random_shape

DISC = ht.Circle(0, 0, 10)
ROOM = "########\n#......#\n#..#...#\n#./#L..#\n#......#\n########"


class Group:
    """The same crowd as actors or as a swarm, so that one test holds both."""

    def __init__(self, world, kind, shape, places, velocity=(0, 0)):
        self.world, self.shape, self.swarm = world, shape, None
        if kind == "swarm":
            self.swarm = world.add_swarm(shape, separate=True, hits=(), acceleration=world.gravity)
            self.swarm.spawn(*np.array(places, float).T, *velocity)
        else:
            self.actors = [
                world.add_actor(shape.at(*place), velocity=velocity, separate=True, hits=())
                for place in np.array(places, float).tolist()
            ]

    @property
    def places(self):
        if self.swarm is not None:
            return np.stack((self.swarm.x, self.swarm.y), axis=1)
        return np.array([actor.position for actor in self.actors])

    def head(self, velocities):
        if self.swarm is not None:
            self.swarm.vx, self.swarm.vy = velocities.T
        else:
            for actor, velocity in zip(self.actors, velocities.tolist(), strict=True):
                actor.velocity = velocity

    def chase(self, point, speed, steps):
        for _ in range(steps):
            towards = np.array(point) - self.places
            self.head(towards * speed / np.maximum(np.hypot(*towards.T), speed)[:, None])
            self.world.step()


def nearest(places, order=2):
    gaps = np.linalg.norm(places[:, None] - places, order, axis=2)
    np.fill_diagonal(gaps, np.inf)
    return gaps.min(axis=1)


both = pytest.mark.parametrize("kind", ["actors", "swarm"])


@both
def test_two_that_overlap_part_evenly_and_softly_until_they_touch(kind):
    pair = Group(ht.World(), kind, DISC, [(0, 0), (6, 8)])
    pair.world.step()
    assert 10 < nearest(pair.places)[0] < 15
    run(pair.world, 80)
    assert pair.places == pytest.approx(np.array([(-3, -4), (9, 12)]))


@both
def test_those_that_are_apart_move_exactly_as_they_would_alone(kind):
    pair = Group(ht.World(), kind, DISC, [(0, 0), (0, 25)], velocity=(1.5, 0))
    run(pair.world, 10)
    assert pair.places.tolist() == [[15, 0], [15, 25]]


@both
def test_boxes_part_corner_and_all(kind):
    pair = Group(ht.World(), kind, ht.Box(0, 0, 20, 30), [(0, 0), (5, 7)])
    run(pair.world, 80)
    assert not ht.overlaps(*(pair.shape.at(*place) for place in pair.places.tolist()))


@both
@pytest.mark.parametrize(
    ("shape", "speed"), [(DISC, 1.5), (DISC, 6), (ht.Box(0, 0, 20, 20), 1.5)], ids=str
)
def test_chasers_pack_round_a_point_and_settle(kind, shape, speed):
    starts = np.random.default_rng(1).uniform(-200, 200, (150, 2))
    crowd = Group(ht.World(), kind, shape, starts)
    crowd.chase((0, 0), speed, 500)
    assert np.median(nearest(crowd.places)) >= 0.75 * 20
    assert nearest(crowd.places).min() >= 0.5 * 20
    assert np.hypot(*crowd.places.T).max() < 160
    path = []
    for _ in range(20):
        path.append(crowd.places)
        crowd.chase((0, 0), speed, 1)
    moves = np.diff(path, axis=0)
    reversals = (moves[1:] * moves[:-1]).sum(axis=2) < -(0.05**2)
    assert not reversals.any()
    assert np.abs(moves).mean() < 0.02


@both
def test_a_pile_at_one_point_spreads_out(kind):
    pile = Group(ht.World(), kind, DISC, [(5, 5)] * 100)
    run(pile.world, 400)
    assert nearest(pile.places).min() > 0.9 * 20


def test_a_huge_pile_at_one_point_is_not_paired_all_with_all():
    """All with all would be 1,250,000,000 pairs, and 20 GB."""
    count = 50_000 if ht.COMPILED else 500
    pile = Group(ht.World(), "swarm", DISC, np.zeros((count, 2)))
    pile.swarm.spawn(5_000_000, 5_000_000)
    pile.world.step()
    assert (pile.swarm.x != 0).mean() > 0.9


def test_crowds_of_any_layer_and_size_push_each_other_and_the_larger_gives_less():
    world = ht.World()
    boss = world.add_actor(ht.Circle(0, 0, 40), separate=True, hits=())
    bystander = world.add_actor(ht.Circle(30, 0, 10))
    imps = world.add_swarm(DISC, separate=True, layer="imp", hits=())
    imps.spawn(33, 0)
    run(world, 90)
    assert (boss.x, imps.x[0], bystander.x) == pytest.approx((-1, 49, 30), abs=0.1)


@both
def test_those_that_fall_part_sideways_and_do_not_stand_on_each_other(kind):
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Box(-500, 100, 1000, 10))
    stack = Group(world, kind, ht.Box(0, 0, 20, 20), [(0, 80), (0, 50), (0, 20)])
    run(world, 120)
    assert stack.places[:, 1].tolist() == [80] * 3
    assert np.diff(np.sort(stack.places[:, 0])) == pytest.approx([20, 20], abs=0.01)
    assert (
        all(actor.on_ground for actor in stack.actors)
        if kind == "actors"
        else not stack.swarm.vy.any()
    )


@both
def test_one_slides_along_a_wall_and_round_its_end(kind):
    world = tiled("...\n###\n", gravity=0)
    runner = Group(world, kind, DISC, [(20, 25)])
    for _ in range(30):
        runner.head(np.array([[2.0, 1.0]]))
        world.step()
    assert runner.places[0] == pytest.approx((80, 30))
    runner.chase((150, 120), 2, 120)
    assert runner.places[0] == pytest.approx((150, 120))


@both
@pytest.mark.parametrize("seed", range(6))
def test_nobody_enters_a_wall_however_hard_the_crowd_presses(kind, seed):
    rng, world = random.Random(seed), tiled(ROOM, gravity=0)
    walls = [world.add_solid(random_shape(rng, 235, 150, 30)).shape]
    tiles = world.tilemaps[0]
    walls += [shape for *cell, _ in tiles.cells() for shape in tiles.shapes_at(*cell)]
    shape = random_shape(rng, 0, 0, 16)
    starts = [(rng.uniform(60, 250), rng.uniform(56, 60)) for _ in range(30)]
    crowd = Group(world, kind, shape, starts)
    for _ in range(12):
        corner = rng.uniform(-200, 520), rng.uniform(-200, 440)
        crowd.chase(corner, rng.choice([1, 5, 40, 900]), 6)
        for place in crowd.places.tolist():
            body = shape.at(*place)
            assert 40 < body.center.x < 280 and 40 < body.center.y < 200
            assert not any(ht.overlaps(body, wall) for wall in walls)


@pytest.mark.parametrize("speed", [2, 300])
def test_a_moving_solid_pushes_members_ahead_of_it(speed):
    world = ht.World()
    plough = world.add_solid(ht.Box(0, -500, 4, 1000), velocity=(speed, 0))
    row = Group(world, "swarm", DISC, [(20, 0), (45, 3), (70, -3)])
    run(world, 60)
    assert row.places[:, 0].min() == pytest.approx(plough.bounds.right + 10, abs=1)
    assert row.places[:, 0].min() >= plough.bounds.right + 10 - 1e-6


def test_a_member_spawned_in_a_wall_comes_out_and_is_not_killed():
    world = tiled("###", gravity=0)
    horde = world.add_swarm(DISC, separate=True)
    horde.spawn(60, 5)
    assert list(world.step()) == []
    assert (horde.x[0], horde.y[0]) == (60, -10)


def test_a_member_meets_only_what_lies_on_its_bent_path():
    world = ht.World()
    world.add_solid(ht.Box(-50, 110, 500, 10))
    on_the_way, on_the_chord = (
        world.add_sensor(ht.Circle(*place, 2)) for place in [(100, 100), (150, 50)]
    )
    horde = world.add_swarm(DISC, separate=True)
    horde.spawn(0, 0, 300, 300)
    assert {contact.a for contact in world.step()} == {on_the_way}
    assert (horde.x[0], horde.y[0], on_the_chord.removed) == (300, 100, False)


def test_a_hit_kills_the_shot_and_not_the_member():
    world = ht.World()
    horde = world.add_swarm(DISC, separate=True, layer="imp")
    shots = world.add_swarm(ht.Circle(0, 0, 1), layer="shot")
    horde.spawn([100, 200], 0)
    shots.spawn(0, 0, 500, 0)
    assert states(world.step()) == ["ENTER", "EXIT"]
    assert (len(horde), len(shots)) == (2, 0)


def test_a_crowd_cannot_bounce():
    with pytest.raises(ValueError, match="leave out bounce"):
        ht.World().add_swarm(DISC, separate=True, bounce=1)


def test_a_game_object_takes_it_as_a_body_option():
    class Imp(ht.GameObject):
        shape, kind, body_options = DISC, "actor", {"separate": True}

    class Field(ht.Scene):
        def start(self):
            self.imps = [self.add(Imp(x, 100)) for x in (100, 104)]

    game = ht.Game(Field)
    for _ in range(60):
        game.step()
    assert [imp.x for imp in game.scene.imps] == pytest.approx([92, 112])


def busy_crowd():
    """The world that uses everything, with a crowd of every kind in it."""
    rng, world = random.Random(1), golden.busy_world(1)
    for i in range(6):
        shape = random_shape(rng, 200 + 5 * i, 62, 18)
        world.add_actor(shape, separate=True, gravity_scale=i % 2, layer="ab"[i % 2])
    for shape in ht.Circle(0, 0, 6), ht.Box(0, 0, 9, 12):
        horde = world.add_swarm(shape, separate=True, layer="horde", columns={"hp": 2.5})
        horde.ring((220, 70), 10, 2)
        horde.home((330, 190), turn=30)
    return world


def test_a_restored_crowd_continues_bit_for_bit():
    world = busy_crowd()
    golden.play(world, 1, 30)
    state, first = world.snapshot(), golden.play(world, 2, 60)
    world.restore(state)
    assert golden.play(world, 2, 60) == first


def test_the_interpreted_core_gives_a_crowd_the_same_bits(pytestconfig):
    code = "from tests.physics.test_crowds import *; print(golden.play(busy_crowd(), 1, 50))"
    output = subprocess.check_output(
        [sys.executable, "-c", code],
        env=os.environ | {"HANTEI_INTERPRETED": "1"},
        cwd=pytestconfig.rootpath,
        text=True,
    )
    assert output.strip() == str(golden.play(busy_crowd(), 1, 50))


def test_the_short_cuts_for_a_usual_horde_give_the_same_bits():
    """A far solid and a lone box, which nobody meets, turn them off."""

    def places(lone_shape, with_solid):
        world = ht.World()
        world.add_tiles(ht.TileMap.from_text("......\n.##.#.\n....#.\n.#....", tile_size=40))
        if with_solid:
            world.add_solid(ht.Box(9000, 9000, 9, 9))
        horde = world.add_swarm(ht.Circle(0, 0, 6), separate=True, hits=())
        horde.spawn(*np.random.default_rng(3).uniform(0, 230, (2, 120)), vx=1.5)
        horde.spawn([5, 5], 5, vx=1.5)
        horde.home((130, 100), turn=40)
        world.add_swarm(lone_shape, separate=True, hits=()).spawn(
            *(ht.Vec(600, 600) - lone_shape.center)
        )
        for _ in range(60):
            world.step()
        return horde.x.tolist(), horde.y.tolist()

    assert places(ht.Circle(0, 0, 6), False) == places(ht.Box(0, 0, 12, 12), True)
