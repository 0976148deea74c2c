"""Things that happen after a number of steps: timers, sequences and tweens."""

from collections.abc import Callable, Sequence
from typing import Any

from hantei._suggest import did_you_mean
from hantei.engine.checks import finite, whole_steps
from hantei.engine.core.easing import Ease, find_ease
from hantei.geometry import Vec

Action = Callable[[], object]


class Timer:
    """Something scheduled by `after`, `every`, `sequence` or `tween`.

    Attributes:
        active: False once it has finished or been cancelled.
        steps_left: Steps until it next acts or, for a tween, ends.
    """

    def __init__(self) -> None:
        self.active = True
        self.steps_left = 0

    def cancel(self) -> None:
        """Stop it. Nothing more happens."""
        self.active = False

    def _tick(self) -> None:
        raise NotImplementedError


class _Sequence(Timer):
    def __init__(self, parts: Sequence[float | Action], repeat: bool) -> None:
        super().__init__()
        self._parts = [part if callable(part) else whole_steps(part) for part in parts]
        if repeat and not any(isinstance(part, int) and part for part in self._parts):
            raise ValueError("Something that repeats must wait for at least 1 step each time.")
        self._repeat = repeat
        self._next = 0

    def _tick(self) -> None:
        self.steps_left -= 1
        if self.steps_left <= 0:
            self._run()

    def _run(self) -> None:
        while self.active and self.steps_left <= 0:
            if self._next == len(self._parts):
                self._next, self.active = 0, self._repeat
                continue
            part = self._parts[self._next]
            self._next += 1
            if callable(part):
                part()
            else:
                self.steps_left = part


class _Tween(Timer):
    def __init__(
        self, target: Any, steps: int, ease: Ease, then: Action | None, ends: dict[str, Any]
    ) -> None:
        super().__init__()
        self.steps_left = self._steps = whole_steps(steps, 1)
        self._target, self._ease, self._then = target, find_ease(ease), then
        self._ranges = {}
        for name, end in ends.items():
            if not hasattr(target, name):
                hint = did_you_mean(name, dir(target))
                raise ValueError(f"{type(target).__name__} has no {name!r} to tween.{hint}")
            start = getattr(target, name)
            for number in (*_numbers(start), *_numbers(end)):
                finite(name, number)
            if len(_numbers(start)) != len(_numbers(end)):
                raise ValueError(f"{name} cannot go from {start!r} to {end!r}.")
            self._ranges[name] = (start, end)

    def _tick(self) -> None:
        if getattr(self._target, "removed", False):
            self.cancel()
            return
        self.steps_left -= 1
        share = self._ease(1 - self.steps_left / self._steps)
        assign = getattr(self._target, "_assign_tweened", self._target.__setattr__)
        for name, (start, end) in self._ranges.items():
            assign(name, _between(start, end, share) if self.steps_left else _like(start, end))
        if not self.steps_left:
            self.active = False
            if self._then:
                self._then()


def _numbers(value: Any) -> Sequence[Any]:
    return value if isinstance(value, tuple | list) else (value,)


def _like(start: Any, value: Any) -> Any:
    return Vec(*value) if isinstance(start, Vec) else value


def _between(start: Any, end: Any, share: float) -> Any:
    if isinstance(start, tuple | list):
        return _like(start, tuple(a + (b - a) * share for a, b in zip(start, end, strict=True)))
    return start + (end - start) * share


def _action(action: Action) -> Action:
    if not callable(action):
        raise TypeError(
            f"A timer needs a function, not {action!r}. Leave off the brackets, as in "
            "after(60, self.fire), or write lambda: before the call."
        )
    return action


class Schedule:
    """Timers that belong to a scene or an object: they pause with it and end with it."""

    _timers: tuple[Timer, ...] = ()

    def after(self, steps: int, action: Action) -> Timer:
        """Call `action` once, this many steps from now."""
        return self.sequence(max(1, whole_steps(steps)), _action(action))

    def every(self, steps: int, action: Action) -> Timer:
        """Call `action` again and again, this many steps apart, first `steps` from now."""
        return self.sequence(whole_steps(steps, 1), _action(action), repeat=True)

    def sequence(self, *parts: int | Action, repeat: bool = False) -> Timer:
        """Do `parts` in turn, from now: a function is called, a number waits that many steps.

        For example `self.sequence(self.warn, 30, self.fire, 90, repeat=True)`.
        """
        timer = _Sequence(parts, repeat)
        self._start_timer(timer)
        timer._run()
        return timer

    def tween(
        self,
        target: object,
        steps: int,
        /,
        *,
        ease: Ease = "in_out",
        then: Action | None = None,
        **values: float | Sequence[float],
    ) -> Timer:
        """Change attributes of `target` smoothly: `self.tween(ship, 30, y=200, alpha=0.5)`.

        `ease` is "linear", "in", "out", "in_out", "sine", "back", "bounce", "elastic" or a
        function. `then` is called at the end. An object's `x`, `y` and `center` move it as
        `move_by` does. A new tween takes over from this owner's older ones on the same attribute.

        It takes `steps` steps, and `values` are the attributes with what each ends at.
        """
        tween = _Tween(target, steps, ease, then and _action(then), values)
        for older in self._timers:
            if isinstance(older, _Tween) and older._target is target and older.active:
                older._ranges = {k: v for k, v in older._ranges.items() if k not in values}
                older.active = bool(older._ranges)
        self._start_timer(tween)
        return tween

    def _start_timer(self, timer: Timer) -> None:
        self._timers += (timer,)

    def _tick_timers(self, timers: tuple[Timer, ...]) -> None:
        ended = False
        for timer in timers:
            if timer.active:
                timer._tick()
            ended = ended or not timer.active
        if ended:
            self._timers = tuple(timer for timer in self._timers if timer.active)

    def _cancel_timers(self) -> None:
        for timer in self._timers:
            timer.cancel()
        self._timers = ()
