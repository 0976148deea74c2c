"""The licences of everything in the runtime. They travel with every packed game."""

from importlib import metadata
from pathlib import Path

from build_cache import BuildError
from web_runtime import pins
from web_runtime.downloads import wheel_from_pypi
from web_runtime.pygame_ce import sources
from web_runtime.toolchain import Toolchain

_NOTICE = """\
This game runs on hantei's web runtime, which is made of the works below. Each one's licence is in
this folder.

{versions}

Pyodide is not modified, but for its library being compiled to bytecode. It is under the Mozilla
Public License 2.0, and its source is published by the Pyodide project under the version above.

pygame-ce is under the GNU Lesser General Public License 2.1. It is a separate module,
pygame/base{suffix} in libraries.zst, which can be replaced. It is built from
the source release above, with three small changes, by web_runtime/pygame_ce.py in hantei's source.

python-bidi is under the GNU Lesser General Public License 3.0. Its modules algorithm and mirror are
in engine.zst, unchanged but for being compiled to bytecode, and can be replaced.

Portions of this software are copyright The FreeType Project. All rights reserved.
"""


def licences(tools: Toolchain) -> dict[str, bytes]:
    found = sources()
    cython = metadata.distribution("Cython")
    numpy = wheel_from_pypi(pins.NUMPY)
    system = tools.emscripten / "system/lib"
    files = {
        "hantei": [Path(__file__).parents[1] / "LICENSE"],
        "Pyodide": [_standard_text("MPL-2.0")],
        "Python": [tools.prefix / f"lib/python{pins.PYTHON}/LICENSE.txt"],
        "Emscripten": [tools.emscripten / "LICENSE", system / "libc/musl/COPYRIGHT"],
        "Cython": [_standard_text("Apache-2.0")],
        "NumPy": sorted(file for file in numpy.glob("*-info/licenses/**/*") if file.is_file()),
        "pygame-ce": [found["pygame-ce"] / "docs/LGPL.txt"],
        "polib": _of_library("polib"),
        "python-bidi": _of_library("python-bidi"),
        "FreeType": [found["FreeType"] / "docs/FTL.TXT"],
        "HarfBuzz": [found["HarfBuzz"] / "COPYING"],
        **{name: [found[name] / "LICENSE.txt"] for name in found if name.startswith("SDL2")},
    }
    versions = [pin.where for pin in (pins.PYODIDE, pins.NUMPY, pins.PYGAME)]
    versions += [Path(pin.where).name.partition(".orig")[0] for pin in pins.C_LIBRARIES.values()]
    versions += [f"Python {pins.PYTHON}", f"Cython {cython.version}", "Emscripten", "hantei"]
    versions += [f"{name} {metadata.version(name)}" for name in ("polib", "python-bidi")]
    listed = "\n".join(f"    {version}" for version in versions)
    texts = {f"{name}.txt": b"\n\n".join(map(Path.read_bytes, files[name])) for name in files}
    notice = _NOTICE.format(versions=listed, suffix=pins.EXTENSION_SUFFIX)
    return {**texts, "README.txt": notice.encode()}


def _of_library(name: str) -> list[Path]:
    files = metadata.distribution(name).files or ()
    wanted = ("LICENSE", "COPYING", "COPYING.LESSER")
    return sorted(Path(str(file.locate())) for file in files if file.name in wanted)


def _standard_text(licence: str) -> Path:
    """The packages of Pyodide and Cython lack their licences, so this is the system's."""
    for name in (f"common-licenses/{licence}", f"licenses/spdx/{licence}.txt"):
        if (path := Path("/usr/share", name)).is_file():
            return path
    raise BuildError(
        f"Put the text of the licence {licence} in /usr/share/common-licenses/{licence}."
    )
