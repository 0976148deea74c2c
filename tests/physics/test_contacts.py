import itertools
import random
import warnings
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hantei as ht
from tests.geometry.test_pairs import exact_box_sweep
from tests.physics.helpers import run, states, tiled

ENTER, STAY, EXIT = ht.ContactState


def test_passing_clean_through_gives_enter_and_exit_in_one_step():
    world = ht.World()
    ball = world.add_actor(ht.Circle(0, 0, 2), velocity=(100, 0))
    world.add_sensor(ht.Box(50, -20, 1, 40))
    assert [(c.state, c.time) for c in world.step()] == [(ENTER, 0.48), (EXIT, pytest.approx(0.53))]
    assert ball.x == 100


def test_one_coin_is_found_once_and_entered_once():
    world = ht.World()
    coin = world.add_sensor(ht.Box(56, 56, 16, 16))
    assert world.query(ht.Box(48, 48, 32, 32)) == [coin]
    world.add_actor(ht.Box(48, 48, 32, 32))
    world.add_sensor(ht.Box(81, 48, 8, 8))
    assert states(run(world, 10)) == ["ENTER"] + ["STAY"] * 9


@pytest.mark.parametrize("how", ["remove", "disable", "teleport"])
def test_parting_in_any_way_gives_one_exit_that_names_both(how):
    world = ht.World()
    a, b = world.add_sensor(ht.Box(0, 0, 9, 9)), world.add_sensor(ht.Box(5, 5, 9, 9), layer="coin")
    run(world, 30)
    if how == "remove":
        world.remove(b)
        world.add_sensor(ht.Box(99, 99, 1, 1))
    elif how == "disable":
        b.enabled = False
    else:
        b.teleport(50, 5)
    assert [(c.state, c.a, c.b, c.b.layer, c.b.y) for c in run(world, 3)] == [
        (EXIT, a, b, "coin", 5)
    ]


def test_enter_comes_on_the_step_of_the_hit():
    world = ht.World()
    world.add_actor(ht.Box(0, 0, 4, 4), velocity=(10, 0))
    world.add_sensor(ht.Box(30, -10, 50, 20))
    assert [states(world.step()) for _ in range(4)] == [[], [], ["ENTER"], ["STAY"]]


def test_a_body_is_found_as_soon_as_it_is_enabled():
    world = ht.World()
    body = world.add_sensor(ht.Box(0, 0, 9, 9), velocity=(1, 0))
    body.enabled = False
    run(world, 3)
    assert world.query((5, 5)) == []
    body.enabled = True
    assert (world.query((5, 5)), body.x) == ([body], 0)


@pytest.mark.parametrize("kind", ["add_actor", "add_sensor"])
def test_a_still_body_in_a_hazard_enters_once_and_stays(kind):
    world = tiled("^^", gravity=0)
    getattr(world, kind)(ht.Box(30, 5, 20, 20))
    assert states(run(world, 60)) == ["ENTER"] + ["STAY"] * 59
    world.tilemaps[0].paste(0, 0, [[0, 0]], [ht.Tile("ladder")])
    assert [(c.state, c.b.layer) for c in world.step()] == [(ENTER, "ladder"), (EXIT, "hazard")]


def test_seams_report_nothing_spikes_always_do_and_the_cell_is_current():
    world = tiled("...^^..#\n########")
    hero = world.add_actor(ht.Box(5, 10, 30, 30))
    events, cells = [], set()
    for _ in range(70):
        hero.vx = 4
        for contact in world.step():
            if contact.state != STAY:
                events.append((contact.state, contact.b.layer, contact.cell))
            elif contact.b.layer == "solid" and contact.normal.y:
                assert abs(contact.cell[0] * 40 + 20 - hero.center.x) <= 20
                cells.add(contact.cell)
    assert events == [
        (ENTER, "solid", (0, 1)),
        (ENTER, "hazard", (3, 0)),
        (EXIT, "hazard", (4, 0)),
        (ENTER, "solid", (7, 0)),
    ]
    assert len(cells) == 7


def test_a_is_the_older_and_the_normal_points_at_it():
    world = ht.World()
    wall = world.add_solid(ht.Box(20, 0, 5, 9), layer="wall")
    hero = world.add_actor(ht.Box(0, 0, 9, 9), velocity=(20, 0), layer="hero")
    (contact,) = world.step()
    assert (contact.a, contact.b, contact.normal) == (wall, hero, (1, 0))
    turned = contact.between("hero", "wall")
    assert (turned.a, turned.b, turned.normal, turned.time) == (hero, wall, (-1, 0), 0.55)
    assert contact.between("wall", "hero") is contact
    assert contact.between("hero", "hero") is None


