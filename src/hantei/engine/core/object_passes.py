# cython: nonecheck=True
"""The parts of a step that loop over objects. Each visits only the objects that need it."""

from __future__ import annotations

from typing import Any

import cython

from hantei.engine.core.duties import NO_BODY, TIMERS

if not cython.compiled:
    from hantei.engine.core.object_record import ObjectRecord
    from hantei.engine.core.object_table import ObjectTable, RecordList


class Cursor:
    """Goes through a list while hooks add and remove objects. Those added meanwhile wait."""

    source: RecordList
    index: int
    insertions: int
    number: int  # Of the record that was given last.
    last_number: int

    def __init__(self, source: RecordList, last_number: int) -> None:
        self.source, self.last_number = source, last_number
        self.index = self.number = 0
        self.insertions = self.source.insertions

    def advance(self) -> ObjectRecord | None:
        source = self.source
        if self.insertions != source.insertions:
            self.insertions, self.index = source.insertions, source.index_after(self.number)
        record: ObjectRecord
        while self.index < len(source.records):
            record = source.records[self.index]
            self.index += 1
            if record.number > self.last_number:
                break
            if record.present:
                self.number = record.number
                return record
        return None


def begin_step(table: ObjectTable) -> list[Any]:
    """Returns each object that has timers, with the timers that this step is to count."""
    each: RecordList
    record: ObjectRecord
    for each in table.lists:
        each.compact()
    for record in table.bodiless.records:
        if record.body is None:
            record.previous_x, record.previous_y = record.x, record.y
        else:
            table.relieve(record, NO_BODY)
    owners = []
    for record in table.timed.records:
        timers = record.thing._timers
        if timers:
            owners.append((record.thing, timers))
        else:
            record.own_duties &= ~TIMERS
            table.relieve(record, TIMERS)
    return owners


def update_objects(table: ObjectTable) -> None:
    cursor = Cursor(table.updated, table.added)
    record = cursor.advance()
    while record is not None:
        if not record.thing.removed:
            record.thing.update()
        record = cursor.advance()


def remove_objects_without_their_body(table: ObjectTable) -> None:
    """For when a game has taken bodies out of the world itself."""
    record: ObjectRecord
    for record in list(table.records.values()):
        if record.body is not None and record.body.removed:
            record.thing.remove()


def move_bodiless(table: ObjectTable) -> None:
    record: ObjectRecord
    for record in table.bodiless.records:
        if record.present and record.body is None and (record.vx != 0 or record.vy != 0):
            record.x += record.vx
            record.y += record.vy


class ScreenRules:
    """`stay_on_screen` and `remove_off_screen`, for the views of a scene's cameras."""

    left: float
    top: float
    right: float
    bottom: float
    held: list[ObjectRecord]
    views: list[Any]  # Each camera's target and edges. With one camera it is empty.

    def __init__(self) -> None:
        self.held, self.views = [], []

    def look_through(self, cameras: Any) -> None:
        self.left, self.top, self.right, self.bottom = cameras.first._edges()
        self.views = []
        for camera in cameras.watching if cameras.added else ():
            self.views.append((camera.target, camera._edges()))

    def choose_view(self, record: ObjectRecord) -> None:
        """That of the camera which follows it, or else the one it is deepest in or nearest."""
        left, top = record.actual_x() + record.left, record.actual_y() + record.top
        best = -1e300
        for target, edges in self.views:
            west, north, east, south = edges
            across = min(left - west, east - (left + record.width))
            depth = min(across, top - north, south - (top + record.height))
            if target is record.thing:
                depth = 1e300
            if depth > best:
                best = depth
                self.left, self.top, self.right, self.bottom = west, north, east, south

    def slow_at_edges(self, table: ObjectTable, cameras: Any) -> None:
        """Shorten the coming step, so that the swept path itself stays on screen."""
        self.held = []
        if not table.kept_on_screen.records:
            return
        self.look_through(cameras)
        record: ObjectRecord
        for record in table.kept_on_screen.records:
            if record.present and record.thing.stay_on_screen:
                self.held.append(record)
                if self.views:
                    self.choose_view(record)
                left, top = record.actual_x() + record.left, record.actual_y() + record.top
                right, bottom = left + record.width, top + record.height
                vx, vy = record.velocity_x(), record.velocity_y()
                allowed_x = max(min(vx, max(0.0, self.right - right)), min(0.0, self.left - left))
                allowed_y = max(min(vy, max(0.0, self.bottom - bottom)), min(0.0, self.top - top))
                if allowed_x != vx or allowed_y != vy:
                    record.set_velocity(allowed_x, allowed_y)

    def push_inside(self) -> None:
        """Bring back those that gravity, a lift or the camera has left outside."""
        record: ObjectRecord
        for record in self.held:
            if self.views:
                self.choose_view(record)
            left, top = record.actual_x() + record.left, record.actual_y() + record.top
            dx = max(self.left - left, min(0.0, self.right - (left + record.width)))
            dy = max(self.top - top, min(0.0, self.bottom - (top + record.height)))
            if dx != 0 or dy != 0:
                record.thing.move_by(dx, dy)
                vx, vy = record.velocity_x(), record.velocity_y()
                record.set_velocity(0.0 if vx * dx < 0 else vx, 0.0 if vy * dy < 0 else vy)
        self.held = []

    def remove_leavers(self, table: ObjectTable, cameras: Any) -> None:
        if not table.removed_off_screen.records:
            return
        self.look_through(cameras)
        cursor = Cursor(table.removed_off_screen, table.added)
        record = cursor.advance()
        while record is not None:
            if record.thing.remove_off_screen and self.has_left_all(record):
                record.thing.remove()
            record = cursor.advance()

    def has_left_all(self, record: ObjectRecord) -> bool:
        if not self.views:
            return self.has_left(record)
        gone = True
        for _, edges in self.views:
            self.left, self.top, self.right, self.bottom = edges
            if not self.has_left(record):
                gone = False
        return gone

    def has_left(self, record: ObjectRecord) -> bool:
        """Whether it is outside, and has either been inside or is flying further away."""
        left, top = record.actual_x() + record.left, record.actual_y() + record.top
        across = (1 if left >= self.right else 0) - (1 if left + record.width <= self.left else 0)
        down = (1 if top >= self.bottom else 0) - (1 if top + record.height <= self.top else 0)
        if across == 0 and down == 0:
            record.was_on_screen = True
            return False
        leaving = across * record.velocity_x() > 0 or down * record.velocity_y() > 0
        return record.was_on_screen or leaving
