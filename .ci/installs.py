"""Check that hantei installs, and that a game packs, in new environments.

    python .ci/installs.py [PYTHON ...]   with each of these Pythons; by default, this one
    python .ci/installs.py --installed    only run the games of the hantei installed here

It needs a C compiler, git, uv and a package index, and no display. It checks the working tree as it
is, committed or not, and writes only to a temporary folder.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

sys.path.append(str(Path(__file__).resolve().parents[1]))

from working_tree import ROOT, copy_working_tree

Finished = subprocess.CompletedProcess[str]
Checksums = dict[str, int]

GAMES = ("balls", "vertical-shooter", "side-shooter", "platformer", "paddle")
TEMPLATES = sorted(file.parent.name for file in ROOT.glob("src/hantei/tools/templates/*/main.py"))
FLAGS = ("--demo", "--headless", "--seed", "7", "--json", "--screenshot", "out.png")
COMMANDS = ("", "play", "new", "run", "pack", "replay", "level", "level info", "level solve")
USERS_EXTRAS = ("gif", "watch", "zstd", "pack", "gym")
STEPS = 3600
MAX_PACK_MB = 60
EXE = ".exe" if os.name == "nt" else ""
# What would let the checkout, or the caller's screen, stand in for what is being checked.
LEAKS = ("PYTHON", "VIRTUAL_ENV", "DISPLAY", "WAYLAND_DISPLAY", "HANTEI_", "GIT_")
WITHOUT_PYGAME = """
import sys, hantei as ht, hantei.cli.app
ht.World().step()
hantei.cli.app.app(["--help"], standalone_mode=False)
sys.exit("pygame" in sys.modules)
"""
USES_THE_LARGE_PARTS = """
import hashlib, ssl, numpy
assert numpy.linalg.solve([[2, 0], [0, 4]], [2, 8]).tolist() == [1, 2]
assert hashlib.pbkdf2_hmac("sha256", b"a", b"b", 1) and ssl.create_default_context()
"""
READS_ZSTD = """
import base64, json, pathlib, zstandard, hantei as ht
data = base64.b64encode(zstandard.ZstdCompressor().compress(bytes(8))).decode()
size = {"width": 2, "height": 1}
layer = {"type": "tilelayer", "encoding": "base64", "compression": "zstd", "data": data, **size}
level = {"tilewidth": 8, "tileheight": 8, "layers": [layer], "tilesets": [], **size}
pathlib.Path("z.tmj").write_text(json.dumps(level))
assert ht.load_level("z.tmj").width == 16
"""
STEPS_ENVIRONMENTS = """
import gymnasium, hantei.gym
from gymnasium.utils.env_checker import check_env
check_env(gymnasium.make("hantei/Platformer-v0").unwrapped)
for observation in hantei.gym.Rays(), hantei.gym.Pixels((84, 84), grayscale=True):
    envs = gymnasium.make_vec("hantei/Paddle-v0", 2, "async", observation=observation)
    envs.reset(seed=1)
    assert envs.step([1, 2])[0] in envs.observation_space
    envs.close()
"""
HOOK_IS_OFFERED = """
import os, sys, importlib.metadata as m
(point,) = m.distribution("hantei").entry_points.select(group="pyinstaller40")
sys.exit("hook-hantei.py" not in os.listdir(point.load()()[0]))
"""


def expect(truth: object, trouble: str) -> None:
    if not truth:
        sys.exit(f"FAILED: {trouble}")


def passed(what: str) -> None:
    print(f"  ok  {what}", flush=True)


def run(
    *command: object, cwd: Path, status: int = 0, bare: bool = False, **variables: str
) -> Finished:
    """Run a command that must exit with `status`. `bare` leaves nothing on the path."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(LEAKS)}
    if bare:
        env = {name: env[name] for name in ("SYSTEMROOT", "TEMP", "TMP") if name in env}
        env |= {"PATH": str(cwd), "HOME": str(cwd), "USERPROFILE": str(cwd)}
    env |= {"HANTEI_DATA": str(cwd / "saves"), "PIP_DISABLE_PIP_VERSION_CHECK": "1"} | variables
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, text=True, errors="replace")
    output = f"{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    expect(done.returncode == status, f"{' '.join(words)} exited {done.returncode}:\n{output}")
    return done


def play(
    *command: object, cwd: Path, steps: int = STEPS, **options: Any
) -> tuple[dict[str, Any], bytes]:
    """The result of a demo run, and its last picture."""
    (cwd / "out.png").unlink(missing_ok=True)
    result = json.loads(run(*command, *FLAGS, "--steps", steps, cwd=cwd, **options).stdout)
    expect(result["steps"] == steps, f"{command[-1]} stopped early: {result}")
    return result, (cwd / "out.png").read_bytes()


def play_games(hantei: Sequence[str | Path], cwd: Path, compiled: bool) -> Checksums:
    """The checksum of each bundled game."""
    version = run(*hantei, "--version", cwd=cwd).stdout
    expect(f"({'compiled' if compiled else 'interpreted'} core)" in version, version)
    checksums = {}
    for game in GAMES:
        result, _ = play(*hantei, "play", game, cwd=cwd)
        expect(result["compiled"] is compiled and result["score"] > 0, f"{game}: {result}")
        checksums[game] = result["checksum"]
    return checksums


