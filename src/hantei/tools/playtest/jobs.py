"""What a worker process does: play a game once, and say what happened."""

import random
import warnings
from dataclasses import replace
from typing import Any

import numpy.random

from hantei._errors import HanteiError
from hantei.engine.core.game import Game
from hantei.engine.core.scene import scene_state
from hantei.engine.diagnostics.stalls.stall import Stall
from hantei.engine.diagnostics.stalls.watchdog import Interrupted, Watchdog
from hantei.engine.replay.origin import describe
from hantei.engine.runtime.setup import Setup
from hantei.engine.runtime.trial import Recording, Trial
from hantei.engine.saves.save_file import CannotSave, as_loaded_again
from hantei.tools.playtest import causes
from hantei.tools.playtest.backdrops import Backdrop, draw_backdrop
from hantei.tools.playtest.explorer import Explorer
from hantei.tools.playtest.model import Cause, Finding, Job, Outcome
from hantei.tools.playtest.observer import Observer
from hantei.tools.playtest.tracker import Tracker
from hantei.tools.playtest.unlocking import StagesLocked
from hantei.tools.workers.heartbeat import Heartbeat
from hantei.tools.workers.process import Loss

_DEFAULT_SECONDS = 60  # of game time in a run
_LEAST_LOADING_SECONDS = 20
_EXPECTED_HANG_SECONDS = 0.2
_MOST_RESTARTS = 20  # A game may ask about one locked stage at a time, and have no last one.


def play(heartbeat: Heartbeat, job: Job) -> Outcome:
    return _Play(heartbeat, job).run()


def explain_loss(heartbeat: Heartbeat, job: Job, loss: Loss) -> Outcome:
    """Plays up to the call in which a worker was lost, to recover the input that led there."""
    outcome = play(heartbeat, replace(job, stop_at=loss.beats))
    finding = causes.of_loss(loss, outcome.recording, job.settings.source.folder)
    finding.spot = outcome.last_spot
    outcome.findings.append(finding)
    return outcome


def take_backdrop(heartbeat: Heartbeat, job: Job, level: str) -> Backdrop | None:
    """A picture of the level that the job's script ends in, if it gets there."""
    playing = _Play(heartbeat, job)
    playing.run()
    tracker = playing.tracker
    if tracker is None or tracker.level != level or tracker.bounds is None:
        return None
    heartbeat.beat(_LEAST_LOADING_SECONDS + job.settings.timeout)
    return draw_backdrop(tracker.scene, tracker.bounds)


class _Stop(BaseException):
    """The job's `stop_at` has come."""


