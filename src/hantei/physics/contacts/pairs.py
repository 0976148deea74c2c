"""The pairs that met in one step, a row each, found again by a hash of who they are."""

from __future__ import annotations

from typing import Any

import cython

from hantei.physics.codes import FIRST_TILE_ID, KNOWN, LASTING, LOW_28, SKIPPED, VOID

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes, prefetch_whole
    from hantei.physics.state.table import Items, Table

IN_CACHE = 16384  # Up to this many buckets, fetching ahead costs more than it saves.


def pair_hash(id_a: int, id_b: int, member_a: int, member_b: int) -> int:
    mixed = (id_a & LOW_28) * 1640531527 + (id_b & LOW_28) * 1013904243
    mixed += (member_a & LOW_28) * 1779033703 + (member_b & LOW_28) * 1359893119
    return mixed ^ (mixed >> 17) ^ (mixed >> 31)


class Pairs(Table):
    """`a` is the older of the two. A member is -1 for a body; for tiles it is the side touched."""

    id_a: Wholes
    id_b: Wholes
    member_a: Wholes
    member_b: Wholes
    slot_a: Wholes  # -1 unless it is a body.
    slot_b: Wholes
    flags: Wholes
    column: Wholes  # With tiles: the cell, and the tile's number in its map.
    row: Wholes
    tile: Wholes
    tag_a: Wholes
    tag_b: Wholes
    time: Reals
    leave: Reals
    nx: Reals
    ny: Reals
    point_x: Reals
    point_y: Reals
    buckets: Items
    hashed: int  # How many rows the buckets know of.
    early: int  # How many there were when the step began.
    readers: int  # How many Contacts are alive that read this table.
    expected: int
    in_order: int  # Counts down each time that `guess` fails.
    unmatched: Items
    events: Items  # In order, once someone has read them: see `EventSorter`.
    removed: list[dict[int, Any]]  # While it has readers: the handles that have left the world.

    def __init__(self) -> None:
        Table.__init__(self, 18, 4)
        self.buckets = Items()
        self.unmatched = Items()
        self.events = Items()
        self.removed = []
        self.readers = 0
        self.empty(0)

    def bind(self) -> None:
        self.id_a = self.whole_column()
        self.id_b = self.whole_column()
        self.member_a = self.whole_column()
        self.member_b = self.whole_column()
        self.slot_a = self.whole_column()
        self.slot_b = self.whole_column()
        self.flags = self.whole_column()
        self.column = self.whole_column()
        self.row = self.whole_column()
        self.tile = self.whole_column()
        self.tag_a = self.whole_column()
        self.tag_b = self.whole_column()
        self.time = self.real_column()
        self.leave = self.real_column()
        self.nx = self.real_column()
        self.ny = self.real_column()
        self.point_x = self.real_column()
        self.point_y = self.real_column()

    def empty(self, expected: int) -> None:
        self.count = self.early = self.hashed = 0
        self.removed.clear()
        self.expected, self.in_order = expected, 32
        if self.capacity > 8 * expected + 256:
            self.resize(2 * expected + 4)

    def truncate(self, count: int) -> None:
        """Forget the rows from this one on."""
        self.count = count
        if self.hashed > count:
            self.hashed = 0

    def size_buckets(self, expected: int) -> None:
        size = 16
        while size < 3 * expected:
            size *= 2
        self.buckets.fill(size, -1)
        self.hashed = 0

    def hash_of(self, i: int) -> int:
        return pair_hash(self.id_a[i], self.id_b[i], self.member_a[i], self.member_b[i])

    def insert(self, i: int) -> None:
        buckets, mask = self.buckets.item, self.buckets.count - 1
        if mask > IN_CACHE:
            prefetch_whole(buckets, self.hash_of(min(i + 16, self.count - 1)) & mask)
        bucket = self.hash_of(i) & mask
        while buckets[bucket] >= 0:
            bucket = (bucket + 1) & mask
        buckets[bucket] = i

    def hash_the_rest(self) -> None:
        """Rows are hashed only when one is looked for."""
        if self.hashed == 0 or 2 * self.count > self.buckets.count:
            self.size_buckets(max(self.count, self.expected))
        for i in range(self.hashed, self.count):
            self.insert(i)
        self.hashed = self.count

    def hash_the_new(self) -> None:
        """Only the rows that are not matched yet; `match_with` forgets this when it is done."""
        new: int = 0
        for i in range(self.count):
            new += self.flags[i] & KNOWN == 0
        self.size_buckets(new)
        for i in range(self.count):
            if not self.flags[i] & KNOWN:
                self.insert(i)
        self.hashed = self.count

    def is_pair(self, i: int, id_a: int, id_b: int, member_a: int, member_b: int) -> bool:
        ids = (self.id_a[i] ^ id_a) | (self.id_b[i] ^ id_b)
        return ids | (self.member_a[i] ^ member_a) | (self.member_b[i] ^ member_b) == 0

    def find(self, id_a: int, id_b: int, member_a: int, member_b: int) -> int:
        if self.count == 0:
            return -1
        if self.hashed < self.count:
            self.hash_the_rest()
        bucket = pair_hash(id_a, id_b, member_a, member_b) & (self.buckets.count - 1)
        while True:
            i = self.buckets.item[bucket]
            if i < 0 or self.is_pair(i, id_a, id_b, member_a, member_b):
                return i
            bucket = (bucket + 1) & (self.buckets.count - 1)

    def append(self, id_a: int, id_b: int, member_a: int, member_b: int) -> int:
        """A new row has a time past the step's end, for the caller to replace."""
        if self.count == self.capacity:
            self.reserve(self.count + 1)
        i = self.count
        self.count += 1
        if i & 7 == 0 and i > IN_CACHE >> 2:  # Too many columns for hardware prefetching.
            for column in range(self.width):
                prefetch_whole(
                    self.all_wholes, column * self.capacity + min(i + 24, self.capacity - 1)
                )
        self.id_a[i], self.id_b[i] = id_a, id_b
        self.member_a[i], self.member_b[i] = member_a, member_b
        self.flags[i], self.time[i], self.leave[i] = 0, 2.0, 0.0
        return i

    def open(self, id_a: int, id_b: int, member_a: int, member_b: int) -> int:
        """This pair's row, made if need be."""
        i = self.find(id_a, id_b, member_a, member_b)
        return i if i >= 0 else self.append(id_a, id_b, member_a, member_b)

    def open_first(self, id_a: int, id_b: int, member_a: int, member_b: int) -> int:
        """Likewise, for a pair that only move_by can have recorded already."""
        if self.early > 0:
            return self.open(id_a, id_b, member_a, member_b)
        return self.append(id_a, id_b, member_a, member_b)

    def row_of_bodies(self, older: int, younger: int) -> int:
        return self.find(older, younger, -1, -1)

    def outcome(self, i: int) -> Any:
        return self.flags[i], self.time[i]

    def is_ongoing(self, i: int) -> bool:
        return i >= 0 and self.flags[i] & (LASTING | SKIPPED | VOID) == LASTING

    def count_ongoing(self) -> int:
        total: int = 0
        for i in range(self.count):
            total += self.is_ongoing(i)
        return total

    def match_with(self, last: Pairs) -> None:
        """Mark the pairs that were already in contact, adding those that have since parted."""
        unmatched, expected = self.unmatched, 0
        unmatched.count = 0
        for j in range(last.count):
            if last.is_ongoing(j):
                i = self.guess(expected, last, j)
                if i >= 0:
                    self.mark_known(i, last, j)
                    expected = i + 1
                else:
                    unmatched.add(j)
        if unmatched.count > 0 and self.hashed == 0:
            self.hash_the_new()
        parted = 0
        for k in range(unmatched.count):
            if self.buckets.count > IN_CACHE:
                soon = unmatched.item[min(k + 8, unmatched.count - 1)]
                prefetch_whole(self.buckets.item, last.hash_of(soon) & (self.buckets.count - 1))
            j = unmatched.item[k]
            i = self.find(last.id_a[j], last.id_b[j], last.member_a[j], last.member_b[j])
            if i >= 0:
                self.mark_known(i, last, j)
            else:
                unmatched.item[parted] = j
                parted += 1
        for k in range(parted):
            j = unmatched.item[k]
            i = self.append(last.id_a[j], last.id_b[j], last.member_a[j], last.member_b[j])
            self.make_exit(i, last, j)
        self.hashed = 0

    def guess(self, first: int, last: Pairs, j: int) -> int:
        """Members and walkers come in much the same order as before, which saves a look-up."""
        id_a, id_b, member_a, member_b = (
            last.id_a[j],
            last.id_b[j],
            last.member_a[j],
            last.member_b[j],
        )
        # Where guesses keep failing, as in a crowd, try only one row.
        for i in range(first, min(first + (12 if self.in_order else 1), self.count)):
            if self.is_pair(i, id_a, id_b, member_a, member_b):
                self.in_order = 32
                return i
        self.in_order = max(self.in_order - 1, 0)
        return -1

    def mark_known(self, i: int, last: Pairs, j: int) -> None:
        if self.flags[i] & VOID:
            self.make_exit(i, last, j)
        self.flags[i] |= KNOWN

    def make_exit(self, i: int, last: Pairs, j: int) -> None:
        """Make row i the EXIT of the last step's row j."""
        self.flags[i], self.time[i], self.leave[i] = KNOWN, 0.0, 0.0
        self.slot_a[i], self.slot_b[i] = last.slot_a[j], last.slot_b[j]
        self.tag_a[i], self.tag_b[i] = last.tag_a[j], last.tag_b[j]
        self.nx[i], self.ny[i] = last.nx[j], last.ny[j]
        self.point_x[i], self.point_y[i] = last.point_x[j], last.point_y[j]
        if last.id_b[j] >= FIRST_TILE_ID:
            self.column[i], self.row[i], self.tile[i] = last.column[j], last.row[j], last.tile[j]

    def load(self, rows: Any) -> None:
        self.hashed = 0
        self.load_rows(rows)
