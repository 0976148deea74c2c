"""An episode as a replay. Play keeps only the input, so it is run again for the checksums."""

from collections.abc import Sequence
from pathlib import Path

from hantei._errors import HanteiError
from hantei.engine.core.game import Game
from hantei.engine.input.step_input import Input
from hantei.engine.replay.origin import describe
from hantei.engine.replay.start_scene import SceneMaker, describe_start, with_recorded_start
from hantei.engine.replay.writing import check_target, write_replay
from hantei.engine.runtime.trial import Recording, Trial
from hantei.gym.source import Source


def save_episode(
    path: Path, source: Source, make: SceneMaker, played: Game, inputs: Sequence[Input]
) -> None:
    """`inputs` are those of `played`, with that of a step that raised."""
    check_target(path)
    header: dict[str, object] = {"scene": describe_start(source.setup, make)}
    if source.options is not None:
        header["options"] = source.options
    setup = with_recorded_start(source.loaded_again(), header, path)
    trial, crash = Trial(setup, Recording(played.seed)), None
    game = trial.start()
    try:
        trial.play(inputs, check=lambda _: None, should_draw=None)
    except Exception as error:
        crash = f"{type(error).__name__}: {error}"
    if not played.running:
        trial.finish()
    if game.checksum() != played.checksum():
        raise HanteiError(
            f"Cannot write {path}: given the same seed and actions, the game ends differently. "
            "It may use the clock or the global `random`, keep state from an earlier episode, or "
            "have been changed meanwhile, as by a reward function or an edit of its file."
        )
    write_replay(path, trial.recording.as_replay(describe(setup), crash))
