"""How much more memory each game's demo holds after 36,000 steps than after 3,600."""

import multiprocessing
import sys

from hantei.engine.runtime.running import capture_setup
from hantei.games import GAMES, main_of


def peak_megabytes() -> float:
    import resource  # Not on Windows.

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def measure(name: str) -> None:
    """With the history that rewinding needs, as in a window, and drawing every tenth step."""
    setup, sizes = capture_setup(main_of(name)), []
    game = setup.new_game(seed=7, demo=True, history=True)
    for step in range(1, 36_001):
        game.step(setup.demo_input(game))
        if step % 10 == 0:
            game.render()
        if step in (3_600, 36_000):
            sizes.append(peak_megabytes())
    print(f"{name:18} {sizes[0]:.0f} MB, then {sizes[1]:.0f} MB: {sizes[1] - sizes[0]:+.0f} MB")


def main() -> None:
    if sys.platform == "win32":
        print("memory: not measured on Windows")
        return
    for name in GAMES:
        # A fork of the server starts small; a child of this process would inherit its peak.
        process = multiprocessing.get_context("forkserver").Process(target=measure, args=(name,))
        process.start()
        process.join()