@pytest.mark.parametrize("by_hand", [False, True])
def test_one_shot_kills_one_enemy_the_first_on_its_path(by_hand):
    world = ht.World()
    enemies = [world.add_sensor(ht.Box(x, 0, 9, 9), layer="enemy") for x in (90, 30, 60)]
    shot = world.add_sensor(ht.Box(0, 0, 4, 4), velocity=(0 if by_hand else 200, 0), layer="shot")
    if by_hand:
        shot.move_by(200, 0)
    seen = []
    for contact in world.step():
        seen.append((contact.state, contact.a))
        world.remove(contact.a)
        world.remove(contact.b)
    assert seen == [(ENTER, enemies[1]), (EXIT, enemies[1])]
    assert run(world, 2) == []


def test_contacts_follow_the_bent_path_of_a_bounce():
    world = ht.World()
    world.add_actor(ht.Box(0, 0, 4, 4), velocity=(100, 100), bounce=1, hits={"tip", "chord"})
    world.add_solid(ht.Box(-99, 54, 999, 9))
    world.add_sensor(ht.Box(50, 48, 4, 4), layer="tip")
    world.add_sensor(ht.Box(50, 0, 4, 4), layer="chord")
    assert [contact.b.layer for contact in world.step()] == ["tip", "tip"]


def test_move_by_is_blocked_and_swept_and_teleport_is_neither():
    world = tiled("....#", gravity=0)
    hero = world.add_actor(ht.Box(0, 5, 30, 30), velocity=(0, 0))
    world.add_sensor(ht.Circle(70, 20, 4), layer="coin")
    hero.move_by(500, 0)
    world.add_sensor(ht.Circle(90, 20, 4), layer="too late")
    assert (hero.x, hero.on_wall) == (130, True)
    assert [(c.state, c.b.layer) for c in world.step()] == [
        (ENTER, "coin"),
        (ENTER, "solid"),
        (EXIT, "coin"),
    ]
    assert hero.previous == (0, 5)
    hero.teleport(-30, 5)
    assert (hero.previous, states(world.step())) == ((-30, 5), ["EXIT"])


def test_reshaping_keeps_the_place_and_the_contacts():
    world = tiled(".\n.\n#")
    hero = world.add_actor(ht.Box(5, 50, 30, 30))
    world.step()
    hero.reshape(ht.Box(0, 0, 20, 60), anchor="bottom")
    assert (hero.shape, states(world.step())) == (ht.Box(10, 20, 20, 60), ["STAY"])
    hero.reshape(ht.Circle(0, 0, 4))
    assert hero.shape == ht.Circle(20, 50, 4)


def test_unread_contacts_count_as_delivered_and_can_be_read_later():
    world = ht.World()
    a, b = world.add_sensor(ht.Box(0, 0, 9, 9)), world.add_sensor(ht.Box(5, 5, 9, 9))
    kept = [world.step(), world.step()]
    world.remove(b)
    kept += [world.step(), world.step()]
    world.add_sensor(ht.Box(99, 99, 1, 1))
    assert [[(c.state, c.a, c.b) for c in contacts] for contacts in kept] == [
        [(ENTER, a, b)],
        [(STAY, a, b)],
        [(EXIT, a, b)],
        [],
    ]


def test_a_misspelt_layer_is_warned_of_once():
    world = ht.World()
    world.add_sensor(ht.Box(0, 0, 9, 9), layer="shot", hits={"enmey", "boss"})
    world.step()
    world.add_sensor(ht.Box(0, 0, 9, 9), layer="enemy")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        run(world, 3)
        world.query((0, 0), "shto")
        world.query((0, 0), "shots")
    assert [str(w.message).split("mean ")[1] for w in caught] == ["'enemy'?", "'shot'?", "'shot'?"]


small = st.integers(-30, 30)
sensors = st.tuples(
    st.builds(ht.Box, small, small, st.integers(1, 25), st.integers(1, 25)),
    st.tuples(small, small) | st.just((0, 0)),
    st.sampled_from("abc"),
    st.none() | st.sets(st.sampled_from("abc")),
)


