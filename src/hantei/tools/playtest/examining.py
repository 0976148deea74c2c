"""Tasks of several jobs each: a run with its check for repeating, and the shortening of a find."""

from collections.abc import Callable
from dataclasses import replace

from hantei.engine.input.random_play import shrink
from hantei.engine.input.step_input import Input
from hantei.engine.runtime.trial import Recording
from hantei.tools.playtest import causes, jobs
from hantei.tools.playtest.backdrops import Backdrop
from hantei.tools.playtest.explorer import LAST_STEPS
from hantei.tools.playtest.model import (
    NOTE_KINDS,
    Cause,
    Conditions,
    Finding,
    Job,
    Outcome,
    Settings,
)
from hantei.tools.workers.worker import Worker, WorkerLost

_FIRST_PLAY = Conditions()
_CHECKED_AT_FIRST, _THEN_ONE_IN, _RUNS_FOR_A_HASH_SEED = 4, 4, 64
_RETURNING_ONE_IN, _MOST_OPENINGS = 3, 20
_MARGIN = 60  # steps past a first difference, so that two plays cannot agree by luck
_FAILURE_BUDGET, _NOTE_BUDGET, _START_COST = 60_000, 15_000, 150  # steps
_MOST_HANGS, _MOST_LOSSES = 12, 5

_REASONS = {
    "draw": ("drawing changes the game", "Move that change from draw to update."),
    "random": ("it uses the global random or numpy.random", "Use self.game.random."),
    "hash": (
        "it depends on the order of a set, which differs from process to process",
        "Use a list, a dict or sorted(...).",
    ),
    "demo": ("the demo player changes the game", "It may only look, and return buttons."),
    "outside": (
        "it depends on something outside the game",
        "Look for the clock, a file, an unseeded generator, or a set of objects.",
    ),
}


def examine(worker: Worker, settings: Settings, seed: int, number: int) -> list[Outcome]:
    """Run `number`, from 0. Some runs are then played again, as `hantei replay` would play them."""
    outcomes = _play_openings(worker, settings, seed)
    longest = max(outcomes, key=lambda each: len(each.recording.checksums))
    if longest.origin is not None and (number < _CHECKED_AT_FIRST or number % _THEN_ONE_IN == 0):
        # A new hash seed takes a new process, so later runs share one.
        hash_seed = 1 + min(number, _CHECKED_AT_FIRST) + number // _RUNS_FOR_A_HASH_SEED
        finding = _check_repeats(worker, settings, longest, Conditions(False, 1, hash_seed))
        longest.findings += [finding] if finding else []
    return outcomes


def shorten(
    worker: Worker, settings: Settings, finding: Finding, keep: Callable[[Finding], object]
) -> bool:
    """Gives `keep` each shorter finding. Returns whether the last happens in another process."""
    assert finding.recording is not None
    kind, first, best = finding.cause.kind, finding.recording, finding

    def attempt(inputs: list[Input]) -> int | None:
        nonlocal best
        script = replace(first, inputs=inputs)
        if finding.revealed_by is None:
            found = _found_again(worker, settings, script, finding.cause, _FIRST_PLAY, hasty=True)
        else:
            found = _differs_again(worker, settings, script, finding)
        if found is None or found.recording is None:
            return None
        keep(best := found)
        return len(found.recording.inputs)

    most = _MOST_LOSSES if finding.lost_worker else _MOST_HANGS if kind == "hang" else None
    budget = _NOTE_BUDGET if kind in NOTE_KINDS else _FAILURE_BUDGET
    shrink(first.inputs, attempt, budget, overhead=_START_COST, most_failures=most)
    assert best.recording is not None
    if kind == "unrepeatable":
        longer = _played(worker, settings, _with_margin(best.recording), _FIRST_PLAY)
        keep(replace(best, recording=longer))
    if kind == "unrepeatable" or kind in NOTE_KINDS:
        return True
    again = _found_again(worker, settings, best.recording, finding.cause, Conditions(False, 1, 1))
    if again is None and kind == "hang":
        keep(finding)  # A step that was only slow has been taken for the hang.
    return again is not None and again.recording == best.recording


def photograph(
    worker: Worker, settings: Settings, script: Recording, level: str
) -> Backdrop | None:
    job = Job(settings, script.seed, replace(script, phase="step"))
    try:
        return worker.call_with_retry(jobs.take_backdrop, job, level)
    except WorkerLost:
        return None


