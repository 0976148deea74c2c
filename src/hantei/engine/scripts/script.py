"""Runs a script: a stack of generators, and what the innermost is waiting for."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from numbers import Real
from types import GeneratorType
from typing import Any, Protocol

from hantei.engine.checks import whole_steps
from hantei.engine.scripts.frames import Frame, frame_of

_WAITS = "a number of steps, a condition (lambda: ...), a Timer, another script or a Dialog"


class Pending(Protocol):
    """Something other than steps to wait for."""

    def is_over(self) -> bool: ...
    def answer(self) -> Any: ...


class Condition:
    def __init__(self, test: Callable[[], object]) -> None:
        self._test = test
        self._value: object = None

    def is_over(self) -> bool:
        self._value = self._test()
        if is_script(self._value):
            raise TypeError("To run another script, leave off lambda: and yield the call itself.")
        return bool(self._value)

    def answer(self) -> Any:
        return self._value


def is_script(value: object) -> bool:
    return type(value) is GeneratorType and value.gi_code.co_name != "<genexpr>"


class Script:
    """`recognise` knows the waits that belong to the game: it gives None for anything else.

    Attributes:
        steps_left: Steps until it next goes on, or looks whether it can.
    """

    def __init__(self, generator: Any, recognise: Callable[[Any], Pending | None]) -> None:
        self._frames: list[Frame] = [frame_of(generator)]
        self._recognise = recognise
        self._pending: Pending | None = None
        self._running = self._stopping = False
        self.steps_left = 0

    def advance(self) -> bool:
        """Run to the next wait, unless the last one goes on. Returns whether it has ended."""
        answer, error = None, None
        if self._pending is not None:
            try:
                if not self._pending.is_over():
                    self.steps_left = 1
                    return False
                answer = self._pending.answer()
            except Exception as raised:
                error = raised
        self._run(answer, error)
        return not self._frames

    def stop(self) -> None:
        """End it, running its `finally` blocks. If it stops itself, that is at its next wait."""
        self._stopping = True
        while self._frames and not self._running:
            frame = self._frames.pop()
            with suppress(GeneratorExit):
                frame.run(None, GeneratorExit())

    def _run(self, answer: Any, error: BaseException | None) -> None:
        self._pending, self.steps_left = None, 0
        while self._frames and not self.steps_left:
            self._running = True
            try:
                outcome = self._frames[-1].run(answer, error)
            except BaseException as raised:
                self._frames.pop()
                if not self._frames:
                    raise
                answer, error = None, raised
                continue
            finally:
                self._running = False
            answer = error = None
            if outcome.ended:
                self._frames.pop()
                answer = outcome.value
            elif self._stopping:
                self.stop()
            else:
                try:
                    self._wait_for(outcome.value)
                except (TypeError, ValueError) as raised:
                    error = raised.with_traceback(None)  # Raised at the `yield`, it names the line.

    def _wait_for(self, wait: Any) -> None:
        if inspect.isgeneratorfunction(wait):
            wait = wait()
        if wait is None:
            self.steps_left = 1
        elif type(wait) is GeneratorType:
            self._frames.append(frame_of(wait))
        elif isinstance(wait, Real) and not isinstance(wait, bool):
            self.steps_left = whole_steps(wait)
        elif (pending := self._recognise(wait)) is not None:
            self._pending, self.steps_left = (None, 0) if pending.is_over() else (pending, 1)
        elif callable(wait) and not isinstance(wait, type):
            self._pending, self.steps_left = Condition(wait), 1
        else:
            hint = " To wait until it is true, write lambda: before it." * isinstance(wait, bool)
            raise TypeError(f"A script yields {_WAITS}, not {wait!r:.60}.{hint}")
