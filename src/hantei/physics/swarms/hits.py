"""What the members of swarms hit, and which of those hits stop them."""

from __future__ import annotations

import cython

from hantei.physics.codes import (
    FIRST_TILE_ID,
    FROM_INSIDE,
    LASTING,
    NOT_STOPPED,
    SOLID,
    SOLID_TILE,
    STOPS_MEMBER,
    VOID,
)

if not cython.compiled:
    from hantei.geometry.native import prefetch_whole
    from hantei.physics.contacts.broad_phase import BroadPhase
    from hantei.physics.contacts.narrow_phase import NarrowPhase
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.swarms.bouncer import Bouncer, reflect
    from hantei.physics.swarms.broad_phase import SwarmBroadPhase
    from hantei.physics.swarms.members import Members, swarm_with_id
    from hantei.physics.swarms.swarm_pairs import SwarmPairs


class SwarmHits:
    space: Space
    broad_phase: BroadPhase
    narrow: NarrowPhase
    bouncer: Bouncer
    swarm_pairs: SwarmPairs
    found: Items
    search: SwarmBroadPhase

    def __init__(self, broad_phase: BroadPhase) -> None:
        self.broad_phase = broad_phase
        self.space = self.broad_phase.space
        self.narrow = self.broad_phase.narrow
        self.bouncer = Bouncer(broad_phase)
        self.found = Items()
        self.search = SwarmBroadPhase(self.space.bends)
        self.swarm_pairs = SwarmPairs(self.narrow, self.search)

    def find_all(self) -> None:
        space, swarms = self.space, self.space.swarms
        members: Members
        for members in swarms:
            if members.bounce >= 0.0:
                self.bouncer.bend_paths(members)
        for members in swarms:
            if members.count == 0:
                continue
            self.narrow.a.of_swarm(members)
            # Bouncing off bodies and tiles is done; what is left of them only reports.
            self.narrow.a.stops_on_hit &= members.bounce < 0.0
            self.with_bodies(members)
            kinds = space.filters.tile_kinds[members.filter] & space.tile_kinds
            kinds &= ~SOLID_TILE if members.separate else -1
            for i in range(members.count if kinds else 0):
                self.narrow.a.of_member(members, i)
                self.broad_phase.tiles.record_all(self.narrow.a, kinds)
        if len(swarms) > 1:
            self.swarm_pairs.find_all()
        self.stop_at_first_hits()

    def with_bodies(self, members: Members) -> None:
        group: Group
        for group in self.space.groups:
            is_wall = members.separate and group.role == SOLID
            if not is_wall and self.broad_phase.admits(members.filter, group):
                group.index(4)
                if group.awake_grid.depth > 0:
                    self.with_grid(members, group, group.awake_grid)
                if group.resting_grid.depth > 0:
                    self.with_grid(members, group, group.resting_grid)

    def with_grid(self, members: Members, group: Group, grid: Grid) -> None:
        narrow, candidates, bodies = self.narrow, self.search.candidates, self.space.bodies
        boxes = self.broad_phase.boxes
        batched = boxes.is_open() and members.hull.is_box and not members.has_bends
        self.search.begin(members, grid)
        first = 0
        while first < members.count:
            first = self.search.batch(members, grid, first)
            for k in range(candidates.count >> 1):
                prefetch_whole(members.id, candidates.item[2 * k])
                prefetch_whole(members.tag, candidates.item[2 * k])
                narrow.b.prefetch(candidates.item[2 * k + 1])
            for k in range(candidates.count >> 1):
                slot = candidates.item[2 * k + 1]
                if grid is group.resting_grid and not group.rests_here(slot):
                    continue
                if group.filter >= 0 or self.space.filters.pair_up(
                    members.filter, bodies.filter[slot]
                ):
                    if batched and boxes.offer_member(members, candidates.item[2 * k], slot):
                        continue
                    narrow.a.of_member(members, candidates.item[2 * k])
                    narrow.b.of_body(slot)
                    if narrow.find(0.0):
                        narrow.record(members.bounce < 0.0)
        if boxes.pending:
            boxes.flush()

    def find_for_nudge(self, slot: int) -> None:
        narrow, bodies = self.narrow, self.space.bodies
        own: Group = self.space.groups[bodies.group[slot]]
        own.measure(slot)
        narrow.a.of_body(slot)
        members: Members
        for members in self.space.swarms:
            hull = members.hull
            is_wall = members.separate and bodies.role[slot] == SOLID
            narrow.b.of_swarm(members)
            narrow.b.stops_on_hit &= members.bounce < 0.0
            admitted = self.space.filters.pair_up(members.filter, bodies.filter[slot])
            for i in range(members.count if admitted and not is_wall else 0):
                if own.left - hull.right < members.x[i] < own.right - hull.left:
                    alive = members.stop_time[i] == NOT_STOPPED
                    if alive and own.top - hull.bottom < members.y[i] < own.bottom - hull.top:
                        narrow.b.of_member(members, i)
                        narrow.b.stand_still()
                        if narrow.find(0.0):
                            narrow.record(False)

    def swarm_of(self, id: int, slot: int) -> Members | None:
        if slot >= 0 or id >= FIRST_TILE_ID:
            return None
        return swarm_with_id(self.space, id)

    def stop_at_first_hits(self) -> None:
        """In order of time: a member that has been stopped hits nothing more."""
        pairs = self.space.pairs
        self.found.count = 0
        all_pierce = True
        members: Members
        for members in self.space.swarms:
            all_pierce = all_pierce and members.pierce
        for row in range(0 if all_pierce else pairs.count):
            if pairs.flags[row] & (STOPS_MEMBER | VOID) == STOPS_MEMBER:
                self.found.add(2 * row)
        if self.found.count == 0:
            return
        events = self.found
        self.space.sorter.sort(pairs, events)
        for k in range(events.count):
            row = events.item[k] >> 1
            a: Members | None = self.swarm_of(pairs.id_a[row], pairs.slot_a[row])
            b: Members | None = self.swarm_of(pairs.id_b[row], pairs.slot_b[row])
            if self.was_stopped(a, pairs.member_a[row]) or self.was_stopped(b, pairs.member_b[row]):
                pairs.flags[row] |= VOID
                continue
            stops_a = self.stop(a, pairs.member_a[row], row, 1.0)
            if self.stop(b, pairs.member_b[row], row, -1.0) or stops_a:
                pairs.flags[row] &= ~LASTING
                pairs.leave[row] = pairs.time[row]
        for members in self.space.swarms:
            for i in range(members.count if members.bounce >= 0.0 else 0):
                members.stop_time[i] = NOT_STOPPED

    def was_stopped(self, members: Members | None, id: int) -> bool:
        return members is not None and members.stop_time[members.index_of(id)] != NOT_STOPPED

    def stop(self, members: Members | None, id: int, row: int, side: float) -> bool:
        """Kill a member; or, if it bounces, turn it where it met another swarm's."""
        if members is None or members.pierce:
            return False
        pairs, sweep, i = self.space.pairs, self.narrow.a, members.index_of(id)
        nx, ny = pairs.nx[row] * side, pairs.ny[row] * side
        if members.bounce < 0.0:
            members.dead += 1
        elif pairs.flags[row] & FROM_INSIDE or members.vx[i] * nx + members.vy[i] * ny >= 0.0:
            return False
        else:
            sweep.of_member(members, i)
            sweep.seek(pairs.time[row])
            members.x[i], members.y[i] = sweep.x, sweep.y
            reflect(members, i, nx, ny)
        members.stop_time[i] = pairs.time[row]
        return True
