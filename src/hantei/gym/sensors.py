"""The compiled side of the array observations. Each writes its numbers into a stretch of a buffer.

None of them changes the world.
"""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.shapes import SPECK_HULL
from hantei.gym.observations import ROW_LENGTH, TILE_CHANNELS
from hantei.physics.codes import ENABLED, HAZARD_TILE, LADDER_TILE, NOT_STOPPED, SOLID_TILE

if not cython.compiled:
    from hantei.geometry.native import Reals, floor_whole, reals, sqrt
    from hantei.geometry.trig import cosine, sine
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items, clamp
    from hantei.physics.swarms.members import Members
    from hantei.physics.tiles.cells import Cells

EVERY_ROLE = 15
SPECK = SPECK_HULL  # Unlike a point, it cannot slip along the seam between two tiles.


class Viewpoint:
    """Where the sensors look from. The body in `own_slot`, if any, is not seen."""

    scene: Any
    space: Space  # Of that scene's world.
    own_slot: int
    x: float
    y: float

    def __init__(self) -> None:
        self.scene = None

    def enter(self, scene: Any, space: Space) -> None:
        self.scene, self.space = scene, space

    def at_point(self, x: float, y: float) -> None:
        self.space.check_whole()
        self.own_slot, self.x, self.y = -1, x, y

    def at_body(self, slot: int) -> None:
        bodies = self.space.bodies
        x = bodies.x[slot] + (bodies.left[slot] + bodies.right[slot]) / 2.0
        y = bodies.y[slot] + (bodies.top[slot] + bodies.bottom[slot]) / 2.0
        self.at_point(x, y)
        self.own_slot = slot

    def at_layer(self, layer: str) -> bool:
        """Go to the oldest body on a layer, even a hidden one. If there is none, stay."""
        bodies, filters, oldest = self.space.bodies, self.space.filters, -1
        number = filters.layer_numbers.get(layer, -1)
        for slot in range(bodies.count):
            if bodies.id[slot] != 0 and filters.layer[bodies.filter[slot]] == number:
                if oldest < 0 or bodies.id[slot] < bodies.id[oldest]:
                    oldest = slot
        if oldest < 0:
            self.stay()
        else:
            self.at_body(oldest)
        return oldest >= 0

    def stay(self) -> None:
        """Keep the place, for a player who has gone."""
        self.at_point(self.x, self.y)


class Sensor:
    """`layers` is a tuple of names, or None for all."""

    out: Reals
    size: int
    numbers: Items  # Of those layers, in the world that is being read.

    def __init__(self, buffer: Any, layers: Any) -> None:
        self.buffer, self.layers, self.size = buffer, layers, len(buffer)
        self.out = reals(buffer, 0, self.size)
        self.numbers = Items()

    def find_layers(self, space: Space) -> None:
        self.numbers.count = 0
        for name in self.layers or ():
            self.numbers.add(space.filters.layer_numbers.get(name, -1))

    def watches(self, space: Space, filter: int) -> bool:
        for i in range(self.numbers.count):
            if self.numbers.item[i] == space.filters.layer[filter]:
                return True
        return self.layers is None

    def clear(self, value: float) -> None:
        for i in range(self.size):
            self.out[i] = value


