"""What players and makers stored with a released hantei still opens, whole.

Each folder here was made with the release that it is named after. Never record one again.
A `demo` replay is 90 seconds of a game's demo player, and a `random` one is a playtest's run.
A `keys` replay is a run with changed keys and settings; the save of the same game is what that run
left on disk. `tour.py` is a user's game, and `endings.json` says how each run ended.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.runtime.running import capture_setup
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags
from hantei.games import GAMES, main_of
from hantei.tools.replay_game import setup_of_file

HERE = Path(__file__).parent
ENDINGS = {
    file.parent.name: json.loads(file.read_text("utf-8"))
    for file in sorted(HERE.glob("*/endings.json"))
}
REPLAYS = [(release, name) for release, endings in ENDINGS.items() for name in endings]

# The shared settings ask for Japanese.
pytestmark = pytest.mark.filterwarnings("ignore:No font has the letters")


def holds(saved, expected):
    """Whether all that was saved then is there now. A later release may save more."""
    if isinstance(expected, dict):
        return all(key in saved and holds(saved[key], value) for key, value in expected.items())
    return saved == expected


def opened_with_saves(setup, release, data_folder):
    shutil.copytree(HERE / release, data_folder, ignore=shutil.ignore_patterns("*.replay"))
    return Session(setup, RunFlags(steps=2)).run()


def test_this_release_has_fixtures():
    assert ht.__version__.rpartition(".")[0] + ".0" in ENDINGS


@pytest.mark.parametrize(("release", "name"), REPLAYS)
def test_a_released_replay_verifies_to_its_end(release, name):
    source = ht.testing.load(HERE / release / "tour.py") if name.startswith("tour") else None
    game = ht.testing.verify_replay(HERE / release / f"{name}.replay", source)
    ending = ENDINGS[release][name]
    assert (game.steps, game.score) == (ending["steps"], ending["score"])
    assert holds(game.saved, ending["saved"])


@pytest.mark.slow
@pytest.mark.parametrize(("release", "name"), REPLAYS)
def test_a_released_replay_verifies_with_the_core_interpreted(release, name):
    own = ["--game", str(HERE / release / "tour.py")] if name.startswith("tour") else []
    command = ["replay", str(HERE / release / f"{name}.replay"), "--headless", "--json", *own]
    done = subprocess.run(
        [sys.executable, "-m", "hantei", *command],
        env=os.environ | {"HANTEI_INTERPRETED": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["steps"], result["diverged"]) == (ENDINGS[release][name]["steps"], None)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("release", ENDINGS)
def test_a_released_save_opens_whole(release, name, data_folder):
    expected = ENDINGS[release][f"{name}-keys"]["saved"]

    game = opened_with_saves(capture_setup(main_of(name)), release, data_folder)

    assert holds(game.saved, expected)
    assert game.settings.keys("a") == ["k", "pad a"]
    assert (game.settings.music_volume, game.settings.effects_volume) == (0.5, 0.9)
    assert not game.settings.shake
    for table, scores in expected["hantei"]["scores"].items():
        assert game.records.scores(table) == scores
    for table, times in expected["hantei"].get("times", {}).items():
        assert game.records.times(table) == times


@pytest.mark.parametrize("name", GAMES)
def test_released_shared_settings_reach_every_game(name, data_folder):
    game = opened_with_saves(capture_setup(main_of(name)), "1.1.0", data_folder)
    assert game.settings.language == "ja"


def test_the_rooms_of_a_released_save_are_as_they_were_left(data_folder):
    tour = HERE / "1.1.0" / "tour.py"
    saved = opened_with_saves(setup_of_file(tour), "1.1.0", data_folder).saved
    main = ht.testing.load(tour)

    scene = ht.Game(main.Castle, size=(480, 256), saved=saved).scene

    assert scene.first(main.Chest).opened
    assert len(scene.all(main.Coin)) == 0
    assert scene.level_floor.get(4, 4).kind == "empty"
