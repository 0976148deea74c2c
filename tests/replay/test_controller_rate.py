"""A controller takes its game's rate, and a replay from when it did not still plays."""

import pytest

import hantei as ht
from hantei.engine.replay.reading import read_replay
from hantei.engine.replay.writing import write_replay

GAME = """
import hantei as ht

class Hero(ht.GameObject):
    size, kind = (20, 20), "actor"

    def start(self):
        self.controller = ht.PlatformerController.classic(self.body{told})

    def update(self):
        self.controller.update(self.pad)

class Play(ht.Scene):
    def start(self):
        self.hero = self.add(Hero())

ht.run(Play, steps_per_second=30)
"""


def written(folder, name, told=""):
    (folder / name).write_text(GAME.format(told=told))
    return folder / name


def recorded(source, path):
    game = ht.testing.start(ht.testing.load(source))
    ht.testing.hold(game, "right", steps=4)
    ht.testing.save_replay(game, path)
    return game.scene.hero.x


def test_a_new_replay_is_played_at_the_games_rate(tmp_path):
    source, path = written(tmp_path, "game.py"), tmp_path / "run.replay"
    assert recorded(source, path) == 40
    assert ht.testing.verify_replay(path, ht.testing.load(source)).scene.hero.x == 40


def test_a_replay_from_the_first_release_is_played_with_controllers_at_60(tmp_path):
    path, untold = tmp_path / "run.replay", ht.testing.load(written(tmp_path, "game.py"))
    assert recorded(written(tmp_path, "old.py", ", steps_per_second=60"), path) == 20
    with pytest.raises(AssertionError, match="diverges at step 1"):
        ht.testing.verify_replay(path, untold)
    replay = read_replay(path)
    replay.version = 1
    write_replay(path, replay)
    assert ht.testing.verify_replay(path, untold).scene.hero.x == 20
