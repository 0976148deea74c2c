"""How far each object is through its animation.

The clock is a few numbers in the object's record, from which the age follows at any step, so an
animation costs nothing while it plays.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from hantei.engine.core.object_record import ObjectRecord, record_of
from hantei.engine.drawing.object_look import picture_source
from hantei.media.graphics.animation import Animation, timeline_of

MAX_SPEED = 100  # So that one step has a bounded number of events.


class _Change(NamedTuple):
    """How the clock stood before the first change of picture in a step."""

    step: int
    source: Any
    clock: tuple[int, float, int]
    repeated: bool  # The step before had a change too.


def now_of(record: ObjectRecord) -> int:
    return 0 if record.scene is None else int(record.scene.steps)


def age_of(record: ObjectRecord) -> int:
    return record.animation_age(now_of(record))


def start_clock(record: ObjectRecord, age: float = 0) -> None:
    record.animation_began, record.animation_start = now_of(record), age
    record.animation_runs += 1


def set_speed(record: ObjectRecord, speed: float) -> None:
    now, change = now_of(record), record.last_change
    if change is not None and change.step == now:  # That clock may yet be taken up again.
        began, start, runs = change.clock
        start += (now - began) * record.animation_speed
        record.last_change = change._replace(clock=(now, start, runs))
    record.animation_start += (now - record.animation_began) * record.animation_speed
    record.animation_began, record.animation_speed = now, speed


def shown_by(thing: Any) -> Any:
    """As `picture_source`, but it never fails.

    An object with a `draw` of its own may keep anything in these attributes, and a property among
    them may not be ready to be read.
    """
    try:
        return picture_source(thing)
    except Exception:
        return None


def notice_change(thing: Any, before: Any) -> None:
    """After an assignment to an attribute that chooses its picture, which was `before`."""
    record = record_of(thing)
    if record.scene is None or not thing.game._compatibility.assigning_starts_animation:
        return
    after, now, change = shown_by(thing), now_of(record), record.last_change
    if after is before:
        return
    if change is None or change.step != now:
        clock = record.animation_began, record.animation_start, record.animation_runs
        repeated = change is not None and change.step == now - 1
        change = record.last_change = _Change(now, before, clock, repeated)
    record.animation_began, record.animation_start, record.animation_runs = change.clock
    if not _carries_on(change, after, age_of(record)):
        start_clock(record)


def _carries_on(change: _Change, after: Any, age: int) -> bool:
    """Games assign a default and then the real one in every step, or make a new one in each."""
    before = change.source
    if not (isinstance(before, Animation) and isinstance(after, Animation)):
        return False
    if after is before:
        return change.repeated or not after.finished(age)
    alike = before.loop == after.loop and timeline_of(before).ends == timeline_of(after).ends
    return alike and (after.loop or change.repeated)