class NearestSensor(Sensor):
    """An insertion sort that keeps the first `count`, by the distance to each one's bounds."""

    count: int
    found: int
    reach: float
    speed: float
    keys: Reals  # For each row: its squared distance, and the id that settles a tie.

    def __init__(self, buffer: Any, layers: Any, reach: float, speed: float) -> None:
        Sensor.__init__(self, buffer, layers)
        self.count, self.reach, self.speed = len(buffer) // ROW_LENGTH, reach, speed
        self.key_buffer = bytearray(16 * self.count)
        self.keys = reals(self.key_buffer, 0, 2 * self.count)

    def read(self, view: Viewpoint) -> None:
        self.find_layers(view.space)
        self.clear(0.0)
        self.found = 0
        self.offer_bodies(view)
        for members in view.space.swarms:
            if self.watches(view.space, members.filter):
                self.offer_members(view, members)

    def offer_bodies(self, view: Viewpoint) -> None:
        space, bodies = view.space, view.space.bodies
        for slot in range(bodies.count):
            if bodies.id[slot] == 0 or bodies.traits[slot] & ENABLED == 0:
                continue
            if slot == view.own_slot or not self.watches(space, bodies.filter[slot]):
                continue
            x, y = bodies.x[slot] - view.x, bodies.y[slot] - view.y
            left, right = x + bodies.left[slot], x + bodies.right[slot]
            top, bottom = y + bodies.top[slot], y + bodies.bottom[slot]
            at = self.insert(left, top, right, bottom, bodies.id[slot])
            if at < 0:
                continue
            vx, vy = bodies.vx[slot], bodies.vy[slot]
            if vx == 0.0 and vy == 0.0 and bodies.nudged_at[slot] >= space.steps - 1:
                # It has no velocity, but a tween or `move_by` has moved it.
                vx = bodies.x[slot] - bodies.before_x[slot]
                vy = bodies.y[slot] - bodies.before_y[slot]
            self.out[at + 3] = clamp(vx / self.speed, 1.0)
            self.out[at + 4] = clamp(vy / self.speed, 1.0)

    def offer_members(self, view: Viewpoint, members: Members) -> None:
        hull = members.hull
        for i in range(members.count):
            if members.stop_time[i] != NOT_STOPPED:
                continue
            x, y = members.x[i] - view.x, members.y[i] - view.y
            at = self.insert(
                x + hull.left, y + hull.top, x + hull.right, y + hull.bottom, members.swarm_id
            )
            if at >= 0:
                self.out[at + 3] = clamp(members.vx[i] / self.speed, 1.0)
                self.out[at + 4] = clamp(members.vy[i] / self.speed, 1.0)

    def insert(self, left: float, top: float, right: float, bottom: float, id: float) -> int:
        """Make a row for these bounds, all but its velocity. Returns where it starts, or -1."""
        across, down = max(left, 0.0 - right, 0.0), max(top, 0.0 - bottom, 0.0)
        squared, keys, out = across * across + down * down, self.keys, self.out
        if not squared <= self.reach * self.reach:
            return -1
        row = self.found
        while row > 0 and (
            squared < keys[2 * row - 2] or (squared == keys[2 * row - 2] and id < keys[2 * row - 1])
        ):
            if row < self.count:
                keys[2 * row], keys[2 * row + 1] = keys[2 * row - 2], keys[2 * row - 1]
                for at in range(row * ROW_LENGTH, row * ROW_LENGTH + ROW_LENGTH):
                    out[at] = out[at - ROW_LENGTH]
            row -= 1
        if row == self.count:
            return -1
        self.found = min(self.found + 1, self.count)
        keys[2 * row], keys[2 * row + 1], at = squared, id, row * ROW_LENGTH
        out[at] = 1.0
        out[at + 1] = clamp((left + right) / 2.0 / self.reach, 1.0)
        out[at + 2] = clamp((top + bottom) / 2.0 / self.reach, 1.0)
        out[at + 5] = min((right - left) / self.reach, 1.0)
        out[at + 6] = min((bottom - top) / self.reach, 1.0)
        return at


class RaySensor(Sensor):
    """Each number is the time of impact of one ray: a share of `reach`."""

    reach: float
    dx: Reals
    dy: Reals
    near: Obstacles | None

    def __init__(self, buffer: Any, layers: Any, reach: float, first: float, turn: float) -> None:
        Sensor.__init__(self, buffer, layers)
        self.reach, self.near = reach, None
        self.move_buffer = bytearray(16 * self.size)
        self.dx = reals(self.move_buffer, 0, self.size)
        self.dy = reals(self.move_buffer, self.size, self.size)
        self.aim(first, turn)

    def aim(self, first: float, turn: float) -> None:
        for ray in range(self.size):
            angle = first + turn * ray
            self.dx[ray], self.dy[ray] = self.reach * cosine(angle), self.reach * sine(angle)

    def read(self, view: Viewpoint) -> None:
        space = view.space
        if self.near is None or self.near.space is not space:
            self.near = Obstacles(space)
        self.near.of_shape(SPECK, EVERY_ROLE)
        self.near.own_slot = view.own_slot
        self.find_layers(space)
        self.clear(1.0)
        kinds = SOLID_TILE if self.layers is None else 0
        for i in range(self.numbers.count):
            if self.numbers.item[i] in (SOLID_TILE, LADDER_TILE, HAZARD_TILE):
                kinds |= self.numbers.item[i]
        for ray in range(self.size):
            self.cast_at_bodies(view, self.near, ray)
            self.cast_at_tiles(view, self.near, ray, kinds)
        for members in space.swarms:
            if self.watches(space, members.filter):
                self.cast_at_members(view, self.near, members)

    def cast_at_bodies(self, view: Viewpoint, near: Obstacles, ray: int) -> None:
        x, y, near.count = view.x, view.y, 0
        near.add_bodies(x - 1.0, y - 1.0, x + 1.0, y + 1.0, self.dx[ray], self.dy[ray])
        for k in range(near.count):
            if self.watches(view.space, view.space.bodies.filter[near.slot[k]]):
                self.cast_at_piece(view, near, ray, k)

    def cast_at_tiles(self, view: Viewpoint, near: Obstacles, ray: int, kinds: int) -> None:
        x, y, dx, dy = view.x, view.y, self.dx[ray], self.dy[ray]
        for map in range(len(view.space.maps) if kinds else 0):
            near.begin_slices(map, x, y, dx, dy)
            while near.slice_end <= self.out[ray] and near.next_slice(map, kinds, x, y, dx, dy):
                for k in range(near.count):
                    self.cast_at_piece(view, near, ray, k)

    def cast_at_piece(self, view: Viewpoint, near: Obstacles, ray: int, k: int) -> None:
        near.set_pair(k)
        x, y = view.x - near.origin_x, view.y - near.origin_y
        if near.probe.meets(x, y, self.dx[ray], self.dy[ray]):
            self.out[ray] = min(self.out[ray], near.probe.time)

    def cast_at_members(self, view: Viewpoint, near: Obstacles, members: Members) -> None:
        probe, radius = near.probe, members.hull.reach() + 1.0
        probe.pair(SPECK, members.hull)
        for i in range(members.count):
            x, y = view.x - members.x[i], view.y - members.y[i]
            distance = sqrt(x * x + y * y)
            if members.stop_time[i] != NOT_STOPPED or not distance <= self.reach + radius:
                continue
            for ray in range(self.size):
                dx, dy = self.dx[ray], self.dy[ray]
                # Most are too far to one side of a ray's line to need the exact test.
                if abs(x * dy - y * dx) <= radius * self.reach and probe.meets(x, y, dx, dy):
                    self.out[ray] = min(self.out[ray], probe.time)


