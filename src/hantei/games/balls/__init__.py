"""Balls: time five presses to launch a ball, in a sandbox and in eight puzzles."""

import hantei as ht

from .demo import demo_player
from .title import Title


def main() -> None:
    """Play the game."""
    ht.run(Title, title="Balls", demo=demo_player)
