"""Questions about the world as it stands. None of them changes it."""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import SOLID, SOLID_TILE

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.space import Space

EVERY_ROLE = 15


class Queries:
    """`layers` is a set of layer numbers, or None for all."""

    space: Space
    near: Obstacles
    manifold: Manifold
    ignored: int  # The slot of a body that casts pass through.

    def __init__(self, space: Space) -> None:
        self.space = space
        self.near = Obstacles(space)
        self.manifold = Manifold(self.near)
        self.ignored = -1

    def list_bodies(
        self, hull: Hull, x: float, y: float, dx: float, dy: float, margin: float
    ) -> None:
        self.near.of_shape(hull, EVERY_ROLE)
        self.near.count = 0
        left, top = x + hull.left - margin, y + hull.top - margin
        self.near.add_bodies(left, top, x + hull.right + margin, y + hull.bottom + margin, dx, dy)

    def is_on(self, k: int, layers: Any) -> bool:
        space = self.space
        return (
            layers is None or space.filters.layer[space.bodies.filter[self.near.slot[k]]] in layers
        )

    def within(self, hull: Hull, x: float, y: float, gap: float, layers: Any) -> Any:
        """The distance and id of each body that is nearer than `gap`."""
        near, found = self.near, []
        self.list_bodies(hull, x, y, 0.0, 0.0, max(gap, TOUCH))
        for k in range(near.count):
            if self.is_on(k, layers):
                near.set_pair(k)
                distance = near.probe.distance(x - near.origin_x, y - near.origin_y)
                if distance < gap:
                    found.append((distance, self.space.bodies.id[near.slot[k]]))
        return found

    def cast(
        self, hull: Hull, x: float, y: float, dx: float, dy: float, layers: Any, first_only: bool
    ) -> Any:
        """Each piece on the way, as a tuple that sorts by time: see `crossing`."""
        near, found, soonest = self.near, [], 2.0
        self.list_bodies(hull, x, y, dx, dy, TOUCH)
        for k in range(near.count):
            wanted = near.slot[k] != self.ignored and self.is_on(k, layers)
            if wanted and self.meets(k, x, y, dx, dy, soonest):
                soonest = near.probe.time if first_only else 2.0
                found.append(self.crossing(k, x, y, dx, dy, 0))
        kinds = SOLID_TILE if layers is None else 0
        for bit in range(3):
            kinds |= 1 << bit if layers is not None and 1 << bit in layers else 0
        for map in range(len(self.space.maps) if kinds else 0):
            near.begin_slices(map, x, y, dx, dy)
            while near.slice_end <= soonest and near.next_slice(map, kinds, x, y, dx, dy):
                for k in range(near.count):
                    if self.meets(k, x, y, dx, dy, soonest):
                        soonest = near.probe.time if first_only else 2.0
                        found.append(self.crossing(k, x, y, dx, dy, map + 1))
        return found

    def meets(self, k: int, x: float, y: float, dx: float, dy: float, by: float) -> bool:
        near = self.near
        near.set_pair(k)
        return (
            near.probe.meets(x - near.origin_x, y - near.origin_y, dx, dy) and near.probe.time <= by
        )

    def crossing(self, k: int, x: float, y: float, dx: float, dy: float, map: int) -> Any:
        """Time, offside, who (map and cell, or 0 and id), leaving time, normal and point."""
        near, probe = self.near, self.near.probe
        time, nx, ny = probe.time, probe.nx + 0.0, probe.ny + 0.0
        x, y = x + dx * time, y + dy * time
        near.locate(k, x, y, nx, ny)
        who = (
            near.column[k] if map else self.space.bodies.id[near.slot[k]],
            near.row[k] if map else 0,
        )
        offside = near.distance_from_center(k, x, y) if map else -1.0
        return time, offside, (map, who), probe.leave, (nx, ny), (probe.point_x, probe.point_y)

    def true_normal(self, hull: Hull, x: float, y: float, dx: float, dy: float) -> Any:
        """That of the solid surface which a short move meets, seams apart; or None."""
        near, manifold = self.near, self.manifold
        near.of_shape(hull, 1 << SOLID)
        if not near.cast(x, y, dx, dy, 0.0):
            return None
        manifold.collect(near.hit_x, near.hit_y)
        face = manifold.facing(dx, dy)
        return None if face < 0 else (manifold.nx[face] + 0.0, manifold.ny[face] + 0.0)

    def fits(self, slot: int, hull: Hull, x: float, y: float) -> bool:
        self.near.of_actor(slot)
        self.near.subject = hull
        return self.near.is_free(x, y)

    def first_block(self, slot: int, x: float, y: float, dx: float, dy: float) -> Any:
        """What would stop an actor's straight move from x, y: time, normal and bounds, or None."""
        near = self.near
        near.of_actor(slot)
        if not near.cast(x, y, dx, dy, 0.0):
            return None
        return (
            near.hit_time,
            near.hit_nx,
            near.hit_ny,
            near.hit_left,
            near.hit_top,
            near.hit_right,
            near.hit_bottom,
        )

    def tile_in(self, hull: Hull, x: float, y: float, kind: int) -> Any:
        """Left, right, top and bottom of the nearest tile of a kind under a shape, or None."""
        near, best = self.near, -1
        near.of_shape(hull, 0)
        near.count = 0
        for map in range(len(self.space.maps)):
            near.add_tiles(map, kind, x + hull.left, y + hull.top, x + hull.right, y + hull.bottom)
        for k in range(near.count):
            near.one_way[k] = 0
            if near.sinks_into(k, x, y) and (
                best < 0
                or near.distance_from_center(k, x, y) < near.distance_from_center(best, x, y)
            ):
                best = k
        if best < 0:
            return None
        return near.left[best], near.right[best], near.top[best], near.bottom[best]
