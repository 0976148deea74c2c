"""How far each object is through its animation.

The clock is a few numbers in the object's record, from which the age follows at any step, so an
animation costs nothing while it plays. Assigning another one has to start the clock again, and so
the attributes that choose it are watched.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from hantei.engine.core.object_record import ObjectRecord, record_of
from hantei.media.graphics.animation import Animation, timeline_of

WATCHED = ("image", "animation", "animations")
_MISSING = object()


class _Change(NamedTuple):
    """How the clock stood before the first change of picture in a step."""

    step: int
    source: Any
    clock: tuple[int, float, int]
    habitual: bool  # The step before had a change too.


def now_of(record: ObjectRecord) -> int:
    return 0 if record.scene is None else int(record.scene.steps)


def age_of(record: ObjectRecord) -> int:
    return record.animation_age(now_of(record))


def start_clock(record: ObjectRecord, age: float = 0) -> None:
    record.animation_began, record.animation_start = now_of(record), age
    record.animation_runs += 1


def set_speed(record: ObjectRecord, speed: float) -> None:
    now = now_of(record)
    record.animation_start += (now - record.animation_began) * record.animation_speed
    record.animation_began, record.animation_speed = now, speed


class Watched:
    """Reads as the plain class attribute that it replaces, and notices each assignment."""

    __slots__ = ("name", "value")

    def __init__(self, name: str, value: Any) -> None:
        self.name, self.value = name, value

    def __get__(self, thing: Any, owner: Any) -> Any:
        return self.value if thing is None else thing.__dict__.get(self.name, self.value)

    def __set__(self, thing: Any, value: Any) -> None:
        attributes, name = thing.__dict__, self.name
        old = attributes.get(name, self.value)
        stills = name == "image" and type(value) is not Animation and type(old) is not Animation
        if value is old or (stills and not isinstance(value, Animation)):
            attributes[name] = value
            return
        before = _source(thing)
        attributes[name] = value
        _notice(thing, before)

    def __delete__(self, thing: Any) -> None:
        before = _source(thing)
        if thing.__dict__.pop(self.name, _MISSING) is _MISSING:
            raise AttributeError(self.name)
        _notice(thing, before)


class _WatchedInMixin(Watched):
    """For a value in a class that is no game object, and so is left as it is."""

    __slots__ = ()

    def __get__(self, thing: Any, owner: Any) -> Any:
        inherited = getattr(super(self.value, owner), self.name)
        return inherited if thing is None else thing.__dict__.get(self.name, inherited)


def watch_pictures(kind: type, base: type) -> None:
    """Called for each object that is added, as a game may have assigned to its class by then."""
    for name in WATCHED:
        for owner in kind.__mro__:
            if name in owner.__dict__:
                value = owner.__dict__[name]
                if type(value) is Watched or hasattr(type(value), "__get__"):
                    pass
                elif issubclass(owner, base):
                    setattr(owner, name, Watched(name, value))
                else:
                    setattr(kind, name, _WatchedInMixin(name, kind))
                break


def _source(thing: Any) -> Any:
    """As `picture_source`, but an unknown name is no error: the next line may set another."""
    animations = thing.animations
    if animations and (thing.animation or thing.image is None):
        return animations.get(thing.animation or next(iter(animations)))
    return thing.image


def _notice(thing: Any, before: Any) -> None:
    record = record_of(thing)
    if record.scene is None or not thing.game._compatibility.assigning_starts_animation:
        return
    after, now, change = _source(thing), now_of(record), record.last_change
    if after is before:
        return
    if change is None or change.step != now:
        clock = record.animation_began, record.animation_start, record.animation_runs
        habitual = change is not None and change.step == now - 1
        change = record.last_change = _Change(now, before, clock, habitual)
    record.animation_began, record.animation_start, record.animation_runs = change.clock
    if not _carries_on(change, after, age_of(record)):
        start_clock(record)


def _carries_on(change: _Change, after: Any, age: int) -> bool:
    """Games assign a default and then the real one in every step, or make a new one in each."""
    before = change.source
    if not (isinstance(before, Animation) and isinstance(after, Animation)):
        return False
    if after is before:
        return change.habitual or not after.finished(age)
    alike = before.loop == after.loop and timeline_of(before).ends == timeline_of(after).ends
    return alike and (after.loop or change.habitual)
