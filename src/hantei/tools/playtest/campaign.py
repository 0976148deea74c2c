"""Hands out the runs, and gathers their results in the order of their seeds.

That order is why the results do not depend on how the work was divided.
"""

import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from hantei._errors import HanteiError
from hantei.tools.playtest.backdrops import Backdrop
from hantei.tools.playtest.examining import examine, photograph, shorten
from hantei.tools.playtest.model import Cause, Cell, Finding, Outcome, Settings, Spot, Visit
from hantei.tools.workers.pool import Pool
from hantei.tools.workers.worker import Worker

_MOST_LEVELS = 60  # A game may make its levels up as it goes.
_MOST_SEEDS = 10
_MOST_SPOTS = 200


@dataclass
class Group:
    """The findings that have one cause.

    Attributes:
        example: That of the lowest seed, as far as it has been shortened.
        first_steps: The example's length before that.
        seeds, spots: Those of the first few runs.
        repeats: Whether the example happens in another process too. None until that is known.
    """

    example: Finding
    first_steps: int
    runs: int = 0
    seeds: list[int] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    repeats: bool | None = None


@dataclass
class LevelTally:
    """The sum of the visits to a level. Each counter is of runs, or of exits, by cell."""

    bounds: tuple[float, float, float, float] | None
    runs: int = 0
    cells: Counter[Cell] = field(default_factory=Counter)
    exits: Counter[Cell] = field(default_factory=Counter)
    ends: Counter[Cell] = field(default_factory=Counter)
    backdrop: Backdrop | None = None


@dataclass
class Results:
    """
    Attributes:
        origin: Which game it is, for a replay's header. None if its file could not be loaded.
        scenes: As in an `Outcome`.
        trouble: What stopped the playtest early, such as a cluster that failed.
    """

    runs: int = 0
    steps: int = 0
    origin: dict[str, Any] | None = None
    groups: dict[Cause, Group] = field(default_factory=dict)
    levels: dict[str, LevelTally] = field(default_factory=dict)
    scenes: Counter[str] = field(default_factory=Counter)
    interrupted: bool = False
    trouble: HanteiError | None = None


class Campaign:
    """It starts runs until there have been `runs`, or `seconds` have passed. Either may be None."""

    def __init__(
        self, pool: Pool, settings: Settings, seed: int, runs: int | None, seconds: float | None
    ) -> None:
        self._pool, self._settings, self._first_seed = pool, settings, seed
        self._most_runs = runs
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._started = 0
        self._runs: dict[int, Future[list[Outcome]]] = {}  # By number, until they are gathered.
        self._follow_ups: list[Future[None]] = []
        self.results = Results()

    @property
    def is_playing(self) -> bool:
        """False once only shortening and pictures are left."""
        return bool(self._runs) or self._may_start()

    def run(self, report: Callable[["Campaign"], object]) -> Results:
        """Bad input is raised, unless there are results to keep."""
        try:
            while not self._pool.interrupted and (self.is_playing or self._follow_ups):
                tasks: list[Future[Any]] = [*self._runs.values(), *self._follow_ups]
                busy = [each for each in tasks if not each.done()]
                while len(busy) < self._pool.size and self._may_start():
                    busy.append(self._start_run())
                self._pool.wait(busy)
                self._gather()
                report(self)
        except HanteiError as error:
            if not self.results.runs:
                raise
            self.results.trouble = error
        self.results.interrupted = self._pool.interrupted
        self._pool.close()
        for future in self._runs.values():
            if not future.cancelled() and future.exception() is None:
                self._add(future.result(), follow_up=False)
        return self.results

    def _may_start(self) -> bool:
        is_late = self._deadline is not None and time.monotonic() >= self._deadline
        return self._started != self._most_runs and not (is_late and self._started)

    def _start_run(self) -> "Future[list[Outcome]]":
        number, self._started = self._started, self._started + 1
        seed = self._first_seed + number
        task = partial(examine, settings=self._settings, seed=seed, number=number)
        self._runs[number] = self._pool.submit(task)
        return self._runs[number]

    def _gather(self) -> None:
        while self._runs and self._runs[number := next(iter(self._runs))].done():
            outcomes = self._runs.pop(number).result()
            self._add(outcomes, follow_up=True)
            if outcomes[0].origin is None and number == 0:  # No other run will load it either.
                self._runs, self._most_runs = {}, self._started
        for future in [each for each in self._follow_ups if each.done()]:
            self._follow_ups.remove(future)
            future.result()

    def _add(self, outcomes: list[Outcome], follow_up: bool) -> None:
        """Those of one run, which counts once for each cause and each level."""
        results = self.results
        results.runs += 1
        findings: dict[Cause, Finding] = {}
        visits: dict[str, list[Visit]] = {}
        for outcome in outcomes:
            results.steps += len(outcome.recording.inputs)
            results.origin = results.origin or outcome.origin
            results.scenes.update(outcome.scenes)
            for finding in outcome.findings:
                if outcome.origin is None:
                    finding.recording = None
                findings.setdefault(finding.cause, finding)
            for name, visit in outcome.visits.items():
                visits.setdefault(name, []).append(visit)
                if name not in results.levels and len(results.levels) < _MOST_LEVELS:
                    results.levels[name] = LevelTally(visit.bounds)
                    if follow_up:
                        self._submit(partial(self._photograph, name, outcome))
        for finding in findings.values():
            self._add_finding(finding, outcomes[0].recording.seed, follow_up)
        for name in visits.keys() & results.levels.keys():
            _count(results.levels[name], visits[name])

    def _add_finding(self, finding: Finding, seed: int, follow_up: bool) -> None:
        group, recording = self.results.groups.get(finding.cause), finding.recording
        if group is None:
            group = Group(finding, len(recording.inputs) if recording else 0)
            self.results.groups[finding.cause] = group
            if follow_up and recording is not None:
                self._submit(partial(self._shorten, group))
        group.runs += 1
        if len(group.seeds) < _MOST_SEEDS:
            group.seeds.append(seed)
        if finding.spot is not None and len(group.spots) < _MOST_SPOTS:
            group.spots.append(finding.spot)

    def _submit(self, task: Callable[[Worker], None]) -> None:
        self._follow_ups.append(self._pool.submit(task))

    def _shorten(self, group: Group, worker: Worker) -> None:
        keep = partial(setattr, group, "example")
        group.repeats = shorten(worker, self._settings, group.example, keep)

    def _photograph(self, name: str, outcome: Outcome, worker: Worker) -> None:
        script = outcome.recording.first(outcome.visits[name].first_step)
        self.results.levels[name].backdrop = photograph(worker, self._settings, script, name)


def _count(tally: LevelTally, visits: list[Visit]) -> None:
    tally.runs += 1
    tally.cells.update({cell for visit in visits for cell in visit.cells})
    for visit in visits:
        tally.bounds = tally.bounds if visit.bounds else None
        tally.exits.update(visit.exits)
        if visit.last is not None:
            tally.ends[visit.last] += 1
