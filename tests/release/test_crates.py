"""Scenes with crates that 1.0.0 got right still give its bits, so replays of such games verify."""

import zlib

import pytest

import hantei as ht

ROOM = "#..............#\n" * 5 + "#........./##L.#\n################"
ROW = [(120, 150), (165, 150), (210, 150)]


@pytest.mark.parametrize(
    ("crates", "hero", "speed", "steps", "released"),
    [
        pytest.param(ROW[:1], (50, 200), 2.3, 80, 1537673826, id="push one"),
        pytest.param(ROW, (50, 200), 2.3, 60, 2698371495, id="push three"),
        pytest.param(ROW[:1], (50, 200), 2.3, 260, 1224062273, id="up a slope"),
        pytest.param([(70, 210)], (150, 210), -3, 120, 2130073249, id="into a wall"),
        pytest.param([(100, 210)], (105, 100), 0.7, 120, 963869647, id="walk over one"),
        pytest.param([(120, 210), (122, 180)], (50, 210), 2.3, 70, 1029489647, id="push a stack"),
    ],
)
def test_every_step_has_the_released_checksum(crates, hero, speed, steps, released):
    world = ht.World(gravity=(0, 0.8))
    world.add_tiles(ht.TileMap.from_text(ROOM, tile_size=40))
    for place in crates:
        world.add_actor(ht.Box(*place, 30, 30), blocks=True)
    body, total = world.add_actor(ht.Box(*hero, 30, 30)), 0
    for _ in range(steps):
        body.vx = speed
        world.step()
        total = zlib.crc32(str(world.checksum()).encode(), total)
    assert total == released
