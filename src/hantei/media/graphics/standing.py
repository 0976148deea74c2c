"""Sorting by the feet (y-sorting): what stands lower on screen is drawn in front."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from hantei.media.graphics import row_loops
from hantei.media.graphics.sprite_rows import SpriteRows, joined

# Feet are compared to a sixteenth of a pixel, so that two things that move together stay tied
# whatever their float errors. The nudge keeps round numbers off the boundary between two ranks.
_RANKS_PER_PIXEL = 16
_NUDGE = 0.382
_FAR = 1e15
_NO_ROWS = SpriteRows([], [], [], np.zeros((0, 5), np.int64))


class Standing:
    """What a scene sorts, and the tiles and swarm members collected for one pass over it.

    Attributes:
        lowest: With `highest`, the range of orders that are sorted together.
        tall: Names and ids of tiles and layers that stand, whatever their size.
        flat: Those that never stand.
        drawings: Feet and a function, for the few that cannot be rows.
    """

    def __init__(
        self, lowest: float, highest: float, tall: frozenset[Any], flat: frozenset[Any]
    ) -> None:
        self.lowest, self.highest, self.tall, self.flat = lowest, highest, tall, flat
        self.clear()

    def clear(self) -> None:
        self._rows: list[SpriteRows] = []
        self._feet: list[Any] = []
        self.drawings: list[tuple[float, Callable[[Any], None]]] = []

    def add(self, rows: SpriteRows, feet: Any) -> None:
        """`feet` has a y in the world for each row."""
        if len(feet):
            self._rows.append(rows)
            self._feet.append(feet)

    def sort_with(self, feet: list[float]) -> tuple[SpriteRows, list[int], list[int]]:
        """Merge the rows with other things, which have these `feet` and are in front on a tie.

        Returns the rows, back to front; the others' indexes, likewise; and for each of those, the
        number of rows that are behind it.
        """
        if row_loops.COMPILED and self._rows:
            every = np.concatenate([*self._feet, feet], dtype=np.float64)
            return row_loops.merge_by_feet(self._rows, every, _RANKS_PER_PIXEL, _NUDGE, _FAR)
        others = _ranks(np.array(feet, np.float64))
        order = _stable_order(others)
        if not self._rows:
            return _NO_ROWS, order.tolist(), [0] * len(feet)
        rows, ranks = joined(self._rows), _ranks(np.concatenate(self._feet))
        row_order = _stable_order(ranks)
        behind = ranks.take(row_order).searchsorted(others.take(order), "right")
        rows = rows._replace(table=rows.table.take(row_order, axis=0))
        return rows, order.tolist(), behind.tolist()


def _ranks(feet: Any) -> Any:
    within_reach = np.fmax(np.fmin(feet, _FAR), -_FAR)
    return np.floor(within_reach * _RANKS_PER_PIXEL + _NUDGE).astype(np.int64)


def _stable_order(ranks: Any) -> Any:
    """NumPy has a radix sort for 16 bits, which is enough for 4,096 px."""
    if len(ranks) > 64:
        ranks = ranks - ranks.min()
        if ranks.max() < 1 << 16:
            ranks = ranks.astype(np.uint16)
    return ranks.argsort(kind="stable")
