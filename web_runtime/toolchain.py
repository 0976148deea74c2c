"""Emscripten, Node and the runtime's version of Python, and headers that describe Pyodide."""

import asyncio
import json
import os
import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import rattler

from build_cache import BuildError, run
from web_runtime import CACHE, pins
from web_runtime.downloads import from_npm

_COMPILE = ("-O2", "-g0", "-w", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-msimd128")
# This Emscripten's binaryen is too old to optimise at link time.
_LINK = ("-O0", "-g0", "-sSIDE_MODULE=2", "-Wl,-Bsymbolic", "-Wl,--strip-all")
_ASK_PYODIDE = """
const { loadPyodide } = await import(process.argv[1]);
const pyodide = await loadPyodide();
pyodide.runPython("import compression.zstd, json, sys, sysconfig");
pyodide.runPython(`print(json.dumps(${process.argv[2]}))`);
"""


class Toolchain:
    """Runs the tools, which it installs the first time.

    Attributes:
        identity: Whatever in the toolchain changes what it makes, for the keys of the cache.
    """

    identity = (pins.TOOLCHAIN, pins.PYODIDE, _COMPILE, _LINK)

    def __init__(self) -> None:
        self.prefix = CACHE.folder("toolchain", pins.TOOLCHAIN, _install)
        self.emscripten = next(self.prefix.glob("lib/emscripten*"))
        self.pyodide = from_npm(pins.PYODIDE, self.run)
        self._headers = CACHE.folder("headers", self.identity, self._write_headers)

    def run(self, program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        programs = self.prefix / "bin"
        path = f"{programs}{os.pathsep}{os.environ.get('PATH', '')}"
        return run(programs / program, *arguments, cwd=cwd, PATH=path, EMCC_SKIP_SANITY_CHECK="1")

    def compile(self, source: Path, target: Path, flags: Iterable[str]) -> None:
        self.run("emcc", *_COMPILE, *flags, f"-I{self._headers}", "-c", source, "-o", target)

    def link(self, objects: Sequence[Path], target: Path, flags: Iterable[str] = ()) -> None:
        """Make the extension module whose name is the start of `target`'s."""
        entry = f"-sEXPORTED_FUNCTIONS=_PyInit_{target.name.partition('.')[0]}"
        self.run("emcc", *_LINK, "-Wno-version-check", *flags, entry, *objects, "-o", target)

    def ask_pyodide(self, expression: str) -> Any:
        """The value of a Python expression there, once it can unpack the rest of the runtime."""

        def make(folder: Path) -> None:
            loader = (self.pyodide / "pyodide.mjs").as_uri()
            arguments = "--input-type=module", "-e", _ASK_PYODIDE, loader, expression
            (folder / "answer.json").write_text(self.run("node", *arguments))

        folder = CACHE.folder("answer", (pins.PYODIDE, _ASK_PYODIDE, expression), make)
        return json.loads((folder / "answer.json").read_bytes())

    def _write_headers(self, folder: Path) -> None:
        """Python's headers are the same everywhere, but for pyconfig.h. Pyodide knows its own."""
        shutil.copytree(self.prefix / f"include/python{pins.PYTHON}", folder, dirs_exist_ok=True)
        settings = self.ask_pyodide("sysconfig.get_config_vars()")
        config = folder / "pyconfig.h"
        names = re.findall(r"^(?:/\* )?# *(?:define|undef) (\w+)", config.read_text(), re.MULTILINE)
        # sysconfig gives 0 for a name that is not defined.
        lines = [f"#define {name} {settings[name]}" for name in names if settings.get(name)]
        lines += ["#define _GNU_SOURCE 1"]
        config.write_text("\n".join(["#pragma once", *dict.fromkeys(lines), ""]))


def _install(prefix: Path) -> None:
    async def install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], pins.TOOLCHAIN, virtual_packages=machine)
        await rattler.install(records, prefix, show_progress=False)

    CACHE.say("installing Emscripten from conda-forge (400 MB to download, 2 GB on disk)")
    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors have no common base.
        raise BuildError(f"Cannot install {', '.join(pins.TOOLCHAIN)}: {error}") from None
