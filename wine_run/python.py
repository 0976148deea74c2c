"""CPython for Windows from conda-forge, with the libraries' Windows wheels from PyPI."""

import asyncio
import shutil
import sys
from pathlib import Path

import rattler

from build_cache import BuildError, Cache, run

ROOT = Path(__file__).parents[1]
CACHE = Cache("hantei-windows", "HANTEI_WINDOWS_CACHE", "windows")
COMPILER = "x86_64-w64-mingw32-gcc"
_GAPS = Path(__file__).with_name("gaps")


def install_python(version: str, source: Path) -> Path:
    """The folder of a python.exe that imports hantei from `source`."""

    def make(folder: Path) -> None:
        CACHE.say(f"installing Python {version} for Windows, and the libraries")
        _install_interpreter(version, folder)
        libraries = folder / "Lib/site-packages"
        # pip would leave out what only Windows needs: it goes by the system that it runs on.
        target = ["--python-platform", "windows", "--python-version", version]
        wanted = ["-r", str(ROOT / "pyproject.toml"), "--extra", "dev"]
        run(sys.executable, "-m", "uv", "pip", "install", "--target", libraries, *target, *wanted)
        shutil.copytree(libraries / "bin", folder / "Scripts", dirs_exist_ok=True)
        (libraries / "hantei.pth").write_text(f"Z:{source}\n", "utf-8")
        shutil.copy(_GAPS / "sitecustomize.py", libraries)
        library = folder / "bcryptprimitives.dll"
        run(COMPILER, "-shared", _GAPS / "random.c", "-o", library, "-ladvapi32")

    inputs = [file.read_bytes() for file in (ROOT / "pyproject.toml", *sorted(_GAPS.glob("*.*")))]
    return CACHE.folder("python", (version, source, inputs), make)


def _install_interpreter(version: str, folder: Path) -> None:
    async def install() -> None:
        windows = rattler.Platform("win-64")
        wanted = [f"python={version}"]
        records = await rattler.solve(["conda-forge"], wanted, platforms=[windows, "noarch"])
        await rattler.install(records, folder, platform=windows, show_progress=False)

    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors have no common base.
        raise BuildError(f"Cannot install Python {version} for Windows: {error}") from None
