"""The bundled games and the examples record, verify and rewind under random input."""

from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.input.random_play import random_input
from hantei.engine.replay.playback import Playback
from hantei.engine.replay.reading import read_replay
from hantei.engine.runtime.running import capture_setup
from hantei.games import GAMES, main_of
from hantei.tools.replay_game import setup_named_by

EXAMPLES = Path(__file__).parents[2] / "examples"
SCRIPTS = [f.name for f in sorted(EXAMPLES.glob("*.py")) if "ht.run(" in f.read_text("utf-8")]
STEPS, BACK = 10_000, 300


def setup_of(name):
    if name in GAMES:
        return capture_setup(main_of(name))
    return ht.testing.load(EXAMPLES / name).__hantei_setup__


def picture(game):
    return game.render().get_buffer().raw


@pytest.mark.parametrize(
    "name", [*GAMES, *(pytest.param(name, marks=pytest.mark.slow) for name in SCRIPTS)]
)
def test_random_play_records_rewinds_and_verifies(name, tmp_path):
    setup, path = setup_of(name), tmp_path / "run.replay"
    inputs = list(islice(random_input(1, setup.players, ht.BUTTONS, setup.size), STEPS))
    # As a demo, choosing Quit starts the game again instead of ending the run.
    game, seen = setup.new_game(seed=3, demo=True, history=True), Counter()
    for step, state in enumerate(inputs, 1):
        game.step(state)
        seen[type(game.scene).__module__.startswith("hantei.engine.ui.screens")] += 1
        if step % 97 == 0:
            game.render(0.5)  # The replay draws nothing, so drawing must change nothing.
        if step % 2500 == 0:
            checksum, drawn, pad = game.checksum(), picture(game), game.pad
            game.rewind(BACK)
            assert game.steps == step - BACK
            assert game.pad is pad, "it had to start again from step 0"
            for again in inputs[step - BACK : step]:
                game.step(again)
            assert game.checksum() == checksum
            assert picture(game) == drawn
    assert game.steps == STEPS
    assert seen[False] > STEPS / 5, "the run hardly left the menus"

    ht.testing.save_replay(game, path)
    replay = read_replay(path)
    playback = Playback(
        replay, setup_named_by(replay, path, "") if name in GAMES else setup_of(name)
    )
    again = playback.new_game()
    playback.run(again)
    assert (again.steps, again.top_score) == (STEPS, game.top_score)
