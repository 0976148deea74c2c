"""Easy: what differs from Normal, and whether a newcomer can finish it."""

import numpy as np
import pytest

import hantei as ht
from hantei.games.vertical_shooter.difficulty import EASY, NORMAL
from hantei.games.vertical_shooter.enemies import Cruiser, Gunner, Mine, Spinner
from hantei.games.vertical_shooter.pickups import Pickup
from hantei.games.vertical_shooter.plans import PLANS
from hantei.games.vertical_shooter.stage import Stage
from hantei.games.vertical_shooter.title import Title
from tests.games import vertical_shooter_newcomer as newcomer
from tests.games.player import choose, hold
from tests.games.vertical_shooter_play import (
    arena,
    beat_boss,
    bullets,
    crash,
    duel,
    wait_for_result,
)

PATTERNS = [
    pytest.param(number, phase, id=attack.name)
    for number, plan in enumerate(PLANS)
    for phase, attack in enumerate(plan.boss.attacks)
]


def column(stage, name):
    return np.concatenate([getattr(swarm, name) for swarm in stage.bullets])


def test_one_press_on_the_title_starts_easy_with_five_ships_and_a_shield():
    game = ht.Game(Title)
    game.step()
    game.step({"a"})
    hold(game, 30)
    stage = game.scene
    assert (stage.number, stage.difficulty) == (0, EASY)
    assert (stage.ship.lives, stage.ship.shielded) == (5, True)


def test_normal_has_three_ships_and_no_shield():
    game = ht.Game(Title)
    choose(game, "Play on Normal")
    assert (game.scene.ship.lives, game.scene.ship.shielded) == (3, False)


@pytest.mark.parametrize(("difficulty", "comes_back"), [(EASY, True), (NORMAL, False)])
def test_a_broken_shield_comes_back_after_five_seconds(difficulty, comes_back):
    game, stage = arena(0, difficulty)
    stage.add(Pickup(center=(320, 384), gift="shield"))
    stage.dots.spawn(280, 384, 0, -0.1)
    ht.testing.run_until(game, lambda: stage.ship.slips, "left")
    hit = stage.steps
    ht.testing.run_until(game, lambda: stage.steps == hit + 299, "down")
    assert not stage.ship.shielded
    game.step()
    assert (stage.ship.shielded, stage.ship.lives) == (comes_back, 3)


def test_a_hit_before_the_shield_is_back_costs_a_ship_but_no_power():
    game, stage = arena(0, EASY, power=2)
    for lives in (3, 2):
        stage.dots.spawn(320, 384, 0, 9)
        hold(game, 200)
        assert (stage.ship.lives, stage.ship.power) == (lives, 2)


@pytest.mark.parametrize(
    ("difficulty", "left", "given"), [(EASY, 1, 5), (EASY, 5, 6), (NORMAL, 1, 2)]
)
def test_the_next_stage_starts_with_at_least_five_ships(difficulty, left, given):
    game, _ = arena(0, difficulty, lives=left)
    beat_boss(game)
    wait_for_result(game)
    choose(game, "Next stage")
    assert (game.scene.number, game.scene.difficulty) == (1, difficulty)
    assert game.scene.ship.lives == given


@pytest.mark.parametrize("enemy", [Gunner, Mine, Spinner, Cruiser])
def test_enemy_bullets_fly_at_60_percent(enemy):
    speeds = []
    for difficulty in (NORMAL, EASY):
        game, stage = arena(0, difficulty)
        stage.add(enemy(center=(320, 20)))
        hold(game, 125 if enemy is not Mine else 45, *["a"] * (enemy is Mine))
        speeds.append(np.unique(np.hypot(column(stage, "vx"), column(stage, "vy")).round(9)))
    assert len(speeds[0])
    assert speeds[1] == pytest.approx(speeds[0] * 0.6)


@pytest.mark.parametrize(("number", "phase"), PATTERNS)
def test_a_pattern_is_the_same_picture_in_slow_motion(monkeypatch, number, phase):
    monkeypatch.setattr(PLANS[number].boss.attacks[phase], "sway", 0)
    places = []
    for difficulty, steps in ((NORMAL, 90), (EASY, 150)):
        game, stage = duel(number, phase, difficulty)
        hold(game, steps)
        places.append(np.column_stack([column(stage, "x"), column(stage, "y")]))
    normal, easy = places
    assert len(normal) > 20
    gaps = np.linalg.norm(normal[:, None] - easy, axis=2)
    # A step's rounding moves a bullet a little, and may carry one over the screen's edge.
    assert np.mean(gaps.min(axis=0) < 4) > 0.97
    assert np.mean(gaps.min(axis=1) < 4) > 0.97


def test_a_boss_has_70_percent_of_its_health():
    assert [duel(0, 0, each)[1].boss.health for each in (NORMAL, EASY)] == [560, 392]


def test_the_last_pattern_opens_to_over_2000_bullets_before_full_power_can_end_it():
    game, stage = duel(2, 3, EASY, power=3, lives=9)
    stage.ship.safe_steps = 10**6
    ht.testing.run_until(game, lambda: bullets(stage) > 2000, "a", "b", within=900)
    assert stage.boss.health > 0


def test_a_game_lost_on_normal_offers_the_same_stage_on_easy():
    game, stage = arena(1)
    stage.award(500)
    crash(game)
    choose(game, "Try it on Easy")
    assert (game.scene.number, game.scene.difficulty, game.score) == (1, EASY, 0)
    crash(game)
    choose(game, "Play again")
    assert (game.scene.number, game.scene.difficulty, game.scene.ship.lives) == (1, EASY, 5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_a_newcomer_finishes_easy_but_not_the_first_stage_of_normal(seed):
    assert newcomer.run(NORMAL, seed).stages_cleared == 0
    easy = newcomer.run(EASY, seed)
    assert easy.stages_cleared == 3
    assert easy.most_bullets > 2000


@pytest.mark.slow
def test_easy_can_be_lost_by_a_ship_that_does_nothing():
    game = ht.Game(lambda: Stage(difficulty=EASY), seed=1)
    stage = game.scene
    ht.testing.run_until(game, lambda: game.scene is not stage, within=11_000)
    assert stage.ship.lives == 0
