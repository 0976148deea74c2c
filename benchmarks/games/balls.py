"""The busiest scene of balls: the 500 poured balls in elastic mode, with more being launched."""

from collections.abc import Callable

import hantei as ht
from hantei.games.balls.sandbox import Sandbox


def player(game: ht.Game) -> set[str]:
    """Launch a ball every 100 steps."""
    return {"a"} if game.steps % 20 == 0 else set()


def busiest() -> tuple[ht.Game, Callable[[ht.Game], set[str]]]:
    """The game once the pour is over, and its player."""
    game = ht.Game(Sandbox, seed=7)
    game.step({"x", "y"})
    for _ in range(200):
        game.step(player(game))
    return game, player
