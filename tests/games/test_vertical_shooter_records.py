"""Starbloom's records: what each table holds, when it is written, and what it unlocks."""

import pytest

import hantei as ht
from hantei.games.vertical_shooter.classic import ClassicEnemy
from hantei.games.vertical_shooter.difficulty import EASY, NORMAL
from hantei.games.vertical_shooter.enemies import Drone
from hantei.games.vertical_shooter.title import Title
from tests.games.player import choose, hold, leave
from tests.games.vertical_shooter_play import beat_boss, crash, wait_for_result

# What 1.0.0 saved after one run to the ending. The later scores are running totals.
OLD_RECORDS = {
    "scores": {"Moonlit Sea": [96860], "Ember Rift": [219640], "Star Garden": [399880]},
    "times": {"Moonlit Sea": [5126], "Ember Rift": [5822], "Star Garden": [7933]},
}
WAYS_OUT = ["Back to title", "Restart", "close the window"]


def begin(*labels, **records):
    game = ht.Game(Title, seed=1, saved={"hantei": records})
    choose(game, *labels)
    return game


def shoot(game, enemy=Drone):
    """Score 100, with no other enemy about."""
    game.scene.drone_timer.cancel()
    for other in game.scene.all(enemy):
        other.remove()
    target = game.scene.add(enemy(center=(320, 300)))
    game.step({"a"})
    ht.testing.run_until(game, lambda: target.removed)


def scores(game):
    return game.saved["hantei"].get("scores", {})


def open_stages(game, difficulty):
    choose(game, "Stages", difficulty)
    enabled = [item.enabled for item in game.scene.first(ht.Menu).items]
    game.step({"b"})
    return sum(enabled)


@pytest.mark.parametrize("mode", ["Play on Easy", "Play on Normal", "Classic"])
@pytest.mark.parametrize("cause", ["escape", "focus_lost"])
def test_every_mode_pauses(mode, cause):
    game = begin(mode)
    game.step(ht.Input.of(**{cause: True}))
    assert isinstance(game.scene, ht.PauseScreen)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_classics_score_is_kept_once_however_it_is_left(way):
    game = begin("Classic")
    shoot(game, ClassicEnemy)
    hold(game, 300)
    assert scores(game) == {"Classic": [100]}
    shoot(game, ClassicEnemy)
    leave(game, way)
    assert scores(game) == {"Classic": [200]}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_stage_that_is_left_keeps_its_score_but_opens_nothing(way):
    game = begin("Play on Easy")
    shoot(game)
    leave(game, way)
    assert game.saved["hantei"] == {
        "scores": {"Moonlit Sea, Easy": [100], "Whole run, Easy": [100]}
    }


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_win_is_saved_at_the_last_blow_and_leaving_keeps_its_bonus(way):
    game = begin("Play on Normal")
    beat_boss(game)
    assert game.records.times("Moonlit Sea, Normal") == [game.scene.steps + 260]
    assert game.records.scores("Moonlit Sea, Normal") == [game.score]
    total = game.score + 3 * 5000 + 3 * 1000
    leave(game, way)
    assert scores(game) == {"Moonlit Sea, Normal": [total], "Whole run, Normal": [total]}


@pytest.mark.parametrize(("mode", "setting"), [("Play on Easy", EASY), ("Play on Normal", NORMAL)])
def test_each_stage_has_its_own_score_and_the_run_has_their_sum(mode, setting):
    game, totals, times = begin(mode), [0], []
    for way_on in ("Next stage", "Next stage", "Back to title"):
        stage = game.scene
        beat_boss(game)
        wait_for_result(game)
        totals.append(game.score)
        times.append([stage.steps])
        assert game.records.scores(setting.run_table) == [game.score]
        choose(game, way_on)
    own = {name: [totals[n + 1] - totals[n]] for n, name in enumerate(setting.stage_tables)}
    assert scores(game) == own | {setting.run_table: totals[-1:]}
    assert game.saved["hantei"]["times"] == dict(zip(setting.stage_tables, times, strict=True))


def test_a_run_has_one_line_through_a_restart_and_play_again_is_not_part_of_it():
    game = begin("Play on Normal")
    beat_boss(game)
    wait_for_result(game)
    first = game.score
    choose(game, "Next stage")
    shoot(game)
    leave(game, "Restart")
    shoot(game)
    shoot(game)
    crash(game)
    second = game.score - first
    choose(game, "Play again")
    shoot(game)
    leave(game, "Back to title")
    assert game.records.scores("Ember Rift, Normal") == [second, 100, 100]
    assert game.records.scores("Whole run, Normal") == [first + second]


@pytest.mark.parametrize(("lead", "remark"), [(1, ". New best!"), (0, ""), (-1, "")])
def test_the_result_says_whether_the_run_is_the_best(lead, remark):
    game = begin("Play on Normal")
    beat_boss(game)
    wait_for_result(game)
    choose(game, "Next stage")
    game.records.add_score(game.score + 20 - lead, "Whole run, Normal")  # The bullet will graze.
    crash(game)
    assert game.scene._text.endswith(f"Whole run: {game.score:,}{remark}")


def test_a_boss_that_falls_after_the_last_ship_is_no_win():
    game = begin("Play on Normal")
    stage = game.scene
    boss = stage.add(stage.plan.boss(center=(320, -90), phase=2))
    hold(game, 100)
    boss.health, stage.ship.lives = 1, 1
    game.step({"a"})
    stage.dots.spawn(320, 384)
    wait_for_result(game)
    assert (boss.phase, stage.ship.lives) == (3, 0)
    assert not game.records.times("Moonlit Sea, Normal")


@pytest.mark.parametrize(
    ("cleared", "easy", "normal"),
    [
        ([], 1, 1),
        (["Moonlit Sea"], 2, 2),
        (["Moonlit Sea", "Ember Rift", "Star Garden"], 3, 3),
        (["Moonlit Sea, Easy"], 2, 1),
        (["Moonlit Sea, Normal", "Ember Rift, Easy"], 3, 2),
    ],
)
def test_which_stages_are_open(cleared, easy, normal):
    game = begin(times={table: [5000] for table in cleared})
    assert (open_stages(game, "Easy"), open_stages(game, "Normal")) == (easy, normal)


def test_a_stage_chosen_from_the_cards_is_no_run():
    game = begin("Stages", "Easy", "Ember Rift", times={"Moonlit Sea": [5000]})
    assert (game.scene.number, game.scene.difficulty) == (1, EASY)
    shoot(game)
    leave(game, "Back to title")
    assert scores(game) == {"Ember Rift, Easy": [100]}


def test_the_first_releases_records_stay_and_are_copied_once_but_for_its_running_totals():
    game = begin("Classic", **OLD_RECORDS)
    leave(game, "Back to title")
    copies = {"Moonlit Sea, Normal": [96860], "Whole run, Normal": [399880]}
    assert scores(game) == OLD_RECORDS["scores"] | copies
    for name, times in OLD_RECORDS["times"].items():
        assert game.records.times(name) == game.records.times(f"{name}, Normal") == times


@pytest.mark.parametrize("damage", [None, "x", 7, {"a": 1}, [None, "9", [], -3, 0.5]])
def test_damaged_tables_do_not_stop_a_game(damage):
    names = ["Moonlit Sea", "Moonlit Sea, Easy", "Whole run, Easy"]
    tables = dict.fromkeys(names, damage)
    game = begin("Stages", "Easy", "Moonlit Sea", scores=tables, times=dict(tables))
    shoot(game)
    leave(game, "Back to title")
    assert game.records.scores("Whole run, Easy")[0] == 100
