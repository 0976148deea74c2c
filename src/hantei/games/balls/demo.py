"""A player that uses only the pad."""

import hantei as ht

from .sandbox import Sandbox


def demo_player(game: ht.Game) -> set[str] | None:
    """The buttons to hold on the next step."""
    if not isinstance(game.scene, Sandbox):
        return None
    return {"a"} if game.steps % 23 == 0 else set()
