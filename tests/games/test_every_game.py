from collections import Counter
from itertools import islice

import pytest

import hantei as ht
from hantei.engine.input.random_play import random_input
from hantei.engine.runtime.running import capture_setup
from hantei.games import GAMES, main_of


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_game_survives_100_000_steps_of_random_input(name):
    setup = capture_setup(main_of(name))
    game, scenes = setup.new_game(seed=11, demo=True), Counter()  # As a demo, Quit starts again.
    for state in islice(random_input(11, setup.players, ht.BUTTONS, setup.size), 100_000):
        game.step(state)
        scenes[type(game.scene)] += 1
        if game.steps % 199 == 0:
            game.render(0.5)
    assert game.steps == 100_000
    assert {ht.PauseScreen, ht.OptionsScreen} <= {base for s in scenes for base in s.__mro__}
    in_play = sum(steps for scene, steps in scenes.items() if scene.pausable)
    assert in_play > 20_000
