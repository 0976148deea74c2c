"""The side shooter at its busiest: the city's last wave, again and again, under full volleys."""

from collections.abc import Callable
from dataclasses import replace

import hantei as ht
from hantei.games.side_shooter.campaign import CITY
from hantei.games.side_shooter.demo import autopilot
from hantei.games.side_shooter.mission import Mission


def busiest() -> tuple[ht.Game, Callable[[ht.Game], set[str]]]:
    game = ht.Game(lambda: Mission(replace(CITY, waves=[CITY.waves[-1]] * 5)), seed=7)
    while game.steps < 200:
        game.step(player(game))
    return game, player


def player(game: ht.Game) -> set[str]:
    """The demo's player, kept alive."""
    stage = game.scene
    assert isinstance(stage, Mission)
    stage.ship.health = stage.ship.full_health
    return autopilot(game) or set()
