"""What happens when Pip meets things, each in a small level of its own."""

from dataclasses import replace

import pytest

import hantei as ht
from hantei.games.platformer import enemies
from hantei.games.platformer.play import Play
from hantei.games.platformer.stages import STAGES
from hantei.games.platformer.things import Berry, Crate


def start(*rows):
    play = Play()
    play.stage = replace(STAGES[0], file="\n".join(rows))
    game = ht.Game(play)
    game.step()
    return game, play, play.hero


def hold(game, steps, *buttons):
    for _ in range(steps):
        game.step(buttons)


def until(game, done, *buttons):
    for _ in range(600):
        game.step(buttons)
        if done():
            return
    pytest.fail("It did not happen.")


def test_coins_and_gems_score_once():
    game, play, _ = start("P.o.o.D.", "########")
    hold(game, 80, "right")
    hold(game, 80, "left")
    assert (play.coins, play.gems, game.score) == (2, 1, 520)


def test_the_twentieth_coin_gives_a_heart_back():
    game, play, hero = start("P" + "o" * 20, "#" * 21)
    hero.hearts = 1
    until(game, lambda: play.coins == 19, "right")
    assert hero.hearts == 1
    hold(game, 20, "right")
    assert hero.hearts == 2


@pytest.mark.parametrize("marker", "efbw")
def test_a_stomp_beats_an_enemy_and_bounces_pip(marker):
    game, play, hero = start(".P.", f".{marker}.", "###")
    until(game, lambda: not play.all(enemies.Enemy))
    assert (game.score, hero.hearts) == (100, 4)
    assert hero.vy < -5


def test_a_second_stomp_before_landing_is_worth_double():
    game, play, _ = start("#P#", "#e#", "###")
    until(game, lambda: game.score)
    play.add(enemies.Beetle(46, 58))
    until(game, lambda: game.score > 100)
    assert game.score == 300


def test_a_hedgehog_hurts_from_above():
    game, play, hero = start(".P.", ".h.", "###")
    hold(game, 30)
    assert (hero.hearts, game.score, len(play.all(enemies.Hedgehog))) == (3, 0, 1)


def test_a_touch_from_the_side_costs_one_heart_and_then_pip_is_safe_for_a_while():
    game, play, hero = start("####", "#Ph#", "####")
    until(game, lambda: hero.hearts == 3)
    hurt_at = play.steps
    until(game, lambda: hero.hearts == 2)
    assert play.steps - hurt_at >= 100


@pytest.mark.parametrize("rows", [("P....e...", "##..###.."), ("P..^.e.^.", "#########")])
def test_a_beetle_turns_at_drops_and_spikes(rows):
    game, play, _ = start(*rows)
    beetle = play.first(enemies.Beetle)
    xs = [game.step() or beetle.center.x for _ in range(400)]
    assert 160 < min(xs) < 185
    assert 255 < max(xs) < 280


@pytest.mark.parametrize("kind", [enemies.Bee, enemies.Bat, enemies.Ember, enemies.Frog])
def test_an_enemy_comes_back_to_its_place(kind):
    game, play, _ = start(*["." * 16] * 7, "P" + "." * 15, "#" * 16)
    enemy = play.add(kind(400, 298))
    home = enemy.position
    places = [game.step() or enemy.position for _ in range(1440)]
    assert max((place - home).length for place in places) > 35
    assert places[-1] == pytest.approx(home, abs=1e-6)


def test_a_distant_enemy_sleeps():
    game, play, _ = start("P" + "." * 30 + "e...", "#" * 35)
    before = play.first(enemies.Beetle).position
    hold(game, 60)
    assert play.first(enemies.Beetle).position == before


@pytest.mark.parametrize("rows", [("P.C..^..", "########"), ("P.C.....", "#####...")])
def test_spikes_and_falls_cost_a_heart_and_lead_back_to_the_lantern(rows):
    game, _, hero = start(*rows)
    hero.hearts = 1  # The lantern fills them.
    until(game, lambda: not hero.visible, "right")
    until(game, lambda: hero.visible)
    assert (hero.hearts, hero.feet) == (3, (100, 40))


def test_the_last_heart_ends_the_game_and_a_new_one_starts_afresh():
    game, play, _ = start("P^", "##")
    until(game, lambda: game.scene is not play, "right")
    assert isinstance(game.scene, ht.GameOverScreen)
    assert not game.records.times(play.stage.name)
    hold(game, 40)
    hold(game, 40, "a")
    assert (game.scene.hero.hearts, game.scene.coins) == (4, 0)


def test_the_flag_stops_the_clock_and_pays_for_the_seconds_saved():
    game, play, _ = start("P" + "." * 9 + "G", "#" * 11)
    until(game, lambda: play.cleared, "right")
    steps = play.steps
    until(game, lambda: game.scene is not play)
    assert game.records.times(play.stage.name) == [steps]
    assert game.records.scores(play.stage.name) == [(120 - steps // 60) * 10]


def test_a_sign_speaks_while_pip_is_near():
    game, play, _ = start("P.T" + "." * 9, "#" * 12)
    assert play.note == play.stage.lesson
    hold(game, 60, "right")
    assert not play.note


def test_a_crate_stops_a_small_pip():
    game, play, hero = start("P.X.", "####")
    hold(game, 60, "right")
    assert (hero.bounds.right, len(play.all(Crate))) == (80, 1)


def test_a_giant_is_larger_than_a_tile_and_flattens_crates_and_hedgehogs():
    game, play, hero = start("....X.....", "P.M.X..h..", "##########")
    hold(game, 150, "right")
    assert hero.body.shape == ht.Box(400 - 54, 80 - 60, 54, 60)
    assert (game.score, hero.hearts, play.all(Crate)) == (140, 4, [])


def test_a_giant_can_stand_on_a_crate():
    game, play, hero = start(".P.", ".M.", "...", ".X.", "###")
    hold(game, 60)
    assert (hero.giant, hero.feet.y, len(play.all(Crate))) == (True, 120, 1)


def test_growing_waits_for_room():
    game, play, hero = start("####....", "P.M.....", "########")
    until(game, lambda: not play.first(Berry).visible, "right")
    until(game, lambda: hero.giant, "right")
    assert hero.x >= 160
    assert hero.feet.y == 80


def test_a_hurt_giant_shrinks_and_keeps_its_hearts_and_the_berry_grows_back():
    game, play, hero = start("......", "P.M.^.", "######")
    until(game, lambda: not hero.visible, "right")
    until(game, lambda: play.first(Berry).visible)
    assert (hero.hearts, hero.body.shape) == (4, ht.Box(5, 50, 30, 30))
