"""The top-down room and the bullet storm, played through the pad."""

import pytest

from tests.engine.test_first_games import new_game


def hold(game, steps, *buttons):
    for _ in range(steps):
        game.step(set(buttons))


@pytest.mark.parametrize(("press", "passes"), [((), True), (("a",), False)])
def test_the_top_down_doorway_is_entered_only_with_the_nudge(press, passes):
    game = new_game("top_down_room.py")
    game.scene.walker.teleport(178, 220)
    hold(game, 1, *press)
    hold(game, 40, "down")
    assert (game.scene.walker.y > 280) is passes


def test_the_storm_has_tens_of_thousands_of_bullets_to_graze_and_bomb():
    game = new_game("bullet_storm.py")
    hold(game, 400)
    before = len(game.scene.straight)
    assert before > 20_000 and game.score > game.scene.ship.hurts > 0
    hold(game, 30, "a")
    assert len(game.scene.straight) < before * 0.8
