"""Balls' title, stage cards, saved progress and Japanese."""

import json
from functools import partial
from pathlib import Path

import pytest

import hantei as ht
from hantei.cli import main
from hantei.games import balls
from hantei.games.balls.demo import aim, aim_by_arrows
from hantei.games.balls.puzzles.aimed.puzzle import AimedPuzzle
from hantei.games.balls.puzzles.layouts import LAYOUTS
from hantei.games.balls.puzzles.pieces import Gem
from hantei.games.balls.puzzles.timed import Puzzle
from hantei.games.balls.sandbox import Sandbox
from hantei.games.balls.title import Title
from tests.games.player import tap

RELEASED = json.loads((Path(__file__).parents[1] / "release/1.0.0/balls.json").read_text("utf-8"))
NAMES = [layout.name for layout in LAYOUTS]
AIMED_VERSION_1 = {
    "version": 1,
    "learned": ["angle", "launch"],
    "stars": {"First Light": 1, "Big & Small": 2, "Bank Shot": 3, "Soft Touch": 3},
}
CONTINUE, SANDBOX, CARDS, TIMED_CARDS = range(4)
WET_PAINT = 4


def choose(game, row):
    tap(game, *["down"] * row, "a", wait=32)
    return game


def title(saved):
    return ht.Game(Title, saved=saved)


def open_cards(game):
    return sum(item.enabled for item in game.scene.first(ht.Menu).items)


def stars_on_cards(game):
    """The gold on each card, counted in stars."""
    gold = ht.palette.YELLOW
    picture = game.render()
    counts = []
    for card in range(8):
        left, top = 28 + 148 * (card % 4), 141 + 118 * (card // 4)
        cells = [(x, y) for x in range(left + 46, left + 136) for y in range(top + 8, top + 42)]
        counts.append(sum(picture.get_at(cell)[:3] == gold for cell in cells) / 36)
    return counts


def take_the_last_gem(kind):
    """A game on the step in which Wet Paint's last gem is taken."""
    game = title({"stars": dict.fromkeys(NAMES[:WET_PAINT], 1)})
    choose(game, TIMED_CARDS if kind is Puzzle else CARDS)
    tap(game, "a", wait=32)
    scene = game.scene
    assert (type(scene), scene.number) == (kind, WET_PAINT)
    (shot,) = scene.layout.solution
    while scene.all(Gem):
        assert scene.steps < 1000
        if scene.cannon.shots < 4:
            game.step()
        else:
            game.step(aim(scene.cannon, shot) if kind is Puzzle else aim_by_arrows(scene, shot))
    return game


def test_one_press_starts_the_first_puzzle_aimed_directly():
    scene = choose(title({}), CONTINUE).scene
    assert (type(scene), scene.number, scene.cannon.shots) == (AimedPuzzle, 0, 6)


@pytest.mark.parametrize(("row", "kind"), [(CARDS, AimedPuzzle), (TIMED_CARDS, Puzzle)])
def test_both_kinds_of_puzzle_can_be_chosen_from_cards(row, kind):
    game = choose(title({}), row)
    assert open_cards(game) == 1
    tap(game, "a", wait=32)
    assert (type(game.scene), game.scene.number) == (kind, 0)


@pytest.mark.parametrize(
    ("saved", "number"),
    [
        (RELEASED["data"], 1),
        ({"hantei": {"times": {"First Light": [900], "Big & Small": [900]}}}, 2),
        ({"hantei": {"times": {"Bank Shot (aimed)": [900]}}, "aimed": "damaged"}, 3),
        ({"aimed": AIMED_VERSION_1}, 4),
        ({"aimed": AIMED_VERSION_1, "stars": {"Wet Paint": 1}}, 5),
        ({"stars": dict.fromkeys(NAMES, 3) | {"Bank Shot": 2}}, 2),
        ({"stars": dict.fromkeys(NAMES, 3)}, 0),
    ],
)
def test_the_first_choice_goes_on_from_the_furthest_and_then_to_missing_stars(saved, number):
    scene = choose(title(saved), CONTINUE).scene
    assert (type(scene), scene.number) == (AimedPuzzle, number)
    assert choose(title(saved), CARDS).scene.first(ht.Menu).selected == number


@pytest.mark.parametrize(
    ("row", "stars"), [(CARDS, [3, 2, 3, 3, 0, 0, 0, 0]), (TIMED_CARDS, [3, 0, 0, 0, 0, 0, 0, 0])]
)
def test_cards_show_the_stars_and_those_of_the_first_release_count(row, stars):
    game = choose(title(RELEASED["data"] | {"aimed": AIMED_VERSION_1}), row)
    assert (stars_on_cards(game), open_cards(game)) == (stars, 5)


@pytest.mark.parametrize(
    "damaged",
    [None, 7, [1], {"stars": [3], "learned": 5}, {"stars": {NAMES[0]: [3]}, "learned": [{}]}],
)
def test_damaged_progress_counts_as_none_and_is_replaced(damaged):
    game = choose(title({"aimed": damaged, "stars": damaged}), CONTINUE)
    assert game.scene.number == 0
    game.render()
    tap(game, "a")
    assert game.saved["aimed"]["version"] == 1
    assert game.saved["aimed"]["learned"] == ["launch"]


@pytest.mark.parametrize("kind", [AimedPuzzle, Puzzle])
@pytest.mark.parametrize("wait", [0, 20])
@pytest.mark.parametrize("way_out", ["title", "retry"])
def test_leaving_straight_after_the_last_gem_keeps_the_win(kind, wait, way_out):
    game = take_the_last_gem(kind)
    tap(game, wait=wait)
    if way_out == "retry":
        tap(game, "r", wait=32)
    if isinstance(game.scene, kind):
        game.step(ht.Input.of(escape=True))
        assert isinstance(game.scene, ht.PauseScreen)
    tap(game, "up", "a", wait=32)
    assert isinstance(game.scene, Title)
    table = "Wet Paint" if kind is Puzzle else "Wet Paint (aimed)"
    assert game.records.scores(table) == [50 * sum(range(1, 19)) + 3 * 1000]
    assert len(game.records.times(table)) == 1
    choose(game, TIMED_CARDS if kind is Puzzle else CARDS)
    assert (stars_on_cards(game)[WET_PAINT], open_cards(game)) == (3, 6)


@pytest.mark.parametrize("kind", [AimedPuzzle, Puzzle])
def test_a_win_is_saved_at_once_and_entered_only_once(kind):
    game = take_the_last_gem(kind)
    game.step()
    saved = json.loads(json.dumps(game.saved))
    assert choose(title(saved), CONTINUE).scene.number == WET_PAINT + 1
    tap(game, wait=100)
    tap(game, "a", wait=32)
    assert (type(game.scene), game.scene.number) == (kind, WET_PAINT + 1)
    assert game.saved == saved


@pytest.mark.parametrize("scene", [Sandbox, Puzzle, partial(AimedPuzzle, 7)])
@pytest.mark.parametrize("cause", ["escape", "focus_lost"])
def test_esc_and_a_lost_focus_pause(scene, cause):
    game = ht.Game(scene)
    game.step(ht.Input.of(**{cause: True}))
    assert isinstance(game.scene, ht.PauseScreen)


def test_the_japanese_is_complete(monkeypatch):
    folder = str(Path(balls.__file__).parent)
    monkeypatch.setattr("sys.argv", ["hantei", "translate", folder, "--check"])
    with pytest.raises(SystemExit) as exit_status:
        main()
    assert not exit_status.value.code
    game = ht.Game(Title, language="ja")
    assert game.translate(game.scene.first(ht.Menu).items[0].label) == "パズル"
