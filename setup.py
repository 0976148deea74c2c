"""Compile the core if a compiler is at hand. Without one, the same files run interpreted."""

import os
import sys
import tempfile
import threading
from pathlib import Path

from Cython.Build import cythonize
from Cython.Compiler.Errors import CompileError as SourceError
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# Bounds checks and AddressSanitizer, for `python dev.py sanitize`.
CHECKED = os.environ.get("HANTEI_CHECKED") == "1"

# Cython's support code is built once, as this module, instead of in every one.
SHARED = "hantei._cython"

# No fused or reordered arithmetic: results must equal the interpreter's, bit for bit.
GCC_FLAGS = ["-O3", "-g0", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math"]
MSVC_FLAGS = ["/O2", "/fp:strict"]

DIRECTIVES = {
    "language_level": 3,
    # C types come from the .pxd files, so the .py files stay ordinary typed Python.
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "nonecheck": CHECKED,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


class BuildCore(build_ext):
    """Builds every module or none: compiled modules can only call compiled ones."""

    def build_extensions(self) -> None:
        self.try_compiler()
        self.translating, self.finished = threading.Lock(), []
        # One thread translates while the others wait for the compiler.
        self.parallel = (os.cpu_count() or 1) + 1
        super().build_extensions()

    def build_extension(self, extension: Extension) -> None:
        with self.translating:  # Cython's compiler is not thread-safe.
            translate(extension)
        flags = MSVC_FLAGS if self.compiler.compiler_type == "msvc" else GCC_FLAGS
        sanitizer = ["-fsanitize=address"] if CHECKED else []
        extension.extra_compile_args = flags + sanitizer + (["-O1", "-g"] if CHECKED else [])
        extension.extra_link_args = sanitizer
        super().build_extension(extension)
        self.finished.append(extension)
        show_progress(len(self.finished), len(self.extensions))

    def try_compiler(self) -> None:
        """Fail at once where there is none, before anything is translated."""
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "probe.c")
            source.write_text("#include <Python.h>\n")
            self.compiler.compile([str(source)], output_dir=folder)

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            if isinstance(error, SourceError) or os.environ.get("HANTEI_REQUIRE_COMPILED") == "1":
                raise
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            print(f"hantei: the core will run interpreted ({error})", file=sys.stderr)


def translate(extension: Extension) -> None:
    """Turn a module's Python into C."""
    variant = "checked" if CHECKED else "fast"
    [made] = cythonize(
        [extension],
        compiler_directives=DIRECTIVES,
        include_path=["src", f"src/hantei/geometry/native/{variant}"],
        build_dir=f"build/{variant}",
        shared_utility_qualified_name=SHARED,
        cache="CYTHON_CACHE_DIR" in os.environ,
        quiet=True,
    )
    extension.sources, extension.depends = made.sources, made.depends
    extension.include_dirs = made.include_dirs


def show_progress(done: int, total: int) -> None:
    """One line that counts up in a terminal, and every tenth count in a log."""
    terminal = sys.stderr.isatty()
    if terminal or done % 10 == 0 or done == total:
        end = "\r" if terminal and done < total else "\n"
        print(f"hantei: built {done} of {total} modules", end=end, file=sys.stderr, flush=True)


def core_extensions() -> list[Extension]:
    """A module is compiled when a .pxd file stands beside it."""
    sources = [py for py in sorted(Path("src").rglob("*.py")) if py.with_suffix(".pxd").exists()]
    return [Extension(SHARED, ["src/hantei/_cython.c"])] + [
        Extension(".".join(source.with_suffix("").parts[1:]), [source.as_posix()])
        for source in sources
    ]


if __name__ == "__main__":
    # dev.py installs the libraries first and builds the core as a step of its own.
    skipped = os.environ.get("HANTEI_SKIP_BUILD") == "1"
    setup(ext_modules=[] if skipped else core_extensions(), cmdclass={"build_ext": BuildCore})
