"""Turn rows of the pair table into arrays."""

from collections.abc import Callable
from typing import Any

import numpy as np

from hantei.physics.codes import FIRST_TILE_ID, KNOWN
from hantei.physics.contacts.state import ContactArrays, ContactState


def contact_arrays(
    table: Any,
    events: Any,
    handles_of: Callable[[list[int]], list[Any]],
    layer_a: str | None,
    layer_b: str | None,
) -> ContactArrays:
    rows = table.take(events >> 1, axis=1)
    ids, members, flags, tags = rows[0:2], rows[2:4], rows[6], rows[10:12]
    time, leave, nx, ny, x, y = rows[12:].view(np.float64)
    members[1, ids[1] >= FIRST_TILE_ID] = -1
    tags[members < 0] = 0
    is_exit = events & 1 == 1
    state = np.where(flags & KNOWN, ContactState.STAY, ContactState.ENTER)
    state[is_exit] = ContactState.EXIT
    time = np.maximum(np.where(is_exit, np.maximum(time, leave), time), 0)

    distinct, index = np.unique(ids, return_inverse=True)
    index = index.reshape(ids.shape)
    handles = np.fromiter(handles_of(distinct.tolist()), object, len(distinct))
    kept: Any = slice(None)
    if layer_a is not None or layer_b is not None:
        first, second = (
            np.array([layer in (None, handle.layer) for handle in handles], bool)[index]
            for layer in (layer_a, layer_b)
        )
        in_order = first[0] & second[1]
        flipped = first[1] & second[0] & ~in_order
        for both in (index, members, tags):
            both[:, flipped] = both[::-1, flipped]
        nx, ny = np.where(flipped, -nx, nx), np.where(flipped, -ny, ny)
        kept = in_order | flipped

    a_is_swarm = members[0] >= 0
    columns = (
        state,
        handles[index[0]],
        handles[index[1]],
        time,
        np.stack((nx, ny), axis=1) + 0.0,
        np.stack((x, y), axis=1),
        np.where(a_is_swarm, members[0], members[1]),
        np.where(a_is_swarm, members[1], -1),
        np.where(a_is_swarm, tags[0], tags[1]),
    )
    return ContactArrays(*(column[kept] for column in columns))
