"""Lives, power-ups, bombs, grazing, the bosses, and a flight through all three stages."""

import numpy as np
import pytest

import hantei as ht
from hantei.games.vertical_shooter import patterns
from hantei.games.vertical_shooter.bosses import PATTERN_STEPS
from hantei.games.vertical_shooter.difficulty import EASY, NORMAL
from hantei.games.vertical_shooter.enemies import Cruiser, Enemy, Gunner, Mine, Pod
from hantei.games.vertical_shooter.pickups import Pickup
from hantei.games.vertical_shooter.pilot import demo_player
from hantei.games.vertical_shooter.plans import PLANS
from hantei.games.vertical_shooter.stage import Stage
from hantei.games.vertical_shooter.title import Title
from tests.games.player import hold
from tests.games.vertical_shooter_play import arena, bullets, duel

PATTERNS = [
    pytest.param(number, phase, id=attack.name)
    for number, plan in enumerate(PLANS)
    for phase, attack in enumerate(plan.boss.attacks)
]


def test_focus_slows_the_ship_and_shows_its_hit_box():
    game, stage = arena()
    hold(game, 10, "left", "b")
    assert stage.ship.center == pytest.approx((300, 384))
    corner = (300 - 11, 384 - 11)
    focused = game.render().get_at(corner)
    game.step()
    assert min(focused[:3]) > 150 > game.render().get_at(corner).r


@pytest.mark.parametrize(("apart", "lives", "grazes"), [(4.9, 2, 1), (5.1, 3, 1), (14.3, 3, 0)])
def test_a_bullet_hurts_the_core_and_grazes_the_hull_once(apart, lives, grazes):
    """The bullet's radius is 3, the core's is 2, and the hull reaches 11.2."""
    game, stage = arena()
    stage.dots.spawn(320 + apart, 350, 0, 1)
    hold(game, 70)
    assert (stage.ship.lives, stage.ship.grazes, game.score) == (lives, grazes, 20 * grazes)


def test_a_hit_costs_a_life_and_a_power_level_then_gives_three_safe_seconds():
    game, stage = arena(power=2, bombs=0)
    for wait, lives in ((180, 2), (20, 2), (1, 1)):
        stage.dots.spawn(320, 384, 0, 9)
        hold(game, wait)
        assert (stage.ship.lives, stage.ship.power, stage.ship.bombs) == (lives, lives - 1, 3)


def test_the_last_life_ends_the_game_and_the_stage_can_be_tried_again():
    game, stage = arena(1, lives=1)
    stage.award(700)
    stage.dots.spawn(320, 384)
    hold(game, 120)
    assert isinstance(game.scene, ht.GameOverScreen)
    assert game.records.scores("Ember Rift, Normal")[0] >= 700
    game.step({"a"})
    hold(game, 30)
    assert (game.scene.number, game.scene.ship.lives, game.score) == (1, 3, 0)


def test_a_shot_pod_drops_a_pickup_that_the_ship_collects():
    game, stage = arena()
    stage.add(Pod(center=(320, 200)))
    hold(game, 15, "a")
    assert stage.first(Pickup)
    hold(game, 120)
    assert stage.ship.power == 1


@pytest.mark.parametrize(
    ("gift", "name", "value", "score"),
    [("bomb", "bombs", 4, 0), ("life", "lives", 4, 0), ("power", "power", 3, 2000)],
)
def test_pickups(gift, name, value, score):
    game, stage = arena(power=3)
    stage.add(Pickup(center=(320, 384), gift=gift))
    game.step()
    assert (getattr(stage.ship, name), game.score) == (value, score)


def test_a_shield_takes_one_hit():
    game, stage = arena()
    stage.add(Pickup(center=(320, 384), gift="shield"))
    stage.dots.spawn(320, 370, 0, 1)
    hold(game, 30)
    assert (stage.ship.lives, stage.ship.slips, stage.ship.shielded) == (3, 1, False)


@pytest.mark.parametrize(("power", "damage"), [(0, 2), (1, 2 + 2), (2, 2 + 4), (3, 2 + 4 + 6)])
def test_each_power_level_adds_to_a_volley(power, damage):
    game, stage = arena(power=power)
    hold(game, 8, "b")
    target = stage.add(Enemy(center=(320, 120), size=(200, 60), health=100))
    game.step({"a", "b"})
    hold(game, 80, "b")
    assert target.health == 100 - damage


def test_a_bomb_turns_every_bullet_into_a_gem_and_hits_each_enemy_once():
    game, stage = arena(bombs=1)
    stage.dots.spawn(np.arange(20, 620, 6), 20)
    target = stage.add(Enemy(center=(30, 100), size=(20, 20), health=100))
    hold(game, 140, "x")
    assert (bullets(stage), target.health, stage.ship.bombs) == (0, 20, 0)
    assert game.score == 100 * 10
    stage.dots.spawn(300, 300)
    game.step()
    hold(game, 30, "x")
    assert bullets(stage) == 1


