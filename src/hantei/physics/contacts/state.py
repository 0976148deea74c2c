"""The states of a contact, and contacts in bulk."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class ContactState(IntEnum):
    """Every pair goes ENTER, any number of STAY, then EXIT."""

    ENTER = 1
    """The two began to meet in this step."""
    STAY = 2
    """They met before, and still do."""
    EXIT = 3
    """They parted, or one was removed or disabled."""


class ContactArrays(NamedTuple):
    """A step's contacts as NumPy arrays of one length. Each means what it does on a `Contact`."""

    state: NDArray[np.int64]
    """Compare it with a `ContactState`."""
    a: NDArray[Any]
    """The body or swarm on one side."""
    b: NDArray[Any]
    """The body, swarm or `TileGroup` on the other."""
    time: NDArray[np.float64]
    """When in the step, from 0 to 1."""
    normal: NDArray[np.float64]
    """Rows of x, y that point from `b` to `a`."""
    point: NDArray[np.float64]
    """Rows of x, y: where they met."""
    member: NDArray[np.int64]
    """The `id` of the swarm's member; -1 without a swarm."""
    other_member: NDArray[np.int64]
    """If both are swarms, the `id` of the member of `b`; otherwise -1."""
    tag: NDArray[np.int64]
    """The tag of `member`; 0 without a swarm."""
