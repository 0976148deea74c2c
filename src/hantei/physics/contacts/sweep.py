"""The path that one body or member took in a step."""

from __future__ import annotations

import cython

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import prefetch_item, prefetch_real, prefetch_whole
    from hantei.physics.state.bodies import Bends, Bodies
    from hantei.physics.state.space import Space
    from hantei.physics.swarms.members import Members


class Sweep:
    """Straight from start to end, unless it has bends."""

    space: Space
    bodies: Bodies
    bends: Bends
    id: int
    slot: int
    member: int
    tag: int
    stops_on_hit: bool
    hull: Hull
    start_x: float
    start_y: float
    end_x: float
    end_y: float
    first_bend: int
    end_bend: int
    x: float  # What `seek` found: the place at that time, and when that leg of the path ends.
    y: float
    until: float

    def __init__(self, space: Space) -> None:
        self.space = space
        self.bodies = self.space.bodies
        self.bends = self.space.bends

    def prefetch(self, slot: int) -> None:
        """Say which body will be loaded soon."""
        bodies = self.bodies
        prefetch_item(self.space.registry.hulls, slot)
        prefetch_whole(bodies.id, slot)
        prefetch_real(bodies.x, slot)
        prefetch_real(bodies.y, slot)
        prefetch_real(bodies.start_x, slot)
        prefetch_real(bodies.start_y, slot)

    def of_body(self, slot: int) -> None:
        bodies = self.bodies
        self.id, self.slot, self.member, self.tag = bodies.id[slot], slot, -1, 0
        self.hull, self.stops_on_hit = self.space.registry.hulls[slot], False
        self.start_x, self.start_y = bodies.start_x[slot], bodies.start_y[slot]
        self.end_x, self.end_y = bodies.x[slot], bodies.y[slot]
        self.first_bend = self.end_bend = 0
        if self.bends.count > 0 and bodies.bends[slot] > 0:
            self.first_bend = bodies.first_bend[slot]
            self.end_bend = self.first_bend + bodies.bends[slot]

    def of_swarm(self, members: Members) -> None:
        self.id, self.slot, self.hull = members.swarm_id, -1, members.hull
        self.stops_on_hit = not members.pierce

    def of_member(self, members: Members, i: int) -> None:
        """After `of_swarm`."""
        self.member, self.tag = members.id[i], members.tag[i]
        self.start_x, self.start_y = members.previous_x[i], members.previous_y[i]
        self.end_x, self.end_y = members.x[i], members.y[i]
        path = members.path[i] if members.has_bends else 0
        self.first_bend = path >> 8
        self.end_bend = self.first_bend + (path & 255)

    def stand_still(self) -> None:
        self.start_x, self.start_y = self.end_x, self.end_y
        self.end_bend = self.first_bend

    def seek(self, time: float) -> None:
        bends, low, high = self.bends, self.first_bend, self.end_bend
        while low < high:
            middle = (low + high) >> 1
            if bends.time[middle] <= time:
                low = middle + 1
            else:
                high = middle
        since, self.x, self.y = 0.0, self.start_x, self.start_y
        if low > self.first_bend:
            since, self.x, self.y = bends.time[low - 1], bends.x[low - 1], bends.y[low - 1]
        self.until, to_x, to_y = 1.0, self.end_x, self.end_y
        if low < self.end_bend:
            self.until, to_x, to_y = bends.time[low], bends.x[low], bends.y[low]
        if time >= 1.0:
            self.x, self.y = self.end_x, self.end_y
        elif time > since:
            self.x += (to_x - self.x) * ((time - since) / (self.until - since))
            self.y += (to_y - self.y) * ((time - since) / (self.until - since))
