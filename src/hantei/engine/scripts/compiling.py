"""From a generator's code to its state machine's, by way of its source file."""

import __future__

import ast
import copy
import dis
import linecache
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import Any

from hantei.engine.scripts.rewriting import FRAME, UnsupportedError, rewrite


@lru_cache(maxsize=512)
def machine_code(code: CodeType, file: str) -> CodeType | None:
    """None if the source is not at hand, has been edited since, or cannot be rewritten.

    `file` is the code's own. It is part of the key because equal code can be from two files.
    """
    linecache.checkcache(file)
    try:
        tree, compiled = _parse("".join(linecache.getlines(file)), file)
        found = [each for each in _functions(tree, "") if _is_source_of(each[0], code)]
        if len(found) != 1 or code not in compiled:
            return None
        function, owner = found[0]
        outer = rewrite(copy.deepcopy(function), _variables(code))
        if owner:  # In a class of the same name, `self.__secret` is spelt as it was.
            wrapper: Any = ast.parse(f"class {owner}: pass").body[0]
            wrapper.body, outer = [outer], wrapper
        flags = code.co_flags & __future__.annotations.compiler_flag
        module = _compile(ast.Module([outer], []), file, flags)
    except (UnsupportedError, SyntaxError, ValueError, RecursionError):
        return None
    return next(each for each in _codes_in(module) if FRAME in each.co_varnames)


@lru_cache(maxsize=16)
def _parse(source: str, file: str) -> tuple[ast.Module, list[CodeType]]:
    tree = _compile(source, file, ast.PyCF_ONLY_AST)
    return tree, list(_codes_in(_compile(tree, file, 0)))


def _compile(source: str | ast.Module, file: str, flags: int) -> Any:
    with warnings.catch_warnings():  # Python gave them when it first read the file.
        warnings.simplefilter("ignore")
        return compile(source, file, "exec", flags, dont_inherit=True)


def _codes_in(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes_in(constant)


def _functions(node: ast.AST, owner: str) -> Iterator[tuple[ast.FunctionDef, str]]:
    """Each function, with the name of the nearest class round it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef):
            yield child, owner
        if not isinstance(child, ast.expr):
            yield from _functions(child, child.name if isinstance(child, ast.ClassDef) else owner)


def _is_source_of(function: ast.FunctionDef, code: CodeType) -> bool:
    first_line = min([function.lineno, *(each.lineno for each in function.decorator_list)])
    return (function.name, first_line) == (code.co_name, code.co_firstlineno)


def _variables(code: CodeType) -> list[str]:
    # Since Python 3.12 the list has those of comprehensions too, which may share a global's name.
    used_globals = {each.argval for each in dis.get_instructions(code) if "GLOBAL" in each.opname}
    names = {*code.co_varnames, *code.co_cellvars, *code.co_freevars}
    return sorted(name for name in names - used_globals if name.isidentifier())
