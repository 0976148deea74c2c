"""The libraries that go into a page with a game, and those that cannot."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from hantei._errors import HanteiError
from hantei.tools.packing.web.imports import Import
from hantei.tools.packing.web.runtime import PACKAGE, Runtime

_NOT_SHIPPED = (".pyc", ".so", ".pyd", ".dll", ".dylib", ".exe", ".pyi", ".c", ".h")
# These can be imported in a browser, but what they are for does not work there.
_CANNOT_WORK = {
    "threading": "start threads",
    "multiprocessing": "start processes",
    "subprocess": "start programs",
    "socket": "open sockets",
}
# None of these leads to the rarely used part of Python's library.
_EVERYDAY = frozenset(
    [
        "__future__",
        "abc",
        "array",
        "bisect",
        "cmath",
        "collections",
        "colorsys",
        "contextlib",
        "copy",
        "csv",
        "dataclasses",
        "datetime",
        "decimal",
        "enum",
        "fractions",
        "functools",
        "hantei",
        "heapq",
        "io",
        "itertools",
        "json",
        "math",
        "operator",
        "os",
        "pathlib",
        "pygame",
        "random",
        "re",
        "statistics",
        "string",
        "struct",
        "sys",
        "textwrap",
        "time",
        "types",
        "typing",
        "unicodedata",
        "warnings",
        "weakref",
    ]
)


def top_name(module: str) -> str:
    return module.partition(".")[0]


def is_library(module: str, runtime: Runtime) -> bool:
    """Whether it is neither Python's own nor in the runtime."""
    top = top_name(module)
    return top not in runtime.modules and top not in sys.stdlib_module_names


def check_imports(
    imports: Sequence[Import], troubles: Mapping[str, str], runtime: Runtime
) -> list[str]:
    """Refuse an import that is sure to fail in a browser. Returns warnings about the others."""
    refusals, warnings = {}, {}
    for module, place, needed in imports:
        top = top_name(module)
        absent = top in sys.stdlib_module_names and top not in runtime.modules
        why = "a browser's Python does not have it" if absent else troubles.get(top)
        if why and needed:
            refusals[top] = f"  {top} ({place}): {why}"
        elif why:
            warnings[top] = f"importing {top} ({place}) will fail in a browser: {why}."
        elif top in _CANNOT_WORK:
            warnings[top] = f"{top} ({place}) cannot {_CANNOT_WORK[top]} in a browser."
    if refusals:
        listed = "\n".join(refusals.values())
        raise HanteiError(
            f"The game imports what cannot run in a browser:\n{listed}\n"
            "NumPy, pygame-ce and installed libraries of plain Python can. If the game can do "
            "without one, import it inside `try:` with `except ImportError:`."
        )
    return list(warnings.values())


def spare_parts(modules: Iterable[str], has_libraries: bool) -> set[str]:
    """The parts of the runtime that a game with these imports cannot need."""
    tops = set(map(top_name, modules))
    if has_libraries or "importlib" in tops:
        return set()
    if "numpy" in tops:
        return {"python-more.zst"} if tops <= {*_EVERYDAY, "numpy"} else set()
    return {"numpy-more.zst", *(["python-more.zst"] if tops <= _EVERYDAY else [])}


def bundled_game_files(modules: Iterable[str]) -> dict[str, bytes]:
    """The runtime has the engine only, so the bundled games that are imported go with the game."""
    names = {module.split(".")[2] for module in modules if module.startswith("hantei.games.")}
    sources = [PACKAGE / "games" / each for name in names for each in (name, f"{name}.py")]
    return {name: data for source in sources for name, data in _read(source, PACKAGE.parent)}


def library_files(
    tops: Iterable[str], runtime: Runtime
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files of these libraries and of what they require, and their licences."""
    owners = metadata.packages_distributions()
    wanted = set(tops)
    distributions = _with_requirements(name for top in wanted for name in owners.get(top, ()))
    wanted |= {top for top, names in owners.items() if distributions.keys() & map(_usual, names)}
    files: dict[str, bytes] = {}
    for top in wanted:
        spec = find_spec(top) if top.isidentifier() and is_library(top, runtime) else None
        for place in (spec.submodule_search_locations or [str(spec.origin)]) if spec else ():
            files.update(_read(Path(place), Path(place).parent))
    licences: dict[str, bytes] = {}
    for name, distribution in distributions.items():
        for file in distribution.files or ():
            if file.parts[0].endswith(".dist-info") and Path(str(file.locate())).is_file():
                if file.name == "METADATA":  # Many libraries read their version from it.
                    files[file.as_posix()] = file.read_binary()
                elif file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                    earlier = licences.get(f"{name}.txt", b"")
                    licences[f"{name}.txt"] = earlier + file.read_binary() + b"\n"
    return files, licences


def _with_requirements(names: Iterable[str]) -> dict[str, metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = list(names)
    while waiting:
        name = _usual(waiting.pop())
        if name in found or name in ("hantei", "numpy", "pygame-ce", "pygame", "cython"):
            continue
        for distribution in metadata.distributions(name=name):  # None, if it is for another system.
            found.setdefault(name, distribution)
            lines = (line for line in distribution.requires or () if "extra ==" not in line)
            waiting += [re.split(r"[^\w.-]", line)[0] for line in lines]
    return found


def _usual(distribution: str) -> str:
    return re.sub(r"[-_.]+", "-", distribution).lower()


def _read(source: Path, root: Path) -> Iterator[tuple[str, bytes]]:
    for file in source.rglob("*") if source.is_dir() else [source]:
        if file.is_file() and file.suffix not in _NOT_SHIPPED:
            yield file.relative_to(root).as_posix(), file.read_bytes()
