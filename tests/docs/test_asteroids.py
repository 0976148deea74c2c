"""The asteroids example keeps its rules."""

from pathlib import Path

import pytest

import hantei as ht

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


@pytest.fixture
def main():
    return ht.testing.load(Path(__file__).parents[2] / "examples" / "asteroids.py")


def still_rock(main, game, x, y):
    rock = game.scene.add(main.Rock(x, y))
    rock.velocity = (0, 0)
    return rock


def test_a_shot_splits_a_rock_in_two(main):
    game = ht.testing.start(main.Play)
    still_rock(main, game, 320, 100)
    ht.testing.hold(game, "a")
    ht.testing.run_until(game, lambda: game.score == 20, within=20)
    assert [rock.radius for rock in game.scene.all(main.Rock)] == [22, 22]


def test_shapes_turn_on_the_spot(main):
    game = ht.testing.start(main.Play)
    rock, ship = still_rock(main, game, 100, 100), game.scene.first(main.Ship)
    ht.testing.hold(game, "right", steps=45)
    assert rock.position == pytest.approx((100, 100))
    assert ship.body.shape.bounds.bottom == pytest.approx(240 + 16)


def test_the_ship_wraps_round_without_meeting_what_lies_between(main):
    game = ht.testing.start(main.Play)
    still_rock(main, game, 320, 340)
    ship = game.scene.first(main.Ship)
    ship.drop_shield()
    ht.testing.run_until(game, lambda: ship.y > 470, "up", within=120)
    assert not ship.removed


def test_three_crashes_end_the_game_and_enter_the_score(main):
    game = ht.testing.start(main.Play)
    play = game.scene
    for lives in (2, 1, 0):
        still_rock(main, game, 320, 240)
        ht.testing.run_until(game, lambda lives=lives: play.lives == lives, within=200)
    assert isinstance(game.scene, ht.GameOverScreen)
    assert game.records.scores() == [game.score]


def test_it_rewinds_and_replays(main, tmp_path):
    game = ht.testing.start(main.Play)
    ht.testing.hold(game, "a", "left", steps=200)
    before = game.checksum()
    ht.testing.hold(game, "a", "up", steps=200)
    assert game.score > 0
    ht.testing.save_replay(game, tmp_path / "run.replay")
    assert ht.testing.verify_replay(tmp_path / "run.replay", main.Play).score == game.score
    game.rewind(200)
    assert game.checksum() == before
