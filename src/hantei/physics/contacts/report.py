# cython: nonecheck=True
"""A step's contacts, sorted and made into objects only if they are read."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import cython

from hantei.physics.codes import DELIVERED, FIRST_TILE_ID, KNOWN, LASTING, SKIPPED, VOID
from hantei.physics.contacts.bulk import contact_arrays
from hantei.physics.contacts.state import ContactArrays, ContactState

if not cython.compiled:
    from sys import getrefcount as count_references

    from hantei.geometry.native import prefetch_real, prefetch_whole
    from hantei.physics.contacts.contact import Contact
    from hantei.physics.contacts.pairs import Pairs
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.swarms.members import Members, swarm_with_id

# By whether the pair was in contact before, plus 2 for its EXIT.
STATES = ContactState.ENTER, ContactState.STAY, ContactState.EXIT, ContactState.EXIT
AHEAD = 6  # How many events ahead a row is fetched into the cache.


class Contacts:
    """What `World.step` returns: loop over it, or ask for `arrays`.

    Contacts come in order of time. An ENTER or STAY that the loop has not reached is left out
    once one of its sides has been removed, and an ENTER left out gets no EXIT.
    """

    _space: Space
    _pairs: Pairs
    _is_sorted: bool
    _removals: int  # The world's count of removals and kills when the step ended.
    _recent_id: int  # Swarms and tiles come up again and again.
    _recent: Any

    def __init__(self, _space: Space) -> None:
        self._space = _space
        self._pairs = self._space.last_pairs
        self._removals = self._space.removals + self._space.kills
        self._pairs.readers += 1
        self._is_sorted, self._recent_id, self._recent = False, 0, None

    def __del__(self) -> None:
        if self._pairs is not None:
            self._pairs.readers -= 1
            if self._pairs.readers == 0:
                self._pairs.removed.clear()

    def __reduce__(self) -> Any:
        raise TypeError("a step's contacts cannot be copied or pickled: use list() or arrays()")

    def _sorted(self) -> Items:
        pairs, events = self._pairs, self._pairs.events
        if not self._is_sorted:
            events.count = 0
            events.reserve(2 * pairs.count + 1)
            listed, count = events.item, 0
            for i in range(pairs.count):  # Branchless: always write, and count what is an event.
                flags = pairs.flags[i]
                listed[count] = 2 * i
                count += (flags & VOID == 0) & (flags & (KNOWN | LASTING) != KNOWN)
                listed[count] = 2 * i + 1
                count += flags & (VOID | LASTING) == 0
            events.count = count
            self._space.sorter.sort(pairs, events)
            self._is_sorted = True
        return events

    def _handle(self, id: int) -> Any:
        return self._space.handle_in(self._pairs, id)

    def _handle_at(self, id: int, slot: int) -> Any:
        if slot >= 0 and self._is_latest() and self._space.bodies.id[slot] == id:
            return self._space.registry.handles[slot]
        if id != self._recent_id:
            self._recent, self._recent_id = self._handle(id), id
        return self._recent

    def _is_latest(self) -> bool:
        return self._space.last_pairs is self._pairs

    def _has_gone(self, id: int, slot: int, member: int) -> bool:
        if slot >= 0:
            return self._space.bodies.id[slot] != id
        if id >= FIRST_TILE_ID:
            return id not in self._space.registry.by_id
        members: Members | None = swarm_with_id(self._space, id)
        return members is None or members.was_killed(member)

    def _is_skipped(self, event: int) -> bool:
        pairs, i = self._pairs, event >> 1
        if event & 1 or pairs.flags[i] & (DELIVERED | SKIPPED) or not self._is_latest():
            return pairs.flags[i] & SKIPPED != 0
        if self._space.removals + self._space.kills == self._removals:
            return False
        gone = self._has_gone(pairs.id_a[i], pairs.slot_a[i], pairs.member_a[i])
        return gone or self._has_gone(pairs.id_b[i], pairs.slot_b[i], pairs.member_b[i])

    def _deliver(self, event: int) -> bool:
        pairs, i = self._pairs, event >> 1
        if not self._is_skipped(event):
            pairs.flags[i] |= DELIVERED
            return True
        if not pairs.flags[i] & KNOWN:
            pairs.flags[i] |= SKIPPED
        return False

    def _contact(self, event: int) -> Contact:
        contact: Contact = Contact.__new__(Contact)
        self._fill(contact, event)
        return contact

    def _fill(self, contact: Contact, event: int) -> None:
        pairs, i = self._pairs, event >> 1
        with_tiles = pairs.id_b[i] >= FIRST_TILE_ID
        contact.a = self._handle_at(pairs.id_a[i], pairs.slot_a[i])
        contact.b = self._handle_at(pairs.id_b[i], pairs.slot_b[i])
        known: int = pairs.flags[i] & KNOWN != 0
        contact.state = STATES[known + 2 * (event & 1)]
        contact.time = max(pairs.time[i], pairs.leave[i] * (event & 1), 0.0)
        contact._filters, contact._tiles = self._space.filters, contact.b if with_tiles else None
        contact._nx, contact._ny = pairs.nx[i], pairs.ny[i]
        contact._x, contact._y = pairs.point_x[i], pairs.point_y[i]
        contact._column = contact._row = contact._tile = 0
        if with_tiles:
            contact._column, contact._row, contact._tile = (
                pairs.column[i],
                pairs.row[i],
                pairs.tile[i],
            )
        contact._member_a = pairs.member_a[i]
        contact._member_b = -1 if with_tiles else pairs.member_b[i]
        contact._tag_a = pairs.tag_a[i] if contact._member_a >= 0 else 0
        contact._tag_b = pairs.tag_b[i] if contact._member_b >= 0 else 0

    def __iter__(self) -> Iterator[Contact]:
        return ContactReader(self)

    def __len__(self) -> int:
        events, total = self._sorted(), 0
        for k in range(events.count):
            total += not self._is_skipped(events.item[k])
        return total

    def arrays(self, layer_a: str | None = None, layer_b: str | None = None) -> ContactArrays:
        """The contacts as NumPy arrays, with no object made for each.

        Given layers, only the contacts between them, turned so that `a` is on the first.
        """
        events, kept = self._sorted(), Items()
        for k in range(events.count):
            if self._deliver(events.item[k]):
                kept.add(events.item[k])
        for layer in (layer_a, layer_b):
            if layer is not None:
                self._space.filters.check_spelling(layer)
        chosen = kept.numbers[0, : kept.count]
        return contact_arrays(self._pairs.numbers, chosen, self._handles, layer_a, layer_b)

    def _handles(self, ids: Any) -> Any:
        return [self._handle(id) for id in ids]

    def __repr__(self) -> str:
        return f"<{len(self)} contacts>"


class ContactReader:
    """The iterator of `Contacts`. With `advance`, it makes a `Contact` only when asked to."""

    contacts: Contacts
    events: Items
    position: int
    event: int
    last: Contact | None
    spare: Contact | None
    unshared: object  # Held by nothing else: what an unused contact's reference count looks like.

    def __init__(self, contacts: Contacts) -> None:
        self.contacts, self.position = contacts, 0
        self.events = self.contacts._sorted()
        self.last = self.spare = None
        self.unshared = object()

    def __iter__(self) -> ContactReader:
        return self

    def __next__(self) -> Contact:
        if not self.advance():
            raise StopIteration
        # As CPython's zip does with its tuple, use a contact again once nobody else holds it.
        # There are two, since a loop's variable still holds the last.
        self.spare, self.last = self.last, self.spare if cython.compiled else None
        if self.last is None or count_references(self.last) != count_references(self.unshared):
            self.last = Contact.__new__(Contact)
        self.contacts._fill(self.last, self.event)
        return self.last

    def advance(self) -> bool:
        while self.position < self.events.count:
            self.event = self.events.item[self.position]
            self.position += 1
            if cython.compiled and self.position + AHEAD < self.events.count:
                soon = self.events.item[self.position + AHEAD] >> 1
                if not 0 <= soon - (self.event >> 1) <= 4 * AHEAD:
                    self.prefetch(self.contacts._pairs, soon)
            if self.contacts._deliver(self.event):
                return True
        return False

    def prefetch(self, pairs: Pairs, i: int) -> None:
        prefetch_whole(pairs.flags, i)
        prefetch_whole(pairs.id_a, i)
        prefetch_whole(pairs.id_b, i)
        prefetch_whole(pairs.slot_a, i)
        prefetch_whole(pairs.slot_b, i)
        prefetch_whole(pairs.member_a, i)
        prefetch_whole(pairs.member_b, i)
        prefetch_whole(pairs.tag_b, i)
        prefetch_real(pairs.time, i)
        prefetch_real(pairs.leave, i)
        prefetch_real(pairs.nx, i)
        prefetch_real(pairs.ny, i)
        prefetch_real(pairs.point_x, i)
        prefetch_real(pairs.point_y, i)

    def state(self) -> int:
        """The value of its `ContactState`."""
        if self.event & 1:
            return 3
        return 2 if self.contacts._pairs.flags[self.event >> 1] & KNOWN else 1

    def side_a(self) -> Any:
        pairs, i = self.contacts._pairs, self.event >> 1
        return self.contacts._handle_at(pairs.id_a[i], pairs.slot_a[i])

    def side_b(self) -> Any:
        pairs, i = self.contacts._pairs, self.event >> 1
        return self.contacts._handle_at(pairs.id_b[i], pairs.slot_b[i])

    def contact(self) -> Contact:
        return self.contacts._contact(self.event)
