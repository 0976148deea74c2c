"""One side of `frames.py`: reads a number of frames, plays them, and prints how long each took.

It runs in today's checkout and in the release's, and takes the scene from the one it is in.
"""

import importlib
import json
import sys
import time
from collections.abc import Callable
from functools import partialmethod
from pathlib import Path

import hantei as ht

BLEND = 0.5  # A display's frames fall between steps.


def drawing_of(game: ht.Game) -> Callable[[float], object]:
    """What a window calls. `render` would also copy the picture."""
    if hasattr(game, "_draw"):  # The release.
        return game._draw
    from hantei.engine.core.game import game_state

    return game_state(game).draw


def main() -> None:
    ht.Game.__init__ = partialmethod(ht.Game.__init__, history=True)
    game, player = importlib.import_module(f"benchmarks.games.{sys.argv[1]}").busiest()
    draw = drawing_of(game)
    draw(BLEND)
    print(json.dumps([str(Path(ht.__file__).parent), ht.COMPILED]), flush=True)
    for line in sys.stdin:
        times = []
        for _ in range(int(line)):
            buttons = player(game)
            start = time.process_time()
            game.step(buttons or ())
            draw(BLEND)
            times.append(1000 * (time.process_time() - start))
        print(json.dumps([times, game.checksum()]), flush=True)


if __name__ == "__main__":
    main()
