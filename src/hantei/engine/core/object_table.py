# cython: nonecheck=True
"""A scene's objects, oldest first, indexed by class and by what a step must do for them."""

from __future__ import annotations

from abc import ABCMeta
from typing import Any

import cython

from hantei.engine.core.duties import NO_BODY, REMOVE_OFF_SCREEN, STAY_ON_SCREEN, TIMERS, UPDATE

if not cython.compiled:
    from hantei.engine.core.duties import duties_gained, duties_in, duties_of_class
    from hantei.engine.core.object_record import ClassGroup, Interpolation, ObjectRecord


class RecordList:
    """The records with one duty, oldest first. Those that have left stay until `compact`."""

    duty: int
    records: list[ObjectRecord]
    stale: bool
    insertions: int  # Counts those in the middle, which make a loop over it find its place again.

    def __init__(self, duty: int) -> None:
        self.duty, self.records, self.stale, self.insertions = duty, [], False, 0

    def add(self, record: ObjectRecord) -> None:
        if not record.lists & self.duty:
            record.lists |= self.duty
            place = self.index_after(record.number)
            if place == 0 or self.records[place - 1] is not record:
                self.insertions += place < len(self.records)
                self.records.insert(place, record)

    def index_after(self, number: int) -> int:
        low, high = 0, len(self.records)
        record: ObjectRecord
        while low < high:
            middle = (low + high) >> 1
            record = self.records[middle]
            if record.number <= number:
                low = middle + 1
            else:
                high = middle
        return low

    def compact(self) -> None:
        if self.stale:
            record: ObjectRecord
            kept = []
            for record in self.records:
                if record.lists & self.duty:
                    kept.append(record)
            self.records, self.stale = kept, False


class ObjectTable:
    records: dict[int, ObjectRecord]  # By number.
    groups: dict[Any, ClassGroup]  # By class.
    updated: RecordList
    kept_on_screen: RecordList
    removed_off_screen: RecordList
    timed: RecordList
    bodiless: RecordList
    lists: list[RecordList]
    interpolation: Interpolation
    added: int
    names: Any  # Of the objects' classes, for the checksum; None once they have changed.

    def __init__(self) -> None:
        self.interpolation, self.groups, self.added = Interpolation(), {}, 0
        self.reindex([])

    def reindex(self, records: list[ObjectRecord]) -> None:
        """Hold these records and no others."""
        self.records, self.names = {}, None
        self.updated, self.timed = RecordList(UPDATE), RecordList(TIMERS)
        self.kept_on_screen, self.bodiless = RecordList(STAY_ON_SCREEN), RecordList(NO_BODY)
        self.removed_off_screen = RecordList(REMOVE_OFF_SCREEN)
        self.lists = [self.updated, self.timed, self.bodiless]
        self.lists += [self.kept_on_screen, self.removed_off_screen]
        group: ClassGroup
        record: ObjectRecord
        for group in self.groups.values():
            group.members = {}
        for record in records:
            record.lists = 0
            self.index(record)

    def add(self, record: ObjectRecord) -> None:
        self.added += 1
        record.number, record.present = self.added, True
        record.table, record.interpolation = self, self.interpolation
        self.index(record)

    def index(self, record: ObjectRecord) -> None:
        kind = type(record.thing)
        group: ClassGroup | None = self.groups.get(kind)
        if group is None:
            group = self.groups[kind] = ClassGroup(kind)
            group.duties = duties_of_class(kind)
        record.group = group
        group.members[record.number] = record.thing
        self.records[record.number], self.names = record, None
        self.enlist(record)

    def notice_attributes(self, record: ObjectRecord) -> None:
        record.own_duties |= duties_in(record.thing.__dict__)
        if record.present:
            self.enlist(record)

    def enlist(self, record: ObjectRecord) -> None:
        """Put the record on the list of each duty that it has."""
        duties = record.group.duties | record.own_duties | (NO_BODY if record.body is None else 0)
        each: RecordList
        if duties & ~record.lists:
            for each in self.lists:
                if duties & each.duty:
                    each.add(record)

    def relieve(self, record: ObjectRecord, duties: int) -> None:
        """Take the record off the lists of these duties."""
        each: RecordList
        for each in self.lists:
            if record.lists & duties & each.duty:
                each.stale = True
        record.lists &= ~duties

    def remove(self, record: ObjectRecord) -> None:
        del self.records[record.number], record.group.members[record.number]
        record.present, self.names = False, None
        self.relieve(record, -1)

    def notice_classes(self) -> None:
        """A class may have been given a hook or a rule since its objects were added."""
        group: ClassGroup
        for group in self.groups.values():
            if group.members:
                duties = duties_gained(group.kind, group.duties)
                if duties:
                    group.duties |= duties
                    for number in group.members:
                        self.enlist(self.records[number])

    def change_class(self, record: ObjectRecord) -> None:
        """After an assignment to an object's `__class__`."""
        del record.group.members[record.number]
        self.index(record)
        group: ClassGroup = record.group
        group.members = dict(sorted(group.members.items()))

    def all(self, kind: Any) -> list[Any]:
        """The instances of a class, oldest first."""
        if type(kind) is not type and type(kind) is not ABCMeta:
            # A tuple of classes, or a protocol, whose answer may differ within a class.
            things = [each.thing for each in self.records.values()]
            return [thing for thing in things if isinstance(thing, kind)]
        found: list[Any] = self.members_of(kind)
        if len(found) == 1:
            return list(found[0].values())
        merged: dict[int, Any] = {}
        for members in found:
            merged.update(members)
        return [merged[number] for number in sorted(merged)]

    def first(self, kind: Any) -> Any:
        if type(kind) is not type and type(kind) is not ABCMeta:
            return next(iter(self.all(kind)), None)
        oldest, thing = self.added + 1, None
        members: dict[int, Any]
        for members in self.members_of(kind):
            for number in members:
                if number < oldest:
                    oldest, thing = number, members[number]
                break
        return thing

    def members_of(self, kind: Any) -> list[Any]:
        group: ClassGroup
        found = []
        for group in self.groups.values():
            if group.members and issubclass(group.kind, kind):
                found.append(group.members)
        return found

    def newest_of_each_class(self) -> list[Any]:
        group: ClassGroup
        found = []
        for group in self.groups.values():
            if group.members:
                found.append(next(reversed(group.members.values())))
        return found

    def class_names(self) -> Any:
        """Each object's class name after a space, as bytes."""
        record: ObjectRecord
        if self.names is None:
            names = [""]
            for record in self.records.values():
                names.append(record.group.name)
            self.names = " ".join(names).encode()
        return self.names

    def add_bodiless_positions(self, x: float, y: float) -> Any:
        """`x, y` plus the position of each object that has no body; None if there is none."""
        record: ObjectRecord
        found = False
        for record in self.bodiless.records:
            if record.present and record.body is None:
                x, y, found = x + record.x, y + record.y, True
        return (x, y) if found else None
