"""The paddle game's title, its records, its keys and its Japanese."""

import json
from pathlib import Path

import pytest

import hantei as ht
from hantei.cli import main
from hantei.engine.core.compatibility import OF_FORMAT
from hantei.engine.core.game import compatible_game
from hantei.engine.runtime.running import capture_setup
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags
from hantei.games import paddle
from hantei.games.paddle.bricks.stage import Stage
from hantei.games.paddle.court import Classic, GridPractice, Practice, Rally
from hantei.games.paddle.demo import demo_player
from hantei.games.paddle.title import Title
from hantei.games.paddle.versus.match import Match
from hantei.media.platforms.events import DeviceEvent
from tests.games.player import choose, hold, leave

OLD_SAVE = Path(__file__).parents[1] / "release" / "1.0.0" / "paddle.json"
COURTS = {
    "Classic": ["Classic"],
    "Rally": ["Rally"],
    "Practice": ["Practice", "Smooth"],
    "Grid practice": ["Practice", "On the grid"],
}


def started(*labels, saved=None):
    game = ht.Game(Title, players=(1, 2), saved=saved)
    choose(game, *labels)
    return game


def score(game, points):
    while game.score < points:
        assert game.steps < 5000
        game.step(demo_player(game))


def clear_stage(game):
    """Launch the ball with every brick but one already gone."""
    stage = game.scene
    for brick in stage.bricks[1:]:
        brick.remove()
    del stage.bricks[1:]
    while not stage.won:
        assert stage.steps < 2000
        game.step(demo_player(game))


@pytest.mark.parametrize(
    ("labels", "mode"),
    [
        (["Bricks"], Stage),
        (["Classic"], Classic),
        (["Rally"], Rally),
        (["Versus"], Match),
        (["Practice", "Smooth"], Practice),
        (["Practice", "On the grid"], GridPractice),
        (["Practice", "Back"], Title),
    ],
)
def test_the_title_leads_to_each_mode(labels, mode):
    assert type(started(*labels).scene) is mode


def test_bricks_is_first_and_classic_next_but_an_old_replay_has_the_old_order():
    old = compatible_game(OF_FORMAT[1], Title, players=(1, 2))
    assert list(started().scene.modes)[:2] == ["Bricks", "Classic"]
    assert list(old.scene.modes) == ["Classic", "Rally", "Bricks", "Practice"]


def test_a_save_of_1_0_0_keeps_its_open_stage_and_its_best():
    saved = json.loads(OLD_SAVE.read_text("utf-8"))["data"]
    game = started("Bricks", "Reef", saved=saved)
    assert (game.scene.number, game.scene.best) == (1, 12910)
    assert started("Classic", saved=saved).scene.best == 4


@pytest.mark.parametrize("way", ["Back to title", "Restart", "close the window"])
@pytest.mark.parametrize("table", COURTS)
def test_leaving_a_plain_mode_keeps_its_count(table, way):
    game = started(*COURTS[table])
    score(game, 1)
    leave(game, way)
    assert game.records.scores(table) == [1]
    again = game if way == "Restart" else started(*COURTS[table], saved=game.saved)
    assert (again.scene.best, again.score) == (1, 0)


def test_practice_keeps_one_line_for_its_longest_count():
    game = started("Practice", "Smooth")
    score(game, 2)
    while game.score:
        game.step({"left"})
    score(game, 1)
    leave(game, "Back to title")
    assert game.records.scores("Practice") == [2]


def test_a_run_is_saved_as_it_goes_on_and_a_miss_does_not_enter_it_again():
    game = started("Rally")
    score(game, 2)
    hold(game, 300)
    assert (game.records.scores("Rally"), type(game.scene)) == ([2], Rally)
    ht.testing.run_until(game, lambda: isinstance(game.scene, ht.Dialog), "left")
    choose(game, "Play again")
    assert game.records.scores("Rally") == [2]


@pytest.mark.parametrize("way", ["Back to title", "close the window"])
@pytest.mark.parametrize("wait", [0, 220])
def test_leaving_bricks_keeps_one_score_for_the_whole_run(way, wait):
    game = started("Bricks")
    clear_stage(game)
    hold(game, 220)
    clear_stage(game)
    hold(game, wait)
    total = game.score
    assert total > 3000
    leave(game, way)
    assert game.records.scores("Bricks") == [total]
    assert game.records.times("Reef")


