"""One running generator of a script: rewritten if it can be, and else as Python made it."""

import gc
import inspect
from collections.abc import Generator, Iterable
from types import CellType, FunctionType, GeneratorType
from typing import Any, NamedTuple, Protocol

from hantei.engine.scripts.compiling import machine_code
from hantei.engine.scripts.loop import Loop


class Outcome(NamedTuple):
    """`value` is what was yielded or, if it has `ended`, returned."""

    ended: bool
    value: Any


class Frame(Protocol):
    def run(self, answer: Any, error: BaseException | None) -> Outcome:
        """Go on from the last `yield`, which gives the answer or raises the error."""


class MachineFrame:
    """Its state is its function's closure and `point`, the number of the yield that it is at."""

    loop = Loop

    def __init__(self, function: FunctionType) -> None:
        self._function = function
        self._point = 0
        self._answer: Any = None
        self._error: BaseException | None = None
        self.suspended = False

    def run(self, answer: Any, error: BaseException | None) -> Outcome:
        self._answer, self._error, self.suspended = answer, error, False
        value = self._function(self, self._point)
        return Outcome(not self.suspended, value)

    def suspend(self, point: int, wait: Any) -> Any:
        self._point, self.suspended = point, True
        return wait

    def delegate(self, point: int, waits: Iterable[Any]) -> Any:
        return self.suspend(point, waits if type(waits) is GeneratorType else _each_of(waits))

    def resume(self) -> Any:
        answer, error, self._answer, self._error = self._answer, self._error, None, None
        if error is not None:
            raise error
        return answer


class NativeFrame:
    """While one of these is suspended, the game has no keyframes."""

    def __init__(self, generator: Generator[Any, Any, Any]) -> None:
        self._generator = generator

    def run(self, answer: Any, error: BaseException | None) -> Outcome:
        generator = self._generator
        try:
            return Outcome(False, generator.throw(error) if error else generator.send(answer))
        except StopIteration as end:
            return Outcome(True, end.value)


def frame_of(generator: Any) -> Frame:
    """Takes the generator over, so it must not be run in any other way."""
    code = generator.gi_code
    is_new = inspect.getgeneratorstate(generator) == inspect.GEN_CREATED
    machine = machine_code(code, code.co_filename) if is_new else None
    shared = _closure_of(generator) if machine else None
    if machine is None or shared is None:
        return NativeFrame(generator)
    frame = generator.gi_frame
    cells = {name: CellType(value) for name, value in frame.f_locals.items()} | shared
    closure = tuple(cells.get(name, CellType()) for name in machine.co_freevars)
    function = FunctionType(machine, frame.f_globals, closure=closure)
    generator.close()
    return MachineFrame(function)


def _closure_of(generator: Any) -> dict[str, CellType] | None:
    """The cells that a new generator shares with the function round it."""
    names = generator.gi_code.co_freevars
    if not names:
        return {}
    # Only the garbage collector can see them. The frame holds them up to Python 3.10.
    held = gc.get_referents(generator, generator.gi_frame)
    for each in held:
        if type(each) is FunctionType and each.__code__ is generator.gi_code:
            return dict(zip(names, each.__closure__ or (), strict=True))
    cells = [each for each in held if type(each) is CellType]
    if len(cells) != len(names) + len(generator.gi_code.co_cellvars):
        return None
    return dict(zip(names, cells[-len(names) :], strict=True))


def _each_of(waits: Iterable[Any]) -> Generator[Any, Any, None]:
    for wait in waits:  # noqa: UP028  (`yield from` would lead back here)
        yield wait
