"""A cache that grows to hold what is drawn in every frame, and lets go of the rest."""

from collections.abc import Hashable
from time import monotonic
from typing import Generic, TypeVar

from hantei.media.cache import ENTRY_BYTES

Value = TypeVar("Value")

_GENERATION_SECONDS = 2
_MAX_REFUSED = 50_000


class WorkingSetCache(Generic[Value]):
    """Keeps anything up to `base` bytes and, up to `limit`, what is asked for a second time.

    A frame asks for the same keys in the same order, so a least-recently-used cache that is
    one entry too small misses every time. This one refuses new entries when it is full, so
    only the overflow misses. Room comes from dropping entries that have gone unused for a
    whole generation. The clock decides only what is kept, never what is drawn.

    Attributes:
        used: The bytes that it holds.
    """

    def __init__(self, base: int, limit: int) -> None:
        self.base, self.limit, self.used = base, limit, 0
        self._current: dict[Hashable, tuple[Value, int]] = {}
        self._previous: dict[Hashable, tuple[Value, int]] = {}
        self._refused: set[int] = set()  # the hashes of keys that were offered and not kept
        self._generation_began = monotonic()

    def get(self, key: Hashable) -> Value | None:
        entry = self._current.get(key)
        if entry is None:
            entry = self._previous.pop(key, None) if self._previous else None
            if entry is None:
                return None
            self._current[key] = entry
        return entry[0]

    def offer(self, key: Hashable, value: Value, size: int) -> None:
        """Keep a value if it is worth it, in place of any that `get` has just found."""
        size += ENTRY_BYTES
        replaced = self._current.pop(key, None)
        if replaced is not None:
            self.used -= replaced[1]
        if self.used + size > self.base:
            if monotonic() - self._generation_began > _GENERATION_SECONDS:
                self._begin_generation()
            if self.used + size > self.limit or not (replaced or self._was_refused(key)):
                return
        self._current[key] = value, size
        self.used += size

    def _was_refused(self, key: Hashable) -> bool:
        """Whether it has been offered lately. Either way, it now has been."""
        code = hash(key)
        if code in self._refused:
            return True
        if len(self._refused) >= _MAX_REFUSED:
            self._refused.clear()
        self._refused.add(code)
        return False

    def _begin_generation(self) -> None:
        self.used -= sum(size for _, size in self._previous.values())
        self._previous, self._current = self._current, {}
        self._refused.clear()
        self._generation_began = monotonic()
