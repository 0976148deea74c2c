"""What can block one actor, and the first of it on a straight move."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import ONE_WAY_UP, TOUCH
from hantei.physics.codes import (
    ACTOR,
    BLOCKER,
    BOX,
    LADDER_TILE,
    ONE_WAY,
    SENSOR,
    SOLID,
    SOLID_TILE,
    STANDS_ON_LADDERS,
    STANDS_ON_SENSOR_LADDERS,
    TILTED,
    TURNED,
)

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import sqrt
    from hantei.physics.motion.frame import Frame
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items
    from hantei.physics.tiles.nearby import Nearby

SHORT_MOVE = 64.0  # Up to this many px, one list serves every question of a move.


class Obstacles(Nearby):
    own_slot: int
    frame: Frame  # The subject's. Everything here is in the world's axes.
    roles: int  # A bit for each role of body that blocks.
    with_tiles: bool
    with_one_way: bool
    with_sensor_ladders: bool  # Whether sensors on the layer "ladder" count as one-way solids.
    moment: float  # How far the solids are through their move; 1 except while they carry.
    slots: Items
    neighbours: Items  # What `find_actors` last found, for this slot and within these bounds.
    neighbours_of: int  # -1 once any actor has moved.
    near_left: float
    near_top: float
    near_right: float
    near_bottom: float
    queries: int  # Counts the casts and overlap tests: a measure of work that needs no clock.
    covered_left: float  # The table holds everything within these.
    covered_top: float
    covered_right: float
    covered_bottom: float
    hit_time: float  # What `cast` found.
    hit_nx: float
    hit_ny: float
    hit_slot: int
    hit_left: float  # The bounds of the piece that was hit.
    hit_top: float
    hit_right: float
    hit_bottom: float
    hit_x: float  # Where the subject stops.
    hit_y: float

    def __init__(self, space: Space) -> None:
        Nearby.__init__(self, space)
        self.slots = Items()
        self.frame = Frame()
        self.neighbours = Items()
        self.neighbours_of = -1

    def of_shape(self, hull: Hull, roles: int) -> None:
        self.subject = hull
        self.own_slot = -1
        self.ladder_tops = self.with_sensor_ladders = False
        self.with_tiles = self.with_one_way = True
        self.moment = 1.0
        self.frame.up_x, self.frame.up_y, self.frame.tilted = 0.0, -1.0, False
        self.limit_to(roles)

    def of_actor(self, slot: int) -> None:
        bodies = self.space.bodies
        roles = 1 << SOLID
        if self.space.has_blockers:
            roles |= 1 << BLOCKER | (1 << ACTOR if bodies.role[slot] == BLOCKER else 0)
        self.of_shape(self.space.registry.hulls[slot], roles)
        self.own_slot = slot
        self.ladder_tops = bodies.traits[slot] & STANDS_ON_LADDERS != 0
        self.with_sensor_ladders = bodies.traits[slot] & STANDS_ON_SENSOR_LADDERS != 0
        self.up_columns, self.up_rows = 0, -1
        if bodies.traits[slot] & TILTED:
            self.frame.of_actor(bodies, slot)
            x, y = self.frame.up_x, self.frame.up_y
            if abs(x) > abs(y):
                self.up_columns, self.up_rows = 1 if x > 0.0 else -1, 0
            elif y > 0.0:
                self.up_rows = 1

    def upwardness(self, nx: float, ny: float) -> float:
        """The cosine of the angle between a normal and the subject's up."""
        return nx * self.frame.up_x + ny * self.frame.up_y

    def limit_to(self, roles: int) -> None:
        self.roles = roles
        self.covered_left = 1e300

    def at_moment(self, moment: float) -> None:
        self.moment = moment
        self.covered_left = 1e300

    def find_actors(self, slot: int, dx: float, dy: float, margin: float, found: Items) -> None:
        """List the actors that block this one, and whose paths are near a move of it."""
        bodies, margin = self.space.bodies, margin + 4.0 * TOUCH
        left = bodies.x[slot] + bodies.left[slot] + min(dx, 0.0) - margin
        top = bodies.y[slot] + bodies.top[slot] + min(dy, 0.0) - margin
        right = bodies.x[slot] + bodies.right[slot] + max(dx, 0.0) + margin
        bottom = bodies.y[slot] + bodies.bottom[slot] + max(dy, 0.0) + margin
        found.count = kept = 0
        group: Group
        for group in self.space.groups:
            if group.role == BLOCKER or (group.role == ACTOR and bodies.role[slot] == BLOCKER):
                group.find(left, top, right, bottom, 0.0, 0.0, found)
        for i in range(found.count):
            if found.item[i] != slot:
                found.item[kept] = found.item[i]
                kept += 1
        found.count = kept
        found.sort()

    def find_neighbours(self, slot: int, dx: float, dy: float, margin: float) -> None:
        """`find_actors`, into `neighbours`. Until `forget_neighbours`, the list also serves this
        actor's other questions, so that a move in a crowd asks the index only once."""
        bodies, reach = self.space.bodies, margin + 4.0 * TOUCH
        left = bodies.x[slot] + bodies.left[slot] + min(dx, 0.0) - reach
        top = bodies.y[slot] + bodies.top[slot] + min(dy, 0.0) - reach
        right = bodies.x[slot] + bodies.right[slot] + max(dx, 0.0) + reach
        bottom = bodies.y[slot] + bodies.bottom[slot] + max(dy, 0.0) + reach
        if self.neighbours_of == slot and left == self.near_left and right == self.near_right:
            if top == self.near_top and bottom == self.near_bottom:
                return
        self.find_actors(slot, dx, dy, margin, self.neighbours)
        self.neighbours_of, self.near_left, self.near_top = slot, left, top
        self.near_right, self.near_bottom = right, bottom

    def forget_neighbours(self) -> None:
        self.neighbours_of = -1

    def has_neighbours_in(self, left: float, top: float, right: float, bottom: float) -> bool:
        if self.neighbours_of < 0 or self.neighbours_of != self.own_slot:
            return False
        across = left >= self.near_left and right <= self.near_right
        return across and top >= self.near_top and bottom <= self.near_bottom

    def is_actor(self, k: int) -> bool:
        return self.slot[k] >= 0 and self.space.bodies.role[self.slot[k]] in (ACTOR, BLOCKER)

    def cover(self, x: float, y: float, dx: float, dy: float) -> None:
        """Make sure that the table holds whatever a short move can touch."""
        self.queries += 1
        left = x + min(dx, 0.0) + self.subject.left - 2.0 * TOUCH
        top = y + min(dy, 0.0) + self.subject.top - 2.0 * TOUCH
        right = x + max(dx, 0.0) + self.subject.right + 2.0 * TOUCH
        bottom = y + max(dy, 0.0) + self.subject.bottom + 2.0 * TOUCH
        across = left >= self.covered_left and right <= self.covered_right
        if not (across and top >= self.covered_top and bottom <= self.covered_bottom):
            self.covered_left, self.covered_right = left - TOUCH, right + TOUCH
            self.covered_top, self.covered_bottom = top - TOUCH, bottom + TOUCH
            self.count = 0
            self.add_bodies(left - TOUCH, top - TOUCH, right + TOUCH, bottom + TOUCH, 0.0, 0.0)
            for map in range(len(self.space.maps) if self.with_tiles else 0):
                self.add_tiles(
                    map, SOLID_TILE, left - TOUCH, top - TOUCH, right + TOUCH, bottom + TOUCH
                )

    def expect(self, x: float, y: float, dx: float, dy: float) -> None:
        if max(abs(dx), abs(dy)) <= SHORT_MOVE:
            self.cover(x, y, dx, dy)

    def add_bodies(
        self, left: float, top: float, right: float, bottom: float, dx: float, dy: float
    ) -> None:
        slots, roles = self.slots, self.roles
        slots.count = 0
        if dx == 0.0 and dy == 0.0 and self.has_neighbours_in(left, top, right, bottom):
            for i in range(self.neighbours.count):
                if roles >> self.space.bodies.role[self.neighbours.item[i]] & 1:
                    slots.add(self.neighbours.item[i])
            roles &= 1 << SOLID
        group: Group
        for group in self.space.groups:
            if roles >> group.role & 1 or (self.with_sensor_ladders and group.role == SENSOR):
                group.find(left, top, right, bottom, dx, dy, slots)
        slots.sort()  # Ties must not depend on how the grids happen to be built.
        for i in range(slots.count):
            if self.with_sensor_ladders and self.space.bodies.role[slots.item[i]] == SENSOR:
                self.add_if_ladder(slots.item[i])
            elif slots.item[i] != self.own_slot:
                self.add_body(slots.item[i])

    def add_if_ladder(self, slot: int) -> None:
        bodies = self.space.bodies
        if self.space.filters.layer[bodies.filter[slot]] == LADDER_TILE:
            self.add_piece(slot, bodies.x[slot], bodies.y[slot], 0.0, 0.0)
            self.one_way[self.count - 1] = ONE_WAY

    def add_body(self, slot: int) -> None:
        bodies = self.space.bodies
        self.add_piece(
            slot, bodies.x[slot], bodies.y[slot], bodies.move_x[slot], bodies.move_y[slot]
        )

    def add_piece(self, slot: int, x: float, y: float, move_x: float, move_y: float) -> None:
        """A row for a body whose move ends at x, y."""
        bodies, k = self.space.bodies, self.new_row()
        self.move_x[k], self.move_y[k] = move_x, move_y
        self.x[k] = x = x - move_x * (1.0 - self.moment)
        self.y[k] = y = y - move_y * (1.0 - self.moment)
        self.left[k], self.top[k] = x + bodies.left[slot], y + bodies.top[slot]
        self.right[k], self.bottom[k] = x + bodies.right[slot], y + bodies.bottom[slot]
        if bodies.traits[slot] & TURNED:  # During a step, those bounds hold it at any angle.
            hull: Hull = self.space.registry.hulls[slot]
            self.left[k], self.top[k] = x + hull.left, y + hull.top
            self.right[k], self.bottom[k] = x + hull.right, y + hull.bottom
        self.is_box[k] = bodies.traits[slot] & BOX
        self.one_way[k] = bodies.traits[slot] & ONE_WAY
        self.slot[k] = slot

    def cast(self, x: float, y: float, dx: float, dy: float, span: float) -> bool:
        """Whether a move is blocked, arriving flush included. Solids move for `span` of a step."""
        self.hit_time = 2.0
        self.hit_x, self.hit_y = x + dx, y + dy
        if max(abs(dx), abs(dy)) <= SHORT_MOVE:
            self.cover(x, y, dx, dy)
            self.cast_listed(x, y, dx, dy, span)
            return self.hit_time <= 1.0
        subject = self.subject
        self.queries += 1
        self.covered_left = 1e300
        self.count = 0
        left, top = x + subject.left - TOUCH, y + subject.top - TOUCH
        self.add_bodies(left, top, x + subject.right + TOUCH, y + subject.bottom + TOUCH, dx, dy)
        self.cast_listed(x, y, dx, dy, span)
        for map in range(len(self.space.maps) if self.with_tiles else 0):
            self.begin_slices(map, x, y, dx, dy)
            while self.slice_end <= self.hit_time and self.next_slice(
                map, SOLID_TILE, x, y, dx, dy
            ):
                self.cast_listed(x, y, dx, dy, span)
        return self.hit_time <= 1.0

    def cast_listed(self, x: float, y: float, dx: float, dy: float, span: float) -> None:
        probe = self.probe
        for k in range(self.count):
            rx, ry = dx - self.move_x[k] * span, dy - self.move_y[k] * span
            if (rx == 0.0 and ry == 0.0) or self.is_apart(k, x, y, rx, ry):
                continue
            self.set_pair(k)
            if not probe.cross(x - self.origin_x, y - self.origin_y, rx, ry) or probe.leave <= 0.0:
                continue
            if probe.sink < 0.0:  # Already inside: a solid may not be entered further.
                probe.distance(x - self.origin_x, y - self.origin_y)
                if self.one_way[k] or self.is_actor(k) or probe.nx * rx + probe.ny * ry >= 0.0:
                    continue
            elif probe.enter <= 0.0 and probe.sink > 1.0:
                continue
            elif probe.enter > 1.0 and (probe.enter - 1.0) * sqrt(rx * rx + ry * ry) > TOUCH:
                continue
            time = min(max(probe.enter, 0.0), 1.0)
            if self.one_way[k] and not self.comes_from_above(x + rx * time, y + ry * time):
                continue
            if time < self.hit_time:
                self.hit_time, self.hit_slot = time, self.slot[k]
                self.hit_nx, self.hit_ny = probe.nx, probe.ny
                self.hit_left, self.hit_top = self.left[k], self.top[k]
                self.hit_right, self.hit_bottom = self.right[k], self.bottom[k]
                self.hit_x, self.hit_y = x + dx * time, y + dy * time
                if probe.enter >= 0.0 and (probe.nx == 0.0 or probe.ny == 0.0):
                    self.stop_flush(k, span * time)

    def comes_from_above(self, x: float, y: float) -> bool:
        """For the piece just crossed. Meeting the very end of its top counts, however it rounds."""
        probe = self.probe
        if self.upwardness(probe.nx, probe.ny) < ONE_WAY_UP:
            if not probe.touches(x - self.origin_x, y - self.origin_y):
                return False
            other = self.upwardness(probe.other_nx, probe.other_ny)
            if other > self.upwardness(probe.nx, probe.ny):
                probe.nx, probe.ny = probe.other_nx, probe.other_ny
        return self.with_one_way and self.upwardness(probe.nx, probe.ny) >= ONE_WAY_UP

    def stop_flush(self, k: int, elapsed: float) -> None:
        """From the face itself and not from the time, so that whole numbers stay whole."""
        if self.hit_nx < 0.0:
            self.hit_x = self.left[k] + self.move_x[k] * elapsed - self.subject.right
        elif self.hit_nx > 0.0:
            self.hit_x = self.right[k] + self.move_x[k] * elapsed - self.subject.left
        elif self.hit_ny < 0.0:
            self.hit_y = self.top[k] + self.move_y[k] * elapsed - self.subject.bottom
        else:
            self.hit_y = self.bottom[k] + self.move_y[k] * elapsed - self.subject.top

    def sinks_into(self, k: int, x: float, y: float) -> bool:
        """Whether the subject here is inside piece k; the probe then has the way out."""
        if self.one_way[k] or self.is_apart(k, x, y, 0.0, 0.0):
            return False
        self.set_pair(k)
        return self.probe.distance(x - self.origin_x, y - self.origin_y) < -TOUCH

    def is_free(self, x: float, y: float) -> bool:
        self.cover(x, y, 0.0, 0.0)
        for k in range(self.count):
            if self.sinks_into(k, x, y):
                return False
        return True
