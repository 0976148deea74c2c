"""What recording and rewinding cost in the bundled games, and the size of a long recording.

Run it with: python dev.py bench replays
"""

import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import hantei as ht
from hantei.engine.rewind.keyframe import Keyframe
from hantei.engine.runtime.running import capture_setup
from hantei.engine.runtime.session import Plugin, Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.games import GAMES, main_of

STEPS = 3000
TEN_MINUTES = 36_000


def timed(action: Callable[..., object], *arguments: object) -> float:
    began = time.thread_time()
    action(*arguments)
    return (time.thread_time() - began) * 1000


def costs(name: str) -> tuple[float, float, float, float]:
    setup = capture_setup(main_of(name))
    game = setup.new_game(1, demo=True, history=True)
    steps, checksums, keyframes = [], [], []
    for number in range(1, STEPS + 1):
        steps.append(timed(game.step, setup.demo_input(game)))
        if number % 100 == 0:
            checksums.append(timed(game.checksum))
            keyframes.append(timed(Keyframe, game, None))
    return median(steps), median(checksums), max(keyframes), timed(game.rewind, 300)


class Fingers(Plugin):
    """A key goes down or up 15 times a second."""

    def __init__(self, path: Path) -> None:
        self.path, self.held, self.chance = path, set(), random.Random(1)

    def input(self, session: Session, state: ht.Input) -> ht.Input:
        if self.chance.random() < 0.25:
            self.held ^= {self.chance.choice(ht.BUTTONS[:8])}
        return ht.Input.of(self.held)

    def stepped(self, session: Session, state: ht.Input) -> None:
        if session.game.steps == TEN_MINUTES:
            print(f"Ten minutes of keys: {self.path.stat().st_size / 1000:.0f} kB while recording")


def main() -> None:
    print(f"{'CPU ms':18}{'step':>8}{'checksum':>10}{'slowest keyframe':>18}{'rewind 300':>12}")
    for name in GAMES:
        print("{:18}{:8.2f}{:10.3f}{:18.1f}{:12.0f}".format(name, *costs(name)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.replay")
        flags = RunFlags(headless=True, steps=TEN_MINUTES, record=path, plugins=(Fingers(path),))
        Session(Setup(ht.Scene), flags).run()
        print(f"and {path.stat().st_size / 1000:.0f} kB once finished")


if __name__ == "__main__":
    main()
