"""Rewrites a generator function as a state machine, as compilers do for coroutines.

Python cannot copy a suspended generator, so a keyframe could not hold one. The rewritten function
returns at each `yield`. Called again, it skips every statement up to that `yield` and goes on. Its
variables live in cells that outlast the call, which a keyframe saves as it does any closure.

    for i in range(3):            if not at: loop = frame.loop(range(3))
        fire(i)                   while at == 1 if at else loop.advance():
        yield 30                      if not at: i = loop.item; fire(i); return frame.suspend(1, 30)
                                      at = 0; frame.resume()
"""

import ast
from collections.abc import Iterator
from typing import Any

FRAME, _AT, _VALUE, _CASE = "_hantei_frame", "_hantei_at", "_hantei_value", "_hantei_case"
_YIELDS = (ast.Yield, ast.YieldFrom)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
# The part of each node that Python evaluates before any other.
_EVALUATED_FIRST = {
    **dict.fromkeys((ast.Expr, ast.Assign, ast.Return, ast.NamedExpr), "value"),
    **dict.fromkeys((ast.Attribute, ast.Subscript), "value"),
    **dict.fromkeys((ast.If, ast.While, ast.IfExp, ast.Assert), "test"),
    **dict.fromkeys((ast.Compare, ast.BinOp), "left"),
    ast.UnaryOp: "operand",
    ast.BoolOp: "values",
    ast.For: "iter",
    ast.Match: "subject",
}


class UnsupportedError(Exception):
    """A `yield` stands where there is state that a variable cannot hold."""


def rewrite(function: ast.FunctionDef, variables: list[str]) -> ast.stmt:
    """The state machine, inside a function that gives it `variables` as its closure."""
    first = [*function.args.posonlyargs, *function.args.args][:1]
    simplifier = _Simplifier(first[0].arg if first and "__class__" in variables else None)
    machine = _StateMachine()
    body = machine.block([simplifier.visit(each) for each in function.body])
    names = ", ".join([*variables, *machine.loops, "_hantei_unused"])
    declarations = [f"nonlocal {names}", *(f"global {name}" for name in simplifier.globals)]
    [outer] = _code(
        function,
        f"def outer({names}):\n"
        f"    def {function.name}({FRAME}, {_AT}):\n"
        f"        {'; '.join(declarations)}\n"
        "        BODY",
        BODY=body,
    )
    return outer


