# cython: nonecheck=True
"""What the engine keeps about one game object: its row in the scene's object table."""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from hantei.geometry.native import floor_whole, start_class_at_zero
    from hantei.physics.body import (
        Body,
        body_angle,
        body_vx,
        body_vy,
        body_x,
        body_y,
        is_turned,
        previous_x,
        previous_y,
        set_body_velocity,
    )


class Interpolation:
    """Shared by a scene's records. `blend` is 1, except while a frame is being drawn."""

    blend: float

    def __init__(self) -> None:
        self.blend = 1.0


class ClassGroup:
    """The objects of one class in one table."""

    kind: Any
    name: Any
    members: dict[int, Any]  # By number, oldest first.
    duties: int  # Those that the class gives to every member.

    def __init__(self, kind: Any) -> None:
        self.kind, self.name, self.members, self.duties = kind, kind.__name__, {}, 0


class ObjectRecord:
    """An object's place, body, outline and clocks. Its other attributes are its own.

    Until the object joins a scene its record may be shared, with every new object or with a copy
    of this one. So change it only through `own_record`.
    """

    thing: Any  # This and the next four are None until it joins.
    scene: Any
    table: Any
    group: ClassGroup
    interpolation: Interpolation
    body: Body | None
    outline: Any  # A shape at x = y = 0. An object with none is a point.

    number: int  # Counts from 1, in the order of adding.
    present: bool  # In the table: added, and not yet removed.
    own_duties: int  # Those assigned to this object alone.
    lists: int  # Bits for the table's lists that it is on.
    saved_by: int  # The serial number of the last keyframe to save it.

    x: float  # These six hold the motion of an object that has no body.
    y: float
    previous_x: float
    previous_y: float
    vx: float
    vy: float
    inset_x: float  # The body's x, y less the object's: a hit box may be smaller than the outline.
    inset_y: float
    pivot_x: float  # From there to the hit box's centre, which is the x, y of a body that turns.
    pivot_y: float
    left: float  # The outline's bounds.
    top: float
    width: float
    height: float
    is_box: bool

    placed: bool  # GameObject.__init__ has run.
    has_velocity: bool  # Else the class's is taken when it joins; likewise for has_visible.
    has_visible: bool
    visible: bool
    was_on_screen: bool
    drawn_by_scene: bool  # A ready-made screen draws its menu itself.
    attached: bool  # A hit box on another's picture, whose outline is not drawn.
    style: Any  # The `Style` that its `Sprite` has been given, or None.
    animation_began: int  # Steps of the scene, as are the flash's and the blink's.
    animation_start: float  # The animation's age then.
    animation_speed: float
    animation_runs: int  # How often its clock has been started.
    last_change: Any  # Of picture: see animation_clock.py.
    flash_began: int
    flash_ends: int
    blink_began: int
    blink_ends: int
    blink_every: int

    def __init__(self) -> None:
        self.thing = self.scene = self.table = self.body = self.outline = None
        self.group = self.interpolation = None  # type: ignore[assignment]
        self.style = self.last_change = None
        self.flash_began, self.animation_speed = -1000, 1.0

    def copy(self) -> ObjectRecord:
        other: ObjectRecord = ObjectRecord.__new__(ObjectRecord)
        other.load(self)
        return other

    def load(self, other: ObjectRecord) -> None:
        self.thing, self.scene, self.table = other.thing, other.scene, other.table
        self.group, self.interpolation = other.group, other.interpolation
        self.body, self.outline = other.body, other.outline
        self.number, self.present, self.own_duties = other.number, other.present, other.own_duties
        self.x, self.y, self.vx, self.vy = other.x, other.y, other.vx, other.vy
        self.previous_x, self.previous_y = other.previous_x, other.previous_y
        self.inset_x, self.inset_y, self.is_box = other.inset_x, other.inset_y, other.is_box
        self.pivot_x, self.pivot_y = other.pivot_x, other.pivot_y
        self.left, self.top = other.left, other.top
        self.width, self.height = other.width, other.height
        self.placed, self.has_velocity = other.placed, other.has_velocity
        self.has_visible, self.visible = other.has_visible, other.visible
        self.was_on_screen, self.drawn_by_scene = other.was_on_screen, other.drawn_by_scene
        self.attached, self.style, self.last_change = other.attached, other.style, other.last_change
        self.animation_began, self.animation_start = other.animation_began, other.animation_start
        self.animation_speed, self.animation_runs = other.animation_speed, other.animation_runs
        self.blink_began, self.blink_ends = other.blink_began, other.blink_ends
        self.blink_every = other.blink_every
        self.flash_began, self.flash_ends = other.flash_began, other.flash_ends

    def __reduce__(self) -> Any:
        if self.thing is not None:
            raise TypeError(f"{self.thing!r} is in a scene, so it cannot be copied or pickled.")
        given = self.x, self.y, self.previous_x, self.previous_y, self.vx, self.vy
        flags = self.placed, self.has_velocity, self.has_visible, self.visible
        look = self.style, self.animation_start, self.animation_speed
        return ObjectRecord, (), (given, flags, self.own_duties, look)

    def __setstate__(self, state: Any) -> None:
        given, flags, self.own_duties, look = state
        self.style, self.animation_start, self.animation_speed = look
        self.x, self.y, self.previous_x, self.previous_y, self.vx, self.vy = given
        self.placed, self.has_velocity, self.has_visible, self.visible = flags

    def animation_age(self, now: int) -> int:
        """In steps at a speed of 1. Ten steps at 0.1 must make one, hence the nudge."""
        played = (now - self.animation_began) * self.animation_speed
        return floor_whole(self.animation_start + played + 1e-6)

    def blinked_out(self, now: int) -> bool:
        return now < self.blink_ends and (now - self.blink_began) // self.blink_every & 1 == 0

    def has_turned(self) -> bool:
        return self.body is not None and is_turned(self.body)

    def to_body_x(self) -> float:
        return self.inset_x + self.pivot_x if self.has_turned() else self.inset_x

    def to_body_y(self) -> float:
        return self.inset_y + self.pivot_y if self.has_turned() else self.inset_y

    def shown_angle(self) -> float:
        """Its body's angle, between the last two steps while a frame is drawn."""
        body = self.body
        if body is None or not is_turned(body):
            return 0.0
        return body_angle(body, 0.0 if self.interpolation is None else 1 - self.interpolation.blend)

    def actual_x(self) -> float:
        body = self.body
        return self.x if body is None else body_x(body) - self.to_body_x()

    def actual_y(self) -> float:
        body = self.body
        return self.y if body is None else body_y(body) - self.to_body_y()

    def earlier_x(self) -> float:
        body = self.body
        return self.previous_x if body is None else previous_x(body) - self.to_body_x()

    def earlier_y(self) -> float:
        body = self.body
        return self.previous_y if body is None else previous_y(body) - self.to_body_y()

    def shown_x(self) -> float:
        """Its x as the game sees it: between the last two steps while a frame is drawn."""
        now = self.actual_x()
        if self.interpolation is None or self.interpolation.blend == 1:
            return now
        body = self.body
        moved = now - self.previous_x if body is None else body_x(body) - previous_x(body)
        return now - moved * (1 - self.interpolation.blend)

    def shown_y(self) -> float:
        now = self.actual_y()
        if self.interpolation is None or self.interpolation.blend == 1:
            return now
        body = self.body
        moved = now - self.previous_y if body is None else body_y(body) - previous_y(body)
        return now - moved * (1 - self.interpolation.blend)

    def center_x(self) -> float:
        return self.shown_x() + self.left + self.width / 2 if self.is_box else self.shown_x()

    def center_y(self) -> float:
        return self.shown_y() + self.top + self.height / 2 if self.is_box else self.shown_y()

    def velocity_x(self) -> float:
        body = self.body
        return self.vx if body is None else body_vx(body)

    def velocity_y(self) -> float:
        body = self.body
        return self.vy if body is None else body_vy(body)

    def set_velocity(self, vx: float, vy: float) -> None:
        body = self.body
        if body is None:
            self.vx, self.vy, self.has_velocity = vx, vy, True
        else:
            set_body_velocity(body, vx, vy)

    def take_over_motion(self) -> None:
        """Let go of the body, and keep where it was and how it moved."""
        self.x, self.y = self.actual_x(), self.actual_y()
        self.previous_x, self.previous_y = self.earlier_x(), self.earlier_y()
        self.vx, self.vy = self.velocity_x(), self.velocity_y()
        self.body = None


def record_of(thing: Any) -> ObjectRecord:
    record: ObjectRecord = thing._hantei
    return record


def own_record(thing: Any) -> ObjectRecord:
    """The object's record, to change."""
    record: ObjectRecord = thing._hantei
    if record.thing is None:
        record = record.copy()
        thing._hantei = record
    return record


if not cython.compiled:
    start_class_at_zero(ObjectRecord)
