"""A cache for pictures that are made at the size they are shown."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from hantei.media.cache import ENTRY_BYTES

Value = TypeVar("Value")

_BUDGET = 128 * 2**20
_ZOOMS_KEPT = 3  # so that a split screen and a minimap do not push out each other's pictures


class ZoomCache(Generic[Value]):
    """Drops what the last few zooms did not use, and what was used longest ago when it is full.

    A changing zoom thus reuses a little memory, which is faster than filling a lot of it.
    """

    def __init__(self) -> None:
        self.used = 0
        self._entries: OrderedDict[Hashable, tuple[Value, int, int]] = OrderedDict()
        self._zoom, self._zoom_changes = 0.0, 0

    def set_zoom(self, zoom: float) -> None:
        if zoom != self._zoom:
            self._zoom, self._zoom_changes = zoom, self._zoom_changes + 1
            entries, oldest_kept = self._entries, self._zoom_changes - _ZOOMS_KEPT
            while entries and next(iter(entries.values()))[2] < oldest_kept:
                self._drop_oldest()

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        if entry[2] != self._zoom_changes:
            self._entries[key] = entry[0], entry[1], self._zoom_changes
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: Value, size: int) -> Value:
        """Keep a value that `get` did not find, and return it."""
        self._entries[key] = value, size + ENTRY_BYTES, self._zoom_changes
        self.used += size + ENTRY_BYTES
        while self.used > _BUDGET and len(self._entries) > 1:
            self._drop_oldest()
        return value

    def _drop_oldest(self) -> None:
        self.used -= self._entries.popitem(last=False)[1][1]
