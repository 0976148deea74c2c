"""A checkout of the first release, for benchmarks to measure against."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMIT = "99e673f"


def release_checkout(given: Path | None = None, built: bool = True) -> Path:
    """The one given or named by HANTEI_RELEASE, or else one made once in the user's cache."""
    if named := given or os.environ.get("HANTEI_RELEASE"):
        if not Path(named, "src", "hantei").is_dir():
            sys.exit(f"{named} is not a checkout of hantei: it has no src/hantei")
        return Path(named).resolve()
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.cache"
    name = f"release-{COMMIT}-{sys.implementation.cache_tag}"
    folder = Path(cache, "hantei", name).expanduser().resolve()
    if not (folder / "unpacked").exists():
        _unpack(folder)
    if built and not (folder / "built").exists():
        print(f"building release {COMMIT} in {folder}, which takes a few minutes", file=sys.stderr)
        command = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
        environment = os.environ | {"HANTEI_REQUIRE_COMPILED": "1"}
        if subprocess.run(command, cwd=folder, env=environment, stdout=sys.stderr).returncode:
            sys.exit("the release did not build: see above")
        (folder / "built").touch()
    return folder


def _unpack(folder: Path) -> None:
    command = ["git", "archive", "--format=zip", COMMIT]
    made = subprocess.run(command, cwd=ROOT, capture_output=True) if shutil.which("git") else None
    if made is None or made.returncode:
        sys.exit(f"git cannot find commit {COMMIT}: set HANTEI_RELEASE to a built checkout of it")
    zipfile.ZipFile(io.BytesIO(made.stdout)).extractall(folder)
    (folder / "unpacked").touch()
