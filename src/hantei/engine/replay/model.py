"""What a replay holds."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from hantei.engine.core.compatibility import REPLAY_FORMAT
from hantei.engine.input.step_input import Input
from hantei.engine.replay.tape import Tape


class Crash(NamedTuple):
    """The error that ended a run, and the input of the step that raised it: None if drawing did."""

    error: str
    input: Input | None


@dataclass
class Replay:
    """A run of a game.

    Attributes:
        game: Which game, as plain data: see `origin`.
        engine: The version of hantei that recorded it.
        complete: False if the recording was cut short.
        version: That of its format, which decides what its input means: see `compatibility`.
        language: The language that came from outside the game.
    """

    game: dict[str, Any]
    engine: str
    seed: int
    saved: dict[str, Any]
    demo: bool
    tape: Tape
    crash: Crash | None = None
    complete: bool = True
    version: int = REPLAY_FORMAT
    language: str | None = None
