# cython: nonecheck=True
"""One report that two things began to touch, went on touching or parted."""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry import Vec
from hantei.physics.contacts.state import ContactState
from hantei.physics.tiles.tile import Tile

if not cython.compiled:
    from hantei.physics.state.filters import Filters


class Contact:
    """Two things that met in a step, made by `World.step`."""

    a: Any
    """The older of the two: a `Body` or a `Swarm`."""
    b: Any
    """The younger, or a `TileGroup`."""
    state: ContactState
    """ENTER, STAY or EXIT."""
    time: float
    """When in the step it happened, from 0 to 1."""
    _filters: Filters
    _tiles: Any  # The TileGroup, if one side is.
    _nx: float
    _ny: float
    _x: float
    _y: float
    _column: int
    _row: int
    _tile: int
    _member_a: int
    _member_b: int
    _tag_a: int
    _tag_b: int

    @property
    def normal(self) -> Vec:
        """Points from `b` to `a`, with length 1."""
        return Vec(self._nx + 0.0, self._ny + 0.0)

    @property
    def point(self) -> Vec:
        """Where they met."""
        return Vec(self._x, self._y)

    @property
    def cell(self) -> tuple[int, int] | None:
        """With tiles, the column and row: of the cell hit on ENTER, of the current one on STAY."""
        return None if self._tiles is None else (self._column, self._row)

    @property
    def tile(self) -> Tile | None:
        """With tiles, the tile that was in that cell."""
        return None if self._tiles is None else self._tiles.tilemap._tiles[self._tile]

    @property
    def member(self) -> int | None:
        """With a swarm, the member's `id`: that of `a` if both are swarms."""
        member = self._member_a if self._member_a >= 0 else self._member_b
        return member if member >= 0 else None

    @property
    def other_member(self) -> int | None:
        """If both are swarms, the `id` of the member of `b`."""
        return self._member_b if self._member_a >= 0 and self._member_b >= 0 else None

    @property
    def tag(self) -> int:
        """The tag of `member`, which may be gone by now; 0 without a swarm."""
        return self._tag_a if self._member_a >= 0 else self._tag_b

    def between(self, layer_a: str, layer_b: str) -> Contact | None:
        """This contact with `a` on the first layer and `b` on the second, or None if it is not."""
        first, second = self.a.layer, self.b.layer
        if first == layer_a and second == layer_b:
            return self
        if first == layer_b and second == layer_a:
            return self.flipped()
        self._filters.check_spelling(layer_a)
        self._filters.check_spelling(layer_b)
        return None

    def flipped(self) -> Contact:
        """The same contact as `b` sees it."""
        other = Contact()
        other.a, other.b, other.state, other.time = self.b, self.a, self.state, self.time
        other._filters, other._tiles = self._filters, self._tiles
        other._nx, other._ny, other._x, other._y = -self._nx, -self._ny, self._x, self._y
        other._column, other._row, other._tile = self._column, self._row, self._tile
        other._member_a, other._member_b = self._member_b, self._member_a
        other._tag_a, other._tag_b = self._tag_b, self._tag_a
        return other

    def __repr__(self) -> str:
        return f"<{self.state.name} of {self.a!r} and {self.b!r} at {self.time:.3g}>"
