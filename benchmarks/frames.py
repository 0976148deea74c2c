"""The 99th-percentile frame, step and draw, of each game's busiest scene."""

import importlib
import time
from pathlib import Path

import numpy as np


def main() -> None:
    for path in sorted(Path(__file__).with_name("games").glob("[a-z]*.py")):
        game, player = importlib.import_module(f"benchmarks.games.{path.stem}").busiest()
        game.render()
        times = []
        for _ in range(600):
            buttons = player(game)
            start = time.process_time()
            game.step(buttons or ())
            game.render()
            times.append(1000 * (time.process_time() - start))
        middle, high = np.percentile(times, [50, 99])
        print(f"{path.stem:18} median {middle:.2f} ms, 99th percentile {high:.2f} ms")
