"""The downloads that make up the runtime.

Python files travel as bytecode, without docstrings or column numbers: compiling them in the page
would take seconds. What few games need is in parts of its own, which the packer can leave out.
"""

import io
import json
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

import bidi
import Cython.Shadow
import polib
import zstandard

from hantei.tools.packing.web.bundle import bundle, joined
from hantei.tools.packing.web.runtime import PACKAGE, engine_files
from web_runtime import CACHE, pins
from web_runtime.downloads import wheel_from_pypi
from web_runtime.toolchain import Toolchain

Files = dict[str, bytes]

_ZSTD_LEVEL = 19
_RARE_STANDARD = frozenset(
    [
        "_aix_support",
        "_android_support",
        "_apple_support",
        "_ios_support",
        "_osx_support",
        "_pydatetime",
        "_pydecimal",
        "_pyio",
        "_pyrepl",
        "bdb",
        "cProfile",
        "cmd",
        "compileall",
        "configparser",
        "dbm",
        "doctest",
        "email",
        "filecmp",
        "fileinput",
        "ftplib",
        "getopt",
        "getpass",
        "http",
        "imaplib",
        "mailbox",
        "mimetypes",
        "modulefinder",
        "multiprocessing",
        "netrc",
        "optparse",
        "pdb",
        "pickletools",
        "plistlib",
        "poplib",
        "profile",
        "pstats",
        "pty",
        "pyclbr",
        "pydoc",
        "shelve",
        "smtplib",
        "socketserver",
        "sqlite3",
        "symtable",
        "tabnanny",
        "timeit",
        "tomllib",
        "trace",
        "tracemalloc",
        "unittest",
        "wsgiref",
        "xmlrpc",
        "zipapp",
        "zoneinfo",
    ]
)
_RARE_NUMPY = (
    *(f"numpy/{name}/" for name in ("core", "fft", "polynomial", "testing")),
    "numpy/linalg/lapack_lite",
)
# All that these do is to attach docstrings, and they are slow to import.
_NUMPY_DOCSTRINGS = ("numpy/_core/_add_newdocs.py", "numpy/_core/_add_newdocs_scalars.py")
_UNUSED_FOLDERS = {"tests", "_examples", "f2py", "_pyinstaller", "__pyinstaller", "__pycache__"}
_UNUSED_PYGAME = ("pygame/docs/", "pygame/examples/", "pygame/__briefcase/")
_COMPILE = """
import pathlib, py_compile, sys
root = pathlib.Path(sys.argv[1])
for file in root.rglob("*.py"):
    name = file.relative_to(root).as_posix()
    # Pyodide reads its own docstrings as it starts.
    level = 0 if name.startswith(("_pyodide/", "pyodide/")) else 2
    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(file, f"{file}c", name, True, level, undated)
"""


def python_parts(tools: Toolchain) -> Path:
    def make() -> dict[str, Files]:
        with zipfile.ZipFile(tools.pyodide / "python_stdlib.zip") as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
            library = _as_bytecode({name: archive.read(name) for name in names}, tools)
        at_start = set(map(_top, tools.ask_pyodide("list(sys.modules)")))
        first = {name: library.pop(name) for name in list(library) if _top(name) in at_start}
        rare = {name: library.pop(name) for name in list(library) if _top(name) in _RARE_STANDARD}
        loaders = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
        files = {name: (tools.pyodide / name).read_bytes() for name in loaders}
        info = json.loads((tools.pyodide / "pyodide-lock.json").read_bytes())["info"]
        files["pyodide-lock.json"] = json.dumps({"info": info, "packages": {}}).encode()
        files["python_stdlib.zip"] = _stored_zip(first)
        return {"python.gz": files, "python-library.zst": library, "python-more.zst": rare}

    return _cached_parts("python", tools.identity, make)


def library_parts(tools: Toolchain, pygame: Path) -> Path:
    def make() -> dict[str, Files]:
        numpy = _read(
            wheel_from_pypi(pins.NUMPY),
            lambda name: name.endswith((".py", ".so")) and "_tests." not in name,
        )
        files = numpy | _read(
            pygame,
            lambda name: (
                name.endswith((".py", ".so", ".ttf")) and not name.startswith(_UNUSED_PYGAME)
            ),
        )
        files |= dict.fromkeys(_NUMPY_DOCSTRINGS, b"")
        files = _as_bytecode(files, tools)
        rare = {name: files.pop(name) for name in list(files) if name.startswith(_RARE_NUMPY)}
        return {"libraries.zst": files, "numpy-more.zst": rare}

    return _cached_parts("libraries", (tools.identity, pins.NUMPY, pygame.name), make)


def engine_part(tools: Toolchain, extensions: Files) -> bytes:
    files = {
        f"hantei/{name.as_posix()}": (PACKAGE / name).read_bytes()
        for name in engine_files()
        if name.suffix not in (".pxd", ".pxi", ".h")
    }
    for name in extensions:
        files.pop(name.replace(pins.EXTENSION_SUFFIX, ".py"), None)
    # What `import cython` gives to a module that runs interpreted.
    files["cython.py"] = Path(Cython.Shadow.__file__).read_bytes()
    files["polib.py"] = Path(polib.__file__).read_bytes()
    # Only its Python implementation, which is the one that the engine uses.
    files["bidi/__init__.py"] = b""
    for name in ("algorithm.py", "mirror.py"):
        files[f"bidi/{name}"] = Path(bidi.__file__).with_name(name).read_bytes()
    return _zstd_bundle(_as_bytecode(files, tools) | extensions)


def _cached_parts(name: str, inputs: object, make: Callable[[], Mapping[str, Files]]) -> Path:
    def write(folder: Path) -> None:
        for part, files in make().items():
            (folder / part).write_bytes(
                bundle(files) if part.endswith(".gz") else _zstd_bundle(files)
            )

    return CACHE.folder(name, (inputs, Path(__file__).read_text(), joined({"format": b""})), write)


def _zstd_bundle(files: Files) -> bytes:
    return zstandard.compress(joined(files), _ZSTD_LEVEL)


def _read(root: Path, wanted: Callable[[str], bool]) -> Files:
    names = (file.relative_to(root) for file in root.rglob("*") if file.is_file())
    return {
        name.as_posix(): (root / name).read_bytes()
        for name in names
        if wanted(name.as_posix()) and _UNUSED_FOLDERS.isdisjoint(name.parts)
    }


def _as_bytecode(files: Files, tools: Toolchain) -> Files:
    sources = [name for name in files if name.endswith(".py")]
    with tempfile.TemporaryDirectory() as folder:
        for name in sources:
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(files[name])
        tools.run("python", "-I", "-X", "no_debug_ranges", "-c", _COMPILE, folder)
        bytecode = {f"{name}c": Path(folder, f"{name}c").read_bytes() for name in sources}
    return {name: data for name, data in files.items() if not name.endswith(".py")} | bytecode


def _stored_zip(files: Files) -> bytes:
    """Not compressed, as the bundle round it is."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def _top(name: str) -> str:
    return name.partition("/")[0].partition(".")[0]
