"""The frames of each game's busiest scene, beside those of the first release.

A frame is a step with history on, then drawing, as in a real run. Each side plays in a process
of its own, and they take turns. A game repeats itself exactly, so it is played afresh several
times and each frame counts at its quickest: that drops the machine's noise and keeps the game's
own hitches.

    python -m benchmarks.frames [--release FOLDER] [--interpreted] [GAMES]
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from benchmarks.release import ROOT, release_checkout

GAMES = sorted(path.stem for path in (ROOT / "benchmarks" / "games").glob("[a-z]*.py"))
TURN = 30  # frames


class Side:
    """One checkout playing one game, in `frame_player.py`."""

    def __init__(self, checkout: Path, game: str, interpreted: bool) -> None:
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join([str(checkout / "src"), str(checkout)]),
            "HANTEI_INTERPRETED": str(int(interpreted)),
            "SDL_VIDEODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        player = (ROOT / "benchmarks" / "frame_player.py").read_text(encoding="utf-8")
        self._process = subprocess.Popen(
            [sys.executable, "-c", player, game],
            cwd=checkout,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.times: list[float] = []
        self.checksum = 0
        if self._answer() != [str(checkout / "src" / "hantei"), not interpreted]:
            self.close()
            sys.exit(f"{checkout} is not built for this Python: run `python dev.py test` there")

    def play(self, frames: int) -> None:
        print(frames, file=self._process.stdin, flush=True)
        times, self.checksum = self._answer()
        self.times += times

    def close(self) -> None:
        self._process.communicate()

    def _answer(self) -> list:
        line = self._process.stdout.readline()
        if not line:
            sys.exit("a game stopped with the error above")
        return json.loads(line)


def race(game: str, release: Path, interpreted: bool, frames: int, passes: int) -> str:
    taken = []
    for _ in range(passes):
        with ExitStack() as stack:
            sides = []
            for checkout in (ROOT, release):
                sides.append(Side(checkout, game, interpreted))
                stack.callback(sides[-1].close)
            for done in range(0, frames, TURN):
                for side in sides:
                    side.play(min(TURN, frames - done))
        taken.append([side.times for side in sides])
    (middle, old_middle), (high, old_high) = np.percentile(np.min(taken, axis=0), [50, 99], axis=1)
    same = "" if sides[0].checksum == sides[1].checksum else "  (the two played different games)"
    return (
        f"{game:18}{middle:8.2f}{old_middle:9.2f}{middle / old_middle:7.2f}"
        f"{high:10.2f}{old_high:9.2f}{high / old_high:7.2f}{same}"
    )


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(GAMES)}")
    parser.add_argument("--release", type=Path, help="a built checkout of the release")
    parser.add_argument("--interpreted", action="store_true", help="both sides with no compiler")
    parser.add_argument("--frames", type=int, help="600, or 120 interpreted")
    parser.add_argument("--passes", type=int, help="3, or 1 interpreted")
    options = parser.parse_args(arguments)
    if unknown := set(options.games) - set(GAMES):
        parser.error(f"no game is called {min(unknown)!r}; there are {', '.join(GAMES)}")
    frames = max(1, options.frames or (120 if options.interpreted else 600))
    passes = max(1, options.passes or (1 if options.interpreted else 3))
    release = release_checkout(options.release, built=not options.interpreted)
    title = "ms, interpreted" if options.interpreted else "ms a frame"
    print(
        f"{title:18}{'median':>8}{'release':>9}{'ratio':>7}{'99th':>10}{'release':>9}{'ratio':>7}"
    )
    for game in options.games or GAMES:
        print(race(game, release, options.interpreted, frames, passes), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
