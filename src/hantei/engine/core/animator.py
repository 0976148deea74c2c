"""The part of an animation that is a rule: events on frames, and hit boxes that keep to slices.

Only an object that has asked for either has an animator. The scene runs them in its step, after
every `update` and before things move, so they see the frame that the step will show.
"""

from collections.abc import Callable
from typing import Any

from hantei.engine.core.animation_clock import MAX_SPEED, age_of, shown_by
from hantei.engine.core.object_record import record_of
from hantei.engine.core.slices import slice_from_center
from hantei.engine.core.timers import Timer, checked_action
from hantei.engine.drawing.object_look import picture_source
from hantei.geometry import Box, Shape, Vec
from hantei.media.graphics.animation import Animation, timeline_of

END = -1  # As an event's frame.

_UNTIL_SHOWN = Box(0, 0, 1, 1)
_MAX_STRIDES = 16


class _Event(Timer):
    def __init__(
        self, animation: str | Animation, frame: int, action: Callable[[], object]
    ) -> None:
        super().__init__()
        self.animation, self.frame, self.action = animation, frame, action


class _HitBox:
    """`shape` is its slice as last placed, measured from the owner's centre; None while hidden."""

    def __init__(self, thing: Any, slice_name: str) -> None:
        self.thing, self.slice_name = thing, slice_name
        self.shape: Shape | None = None

    def before_move(self, owner: Any) -> None:
        thing, shape = self.thing, slice_from_center(owner, self.slice_name)
        if shape is None or not owner.visible:
            thing.visible, thing.velocity, self.shape = False, (0, 0), None
            return
        if shape != self.shape or owner.moved == (0, 0) or not thing.visible:
            # A new frame or a teleport is a cut, with nothing in between to sweep through.
            if shape != self.shape:
                thing.reshape(shape)
            self.shape, thing.visible = shape, True
            if (shift := self._shift(owner)) != (0, 0):
                thing.teleport(*(thing.position + shift))
        else:
            self.catch_up(owner)
        thing.velocity = _coming_move(owner)

    def catch_up(self, owner: Any) -> None:
        if self.shape is not None and (shift := self._shift(owner)) != (0, 0):
            self.thing.move_by(*shift)

    def _shift(self, owner: Any) -> Vec:
        assert self.shape is not None
        shift: Vec = owner.center + self.shape.center - self.thing.center
        return shift if shift.length > 1e-9 else Vec(0, 0)


