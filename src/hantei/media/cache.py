"""A cache with a memory budget, so that a long game does not grow."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

import pygame

Value = TypeVar("Value")

ENTRY_BYTES = 600  # the key, the wrapper and SDL's own record: tiny pictures are not free


class Cache(Generic[Value]):
    """Drops what was used longest ago once it holds more than `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: Value, size: int) -> Value:
        """Keep a value that `get` did not find, and return it."""
        self._entries[key] = value, size + ENTRY_BYTES
        self.used += size + ENTRY_BYTES
        while self.used > self.budget and len(self._entries) > 1:
            self.used -= self._entries.popitem(last=False)[1][1]
        return value

    def clear(self) -> None:
        self._entries.clear()
        self.used = 0


def bytes_of(surface: pygame.Surface) -> int:
    return 4 * surface.get_width() * surface.get_height()
