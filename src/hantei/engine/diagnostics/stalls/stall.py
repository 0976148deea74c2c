"""From samples of a stack to the line that is to blame, and what to do about it."""

import ast
import linecache
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile
from types import FrameType

from hantei.engine.diagnostics.places import Place, is_users, place_of

INSTEAD_OF_WHILE = (
    "Nothing moves and no button changes until it returns. To wait for something, write if in "
    "place of while: update is called again at every step."
)
INSTEAD_OF_SLEEP = (
    "The whole game stands still during a sleep. To do something later, write "
    "self.after(60, self.fire), or yield 60 in a script: 60 steps are a second."
)
_IN_A_SCRIPT = "A script's loop must reach a yield of at least 1 step on every turn."
_AT_THE_TOP = "A game needs no loop of its own: ht.run(...) calls update at every step."
_ONLY_SLOW = "If it is only slow, the game goes on when it has finished."
_SLEEP = re.compile(r"\b(sleep|time\.wait|time\.delay)\(")


@dataclass(frozen=True)
class Stall:
    """A call that has not returned.

    Attributes:
        places: The line to blame, then the user's lines that led there, nearest first.
        seconds: How long it had run when it was noticed.
        advice: What to write instead.
    """

    places: tuple[Place, ...]
    seconds: float
    advice: str

    @property
    def summary(self) -> str:
        return f"This has been running for {self.seconds:.0f} seconds."

    def __str__(self) -> str:
        place, *callers = self.places
        code = [f"    {place.code}"] if place.code else []
        lines = [str(place), *code, f"{self.summary} {self.advice}"]
        return "\n".join(lines + [f"from {each}" for each in callers[:4]])


def print_stall(stall: Stall) -> None:
    if sys.stderr is not None:  # A packed game may have no console.
        with suppress(OSError, ValueError):
            print(f"hantei: {stall}", file=sys.stderr, flush=True)


class Samples:
    """Stacks taken during one stall, innermost frame first."""

    def __init__(self) -> None:
        self._stacks: list[dict[FrameType, Place]] = []

    def add(self, frames: Sequence[FrameType]) -> None:
        self._stacks.append({frame: place_of(frame) for frame in frames})

    def stall(self, seconds: float) -> Stall:
        """A loop may call any number of functions, so blame the innermost call that never left."""
        stacks = self._stacks[len(self._stacks) // 2 :]  # Other work may have come first.
        staying = next((f for f in stacks[-1] if all(f in stack for stack in stacks)), None)
        if staying is not None and is_users(staying.f_globals):
            place, *callers = _own_places(stacks[-1], staying)
            lines = {stack[staying].line for stack in stacks}
        else:
            # The engine is looping, as round a script that never waits. Blame what it calls.
            deepest = max(map(_own_places, reversed(stacks)), key=len)
            if not deepest:
                return Stall((next(iter(stacks[-1].values())),), seconds, _ONLY_SLOW)
            place, *callers = deepest
            lines = {place.line}
        if len(lines) == 1 and _SLEEP.search(place.code):
            return Stall((place, *callers), seconds, INSTEAD_OF_SLEEP)
        loop = _loop_round(place.file, lines)
        if loop is None:
            return Stall((place, *callers), seconds, _ONLY_SLOW)
        if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(loop)):
            advice = _IN_A_SCRIPT
        else:
            advice = _AT_THE_TOP if place.function == "<module>" else INSTEAD_OF_WHILE
        return Stall((place._replace(line=loop.lineno), *callers), seconds, advice)


def _own_places(stack: dict[FrameType, Place], first: FrameType | None = None) -> list[Place]:
    frames = dropwhile(lambda frame: first not in (None, frame), stack)
    return [stack[frame] for frame in frames if is_users(frame.f_globals)]


def _loop_round(file: str, lines: set[int]) -> ast.While | None:
    """The innermost `while` that holds all these lines."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError, RecursionError):
        return None
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    holding = [n for n in loops if n.lineno <= min(lines) and max(lines) <= (n.end_lineno or 0)]
    return max(holding, key=lambda node: node.lineno, default=None)
