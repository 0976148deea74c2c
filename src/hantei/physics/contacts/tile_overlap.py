"""When a sweep overlaps the tiles of one kind, all of which count as one thing."""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import FIRST_TILE_ID, LASTING, STOPS_MEMBER

if not cython.compiled:
    from hantei.physics.contacts.sweep import Sweep
    from hantei.physics.state.space import Space
    from hantei.physics.tiles.cells import Cells
    from hantei.physics.tiles.nearby import Nearby

MANY_CELLS = 64.0  # A body that covers more than this, and stands still, is not tested afresh.


class CellHit:
    """The best cell so far."""

    time: float
    offside: float
    column: int
    row: int
    tile: int
    nx: float
    ny: float
    point_x: float
    point_y: float

    def take(self, nearby: Nearby, k: int, x: float, y: float, offside: float) -> None:
        self.offside, self.nx, self.ny = offside, nearby.probe.nx, nearby.probe.ny
        self.column, self.row, self.tile = nearby.column[k], nearby.row[k], nearby.tile[k]
        nearby.locate(k, x, y, self.nx, self.ny)
        self.point_x, self.point_y = nearby.probe.point_x, nearby.probe.point_y

    def copy_from(self, other: CellHit) -> None:
        self.time, self.offside, self.nx, self.ny = other.time, other.offside, other.nx, other.ny
        self.column, self.row, self.tile = other.column, other.row, other.tile
        self.point_x, self.point_y = other.point_x, other.point_y


class TileOverlap:
    space: Space
    nearby: Nearby
    first: CellHit  # Where it came in.
    last: CellHit  # Where it is at the end, if it is still inside.
    leave: float
    cache: dict[Any, Any]  # What was found for large, still bodies in this step, and in the last.
    last_cache: dict[Any, Any]

    def __init__(self, space: Space) -> None:
        self.space = space
        self.nearby = Nearby(space)
        self.first = CellHit()
        self.last = CellHit()
        self.cache, self.last_cache = {}, {}

    def begin_step(self) -> None:
        if self.cache or self.last_cache:
            self.cache, self.last_cache = {}, self.cache

    def record_all(self, sweep: Sweep, kinds: int) -> None:
        for map in range(len(self.space.maps)):
            cells: Cells = self.space.maps[map]
            for bit in range(3):
                if kinds & cells.kinds & 1 << bit:
                    if self.is_large_and_still(sweep, cells):
                        self.find_cached(sweep, cells, map, 1 << bit)
                    else:
                        self.find(sweep, map, 1 << bit)
                    if self.first.time <= 1.0:
                        self.record(sweep, map, 1 << bit)

    def is_large_and_still(self, sweep: Sweep, cells: Cells) -> bool:
        area = (sweep.hull.right - sweep.hull.left) * (sweep.hull.bottom - sweep.hull.top)
        if area <= MANY_CELLS * cells.width * cells.height or sweep.first_bend != sweep.end_bend:
            return False
        return sweep.start_x == sweep.end_x and sweep.start_y == sweep.end_y

    def find_cached(self, sweep: Sweep, cells: Cells, map: int, kind: int) -> None:
        """The key holds all that the result depends on, so a restore needs no care."""
        key = sweep.hull, sweep.hull.version, sweep.end_x, sweep.end_y, cells, cells.version, kind
        found = self.cache.get(key) or self.last_cache.get(key)
        if found is None:
            self.find(sweep, map, kind)
            first, last = CellHit(), CellHit()
            first.copy_from(self.first)
            last.copy_from(self.last)
            found = first, last, self.leave
        self.cache[key] = found
        self.first.copy_from(found[0])
        self.last.copy_from(found[1])
        self.leave = found[2]

    def find(self, sweep: Sweep, map: int, kind: int) -> None:
        nearby = self.nearby
        nearby.subject = sweep.hull
        self.first.time, self.last.offside, self.leave = 2.0, 1e300, 0.0
        since = 0.0
        sweep.seek(0.0)
        while since < 1.0:
            until, x, y = sweep.until, sweep.x, sweep.y
            sweep.seek(until)
            dx, dy = sweep.x - x, sweep.y - y
            nearby.begin_slices(map, x, y, dx, dy)
            while nearby.next_slice(map, kind, x, y, dx, dy):
                for k in range(nearby.count):
                    if not nearby.is_apart(k, x, y, dx, dy):
                        self.cross(k, x, y, dx, dy, since, until)
            since = until

    def cross(
        self, k: int, x: float, y: float, dx: float, dy: float, since: float, until: float
    ) -> None:
        nearby, probe, first = self.nearby, self.nearby.probe, self.first
        nearby.set_pair(k)
        if not probe.meets(x - nearby.origin_x, y - nearby.origin_y, dx, dy):
            return
        self.leave = max(self.leave, since + (until - since) * min(probe.leave, 1.0))
        time = since + (until - since) * probe.time
        lead = (first.time - time) * max(abs(dx) + abs(dy), 1.0)
        if lead >= -TOUCH:
            hit_x, hit_y = x + dx * probe.time, y + dy * probe.time
            offside = nearby.distance_from_center(k, hit_x, hit_y)
            if lead > TOUCH or offside < first.offside:
                first.time = time
                first.take(nearby, k, hit_x, hit_y, offside)
        if until == 1.0 and probe.leave > 1.0:
            offside = nearby.distance_from_center(k, x + dx, y + dy)
            if offside < self.last.offside:
                probe.distance(x + dx - nearby.origin_x, y + dy - nearby.origin_y)
                self.last.take(nearby, k, x + dx, y + dy, offside)

    def record(self, sweep: Sweep, map: int, kind: int) -> int:
        space, pairs = self.space, self.space.pairs
        map_id: int = space.map_ids[map]
        i = pairs.open(sweep.id, FIRST_TILE_ID + 8 * map_id + kind, sweep.member, 0)
        lasting = self.last.offside < 1e300 and space.clock == 0.0
        pairs.flags[i] |= (LASTING if lasting else 0) | (STOPS_MEMBER if sweep.stops_on_hit else 0)
        pairs.leave[i] = max(pairs.leave[i], self.leave + space.clock)
        staying = lasting and space.was_in_contact(i)
        if staying or self.first.time + space.clock < pairs.time[i]:
            hit: CellHit = self.last if staying else self.first
            pairs.time[i] = min(pairs.time[i], self.first.time + space.clock)
            pairs.slot_a[i], pairs.slot_b[i] = sweep.slot, -1
            pairs.tag_a[i], pairs.tag_b[i] = sweep.tag, 0
            pairs.column[i], pairs.row[i], pairs.tile[i] = hit.column, hit.row, hit.tile
            pairs.nx[i], pairs.ny[i] = hit.nx, hit.ny
            pairs.point_x[i], pairs.point_y[i] = hit.point_x, hit.point_y
        return i
