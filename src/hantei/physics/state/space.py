"""Everything that a world holds, for the parts of a step to work on."""

from __future__ import annotations

from typing import Any

import cython

from hantei.physics.codes import ABSENT, BETWEEN_STEPS, BLOCKER, BOX, CAUGHT, ENABLED

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.physics.contacts.pairs import Pairs
    from hantei.physics.state.bodies import Bends, Bodies
    from hantei.physics.state.filters import Filters
    from hantei.physics.state.group import Group
    from hantei.physics.state.registry import Registry, RemovedHandles

# Filters past this many share a group, or pairing the groups would itself go quadratic.
OWN_GROUPS = 32


class Space:
    bodies: Bodies
    bends: Bends
    filters: Filters
    registry: Registry
    removed: RemovedHandles
    groups: list[Group]
    group_numbers: dict[Any, int]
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
    tile_kinds: int  # Bits of the kinds in any map, as of this step or move.

    def __init__(self) -> None:
        self.bodies = Bodies(8)
        self.bends = Bends()
        self.filters = Filters()
        self.registry = Registry()
        self.removed = RemovedHandles({})
        self.groups = []
        self.group_numbers = {}
        self.maps = []
        self.map_ids = []
        self.map_versions = []
        self.swarms = []
        self.pairs = Pairs()
        self.last_pairs = Pairs()
        self.spare_pairs = []
        self.gravity_x = self.gravity_y = 0.0
        self.clock = BETWEEN_STEPS
        self.steps = self.last_id = self.tile_kinds = 0
        self.has_blockers = False

    def add_handle(self, id: int, handle: Any) -> None:
        self.registry = self.registry.own_copy()
        self.registry.by_id[id] = handle

    def remove_handle(self, id: int) -> None:
        self.registry = self.registry.own_copy()
        self.removed.by_id[id] = self.registry.by_id.pop(id)

    def new_body(self, role: int, filter: int, shape: Any) -> int:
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
        bodies.numbers[:, slot] = 0
        self.last_id += 1
        bodies.id[slot] = self.last_id
        bodies.role[slot] = role
        bodies.traits[slot] = ENABLED
        bodies.filter[slot] = filter
        bodies.nudged_at[slot] = -2
        key = role, filter if filter < OWN_GROUPS else -1
        if key not in self.group_numbers:
            self.group_numbers[key] = len(self.groups)
            self.groups.append(Group(len(self.groups), role, key[1], bodies, self.bends))
        bodies.group[slot] = self.group_numbers[key]
        self.has_blockers |= role == BLOCKER
        self.set_shape(slot, shape)
        self.put(slot, shape.x, shape.y)
        return slot

    def set_shape(self, slot: int, shape: Any) -> None:
        bodies = self.bodies
        hull: Hull = shape._hull
        self.registry = self.registry.own_copy()
        self.registry.shapes[slot] = shape
        self.registry.hulls[slot] = hull
        bodies.left[slot], bodies.top[slot] = hull.left, hull.top
        bodies.right[slot], bodies.bottom[slot] = hull.right, hull.bottom
        bodies.traits[slot] = (bodies.traits[slot] & ~BOX) | (BOX if hull.is_box else 0)
        bodies.fingerprint[slot] = hull.fingerprint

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

    def swap_pairs(self, old: Pairs, expected: int) -> Pairs:
        """An empty table for one that is done with. Fresh memory costs more than filling it."""
        self.spare_pairs.append(old)
        for i in range(len(self.spare_pairs)):
            spare: Pairs = self.spare_pairs[i]
            if spare.readers == 0:
                del self.spare_pairs[i]
                spare.empty(expected)
                return spare
        del self.spare_pairs[: max(len(self.spare_pairs) - 2, 0)]
        return Pairs()

    def load_pairs(self, rows: Any, last_rows: Any) -> None:
        self.pairs.load(rows)
        self.last_pairs = self.swap_pairs(self.last_pairs, last_rows.shape[1])
        self.last_pairs.load(last_rows)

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
            if bodies.id[slot]:
                self.disturb(slot)
