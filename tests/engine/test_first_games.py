"""The two smallest games, played through the pad."""

import runpy
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.runtime.running import capture_setup

EXAMPLES = Path(__file__).parents[2] / "examples"


def new_game(name):
    return capture_setup(lambda: runpy.run_path(str(EXAMPLES / name))).new_game(seed=1)


@pytest.mark.parametrize("name", ["first_platformer.py", "first_shooter.py"])
def test_a_first_game_is_30_lines_or_fewer(name):
    assert sum(bool(line.strip()) for line in (EXAMPLES / name).read_text().splitlines()) <= 30


def test_the_platformer_collects_coins_and_scrolls():
    game = new_game("first_platformer.py")
    for _ in range(300):
        game.step({"right"})
    assert game.score >= 4
    assert game.scene.camera.visible_area.left > 500
    assert game.render().get_size() == (640, 480)


def test_the_shooter_scores_and_can_be_lost():
    game = new_game("first_shooter.py")
    for step in range(900):
        game.step({"a", "left" if step % 240 < 120 else "right"})
    assert game.top_score > 0
    game = new_game("first_shooter.py")
    for step in range(1500):
        game.step({"left" if step % 240 < 120 else "right"})
    assert isinstance(game.scene, ht.GameOverScreen)
