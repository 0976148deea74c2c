"""`python dev.py web`: builds the runtime's wheel into dist/, and installs it beside hantei."""

import argparse
import hashlib
import json
import sys
import zipfile
from pathlib import Path

from wheel.wheelfile import WheelFile

import hantei
from build_cache import BuildError, run
from hantei.tools.packing.web.runtime import engine_digest
from web_runtime import CACHE
from web_runtime.core import build_core
from web_runtime.licences import licences
from web_runtime.parts import engine_part, library_parts, python_parts
from web_runtime.pygame_ce import build_pygame
from web_runtime.toolchain import Toolchain

_METADATA = """\
Metadata-Version: 2.1
Name: hantei-web
Version: {version}
Summary: The runtime for `hantei pack --web`: Python, NumPy, pygame-ce and hantei, as WebAssembly
License: Several; see hantei_web/licences
"""
_WHEEL = "Wheel-Version: 1.0\nGenerator: hantei\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def build(interpreted: bool, output: Path) -> Path:
    tools = Toolchain()
    folders = python_parts(tools), library_parts(tools, build_pygame(tools))
    parts = {
        file.name: file.read_bytes() for folder in folders for file in sorted(folder.iterdir())
    }
    engine = engine_digest()
    parts["engine.zst"] = engine_part(tools, {} if interpreted else build_core(tools))
    with zipfile.ZipFile(tools.pyodide / "python_stdlib.zip") as library:
        modules = {name.partition("/")[0].partition(".")[0] for name in library.namelist()}
    facts = {
        "version": hantei.__version__,
        "engine": engine,
        "digest": hashlib.sha256(b"".join(parts.values())).hexdigest()[:16],
        "parts": list(parts),
        "modules": sorted(
            {
                *modules,
                *tools.ask_pyodide("sys.builtin_module_names"),
                "bidi",
                "cython",
                "hantei",
                "numpy",
                "polib",
                "pygame",
            }
        ),
    }
    files = {
        "__init__.py": b'"""The files that `hantei pack --web` puts beside a game."""\n',
        "runtime.json": json.dumps(facts).encode(),
        **parts,
        **{f"licences/{name}": text for name, text in licences(tools).items()},
    }
    CACHE.say(", ".join(f"{name} {len(data) / 1e6:.2f} MB" for name, data in parts.items()))
    return _write_wheel(files, output)


def _write_wheel(files: dict[str, bytes], output: Path) -> Path:
    name = f"hantei_web-{hantei.__version__}"
    output.mkdir(parents=True, exist_ok=True)
    path = output / f"{name}-py3-none-any.whl"
    with WheelFile(path, "w", zipfile.ZIP_STORED) as wheel:
        for file, data in files.items():
            wheel.writestr(f"hantei_web/{file}", data)
        wheel.writestr(f"{name}.dist-info/METADATA", _METADATA.format(version=hantei.__version__))
        wheel.writestr(f"{name}.dist-info/WHEEL", _WHEEL)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py web", description="Build the web runtime.")
    parser.add_argument(
        "--interpreted", action="store_true", help="leave the core as Python: quick, but slower"
    )
    options = parser.parse_args()
    try:
        wheel = build(options.interpreted, Path("dist").resolve())
        run(sys.executable, "-m", "pip", "install", "--no-index", "--force-reinstall", wheel)
    except BuildError as error:
        sys.exit(f"web runtime: {error}")
    CACHE.say(f"built and installed. Its parts are kept in {CACHE.top}")
    print(wheel)


main()
