"""Solves many level files, each in a worker. It is apart from `solver`, which packed games hold."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei.engine.levels.playable import LevelSpec
from hantei.levels.files import LevelFiles
from hantei.levels.loading import open_source
from hantei.levels.model import load_info_of
from hantei.levels.options import Options
from hantei.tools.solver.result import SearchResult, solve
from hantei.tools.workers.heartbeat import Heartbeat
from hantei.tools.workers.pool import Pool
from hantei.tools.workers.worker import Worker, WorkerLost

_HANG_SECONDS = 300  # with no word of progress


@dataclass(frozen=True)
class Request:
    """What is the same for every file."""

    options: Options
    tuning: dict[str, Any]
    budget: int
    coins: bool
    wants_replay: bool
    wants_map: bool


@dataclass
class Answer:
    """For one file.

    Attributes:
        figures: As `--json` has them. Empty if there is an `error`.
        replay, picture: The contents of those files.
    """

    figures: dict[str, Any] = field(default_factory=dict)
    summary: str = ""
    error: str | None = None
    warnings: list[str] = field(default_factory=list)
    replay: bytes | None = None
    picture: bytes | None = None


def figures_of(result: SearchResult, budget: int) -> dict[str, Any]:
    return {
        "solved": result.solved,
        "steps": len(result.inputs),
        "coins": result.coins,
        "missed_coins": [tuple(each) for each in result.missed_coins],
        "untried_coins": [tuple(each) for each in result.untried_coins],
        "budget": budget,
        "spent": min(result.spent, budget),
    }


def solve_all(
    pool: Pool, files: Sequence[Path], request: Request, on_answer: Callable[[int, Answer], object]
) -> None:
    """Gives each answer as it comes, with its file's index, until all are in or Ctrl+C."""
    tasks = {pool.submit(partial(_solve, file, request)): index for index, file in enumerate(files)}
    while tasks and not pool.interrupted:
        pool.wait(tasks)
        for task in [each for each in tasks if each.done()]:
            on_answer(tasks.pop(task), task.result())


def _solve(file: Path, request: Request, worker: Worker) -> Answer:
    """The level is read here, and its files go to the worker as bytes."""
    try:
        spec = LevelSpec(*open_source(file), request.options, request.tuning)
        warnings = load_info_of(spec.build().level).warnings
    except Exception as error:
        return _failure(file, error)
    try:
        answer = worker.call_with_retry(_search, str(file), spec.name, spec.files.recorded, request)
    except WorkerLost as lost:
        answer = Answer(error=f"{file}: {lost}.")
    return replace(answer, warnings=warnings)


def _search(
    heartbeat: Heartbeat, file: str, name: str, files: dict[str, bytes], request: Request
) -> Answer:
    def beat(_: object = None) -> None:
        heartbeat.beat(_HANG_SECONDS)

    beat()
    spec = LevelSpec(LevelFiles(recorded=files), name, request.options, request.tuning)
    try:
        result = solve(spec, request.budget, request.coins, beat)
        answer = Answer(figures_of(result, request.budget), _summary(result))
        if request.wants_map:
            answer.picture = _written_by(result.save_map, "map.png")
        if request.wants_replay and result.solved:
            answer.replay = _written_by(result.save_replay, "route.replay")
    except Exception as error:
        return _failure(file, error)
    return answer


def _failure(file: Path | str, error: Exception) -> Answer:
    """Even a fault of the engine's own costs only the level that met it."""
    if isinstance(error, HanteiError):
        return Answer(error=str(error))
    return Answer(error=f"{file}: hantei failed with {error!r}. For the traceback, solve it alone.")


def _summary(result: SearchResult) -> str:
    route = result.route_summary() if result.search.playable.goals else "the level has no goal"
    return route + f", {result.coin_summary()}" * bool(result.coins)


def _written_by(save: Callable[[Path], object], name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        save(file := Path(folder, name))
        return file.read_bytes()
