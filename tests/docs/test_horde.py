"""The horde example keeps its rules."""

import numpy as np
import pytest

import hantei as ht
from tests.engine.test_first_games import new_game


def test_imps_are_banished_and_the_rest_stay_out_of_the_pillars():
    game = new_game("horde.py")
    for _ in range(500):
        game.step()
    imps = game.scene.imps
    assert game.score > 20 and game.score + len(imps) == pytest.approx(500, abs=1)
    assert set(np.unique(imps.hp)) > {2, 6}
    for pillar in game.scene.world.query(ht.Box(0, 0, 960, 540), "pillar"):
        assert not imps.overlapping(pillar.shape).any()