class Environment:
    """A new virtual environment, and an empty folder to work in."""

    def __init__(self, python: str, folder: Path) -> None:
        self.cwd = folder / "elsewhere"
        self.cwd.mkdir(parents=True)
        self.cache = folder.parent / "pip-cache"  # pip must not keep, or reuse, a build of ours.
        run(python, "-m", "venv", folder / "venv", cwd=self.cwd)
        scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.python, self.hantei = scripts / f"python{EXE}", scripts / f"hantei{EXE}"

    def run(self, *command: object, **options: Any) -> Finished:
        return run(*command, cwd=self.cwd, PIP_CACHE_DIR=str(self.cache), **options)

    def install(self, *packages: str | Path, **variables: str) -> None:
        self.run(self.python, "-m", "pip", "install", "-q", "--no-compile", *packages, **variables)

    def install_lowest(self, *requirements: str | Path) -> None:
        """The lowest stated version of each that has a wheel here. What they need is the newest."""
        lowest = ["--resolution", "lowest-direct", "--only-binary", ":all:"]
        uv = [sys.executable, "-m", "uv", "pip", "install", "-q", "--python", self.python]
        self.run(*uv, *lowest, *requirements)


def commit_working_tree(target: Path) -> None:
    """A repository that holds the files of this one as they are now."""
    copy_working_tree(target)
    git = ["git", "-c", "user.name=check", "-c", "user.email=check@example.invalid"]
    run(*git, "init", "-q", cwd=target)
    run(*git, "add", ".", cwd=target)
    run(*git, "commit", "-q", "--no-verify", "--no-gpg-sign", "-m", "Working tree", cwd=target)


def check_installs(python: str, work: Path, repository: Path) -> tuple[Environment, Checksums]:
    """Returns the environment that has the wheel, and its games' checksums."""
    builder = Environment(python, work / "builder")
    builder.install("build")
    builder.run("git", "clone", "-q", repository, "clone")
    builder.run(builder.python, "-m", "build", "--sdist", "--wheel", "-o", work / "dist", "clone")
    url = f"git+{repository.as_uri()}"
    ways = [
        ("wheel", next((work / "dist").glob("*.whl")), {"CC": "false"}),
        ("git URL", url, {}),
    ]
    if os.name != "nt":  # Microsoft's compiler is not chosen by CC.
        ways.append(("CC=false", url, {"CC": "false"}))
    checksums, environments = [], []
    for number, (way, package, variables) in enumerate(ways):
        environment, compiled = Environment(python, work / f"way-{number}"), way != "CC=false"
        environment.install(package, **variables)
        checksums.append(play_games([environment.hantei], environment.cwd, compiled))
        expect(checksums[-1] == checksums[0], f"{way} gives {checksums[-1]}, not {checksums[0]}")
        same = ", the same checksums" if number else ""
        passed(f"{way}: {len(GAMES)} games score, compiled: {str(compiled).lower()}{same}")
        environments.append(environment)
    check_wrong_pygame(environments[1])
    lowest = Environment(python, work / "lowest")
    check_lowest_versions(lowest, next((work / "dist").glob("*.tar.gz")), checksums[0])
    return environments[0], checksums[0]


def check_lowest_versions(environment: Environment, archive: Path, checksums: Checksums) -> None:
    """Build the source archive with the oldest tools, and use each of the oldest libraries."""
    run, hantei, project = environment.run, environment.hantei, ROOT / "pyproject.toml"
    build_tools = re.search(r"(?m)^requires = (.*)", project.read_text("utf-8"))
    assert build_tools is not None
    extras = [word for extra in USERS_EXTRAS for word in ("--extra", extra)]
    environment.install_lowest(*json.loads(build_tools[1]), "-r", project, *extras)
    environment.install("--no-build-isolation", "--no-deps", archive)
    found = play_games([hantei], environment.cwd, compiled=True)
    expect(found == checksums, f"the lowest versions give {found}, not {checksums}")
    for command in COMMANDS:
        run(hantei, *command.split(), "--help")
    expect("--steps" in run(hantei, "play", "paddle", "--steps", -1, status=2).stderr, "no cause")
    check_templates(environment)
    run(hantei, "run", "ball", "--headless", "--demo", "--steps", 20, "--record", "run.replay")
    run(hantei, "replay", "run.replay", "--game", "ball/main.py", "--gif", "run.gif")
    run(hantei, "run", "ball", "--watch", "--steps", 20, SDL_VIDEODRIVER="dummy")
    run(environment.python, "-c", READS_ZSTD)
    run(environment.python, "-c", STEPS_ENVIRONMENTS, SDL_VIDEODRIVER="dummy")
    run(hantei, "pack", "ball", "-o", "packed")  # It tries what it has packed.
    passed("source archive, with the lowest stated version of every library: the same checksums")


