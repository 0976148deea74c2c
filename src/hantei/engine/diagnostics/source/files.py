"""A file of the user's, parsed."""

import ast
import linecache
import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import TypeVar

N = TypeVar("N", bound=ast.AST)


class SourceFile:
    """One that cannot be read or parsed is empty, and so has nothing to warn of."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text

    @cached_property
    def tree(self) -> ast.Module:
        try:
            with warnings.catch_warnings():  # Python gave them when it first read the file.
                warnings.simplefilter("ignore")
                return ast.parse(self.text)
        except (SyntaxError, ValueError, RecursionError):
            return ast.Module([], [])

    @cached_property
    def _index(self) -> tuple[dict[type, list[ast.AST]], dict[ast.AST, ast.AST]]:
        by_kind: dict[type, list[ast.AST]] = defaultdict(list)
        parents: dict[ast.AST, ast.AST] = {}
        for node in ast.walk(self.tree):
            by_kind[type(node)].append(node)
            parents.update(dict.fromkeys(ast.iter_child_nodes(node), node))
        return by_kind, parents

    def all(self, kind: type[N]) -> list[N]:
        return self._index[0].get(kind, [])  # type: ignore[return-value]

    def parent(self, node: ast.AST) -> ast.AST | None:
        return self._index[1].get(node)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """Nearest first."""
        above = self.parent(node)
        while above is not None:
            yield above
            above = self.parent(above)

    def function_at(self, name: str, line: int) -> ast.FunctionDef | None:
        for node in self.all(ast.FunctionDef):
            first_line = min([node.lineno, *(each.lineno for each in node.decorator_list)])
            if (node.name, first_line) == (name, line):
                return node
        return None

    def class_at(self, name: str, line: int) -> ast.ClassDef | None:
        for node in self.all(ast.ClassDef):
            if node.name == name and node.lineno <= line <= node.body[0].lineno:
                return node
        return None

    @cached_property
    def assigned_attributes(self) -> set[str]:
        return {node.attr for node in self.all(ast.Attribute) if not is_load(node)}

    def loads_name(self, name: str) -> bool:
        return any(node.id == name and is_load(node) for node in self.all(ast.Name))


def source_file(name: str) -> SourceFile:
    linecache.checkcache(name)
    return _cached(name, "".join(linecache.getlines(name)))


_cached = lru_cache(maxsize=64)(SourceFile)


def is_load(node: ast.expr) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def last_name(node: ast.AST | None) -> str:
    """Of `Coin` or `things.Coin`; empty for any other expression."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def strings_in(node: ast.AST) -> list[ast.Constant]:
    """A literal string, or those of a literal collection."""
    items = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
    return [each for each in items if isinstance(each, ast.Constant) and type(each.value) is str]


def code_of(node: ast.AST) -> str:
    """The expression as a message can quote it."""
    text = ast.unparse(node)
    if len(text) <= 50:
        return text
    return f"{code_of(node.func)}(...)" if isinstance(node, ast.Call) else "..."
