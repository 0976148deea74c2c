"""The progress of a script's `for` loop, in a form that can go back."""

import copy
import itertools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

_END = object()
# What these give does not depend on the game, so a `tee` may remember it.
_FIXED = (
    *(itertools.count, itertools.cycle, itertools.repeat),
    *(itertools.product, itertools.permutations, itertools.combinations),
)
_TEE: type = type(itertools.tee((), 1)[0])


class Position(NamedTuple):
    """How to make an iterator again where it was, as pickle does."""

    make: Any
    arguments: tuple[Any, ...]
    state: tuple[Any, ...] = ()

    def iterator(self) -> Iterator[Any]:
        arguments = [each.iterator() if type(each) is Position else each for each in self.arguments]
        iterator: Any = self.make(*arguments)
        if self.state:
            iterator.__setstate__(*self.state)
        return iterator  # type: ignore[no-any-return]


class Loop:
    """`source` is the iterator or, after going back, the position to make it from when next asked.

    That waits because the list that it goes through may not have gone back yet.
    """

    def __init__(self, items: Iterable[Any]) -> None:
        iterator = iter(items)
        self.source: Iterator[Any] | Position
        self.source = itertools.tee(iterator, 1)[0] if type(iterator) in _FIXED else iterator
        self.item: Any = None

    def advance(self) -> bool:
        if isinstance(self.source, Position):
            self.source = self.source.iterator()
        self.item = next(self.source, _END)
        return self.item is not _END


def position_of(source: Iterator[Any] | Position) -> Position | None:
    """None for a generator, or anything else that is not one of Python's own iterators."""
    if isinstance(source, Position):
        return source
    if type(source) is _TEE:
        return Position(copy.copy, (copy.copy(source),))
    if type(source).__module__ not in ("builtins", "collections", "_collections"):
        return None
    try:
        recipe: Any = source.__reduce__()
    except TypeError:
        return None
    make, arguments, *state = recipe
    parts = [position_of(each) if isinstance(each, Iterator) else (each,) for each in arguments]
    if any(part is None for part in parts):
        return None
    plain = tuple(part[0] if type(part) is tuple else part for part in parts)
    return Position(make, plain, tuple(each for each in state if each is not None))


def values_in(position: Position) -> Iterator[Any]:
    """What the iterator goes through, such as a list, which must go back with it."""
    for each in position.arguments:
        if type(each) is Position:
            yield from values_in(each)
        elif type(each) is not _TEE:
            yield each
