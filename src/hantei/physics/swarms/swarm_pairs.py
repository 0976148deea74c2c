"""Find the members of different swarms that met.

Divide and conquer: the swarms are split in two, one half is indexed and the other looked up in it,
and then each half is split again. So no member is compared with its own swarm, and each is visited
once for every doubling of the number of swarms.
"""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from hantei.physics.contacts.narrow_phase import NarrowPhase
    from hantei.physics.state.grid import Grid
    from hantei.physics.state.space import Space
    from hantei.physics.swarms.broad_phase import SwarmBroadPhase
    from hantei.physics.swarms.members import Members

FEW_PAIRS = 4  # Up to this many pairs of swarms are searched one by one, which heeds every filter.


class SwarmPairs:
    space: Space
    narrow: NarrowPhase
    search: SwarmBroadPhase
    grid: Grid  # An item is a swarm's place in its list times 2**32, plus a member's index.

    def __init__(self, narrow: NarrowPhase, search: SwarmBroadPhase) -> None:
        self.narrow, self.search = narrow, search
        self.space = self.narrow.space
        self.grid = Grid()

    def find_all(self) -> None:
        hitting = []
        members: Members
        for members in self.space.swarms:
            if members.count > 0 and self.space.filters.hit_count[members.filter] != 0:
                hitting.append(members)
        self.within(hitting)

    def within(self, swarms: list[Any]) -> None:
        if len(swarms) > 1:
            first, second = swarms[: len(swarms) >> 1], swarms[len(swarms) >> 1 :]
            self.between(first, second)
            self.within(first)
            self.within(second)

    def between(self, first: list[Any], second: list[Any]) -> None:
        first = self.meeting_any(first, second)
        second = self.meeting_any(second, first)
        if len(first) * len(second) > FEW_PAIRS:
            self.search_both(first, second)
            return
        a: Members
        b: Members
        for a in first:
            for b in second:
                if self.space.filters.pair_up(a.filter, b.filter):
                    self.search_both([a], [b])

    def meeting_any(self, swarms: list[Any], others: list[Any]) -> list[Any]:
        """Those whose filters let them meet one of the others."""
        kept = []
        a: Members
        b: Members
        for a in swarms:
            for b in others:
                if self.space.filters.pair_up(a.filter, b.filter):
                    kept.append(a)
                    break
        return kept

    def count_members(self, swarms: list[Any]) -> int:
        total = 0
        members: Members
        for members in swarms:
            total += members.count
        return total

    def search_both(self, few: list[Any], many: list[Any]) -> None:
        if self.count_members(many) < self.count_members(few):
            few, many = many, few
        search = self.search
        members: Members
        for place in range(len(few)):
            members = few[place]
            for i in range(members.count):
                search.measure(members, i)
                item = (place << 32) + i
                self.grid.add(item, search.left, search.top, search.right, search.bottom)
        self.grid.build(4)
        for members in many:
            self.look_up(members, few)

    def look_up(self, members: Members, indexed: list[Any]) -> None:
        narrow, search, candidates = self.narrow, self.search, self.search.candidates
        narrow.a.of_swarm(members)
        search.begin(members, self.grid)
        first = 0
        while first < members.count:
            first = search.batch(members, self.grid, first)
            for k in range(candidates.count >> 1):
                item = candidates.item[2 * k + 1]
                other: Members = indexed[item >> 32]
                if self.space.filters.pair_up(members.filter, other.filter):
                    narrow.a.of_member(members, candidates.item[2 * k])
                    narrow.b.of_swarm(other)
                    narrow.b.of_member(other, item - (item >> 32 << 32))
                    if narrow.find(0.0):
                        narrow.record(True)
