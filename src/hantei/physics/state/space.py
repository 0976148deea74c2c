"""Everything that a world holds, for the parts of a step to work on."""

from __future__ import annotations

import sys
from threading import get_ident
from typing import Any

import cython

from hantei.physics.codes import ABSENT, BETWEEN_STEPS, BLOCKER, BOX, CAUGHT, ENABLED, TURNED, VOID

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.trig import cosine, sine
    from hantei.physics.contacts.event_sorter import EventSorter
    from hantei.physics.contacts.pairs import Pairs
    from hantei.physics.state.bodies import Bends, Bodies
    from hantei.physics.state.filters import Filters
    from hantei.physics.state.group import Group
    from hantei.physics.state.registry import Registry

# Filters past this many share a group, or pairing the groups would itself go quadratic.
OWN_GROUPS = 32


class Space:
    bodies: Bodies
    bends: Bends
    filters: Filters
    registry: Registry
    removed: dict[int, Any]  # The handles removed since the last step, which its EXITs will name.
    removals: int  # Rises whenever a body, swarm or map may have left. It never goes back.
    kills: int  # Likewise, for members.
    changed_by: Any  # The id of the thread that is in the middle of a change, or None.
    sorter: EventSorter
    groups: list[Group]
    group_numbers: dict[Any, int]
    # Snapshots share `tilemaps`, `map_ids` and `swarms`, so those are replaced, never changed.
    tilemaps: list[Any]  # Of MapParts.
    maps: list[Any]  # Of Cells, beside each one's id and the version that the last step saw.
    map_ids: list[int]
    map_versions: list[int]
    swarms: list[Any]  # Of Members.
    pairs: Pairs  # Of the coming step; move_by adds to them early.
    last_pairs: Pairs
    spare_pairs: list[Pairs]
    gravity_x: float
    gravity_y: float
    clock: float  # Added to contact times: below 0 between steps, so that move_by's come first.
    steps: int
    last_id: int
    has_blockers: bool
    has_crowd: bool  # Whether anything has ever been added with `separate`.
    has_turned: bool  # Whether any body has ever been TURNED.
    tile_kinds: int  # Bits of the kinds in any map, as of this step or move.

    def __init__(self) -> None:
        self.bodies = Bodies(8)
        self.bends = Bends()
        self.filters = Filters()
        self.registry = Registry()
        self.removed = {}
        self.changed_by = None
        self.sorter = EventSorter()
        self.groups = []
        self.group_numbers = {}
        self.tilemaps = []
        self.maps = []
        self.map_ids = []
        self.map_versions = []
        self.swarms = []
        self.pairs = Pairs()
        self.last_pairs = Pairs()
        self.spare_pairs = []
        self.gravity_x = self.gravity_y = 0.0
        self.clock = BETWEEN_STEPS
        self.steps = self.last_id = self.removals = self.kills = self.tile_kinds = 0
        self.has_blockers = self.has_crowd = self.has_turned = False

    def begin_change(self) -> None:
        """Until `end_change`, the world counts as half-changed: see `changes.py`."""
        thread = get_ident()
        if self.changed_by is not None:
            self.check_whole()
        self.changed_by = thread

    def end_change(self) -> None:
        self.changed_by = None

    def check_whole(self) -> None:
        if self.changed_by is not None:
            self.check_thread()
            raise RuntimeError(
                "this world was interrupted in the middle of a change, and cannot be trusted: "
                "restore a snapshot of it, or make a new one"
            )

    def check_thread(self) -> None:
        thread = self.changed_by
        if thread is not None and thread != get_ident() and thread in sys._current_frames():
            raise RuntimeError(
                "another thread is changing this world: use a world from one thread at a time"
            )

    def add_handle(self, id: int, handle: Any) -> None:
        self.registry = self.registry.own_copy()
        self.registry.by_id[id] = handle

    def remove_handle(self, id: int) -> None:
        self.registry = self.registry.own_copy()
        self.removed[id] = self.registry.by_id.pop(id)
        self.removals += 1

    def new_body(self, role: int, filter: int, shape: Any, hull: Hull) -> int:
        """A slot, with everything that is not given here at 0."""
        bodies = self.bodies
        self.registry = self.registry.own_copy()
        if self.registry.free_slots:
            slot: int = self.registry.free_slots.pop()
        else:
            slot = bodies.new_row()
            self.registry.shapes.append(None)
            self.registry.hulls.append(None)
            self.registry.handles.append(None)
        bodies.clear_row(slot)
        self.last_id += 1
        bodies.id[slot] = self.last_id
        bodies.role[slot] = role
        bodies.traits[slot] = ENABLED
        bodies.filter[slot] = filter
        bodies.nudged_at[slot] = -2
        key = role, filter if filter < OWN_GROUPS else -1
        if key not in self.group_numbers:
            self.groups.append(Group(len(self.groups), role, key[1], bodies, self.bends))
            self.group_numbers[key] = len(self.groups) - 1
        bodies.group[slot] = self.group_numbers[key]
        self.has_blockers |= role == BLOCKER
        self.set_shape(slot, shape, hull)
        self.put(slot, shape.x, shape.y)
        return slot

    def set_shape(self, slot: int, shape: Any, hull: Hull) -> None:
        bodies = self.bodies
        self.registry = self.registry.own_copy()
        self.registry.shapes[slot] = shape
        self.registry.hulls[slot] = hull
        bodies.left[slot], bodies.top[slot] = hull.left, hull.top
        bodies.right[slot], bodies.bottom[slot] = hull.right, hull.bottom
        bodies.traits[slot] = (bodies.traits[slot] & ~BOX) | (BOX if hull.is_box else 0)
        bodies.fingerprint[slot] = hull.fingerprint

    def turn(self, slot: int, angle: float) -> None:
        """Turn a body's shape to an angle about its x, y. It gets a hull of its own for that."""
        bodies = self.bodies
        hull: Hull = self.registry.hulls[slot]
        base: Hull = hull.base  # type: ignore[assignment]
        if base is None:
            base, hull = hull, Hull([(0.0, 0.0)], 0.0, False)
            self.registry = self.registry.own_copy()
            self.registry.hulls[slot], self.has_turned = hull, True
        hull.turn(base, cosine(angle), sine(angle))
        bodies.traits[slot], bodies.angle[slot] = bodies.traits[slot] | TURNED, angle
        bodies.left[slot], bodies.top[slot] = hull.left, hull.top
        bodies.right[slot], bodies.bottom[slot] = hull.right, hull.bottom
        self.disturb(slot)

    def put(self, slot: int, x: float, y: float) -> None:
        """Place a body as if it had always been there."""
        bodies = self.bodies
        bodies.x[slot] = bodies.start_x[slot] = bodies.before_x[slot] = x
        bodies.y[slot] = bodies.start_y[slot] = bodies.before_y[slot] = y
        bodies.bends[slot] = 0
        bodies.traits[slot] &= ~CAUGHT
        self.disturb(slot)

    def remove_body(self, slot: int) -> None:
        self.disturb(slot)
        self.remove_handle(self.bodies.id[slot])
        self.bodies.id[slot] = 0
        self.bodies.traits[slot] &= ~ENABLED
        self.registry.freed_slots.append(slot)
        self.registry.handles[slot] = None

    def disturb(self, slot: int) -> None:
        group: Group = self.groups[self.bodies.group[slot]]
        group.disturb(slot)

    def is_present(self, slot: int, id: int) -> bool:
        return self.bodies.id[slot] == id and self.bodies.traits[slot] & ENABLED != 0

    def set_maps(self, tilemaps: list[Any], map_ids: list[int]) -> None:
        self.tilemaps, self.map_ids, self.map_versions = tilemaps, map_ids, [-1] * len(tilemaps)
        self.maps = [parts.cells for parts in tilemaps]

    def handle_in(self, pairs: Pairs, id: int) -> Any:
        """The handle that an id in a table of pairs stands for, even if it has been removed."""
        handles: dict[int, Any]
        for handles in pairs.removed:
            if id in handles:
                return handles[id]
        handle = self.registry.by_id.get(id)
        return self.removed[id] if handle is None else handle

    def keep_handles(self, pairs: Pairs) -> None:
        """Give a table its own list of the handles it names, so that it needs no later ones."""
        handles = {}
        for i in range(pairs.count):
            if not pairs.flags[i] & VOID:
                handles[pairs.id_a[i]] = self.handle_in(pairs, pairs.id_a[i])
                handles[pairs.id_b[i]] = self.handle_in(pairs, pairs.id_b[i])
        pairs.removed = [handles]

    def release_old_pairs(self) -> None:
        """Stop tracking the spare tables that someone still reads."""
        spares = self.spare_pairs
        for i in range(len(spares) - 1, -1, -1):
            spare: Pairs = spares[i]
            if spare.readers > 0:
                self.keep_handles(spare)
                del spares[i]

    def swap_pairs(self, old: Pairs, expected: int) -> Pairs:
        """An empty table for one that is done with. Fresh memory costs more than filling it."""
        self.release_old_pairs()
        if old.readers > 0:  # Most likely until this step's result is assigned in its place.
            if self.removed:
                old.removed.append(self.removed)
            new: Pairs = self.spare_pairs.pop() if self.spare_pairs else Pairs()
            self.spare_pairs.append(old)
            old = new
        old.empty(expected)
        return old

    def was_in_contact(self, i: int) -> bool:
        """Whether a pair of this step was in contact at the end of the last."""
        now, last = self.pairs, self.last_pairs
        return last.is_ongoing(
            last.find(now.id_a[i], now.id_b[i], now.member_a[i], now.member_b[i])
        )

    def reindex(self) -> None:
        """After the table of bodies has been replaced."""
        bodies = self.bodies
        self.bends.count = 0
        group: Group
        for group in self.groups:
            group.forget()
        for slot in range(bodies.count):
            bodies.place[slot] = ABSENT
            bodies.bends[slot] = 0
            if bodies.id[slot] and bodies.traits[slot] & TURNED:
                self.turn(slot, bodies.angle[slot])  # The registry's hull may have turned since.
            elif bodies.id[slot]:
                self.disturb(slot)
