"""The states of a contact, and contacts in bulk."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class ContactState(IntEnum):
    """Every pair goes ENTER, any number of STAY, then EXIT."""

    ENTER = 1
    STAY = 2
    EXIT = 3


class ContactArrays(NamedTuple):
    """A step's contacts as NumPy arrays of one length. Each means what it does on a `Contact`."""

    state: NDArray[np.int64]
    a: NDArray[Any]
    b: NDArray[Any]
    time: NDArray[np.float64]
    normal: NDArray[np.float64]
    """Rows of x, y."""
    point: NDArray[np.float64]
    """Rows of x, y."""
    member: NDArray[np.int64]
    """-1 where a contact has None."""
    other_member: NDArray[np.int64]
    """-1 where a contact has None."""
    tag: NDArray[np.int64]
