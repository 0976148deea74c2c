"""Game objects and controllers that are made, and then can never be put to work."""

import ast
from abc import ABCMeta
from collections.abc import Iterator

from hantei.engine.diagnostics.source.files import (
    SourceFile,
    code_of,
    is_load,
    last_name,
    source_file,
)
from hantei.engine.diagnostics.source.functions import Finding, Function, public
from hantei.engine.diagnostics.source.program import Program, engine_base, own_functions

_CONTROLLERS = {
    "PlatformerController": "self.pad",
    "TopDownController": "self.pad",
    "PathMover": "",
}


def in_new_objects(function: Function) -> Iterator[Finding]:
    for call in function.all(ast.Call):
        statement = function.file.parent(call)
        if not isinstance(statement, ast.Expr | ast.Assign):
            continue
        if any(isinstance(each, ast.Try | ast.With) for each in function.enclosing(call)):
            continue
        kind, name = function.meaning(call.func), last_name(call.func)
        target = statement.targets[0] if isinstance(statement, ast.Assign) else None
        if isinstance(statement, ast.Assign) and len(statement.targets) > 1:
            continue
        if engine_base(kind) == "GameObject":
            if _is_dropped(function, target) and not may_hand_itself_over(kind):
                right = f"{function.scene_code}.add({code_of(target or call)})"
                message = f"This {kind.__name__} is made but never added to the scene."
                yield function.finding(call, f"{message} Write {right}.")
        elif name in _CONTROLLERS and kind is public(name) and _is_idle(function, target):
            held = code_of(target) if isinstance(target, ast.Attribute) else "self.controller"
            right = f"{held}.update({_CONTROLLERS[name]})"
            keep = "" if isinstance(target, ast.Attribute) else f"Keep it as {held}. "
            yield function.finding(
                call, f"This {name} does nothing by itself. {keep}Call {right} in update."
            )


def _is_dropped(function: Function, target: ast.expr | None) -> bool:
    """Whether the value goes nowhere, or to a local that only has attributes set on it."""
    if not isinstance(target, ast.Name):
        return target is None
    if target.id in function.outer_names:
        return False
    uses = [function.file.parent(each) for each in function.loads_of(target.id)]
    return all(
        isinstance(use, ast.Attribute) and (not is_load(use) or use.attr == "teleport")
        for use in uses
    )


def _is_idle(function: Function, target: ast.expr | None) -> bool:
    if not isinstance(target, ast.Attribute):
        return _is_dropped(function, target)
    for file in function.program.files_with(target.attr):
        for node in file.all(ast.Attribute):
            if node.attr == target.attr and is_load(node):
                use = file.parent(node)
                if not isinstance(use, ast.Attribute) or use.attr in ("update", "drive"):
                    return False
    return not function.program.mentions(rf"[\"']{target.attr}[\"']")


def may_hand_itself_over(kind: type) -> bool:
    """Whether making one could add it to a scene, or to a list, or do anything else of use."""
    if type(kind) not in (type, ABCMeta):
        return True  # A metaclass may do anything.
    for name, _, function in own_functions(kind):
        if name not in ("__init__", "__new__", "__post_init__"):
            continue
        code = function.__code__
        file = source_file(code.co_filename)
        node = file.function_at(code.co_name, code.co_firstlineno)
        if node is None or name == "__new__" or not code.co_argcount:
            return True
        for each in ast.walk(node):
            if isinstance(each, ast.Name) and each.id == code.co_varnames[0]:
                use = file.parent(each)
                if not isinstance(use, ast.Attribute) or _is_own_method(kind, use.attr):
                    return True
    return False


def _is_own_method(kind: type, name: str) -> bool:
    return any(each == name for each, *_ in own_functions(kind))


def may_be_used_later(name: str, program: Program) -> bool:
    """Whether objects that wait in an attribute or a global might yet be added, as from a pool.

    They cannot be if every `add` in the program is given something else, which is made for it.
    """
    for file in program.files_with(".add"):
        for node in file.all(ast.Attribute):
            call = file.parent(node)
            if node.attr != "add":
                continue
            if not isinstance(call, ast.Call) or call.func is not node or len(call.args) != 1:
                return True
            if last_name(call.args[0]) == name or not _is_newly_made(file, call.args[0]):
                return True
    return any(map(_runs_objects_itself, program.files))


def _runs_objects_itself(file: SourceFile) -> bool:
    """Hooks may be called by hand, and a world makes its objects long after it is loaded."""
    for call in file.all(ast.Call):
        match call.func, len(call.args):
            case ast.Attribute(ast.Call(ast.Name("super"))), _:
                continue
            case ast.Attribute(attr="update" | "start"), 0:
                return True
            case ast.Attribute(attr="draw" | "load_world"), _:
                return True
    return False


def _is_newly_made(file: SourceFile, node: ast.expr) -> bool:
    if isinstance(node, ast.Call):
        return last_name(node.func)[:1].isupper()
    name = last_name(node)
    if any(each.arg == name for each in file.all(ast.arg)):
        return False
    uses = (*file.all(ast.Name), *file.all(ast.Attribute))
    stores = [file.parent(each) for each in uses if last_name(each) == name and not is_load(each)]
    return bool(name and stores) and all(
        isinstance(each, ast.Assign)
        and len(each.targets) == 1
        and isinstance(each.value, ast.Call)
        and _is_newly_made(file, each.value)
        for each in stores
    )
