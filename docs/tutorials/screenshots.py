"""Takes the pictures in docs/tutorials/images again, by playing the examples."""

import os
import runpy
from itertools import count
from pathlib import Path
from types import ModuleType
from unittest.mock import Mock, patch

import pygame

import hantei as ht
from hantei.testing import hold, run_until

EXAMPLES = Path(__file__).parents[2] / "examples"
IMAGES = Path(__file__).parent / "images"


def begin(file: str) -> tuple[ModuleType, ht.Game]:
    main = ht.testing.load(EXAMPLES / file)
    return main, ht.testing.start(main, seed=1)


def paddle() -> pygame.Surface:
    main, game = begin("tutorials/paddle/step8_feel.py")
    bat = game.scene.first(main.Paddle)
    while len(game.scene.all(main.Brick)) > 36:
        wanted = game.scene.first(main.Ball).x + game.steps // 50 % 7 * 9 - 27
        game.step(["left" if bat.center.x > wanted else "right"])
    hold(game, steps=8)
    return game.render()


def shooter() -> pygame.Surface:
    _, game = begin("tutorials/shooter/step8_boss.py")
    game.scene.ship.shielded = True
    hold(game, "a", steps=1800)
    hold(game, steps=170)
    hold(game, "a", steps=60)
    return game.render()


def platformer() -> pygame.Surface:
    main, game = begin("tutorials/platformer/step11_looks.py")
    hero = game.scene.first(main.Hero)
    hero.teleport(690, 280)
    run_until(game, lambda: hero.x > 735, "right")
    hold(game, steps=60)
    hold(game, "right", "a", steps=16)
    return game.render()


def platformer_level() -> pygame.Surface:
    return begin("tutorials/platformer/step1_level.py")[1].render()


def practice_room() -> pygame.Surface:
    return begin("practice_room/with_hantei.py")[1].render()


def pygame_loop() -> pygame.Surface:
    frames = count()
    with (
        patch("pygame.event.get", lambda: [pygame.Event(pygame.QUIT)] * (next(frames) > 200)),
        patch("pygame.time.Clock", lambda: Mock(tick=lambda rate: 1000 / 60)),
        patch("pygame.quit"),
    ):
        return runpy.run_path(str(EXAMPLES / "pygame_loop.py"))["screen"]


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for take in (paddle, shooter, platformer, platformer_level, practice_room, pygame_loop):
        pygame.image.save(take(), IMAGES / f"{take.__name__.replace('_', '-')}.png")