class Animator:
    def __init__(self, thing: Any) -> None:
        self.thing = thing
        self._events: list[_Event] = []
        self._hit_boxes: list[_HitBox] = []
        record = record_of(thing)
        source, age = picture_source(thing), age_of(record)
        # The run of the clock that has been told of, and how many of its frames.
        self._run = record.animation_runs
        just_begun = record.animation_began == record.scene.steps
        self._told, self._restarted = max(0, _frames_begun(source, age) - just_begun), just_begun

    @property
    def attached(self) -> list[Any]:
        return [each.thing for each in self._hit_boxes]

    def listen(self, animation: str | Animation, frame: int, action: Callable[[], object]) -> Timer:
        event = _Event(animation, frame, checked_action(action))
        self._events = [each for each in self._events if each.active] + [event]
        return event

    def attach(self, thing: Any, slice_name: str) -> None:
        if isinstance(thing, type) or not hasattr(thing, "__hantei_join__"):
            hint = f" Write {thing.__name__}(), with brackets." if isinstance(thing, type) else ""
            raise TypeError(f"attach needs a GameObject, not {thing!r}.{hint}")
        if thing.kind != "sensor":
            raise ValueError(f'attach needs {type(thing).__name__}.kind to be "sensor".')
        if thing is self.thing or record_of(thing).attached:
            name = type(thing).__name__
            raise ValueError(f"attach needs a new object for each slice: this {name} is in use.")
        if record_of(thing).scene is None:
            thing.reshape(_UNTIL_SHOWN)
            thing.teleport(*self.thing.center)
            thing.visible = False
            self.thing.scene.add(thing)
        record_of(thing).attached = True
        self._hit_boxes.append(_HitBox(thing, slice_name))

    def notice_restart(self) -> None:
        """Also called before a change of speed, which loses the age that the clock started at."""
        record = record_of(self.thing)
        if self._run != record.animation_runs:
            self._run, self._restarted = record.animation_runs, True
            begun = _frames_begun(shown_by(self.thing), int(record.animation_start))
            self._told = max(0, begun - 1)

    def tell_events(self) -> None:
        """Call the actions of every frame that has begun since the last step, in order."""
        thing, record = self.thing, record_of(self.thing)
        for _ in range(2):  # Again for the first frame of an animation that an action starts.
            self.notice_restart()
            source, run = picture_source(thing), self._run
            begun = _frames_begun(source, age_of(record))
            # An `image` that is a property changes unnoticed, and may leave `_told` far behind.
            first, self._told = max(self._told, begun - 2 * MAX_SPEED - 2), begun
            restarted, self._restarted = self._restarted, False
            for count in range(first, begun):
                if count and count % len(source.frames) == 0 and not (restarted and count == first):
                    self._tell(run, source, END)
                if source.loop or count < len(source.frames):
                    self._tell(run, source, count % len(source.frames))
            if thing.removed or run == record.animation_runs:
                return

    def place_hit_boxes(self) -> None:
        if any(each.thing.removed for each in self._hit_boxes):
            self._hit_boxes = [each for each in self._hit_boxes if not each.thing.removed]
        for each in self._hit_boxes:
            each.before_move(self.thing)

    def after_move(self) -> None:
        for each in self._hit_boxes:
            if not each.thing.removed:
                each.catch_up(self.thing)

    def join(self, scene: Any) -> None:
        """Its object has been carried into this scene, where its animation starts again."""
        self._run = -1
        for each in self._hit_boxes:
            each.shape = None
        scene._hantei.animators.append(self)

    def stop(self) -> None:
        for event in self._events:
            event.cancel()
        for thing in self.attached:
            thing.remove()

    def _tell(self, run: int, source: Animation, frame: int) -> None:
        thing = self.thing
        for event in self._events:
            if event.frame == frame and event.active:
                if record_of(thing).animation_runs != run:
                    return  # An earlier action has started another animation.
                if event.animation is source or event.animation == _name_playing(thing):
                    event.action()


def animator_of(thing: Any, call: str) -> Animator:
    scene = record_of(thing).scene
    if scene is None:
        raise ValueError(f"Call sprite.{call} in start(), once the object is in a scene.")
    if thing._hantei_animator is None:
        thing._hantei_animator = Animator(thing)
        scene._hantei.animators.append(thing._hantei_animator)
    animator: Animator = thing._hantei_animator
    return animator


def before_move(animators: list[Animator]) -> None:
    """This also drops those whose object has gone."""
    for animator in list(animators):
        if record_of(animator.thing).present:
            animator.tell_events()
    animators[:] = [each for each in animators if record_of(each.thing).present]
    for animator in animators:
        animator.place_hit_boxes()


def _frames_begun(source: Any, age: int) -> int:
    """Counting every lap. The end of an animation that does not loop counts as one more."""
    if not isinstance(source, Animation):
        return 0
    timeline = timeline_of(source)
    laps = age // timeline.duration
    if laps and not timeline.loop:
        return len(timeline.ends) + 1
    return laps * len(timeline.ends) + timeline.index(age) + 1


def _name_playing(thing: Any) -> str | None:
    if thing.animation or thing.image is not None:
        return thing.animation or None
    return next(iter(thing.animations), None)


def _coming_move(owner: Any) -> Vec:
    """What the owner will move by, so that the hit box is swept in the same step.

    An actor's move is not known yet. It is taken to be none along an axis where a solid is in the
    way; `catch_up` makes up the rest, and the next step reports what that meets.
    """
    body, (vx, vy) = record_of(owner).body, owner.velocity
    if body is None or body.kind != "actor":
        return Vec(vx, vy)
    return Vec(_unless_blocked(body, vx, 1, 0), _unless_blocked(body, vy, 0, 1))


def _unless_blocked(body: Any, speed: float, x: int, y: int) -> float:
    """Tests the way in strides of the body's own size, so that a thin wall is not missed."""
    box = body.bounds
    strides = int(abs(speed) / max(box.w * x + box.h * y, 1)) + 1
    if not speed or strides > _MAX_STRIDES:
        return 0.0
    parts = (speed * (n + 1) / strides for n in range(strides))
    return speed if all(body.fits(part * x, part * y) for part in parts) else 0.0
