"""What the members of swarms hit, and which of those hits stop them."""

from __future__ import annotations

import cython

from hantei.physics.codes import FIRST_TILE_ID, FROM_INSIDE, LASTING, STOPS_MEMBER, VOID

if not cython.compiled:
    from hantei.geometry.native import prefetch_whole
    from hantei.physics.contacts.finder import Finder
    from hantei.physics.contacts.meeting import Meeting
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.swarms.bouncer import Bouncer, reflect
    from hantei.physics.swarms.members import Members
    from hantei.physics.swarms.search import Search

ALIVE = 2.0


class SwarmHits:
    space: Space
    finder: Finder
    meeting: Meeting
    bouncer: Bouncer
    grid: Grid
    found: Items
    search: Search

    def __init__(self, finder: Finder) -> None:
        self.finder = finder
        self.space = self.finder.space
        self.meeting = self.finder.meeting
        self.bouncer = Bouncer(finder)
        self.grid = Grid()
        self.found = Items()
        self.search = Search(self.space.bends)

    def find_all(self) -> None:
        space, swarms = self.space, self.space.swarms
        members: Members
        for members in swarms:
            if members.bounce >= 0.0:
                self.bouncer.bend_paths(members)
        for k in range(len(swarms)):
            members = swarms[k]
            if members.count == 0:
                continue
            self.meeting.a.of_swarm(members)
            # Bouncing off bodies and tiles is done; what is left of them only reports.
            self.meeting.a.stops_on_hit &= members.bounce < 0.0
            self.with_bodies(members)
            kinds = space.filters.tile_kinds[members.filter] & space.tile_kinds
            for i in range(members.count if kinds else 0):
                self.meeting.a.of_member(members, i)
                self.finder.tiles.record_all(self.meeting.a, kinds)
            for m in range(k):
                other: Members = swarms[m]
                if other.count > 0 and space.filters.pair_up(members.filter, other.filter):
                    if other.count < members.count:
                        self.with_swarm(members, other)
                    else:
                        self.with_swarm(other, members)
        self.stop_at_first_hits()

    def with_bodies(self, members: Members) -> None:
        group: Group
        for group in self.space.groups:
            if self.finder.admits(members.filter, group):
                group.index(4)
                if group.awake_grid.depth > 0:
                    self.with_grid(members, group, group.awake_grid)
                if group.resting_grid.depth > 0:
                    self.with_grid(members, group, group.resting_grid)

    def with_grid(self, members: Members, group: Group, grid: Grid) -> None:
        meeting, couples, bodies = self.meeting, self.search.couples, self.space.bodies
        self.search.begin(members, grid)
        first = 0
        while first < members.count:
            first = self.search.batch(members, grid, first)
            for k in range(couples.count >> 1):
                prefetch_whole(members.id, couples.item[2 * k])
                prefetch_whole(members.tag, couples.item[2 * k])
                meeting.b.expect(couples.item[2 * k + 1])
            for k in range(couples.count >> 1):
                slot = couples.item[2 * k + 1]
                if grid is group.resting_grid and not group.rests_here(slot):
                    continue
                if group.filter >= 0 or self.space.filters.pair_up(
                    members.filter, bodies.filter[slot]
                ):
                    meeting.a.of_member(members, couples.item[2 * k])
                    meeting.b.of_body(slot)
                    if meeting.find(0.0):
                        meeting.record(members.bounce < 0.0)

    def with_swarm(self, many: Members, few: Members) -> None:
        meeting, search, couples = self.meeting, self.search, self.search.couples
        for i in range(few.count):
            search.measure(few, i)
            self.grid.add(i, search.left, search.top, search.right, search.bottom)
        self.grid.build(4)
        meeting.a.of_swarm(many)
        meeting.b.of_swarm(few)
        search.begin(many, self.grid)
        first = 0
        while first < many.count:
            first = search.batch(many, self.grid, first)
            for k in range(couples.count >> 1):
                meeting.a.of_member(many, couples.item[2 * k])
                meeting.b.of_member(few, couples.item[2 * k + 1])
                if meeting.find(0.0):
                    meeting.record(True)

    def find_for_nudge(self, slot: int) -> None:
        meeting, bodies = self.meeting, self.space.bodies
        own: Group = self.space.groups[bodies.group[slot]]
        own.measure(slot)
        meeting.a.of_body(slot)
        members: Members
        for members in self.space.swarms:
            hull = members.hull
            meeting.b.of_swarm(members)
            meeting.b.stops_on_hit &= members.bounce < 0.0
            admitted = self.space.filters.pair_up(members.filter, bodies.filter[slot])
            for i in range(members.count if admitted else 0):
                if own.left - hull.right < members.x[i] < own.right - hull.left:
                    if own.top - hull.bottom < members.y[i] < own.bottom - hull.top:
                        meeting.b.of_member(members, i)
                        meeting.b.stand_still()
                        if meeting.find(0.0):
                            meeting.record(False)

    def swarm_of(self, id: int, slot: int) -> Members | None:
        if slot >= 0 or id >= FIRST_TILE_ID:
            return None
        return self.space.roster.by_id[id]._members  # type: ignore[no-any-return]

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
        events = pairs.sorted_events(self.found)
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
                members.fate[i] = ALIVE

    def was_stopped(self, members: Members | None, id: int) -> bool:
        return members is not None and members.fate[members.index_of(id)] != ALIVE

    def stop(self, members: Members | None, id: int, row: int, side: float) -> bool:
        """Kill a member; or, if it bounces, turn it where it met another swarm's."""
        if members is None or members.pierce:
            return False
        pairs, track, i = self.space.pairs, self.meeting.a, members.index_of(id)
        nx, ny = pairs.nx[row] * side, pairs.ny[row] * side
        if members.bounce < 0.0:
            members.spent += 1
        elif pairs.flags[row] & FROM_INSIDE or members.vx[i] * nx + members.vy[i] * ny >= 0.0:
            return False
        else:
            track.of_member(members, i)
            track.seek(pairs.time[row])
            members.x[i], members.y[i] = track.x, track.y
            reflect(members, i, nx, ny)
        members.fate[i] = pairs.time[row]
        return True
