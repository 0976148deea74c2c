"""A number that stands for a world's whole state."""

import struct
from threading import RLock
from zlib import crc32

from hantei.physics.state.column_crc import ColumnCrc
from hantei.physics.stepper import Stepper

_LOCK = RLock()  # A ColumnCrc lets other threads run while it updates itself.


def checksum(stepper: Stepper, column_crc: ColumnCrc) -> int:
    space = stepper.space
    space.check_whole()
    digests = [cells.digest for cells in space.maps]
    counts = [space.steps, space.last_id, space.last_pairs.count_ongoing(), *digests]
    total = crc32(struct.pack(f"<2d{len(counts)}q", space.gravity_x, space.gravity_y, *counts))
    for members in space.swarms:
        total = members.checksum(total)
    total = stepper.forces.add_to_checksum(total)
    with _LOCK:
        return int(column_crc.add_to(total, space.bodies, space.bodies.state_width()))
