"""The vertical shooter's busiest scene: the last boss's last pattern, fully open."""

from collections.abc import Callable

import hantei as ht
from hantei.games.vertical_shooter.bosses import Lotus
from hantei.games.vertical_shooter.pilot import demo_player
from hantei.games.vertical_shooter.ship import Kit
from hantei.games.vertical_shooter.stage import Stage


def play(game: ht.Game) -> set[str]:
    return demo_player(game) or set()


def busiest() -> tuple[ht.Game, Callable[[ht.Game], set[str]]]:
    game = ht.Game(lambda: Stage(2, Kit(power=3)), seed=1)
    stage = game.scene
    while not (stage.boss and stage.boss.phase == len(Lotus.attacks) - 1):
        game.step(play(game))
    while sum(map(len, stage.bullets)) <= 2000:
        game.step(play(game))
    game.render()  # the backdrop is made when it is first drawn
    return game, play