@settings(max_examples=150)
@given(st.lists(sensors, min_size=2, max_size=14))
def test_contacts_are_those_of_exact_arithmetic_in_order(specs):
    world = ht.World()
    bodies = [
        world.add_sensor(box, velocity=v, layer=layer, hits=hits) for box, v, layer, hits in specs
    ]
    expected = []
    for (i, a), (j, b) in itertools.combinations(enumerate(specs), 2):
        if (a[3] is None or b[2] in a[3]) and (b[3] is None or a[2] in b[3]):
            time = exact_box_sweep(a[0], ht.Vec(*a[1]) - b[1], b[0])
            expected += [] if time is None else [(float(time), i, j)]
    found = [
        (c.time, bodies.index(c.a), bodies.index(c.b)) for c in world.step() if c.state == ENTER
    ]
    assert found == sorted(expected)


def awkward_box(rng, style):
    size = rng.choice([3, 8, 8, 8, 30]) * rng.uniform(0.5, 1)
    x, y = rng.uniform(0, 300), rng.uniform(0, 300)
    if style == "clusters":
        x, y = x / 2 + rng.choice([-5e6, 5e6]), y / 2 + rng.choice([0, 3e6])
    elif style == "line":
        x, y = 3 * x, 0
    elif style == "diagonal":
        x = y = x * 6 + rng.choice([0, 1e5])
    elif style == "mixed" and rng.random() < 0.2:
        return ht.Box(x, y, 10 ** rng.uniform(-2, 4), 10 ** rng.uniform(-2, 4))
    return ht.Box(x, y, size, size) if rng.random() < 0.8 else ht.Circle(x, y, size / 2)


@pytest.mark.parametrize("style", ["even", "clusters", "line", "diagonal", "mixed"])
@pytest.mark.parametrize("layers", [1, 3, 40])
def test_the_broad_phase_finds_what_a_brute_force_search_does(style, layers):
    rng, world = random.Random(f"{style}{layers}"), ht.World()

    def velocity():
        top = rng.choice([0, 0, 0, 0, 3, 3, 200 if style != "line" else 0])
        return rng.uniform(-top, top), rng.uniform(-top, top)

    def add():
        world.add_sensor(
            awkward_box(rng, style), velocity=velocity(), layer=str(rng.randrange(layers))
        )

    for _ in range(70):
        add()
    for step in range(14):
        for body in rng.sample(world.bodies, 3 * (step % 4 == 3)):
            action = rng.randrange(4)
            if action == 0:
                world.remove(body)
                add()
            elif action == 1:
                body.teleport(*awkward_box(rng, style).center)
            elif action == 2:
                body.enabled = not body.enabled
            else:
                body.velocity = velocity()
        present = [(body, body.shape, body.velocity) for body in world.bodies if body.enabled]
        probe, move = awkward_box(rng, style), (rng.uniform(-400, 400), rng.uniform(-400, 400))
        assert world.query(probe) == [
            body for body, shape, _ in present if ht.overlaps(probe, shape)
        ]
        crossed = {body for body, shape, _ in present if ht.sweep(probe, move, shape)}
        assert {hit.body for hit in world.shapecast_all(probe, move)} == crossed
        contacts = list(world.step())
        met = {
            (a[0], b[0]) for a, b in itertools.combinations(present, 2) if ht.sweep(*a[1:], *b[1:])
        }
        assert {(c.a, c.b) for c in contacts if c.state != EXIT} <= met
        assert {(c.a, c.b) for c in contacts} >= met


@pytest.mark.parametrize("seed", range(25))
def test_every_enter_gets_exactly_one_exit_whatever_happens_in_the_loop(seed):
    rng, world = random.Random(seed), tiled("#..H..#\n#.^H-.#\n#/....#\n#######", size=20)
    swarm = world.add_swarm(
        ht.Circle(0, 0, 3), pierce=seed % 3 == 0, bounce=1 if seed % 3 == 1 else None
    )
    open_pairs, enters = Counter(), 0

    def meddle():
        x, y, velocity = (
            rng.uniform(20, 110),
            rng.uniform(0, 50),
            (rng.uniform(-9, 9), rng.uniform(-9, 9)),
        )
        body, action = rng.choice([*world.bodies, None]), rng.randrange(9)
        if action < 2 or body is None:
            add = rng.choice([world.add_actor, world.add_sensor, world.add_solid])
            add(ht.Box(x, y, 12, 12), velocity=velocity)
        elif action < 4:
            world.remove(body)
        elif action == 4:
            body.enabled = not body.enabled
        elif action == 5:
            body.move_by(*velocity)
        elif action == 6:
            body.teleport(x, y)
        elif action == 7:
            swarm.spawn(x, y, *velocity)
        else:
            swarm.clear(ht.Circle(x, y, 20))

    for step in range(122):
        if step < 120:
            meddle()
        else:
            for thing in [*world.bodies, swarm]:
                world.remove(thing)
        for contact in world.step():
            pair = contact.a, contact.b, contact.member
            open_pairs[pair] += {ENTER: 1, STAY: 0, EXIT: -1}[contact.state]
            enters += contact.state == ENTER
            # Only tiles can be touched on several sides at once.
            assert (contact.state != EXIT) <= open_pairs[pair] <= (5 if contact.cell else 1)
            assert contact.state == EXIT or not (contact.a.removed or contact.b.removed)
            if step < 120 and rng.random() < 0.2:
                meddle()
    assert enters > 20
    assert not +open_pairs


