"""A stand-in of a few kilobytes for the 28 MB of OpenBLAS, without which NumPy does not load.

It multiplies vectors and matrices, so every method of an array works. It has no LAPACK.
"""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

_HEADER = Path(__file__).with_name("small_blas.h")
_ROUTINE = re.compile(r"(?:scipy_)?cblas_([sdcz])(dot|dotu_sub|dotc_sub|axpy|gemv|gemm|syrk)64_")


def build_stand_in(openblas: Path, users: Iterable[Path], target: Path) -> bool:
    """Make a library with each function of `openblas` that `users` call. False if it cannot be."""
    try:
        wanted = _symbols("--undefined-only", *users) & _symbols("--defined-only", openblas)
        # Another suffix means 32-bit integers, and an unknown routine cannot be done without.
        if not wanted or not all(name.endswith("64_") for name in wanted):
            return False
        if any("cblas_" in name and not _ROUTINE.fullmatch(name) for name in wanted):
            return False
        source = _HEADER.read_text("utf-8") + "".join(map(_definition, sorted(wanted)))
        command = ["cc", "-shared", "-fPIC", "-O2", "-s", "-o", str(target), "-x", "c", "-"]
        subprocess.run(command, input=source, text=True, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


def _symbols(kind: str, *libraries: Path) -> set[str]:
    listing = subprocess.check_output(["nm", "--dynamic", kind, *libraries], text=True)
    return {line.split()[-1] for line in listing.splitlines() if line}


def _definition(name: str) -> str:
    if routine := _ROUTINE.fullmatch(name):
        return f"{routine[2].upper()}({name}, {routine[1].upper()})\n"
    return f"MISSING({name})\n"
