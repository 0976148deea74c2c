# cython: nonecheck=True
"""What a step may have to do for an object, and how the table learns which objects need it.

A class can give its objects a duty, by defining `update` for example. So can an assignment to one
object, at any time: `self.update = self.flee`. On `GameObject` each of these attributes is an
`OptIn`, which reports such an assignment.
"""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from hantei.engine.core.object_record import ObjectRecord, own_record

UPDATE, STAY_ON_SCREEN, REMOVE_OFF_SCREEN, ON_COLLISION, ON_STAY, ON_EXIT = 1, 2, 4, 8, 16, 32
TIMERS, NO_BODY = 64, 128  # No attribute stands for these two.
DUTIES = {
    "update": UPDATE,
    "stay_on_screen": STAY_ON_SCREEN,
    "remove_off_screen": REMOVE_OFF_SCREEN,
    "on_collision": ON_COLLISION,
    "on_stay": ON_STAY,
    "on_exit": ON_EXIT,
}
_MISSING = object()
_opt_ins: list[OptIn] = []


class OptIn:
    """Reads as the plain class attribute or method that it replaces."""

    name: Any
    inherited: Any
    duty: int

    def __init__(self, name: str, inherited: Any) -> None:
        self.name, self.inherited, self.duty = name, inherited, DUTIES[name]

    def __get__(self, thing: Any, owner: Any) -> Any:
        if thing is None:
            return self.inherited
        value = thing.__dict__.get(self.name, _MISSING)
        # If the class has its own, this is super() asking, which ignores the object's.
        if value is not _MISSING and _is_inherited(type(thing), self.name):
            return value
        return self.inherited.__get__(thing, owner) if callable(self.inherited) else self.inherited

    def __set__(self, thing: Any, value: Any) -> None:
        thing.__dict__[self.name] = value
        record: ObjectRecord = own_record(thing)
        record.own_duties |= self.duty
        if record.present:
            record.table.enlist(record)

    def __delete__(self, thing: Any) -> None:
        if thing.__dict__.pop(self.name, _MISSING) is _MISSING:
            raise AttributeError(self.name)


def install_opt_ins(base: Any) -> None:
    for name in DUTIES:
        opt_in = OptIn(name, getattr(base, name))
        _opt_ins.append(opt_in)
        setattr(base, name, opt_in)


def _is_inherited(kind: Any, name: Any) -> bool:
    for base in kind.__mro__:
        value = base.__dict__.get(name, _MISSING)
        if value is not _MISSING:
            return type(value) is OptIn
    return True


def duties_of_class(kind: Any) -> int:
    duties = 0
    for name, duty in DUTIES.items():
        if not _is_inherited(kind, name):
            duties |= duty
    return duties


def duties_gained(kind: Any, known: int) -> int:
    """Those beyond `known` that have since been assigned to a class. This is the quick test."""
    duties = 0
    each: OptIn
    for each in _opt_ins:
        if not known & each.duty and getattr(kind, each.name) is not each.inherited:
            duties |= each.duty
    return duties


def duties_in(attributes: Any) -> int:
    """Those in an object's `__dict__`, which can be filled without an assignment."""
    duties = 0
    each: OptIn
    for each in _opt_ins:
        if each.name in attributes:
            duties |= each.duty
    return duties
