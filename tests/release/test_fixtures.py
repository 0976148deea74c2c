"""What players and makers stored with a released hantei still opens, whole.

Each folder here was made with the release that it is named after. Never record one again.
A `demo` replay is 90 seconds of a game's demo player. A `keys` replay goes through every menu and
mode and ends with Esc; the save of the same game is what that run left on disk. `tour.py` is a
user's game, and `endings.json` says how each run ended.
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

RELEASE = Path(__file__).parent / "1.0.0"
ENDINGS = json.loads((RELEASE / "endings.json").read_text("utf-8"))


def holds(saved, expected):
    """Whether all that was saved then is there now. A later release may save more."""
    if isinstance(expected, dict):
        return all(key in saved and holds(saved[key], value) for key, value in expected.items())
    return saved == expected


@pytest.mark.parametrize("name", ENDINGS)
def test_a_released_replay_verifies_to_its_end(name):
    source = ht.testing.load(RELEASE / "tour.py") if name == "tour" else None
    game = ht.testing.verify_replay(RELEASE / f"{name}.replay", source)
    ending = ENDINGS[name]
    assert (game.steps, game.score) == (ending["steps"], ending["score"])
    assert holds(game.saved, ending["saved"])


@pytest.mark.slow
@pytest.mark.parametrize("name", ENDINGS)
def test_a_released_replay_verifies_with_the_core_interpreted(name):
    own = ["--game", str(RELEASE / "tour.py")] if name == "tour" else []
    command = ["replay", str(RELEASE / f"{name}.replay"), "--headless", "--json", *own]
    done = subprocess.run(
        [sys.executable, "-m", "hantei", *command],
        env=os.environ | {"HANTEI_INTERPRETED": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    result = json.loads(done.stdout)
    assert (result["steps"], result["diverged"]) == (ENDINGS[name]["steps"], None)


@pytest.mark.parametrize("name", GAMES)
def test_a_released_save_opens_whole(name, data_folder):
    data_folder.mkdir(parents=True)
    for save in RELEASE.glob("*.json"):
        shutil.copy(save, data_folder)
    expected = ENDINGS[f"{name}-keys"]["saved"]

    game = Session(capture_setup(main_of(name)), RunFlags(steps=2)).run()

    assert holds(game.saved, expected)
    assert game.settings.keys("a") == ["k", "pad a"]
    assert (game.settings.music_volume, game.settings.effects_volume) == (0.5, 0.9)
    assert not game.settings.shake
    for table, scores in expected["hantei"]["scores"].items():
        assert game.records.scores(table) == scores
    for table, times in expected["hantei"].get("times", {}).items():
        assert game.records.times(table) == times
