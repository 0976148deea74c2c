"""Things that happen after a number of steps: timers, sequences and tweens."""

import inspect
from collections.abc import Callable, Generator, Sequence
from typing import Any

from hantei._suggest import did_you_mean
from hantei.engine.checks import finite, whole_steps
from hantei.engine.core.easing import Ease, find_ease
from hantei.engine.scripts.script import Pending, Script, is_script
from hantei.geometry import Vec

Action = Callable[[], object]
Part = int | Action | Generator[Any, Any, Any]
_MUST_WAIT = "Something that repeats must wait for at least 1 step each time."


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


class _UntilEnded:
    def __init__(self, timer: Timer) -> None:
        self._timer = timer

    def is_over(self) -> bool:
        return not self._timer.active

    def answer(self) -> None:
        return None


class _UntilClosed:
    """Pushes a scene, such as a dialog, and waits until it has been popped."""

    def __init__(self, game: Any, scene: Any) -> None:
        self._game, self._scene = game, scene
        game._hantei.stack.push(scene, awaited=True)

    def is_over(self) -> bool:
        return "game" in vars(self._scene) and self._scene not in self._game.scenes

    def answer(self) -> Any:
        return self._scene._hantei.answer


class _Sequence(Timer):
    def __init__(self, owner: Any, parts: Sequence[Part], repeat: bool) -> None:
        super().__init__()
        self._parts: list[Any] = [
            part if callable(part) or is_script(part) else whole_steps(part) for part in parts
        ]
        if repeat and any(map(is_script, self._parts)):
            raise TypeError("A script that repeats is given without brackets, as in self.patrol.")
        waits = (
            part if type(part) is int else inspect.isgeneratorfunction(part) for part in self._parts
        )
        if repeat and not any(waits):
            raise ValueError(_MUST_WAIT)
        self._owner, self._repeat = owner, repeat
        self._next = 0
        self._script: Script | None = None

    def cancel(self) -> None:
        super().cancel()
        if self._script is not None:
            self._script.stop()

    def _tick(self) -> None:
        self.steps_left -= 1
        if self.steps_left <= 0:
            self._run()

    def _run(self) -> None:
        rounds = 0
        while self.active and self.steps_left <= 0:
            if self._script is not None:
                ended = self._script.advance()
                self.steps_left = self._script.steps_left
                self._script = None if ended else self._script
            elif self._next < len(self._parts):
                self._next += 1
                self._begin(self._parts[self._next - 1])
            else:
                self._next, self.active, rounds = 0, self._repeat, rounds + 1
                if rounds > 1:
                    self.active = False
                    raise ValueError(_MUST_WAIT)

    def _begin(self, part: Any) -> None:
        if type(part) is int:
            self.steps_left = part
        elif is_script(result := part() if callable(part) else part):
            self._script = Script(result, self._recognise)

    def _recognise(self, wait: Any) -> Pending | None:
        if isinstance(wait, Timer):
            return _UntilEnded(wait)
        is_scene = isinstance(wait, Schedule) and hasattr(type(wait), "on_escape")
        return _UntilClosed(self._owner.game, wait) if is_scene else None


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
            if name == "scale" and len(_numbers(start)) + len(_numbers(end)) == 3:
                start, end = ((_numbers(each)[0], _numbers(each)[-1]) for each in (start, end))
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
            if then := self._then:
                then()


def _numbers(value: Any) -> Sequence[Any]:
    return value if isinstance(value, tuple | list) else (value,)


def _like(start: Any, value: Any) -> Any:
    return Vec(*value) if isinstance(start, Vec) else value


def _between(start: Any, end: Any, share: float) -> Any:
    if isinstance(start, tuple | list):
        return _like(start, tuple(a + (b - a) * share for a, b in zip(start, end, strict=True)))
    return start + (end - start) * share


def checked_action(action: Action) -> Action:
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
        return self.sequence(max(1, whole_steps(steps)), checked_action(action))

    def every(self, steps: int, action: Action) -> Timer:
        """Call `action` again and again, this many steps apart, first `steps` from now."""
        return self.sequence(whole_steps(steps, 1), checked_action(action), repeat=True)

    def sequence(self, *parts: Part, repeat: bool = False) -> Timer:
        """Do `parts` in turn, from now: a function is called, a number waits that many steps.

        For example `self.sequence(self.warn, 30, self.fire, 90, repeat=True)`.

        A function with `yield` in it is a script, and the sequence goes on once it has ended. It
        yields what to wait for: steps, a condition, a Timer, another script or a Dialog.
        """
        timer = _Sequence(self, parts, repeat)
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
        tween = _Tween(target, steps, ease, then and checked_action(then), values)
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
