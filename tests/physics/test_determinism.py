import os
import subprocess
import sys

import pytest

import hantei as ht
from tests.physics import golden
from tests.physics.helpers import run, states

# These change only when results do, and then stored replays stop verifying.
GOLDEN = [3022283616, 2521999067, 1408812522, 2147667985]
AS_IN_THE_FIRST_RELEASE = [4146281493, 3859133304, 3439336789, 1000451307]  # With no blockers.


def test_golden_checksums():
    assert golden.checksums() == GOLDEN
    assert golden.checksums(blockers=False) == AS_IN_THE_FIRST_RELEASE


def test_the_interpreted_core_gives_the_same_bits(pytestconfig):
    output = subprocess.check_output(
        [sys.executable, "-m", "tests.physics.golden"],
        env=os.environ | {"HANTEI_INTERPRETED": "1"},
        cwd=pytestconfig.rootpath,
        text=True,
    )
    assert output.split() == ["False", *map(str, GOLDEN)]


@pytest.mark.skipif(not os.environ.get("HANTEI_REQUIRE_COMPILED"), reason="a compiler is optional")
def test_the_core_is_compiled_where_that_is_required():
    assert ht.COMPILED


@pytest.mark.parametrize("seed", range(12))
def test_a_restored_world_continues_bit_for_bit(seed):
    world = golden.busy_world(seed)
    golden.play(world, seed, 10 + 7 * seed)
    world.bodies[0].move_by(15, 0)
    state, bodies, checksum = world.snapshot(), world.bodies, world.checksum()
    first = golden.play(world, 100, 60)
    later = world.snapshot()
    onward = golden.play(world, 101, 20)
    for detour in (0, 30):
        world.restore(state)
        golden.play(world, 999, detour)
        world.restore(state)
        assert (world.bodies, world.checksum()) == (bodies, checksum)
        assert golden.play(world, 100, 60) == first
    world.restore(later)
    assert golden.play(world, 101, 20) == onward


def test_handles_come_back_and_later_ones_count_as_removed():
    world = ht.World()
    a, b = world.add_sensor(ht.Box(0, 0, 9, 9)), world.add_sensor(ht.Box(5, 5, 9, 9))
    world.step()
    state = world.snapshot()
    world.remove(b)
    run(world, 2)
    newcomer, swarm = world.add_sensor(ht.Box(70, 0, 9, 9)), world.add_swarm(a.shape)
    world.restore(state)
    assert (b.removed, newcomer.removed, swarm.removed, newcomer.x) == (False, True, True, 70)
    assert states(world.step()) == ["STAY"]
    b.move_by(50, 0)
    assert world.query((60, 9)) == [b]


def test_an_exit_that_was_due_survives_a_restore():
    world = ht.World()
    a, b = world.add_sensor(ht.Box(0, 0, 9, 9)), world.add_sensor(ht.Box(5, 5, 9, 9))
    world.step()
    world.remove(b)
    state = world.snapshot()
    run(world, 3)
    world.restore(state)
    assert [(c.state.name, c.a, c.b) for c in world.step()] == [("EXIT", a, b)]


def test_the_checksum_sees_the_smallest_change():
    seen = set()
    for change in (
        lambda world: None,
        lambda world: setattr(world.bodies[0], "vx", world.bodies[0].vx + 1e-12),
        lambda world: setattr(world.bodies[0], "enabled", False),
        lambda world: world.tilemaps[0].set(1, 1, ht.Tile()),
        lambda world: world.tilemaps[0].set(2, 1, ht.Tile()),
        lambda world: world.swarms[0].spawn(0, 0),
    ):
        world = golden.busy_world(0)
        change(world)
        seen.add(world.checksum())
    assert len(seen) == 6


def test_the_cases_of_movement_hold_interpreted_too(pytestconfig):
    """Compiled fields start at 0 and never raise; a slip that this hides shows here."""
    quick = "crush or crate or solid_pushes or inside or too_large or pile"
    files = ["tests/physics/test_movement.py", "tests/physics/test_collision.py"]
    subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "-p",
            "no:cacheprovider",
            *files,
            "-k",
            f"({quick}) and not random",
        ],
        env=os.environ | {"HANTEI_INTERPRETED": "1"},
        cwd=pytestconfig.rootpath,
        check=True,
    )
