import copy
import gc
import math
import subprocess
import sys

import numpy as np
import pytest

import hantei as ht
from tests.physics.helpers import states

BOX = ht.Box(0, 0, 9, 9)
CALLS = {
    "gravity": lambda world, body, swarm, bad: setattr(world, "gravity", (0, bad)),
    "velocity": lambda world, body, swarm, bad: world.add_sensor(BOX, velocity=(bad, 0)),
    "bounce": lambda world, body, swarm, bad: world.add_actor(BOX, bounce=bad),
    "max_speed": lambda world, body, swarm, bad: world.add_actor(BOX, max_speed=bad),
    "max_slope": lambda world, body, swarm, bad: world.add_actor(BOX, max_slope=bad),
    "spring": lambda world, body, swarm, bad: world.add_solid(BOX, spring=bad),
    "lifetime": lambda world, body, swarm, bad: world.add_swarm(BOX, lifetime=bad * 1000),
    "vx": lambda world, body, swarm, bad: setattr(body, "vx", bad),
    "dy": lambda world, body, swarm, bad: body.move_by(1, bad),
    "y": lambda world, body, swarm, bad: body.teleport(1, bad),
    "end": lambda world, body, swarm, bad: world.raycast((0, 0), (bad, 0)),
    "shape": lambda world, body, swarm, bad: world.query((bad, 0)),
    "vy": lambda world, body, swarm, bad: swarm.spawn([0, 1], 0, 0, [0, bad]),
    "x": lambda world, body, swarm, bad: swarm.spawn(bad, 0),
    "speed": lambda world, body, swarm, bad: swarm.ring((0, 0), 4, bad),
    "tile_size": lambda world, body, swarm, bad: ht.TileMap(bad),
}


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf, 2e7, np.float32("nan"), 10**18])
def test_a_bad_number_is_refused_by_name_and_changes_nothing(name, bad):
    world = ht.World()
    body, swarm = world.add_actor(BOX), world.add_swarm(BOX)
    before = world.checksum()
    with pytest.raises(ValueError, match=f"^{name} must"):
        CALLS[name](world, body, swarm, bad)
    assert world.checksum() == before


@pytest.mark.parametrize("name", ["x", "y", "position", "shape"])
def test_assigning_a_position_names_the_two_verbs(name):
    with pytest.raises(AttributeError, match=r"move_by.*teleport"):
        setattr(ht.World().add_actor(BOX), name, 5)


def test_a_removed_body_can_be_read_but_never_touches_the_one_in_its_place():
    world = ht.World()
    gone = world.add_actor(BOX, velocity=(2, 0))
    world.remove(gone)
    world.remove(gone)
    world.step()
    newcomer = world.add_sensor(ht.Circle(50, 50, 1))
    gone.vx, gone.enabled = 7, False
    for call in (
        gone.drop_through,
        gone.fits,
        lambda: gone.move_by(1, 1),
        lambda: gone.teleport(1, 1),
    ):
        with pytest.raises(ValueError, match="removed"):
            call()
    assert (gone.shape, gone.removed, newcomer.vx, newcomer.enabled) == (BOX, True, 0, True)


def test_things_of_another_world_are_refused():
    world, other = ht.World(), ht.World()
    own = world.add_actor(BOX)
    for stranger in other.add_actor(BOX), other.add_swarm(BOX):
        with pytest.raises(ValueError, match="another world"):
            world.remove(stranger)
    with pytest.raises(ValueError, match="same world"):
        world.restore(other.snapshot())
    assert world.bodies == [own]


def test_a_step_or_a_restore_inside_a_contact_loop_is_safe():
    world = ht.World()
    empty = world.snapshot()
    for _ in range(4):
        world.add_sensor(BOX)
    assert [states(world.step()) for _ in world.step()] == [["STAY"] * 6] * 6
    assert len([world.restore(empty) for _ in world.step()]) == 6


def test_handles_outlive_their_world_and_cannot_be_forged():
    body = ht.World().add_actor(BOX)
    gc.collect()
    body.move_by(3, 0)
    assert body.x == 3
    for forge in lambda: ht.Body.__new__(ht.Body).x, lambda: list(ht.Contacts.__new__(ht.Contacts)):
        with pytest.raises(AttributeError):
            forge()
    with pytest.raises(TypeError):
        copy.deepcopy(body)


def test_the_world_alone_does_not_load_pygame():
    code = "import sys, hantei as ht; ht.World().step(); ht.Box; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_contacts_kept_through_a_long_game_can_be_read_and_dropped():
    world = ht.World()
    first, second = world.add_sensor(BOX), world.add_sensor(BOX)
    kept = world.step()
    world.remove(first)
    for _ in range(100_000 if ht.COMPILED else 100):
        world.remove(world.add_sensor(BOX))
        world.step()
    assert [(contact.a, contact.b) for contact in kept] == [(first, second)]
    del kept
