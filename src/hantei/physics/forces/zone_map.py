"""Which zones, of sensors and of tiles, hold a point."""

from __future__ import annotations

from typing import Any
from zlib import crc32

import cython

from hantei.geometry.shapes import POINT_HULL
from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import BOX

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes, floor_whole, reals
    from hantei.geometry.probe import Probe
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items, Table
    from hantei.physics.tiles.cells import Cells

# The numbers of a zone, in the order that `zone_numbers` gives them.
SCALE, SETS_GRAVITY, GRAVITY_X, GRAVITY_Y, DRAG, WIND_X, WIND_Y, WATER, ZONE_NUMBERS = range(9)


class SlotTable(Table):
    """More columns for the few bodies that need them. A body's row is its slot.

    The table stays empty until one does. A row counts only while its `id` is that of the body.
    """

    id: Wholes
    space: Space

    def __init__(self, space: Space, width: int) -> None:
        Table.__init__(self, width, 1)
        self.space = space

    def bind(self) -> None:
        self.id = self.whole_column()

    def has_row(self, slot: int) -> bool:
        return slot < self.count and self.id[slot] == self.space.bodies.id[slot] != 0

    def claim_row(self, slot: int) -> None:
        """Give a body a row of zeros, unless it has a row."""
        if not self.has_row(slot):
            first = min(self.count, slot)
            self.reserve(slot + 1)
            self.count = max(self.count, slot + 1)
            self.numbers[:, first : slot + 1] = 0
            self.id[slot] = self.space.bodies.id[slot]

    def checksum(self, total: Any, columns: int) -> Any:
        """Of the first columns. A row of zeros counts as no row, and an empty table as nothing."""
        if self.count == 0:
            return total
        rows = self.numbers[:columns, : self.count]
        ids = self.space.bodies.numbers[0, : self.count]
        return crc32(rows[:, (rows[0] == ids) & (ids != 0) & rows[1:].any(0)].tobytes(), total)


