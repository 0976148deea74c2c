"""The paddle game at its busiest: twelve balls and a laser in the stage with the most bricks."""

from collections.abc import Callable

import hantei as ht
from hantei.games.paddle.bricks.stage import MOST_BALLS, Stage
from hantei.games.paddle.demo import demo_player

LONG_FUSE = 6


def busiest() -> tuple[ht.Game, Callable[[ht.Game], ht.Input | set[str]]]:
    game = ht.Game(lambda: Stage(LONG_FUSE), seed=7)
    while game.steps < 70:
        game.step(player(game))
        game.render()  # As in a window, the sky has been painted long before the busy moment.
    return game, player


def player(game: ht.Game) -> ht.Input | set[str]:
    """The demo's player, kept in balls and lasers, and given a new wall before this one is gone."""
    stage = game.scene
    assert isinstance(stage, Stage)
    if len(stage.bricks) < 15:
        stage.restart()
    stage.grant("laser")
    if len(stage.balls) < MOST_BALLS:
        stage.grant("multi")
    return demo_player(game) or set()
