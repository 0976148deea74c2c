"""What passes between the command and its workers."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from hantei.engine.runtime.trial import Recording
from hantei.tools.playtest.source import GameSource

Kind = Literal[
    "exception", "draw", "hang", "crash", "unrepeatable", "crushed", "left-level", "unsaved"
]
NOTE_KINDS = ("crushed", "left-level", "unsaved")
"""Those that fail the command only with --strict."""
TRACE_CELL = 8  # px
Cell = tuple[int, int]


@dataclass(frozen=True)
class Settings:
    """What is the same in every run.

    Attributes:
        steps: None is a minute of game time.
        saved: What the user has given runs to start from. If None, they may unlock stages.
    """

    source: GameSource
    steps: int | None
    draw_every: int
    timeout: float
    saved: dict[str, Any] | None = None


@dataclass(frozen=True)
class Conditions:
    """What a game must not depend on. The defaults are those of a run's first play."""

    draws: bool = True
    global_seed: int = 0
    hash_seed: int = 0


class Cause(NamedTuple):
    """Findings with equal causes are reported as one."""

    kind: Kind
    subject: str
    where: str = ""


@dataclass(frozen=True)
class Job:
    """One play of a game.

    Attributes:
        script: What to play, instead of exploring. Its checksums are not used.
        stop_at: Stop before the call into the game that makes this beat of the heartbeat.
        expected_hang: A hang with this cause need not wait for the whole timeout.
        observes: False saves time where only the checksums are wanted.
        saved: What to start exploring from. A script brings its own.
        opening: How many times the game has been opened before, in this run.
    """

    settings: Settings
    seed: int
    script: Recording | None = None
    conditions: Conditions = Conditions()
    stop_at: int | None = None
    expected_hang: Cause | None = None
    observes: bool = True
    saved: dict[str, Any] = field(default_factory=dict)
    opening: int = 0


class Spot(NamedTuple):
    level: str
    x: float
    y: float


@dataclass
class Finding:
    """Something that went wrong in one run.

    Attributes:
        recording: The run up to that moment; None if it cannot be played.
        lines: The game's lines that led to it, outermost first, or other details.
        spot: Where the actor was or, for a failure, the hero.
        revealed_by: For a run that does not repeat, the conditions in which it differs.
        lost_worker: Whether it ended the process.
    """

    cause: Cause
    message: str
    recording: Recording | None
    lines: list[str] = field(default_factory=list)
    spot: Spot | None = None
    revealed_by: Conditions | None = None
    lost_worker: bool = False


@dataclass
class Visit:
    """Where one run went in one level.

    Attributes:
        first_step: The step on which it got there.
        bounds: The level's left, top, width and height, if it has any.
        cells: Those that the hero's centre was in.
        exits: Where the hero died or the level ended.
        last: Where the run ended, if it was in this level.
    """

    first_step: int
    bounds: tuple[float, float, float, float] | None
    cells: set[Cell] = field(default_factory=set)
    exits: Counter[Cell] = field(default_factory=Counter)
    last: Cell | None = None


@dataclass
class Outcome:
    """The result of a job.

    Attributes:
        origin: Which game it is, for a replay's header. None if its file could not be loaded.
        used_demo: Whether the game's demo player chose some of the input.
        saved: What the game would start with next time. None if it did not end well.
        steps_left: How many of the job's steps were not played, as the game had quit.
        scenes: The steps spent in each class of scene, with 0 for the game's other classes.
    """

    recording: Recording
    origin: dict[str, Any] | None = None
    findings: list[Finding] = field(default_factory=list)
    visits: dict[str, Visit] = field(default_factory=dict)
    last_spot: Spot | None = None
    used_demo: bool = False
    saved: dict[str, Any] | None = None
    steps_left: int = 0
    scenes: Counter[str] = field(default_factory=Counter)


def cell_at(x: float, y: float) -> Cell:
    return int(x // TRACE_CELL), int(y // TRACE_CELL)
