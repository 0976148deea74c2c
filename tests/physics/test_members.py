"""Single members of a swarm: finding, killing, and columns of the user's own."""

import random

import numpy as np
import pytest

import hantei as ht
from tests.physics.helpers import run

DOT = ht.Circle(0, 0, 2)
ENTER = ht.ContactState.ENTER


def test_own_columns_follow_their_members_through_any_history():
    rng, world = random.Random(1), ht.World()
    swarm = world.add_swarm(DOT, columns={"hp": 3, "heat": 0.5}, lifetime=9)
    model, next_id = {}, 0  # From id to hp, heat and age.
    for _ in range(600):
        choice = rng.random()
        if choice < 0.2:
            swarm.spawn(0, 0)
            model[next_id], next_id = [3, 0.5, 0], next_id + 1
        elif choice < 0.45:
            hps = [rng.randrange(99) for _ in range(rng.randrange(9))]
            swarm.spawn(0, 0, hp=hps, heat=2)
            model |= {next_id + k: [hp, 2, 0] for k, hp in enumerate(hps)}
            next_id += len(hps)
        elif choice < 0.65:
            id = next_id - rng.randrange(20)
            assert swarm.kill(id=id) == (model.pop(id, None) is not None)
        elif choice < 0.7:
            assert swarm.kill(swarm.hp > 80) == sum(row[0] > 80 for row in model.values())
            model = {id: row for id, row in model.items() if row[0] <= 80}
        elif choice < 0.75:
            swarm.flash(swarm.hp > 40)
            swarm.heat += 1
            model = {id: [hp, heat + 1, age] for id, (hp, heat, age) in model.items()}
        elif choice < 0.9:
            world.step()
            model = {id: [*row[:2], row[2] + 1] for id, row in model.items() if row[2] < 8}
        else:
            rows = zip(swarm.hp.tolist(), swarm.heat.tolist(), swarm.age.tolist(), strict=True)
            assert list(zip(swarm.id.tolist(), map(list, rows), strict=True)) == [*model.items()]
        assert len(swarm) == len(model)
    assert (swarm.hp.dtype, swarm.heat.dtype) == (np.int64, np.float64)


def test_columns_and_kills_are_in_snapshots_and_checksums():
    world = ht.World()
    swarm = world.add_swarm(DOT, columns={"hp": 3})
    swarm.spawn([0, 10, 20], 0)
    swarm.kill(id=1)
    state, checksum = world.snapshot(), world.checksum()
    swarm.hp[0] = 2
    assert world.checksum() != checksum
    swarm.flash([0])
    swarm.clear()
    world.restore(state)
    assert (swarm.id.tolist(), swarm.hp.tolist(), world.checksum()) == ([0, 2], [3, 3], checksum)


def test_a_contact_names_the_member_of_whichever_swarm_is_asked():
    world = ht.World()
    horde = world.add_swarm(DOT, separate=True, layer="imp", columns={"hp": 2})
    shots = world.add_swarm(DOT, pierce=True, layer="shot")
    horde.spawn([0, 100, 200], 0)
    shots.spawn([900, 900, 900, 200, 200, 200], [-30, -30, -30, -30, -40, -50], 0, 100)
    hits = 0
    for contact in world.step():
        if contact.state is ENTER:
            hits += 1
            horde.hp[horde.find(contact.flipped())] -= 1
            assert shots.kill(contact) == 1
            if horde.hp[horde.find(contact)] == 0:
                assert (horde.kill(contact), horde.kill(contact)) == (1, 0)
                assert horde.find(contact).size == 0
    assert (hits, horde.id.tolist(), shots.id.tolist()) == (2, [0, 1], [0, 1, 2, 5])


def test_find_and_kill_take_many_ids_and_leave_out_the_dead():
    swarm = ht.World().add_swarm(DOT)
    assert swarm.find([3]).size == 0
    swarm.spawn(np.arange(6), 0)
    assert swarm.kill(id=[1, 1, 4, 77, -1]) == 2
    assert swarm.find([5, 4, 0, 5, 99]).tolist() == [3, 0, 3]