def _play_openings(worker: Worker, settings: Settings, seed: int) -> list[Outcome]:
    """A game is opened again, with what it saved, if it quits early. So are some that do not."""
    outcomes = [last := _play(worker, Job(settings, seed, saved=settings.saved or {}))]
    while last.saved is not None and len(outcomes) < _MOST_OPENINGS:
        is_returning = len(outcomes) == 1 and seed % _RETURNING_ONE_IN == 0
        if last.steps_left > LAST_STEPS:
            again = replace(settings, steps=last.steps_left)
        elif is_returning and last.saved != last.recording.saved:
            again = settings
        else:
            break
        last = _play(worker, Job(again, seed, saved=last.saved, opening=len(outcomes)))
        outcomes.append(last)
    return outcomes


def _play(worker: Worker, job: Job, retry: bool = True) -> Outcome:
    """A job that ends its worker has that as a finding."""
    hash_seed = job.conditions.hash_seed
    try:
        call = worker.call_with_retry if retry else worker.call
        return call(jobs.play, job, hash_seed=hash_seed)
    except WorkerLost as lost:
        loss = lost.loss
    try:
        return worker.call_with_retry(jobs.explain_loss, job, loss, hash_seed=hash_seed)
    except WorkerLost:  # It was lost sooner this time, so the input is not known.
        finding = causes.of_loss(loss, Recording(job.seed), job.settings.source.folder)
        return Outcome(Recording(job.seed), {}, [replace(finding, recording=None)])


def _played(
    worker: Worker, settings: Settings, script: Recording, conditions: Conditions
) -> Recording:
    job = Job(settings, script.seed, replace(script, phase="step"), conditions, observes=False)
    return _play(worker, job).recording


def _found_again(
    worker: Worker,
    settings: Settings,
    script: Recording,
    cause: Cause,
    conditions: Conditions,
    hasty: bool = False,
) -> Finding | None:
    job = Job(settings, script.seed, script, conditions, expected_hang=cause if hasty else None)
    is_likely_lost = cause.kind in ("hang", "crash")
    findings = _play(worker, job, retry=not is_likely_lost).findings
    return next((each for each in findings if each.cause == cause), None)


def _differs_again(
    worker: Worker, settings: Settings, script: Recording, finding: Finding
) -> Finding | None:
    assert finding.revealed_by is not None
    first = _played(worker, settings, script, _FIRST_PLAY)
    step = _first_difference(first, _played(worker, settings, script, finding.revealed_by))
    return None if step is None else replace(finding, recording=first.first(step))


def _check_repeats(
    worker: Worker, settings: Settings, outcome: Outcome, other: Conditions
) -> Finding | None:
    """If the run differs in the other conditions, tries each of them alone to name the reason."""
    if not outcome.recording.checksums:
        return None
    first = outcome.recording.first(len(outcome.recording.checksums) - 1)
    step = _first_difference(first, _played(worker, settings, first, other))
    if step is None:
        return None
    first = first.first(step + _MARGIN)
    suspects = {
        "outside": _FIRST_PLAY,
        "draw": Conditions(draws=False),
        "random": Conditions(global_seed=other.global_seed),
        "hash": Conditions(hash_seed=other.hash_seed),
    }
    reason, revealed_by = "outside", other
    for name, conditions in suspects.items():
        again = _played(worker, settings, first, conditions)
        if _first_difference(first, again) is not None:
            reason, revealed_by = name, conditions
            break
    may_be_demo = revealed_by == _FIRST_PLAY and outcome.used_demo
    if may_be_demo and again == _played(worker, settings, first, _FIRST_PLAY):
        reason = "demo"
    what, advice = _REASONS[reason]
    message = f"The same input gives another game: {what}"
    return Finding(Cause("unrepeatable", reason), message, first, [advice], None, revealed_by)


def _first_difference(first: Recording, again: Recording) -> int | None:
    """A step that did not return the second time differs too."""
    for step, checksum in enumerate(first.checksums):
        if step >= len(again.checksums) or again.checksums[step] != checksum:
            return step
    return None


def _with_margin(recording: Recording) -> Recording:
    last = recording.inputs[-1:] or [Input.of()]
    return replace(recording, inputs=recording.inputs + last * _MARGIN)
