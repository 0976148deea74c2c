"""What the builds for the web and for Windows share.

Each built part is kept outside the checkout, under a digest of everything that it depends on.
"""

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import platformdirs
from setuptools import Extension

_T = TypeVar("_T")
_METADATA = re.compile(rb"BEGIN: Cython Metadata.*?END: Cython Metadata", re.DOTALL)


class BuildError(Exception):
    """The message says what went wrong and what to do."""


class Cache:
    """A folder in the user's cache, or wherever an environment variable says."""

    def __init__(self, name: str, variable: str, speaker: str) -> None:
        chosen = os.environ.get(variable)
        self.top = Path(chosen).resolve() if chosen else platformdirs.user_cache_path(name)
        self._speaker = speaker

    def folder(self, name: str, inputs: object, make: Callable[[Path], None]) -> Path:
        """The folder that `make` fills. It is called only if `repr(inputs)` is new."""
        digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
        folder = self.top / f"{name}-{digest}"
        folder.parent.mkdir(parents=True, exist_ok=True)
        # It is made in place, because a conda environment cannot be moved.
        with Path(f"{folder}.state").open("a+") as state:
            fcntl.flock(state, fcntl.LOCK_EX)
            if not (state.seek(0, os.SEEK_END) and folder.is_dir()):
                state.truncate(0)
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                state.write("complete\n")
        return folder

    def say(self, message: str) -> None:
        print(f"{self._speaker}: {message}", file=sys.stderr, flush=True)


def code_of(extension: Extension) -> str:
    """A digest of a translated module's C, with its hand-written headers."""
    # Cython's metadata names the checkout's folder, which must not matter.
    source = _METADATA.sub(b"", Path(extension.sources[0]).read_bytes())
    headers = [Path(each).read_bytes() for each in extension.depends if each.endswith(".h")]
    return hashlib.sha256(b"".join([source, *headers])).hexdigest()


def on_every_core(work: Callable[[_T], Path], jobs: Sequence[_T]) -> list[Path]:
    with ThreadPoolExecutor(int(os.environ.get("HANTEI_JOBS", os.cpu_count() or 1))) as pool:
        return list(pool.map(work, jobs))


def run(*command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    """A program's standard output. If it fails, what it said is in the error."""
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        line = " ".join(map(str, command))[:600]
        raise BuildError(f"This failed: {line}\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout
