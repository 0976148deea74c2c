"""A program that defines a game and never runs it."""

import ast
import re
from collections.abc import Iterator

from hantei._places import Place
from hantei.engine.diagnostics.source.files import SourceFile, code_of, last_name, strings_in

_USUAL_ENDING = re.compile(r"^(\w+ = )?(ht|hantei)\.run\(", re.MULTILINE)
_OTHER_WAYS = ("Game", "GameEnv", "testing")


def why_it_never_runs(file: SourceFile) -> tuple[Place, str] | None:
    """None if it may run. This reads the source, because an editor's Python may never exit."""
    if _USUAL_ENDING.search(file.text) or not file.tree.body:
        return None
    if any(last_name(n) in _OTHER_WAYS for n in (*file.all(ast.Name), *file.all(ast.Attribute))):
        return None
    classes = file.all(ast.ClassDef)
    names = {each.name for each in classes}
    scenes = [each.name for each in classes if "Scene" in map(last_name, each.bases)]
    right = f"ht.run({(scenes or ['Play'])[0]})"
    runs = [call for call in file.all(ast.Call) if code_of(call.func) in ("ht.run", "hantei.run")]
    for call in runs:
        owner = next((n for n in file.ancestors(call) if isinstance(n, ast.ClassDef)), None)
        if owner is not None and owner.name in map(last_name, call.args):
            message = f"This is inside the class {owner.name}. Move it to the left margin."
            return Place(file.name, call.lineno), message
    for node in _reached(file):
        if isinstance(node, ast.Call):
            given = (*node.args, *(each.value for each in node.keywords))
            is_handed_over = any(last_name(n) in names for each in given for n in ast.walk(each))
            if last_name(node.func) == "run" or is_handed_over:
                return None
    for call in runs:
        for above in file.ancestors(call):
            if _is_wrong_guard(above):
                message = 'This is never true, so the game never starts. Write "__main__".'
                return Place(file.name, getattr(above, "lineno", call.lineno)), message
        message = "Nothing reaches this line, so the game never starts. Move it to the left margin."
        return Place(file.name, call.lineno), message
    message = f"This program never starts its game. End it with the line {right}."
    return Place(file.name, file.tree.body[-1].end_lineno or 1), message


def _reached(file: SourceFile) -> Iterator[ast.AST]:
    """The top of the file, and the functions and plain classes that it names."""
    waiting: dict[str, ast.AST] = {}
    pending: list[ast.AST] = []
    for node in file.tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.decorator_list:
            if not any(
                last_name(base) in ("Scene", "GameObject") for base in getattr(node, "bases", ())
            ):
                waiting[node.name] = node
        elif not _is_wrong_guard(node):
            pending.append(node)
    for top in pending:
        for each in ast.walk(top):
            yield each
            if isinstance(each, ast.Name) and each.id in waiting:
                pending.append(waiting.pop(each.id))


def _is_wrong_guard(node: ast.AST) -> bool:
    match node:
        case ast.If(ast.Compare(left, [ast.Eq()], [right]), _, []):
            names = [each.value for side in (left, right) for each in strings_in(side)]
            return "name" in code_of(left) and "main" in code_of(right) and names != ["__main__"]
    return False
