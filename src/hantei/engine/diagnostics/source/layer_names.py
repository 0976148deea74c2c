"""Layers that a game asks for, and that its objects are not on."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from hantei.engine.diagnostics.source.files import code_of, strings_in
from hantei.engine.diagnostics.source.functions import Finding, Function
from hantei.engine.diagnostics.source.program import (
    Program,
    definitions,
    engine_base,
    place_in_class,
)
from hantei.engine.diagnostics.spelling import is_slip

_TILE_LAYERS = ("solid", "ladder", "hazard")


def in_layers(program: Program, classes: list[type], methods: list[Function]) -> Iterator[Finding]:
    """`classes` and `methods` are the parts of the program that have not been looked at."""
    objects: list[Any] = [each for each in program.classes if engine_base(each) == "GameObject"]
    known = {each.layer for each in objects if isinstance(each.layer, str)}.union(_TILE_LAYERS)
    wanted = [(kind, layer) for kind in objects if kind in classes for layer in _hits(kind) or ()]
    for function in methods:
        for node in _compared_layers(function):
            layer = str(node.value)
            wanted.append((function.owner, layer))
            meant = [name for name in sorted(known) if _is_slip_for(layer, name)]
            if layer not in known and meant and not _is_given_somewhere(layer, program):
                message = f"Nothing is on the layer {layer!r}. Did you mean {meant[0]!r}?"
                why = " A layer is its class's name in lower case." * (not layer.islower())
                yield function.finding(node, message + why)
    for kind in objects:
        yield from _left_out(kind, wanted, program)


def _hits(kind: Any) -> list[str] | None:
    hits = kind.hits
    if isinstance(hits, set | frozenset | tuple | list):
        return sorted(each for each in hits if isinstance(each, str))
    return [hits] if isinstance(hits, str) else None


def _compared_layers(function: Function) -> Iterator[ast.Constant]:
    if not function.other_name:
        return
    layer = f"{function.other_name}.layer"
    for node in function.all(ast.Compare):
        if code_of(node.left) == layer:
            yield from strings_in(node.comparators[0])
    for match in function.all(ast.Match):
        if code_of(match.subject) == layer:
            values = (each for case in match.cases for each in ast.walk(case.pattern))
            yield from (
                s for v in values if isinstance(v, ast.MatchValue) for s in strings_in(v.value)
            )


def _is_slip_for(written: str, meant: str) -> bool:
    """Strict for short names, as "ball" is none for "wall"."""
    if written.lower() in (f"{meant}s", f"{meant}es"):
        return True
    is_numbered = written.rstrip("0123456789") != written
    return is_slip(written, meant, strict=len(meant) < 7 or is_numbered)


def _is_given_somewhere(layer: str, program: Program) -> bool:
    """Whether the program has the name outside comparisons, `hits` and a level's table."""
    if layer.islower() and program.mentions(rf"(?i)\bclass {re.escape(layer)}\b"):
        return True
    for file in program.files_with(layer):
        for node in file.all(ast.Constant):
            if node.value == layer and not any(map(_only_asks, file.ancestors(node))):
                table = file.parent(node)
                if not (isinstance(table, ast.Dict) and node in table.keys):
                    return True
    return False


def _only_asks(node: ast.AST) -> bool:
    is_hits = isinstance(node, ast.Assign) and code_of(node.targets[0]) == "hits"
    return is_hits or isinstance(node, ast.Compare | ast.MatchValue)


def _left_out(kind: Any, wanted: list[tuple[Any, str]], program: Program) -> Iterator[Finding]:
    """A subclass takes its own name as its layer, unless a class above it names one."""
    name, layer = kind.__name__, kind.layer
    if layer != name.lower() or kind.kind is None or _names_its_layer(kind):
        return
    above = {base.layer: base for base in kind.__mro__[1:] if base in definitions}
    own_hits = _hits(kind)
    for asker, asked in wanted:
        if asked == layer or asked not in above:
            continue
        if own_hits is not None and asker.layer not in own_hits:
            continue
        # An author who tells it apart, or gives its objects a layer, knows.
        knows = rf"[\"']{layer}[\"'](?!: *{name})|isinstance\(.*\b{name}\b|\b{name}\(.*\blayer ?="
        if program.mentions(knows) or not program.mentions(rf"(?<!class )\b{name}\b"):
            return
        base = above[asked].__name__
        yield Finding(
            definitions[kind],
            f"{name} is on the layer {layer!r}, so {asker.__name__} does not count it as "
            f'{asked!r}. Write layer = "{asked}" in {base}, and its subclasses share it. '
            f'To keep them apart, write layer = "{layer}" in {name}.',
        )
        return


def _names_its_layer(kind: type) -> bool:
    return place_in_class(kind, r"^\s+(\w+, )*layer(, \w+)*(:[^=]+)? *=[^=]") is not None