class _Play:
    def __init__(self, heartbeat: Heartbeat, job: Job) -> None:
        self._heartbeat, self._job = heartbeat, job
        self._folder = job.settings.source.folder
        self._outcome = Outcome(Recording(job.seed))
        self._timeout = job.settings.timeout
        self._stall: Stall | None = None
        self._drawn: tuple[object, int] = None, 0
        self._classes: set[type] = set()
        self.tracker: Tracker | None = None

    def run(self) -> Outcome:
        job = self._job
        patience = (
            min(self._timeout, _EXPECTED_HANG_SECONDS) if job.expected_hang else self._timeout
        )
        watchdog = Watchdog(
            lambda: self._heartbeat.beats,
            on_stall=lambda stall: None,
            should_interrupt=self._is_hang,
            seconds=patience,
        )
        try:
            with watchdog, warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self._play_unlocked(job.saved if job.script is None else job.script.saved)
        except BaseException as error:
            self._note(error)
        return self._outcome

    def _play_unlocked(self, saved: dict[str, Any]) -> None:
        for _ in range(_MOST_RESTARTS if self._job.settings.saved is None else 0):
            try:
                return self._play(saved, may_unlock=True)
            except StagesLocked as locked:
                saved = locked.cleared_in(saved)
        self._play(saved, may_unlock=False)

    def _play(self, saved: dict[str, Any], may_unlock: bool) -> None:
        job = self._job
        outcome = self._outcome = Outcome(Recording(job.seed, saved))
        setup = self._load()
        outcome.origin = describe(setup)
        outcome.scenes.update(dict.fromkeys(job.settings.source.scene_names(setup), 0))
        trial = Trial(setup, outcome.recording, self._beat)
        game = trial.start()
        tracker = self.tracker = Tracker(game)
        observer = Observer(game, tracker, outcome)
        explorer = Explorer(setup, game, tracker, may_unlock, job.opening)
        steps = job.settings.steps or game.seconds(_DEFAULT_SECONDS)
        inputs = explorer.inputs(steps) if job.script is None else job.script.inputs
        draws = job.conditions.draws and job.settings.draw_every > 0
        check = observer.after_step if job.observes else lambda _: None
        try:
            trial.play(inputs, check, self._should_draw if draws else None)
        except SystemExit as error:
            if not _is_quitting(error):
                raise
            return self._note_ending(game, steps)
        finally:
            observer.end()
            outcome.used_demo = explorer.used_demo
        last_phase = "finish" if job.script is None else job.script.phase
        if last_phase == "draw" and not draws:
            trial.draw()
        elif last_phase == "finish":
            trial.finish()
            self._note_ending(game, steps)

    def _note_ending(self, game: Game, steps: int) -> None:
        outcome = self._outcome
        outcome.steps_left = steps - len(outcome.recording.inputs)
        try:
            outcome.saved = as_loaded_again(game.saved)
        except CannotSave as error:
            cause = Cause("unsaved", str(error))
            outcome.findings.append(Finding(cause, str(error), outcome.recording))

    def _load(self) -> Setup:
        """The global streams are seeded, so that even a game which uses them gets equal reports."""
        job = self._job
        self._timeout = max(job.settings.timeout, _LEAST_LOADING_SECONDS)
        self._beat()
        random.seed(f"{job.seed} {job.conditions.global_seed}")
        numpy.random.seed(random.getrandbits(32))
        setup = job.settings.source.load()
        self._timeout = job.settings.timeout
        return setup

    def _beat(self) -> None:
        # The watchdog comes first. The heartbeat's limit is for calls that it cannot interrupt.
        if self._heartbeat.beat(1.5 * self._timeout + 2) == self._job.stop_at:
            raise _Stop

    def _should_draw(self, game: Game) -> bool:
        """Every so many steps, counted from the seed; and when a scene or a class is new."""
        scene = game.scene
        objects = scene_state(scene).objects
        (old_scene, added), self._drawn = self._drawn, (scene, objects.added)
        if scene is not old_scene or added != objects.added:
            known = len(self._classes)
            self._classes.update(map(type, objects.newest_of_each_class()))
            if scene is not old_scene or len(self._classes) > known:
                return True
        return (game.steps + game.seed) % self._job.settings.draw_every == 0

    def _is_hang(self, stall: Stall) -> bool:
        self._stall = stall
        cause = causes.of_stall(stall, self._outcome.recording, self._folder).cause
        waited = self._heartbeat.seconds_since_beat
        if cause == self._job.expected_hang and (not stall.is_only_slow or waited >= 1):
            return True
        return waited >= self._timeout

    def _note(self, error: BaseException) -> None:
        outcome = self._outcome
        if isinstance(error, _Stop) or _is_quitting(error):
            return
        if isinstance(error, Interrupted) and self._stall is not None:
            finding = causes.of_stall(self._stall, outcome.recording, self._folder)
        elif isinstance(error, HanteiError) and outcome.origin is None:
            raise error
        else:
            finding = causes.of_error(error, outcome.recording, self._folder)
        finding.spot = outcome.last_spot
        outcome.findings.append(finding)


def _is_quitting(error: BaseException) -> bool:
    return isinstance(error, SystemExit) and error.code in (0, None)
