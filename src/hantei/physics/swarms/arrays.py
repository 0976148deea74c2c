"""A swarm's columns as NumPy arrays, and the checking of what goes into them."""

from typing import Any, Generic, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hantei.geometry.tolerances import MAX_COORDINATE, MAX_SPEED

NAMES = ("x", "y", "vx", "vy", "age", "tag", "id", "previous_x", "previous_y", "stop_time", "path")
LIMITS = {"x": MAX_COORDINATE, "y": MAX_COORDINATE, "vx": MAX_SPEED, "vy": MAX_SPEED}
WHOLE = ("age", "tag", "id", "path")

_Number = TypeVar("_Number", np.float64, np.int64)


def column(members: Any, name: str) -> NDArray[Any]:
    """A view that keeps its memory alive, even after the swarm has grown and moved on."""
    numbers: NDArray[Any] = members.numbers[NAMES.index(name), : members.count]
    return numbers if name in WHOLE else numbers.view(np.float64)


def checked(name: str, values: ArrayLike) -> NDArray[Any]:
    try:
        array = np.asarray(values)
    except ValueError:
        array = np.asarray(None)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be a number or an array of numbers, not {values!r:.60}")
    if array.ndim > 1:
        raise ValueError(f"{name} must be a number or a flat array, not one of shape {array.shape}")
    limit = LIMITS.get(name, 2.0**62)
    sound = np.abs(array.astype(np.float64)) <= limit
    if name in WHOLE and array.dtype.kind == "f":
        sound &= array == np.floor(array)
    if not sound.all():
        wrong = array.reshape(-1)[np.argmin(sound)]
        kind = "whole numbers" if name in WHOLE else "numbers"
        raise ValueError(f"{name} must be {kind} within ±{limit:,.0f}, not {wrong}")
    return array


class Column(Generic[_Number]):
    """An attribute of a swarm that reads as a view and, if writable, takes a number or an array."""

    def __init__(self, writable: bool = True) -> None:
        self.writable = writable

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, swarm: None, owner: type) -> "Column[_Number]": ...
    @overload
    def __get__(self, swarm: object, owner: type) -> NDArray[_Number]: ...
    def __get__(self, swarm: Any, owner: type) -> Any:
        if swarm is None:
            return self
        view = column(swarm._members, self.name)
        view.flags.writeable = self.writable
        return view

    def __set__(self, swarm: Any, values: ArrayLike) -> None:
        if not self.writable:
            raise AttributeError(f"a swarm's {self.name} is read-only")
        array = checked(self.name, values)
        if array.ndim and len(array) != len(swarm):
            raise ValueError(
                f"{self.name} has {len(array)} numbers, but the swarm has {len(swarm)} members"
            )
        column(swarm._members, self.name)[:] = array
