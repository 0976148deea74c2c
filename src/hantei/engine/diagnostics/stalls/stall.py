"""From samples of a stack to the line that is to blame, and what to do about it."""

import ast
import linecache
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from hantei._places import Place, is_users
from hantei.engine.diagnostics.stalls.stacks import Call

INSTEAD_OF_WHILE = (
    "Nothing moves and no button changes until it returns. To wait for something, write if in "
    "place of while: update is called again at every step."
)
INSTEAD_OF_SLEEP = (
    "The whole game stands still during a sleep. To do something later, write "
    "self.after(60, self.fire), or yield 60 in a script: 60 steps are a second."
)
_IN_A_LOOP = f"The loop must make its own condition false. {INSTEAD_OF_WHILE}"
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
    def function(self) -> tuple[str, str]:
        """The file and name of the function to blame."""
        return self.places[0].file, self.places[0].function

    @property
    def is_only_slow(self) -> bool:
        """Whether no loop or sleep was found."""
        return self.advice == _ONLY_SLOW

    def __str__(self) -> str:
        place, *callers = self.places
        code = [f"    {place.code}"] if place.code else []
        summary = f"This has been running for {self.seconds:.0f} seconds."
        lines = [str(place), *code, f"{summary} {self.advice}"]
        return "\n".join(lines + [f"from {each}" for each in callers[:4]])


def print_stall(stall: Stall) -> None:
    if sys.stderr is not None:  # A packed game may have no console.
        with suppress(OSError, ValueError):
            print(f"hantei: {stall}", file=sys.stderr, flush=True)


def diagnose(stacks: Sequence[list[Call]], seconds: float) -> Stall:
    """A loop may call any number of functions, so blame one that is in every stack."""
    suspects = _lines_of_common_calls(stacks)
    if not suspects or not is_users(stacks[-1][-len(suspects)].variables):
        # The engine is looping, as round a script that never waits. Blame what it calls.
        deepest = max(reversed(stacks), key=lambda stack: len(_own_places(stack)))
        if not _own_places(deepest):
            return Stall((deepest[0].place,), seconds, _ONLY_SLOW)
        stacks, suspects = [deepest], _lines_of_common_calls([deepest])
    calls = stacks[-1][-len(suspects) :]
    for depth, lines in enumerate(reversed(suspects)):
        if not is_users(calls[depth].variables):
            continue
        place, *callers = _own_places(calls[depth:])
        if len(lines) == 1 and _SLEEP.search(place.code):
            return Stall((place, *callers), seconds, INSTEAD_OF_SLEEP)
        if (loop := _loop_round(place.file, lines)) is not None:
            if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(loop)):
                advice = _IN_A_SCRIPT
            else:
                advice = _AT_THE_TOP if place.function == "<module>" else _IN_A_LOOP
            return Stall((place._replace(line=loop.lineno), *callers), seconds, advice)
    return Stall(tuple(_own_places(calls)), seconds, _ONLY_SLOW)


def _lines_of_common_calls(stacks: Sequence[list[Call]]) -> list[set[int]]:
    """The lines seen in each function that all the stacks begin with, outermost first."""
    common: list[set[int]] = []
    for calls in zip(*map(reversed, stacks), strict=False):
        if any(call.code is not calls[0].code for call in calls):
            break
        common.append({call.line for call in calls})
    return common


def _own_places(stack: list[Call]) -> list[Place]:
    return [call.place for call in stack if is_users(call.variables)]


def _loop_round(file: str, lines: set[int]) -> ast.While | None:
    """The innermost `while` that holds all these lines."""
    try:
        tree = ast.parse("".join(linecache.getlines(file)))
    except (SyntaxError, ValueError, RecursionError):
        return None
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    holding = [n for n in loops if n.lineno <= min(lines) and max(lines) <= (n.end_lineno or 0)]
    return max(holding, key=lambda node: node.lineno, default=None)
