"""Paddle: keep the ball up in three plain modes, or break eight walls of bricks.

Start reading at `court.py`, which is a whole game by itself, and go on to `bricks/stage.py`.
"""

import hantei as ht

from .demo import demo_player
from .title import Title


def main() -> None:
    """Run the game."""
    ht.run(Title, title="Paddle", demo=demo_player)
