"""What a game's own source imports, and whether it can do without each."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple


class Import(NamedTuple):
    """`needed` is false inside a function, an `if` or a `try`: the game may never get there."""

    module: str
    place: str
    needed: bool


def outside_imports(root: Path, main: Path, files: Sequence[Path]) -> list[Import]:
    """The imports that `main` leads to, but for those of the game's own `files`."""
    own = {
        ".".join(file.with_suffix("").parts).removesuffix(".__init__"): file
        for file in files
        if file.suffix == ".py"
    }
    own_tops = {name.partition(".")[0] for name in own}
    found, waiting, seen = [], [(main, True)], {(main, True)}
    while waiting:
        file, file_needed = waiting.pop()
        for module, line, at_top in _imports_in(root, file):
            needed = file_needed and at_top
            parts = module.split(".")
            if parts[0] not in own_tops:
                found.append(Import(module, f"{file.as_posix()}, line {line}", needed))
            for count in range(1, len(parts) + 1):
                other = own.get(".".join(parts[:count]))
                if other is not None and (other, needed) not in seen:
                    seen.add((other, needed))
                    waiting.append((other, needed))
    return found


def _imports_in(root: Path, file: Path) -> Iterator[tuple[str, int, bool]]:
    try:
        tree = ast.parse((root / file).read_bytes())
    except (SyntaxError, ValueError):
        return  # The trial reports it, if the game reaches this file.
    for_editors = {
        inner
        for node in ast.walk(tree)
        if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
        for statement in node.body
        for inner in ast.walk(statement)
    }
    for node in ast.walk(tree):
        if node in for_editors:
            continue
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno, node in tree.body) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = file.parts[: -node.level] if node.level else ()
            for alias in node.names:  # Each may be a module.
                name = ".".join([*package, *filter(None, [node.module]), alias.name])
                yield name, node.lineno, node in tree.body
