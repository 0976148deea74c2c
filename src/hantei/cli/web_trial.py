"""Runs a game for a second, in a process of its own, with only what a browser could import.

    python -m hantei.cli.web_trial QUESTION.json ANSWER.json

The answer is what the packer cannot read from the source: the title, a picture, and the libraries.
"""

import importlib
import importlib.util
import json
import sys
from collections.abc import Sequence
from functools import partial
from importlib.machinery import ExtensionFileLoader, ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

import platformdirs  # noqa: F401  The engine's own on a desktop, so it is here before the game.

from hantei.cli.output import short_errors
from hantei.engine.core.game import game_state
from hantei.engine.runtime.game_file import run_game_file
from hantei.engine.runtime.running import capture_setup

_HAS_WEB_BUILD = ("hantei", "numpy", "pygame")
_STEPS = 60


class _NoMachineCode:
    """Hides libraries' compiled modules. Many libraries then fall back on their own Python."""

    def __init__(self) -> None:
        self.allowed = {*_HAS_WEB_BUILD, *sys.stdlib_module_names}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] in self.allowed:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or not isinstance(spec.loader, ExtensionFileLoader):
            return None
        source = Path(spec.loader.path).with_name(f"{name.rpartition('.')[2]}.py")
        if source.is_file():
            return importlib.util.spec_from_file_location(name, source)
        raise ModuleNotFoundError(f"{name} is machine code, which a browser cannot run", name=name)


def _why_not(module: str) -> str | None:
    try:
        importlib.import_module(module)
    except Exception as error:
        missing = isinstance(error, ModuleNotFoundError) and f"'{module}'" in str(error)
        return "it is not installed" if missing else str(error)
    return None


def _is_to_pack(module: str) -> bool:
    """Some entries of `sys.modules` are aliases, or are made at run time."""
    spec = getattr(sys.modules[module], "__spec__", None)
    return getattr(spec, "name", None) == module and not module.startswith("zstandard")


def main(question: dict[str, Any], answer_file: Path) -> None:
    # As in the runtime, which has python-bidi's Python modules under an empty __init__.
    if spec := importlib.util.find_spec("bidi"):
        sys.modules["bidi"] = importlib.util.module_from_spec(spec)
    before = set(sys.modules)
    finder = _NoMachineCode()
    sys.meta_path.insert(0, finder)
    troubles = {name: why for name in question["libraries"] if (why := _why_not(name))}
    answer: dict[str, Any] = {"troubles": troubles}
    answer_file.write_text(json.dumps(answer), "utf-8")

    # The engine reads some levels with this library here, and with Python's own in a browser.
    finder.allowed.add("zstandard")
    file = Path(question["game"])
    setup = capture_setup(partial(run_game_file, file), file.name)
    game = setup.new_game(seed=0)
    for _ in range(_STEPS if question["play"] else 0):
        if game.running:
            game.step()
    game_state(game).draw().save(answer_file.with_name("poster.png"))
    answer.update(
        title=setup.title,
        size=game.size,
        pixel_art=setup.pixel_art,
        imported=[name for name in sys.modules.keys() - before if _is_to_pack(name)],
    )
    answer_file.write_text(json.dumps(answer), "utf-8")


if __name__ == "__main__":
    with short_errors():
        main(json.loads(Path(sys.argv[1]).read_bytes()), Path(sys.argv[2]))
