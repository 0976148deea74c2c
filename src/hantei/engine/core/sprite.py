"""The finer settings of a game object's picture, and the playing of its animation."""

from collections.abc import Callable
from typing import Any, TypeVar

from hantei._suggest import did_you_mean
from hantei.engine.checks import finite, unknown
from hantei.engine.core import animation_clock
from hantei.engine.core.animation_clock import MAX_SPEED
from hantei.engine.core.animator import END, animator_of
from hantei.engine.core.object_record import own_record, record_of
from hantei.engine.core.slices import slice_in_world
from hantei.engine.core.sprite_style import USUAL_STYLE, GivenStyle, checked_style
from hantei.engine.core.timers import Timer
from hantei.engine.drawing.object_look import picture_source
from hantei.geometry import Shape
from hantei.media.graphics.animation import Animation, timeline_of
from hantei.media.graphics.colors import Color
from hantei.media.graphics.compositing import BlendMode
from hantei.media.graphics.placing import Anchor

T = TypeVar("T")


class Sprite:
    """An object's picture, as `self.sprite`: `self.sprite.tint = "red"`.

    Each setting can be assigned at any time, and numbers can be tweened.
    """

    __slots__ = ("_thing",)

    def __init__(self, _thing: Any) -> None:
        self._thing = _thing

    @property
    def anchor(self) -> Anchor:
        """The point of the picture that lies on the same point of the outline: "center" at first.

        With "bottom" a tall picture stands on a small outline, and squashes towards the ground.
        """
        return self._style.anchor

    @anchor.setter
    def anchor(self, value: Anchor) -> None:
        self._restyle(anchor=value)

    @property
    def pivot(self) -> Anchor:
        """The point of the picture that the object's `angle` turns it about."""
        return self._style.pivot

    @pivot.setter
    def pivot(self, value: Anchor) -> None:
        self._restyle(pivot=value)

    @property
    def tint(self) -> Color | None:
        """A colour to multiply the picture by, or None."""
        return self._style.tint

    @tint.setter
    def tint(self, value: Color | None) -> None:
        self._restyle(tint=value)

    @property
    def flash(self) -> float:
        """From 0 to 1: how far the picture is towards plain white."""
        return self._style.flash

    @flash.setter
    def flash(self, value: float) -> None:
        self._restyle(flash=value)

    @property
    def blend_mode(self) -> BlendMode:
        """One of "normal", "add" for a glow, and "multiply" for a shadow."""
        return self._style.blend_mode

    @blend_mode.setter
    def blend_mode(self, value: BlendMode) -> None:
        self._restyle(blend_mode=value)

    @property
    def feet(self) -> float:
        """For `Scene.sort_by_feet`: how far below the bottom of its outline the object stands."""
        return self._style.feet

    @feet.setter
    def feet(self, value: float) -> None:
        self._restyle(feet=value)

    @property
    def blinking(self) -> bool:
        """Whether the steps given to the object's `blink` are still running."""
        record = record_of(self._thing)
        return animation_clock.now_of(record) < record.blink_ends

    @property
    def frame(self) -> int:
        """The number of the frame that is showing, from 0. Assign one to play on from there."""
        source, age = picture_source(self._thing), animation_clock.age_of(record_of(self._thing))
        return timeline_of(source).index(age) if isinstance(source, Animation) else 0

    @frame.setter
    def frame(self, number: int) -> None:
        source = picture_source(self._thing)
        ends = timeline_of(source).ends if isinstance(source, Animation) else [1]
        number, record = _frame_number(number, len(ends)), own_record(self._thing)
        runs = record.animation_runs + (number != self.frame)  # Holding a frame is no new event.
        animation_clock.start_clock(record, ends[number - 1] if number else 0)
        record.animation_runs, record.last_change = runs, None

    @property
    def speed(self) -> float:
        """How fast the object's animations play: 1 as they were made, 2 twice as fast, 0 paused."""
        return record_of(self._thing).animation_speed

    @speed.setter
    def speed(self, value: float) -> None:
        if not 0 <= finite("speed", value) <= MAX_SPEED:
            raise ValueError(
                f"speed must be from 0 to {MAX_SPEED}, not {value!r}."
                + " To play backwards, make an Animation of frames[::-1]." * (value < 0)
            )
        record = own_record(self._thing)
        if value != record.animation_speed:
            if self._thing._hantei_animator is not None:
                self._thing._hantei_animator.notice_restart()
            animation_clock.set_speed(record, float(value))

    def on_frame(
        self, animation: str | Animation, frame: int, action: Callable[[], object]
    ) -> Timer:
        """Call `action` each time that `frame` of `animation` comes up.

        `animation` is a name in the object's `animations`, or an Animation. Frames count from 0.
        """
        number = _frame_number(frame, len(self._animation(animation).frames))
        return animator_of(self._thing, "on_frame").listen(animation, number, action)

    def on_end(self, animation: str | Animation, action: Callable[[], object]) -> Timer:
        """Call `action` each time that the last frame of `animation` has had its time."""
        self._animation(animation)
        return animator_of(self._thing, "on_end").listen(animation, END, action)

    def slice(self, name: str) -> Shape | None:
        """Where the slice with this `name` is in the world, or None if this frame has none."""
        self._check_slice(name)
        return slice_in_world(self._thing, name)

    def attach(self, thing: T, slice: str) -> T:
        """Add `thing` to the scene as a hit box that keeps to a `slice`, and return it.

        It is an ordinary sensor, with its own layer, `hits` and hooks. It is hidden on the frames
        that lack the slice, and removed with this object.
        """
        self._check_slice(slice)
        animator_of(self._thing, "attach").attach(thing, slice)
        return thing

    def __setattr__(self, name: str, value: Any) -> None:
        if not hasattr(Sprite, name):
            known = [each for each in vars(Sprite) if not each.startswith("_")]
            hint = f" It is the object's own: write self.{name}." * hasattr(self._thing, name)
            raise AttributeError(f"A sprite has no {name!r}.{hint or did_you_mean(name, known)}")
        object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        return f"<Sprite of {self._thing!r}>"

    @property
    def _style(self) -> GivenStyle:
        return (record_of(self._thing).style or USUAL_STYLE).given

    def _restyle(self, **change: Any) -> None:
        own_record(self._thing).style = checked_style(self._style._replace(**change))

    def _animation(self, given: str | Animation) -> Animation:
        animations = self._thing.animations
        if isinstance(given, str) and given not in animations:
            if not animations:
                raise ValueError(f"Set {type(self._thing).__name__}.animations before this.")
            raise unknown("animation", given, animations)
        animation = animations[given] if isinstance(given, str) else given
        if not isinstance(animation, Animation):
            raise TypeError(f"animation must be an Animation or the name of one, not {given!r}.")
        return animation

    def _check_slice(self, name: str) -> None:
        pictures = [self._thing.image, *self._thing.animations.values()]
        known = {n: None for each in pictures if isinstance(each, Animation) for n in each.slices}
        if name in known:
            return
        if known:
            raise unknown("slice", name, known)
        if self._thing.animations:  # An `image` may yet give way to one that has it.
            raise ValueError(
                f"There is no slice called {name!r}: the animations have none. "
                "In Aseprite, tick Slices in File > Export Sprite Sheet."
            )


class SpriteOfObject:
    """Unlike a property, it gives way to a game's own `self.sprite`."""

    def __get__(self, thing: Any, owner: type) -> Any:
        if thing is None:
            return self
        sprite = thing.__dict__.get("_hantei_sprite")
        if sprite is None or sprite._thing is not thing:  # A copy of an object has its original's.
            sprite = thing.__dict__["_hantei_sprite"] = Sprite(thing)
        return sprite


def _frame_number(number: int, count: int) -> int:
    if finite("frame", number) % 1 or not -count <= number < count:
        raise ValueError(f"There is no frame {number!r}: the animation has 0 to {count - 1}.")
    return int(number) % count