@settings(max_examples=400)
@given(sensors, sensors, st.sampled_from([1, 0.1]))
def test_a_contact_of_boxes_says_what_a_sweep_does(first, second, scale):
    world, given_as = ht.World(), []
    for box, velocity, *_ in (first, second):
        body = world.add_sensor(
            ht.Box(box.x * scale, box.y * scale, box.w, box.h), velocity=velocity
        )
        given_as += body.shape, velocity
    hit, contacts = ht.sweep(*given_as), list(world.step())
    assert bool(hit) == bool(contacts)
    if hit and scale == 1:
        assert (contacts[0].time, contacts[0].normal) == hit[:2]
    if hit:
        assert contacts[0].time == pytest.approx(hit.time)
        assert (len(contacts) == 1) == ht.overlaps(*(body.shape for body in world.bodies))


@pytest.mark.parametrize("swarm_first", [True, False])
def test_a_busy_step_is_in_order_and_the_same_with_boxes_batched_or_one_by_one(swarm_first):
    def play(nudge):
        rng, world = random.Random(3), tiled("^" * 9, gravity=0)
        apart = [world.add_sensor(ht.Box(x, -900, 5, 5), layer="apart") for x in (0, 9)]

        def add_swarm():
            swarm = world.add_swarm(ht.Box(0, 0, 4, 6), pierce=True)
            for _ in range(150):
                swarm.spawn(*(rng.randrange(top) for top in (300, 200, 9, 3)), tag=len(swarm))

        if swarm_first:
            add_swarm()
        for _ in range(150):
            box = ht.Box(rng.randrange(300), rng.randrange(200), rng.uniform(1, 30), 20)
            world.add_sensor(box, velocity=(rng.choice([0, 4, -7.3]), rng.choice([0, 0, 5])))
        if not swarm_first:
            add_swarm()
        age, told = {}, []
        for handle in world.swarms * swarm_first + world.bodies + world.swarms:
            age.setdefault(handle, len(age))
        for step in range(4):
            if nudge:  # A contact made before the step sends every pair the slower way.
                apart[0].move_by(30 * (-1) ** step, 0)
            contacts = [c for c in world.step() if c.a.layer != "apart"]
            keys = [(c.time, age[c.a], age.get(c.b, 999), c.member or 0) for c in contacts]
            assert keys == sorted(keys) and len(keys) > 300
            told += [
                (c.state, c.normal, c.point, c.tag, *key)
                for c, key in zip(contacts, keys, strict=True)
            ]
        return told

    assert play(False) == play(True)


def test_contacts_that_a_loop_keeps_are_not_used_again():
    world = ht.World()
    bodies = [world.add_sensor(ht.Box(5 * i, 0, 8, 8)) for i in range(12)]
    kept = [contact for i, contact in enumerate(world.step()) if i % 3 == 0]
    assert [contact.a for contact in kept] == bodies[:11:3]


@pytest.mark.parametrize(
    ("layer", "slip"),
    [("enemy", "enemey"), ("enemy", "enemies"), ("boxes", "box"), ("orb", "orbs")],
)
def test_arrays_of_a_misspelt_layer_warn_at_the_callers_line(layer, slip):
    world = ht.World()
    for name in (layer, "shot"):
        world.add_sensor(ht.Box(0, 0, 9, 9), layer=name)
    with pytest.warns(UserWarning, match=f"{slip!r}. Did you mean {layer!r}") as caught:
        assert len(world.step().arrays("shot", slip).state) == 0
    assert caught[0].filename == __file__
