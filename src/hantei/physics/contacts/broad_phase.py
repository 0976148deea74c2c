"""The broad phase: list the bodies whose paths came close, and pass them to the narrow phase."""

from __future__ import annotations

import cython

from hantei.physics.codes import (
    ACTOR,
    BLOCKER,
    FIRST_TILE_ID,
    NO_LIMIT,
    RESTING,
    SENSOR,
    SOLID,
    SOLID_TILE,
)

if not cython.compiled:
    from hantei.physics.contacts.box_batch import BoxBatch
    from hantei.physics.contacts.narrow_phase import NarrowPhase
    from hantei.physics.contacts.tile_overlap import TileOverlap
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.state.tier import Tier


def can_overlap(role: int, other: int) -> bool:
    """Those that block each other make their contacts by stopping instead."""
    return SENSOR in (role, other) or (role == other and role in (ACTOR, SOLID))


class BroadPhase:
    space: Space
    narrow: NarrowPhase
    boxes: BoxBatch
    tiles: TileOverlap
    found: Items
    candidates: Items

    def __init__(self, space: Space) -> None:
        self.space = space
        self.narrow = NarrowPhase(space)
        self.boxes = BoxBatch(space)
        self.tiles = TileOverlap(space)
        self.found = Items()
        self.candidates = Items()

    def admits(self, filter: int, group: Group) -> bool:
        if group.is_empty():
            return False
        return filter < 0 or group.filter < 0 or self.space.filters.pair_up(filter, group.filter)

    def find_all(self) -> None:
        groups = self.space.groups
        self.tiles.begin_step()
        for i in range(len(groups)):
            group: Group = groups[i]
            for j in range(0 if group.is_empty() else i + 1):
                other: Group = groups[j]
                if can_overlap(group.role, other.role) and self.admits(group.filter, other):
                    self.between(group, other)
            if self.may_overlap_tiles(group):
                for j in range(group.awake.count):
                    self.with_tiles(group.awake.item[j])
        self.keep_resting_pairs()

    def between(self, group: Group, other: Group) -> None:
        self.candidates.count = 0
        if group is other:
            self.within(group)
        else:
            # Sorting the smaller side and asking for each of the larger is the cheaper way round.
            few: Group = group if group.awake.count < other.awake.count else other
            if few.awake.count > 0:
                few.index(4)
                self.against(other if few is group else group, few, few.awake_grid)
            self.against(other, group, group.resting_grid)
        self.against(group, other, other.resting_grid)
        self.test_candidates(group.filter < 0 or other.filter < 0)

    def within(self, group: Group) -> None:
        grid = group.awake_grid
        group.index(2)
        for k in range(grid.depth):
            tier: Tier = grid.tiers[k]
            tier.find_pairs(self.found, self.candidates, NO_LIMIT)
            for m in range(k):
                other: Tier = grid.tiers[m]
                few: Tier = tier if tier.end - tier.first < other.end - other.first else other
                for i in range(few.first, few.end):
                    self.along_path(group, grid.boxes.item[i], other if few is tier else tier, None)

    def against(self, group: Group, other: Group, grid: Grid) -> None:
        """Each awake body of a group against one of another's two grids."""
        for k in range(grid.depth):
            tier: Tier = grid.tiers[k]
            for i in range(group.awake.count):
                resting_in: Group | None = other if grid is other.resting_grid else None
                self.along_path(group, group.awake.item[i], tier, resting_in)

    def along_path(self, group: Group, slot: int, tier: Tier, resting_in: Group | None) -> None:
        bodies, found = self.space.bodies, self.found
        found.count = 0
        if bodies.bends[slot] > 0:
            group.measure(slot)
            tier.find(group.left, group.top, group.right, group.bottom, 0.0, 0.0, found)
        else:
            x, y = bodies.start_x[slot], bodies.start_y[slot]
            left, top = x + bodies.left[slot], y + bodies.top[slot]
            right, bottom = x + bodies.right[slot], y + bodies.bottom[slot]
            tier.find(left, top, right, bottom, bodies.x[slot] - x, bodies.y[slot] - y, found)
        for k in range(found.count):
            other = tier.boxes.item[found.item[k]]
            if resting_in is None or resting_in.rests_here(other):
                self.candidates.add(slot)
                self.candidates.add(other)

    def test_candidates(self, mixed_filters: bool) -> None:
        bodies, slots, last = self.space.bodies, self.candidates.item, self.candidates.count - 1
        boxes = self.boxes
        batched = boxes.is_open()
        for i in range(self.candidates.count >> 1):
            self.narrow.a.prefetch(slots[min(2 * i + 16, last)])
            self.narrow.a.prefetch(slots[min(2 * i + 17, last)])
            a, b = slots[2 * i], slots[2 * i + 1]
            if not mixed_filters or self.space.filters.pair_up(bodies.filter[a], bodies.filter[b]):
                if not (batched and boxes.offer_bodies(a, b)):
                    self.test(a, b)
        if boxes.pending:
            boxes.flush()

    def test(self, slot: int, other: int) -> None:
        narrow = self.narrow
        narrow.a.of_body(slot)
        narrow.b.of_body(other)
        if narrow.find(0.0):
            narrow.record(True)

    def may_overlap_tiles(self, group: Group) -> bool:
        kinds = self.space.tile_kinds & (~SOLID_TILE if group.role in (ACTOR, BLOCKER) else -1)
        return (
            kinds & (self.space.filters.tile_kinds[group.filter] if group.filter >= 0 else -1) != 0
        )

    def with_tiles(self, slot: int) -> None:
        bodies = self.space.bodies
        kinds = self.space.filters.tile_kinds[bodies.filter[slot]]
        if bodies.role[slot] in (ACTOR, BLOCKER):
            kinds &= ~SOLID_TILE
        if kinds & self.space.tile_kinds:
            self.narrow.a.of_body(slot)
            self.tiles.record_all(self.narrow.a, kinds)

    def rests(self, slot: int, id: int) -> bool:
        bodies = self.space.bodies
        return slot >= 0 and bodies.place[slot] == RESTING and bodies.id[slot] == id

    def keep_resting_pairs(self) -> None:
        """No grid is asked about two resting things, so look again at those that overlapped."""
        last = self.space.last_pairs
        resting = 0
        group: Group
        for group in self.space.groups:
            resting += group.resting_grid.depth
        for i in range(last.count if resting else 0):
            if self.rests(last.slot_a[i], last.id_a[i]) and last.is_ongoing(i):
                if last.id_b[i] >= FIRST_TILE_ID:
                    self.with_tiles(last.slot_a[i])
                elif self.rests(last.slot_b[i], last.id_b[i]):
                    self.test(last.slot_a[i], last.slot_b[i])

    def find_for_nudge(self, slot: int) -> None:
        """One body's path by move_by, against the others where they stand."""
        bodies, narrow, found = self.space.bodies, self.narrow, self.found
        own: Group = self.space.groups[bodies.group[slot]]
        own.measure(slot)
        left, top, right, bottom = own.left, own.top, own.right, own.bottom
        found.count = 0
        group: Group
        for group in self.space.groups:
            if can_overlap(own.role, group.role) and self.admits(bodies.filter[slot], group):
                group.find(left, top, right, bottom, 0.0, 0.0, found)
        narrow.a.of_body(slot)
        for k in range(found.count):
            other = found.item[k]
            if other != slot and self.space.filters.pair_up(
                bodies.filter[slot], bodies.filter[other]
            ):
                narrow.b.of_body(other)
                if bodies.nudged_at[other] != self.space.steps:
                    narrow.b.stand_still()
                if narrow.find(0.0):
                    narrow.record(False)
        self.with_tiles(slot)
