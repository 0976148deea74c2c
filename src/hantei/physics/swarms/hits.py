"""What the members of swarms hit, and which of those hits stop them."""

from __future__ import annotations

import cython

from hantei.physics.codes import FIRST_TILE_ID, FROM_INSIDE, LASTING, STOPS_MEMBER, VOID

if not cython.compiled:
    from hantei.physics.contacts.finder import Finder
    from hantei.physics.contacts.meeting import Meeting
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.swarms.bouncer import Bouncer, reflect
    from hantei.physics.swarms.members import Members

ALIVE = 2.0


class SwarmHits:
    space: Space
    finder: Finder
    meeting: Meeting
    bouncer: Bouncer
    grid: Grid
    found: Items
    left: float  # The bounds of one member's path: see `measure`.
    top: float
    right: float
    bottom: float

    def __init__(self, finder: Finder) -> None:
        self.finder = finder
        self.space = self.finder.space
        self.meeting = self.finder.meeting
        self.bouncer = Bouncer(finder)
        self.grid = Grid()
        self.found = Items()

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
                self.with_grid(members, group, group.awake_grid)
                self.with_grid(members, group, group.resting_grid)

    def measure(self, members: Members, i: int) -> None:
        hull, bends = members.hull, self.space.bends
        left, right = (
            min(members.x[i], members.previous_x[i]),
            max(members.x[i], members.previous_x[i]),
        )
        top, bottom = (
            min(members.y[i], members.previous_y[i]),
            max(members.y[i], members.previous_y[i]),
        )
        path = members.path[i] if members.bounce >= 0.0 else 0
        for k in range(path >> 8, (path >> 8) + (path & 255)):
            left, right = min(left, bends.x[k]), max(right, bends.x[k])
            top, bottom = min(top, bends.y[k]), max(bottom, bends.y[k])
        self.left, self.top = left + hull.left, top + hull.top
        self.right, self.bottom = right + hull.right, bottom + hull.bottom

    def near_member(self, members: Members, i: int, grid: Grid) -> None:
        self.found.count = 0
        if members.bounce >= 0.0:
            self.measure(members, i)
            grid.find(self.left, self.top, self.right, self.bottom, 0.0, 0.0, self.found)
        else:
            hull, x, y = members.hull, members.previous_x[i], members.previous_y[i]
            left, top, right, bottom = x + hull.left, y + hull.top, x + hull.right, y + hull.bottom
            grid.find(left, top, right, bottom, members.x[i] - x, members.y[i] - y, self.found)

    def with_grid(self, members: Members, group: Group, grid: Grid) -> None:
        meeting, found, hull, bodies = self.meeting, self.found, members.hull, self.space.bodies
        xs, ys, from_xs, from_ys = members.x, members.y, members.previous_x, members.previous_y
        left, right = grid.left - hull.right, grid.right - hull.left
        top, bottom = grid.top - hull.bottom, grid.bottom - hull.top
        straight: bool = members.bounce < 0.0
        resting: bool = grid is group.resting_grid
        for i in range(members.count if grid.depth > 0 else 0):
            beside: bool = (max(xs[i], from_xs[i]) <= left) | (min(xs[i], from_xs[i]) >= right)
            beyond: bool = (max(ys[i], from_ys[i]) <= top) | (min(ys[i], from_ys[i]) >= bottom)
            if (beside | beyond) & straight:
                continue
            self.near_member(members, i, grid)
            for k in range(found.count):
                slot = found.item[k]
                if resting and not group.rests_here(slot):
                    continue
                if group.filter >= 0 or self.space.filters.pair_up(
                    members.filter, bodies.filter[slot]
                ):
                    meeting.a.of_member(members, i)
                    meeting.b.of_body(slot)
                    if meeting.find(0.0):
                        meeting.record()

    def with_swarm(self, many: Members, few: Members) -> None:
        meeting = self.meeting
        for i in range(few.count):
            self.measure(few, i)
            self.grid.add(i, self.left, self.top, self.right, self.bottom)
        self.grid.build(4)
        meeting.a.of_swarm(many)
        meeting.b.of_swarm(few)
        for i in range(many.count):
            self.near_member(many, i, self.grid)
            for k in range(self.found.count):
                meeting.a.of_member(many, i)
                meeting.b.of_member(few, self.found.item[k])
                if meeting.find(0.0):
                    meeting.record()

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
                            meeting.record()

    def swarm_of(self, id: int, slot: int) -> Members | None:
        if slot >= 0 or id >= FIRST_TILE_ID:
            return None
        return self.space.roster.by_id[id]._members  # type: ignore[no-any-return]

    def stop_at_first_hits(self) -> None:
        """In order of time: a member that has been stopped hits nothing more."""
        pairs = self.space.pairs
        self.found.count = 0
        for row in range(pairs.count):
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
        members: Members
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