def test_restarting_a_stage_neither_loses_the_runs_score_nor_enters_it_twice():
    game = started("Bricks")
    clear_stage(game)
    hold(game, 220)
    first_stage = game.score
    score(game, first_stage + 1)
    highest = game.score
    leave(game, "Restart")
    assert (game.score, game.scene.best) == (first_stage, 0)
    game.scene.lives = 1
    game.scene.lose(game.scene.balls[0])
    hold(game, 90)
    choose(game, "Back to title")
    assert game.records.scores("Bricks") == [highest]


def test_a_run_with_no_points_leaves_no_record():
    game = started("Bricks")
    leave(game, "Back to title")
    assert game.records.scores("Bricks") == []


class Desk:
    """The real game, worked with keys and gamepads."""

    def __init__(self, saved=None):
        flags = RunFlags(headless=True, saved=saved or {}, replay=True)
        self.session = Session(capture_setup(paddle.main), flags)
        self.session.load(self.session.setup)
        self.game = self.session.game
        for device in (1, 2, 3):
            self.session.controls.handle(DeviceEvent("plugged", device=device))
        self.session.step()

    def hold(self, name, steps=1, device=1):
        kind = "gamepad" if name.startswith("pad ") else "key"
        for down, count in ((1, steps), (0, 1)):
            self.session.controls.handle(DeviceEvent(kind, name, down, device))
            self.wait(count)

    def wait(self, steps=31):
        for _ in range(steps):
            self.session.step()


def test_one_player_has_wasd_and_every_gamepad_even_after_a_match():
    desk = Desk()
    for key in ("s", "s", "s", "space"):
        desk.hold(key)
    desk.wait()
    desk.hold("f")
    assert [seat.taken for seat in desk.game.scene.seats] == [True, True]
    desk.hold("escape")
    desk.wait()
    desk.hold("space")
    desk.wait()
    bar = desk.game.scene.bar
    for name, device, way in [("a", 0, -1), ("d", 0, 1), *(("pad left", n, -1) for n in (1, 2, 3))]:
        before = bar.x
        desk.hold(name, 3, device)
        assert bar.x == before + way * (2 + 4 + 6)


@pytest.mark.parametrize("key", ["k", "w", "g"])
def test_a_key_that_one_player_chose_still_launches_the_ball(key):
    alone = ht.Game(ht.Scene)
    alone.settings.rebind("a", key)
    desk = Desk(alone.saved)
    desk.hold(key)
    desk.wait()
    desk.hold(key)
    assert desk.game.scene.balls[0].vy < 0


@pytest.mark.parametrize(
    ("first", "second"),
    [(("up", 0), ("w", 0)), (("up", 0), ("pad up", 1)), (("pad up", 2), ("pad up", 1))],
)
def test_two_players_each_move_their_own_bar(first, second):
    desk = Desk()
    for _ in range(5):
        desk.hold(first[0], device=first[1])
    desk.hold("pad a" if first[1] else "space", device=first[1])
    desk.wait()
    right, left = desk.game.scene.bars
    desk.hold(second[0], device=second[1])
    desk.hold(second[0], 2, second[1])
    assert (right.center.y, left.center.y) == (244, 244 - 7.5)
    desk.hold(first[0], 1, first[1])
    assert (right.center.y, left.center.y) == (244 - 2.5, 244 - 7.5)


def test_the_japanese_is_complete(monkeypatch):
    folder = str(Path(paddle.__file__).parent)
    monkeypatch.setattr("sys.argv", ["hantei", "translate", folder, "--check"])
    with pytest.raises(SystemExit) as stop:
        main()
    assert stop.value.code == 0


def test_records_have_the_same_names_in_japanese():
    game = ht.Game(Title, players=(1, 2), language="ja")
    assert game.translate(game.scene.first(ht.Menu).items[0].label) == "ブロックくずし"
    choose(game, "Bricks")
    clear_stage(game)
    stored = json.loads(json.dumps(game.saved))["hantei"]
    assert (list(stored["times"]), list(stored["scores"])) == (["Sunrise"], ["Bricks"])
