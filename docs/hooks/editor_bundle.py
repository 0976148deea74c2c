"""Bundles the script of the "Try it" page with CodeMirror, which comes from npm.

`npm ci` checks each package against the hash in the lock file. The packages are kept in the user's
cache folder, so only the first build needs the network.
"""

import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs
from mkdocs.exceptions import PluginError

SOURCE = Path(__file__).parents[1] / "try-it"
NPM_FILES = ("package.json", "package-lock.json", ".npmrc")


def can_bundle() -> bool:
    return bool(shutil.which("npm"))


def write_bundle(folder: Path) -> None:
    """Write `page.js`, and the licences of the packages in it."""
    modules = _installed_packages() / "node_modules"
    folder.mkdir(parents=True, exist_ok=True)
    options = ["--bundle", "--minify", "--target=es2020", f"--outfile={folder / 'page.js'}"]
    esbuild = shutil.which("esbuild", path=modules / ".bin") or "esbuild"
    _run([esbuild, "page.js", *options], SOURCE, NODE_PATH=str(modules))
    notices = [
        f"{file.parent.relative_to(modules).as_posix()}\n\n{file.read_text('utf-8')}"
        for file in sorted([*modules.glob("*/LICENSE"), *modules.glob("@*/*/LICENSE")])
    ]
    (folder / "licences.txt").write_text("\n\n".join(notices), "utf-8")


def _installed_packages() -> Path:
    digest = hashlib.sha256((SOURCE / "package-lock.json").read_bytes()).hexdigest()[:16]
    cache = platformdirs.user_cache_path("hantei", ensure_exists=True) / f"editor-{digest}"
    if not cache.is_dir():
        with tempfile.TemporaryDirectory(dir=cache.parent) as folder:
            draft = Path(folder, "editor")
            draft.mkdir()
            for name in NPM_FILES:
                shutil.copy(SOURCE / name, draft)
            _run([shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--no-audit"], draft)
            if not cache.is_dir():  # Another build may have finished first.
                draft.rename(cache)
    return cache


def _run(command: list[str], folder: Path, **variables: str) -> None:
    env = os.environ | variables
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    if done.returncode:
        name = Path(command[0]).stem
        raise PluginError(f'Cannot build the "Try it" editor, as {name} failed:\n{done.stderr}')
