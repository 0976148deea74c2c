"""A replay of a level, made from a list of inputs."""

from collections.abc import Iterable
from pathlib import Path

from hantei.engine.core.game import Game
from hantei.engine.input.step_input import Input
from hantei.engine.levels.play import level_setup
from hantei.engine.levels.playable import LevelSpec
from hantei.engine.replay.origin import embedded_level
from hantei.engine.replay.playback import Playback
from hantei.engine.replay.reading import read_replay
from hantei.engine.replay.recorder import replay_of
from hantei.engine.replay.writing import write_replay


def write_level_replay(
    path: Path, spec: LevelSpec, inputs: Iterable[Input | Iterable[str]]
) -> Game:
    """Play `inputs` as `hantei play LEVEL` would, write the replay, and verify it from the file.

    Returns the game as the file left it: `game.scene.playable.finished` is true at the goal.
    """
    setup = level_setup(spec)
    game = setup.new_game(history=True)
    for state in inputs:
        game.step(state)
    write_replay(path, replay_of(game, setup))
    replay = read_replay(path)
    playback = Playback(replay, embedded_level(replay.game), path)
    game = playback.new_game()
    playback.run(game)
    return game
