"""No interrupt, thread or copy leaves a world silently wrong."""

import copy
import gc
import os
import pickle
import subprocess
import sys
import threading
import weakref

import pytest

import hantei as ht
from tests.physics.helpers import states, tiled

BOX = ht.Box(50, 0, 20, 20)


def make():
    """A world, and a snapshot from before it gained and lost one of everything."""
    world = tiled("#..H#\n#####")
    doomed = world.add_actor(BOX, separate=True)
    world.add_sensor(BOX)
    swarm = world.add_swarm(ht.Circle(0, 0, 2), columns={"hp": 1}, separate=True)
    swarm.spawn([55, 58, 90], 10, 1)
    swarm.home((100, 30))
    world.step()
    state = world.snapshot()
    world.remove(doomed)
    world.tilemaps[0].set(2, 0, ht.Tile("hazard"))
    world.add_actor(BOX, velocity=(3, 0))
    world.add_swarm(BOX).spawn(300, 0)
    return world, state


CHANGES = {
    "step": lambda world, state: world.step(),
    "restore": lambda world, state: world.restore(state),
    "snapshot": lambda world, state: world.snapshot(),
    "add_actor": lambda world, state: world.add_actor(BOX, layer="new", hits={"solid"}),
    "add_solid": lambda world, state: world.add_solid(BOX, spring=3),
    "add_swarm": lambda world, state: world.add_swarm(BOX, layer="new"),
    "add_tiles": lambda world, state: world.add_tiles(ht.TileMap()),
    "remove body": lambda world, state: world.remove(world.bodies[0]),
    "remove swarm": lambda world, state: world.remove(world.swarms[0]),
    "remove tiles": lambda world, state: world.remove(world.tilemaps[0]),
    "spawn": lambda world, state: world.swarms[0].spawn(60, 12),
    "spawn many": lambda world, state: world.swarms[0].spawn(range(60, 90, 2), 12),
    "kill": lambda world, state: (world.swarms[0].kill([0, 1]), world.swarms[0].x),
    "move_by": lambda world, state: world.bodies[1].move_by(30, 5),
    "teleport": lambda world, state: world.bodies[1].teleport(100, 5),
    "reshape": lambda world, state: world.bodies[1].reshape(ht.Circle(0, 0, 5)),
    "query": lambda world, state: world.query(BOX),
}


def interrupted(action, line):
    """Raise KeyboardInterrupt before this many lines of the engine. Returns how many ran."""
    ran = 0

    def trace(frame, event, _):
        nonlocal ran
        if (
            not frame.f_globals["__name__"].startswith("hantei")
            or frame.f_code.co_name == "__del__"
        ):
            return None
        ran += event == "line"
        if event == "line" and ran == line:
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        pass
    finally:
        sys.settrace(before)
    return ran


def future(world):
    told = [(c.state, c.a.layer, c.b.layer, c.time, c.member) for c in world.step()]
    return told, world.checksum(), [body.shape for body in world.bodies]


@pytest.mark.parametrize("name", CHANGES)
def test_an_interrupt_leaves_the_old_world_or_the_new_or_an_error_that_a_restore_mends(name):
    def change():
        CHANGES[name](world, state)

    world, state = make()
    unchanged = future(world)
    world.restore(state)
    restored = future(world)
    world, state = make()
    lines = interrupted(change, 0)
    changed = future(world)
    samples = int(os.environ.get("HANTEI_INTERRUPTS", 60 if ht.COMPILED else 6))
    for line in range(1, lines + 1, max(lines // samples, 1)):
        world, state = make()
        interrupted(change, line)
        try:
            outcome = future(world)
        except RuntimeError as error:
            outcome = str(error)
        assert outcome in (unchanged, changed) or "interrupted in the middle" in outcome
        # Compiled, only putting tiles back runs any Python in the middle of a change.
        assert not isinstance(outcome, str) or name == "restore" or not ht.COMPILED
        world.restore(state)
        assert future(world) == restored


def test_three_threads_on_one_world_are_refused_or_served_whole():
    world, state = make()
    for x in range(2000 if ht.COMPILED else 5):
        world.add_sensor(ht.Box(30 * x, 500, 9, 9), velocity=(0, 1))
    large, errors = world.snapshot(), set()
    expected = future(world)

    def repeat(action):
        for _ in range(200 if ht.COMPILED else 20):
            try:
                action()
            except Exception as error:
                errors.add(repr(error))

    actions = [
        lambda: (world.restore(state), world.restore(large)),
        lambda: world.add_actor(BOX, hits=()),
        lambda: (world.step(), world.checksum()),
    ]
    threads = [threading.Thread(target=repeat, args=[action]) for action in actions]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert all("another thread is changing this world" in error for error in errors), errors
    world.step()
    world.restore(large)
    assert future(world) == expected


@pytest.mark.skipif(not ht.COMPILED, reason="the tests above have just run interpreted")
def test_those_hold_interpreted_too(pytestconfig):
    chosen = ["-q", "-p", "no:cacheprovider", __file__, "-k", "interrupt or threads"]
    subprocess.run(
        [sys.executable, "-m", "pytest", *chosen],
        env=os.environ | {"HANTEI_INTERPRETED": "1"},
        cwd=pytestconfig.rootpath,
        check=True,
    )


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.dumps])
def test_a_world_and_its_parts_refuse_to_be_copied(duplicate):
    world, state = make()
    for part in world, world.bodies[0], world.swarms[0], world.swarms[1], state, world.step():
        with pytest.raises(TypeError, match="cannot be copied or pickled"):
            duplicate(part)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda tiles: pickle.loads(pickle.dumps(tiles))]
)
def test_a_copy_of_a_tile_map_is_a_map_of_its_own(duplicate):
    tiles = ht.TileMap((8, 16), origin=(3, 4))
    tiles.set(-40, 2, ht.Tile(spring=5, shapes=[ht.Circle(4, 4, 4)]))
    tiles.set(900, 1, ht.Tile("ladder"))
    before, twin = list(tiles.cells()), duplicate(tiles)
    assert (list(twin.cells()), twin.tile_size, twin.origin) == (before, (8, 16), (3, 4))
    twin.set(900, 1, None)
    assert list(tiles.cells()) == before


def test_an_old_result_keeps_only_the_owners_that_it_names():
    class Owner:
        pass

    world = ht.World()
    named = [world.add_sensor(BOX, owner=Owner()) for _ in range(2)]
    old, later = world.step(), []
    for _ in range(6):
        body = world.add_sensor(BOX, owner=Owner())
        later.append(weakref.ref(body.owner))
        world.step()
        world.remove(body)
    for body in named:
        world.remove(body)
    world.step()
    gc.collect()
    assert [owner() for owner in later] == [None] * 6
    assert [[contact.a, contact.b] for contact in old] == [named]


def test_a_large_still_sensor_sees_tiles_change_under_it():
    world = tiled("#" * 40, size=10)
    zone, tiles = world.add_sensor(ht.Box(0, -200, 300, 300)), world.tilemaps[0]
    assert [[(c.state.name, c.cell) for c in world.step()] for _ in range(30)] == [
        [("ENTER", (14, 0))],
        *[[("STAY", (14, 0))]] * 29,
    ]
    state = world.snapshot()
    tiles.set(15, -5, ht.Tile())
    assert [contact.cell for contact in world.step()] == [(15, -5)]
    world.restore(state)
    assert [contact.cell for contact in world.step()] == [(14, 0)]
    zone.teleport(0, 10)
    assert states(world.step()) == ["EXIT"]
