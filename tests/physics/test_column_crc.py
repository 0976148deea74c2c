"""The checksum's cached columns give what zlib gives for the whole table."""

import random
import zlib

import hantei as ht
from hantei.physics.state.column_crc import ColumnCrc


def test_it_equals_a_plain_crc_as_rows_and_columns_change():
    world, crc, chance = ht.World(), ColumnCrc(), random.Random(2)
    table, bodies = world._space.bodies, []
    for turn in range(600):
        if turn % 3 == 0:
            bodies.append(world.add_sensor(ht.Box(turn, 0, 4, 4), hits=()))
        elif turn % 3 == 1:
            chance.choice(bodies).vx = chance.random()
        elif turn % 2:
            world.step()
        width, total = 17 if turn % 50 < 40 else 20, chance.getrandbits(32)
        whole = table.numbers[:width, : table.count].tobytes()
        assert crc.add_to(total, table, width) == zlib.crc32(whole, total)