class TileSensor(Sensor):
    """Samples every map at the centres of the cells of the one whose cells are smallest."""

    columns: int
    rows: int

    def __init__(self, buffer: Any, columns: int, rows: int) -> None:
        Sensor.__init__(self, buffer, None)
        self.columns, self.rows = columns, rows

    def read(self, view: Viewpoint) -> None:
        self.clear(0.0)
        maps = view.space.maps
        if not maps:
            return
        grid = maps[0]
        for cells in maps:
            if cells.width * cells.height < grid.width * grid.height:
                grid = cells
        west = floor_whole((view.x - grid.x) / grid.width) - self.columns // 2
        north = floor_whole((view.y - grid.y) / grid.height) - self.rows // 2
        for cells in maps:
            self.read_map(cells, grid, west, north)

    def read_map(self, cells: Cells, grid: Cells, west: int, north: int) -> None:
        for down in range(self.rows):
            y = grid.y + (north + down + 0.5) * grid.height
            row = floor_whole((y - cells.y) / cells.height)
            for across in range(self.columns if cells.north <= row <= cells.south else 0):
                x = grid.x + (west + across + 0.5) * grid.width
                tile = cells.number_at(floor_whole((x - cells.x) / cells.width), row)
                if tile != 0:
                    self.mark((down * self.columns + across) * TILE_CHANNELS, cells, tile)

    def mark(self, at: int, cells: Cells, tile: int) -> None:
        palette, out = cells.palette, self.out
        if palette.kind[tile] == LADDER_TILE:
            out[at + 3] = 1.0
        elif palette.kind[tile] == HAZARD_TILE:
            out[at + 4] = 1.0
        elif palette.kind[tile] == SOLID_TILE:
            if palette.one_way[tile]:
                out[at + 1] = 1.0
            else:
                out[at] = max(out[at], 1.0 if self.fills_cell(cells, tile) else 0.5)
            if palette.spring[tile] > 0.0:
                out[at + 2] = 1.0

    def fills_cell(self, cells: Cells, tile: int) -> bool:
        parts = cells.parts
        for i in range(cells.palette.first_part[tile], cells.palette.end_part[tile]):
            if parts.is_box[i] and parts.left[i] <= 0.0 and parts.top[i] <= 0.0:
                if parts.right[i] >= cells.width and parts.bottom[i] >= cells.height:
                    return True
        return False


class ValueSensor(Sensor):
    def __init__(self, buffer: Any, function: Any, scales: Any) -> None:
        Sensor.__init__(self, buffer, None)
        self.function, self.scales = function, scales

    def read(self, view: Viewpoint) -> None:
        values = self.function(view.scene)
        try:
            is_right = len(values) == self.size
            for i in range(self.size):
                share = float(values[i]) / self.scales[i]
                self.out[i] = clamp(share, 1.0)
                if share != share:  # Only NaN is unequal to itself.
                    is_right = False
        except (TypeError, ValueError, LookupError):
            is_right = False
        if not is_right:
            raise ValueError(
                "The function of Values must return a list with one number for each scale, "
                f"{self.size} in all, not {repr(values)[:80]}."
            )
