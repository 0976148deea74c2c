"""What each step of an episode earns, and whether it is the last."""

import math
from collections.abc import Callable
from typing import Any

from hantei.engine.core.game import Game, game_state
from hantei.engine.core.game_state import GameState
from hantei.engine.core.scene import Scene
from hantei.engine.ui.screens.game_over import GameOverScreen

_OfScene = Callable[[Any], Any] | None


class EpisodeRules:
    """The three functions are those of `GameEnv`.

    Attributes:
        state: That of the game.
        scene: The one that is being played: the bottom of the stack, or the last of the episode.
    """

    state: GameState
    scene: Scene
    _last_score: float  # What is rewarded, which may be the user's function.
    _last_points: float  # `game.score`

    def __init__(self, score: _OfScene, reward: _OfScene, terminated: _OfScene) -> None:
        for name, function in {"score": score, "reward": reward, "terminated": terminated}.items():
            if function is not None and not callable(function):
                raise TypeError(f"{name} must be a function of the scene, not {function!r}.")
        self._score = (lambda scene: 0) if score is None and reward is not None else score
        self._reward, self._terminated = reward, terminated

    def begin(self, game: Game) -> None:
        self.state = game_state(game)
        self._enter(game.scenes[0])

    def judge_step(self) -> tuple[float, bool]:
        """The reward for the step that the game has just taken, and whether the episode is over.

        The scene that took the step is judged, even if it has been left since.
        """
        state, scene = self.state, self.scene
        stack, points = state.stack, state.score
        is_leaving = stack.scenes[0] is not scene or stack.arriving is not None
        score = points if self._score is None else _number("score", self._score(scene))
        reward = score - self._last_score
        if is_leaving and points < self._last_points:
            reward = max(reward, 0)  # A new game has set the score back, which is no penalty.
        self._last_score, self._last_points = score, points
        if self._reward is not None:
            reward += _number("reward", self._reward(scene))
        if not state.game.running or isinstance(stack.scenes[-1], GameOverScreen):
            return reward, True
        if self._terminated is None:
            return reward, is_leaving
        if self._terminated(scene):
            return reward, True
        if stack.scenes[0] is not scene:
            if self._terminated(stack.scenes[0]):  # An ending may lack what the rest would read.
                return reward, True
            self._enter(stack.scenes[0])
        return reward, False

    def _enter(self, scene: Scene) -> None:
        self.scene, points = scene, self.state.score
        self._last_points = points
        self._last_score = points if self._score is None else _number("score", self._score(scene))


def _number(name: str, value: Any) -> float:
    try:
        if math.isfinite(value):
            return float(value)
    except TypeError:
        pass
    raise ValueError(f"The function given as {name} must return a finite number, not {value!r}.")
