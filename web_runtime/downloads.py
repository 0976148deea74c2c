"""Fetches pinned archives from the registries that this machine is set up for, and unpacks them."""

import hashlib
import os
import shutil
import sys
import tempfile
import urllib.request
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

import unearth

from build_cache import BuildError, run
from web_runtime import CACHE, pins
from web_runtime.pins import Pin


def from_npm(pin: Pin, tools: Callable[..., str]) -> Path:
    def fetch(folder: Path) -> None:
        tools("npm", "pack", "--silent", "--ignore-scripts", pin.where, cwd=folder)

    return _unpacked(pin, fetch)


def wheel_from_pypi(pin: Pin) -> Path:
    def fetch(folder: Path) -> None:
        target = ["--python-version", pins.PYTHON, "--platform", pins.PLATFORM]
        only = ["--no-deps", "--only-binary", ":all:"]
        run(sys.executable, "-m", "pip", "download", *target, *only, pin.where, cwd=folder)

    return _unpacked(pin, fetch)


def source_from_pypi(pin: Pin) -> Path:
    """pip cannot do this: it starts to build a source archive, to read its metadata."""

    def fetch(folder: Path) -> None:
        settings = run(sys.executable, "-m", "pip", "config", "list").splitlines()
        indexes = [line.split("=", 1)[1].strip("'") for line in settings if ".index-url=" in line]
        finder = unearth.PackageFinder(index_urls=indexes, no_binary=[":all:"])
        found = finder.find_best_match(pin.where).best
        if found is None:
            raise BuildError(f"pip's index has no source of {pin.where}. Is the network up?")
        _download(found.link.url, folder / found.link.filename)

    return _unpacked(pin, fetch)


def from_debian(pin: Pin) -> Path:
    def fetch(folder: Path) -> None:
        _download(f"{_debian_mirror()}/{quote(pin.where)}", folder / Path(pin.where).name)

    return _unpacked(pin, fetch)


def _debian_mirror() -> str:
    if chosen := os.environ.get("HANTEI_DEBIAN_MIRROR"):
        return chosen.rstrip("/")
    if shutil.which("apt-get"):
        targets = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
        for address in targets.split():
            if address.startswith("http"):
                return address.rstrip("/")
    raise BuildError(
        "SDL's sources come from Debian's archive, and apt knows no mirror of it here. On Debian, "
        "run `apt-get update`. Elsewhere, set HANTEI_DEBIAN_MIRROR to the address of any mirror: "
        "the folder that holds pool/."
    )


def _download(address: str, path: Path) -> None:
    try:
        with urllib.request.urlopen(address, timeout=120) as answer, path.open("wb") as file:
            shutil.copyfileobj(answer, file)
    except OSError as error:
        raise BuildError(f"Cannot download {path.name}: {error}.") from None


def _unpacked(pin: Pin, fetch: Callable[[Path], None]) -> Path:
    """The archive's content, or its only folder. Nothing is unpacked before it is checked."""

    def make(folder: Path) -> None:
        CACHE.say(f"downloading {Path(pin.where).name}")
        with tempfile.TemporaryDirectory() as temporary:
            fetch(Path(temporary))
            [archive] = Path(temporary).iterdir()
            found = hashlib.sha256(archive.read_bytes()).hexdigest()
            if found != pin.sha256:
                raise BuildError(
                    f"{archive.name} is not the pinned file: its SHA-256 is {found}, and "
                    f"web_runtime/pins.py expects {pin.sha256}. It was not used."
                )
            shutil.unpack_archive(archive, folder, "zip" if archive.suffix == ".whl" else None)

    folder = CACHE.folder("source", pin.sha256, make)
    inside = list(folder.iterdir())
    return inside[0] if len(inside) == 1 else folder
