"""The playground, the top-down room and the bullet storm, played through the pad."""

import pytest

from tests.engine.test_first_games import new_game


def hold(game, steps, *buttons):
    for _ in range(steps):
        game.step(set(buttons))


@pytest.mark.parametrize("changes", range(3))
def test_each_playground_hero_runs_over_every_slope_but_the_steep_one(changes):
    game = new_game("playground.py")
    for _ in range(changes):
        hold(game, 5)
        hold(game, 1, "x")
    hold(game, 10)
    hero = game.scene.hero
    for _ in range(280):
        game.step({"right"})
        rolls_off_a_step = changes and 212 < hero.center.x < 290
        assert hero.controller.state == "run" or rolls_off_a_step
    assert 960 < hero.center.x < 980 and hero.bounds.bottom == pytest.approx(672)


def test_the_playgrounds_spring_reaches_the_top_floor():
    game = new_game("playground.py")
    game.scene.hero.teleport(133, 400)
    hold(game, 150)
    assert game.scene.hero.bounds.bottom == 224


@pytest.mark.parametrize("place", [(1010, 420), (800, 410)], ids=["crusher", "hazard"])
def test_the_playgrounds_dangers_send_the_hero_back(place):
    game = new_game("playground.py")
    hero = game.scene.hero
    hero.teleport(*place)
    hold(game, 60)
    assert hero.center == hero.home


def test_the_playgrounds_bridge_crumbles_and_comes_back():
    game = new_game("playground.py")
    game.scene.hero.teleport(677, 196)
    hold(game, 40)
    assert not game.scene.tiles.get(21, 7) and game.scene.hero.y > 224
    hold(game, 150)
    assert game.scene.tiles.get(21, 7)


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
