"""Keeps each built part outside the checkout, under a digest of everything that it depends on."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import platformdirs


class BuildError(Exception):
    """The message says what went wrong and what to do."""


def cache_folder() -> Path:
    chosen = os.environ.get("HANTEI_WEB_CACHE")
    return Path(chosen).resolve() if chosen else platformdirs.user_cache_path("hantei-web")


def cached(name: str, inputs: object, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. It is called only if `repr(inputs)` is new."""
    digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    folder = cache_folder() / f"{name}-{digest}"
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


def say(message: str) -> None:
    print(f"web runtime: {message}", file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    """A program's standard output. If it fails, what it said is in the error."""
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        line = " ".join(map(str, command))[:600]
        raise BuildError(f"This failed: {line}\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout
