"""Runs a game's code afresh."""

import importlib
import linecache
import sys
from functools import partial
from pathlib import Path

from hantei.engine.runtime.game_file import run_game_file
from hantei.engine.runtime.running import capture_setup
from hantei.engine.runtime.setup import Setup

_PACKAGE = Path(__file__).resolve().parents[2]


class GameSource:
    """A game's file, and the modules beside it that it imports."""

    def __init__(self, file: Path) -> None:
        self.file = file.resolve()
        self._older_modules = frozenset(sys.modules)

    def load(self) -> Setup:
        """Run the file, as it is now on disk, as far as its `ht.run`."""
        for name in sys.modules.keys() - self._older_modules:
            file = getattr(sys.modules[name], "__dict__", {}).get("__file__")
            if file and file.endswith(".py") and self.owns(file):
                del sys.modules[name]
        # Python's cache would miss a second save of the same length within one second.
        sys.dont_write_bytecode = True
        importlib.invalidate_caches()
        linecache.clearcache()
        return capture_setup(partial(run_game_file, self.file), self.file.name)

    def without_folder(self, message: str) -> str:
        return message.replace(str(self.file.parent / "_")[:-1], "")

    def owns(self, file: str) -> bool:
        """Whether a file of code is the user's own. An environment may lie in the game's folder."""
        path = Path(file)
        if not path.is_relative_to(self.file.parent) or path == self.file:
            return path == self.file
        inner = path.relative_to(self.file.parent).parts
        library = path.is_relative_to(_PACKAGE) or {"site-packages", "dist-packages"} & set(inner)
        standard = Path(linecache.__file__).parent
        return not library and not path.is_relative_to(standard)
