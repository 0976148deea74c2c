"""A game's past: the input of every step, and a few keyframes to run it again from."""

import time
from collections.abc import Callable
from typing import Any

from hantei._errors import HanteiError
from hantei.engine.core.game import NO_HISTORY, Game, game_state
from hantei.engine.input.step_input import Input
from hantei.engine.replay.tape import Tape
from hantei.engine.rewind.keyframe import Keyframe

MAX_KEYFRAMES = 48
MAX_BYTES = 64 * 2**20
_SPACING = 120  # steps between keyframes in play
_FINE_SPACING = 10  # and just before a step that was gone to, since the next is often near it
_UNNOTICED = 0.004  # seconds; a scene whose keyframes take longer gets none during play


class UnrepeatableError(HanteiError):
    """The same input gave another game."""


class History:
    """Goes to any step played so far. Stepping from an earlier one forgets those after it.

    Attributes:
        failed_input: The input of the latest step, if that step raised.
        repeatable: False once running the game again has given another result.
        keep_keyframes: Whether play makes them. A run that cannot rewind needs only the tape.
        real_time: Whether someone is watching, so that a slow keyframe would be a stutter.
        setup: What the game was made from, for a replay's header.
        script: The variables of its file, which are rewound with it.
        first_variables: Those variables as they were before the game was made.
        after_step: Called after every step, whether it is new or run again.
    """

    def __init__(self, game: Game, saved: dict[str, Any]) -> None:
        self._game = game
        self.first_saved = saved
        self.tape = Tape(game.checksum())
        self.failed_input: Input | None = None
        self.repeatable = self.keep_keyframes = True
        self.real_time = False
        self.setup: Any = None
        self.script: dict[str, Any] | None = None
        self.first_variables: Keyframe | None = None
        self.after_step: Callable[[Game], None] | None = None
        self.keyframes: dict[int, Keyframe] = {}
        self._scene: object = None
        self._last_try = 0
        self._slow_tries = 0

    def step(self, state: Input) -> None:
        game = self._game
        if game.steps < len(self.tape):
            self.tape.cut(game.steps)
            self.keyframes = {s: kept for s, kept in self.keyframes.items() if s <= game.steps}
        if self.keep_keyframes:
            self._keep_if_due()
        self.failed_input = state
        self._advance(state)
        self.failed_input = None
        if game.steps > len(self.tape):
            self.tape.append(state, game.checksum())

    def go_to(self, step: int) -> None:
        """Raises UnrepeatableError if it cannot, and then goes back to where it was if it can."""
        game_state(self._game).check_between_steps("rewind")
        # A step that raised has been counted, but has no end to go to.
        step, here = min(step, len(self.tape)), self._game.steps
        if step == here and self.failed_input is None:
            return
        if here == len(self.tape) and self.failed_input is None:
            self._keep()
        with self._game.audio.muted():
            differs = self._run_from_keyframe(step)
            if differs is not None:
                differs = self._run_from_start(step)
            if differs is not None and self.keyframes:
                self._restore(min(self.keyframes, key=lambda kept: abs(kept - here)))
        if differs is not None:
            self.repeatable = False
            raise UnrepeatableError(
                f"Cannot go to step {step}: given the same input, the game differs on step "
                f"{differs}. It may use the clock or the global `random`, keep state outside its "
                "scenes and objects, or have been changed between steps."
            )

    def go_near(self, step: int) -> None:
        """Go to the step or, in a game that does not repeat, to the next keyframe that way."""
        here = self._game.steps
        if self.repeatable:
            try:
                return self.go_to(step)
            except UnrepeatableError:
                pass
        that_way = [kept for kept in self.keyframes if (kept - here) * (step - here) > 0]
        if that_way:
            with self._game.audio.muted():
                self._restore(min(that_way, key=lambda kept: abs(kept - step)))

    def continue_from(self, tape: Tape) -> None:
        """The game has been put at the end of this tape, which may be of another course of play."""
        shared = len(tape) if self.tape.begins_with(tape) else 0
        self.keyframes = {step: kept for step, kept in self.keyframes.items() if step <= shared}
        self.tape.load(tape)
        self.failed_input = None

    def _run_from_keyframe(self, step: int) -> int | None:
        """Returns the first step that differs, if one does."""
        # One step at least is run, so that its paths and contacts are there to be seen.
        nearest = max((kept for kept in self.keyframes if kept < max(step, 1)), default=-1)
        if self.failed_input is None and nearest <= self._game.steps < step:
            return self._run_to(step)
        if nearest < 0:
            return 0
        self._restore(nearest)
        return self._run_to(step)

    def _run_from_start(self, step: int) -> int | None:
        if self.first_variables is not None:
            self.first_variables.restore()
        game_state(self._game).begin_again(self.first_saved)
        self.failed_input = None
        return self._run_to(step)

    def _run_to(self, step: int) -> int | None:
        game, tape = self._game, self.tape
        began = game.steps
        if game.checksum() != tape.checksums[began]:
            return began
        for number in range(began + 1, step + 1):
            try:
                self._advance(tape.input(number))
            except Exception:  # It did not raise the first time, so this too is a difference.
                return number
            if game.checksum() != tape.checksums[number]:
                return number
            left = step - number
            spacing = _FINE_SPACING * (1 if left < 40 else 12 if left < 480 else 120)
            if number % spacing == 0 and number not in self.keyframes:
                self._keep()
        return None

    def _advance(self, state: Input) -> None:
        game_state(self._game).step(state)
        if self.after_step is not None:
            self.after_step(self._game)

    def _restore(self, step: int) -> None:
        self.keyframes[step].restore()
        self.failed_input = None

    def _keep_if_due(self) -> None:
        game = self._game
        # A new scene has just been loaded, so one more pause is not seen.
        if game.scenes[0] is not self._scene:
            self._scene, self._slow_tries = game.scenes[0], 0
        elif abs(game.steps - self._last_try) < _SPACING or self._slow_tries > 1:
            return
        # Time decides only where keyframes are, never what the game does.
        self._last_try, began = game.steps, time.perf_counter()
        self._keep()
        slow = self.real_time and time.perf_counter() - began > _UNNOTICED
        self._slow_tries = self._slow_tries + 1 if slow else 0

    def _keep(self) -> None:
        keyframe, kept = Keyframe(self._game, self.script), self.keyframes
        if keyframe.obstacle is None:
            kept[self._game.steps] = keyframe
        while len(kept) > MAX_KEYFRAMES or (
            len(kept) > 2 and sum(each.size for each in kept.values()) > MAX_BYTES
        ):
            del kept[self._least_needed()]

    def _least_needed(self) -> int:
        """The keyframe whose loss leaves the smallest gap, for its distance from the present."""
        steps, now = sorted(self.keyframes), self._game.steps
        trios = zip(steps, steps[1:], steps[2:], strict=False)
        return min(trios, key=lambda trio: (trio[2] - trio[0]) / (abs(trio[1] - now) + 1))[1]


def history_of(game: Game) -> History:
    history = game_state(game).history
    if not isinstance(history, History):
        raise ValueError(NO_HISTORY)
    return history
