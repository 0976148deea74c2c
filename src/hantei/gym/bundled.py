"""The bundled games as environments. Each function gives its scenes and its defaults for `GameEnv`.

A game is imported only when its environment is made. Changing a default changes what has been
learned with it, so that calls for a new version number in the environment's name.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import gymnasium
from gymnasium.utils import EzPickle

from hantei.engine.replay.start_scene import SceneMaker
from hantei.gym.actions import combinations
from hantei.gym.environment import GameEnv
from hantei.gym.observations import Nearest, Rays, Tiles, Values
from hantei.gym.source import BundledSource

_ACROSS, _DOWN = ("left", "right"), ("up", "down")


class _Preset(NamedTuple):
    game: str
    scenes: Mapping[str, SceneMaker]  # The first is the default.
    defaults: dict[str, Any]


def _paddle() -> _Preset:
    from hantei.games.paddle.court import Rally

    return _Preset(
        "paddle",
        {"Rally": Rally},
        {
            "actions": combinations(_ACROSS),
            "player": "bar",
            "observation": [Nearest("ball"), Values(lambda court: [court.bar.x - 304], [304])],
            "terminated": lambda court: not court.ball.visible,
        },
    )


def _bricks() -> _Preset:
    from hantei.games.paddle.bricks.stage import STAGES

    def state(stage: Any) -> tuple[float, ...]:
        bar, is_held = stage.bar.bounds, any(ball.held_at is not None for ball in stage.balls)
        return bar.center.x - 320, stage.bar.vx, bar.w, is_held, stage.lives

    return _Preset(
        "paddle",
        STAGES,
        {
            "actions": combinations(_ACROSS, ["a"]),
            "player": "bar",
            "observation": [
                Nearest("ball", 3),
                Nearest("capsule"),
                Rays("brick", 16, reach=640, angle=-90, spread=150),
                Values(state, (320, 16, 132, 1, 5)),
            ],
            "score": lambda stage: stage.game.score / 100 + stage.lives,
            "terminated": lambda stage: not stage.lives and not stage.won,
        },
    )


def _balls() -> _Preset:
    from hantei.games.balls.puzzles.layouts import LAYOUTS
    from hantei.games.balls.puzzles.pieces import Gem
    from hantei.games.balls.puzzles.timed import Puzzle

    def state(puzzle: Any) -> list[float]:
        cannon, dials = puzzle.cannon, puzzle.cannon.dials
        choices = [dials.phase == n for n in range(5)] + [dials.hue == n for n in range(3)]
        swings = dials.diameter.value, dials.angle.value - 90, dials.speed.value
        return [*choices, *swings, cannon.center.x - 320, cannon.shots, puzzle.pad.held("a")]

    def nearest_gem_of_each_color(puzzle: Any) -> list[float]:
        numbers: list[float] = []
        for hue in range(3):
            gaps = [gem.center - puzzle.cannon.muzzle for gem in puzzle.all(Gem) if gem.hue == hue]
            numbers += len(gaps), *min(gaps, key=lambda gap: gap.length, default=(0, 0))
        return numbers

    return _Preset(
        "balls",
        {layout.name: partial(Puzzle, number) for number, layout in enumerate(LAYOUTS)},
        {
            "actions": (*combinations(_ACROSS), "a"),
            "player": lambda puzzle: puzzle.cannon.muzzle,
            "observation": [
                Nearest("gem", 8),
                Nearest("ball", 2),
                Nearest("bomb", 2),
                Rays(("solid", "bumper"), 16, reach=640, angle=-90, spread=150),
                Values(nearest_gem_of_each_color, (16, 640, 640) * 3),
                Values(state, (*[1] * 8, 50, 75, 24, 320, 10, 1)),
            ],
            "score": lambda puzzle: puzzle.game.score / 100,
            "terminated": lambda puzzle: puzzle.over,
        },
    )


def _platformer() -> _Preset:
    from hantei.games.platformer.play import Play
    from hantei.games.platformer.stages import STAGES
    from hantei.games.platformer.things import Flag

    def to_flag(play: Any) -> Any:
        return play.first(Flag).center - play.hero.center

    def state(play: Any) -> tuple[float, ...]:
        hero = play.hero
        flags = hero.body.on_ground, hero.giant, play.pad.held("a")
        return *hero.velocity, *to_flag(play), hero.hearts, *flags

    return _Preset(
        "platformer",
        {stage.name: partial(Play, number) for number, stage in enumerate(STAGES)},
        {
            "actions": combinations([*_ACROSS, *_DOWN], ["a"]),
            "player": "hero",
            "observation": [
                Tiles(11, 9),
                Rays(("solid", "crate"), 16, reach=240),
                Nearest("enemy", 4, reach=320),
                Nearest(("coin", "gem", "berry"), 4, reach=320),
                Values(state, (16, 16, 6400, 1600, 4, 1, 1, 1)),
            ],
            "score": lambda play: (
                play.game.score / 100 + play.hero.hearts - to_flag(play).length / 200
            ),
            "terminated": lambda play: play.cleared or not play.hero.hearts,
        },
    )


def _side_shooter() -> _Preset:
    from hantei.games.side_shooter.campaign import STAGES

    def state(flight: Any) -> tuple[float, ...]:
        ship, locks = flight.ship, len(getattr(flight.launcher, "locks", ()))
        ready = flight.launcher.loaded, flight.pad.held("a")
        return ship.center.y - 240, ship.goal - ship.y, ship.health, locks, *ready

    return _Preset(
        "side-shooter",
        {"Dunes": STAGES["Dunes"], **STAGES},
        {
            "actions": combinations(_DOWN, ["a"]),
            "player": "ship",
            "observation": [
                Nearest("enemy", 6),
                Nearest(("bullet", "laser"), 6),
                Nearest("rock", 2),
                Nearest("repair"),
                Values(state, (240, 150, 4, 6, 1, 1)),
            ],
            # Ramming an enemy scores a point, so a heart must be worth more than that.
            "score": lambda flight: flight.game.score + 5 * flight.ship.health,
            "terminated": lambda flight: flight.over or flight.ship.removed,
        },
    )


def _vertical_shooter() -> _Preset:
    from hantei.games.vertical_shooter.plans import PLANS
    from hantei.games.vertical_shooter.stage import Stage

    def state(stage: Any) -> tuple[float, ...]:
        ship = stage.ship
        return *(ship.center - (320, 240)), ship.lives, ship.bombs, ship.safe_steps

    return _Preset(
        "vertical-shooter",
        {plan.name: partial(Stage, number) for number, plan in enumerate(PLANS)},
        {
            "actions": (*combinations(_ACROSS, _DOWN, ["a"]), "x"),
            "player": "ship",
            "observation": [
                Nearest("bullet", 16, reach=160, max_speed=8),
                Rays(("bullet", "enemy"), 16, reach=160),
                Nearest("enemy", 4),
                Nearest(("gem", "pickup"), 2),
                Values(state, (320, 240, 5, 5, 180)),
            ],
            "score": lambda stage: stage.game.score / 1000 + stage.ship.lives,
            "terminated": lambda stage: not stage.ship.lives,
        },
    )


PRESETS: dict[str, Callable[[], _Preset]] = {
    "Balls": _balls,
    "Bricks": _bricks,
    "Paddle": _paddle,
    "Platformer": _platformer,
    "SideShooter": _side_shooter,
    "VerticalShooter": _vertical_shooter,
}


class BundledEnv(GameEnv):
    """Takes any argument of `GameEnv` in place of the default."""

    def __init__(self, name: str, **options: Any) -> None:
        game, scenes, defaults = PRESETS[name]()
        if options.get("reward") is not None:
            defaults.pop("score", None)
        source: Any = BundledSource(game, scenes)
        super().__init__(source, **defaults | options)
        EzPickle.__init__(self, name, **options)
        if "observation" not in options:  # Not every stage has something on each of its layers.
            self._observer.unseen.forget()


def register_bundled_games() -> None:
    for name in PRESETS:
        entry_point = f"{__name__}:{BundledEnv.__name__}"
        # The environment itself refuses a step before a reset, so it needs no wrapper for that.
        gymnasium.register(
            f"hantei/{name}-v0", entry_point, order_enforce=False, kwargs={"name": name}
        )
