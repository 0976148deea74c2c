"""The platformer at its busiest: a giant breaks through the crates and lava of the last stage."""

from collections.abc import Callable, Iterable

import hantei as ht
from hantei.games.platformer.demo import demo_player
from hantei.games.platformer.play import Play

EMBER_KEEP = 7


def busiest() -> tuple[ht.Game, Callable[[ht.Game], Iterable[str]]]:
    game = ht.Game(lambda: Play(EMBER_KEEP), seed=7)
    game.render()  # A stage's scenery is painted once, under the fade into it.
    while game.steps < 60:
        game.step(player(game))
    return game, player


def player(game: ht.Game) -> Iterable[str]:
    return demo_player(game) or ()
