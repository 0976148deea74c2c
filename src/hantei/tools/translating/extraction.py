"""Finds the messages that a game's source marks for translation, as xgettext would."""

import ast
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from hantei._errors import HanteiError
from hantei.media.translation.files import locale_folder
from hantei.tools.game_folder import game_folders, is_hidden

# The names of each function's text arguments, in order.
_KEYWORDS = {
    "_": ("message",),
    "gettext": ("message",),
    "ngettext": ("singular", "plural"),
    "pgettext": ("context", "message"),
    "npgettext": ("context", "singular", "plural"),
}
_NOTE = "translators:"


class Marked(NamedTuple):
    """One use of a message. `note` is from a "# Translators:" comment above it."""

    context: str | None
    text: str
    plural: str | None
    file: str
    line: int
    note: str


def marked_messages(root: Path, warn: Callable[[str], None]) -> Iterator[Marked]:
    """From every Python file but tests, and those of a folder with translations of its own."""
    for folder in game_folders(root, lambda inner: _has_own_translations(inner, root)):
        for file in sorted(folder.glob("*.py")):
            if not is_hidden(file) and not file.name.startswith("test_"):
                yield from _in_file(file, file.relative_to(root).as_posix(), warn)


def _has_own_translations(folder: Path, root: Path) -> bool:
    own = locale_folder(folder)
    return own is not None and own != locale_folder(root)


def _in_file(file: Path, name: str, warn: Callable[[str], None]) -> Iterator[Marked]:
    source = file.read_bytes()
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        raise HanteiError(f"{file}, line {line}, is not valid Python: {cause}.") from None
    lines = source.splitlines()
    nodes = list(ast.walk(tree))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    keywords = _KEYWORDS | {
        node.asname: _KEYWORDS[node.name]
        for node in nodes
        if isinstance(node, ast.alias) and node.asname and node.name in _KEYWORDS
    }
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        wanted = keywords.get(_function_of(call), ())
        given = dict(zip(wanted, call.args, strict=False))
        given |= {each.arg: each.value for each in call.keywords if each.arg in wanted}
        for arguments in product(*map(_branches, given.values())) if given else ():
            texts = dict(zip(given, map(_literal, arguments), strict=True))
            text = texts.get("message") or texts.get("singular")
            if slip := next(filter(None, map(_slip_in, arguments)), None):
                warn(f"{name}, line {call.lineno}: {slip}")
            elif text and all(map(texts.get, wanted)):
                context, plural = texts.get("context"), texts.get("plural")
                yield Marked(context, text, plural, name, call.lineno, _note(lines, call.lineno))


def _function_of(node: ast.expr) -> str:
    """The name that it calls, or "" if it is not a call."""
    function = getattr(node, "func", None)
    return getattr(function, "id", "") or getattr(function, "attr", "")


def _branches(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.IfExp):
        return [*_branches(node.body), *_branches(node.orelse)]
    return [node]


def _literal(node: ast.expr) -> str | None:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        left, right = _literal(node.left), _literal(node.right)
        return None if left is None or right is None else left + right
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _slip_in(node: ast.expr) -> str | None:
    if _function_of(node) == "markup":
        return 'this text is marked up before it is translated. Write markup(_("...")).'
    is_joined = isinstance(node, ast.JoinedStr | ast.BinOp) and _literal(node) is None
    if is_joined or _function_of(node) == "format":
        return (
            "this text is put together before it is translated, "
            'so no translation can match it. Write _("Hello, {name}").format(name=name).'
        )
    return None


def _note(lines: list[bytes], number: int) -> str:
    comment: list[str] = []
    for line in reversed(lines[: number - 1]):
        if not line.lstrip().startswith(b"#"):
            break
        comment.insert(0, line.decode(errors="replace").strip().lstrip("# "))
        if comment[0].lower().startswith(_NOTE):
            return " ".join(comment)
    return ""
