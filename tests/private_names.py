"""Lists where a module of the engine uses a private name of another package.

    python -m tests.private_names [FOLDER_PREFIX ...]

A package is a folder: a sub-package is another one. `thing._name` belongs to the class that `thing`
is annotated with, if it is a parameter, and otherwise to every folder that defines a `_name`. So a
use goes unseen if its own folder has that name too, and nothing gives the type. Overriding a
private method is a use. The modules at the top, such as `hantei._errors`, are for all of `hantei`.
"""

import ast
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).parents[1] / "src" / "hantei"

_NAMED_TUPLE_API = {"_replace", "_asdict", "_fields", "_field_defaults", "_make"}
_BY_NAME = {"getattr", "setattr", "hasattr", "delattr"}


class Use(NamedTuple):
    file: str
    line: int
    name: str
    owners: tuple[str, ...]

    def __str__(self):
        return f"{self.file}:{self.line}: {self.name} belongs to {' or '.join(self.owners)}"


class Class(NamedTuple):
    name: str
    module: "Module"
    line: int
    bases: list[str]
    members: set[str]


def is_private(name):
    return name.startswith("_") and name != "_" and not name.endswith("__")


class Module:
    """The private names that one file defines and uses."""

    def __init__(self, root, file):
        self.root, self.file, self.folder = root, file.as_posix(), file.parent.as_posix()
        self.defined = set()
        self.classes = []
        self.attributes = []  # name, line, and the class that its object is annotated with, if any
        self.imports = []  # name, line, and the folder that has it
        self._visit(ast.parse((root / file).read_text("utf-8")), None, None)

    def _visit(self, node, cls, types):
        """`types` has the annotated parameters of the function round it; outside one it is None."""
        match node:
            case ast.Name(name, ast.Store()) if types is None:
                self._define(name, cls)
            case ast.Name() | ast.Constant():
                return
            case ast.ClassDef(name=name):
                self._define(name, cls)
                bases = [_last_name(base) for base in node.bases]
                cls, types = Class(name, self, node.lineno, bases, set()), None
                self.classes.append(cls)
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                if types is None:
                    self._define(name, cls)
                parameters = node.args.posonlyargs + node.args.args + node.args.kwonlyargs
                types = (types or {}) | {p.arg: _last_name(p.annotation) for p in parameters}
            case ast.Assign([ast.Name("__slots__")], ast.Tuple(slots) | ast.List(slots)):
                for slot in slots:
                    self._define(getattr(slot, "value", ""), cls)
            case ast.Attribute(ast.Name("self" | "cls"), name, ast.Store()):
                self._define(name, cls)
            case ast.Attribute(value, name):
                self._use(name, node, (types or {}).get(getattr(value, "id", None)))
            case ast.keyword(str(name)):  # as in dataclasses.replace
                self._use(name, node)
            case ast.Call(ast.Name(call), [_, ast.Constant(str(name)), *_]) if call in _BY_NAME:
                self._use(name, node)
            case ast.Import(names):
                for alias in names:
                    self._import(alias.name.split("."), node)
            case ast.ImportFrom(module, names, level):
                here = [self.root.name, *Path(self.folder).parts]
                start = here[: len(here) + 1 - level] if level else []
                for alias in names:
                    self._import([*start, *(module.split(".") if module else ()), alias.name], node)
        for child in ast.iter_child_nodes(node):
            self._visit(child, cls, types)

    def _define(self, name, cls):
        if is_private(name):
            self.defined.add(name)
            if cls is not None:
                cls.members.add(name)

    def _use(self, name, node, annotation=None):
        if is_private(name) and name not in _NAMED_TUPLE_API:
            self.attributes.append((name, node.lineno, annotation))

    def _import(self, path, node):
        top, *parts = path
        for index, part in enumerate(parts if top == self.root.name else ()):
            if is_private(part):
                above = Path(*parts[:index])
                home = above if (self.root / above).is_dir() else above.parent
                self.imports.append((part, node.lineno, home.as_posix()))


def _last_name(node):
    """Of `Game`, `"Game"`, `core.Game` or `Game | None`."""
    match node:
        case ast.Name(name) | ast.Attribute(attr=name) | ast.Constant(str(name)):
            return name.removesuffix(" | None")
        case ast.BinOp(left, _, ast.Constant(None)):
            return _last_name(left)
    return None


def foreign_uses(root=SOURCE):
    modules = [Module(root, file.relative_to(root)) for file in sorted(root.rglob("*.py"))]
    folders, classes = defaultdict(set), defaultdict(list)
    for module in modules:
        for name in module.defined:
            folders[name].add(module.folder)
        for cls in module.classes:
            classes[cls.name].append(cls)

    def lineage(names, folder, seen=()):
        """The classes of these names and their bases. One in `folder` hides its namesakes."""
        for name in names:
            found = [cls for cls in classes.get(name, ()) if cls not in seen]
            for cls in [cls for cls in found if cls.module.folder == folder] or found:
                yield cls
                yield from lineage(cls.bases, cls.module.folder, (*seen, cls))

    uses = set()
    for module in modules:
        here, found = module.folder, []
        for name, line, annotation in module.attributes:
            typed = {c.module.folder for c in lineage([annotation], here) if name in c.members}
            found.append((name, line, typed or folders[name]))
        found += [(name, line, {home}) for name, line, home in module.imports if home != "."]
        for cls in module.classes:
            for base in lineage(cls.bases, here, (cls,)):
                found += [(n, cls.line, {base.module.folder}) for n in cls.members & base.members]
        for name, line, owners in found:
            if owners and here not in owners:
                uses.add(Use(module.file, line, name, tuple(sorted(owners))))
    return sorted(uses)


if __name__ == "__main__":
    for use in foreign_uses():
        if use.file.startswith(tuple(sys.argv[1:]) or ""):
            print(use)