class ZoneMap(SlotTable):
    """A row for each sensor that has a zone. `sample` adds up the zones at a point."""

    values: Reals  # Zone number n of a slot is at n * capacity + slot.
    groups: list[Group]  # Those that have ever held such a sensor.
    tile_zones: list[dict[int, Any]]  # For each map, from a tile's number to its zone's numbers.
    zoned_maps: Items  # Which maps have any zone, as of `measure`.
    left: float  # The bounds of all sensors with zones, likewise.
    top: float
    right: float
    bottom: float
    found: Items
    probe: Probe
    scale: float  # What `sample` found.
    sets_gravity: bool
    gravity_x: float
    gravity_y: float
    drag: float
    wind_x: float
    wind_y: float
    water: bool

    def __init__(self, space: Space) -> None:
        SlotTable.__init__(self, space, 1 + ZONE_NUMBERS)
        self.groups = []
        self.tile_zones = []
        self.zoned_maps = Items()
        self.found = Items()
        self.probe = Probe()

    def bind(self) -> None:
        SlotTable.bind(self)
        self.values = reals(self.numbers, self.capacity, ZONE_NUMBERS * self.capacity)

    def is_in_use(self) -> bool:
        for map in range(len(self.tile_zones)):
            if self.tile_zones[map]:
                return True
        return self.count > 0

    def value(self, slot: int, number: int) -> float:
        return self.values[number * self.capacity + slot]

    def get_zone(self, slot: int) -> Any:
        """The numbers of a sensor's zone, or None."""
        if not self.has_row(slot):
            return None
        return tuple([self.value(slot, number) for number in range(ZONE_NUMBERS)])

    def set_zone(self, slot: int, numbers: Any) -> None:
        if numbers is None:
            if self.has_row(slot):
                self.id[slot] = 0
            return
        self.claim_row(slot)
        for number in range(ZONE_NUMBERS):
            self.values[number * self.capacity + slot] = numbers[number]
        group = self.space.groups[self.space.bodies.group[slot]]
        if group not in self.groups:
            self.groups.append(group)

    def measure(self) -> None:
        """Prepare for `may_hold`."""
        bodies = self.space.bodies
        self.left = self.top = 1e300
        self.right = self.bottom = -1e300
        for slot in range(self.count):
            if self.id[slot] != 0 and self.has_row(slot):
                self.left = min(self.left, bodies.x[slot] + bodies.left[slot] - TOUCH)
                self.top = min(self.top, bodies.y[slot] + bodies.top[slot] - TOUCH)
                self.right = max(self.right, bodies.x[slot] + bodies.right[slot] + TOUCH)
                self.bottom = max(self.bottom, bodies.y[slot] + bodies.bottom[slot] + TOUCH)
        self.zoned_maps.count = 0
        for map in range(len(self.tile_zones)):
            if self.tile_zones[map]:
                self.zoned_maps.add(map)

    def may_hold(self, slot: int) -> bool:
        """A quick test that spares most bodies a `sample`. False only if no zone holds this one."""
        x, y = self.center_x(slot), self.center_y(slot)
        if self.left <= x <= self.right and self.top <= y <= self.bottom:
            return True
        for i in range(self.zoned_maps.count):
            if self.tile_at(self.zoned_maps.item[i], x, y) != 0:
                return True
        return False

    def center_x(self, slot: int) -> float:
        bodies = self.space.bodies
        if bodies.traits[slot] & BOX:
            return bodies.x[slot] + (bodies.left[slot] + bodies.right[slot]) / 2.0
        return bodies.x[slot]

    def center_y(self, slot: int) -> float:
        bodies = self.space.bodies
        if bodies.traits[slot] & BOX:
            return bodies.y[slot] + (bodies.top[slot] + bodies.bottom[slot]) / 2.0
        return bodies.y[slot]

    def tile_at(self, map: int, x: float, y: float) -> int:
        cells: Cells = self.space.maps[map]
        column = floor_whole((x - cells.x) / cells.width)
        return cells.number_at(column, floor_whole((y - cells.y) / cells.height))

    def sample_near(self, slot: int, dx: float, dy: float) -> bool:
        """Sample the point this far from a body's centre."""
        return self.sample(self.center_x(slot) + dx, self.center_y(slot) + dy)

    def sample(self, x: float, y: float) -> bool:
        """False if no zone holds the point."""
        self.scale, self.drag, self.wind_x, self.wind_y = 1.0, 0.0, 0.0, 0.0
        self.sets_gravity = self.water = False
        self.gravity_x = self.gravity_y = 0.0
        inside: bool = False
        for map in range(len(self.tile_zones)):
            if self.tile_zones[map]:
                inside |= self.add_tile(map, x, y)
        return self.add_sensors(x, y) or inside

    def add_tile(self, map: int, x: float, y: float) -> bool:
        number = self.tile_at(map, x, y)
        zone = self.tile_zones[map].get(number) if number else None
        if zone is None:
            return False
        self.add(zone[SCALE], zone[DRAG], zone[WIND_X], zone[WIND_Y], zone[WATER])
        if zone[SETS_GRAVITY]:
            self.sets_gravity = True
            self.gravity_x, self.gravity_y = zone[GRAVITY_X], zone[GRAVITY_Y]
        return True

    def add_sensors(self, x: float, y: float) -> bool:
        found, newest = self.found, 0
        found.count = 0
        group: Group
        for group in self.groups:
            group.find(x - TOUCH, y - TOUCH, x + TOUCH, y + TOUCH, 0.0, 0.0, found)
        found.sort()  # The sums must not depend on how the grids happen to be built.
        inside: bool = False
        for i in range(found.count):
            slot = found.item[i]
            if self.has_row(slot) and self.holds(slot, x, y):
                inside = True
                self.add(
                    self.value(slot, SCALE),
                    self.value(slot, DRAG),
                    self.value(slot, WIND_X),
                    self.value(slot, WIND_Y),
                    self.value(slot, WATER),
                )
                if self.value(slot, SETS_GRAVITY) != 0.0 and self.id[slot] > newest:
                    self.sets_gravity, newest = True, self.id[slot]
                    self.gravity_x = self.value(slot, GRAVITY_X)
                    self.gravity_y = self.value(slot, GRAVITY_Y)
        return inside

    def holds(self, slot: int, x: float, y: float) -> bool:
        """A box holds its left and top edges only, so that neighbours neither overlap nor part."""
        bodies = self.space.bodies
        if bodies.traits[slot] & BOX:
            across = bodies.x[slot] + bodies.left[slot] <= x < bodies.x[slot] + bodies.right[slot]
            down = bodies.y[slot] + bodies.top[slot] <= y < bodies.y[slot] + bodies.bottom[slot]
            return across and down
        self.probe.pair(POINT_HULL, self.space.registry.hulls[slot])
        return self.probe.distance(x - bodies.x[slot], y - bodies.y[slot]) <= 0.0

    def add(self, scale: float, drag: float, wind_x: float, wind_y: float, water: float) -> None:
        self.scale = min(max(self.scale * scale, -1000.0), 1000.0)
        self.drag = max(self.drag, drag)
        self.wind_x += wind_x
        self.wind_y += wind_y
        self.water = self.water or water != 0.0
