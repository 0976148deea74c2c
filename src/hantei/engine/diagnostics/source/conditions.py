"""Conditions that are always true, or never."""

import ast
from collections.abc import Iterator

from hantei.engine.diagnostics.source.files import code_of, last_name, strings_in
from hantei.engine.diagnostics.source.functions import (
    Finding,
    Function,
    Method,
    is_engine_method,
)
from hantei.engine.diagnostics.source.program import engine_base

_BUTTON_QUESTIONS = ("held", "pressed", "released", "repeated", "held_for")


def in_conditions(function: Function) -> Iterator[Finding]:
    yield from _methods_not_called(function)
    for node in function.all(ast.BoolOp):
        if message := _bare_alternative(function, node):
            yield function.finding(node, message)
    for comparison in function.all(ast.Compare):
        if function.other_name and (message := _never_equal(function, comparison)):
            yield function.finding(comparison, message)


def asks_about_a_button(meaning: object) -> bool:
    return is_engine_method(meaning, *_BUTTON_QUESTIONS)


def _methods_not_called(function: Function) -> Iterator[Finding]:
    for node in function.all(ast.Attribute):
        parent = function.file.parent(node)
        is_compared = isinstance(parent, ast.Compare) and any(map(strings_in, parent.comparators))
        if not is_compared and not _is_a_condition(function, node):
            continue
        meaning, code = function.meaning(node), code_of(node)
        if asks_about_a_button(meaning):
            button = "left" if last_name(node.value) == "mouse" else "a"
            message = f'{code} is not called, so it asks nothing. Write {code}("{button}").'
            yield function.finding(node, message)
        elif isinstance(meaning, Method) and not is_compared and _is_fixed(function, node.attr):
            yield function.finding(node, f"{code} is always true without brackets. Write {code}().")


def _is_a_condition(function: Function, node: ast.AST) -> bool:
    parent = function.file.parent(node)
    if isinstance(parent, ast.BoolOp):
        return _is_a_condition(function, parent)
    if isinstance(parent, ast.UnaryOp):
        return isinstance(parent.op, ast.Not)
    return isinstance(parent, ast.If | ast.IfExp | ast.While) and parent.test is node


def _is_fixed(function: Function, name: str) -> bool:
    """An optional hook is tested for, and is None in some class or object."""
    return not function.program.mentions(rf"\b{name}\s*(:[^=\n]+)?=[^=]|[\"']{name}[\"']")


def _bare_alternative(function: Function, node: ast.BoolOp) -> str | None:
    first, *others = node.values
    if not all(isinstance(each, ast.Constant) and strings_in(each) for each in others):
        return None
    call = function.file.parent(node)
    if isinstance(call, ast.Call) and isinstance(first, ast.Constant):
        if asks_about_a_button(function.meaning(call.func)):
            word = " or " if isinstance(node.op, ast.Or) else " and "
            right = word.join(f"{code_of(call.func)}({code_of(each)})" for each in node.values)
            return f"This asks about one button only. Write {right}."
    elif isinstance(node.op, ast.Or) and _is_a_condition(function, node):
        match first:
            case ast.Compare(left, [ast.Eq()], [ast.Constant(str()) as value]):
                choices = ", ".join(map(code_of, (value, *others)))
                return f"This is always true. Write {code_of(left)} in ({choices})."
    return None


def _never_equal(function: Function, node: ast.Compare) -> str | None:
    other, right = function.other_name, node.comparators[0]
    if not isinstance(node.ops[0], ast.Eq | ast.NotEq | ast.Is | ast.IsNot):
        return None
    left = code_of(node.left)
    if left in (other, f"{other}.layer") and engine_base(function.meaning(right)) == "GameObject":
        name = code_of(right)
        return f"{left} is never the class {name}. Write isinstance({other}, {name})."
    is_name = isinstance(right, ast.Constant) and type(right.value) is str
    if left == other and is_name and not function.program.mentions("def __eq__"):
        return (
            f"{other} is an object, never a name. Write {other}.layer == {code_of(right).lower()}."
        )
    return None
