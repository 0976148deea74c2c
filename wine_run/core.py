"""The compiled core for Windows, where a C `long` has 32 bits."""

from pathlib import Path

from setuptools import Extension

import setup
from build_cache import code_of, on_every_core, run
from wine_run.python import CACHE, COMPILER


def build_core(python: Path, version: str) -> dict[str, Path]:
    """Each extension module, by its path under src. Only those that changed are compiled."""
    extensions = setup.core_extensions()
    for extension in extensions:
        setup.translate(extension)
    flags = [*setup.GCC_FLAGS, "-shared", "-DMS_WIN64", "-DNDEBUG"]
    library = python / f"python{version.replace('.', '')}.dll"

    def build(extension: Extension) -> Path:
        def make(folder: Path) -> None:
            CACHE.say(f"compiling {extension.name}")
            includes = [f"-I{each}" for each in (python / "include", *extension.include_dirs)]
            run(COMPILER, *flags, *includes, extension.sources[0], library, "-o", folder / "m.pyd")

        inputs = version, flags, code_of(extension)
        return CACHE.folder(f"core/{extension.name}", inputs, make) / "m.pyd"

    names = [f"{extension.name.replace('.', '/')}.pyd" for extension in extensions]
    return dict(zip(names, on_every_core(build, extensions), strict=True))