def check_wrong_pygame(environment: Environment) -> None:
    version = environment.run(environment.python, "-c", "import sys; print(sys.version_info[1])")
    if int(version.stdout) > 13:
        return print("  --  pygame over pygame-ce: skipped, as pygame has no wheel for this Python")
    environment.install("--only-binary=:all:", "pygame")
    message = environment.run(environment.hantei, "play", "paddle", "--headless", status=2).stderr
    for command in re.findall(r"-m pip (.*)", message):
        environment.run(environment.python, "-m", "pip", *command.split())
    play(environment.hantei, "play", "paddle", cwd=environment.cwd, steps=10)
    passed("pygame over pygame-ce is reported, and the commands given mend it")


def check_templates(environment: Environment) -> None:
    run, hantei = environment.run, environment.hantei
    for template in TEMPLATES:
        run(hantei, "new", template, "--template", template)
        run(environment.python, "-m", "unittest", "discover", "-s", template)
        play(hantei, "run", f"{template}/main.py", cwd=environment.cwd, steps=300)


def check_commands(environment: Environment) -> None:
    run, hantei = environment.run, environment.hantei
    run(environment.python, "-c", WITHOUT_PYGAME)
    passed("--help and World load no pygame")
    check_templates(environment)
    passed(f"{len(TEMPLATES)} templates run and pass their tests")
    extras = {"watchfiles": ["run", "ball", "--watch"], "pyinstaller": ["pack", "ball"]}
    for library, command in extras.items():
        message = run(hantei, *command, status=2).stderr
        expect(f"pip install {library}" in message, message)
    passed("a missing extra gets the command that installs it")


def check_packing(environment: Environment) -> None:
    """A game with an image, a sound, a map and text runs from elsewhere, with no Python."""
    cwd, hantei = environment.cwd, environment.hantei
    environment.install("pyinstaller")
    environment.run(environment.python, "-c", HOOK_IS_OFFERED)
    source = cwd / "platformer"
    shutil.copy(ROOT / ".ci/packed_game.py", source / "trip.py")
    for part in ("rooms", "art"):
        shutil.copytree(ROOT / "tests/levels/fixtures" / part, source / part)
    icon = source / "images/hero.png"
    unpacked = play(hantei, "run", source / "trip.py", cwd=cwd, steps=300)
    environment.run(hantei, "pack", source / "trip.py", "-o", "zipped", "--zip", "--icon", icon)
    shutil.unpack_archive(cwd / "zipped/trip.zip", cwd / "folder")
    (cwd / f"folder/trip/trip{EXE}").chmod(0o755)  # Python's unzipping forgets modes.
    # The second pack must keep what the first has left out.
    (source / "trip.py").write_text(USES_THE_LARGE_PARTS + (source / "trip.py").read_text())
    environment.run(hantei, "pack", source / "trip.py", "-o", "one-file", "--one-file")
    shutil.rmtree(source)
    shutil.rmtree(environment.python.parents[1])
    friend = cwd / "a friend's folder"
    friend.mkdir()
    for kind, path in (("folder", f"trip/trip{EXE}"), ("one-file", f"trip{EXE}")):
        program = Path(shutil.move(cwd / kind, friend)) / path
        packed = play(program, cwd=friend, steps=300, bare=True)
        expect(packed[0] == unpacked[0] and packed[0]["compiled"], f"{packed[0]}, {unpacked[0]}")
        expect(packed[1] == unpacked[1], f"the picture of the {kind} pack differs")
        missing = run(program, *FLAGS, cwd=friend, status=2, bare=True, ANOTHER_IMAGE="ghost.png")
        expect(os.path.join("game-files", "images", "ghost.png") in missing.stderr, missing.stderr)
        size = sum(f.lstat().st_size for f in (friend / kind).rglob("*") if f.is_file()) / 1e6
        is_trimmed = kind == "folder" and sys.platform == "linux"
        expect(size < MAX_PACK_MB or not is_trimmed, f"the {kind} pack is {size:.0f} MB")
        passed(f"{kind} pack, {size:.0f} MB: the same run and picture with no Python on the path")
    passed("a packed game lists the paths tried for a missing image")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    parser.add_argument("--installed", action="store_true")
    arguments = parser.parse_args()
    pythons = [shutil.which(python) for python in arguments.pythons]
    expect(all(pythons), f"not every one of these is a program: {arguments.pythons}")
    with tempfile.TemporaryDirectory(prefix="hantei-installs-") as folder:
        top = Path(folder).resolve()
        if arguments.installed:
            play_games([sys.executable, "-m", "hantei"], top, compiled=True)
            return passed(f"{len(GAMES)} games score, compiled: true")
        commit_working_tree(top / "repository")
        first = None
        for python in map(os.path.abspath, pythons):
            began, work = time.monotonic(), top / "work"
            print(run(python, "--version", cwd=top).stdout.strip(), flush=True)
            environment, checksums = check_installs(python, work, top / "repository")
            first = first or checksums
            expect(checksums == first, f"this Python gives {checksums}, and the first {first}")
            check_commands(environment)
            check_packing(environment)
            shutil.rmtree(work, ignore_errors=os.name == "nt")
            print(f"  {time.monotonic() - began:.0f} s; checksums {checksums}", flush=True)


if __name__ == "__main__":
    main()
