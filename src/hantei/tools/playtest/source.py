"""Which game to test, in a form that a worker can load."""

import importlib
import os
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import hantei
from hantei._errors import HanteiError
from hantei._places import is_users, module_name
from hantei._suggest import did_you_mean
from hantei.engine.core.scene import Scene
from hantei.engine.runtime.game_file import find_game_file
from hantei.engine.runtime.running import capture_setup
from hantei.engine.runtime.setup import Setup
from hantei.tools.replay_game import setup_of_file

_FIRST_FOLDER = Path.cwd()  # A game may change the working folder.


@dataclass(frozen=True)
class GameSource:
    """A bundled game, or one whose `file` is given from the worker's first working folder."""

    name: str
    file: str | None = None

    @property
    def folder(self) -> Path:
        if self.file is None:
            return Path(hantei.__file__).parent / "games" / self.name.replace("-", "_")
        return (_FIRST_FOLDER / self.file).resolve().parent

    def load(self) -> Setup:
        """A game's own modules are run afresh, so that no run sees what another has left."""
        if self.file is None:
            return capture_setup(importlib.import_module(f"hantei.games.{self.folder.name}").main)
        os.chdir(_FIRST_FOLDER)
        for name in self._own_modules():
            del sys.modules[name]
        return setup_of_file(Path(self.file))

    def scene_names(self, setup: Setup) -> list[str]:
        """The Scene classes of the game that has just been loaded, but for others' bases."""
        scenes = {
            kind
            for variables in (setup.caller, *self._own_modules().values())
            for kind in list(variables.values())
            if isinstance(kind, type) and Scene in kind.__mro__
            if kind.__module__ == module_name(variables)
        }
        bases = {base for kind in scenes for base in kind.__mro__[1:]}
        return sorted(kind.__name__ for kind in scenes - bases)

    def _own_modules(self) -> dict[str, dict[str, Any]]:
        """The variables of each, by its name."""
        inside, found = os.path.join(self.folder, ""), {}
        for name, module in list(sys.modules.items()):
            variables = getattr(module, "__dict__", {})
            file = str(variables.get("__file__"))
            is_own = file.startswith(inside) and file.endswith(".py") and is_users(variables)
            if is_own and name != "__main__":
                found[name] = variables
        return found


def source_named(name: str, games: Collection[str] = ()) -> GameSource:
    """`name` is as it was typed: one of the bundled `games`, a file, or a folder with a main.py."""
    path = Path(name)
    if name in games and not (path / "main.py").is_file():
        return GameSource(name)
    if not path.exists() and not path.suffix and path.name == name:
        raise HanteiError(
            f"There is no file, folder or bundled game called {name!r}.{did_you_mean(name, games)} "
            f"Give a file such as main.py, or one of: {', '.join(games)}."
        )
    file = find_game_file(path)
    is_generic = file.stem in ("main", "__main__", "game")
    return GameSource((is_generic and file.resolve().parent.name) or file.stem, str(file))
