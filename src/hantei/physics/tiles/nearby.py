"""The convex pieces near a place or along a move, listed in one table."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import LADDER_TILE

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import Reals, Wholes, floor_whole
    from hantei.geometry.probe import Probe
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Table
    from hantei.physics.tiles.cells import Cells

COLUMNS = 16


class Nearby(Table):
    """Pieces of tiles, and for a subclass bodies too, as met by one shape: the subject."""

    x: Reals
    y: Reals
    left: Reals
    top: Reals
    right: Reals
    bottom: Reals
    move_x: Reals
    move_y: Reals
    is_box: Wholes
    one_way: Wholes
    slot: Wholes  # -1 for a tile.
    map: Wholes
    column: Wholes
    row: Wholes
    tile: Wholes
    part: Wholes

    space: Space
    probe: Probe
    subject: Hull
    ladder_tops: bool  # Whether the top of a ladder counts as a one-way solid.
    up_columns: int  # From a cell to the one above it, as the subject sees it.
    up_rows: int
    origin_x: float  # Subtract from the subject's position to ask the probe.
    origin_y: float
    slice_start: float
    slice_end: float
    slice_time: float
    last_time: float

    def __init__(self, space: Space) -> None:
        Table.__init__(self, COLUMNS, 16)
        self.space = space
        self.probe = Probe()
        self.ladder_tops = False
        self.up_columns, self.up_rows = 0, -1

    def bind(self) -> None:
        self.x = self.real_column()
        self.y = self.real_column()
        self.left = self.real_column()
        self.top = self.real_column()
        self.right = self.real_column()
        self.bottom = self.real_column()
        self.move_x = self.real_column()
        self.move_y = self.real_column()
        self.is_box = self.whole_column()
        self.one_way = self.whole_column()
        self.slot = self.whole_column()
        self.map = self.whole_column()
        self.column = self.whole_column()
        self.row = self.whole_column()
        self.tile = self.whole_column()
        self.part = self.whole_column()

    def hull_of(self, k: int) -> Hull:
        if self.slot[k] >= 0:
            return self.space.registry.hulls[self.slot[k]]  # type: ignore[no-any-return]
        cells: Cells = self.space.maps[self.map[k]]
        return cells.hulls[self.part[k]]  # type: ignore[no-any-return]

    def set_pair(self, k: int) -> None:
        """Set the probe to the subject against piece k."""
        if self.is_box[k] and self.subject.is_box:
            self.origin_x = self.origin_y = 0.0
            self.probe.boxes(
                self.left[k] - self.subject.right,
                self.top[k] - self.subject.bottom,
                self.right[k] - self.subject.left,
                self.bottom[k] - self.subject.top,
            )
        else:
            self.origin_x, self.origin_y = self.x[k], self.y[k]
            self.probe.pair(self.subject, self.hull_of(k))

    def is_apart(self, k: int, x: float, y: float, dx: float, dy: float) -> bool:
        """Whether bounds alone show that the moving subject cannot touch piece k."""
        return (
            self.left[k] - (x + self.subject.right + max(dx, 0.0)) > TOUCH
            or x + self.subject.left + min(dx, 0.0) - self.right[k] > TOUCH
            or self.top[k] - (y + self.subject.bottom + max(dy, 0.0)) > TOUCH
            or y + self.subject.top + min(dy, 0.0) - self.bottom[k] > TOUCH
        )

    def distance_from_center(self, k: int, x: float, y: float) -> float:
        """From the subject's centre to piece k. Of pieces hit at once, the nearest is reported."""
        x += (self.subject.left + self.subject.right) / 2.0
        y += (self.subject.top + self.subject.bottom) / 2.0
        across = max(self.left[k] - x, x - self.right[k], 0.0)
        return across + max(self.top[k] - y, y - self.bottom[k], 0.0)

    def locate(self, k: int, x: float, y: float, nx: float, ny: float) -> None:
        """Set the probe's point to where the subject meets piece k."""
        probe, subject = self.probe, self.subject
        if self.is_box[k] and subject.is_box:
            left, right = max(self.left[k], x + subject.left), min(self.right[k], x + subject.right)
            top, bottom = max(self.top[k], y + subject.top), min(self.bottom[k], y + subject.bottom)
            probe.point_x, probe.point_y = (left + right) / 2.0, (top + bottom) / 2.0
        else:
            probe.nx, probe.ny = nx, ny
            probe.locate(subject, x, y, self.hull_of(k), self.x[k], self.y[k])

    def add_tiles(
        self, map: int, kinds: int, left: float, top: float, right: float, bottom: float
    ) -> None:
        cells: Cells = self.space.maps[map]
        west = max(floor_whole((left - cells.overhang - cells.x) / cells.width), cells.west)
        east = min(floor_whole((right + cells.overhang - cells.x) / cells.width), cells.east)
        north = max(floor_whole((top - cells.overhang - cells.y) / cells.height), cells.north)
        south = min(floor_whole((bottom + cells.overhang - cells.y) / cells.height), cells.south)
        if west > east or north > south:
            return
        if (east - west + 1.0) * (south - north + 1.0) <= 256.0 * cells.chunks.count:
            self.add_block(cells, map, kinds, west, north, east, south)
            return
        for i in range(cells.chunks.count):  # A huge shape over a sparse map.
            column, row = cells.chunks.column[i] * 16, cells.chunks.row[i] * 16
            last_column, last_row = min(east, column + 15), min(south, row + 15)
            self.add_block(
                cells, map, kinds, max(west, column), max(north, row), last_column, last_row
            )

    def add_block(
        self, cells: Cells, map: int, kinds: int, west: int, north: int, east: int, south: int
    ) -> None:
        palette = cells.palette
        for row in range(north, south + 1):
            chunk = -1
            for column in range(west, east + 1):
                if column == west or column & 15 == 0:
                    chunk = cells.buckets.item[cells.bucket(column >> 4, row >> 4)]
                tile = (
                    0
                    if chunk < 0
                    else cells.cells[(chunk << 8) + ((row & 15) << 4) + (column & 15)]
                )
                if palette.kind[tile] & kinds:
                    self.add_parts(cells, map, column, row, tile, palette.one_way[tile])
                elif self.ladder_tops and palette.kind[tile] == LADDER_TILE:
                    above = cells.number_at(column + self.up_columns, row + self.up_rows)
                    if palette.kind[above] != LADDER_TILE:
                        self.add_parts(cells, map, column, row, tile, 1)

    def add_parts(
        self, cells: Cells, map: int, column: int, row: int, tile: int, one_way: int
    ) -> None:
        parts = cells.parts
        x, y = cells.x + column * cells.width, cells.y + row * cells.height
        for part in range(cells.palette.first_part[tile], cells.palette.end_part[tile]):
            k = self.new_row()
            self.x[k], self.y[k] = x + parts.x[part], y + parts.y[part]
            self.left[k], self.top[k] = x + parts.left[part], y + parts.top[part]
            self.right[k], self.bottom[k] = x + parts.right[part], y + parts.bottom[part]
            self.move_x[k] = self.move_y[k] = 0.0
            self.is_box[k], self.one_way[k], self.slot[k] = parts.is_box[part], one_way, -1
            self.map[k], self.column[k], self.row[k] = map, column, row
            self.tile[k], self.part[k] = tile, part

    def begin_slices(self, map: int, x: float, y: float, dx: float, dy: float) -> None:
        """A long move is taken in slices, so that it visits the cells on its line and no more."""
        cells: Cells = self.space.maps[map]
        subject = self.subject
        self.slice_end, self.last_time, self.slice_time = 0.0, 1.0, 1.0
        if cells.west > cells.east:
            self.last_time = 0.0
        margin = cells.overhang + 1.0
        self.clip(
            cells.x + cells.west * cells.width - margin - subject.right - x,
            cells.x + (cells.east + 1) * cells.width + margin - subject.left - x,
            dx,
            2.0 * cells.width + subject.right - subject.left,
        )
        self.clip(
            cells.y + cells.north * cells.height - margin - subject.bottom - y,
            cells.y + (cells.south + 1) * cells.height + margin - subject.top - y,
            dy,
            2.0 * cells.height + subject.bottom - subject.top,
        )

    def clip(self, low: float, high: float, move: float, stride: float) -> None:
        if abs(move) > stride:
            self.slice_end = max(self.slice_end, min(low / move, high / move))
            self.last_time = min(self.last_time, max(low / move, high / move))
            self.slice_time = min(self.slice_time, stride / abs(move))
        elif low > max(move, 0.0) or high < min(move, 0.0):
            self.last_time = 0.0

    def next_slice(self, map: int, kinds: int, x: float, y: float, dx: float, dy: float) -> bool:
        """Replace the table by the tiles along the next slice, if there is one."""
        self.slice_start = start = self.slice_end
        if start >= self.last_time:
            return False
        self.slice_end = end = min(start + self.slice_time, self.last_time)
        self.count = 0
        self.add_tiles(
            map,
            kinds,
            x + min(dx * start, dx * end) + self.subject.left - 2.0 * TOUCH,
            y + min(dy * start, dy * end) + self.subject.top - 2.0 * TOUCH,
            x + max(dx * start, dx * end) + self.subject.right + 2.0 * TOUCH,
            y + max(dy * start, dy * end) + self.subject.bottom + 2.0 * TOUCH,
        )
        return True