class _Simplifier(ast.NodeTransformer):
    """Removes what only works on a function's own variables, or only at its top."""

    def __init__(self, self_name: str | None) -> None:
        self._self_name = self_name
        self.globals: list[str] = []

    def visit(self, node: ast.AST) -> Any:
        return node if isinstance(node, _SCOPES) else super().visit(node)

    def visit_Global(self, node: ast.Global) -> ast.stmt:
        self.globals += node.names
        return ast.copy_location(ast.Pass(), node)

    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.stmt:
        return ast.copy_location(ast.Pass(), node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        plain = ast.Assign([node.target], self.visit(node.value)) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if self._self_name and getattr(node.func, "id", "") == "super" and not node.args:
            node.args = [_expression(node, name) for name in ("__class__", self._self_name)]
        return self.generic_visit(node)


class _StateMachine:
    """Numbers the yields in order, so those within a statement make a range."""

    def __init__(self) -> None:
        self.loops: list[str] = []
        self._count = 0

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        result = []
        for statement in (part for whole in statements for part in _with_yield_alone(whole)):
            before = self._count
            if _has_yield(statement):
                body = self._statement(statement)
                test = f"not {_AT} or {before} < {_AT} <= {self._count}"
            else:
                body, test = [statement], f"not {_AT}"
            result += _code(statement, f"if {test}: BODY", BODY=body)
        return result

    def _branch(self, statements: list[ast.stmt], test: ast.expr) -> tuple[ast.expr, list[Any]]:
        """A block, and its test, which holds instead when the block is to be resumed."""
        before, block = self._count, self.block(statements)
        source = f"{before} < {_AT} <= {self._count} if {_AT} else TEST"
        return _expression(test, source, TEST=test), block

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.Assign) and isinstance(node.value, _YIELDS):
            return self._yield(node.value)
        if isinstance(node, ast.If | ast.While) and not _has_yield(node.test):
            node.test, node.body = self._branch(node.body, node.test)
            node.orelse = self.block(node.orelse)
            return [node]
        if isinstance(node, ast.For) and not _has_yield(node.iter, node.target):
            return self._for(node)
        if isinstance(node, ast.Try) and not _has_yield(*node.handlers, *node.finalbody):
            node.body, node.orelse = self.block(node.body), self.block(node.orelse)
            if node.finalbody:
                source = f"if not {FRAME}.suspended: BODY"
                node.finalbody = _code(node.finalbody[0], source, BODY=node.finalbody)
            return [node]
        if isinstance(node, ast.Match):
            return self._match(node)
        raise UnsupportedError

    def _yield(self, node: ast.Yield | ast.YieldFrom) -> list[ast.stmt]:
        if node.value is not None and _has_yield(node.value):
            raise UnsupportedError
        self._count += 1
        verb = "suspend" if isinstance(node, ast.Yield) else "delegate"
        return _code(
            node,
            f"if not {_AT}: return {FRAME}.{verb}({self._count}, WAIT)\n"
            f"{_AT} = 0\n"
            f"{_VALUE} = {FRAME}.resume()",
            WAIT=node.value or _expression(node, "None"),
        )

    def _for(self, node: ast.For) -> list[ast.stmt]:
        loop = f"_hantei_loop_{len(self.loops)}"
        self.loops.append(loop)
        take = ast.copy_location(ast.Assign([node.target], _expression(node, f"{loop}.item")), node)
        test, body = self._branch([take, *node.body], _expression(node, f"{loop}.advance()"))
        return [
            *_code(node, f"if not {_AT}: {loop} = {FRAME}.loop(ITEMS)", ITEMS=node.iter),
            ast.copy_location(ast.While(test, body, self.block(node.orelse)), node),
            *_code(node, f"{loop} = None"),
        ]

    def _match(self, node: ast.Match) -> list[ast.stmt]:
        """The `match` only chooses a case, and a chain of `if` runs it."""
        if _has_yield(node.subject, *(case.guard for case in node.cases if case.guard)):
            raise UnsupportedError
        result = _code(node, f"if not {_AT}:\n    {_CASE} = -1\n    BODY", BODY=[node])
        chain = result
        for number, case in enumerate(node.cases):
            test, body = self._branch(case.body, _expression(node, f"{_CASE} == {number}"))
            case.body = _code(node, f"{_CASE} = {number}")
            branch = ast.copy_location(ast.If(test, body, []), node)
            chain.append(branch)
            chain = branch.orelse
        return result


def _with_yield_alone(statement: ast.stmt) -> Iterator[ast.stmt]:
    """If a statement begins by evaluating a yield, that becomes a statement before it."""
    if isinstance(statement, ast.While) and _has_yield(statement.test) and not statement.orelse:
        check = _code(statement, "if not TEST: break", TEST=statement.test)
        statement.test, statement.body = _expression(statement, "True"), check + statement.body
    parent: ast.AST = statement
    while not isinstance(parent, ast.While) and (field := _EVALUATED_FIRST.get(type(parent))):
        value = getattr(parent, field)
        child = value[0] if isinstance(value, list) else value
        if isinstance(child, _YIELDS):
            name = _expression(child, _VALUE)
            setattr(parent, field, [name, *value[1:]] if isinstance(value, list) else name)
            yield from _code(child, f"{_VALUE} = WAIT", WAIT=child)
            break
        parent = child
    yield statement


def _has_yield(*nodes: ast.AST) -> bool:
    return any(
        isinstance(node, _YIELDS)
        or (not isinstance(node, _SCOPES) and _has_yield(*ast.iter_child_nodes(node)))
        for node in nodes
    )


class _Filler(ast.NodeTransformer):
    def __init__(self, parts: dict[str, Any]) -> None:
        self._parts = parts

    def visit_Expr(self, node: ast.Expr) -> Any:
        is_block = getattr(node.value, "id", "") == "BODY"
        return self._parts["BODY"] if is_block else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> Any:
        return self._parts.get(node.id, node)


def _code(place: ast.AST, source: str, **parts: Any) -> list[ast.stmt]:
    """Statements with these parts put in for the names. A traceback shows them at `place`."""
    module = ast.parse(source)
    for node in ast.walk(module):
        ast.copy_location(node, place)
    _Filler(parts).visit(module)
    return module.body


def _expression(place: ast.AST, source: str, **parts: Any) -> ast.expr:
    [statement] = _code(place, source, **parts)
    assert isinstance(statement, ast.Expr)
    return statement.value
