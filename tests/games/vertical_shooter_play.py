"""What Starbloom's tests share."""

import hantei as ht
from hantei.games.vertical_shooter.bosses import REST_STEPS
from hantei.games.vertical_shooter.difficulty import NORMAL
from hantei.games.vertical_shooter.ship import Kit
from hantei.games.vertical_shooter.stage import Stage
from tests.games.player import hold


def arena(number=0, difficulty=NORMAL, *, history=False, **kit):
    """A stage with no waves."""
    stage = Stage(number, Kit(**kit), difficulty)
    stage.plan = stage.plan._replace(waves=(), drone_steps=10**6, steps=10**6)
    return ht.Game(stage, seed=1, history=history), stage


def duel(number, phase, difficulty=NORMAL, **options):
    game, stage = arena(number, difficulty, **options)
    stage.boss = stage.add(stage.plan.boss(center=(320, -90), phase=phase))
    hold(game, REST_STEPS)
    return game, stage


def bullets(stage):
    return sum(map(len, stage.bullets))


def beat_boss(game):
    """Bring on the boss's last pattern with one hit left, and fire until it falls."""
    stage = game.scene
    last = len(stage.plan.boss.attacks) - 1
    stage.boss = boss = stage.add(stage.plan.boss(center=(320, -90), phase=last))
    hold(game, REST_STEPS)
    boss.health = 1
    ht.testing.run_until(game, lambda: boss.phase > last, "a")


def wait_for_result(game):
    ht.testing.run_until(game, lambda: isinstance(game.scene, ht.GameOverScreen))


def crash(game):
    """Lose the last ship."""
    ship = game.scene.ship
    ship.lives, ship.shielded = 1, False
    game.scene.dots.spawn(*ship.center)
    wait_for_result(game)