def test_a_killed_member_is_met_by_nothing_even_before_the_next_step():
    world = ht.World()
    swarm, body = world.add_swarm(DOT), world.add_sensor(ht.Box(-50, -5, 10, 10))
    swarm.spawn([0, 20], 0)
    swarm.kill(id=0)
    body.move_by(100, 0)
    assert [c.member for c in world.step() if c.state is ENTER] == [1]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda world, swarm: world.add_swarm(DOT, columns=["hp"]), "names with their first"),
        (lambda world, swarm: world.add_swarm(DOT, columns={"age": 1}), "already uses"),
        (lambda world, swarm: world.add_swarm(DOT, columns={"hit points": 1}), "needs a name"),
        (lambda world, swarm: world.add_swarm(DOT, columns={"hp": "3"}), "holds numbers"),
        (lambda world, swarm: world.add_swarm(DOT, columns={"hp": np.nan}), "hp must be from"),
        (lambda world, swarm: world.add_swarm(DOT, columns={"hp": 10**400}), "hp must be from"),
        (lambda world, swarm: swarm.spawn(0, 0, hpp=1), "Did you mean 'hp'"),
        (lambda world, swarm: swarm.spawn(0, 0, hp=1.5), "whole numbers"),
        (lambda world, swarm: swarm.spawn([0, 1], 0, hp=[1, 2, 3]), "hp has 3"),
        (lambda world, swarm: swarm.kill(), "a mask, indexes or a contact"),
        (lambda world, swarm: swarm.kill(id="imp"), "id must be"),
        (lambda world, swarm: swarm.kill(next(iter(world.step()))), "neither side"),
        (lambda world, swarm: swarm.flash([5]), "indexes below 1"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, words):
    world = ht.World()
    swarm = world.add_swarm(DOT, columns={"hp": 3})
    swarm.spawn(500, 0)
    world.add_sensor(DOT)
    world.add_sensor(DOT)
    with pytest.raises((TypeError, ValueError), match=words):
        mistake(world, swarm)
    run(world, 1)
    assert (world.swarms, swarm.hp.tolist()) == ([swarm], [3])


@pytest.mark.parametrize("seed", range(4))
def test_many_swarms_meet_as_every_two_members_would(seed):
    rng, world, members = random.Random(seed), ht.World(), []
    for number in range(23):
        layer, hits = rng.choice("abc"), rng.choice([None, None, {"a"}, {"b", "c"}, ()])
        swarm = world.add_swarm(
            ht.Box(0, 0, 4 + number, 9), layer=layer, hits=hits, pierce=True, owner=number
        )
        for id in range(rng.randrange(9)):
            place = rng.uniform(0, 150), rng.uniform(0, 150)
            swarm.spawn(*place)
            members.append(
                (number, id, swarm.shape.at(*place), layer, "abc" if hits is None else hits)
            )
    expected = sorted(
        (a[0], b[0], a[1], b[1])
        for a in members
        for b in members
        if a[0] < b[0] and a[3] in b[4] and b[3] in a[4] and ht.overlaps(a[2], b[2])
    )
    assert [(c.a.owner, c.b.owner, c.member, c.other_member) for c in world.step()] == expected
    assert len(expected) > 12


def test_the_nearest_member_is_found_by_its_centre_among_the_living():
    crates = ht.World().add_swarm(ht.Box(0, 0, 20, 10))
    assert crates.nearest((0, 0)) is None
    crates.spawn([3, -20, 0, -10], [0, -5, -5, 50])
    assert crates.nearest((0, 0)) == (-10, 0)  # As near as the third, and older.
    crates.kill(id=1)
    assert crates.nearest((0, 0)) == (10, 0)
    assert crates.nearest((0, 99)) == (0, 55)
