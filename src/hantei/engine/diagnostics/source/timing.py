"""Code that a step runs, but that waits, or does not come out the same each time."""

import ast
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from types import FunctionType

from hantei.engine.diagnostics.source.conditions import asks_about_a_button
from hantei.engine.diagnostics.source.files import code_of, is_load, last_name
from hantei.engine.diagnostics.source.functions import (
    DRAW_HOOKS,
    HOOKS,
    RULE_HOOKS,
    Finding,
    Function,
    calls_any,
    is_engine_method,
    public,
)
from hantei.engine.diagnostics.stalls.stall import INSTEAD_OF_SLEEP, INSTEAD_OF_WHILE

_ELSEWHERE = ("Thread", "Process", "submit", "run_in_executor", "to_thread", "start_new_thread")
_WAYS_OUT = (ast.Break, ast.Return, ast.Raise, ast.Yield, ast.YieldFrom)
_LOOKS = ("color", "image", "angle", "alpha", "flip_x", "flip_y", "image_offset", "background")
_EFFECTS = ("burst", "popup", "play", "shake", "print")
_NO_NUMBERS = ("seed", "getstate", "setstate")


def in_steps(
    methods: list[Function], read: Callable[[FunctionType], Function | None]
) -> Iterator[Finding]:
    """`read` gives the source of a function outside any class, if it is the user's."""
    rules = _reached(methods, (*RULE_HOOKS, "__init__"), read)
    drawing = _reached(methods, DRAW_HOOKS, read)
    for function in dict.fromkeys([*rules, *drawing]):
        yield from _waits(function)
        yield from _timers_of_every_step(function)
    uses = (finding for function in rules for finding in _global_random(function, rules))
    if first := min(uses, default=None):  # One is enough to learn from.
        yield first


def _reached(
    methods: list[Function], hooks: Iterable[str], read: Callable[[FunctionType], Function | None]
) -> list[Function]:
    """These hooks and what they lead to. Methods go by their names alone."""
    by_name = defaultdict(list)
    for each in methods:
        by_name[each.name].append(each)
    found = [each for name in hooks for each in by_name[name]]
    seen = set(found)
    for function in found:
        if any(last_name(call.func) in _ELSEWHERE for call in function.all(ast.Call)):
            continue
        names = {each.attr for each in function.all(ast.Attribute)}.difference(HOOKS)
        further: list[Function | None] = [f for name in sorted(names) for f in by_name[name]]
        for call in function.all(ast.Call):
            for each_node in (call.func, *call.args):
                if isinstance(meaning := function.meaning(each_node), FunctionType):
                    further.append(read(meaning))
        for other in filter(None, further):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def _waits(function: Function) -> Iterator[Finding]:
    if any(last_name(call.func) in _ELSEWHERE for call in function.all(ast.Call)):
        return
    for call in function.all(ast.Call):
        called = function.meaning(call.func)
        is_pygames = getattr(called, "__module__", "") == "pygame.time"
        sleeps = called is time.sleep or (is_pygames and called.__name__ in ("wait", "delay"))
        if sleeps and [code_of(each) for each in call.args] != ["0"]:
            yield function.finding(call, INSTEAD_OF_SLEEP)
    for loop in function.all(ast.While):
        is_endless = isinstance(loop.test, ast.Constant) and loop.test.value
        asked = loop.test.operand if isinstance(loop.test, ast.UnaryOp) else loop.test
        on_button = isinstance(asked, ast.Call) and asks_about_a_button(
            function.meaning(asked.func)
        )
        if (is_endless or on_button) and not _may_end(function, loop):
            yield function.finding(loop, f"This loop never ends. {INSTEAD_OF_WHILE}")


def _may_end(function: Function, loop: ast.While) -> bool:
    return (
        any(isinstance(each, _WAYS_OUT) for each in ast.walk(loop))
        or any(isinstance(each, ast.Try | ast.With) for each in function.enclosing(loop))
        or calls_any(loop, "exit", "next")
    )


def _timers_of_every_step(function: Function) -> Iterator[Finding]:
    if function.name != "update" or function.all(ast.Return):
        return
    if any(each.attr == "update" for each in function.all(ast.Attribute) if not is_load(each)):
        return
    for statement in function.node.body:
        match statement:
            case ast.Expr(ast.Call(called)) if is_engine_method(function.meaning(called), "every"):
                message = "This starts one more timer at every step. Move the line to start."
                yield function.finding(statement, message)


def _global_random(function: Function, rules: list[Function]) -> Iterator[Finding]:
    for call in function.all(ast.Call):
        called = function.meaning(call.func)
        stream = getattr(called, "__self__", None)
        if stream is not random.random.__self__ or called.__name__ in _NO_NUMBERS:  # type: ignore[attr-defined]
            continue
        if _is_for_show(function, call, rules) or function.program.mentions(r"\bseed\("):
            continue
        name = called.__name__ if hasattr(public("Random"), called.__name__) else "randint"
        yield function.finding(
            call,
            "The random module gives other numbers in a replay, so this game cannot be replayed. "
            f"Write self.game.random.{name}(...), or effects_random if it is only for looks.",
        )


def _is_for_show(function: Function, node: ast.AST, rules: list[Function], depth: int = 0) -> bool:
    """Whether a value only goes to an effect, a look, or an attribute that no rule reads."""
    for each in function.enclosing(node):
        match each:
            case ast.keyword(name) if name in _LOOKS:
                return True
            case ast.Call(called) if last_name(called) in _EFFECTS:
                return True
            case ast.Call(ast.Attribute(ast.Attribute(attr=name), "append")):
                return _only_draw_reads(name, rules)
            case ast.Assign([ast.Attribute(attr=name)]) | ast.AugAssign(ast.Attribute(attr=name)):
                is_ours = hasattr(public("GameObject"), name) or name in ("score", "gravity")
                is_made = any(
                    last_name(call.func)[:1].isupper() and function.is_game_object(call)
                    for call in ast.walk(each)
                    if isinstance(call, ast.Call)
                )
                return name in _LOOKS or (
                    not is_ours and not is_made and _only_draw_reads(name, rules)
                )
            case ast.Assign([ast.Name(name)]) if depth < 2:
                loads = function.loads_of(name)
                return all(_is_for_show(function, load, rules, depth + 1) for load in loads)
            case ast.stmt():
                break
    return False


def _only_draw_reads(name: str, rules: list[Function]) -> bool:
    return not any(
        node.attr == name and is_load(node) and last_name(each.file.parent(node)) != "append"
        for each in rules
        for node in each.all(ast.Attribute)
    )
