"""List every public name, signature and flag. `python -m tests.public_api` prints the list.

It reads the interpreted core, whose functions can tell their signatures.
"""

import ast
import enum
import inspect
import os
import textwrap

os.environ["HANTEI_INTERPRETED"] = (
    "1" if __name__ == "__main__" else os.environ.get("HANTEI_INTERPRETED", "")
)

import hantei as ht


def plain(value):
    """A default as it reads on every version of Python."""
    simple = isinstance(value, str | int | float | tuple | None)
    return repr(value) if simple and " at 0x" not in repr(value) else "..."


def signature(function):
    shown, starred = [], False
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name in ("self", "cls") or parameter.name.startswith("_"):
            continue
        prefix = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(
            parameter.kind, ""
        )
        if parameter.kind == parameter.KEYWORD_ONLY and not starred:
            shown.append("*")
        starred = starred or prefix == "*" or parameter.kind == parameter.KEYWORD_ONLY
        default = "" if parameter.default is parameter.empty else f"={plain(parameter.default)}"
        shown.append(prefix + parameter.name + default)
    return f"({', '.join(shown)})"


def attributes_set_in(cls):
    tree = ast.parse(textwrap.dedent(inspect.getsource(cls)))
    return {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if isinstance(node.value, ast.Name) and node.value.id == "self"
    }


def class_lines(name, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("hantei")]
    public = [base for base in ours[1:] if base.__name__ in ht.__all__]
    bases = f": {public[0].__name__}" if public else ""
    made_by_users = not issubclass(cls, BaseException | enum.Enum)
    yield f"{name}{signature(cls) if made_by_users else ''}{bases}"

    def members(classes):
        own = [(*vars(c), *inspect.get_annotations(c), *attributes_set_in(c)) for c in classes]
        return {member for names in own for member in names if not member.startswith("_")}

    for member in sorted(members(ours) - members(public)):
        value = inspect.getattr_static(cls, member, None)
        if isinstance(value, property):
            yield f"{name}.{member}{'' if value.fset else ' (read-only)'}"
        elif inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
            yield f"{name}.{member}{signature(getattr(cls, member))}"
        else:
            yield f"{name}.{member}"


def lines_for(name, value):
    if inspect.ismodule(value):
        names = getattr(value, "__all__", None) or [
            n for n in vars(value) if n.isupper() and n[0] != "_"
        ]
        for member in sorted(names):
            yield from lines_for(f"{name}.{member}", getattr(value, member))
    elif inspect.isclass(value) and value.__module__.startswith("hantei"):
        yield from class_lines(name, value)
    else:
        yield name + (signature(value) if inspect.isfunction(value) else "")


def command_lines(name, command):
    words = [
        f"[{p.opts[-1]}]" if p.opts[-1][0] != "-" else "|".join(p.opts) for p in command.params
    ]
    yield " ".join([name, *words])
    for child in sorted(getattr(command, "commands", ())):
        yield from command_lines(f"{name} {child}", command.commands[child])


def main():
    import typer.main

    from hantei.cli.app import app

    for name in ht.__all__:
        print(*lines_for(f"ht.{name}", getattr(ht, name)), sep="\n")
    print(*command_lines("hantei", typer.main.get_command(app)), sep="\n")


if __name__ == "__main__":
    main()
