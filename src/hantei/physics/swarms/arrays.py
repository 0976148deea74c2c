"""A swarm's columns as NumPy arrays, and the checking of what goes into them."""

from collections.abc import Mapping
from keyword import iskeyword
from numbers import Integral, Real
from typing import Any, Generic, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hantei.geometry import checks
from hantei.geometry.tolerances import MAX_COORDINATE, MAX_SPEED

NAMES = ("x", "y", "vx", "vy", "age", "tag", "id", "previous_x", "previous_y", "stop_time", "path")
LIMITS = {"x": MAX_COORDINATE, "y": MAX_COORDINATE, "vx": MAX_SPEED, "vy": MAX_SPEED}
MAX_WHOLE = 2.0**62

_Number = TypeVar("_Number", np.float64, np.int64)


class Column(Generic[_Number]):
    """An attribute of a swarm that reads as a view and, if writable, takes a number or an array."""

    def __init__(self, dtype: type[_Number], writable: bool = True, index: int = -1) -> None:
        self.dtype: type[_Number] = dtype
        self.writable, self.index = writable, index

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name
        if self.index < 0:
            self.index = NAMES.index(name)

    @overload
    def __get__(self, swarm: None, owner: type) -> "Column[_Number]": ...
    @overload
    def __get__(self, swarm: object, owner: type) -> NDArray[_Number]: ...
    def __get__(self, swarm: Any, owner: type) -> Any:
        if swarm is None:
            return self
        members = swarm._members
        members.compact()
        # The view keeps its memory alive, even after the swarm has grown and moved on.
        view = members.numbers[self.index, : members.count].view(self.dtype)
        if not self.writable:
            view.flags.writeable = False
        return view

    def __set__(self, swarm: Any, values: ArrayLike) -> None:
        if not self.writable:
            raise AttributeError(f"a swarm's {self.name} is read-only")
        array = self.checked(values)
        if array.ndim and len(array) != len(swarm):
            raise ValueError(
                f"{self.name} has {len(array)} numbers, but the swarm has {len(swarm)} members"
            )
        self.__get__(swarm, type(swarm))[:] = array

    def checked(self, values: ArrayLike) -> NDArray[Any]:
        return checked(self.name, values, self.dtype is np.int64)


def checked(name: str, values: ArrayLike, whole: bool) -> NDArray[Any]:
    limit = LIMITS.get(name, MAX_WHOLE)
    if (type(values) is int or (type(values) is float and not whole)) and abs(values) <= limit:
        return np.asarray(values)
    try:
        array = np.asarray(values)
    except ValueError:
        array = np.asarray(None)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must be a number or an array of numbers, not {values!r:.60}")
    if array.ndim > 1:
        raise ValueError(f"{name} must be a number or a flat array, not one of shape {array.shape}")
    valid = np.abs(array.astype(np.float64, copy=False)) <= limit
    if whole and array.dtype.kind == "f":
        valid &= array == np.floor(array)
    if not valid.all():
        wrong = array.reshape(-1)[np.argmin(valid)]
        kind = "whole numbers" if whole else "numbers"
        raise ValueError(f"{name} must be {kind} within ±{limit:,.0f}, not {wrong}")
    return array


def checked_columns(columns: Any, taken: type) -> dict[str, np.int64 | np.float64]:
    """The user's own columns: for each name, a new member's value in the column's type."""
    if not isinstance(columns, Mapping):
        raise TypeError(
            f'columns must be names with their first values, such as {{"hp": 3}}, not {columns!r}'
        )
    defaults: dict[str, np.int64 | np.float64] = {}
    for name, value in columns.items():
        if not isinstance(name, str) or not name.isidentifier() or iskeyword(name):
            raise ValueError(f'a column needs a name such as "hp", not {name!r}')
        if name.startswith("_") or name in ("owner", "self") or hasattr(taken, name):
            raise ValueError(f"a swarm already uses the name {name!r}: call the column another")
        if not isinstance(value, Real):
            raise TypeError(f"the column {name!r} holds numbers, so it cannot start at {value!r}")
        number = checks.number(name, value, -MAX_WHOLE, MAX_WHOLE)
        defaults[name] = np.int64(int(value)) if isinstance(value, Integral) else np.float64(number)
    return defaults