@pytest.mark.parametrize(("y", "released"), [(100, 14), (290, 0)])
def test_a_mine_bursts_unless_the_ship_is_too_near_to_dodge(y, released):
    game, stage = arena()
    mine = stage.add(Mine(center=(320, y)))
    hold(game, 26, "a")
    assert mine.removed
    assert bullets(stage) == released


def test_a_gunner_hits_a_ship_that_stands_still_and_then_leaves():
    game, stage = arena(lives=9)
    others = [stage.add(Gunner(center=(100, -24))), stage.add(Cruiser(center=(560, -24)))]
    hold(game, 260)
    assert stage.ship.lives == 8
    hold(game, 650)
    assert all(enemy.removed for enemy in others)


@pytest.mark.parametrize(("number", "phase"), PATTERNS)
def test_a_pattern_can_be_dodged_with_a_core_three_times_as_wide(number, phase):
    game, stage = duel(number, phase)
    stage.ship.core.body.reshape(ht.Circle(0, 0, 6))
    for step in range(900):
        game.step(demo_player(game) - {"a", "x"})
        for swarm in stage.bullets if step % 30 == 0 else ():
            assert (np.hypot(swarm.vx, swarm.vy) < 4).all()
    assert stage.ship.slips == 0
    assert bullets(stage) > 100


@pytest.mark.parametrize(("number", "phase"), PATTERNS)
def test_a_pattern_hits_a_ship_that_stands_still(number, phase):
    game, stage = duel(number, phase)
    while not stage.ship.slips and stage.steps < 1200:
        game.step()
    assert stage.ship.slips


def test_a_pattern_that_is_outlasted_ends_and_takes_its_swarm_along():
    game, stage = duel(0, 2)
    hold(game, 60)
    assert isinstance(stage.boss.pattern, patterns.PearlRain)
    stage.boss.pattern.steps = PATTERN_STEPS
    game.step()
    assert (stage.boss.phase, bullets(stage), len(stage.bullets), game.score) == (3, 0, 3, 0)


@pytest.mark.parametrize(("buttons", "bonus"), [("a", True), ("a x", False)])
def test_a_bomb_forfeits_the_perfect_bonus(buttons, bonus):
    game, stage = duel(0, 0)
    stage.boss.health = 2
    hold(game, 30, *buttons.split())
    assert stage.boss.phase == 1
    assert (game.score >= 10_000) == bonus


@pytest.mark.parametrize(
    ("first_scene", "difficulty"),
    [pytest.param(Stage, NORMAL, id="normal"), pytest.param(Title, EASY, marks=pytest.mark.slow)],
)
def test_the_demo_flies_to_the_ending_through_over_2000_bullets(first_scene, difficulty):
    game = ht.Game(first_scene, seed=7)
    peak, kinds, lives = 0, set(), {}
    while not game.records.times(difficulty.stage_tables[-1]):
        assert game.steps < 25_000
        buttons = demo_player(game)
        game.step({"a"} if buttons is None and game.steps % 60 == 1 else buttons or ())
        stage = game.scene
        if isinstance(stage, Stage) and game.steps % 20 == 0:
            peak = max(peak, bullets(stage))
            kinds |= {type(enemy) for enemy in stage.all(Enemy)}
            lives.setdefault(stage.number, stage.ship.lives)
        if game.steps % 300 == 0:
            game.render()
        if game.steps == 600:
            assert game.score > 0
    own_scores = [score for name in difficulty.stage_tables for score in game.records.scores(name)]
    assert len(own_scores) == 3
    assert game.records.scores(difficulty.run_table) == [sum(own_scores)] == [game.score]
    assert peak > 2000
    assert len(kinds) == 7
    assert lives == {number: difficulty.lives + number for number in range(3)}


def test_a_stages_script_and_its_records_rewind():
    game = ht.Game(lambda: Stage(1, difficulty=EASY), seed=1, history=True)
    hold(game, 250, "a")
    before = game.snapshot()
    hold(game, 400, "a")
    ending = game.checksum(), game.records.scores("Ember Rift, Easy")
    assert len(ending[1]) == 1
    game.restore(before)
    hold(game, 400, "a")
    assert (game.checksum(), game.records.scores("Ember Rift, Easy")) == ending


def test_a_boss_fight_rewinds():
    game, _ = duel(1, 2, history=True, power=3)
    game.scene.boss.health = 300
    inputs = []
    for _ in range(400):
        inputs.append(demo_player(game))
        game.step(inputs[-1])
    assert game.scene.boss.phase == 3
    checksum = game.checksum()
    game.rewind(300)
    assert game.scene.boss.phase == 2
    for buttons in inputs[-300:]:
        game.step(buttons)
    assert game.checksum() == checksum
