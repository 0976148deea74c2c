"""The folders in which a scene's images, sounds and levels are looked for."""

import inspect
from pathlib import Path
from typing import Any


def home_folders(source: Any) -> list[Path]:
    """Where a scene and its base classes, or the function that makes one, are defined."""
    source = getattr(source, "func", source)
    folders = {}
    origin: Any
    for origin in getattr(source, "__mro__", (source,)):
        if not getattr(origin, "__module__", "builtins").startswith(("hantei.engine", "builtins")):
            folders[_folder_of(origin)] = True
    return list(folders)


def _folder_of(origin: Any) -> Path:
    # Its methods know their file even when `runpy` or a reload has dropped or replaced its module.
    for member in (origin, *getattr(origin, "__dict__", {}).values()):
        if inspect.isfunction(member) and member.__module__ == origin.__module__:
            file = inspect.unwrap(member).__globals__.get("__file__")
            if file:
                return Path(file).resolve().parent
    try:
        return Path(inspect.getfile(origin)).resolve().parent
    except (TypeError, OSError):
        return Path.cwd()
