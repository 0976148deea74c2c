"""A game as a Gymnasium environment."""

import math
import operator
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from hantei.engine.checks import finite, screen_size, unknown
from hantei.engine.core.game import Game, game_state
from hantei.engine.core.scene import Scene
from hantei.engine.input.step_input import Input
from hantei.gym.actions import DEFAULT_ACTIONS, Action, inputs_of
from hantei.gym.episode_replay import save_episode
from hantei.gym.episode_rules import EpisodeRules
from hantei.gym.live_view import LiveView
from hantei.gym.mistakes import warn_if_not_in_play
from hantei.gym.observer import Observation, Observer, Player
from hantei.gym.source import source_of
from hantei.media.graphics.pixel_arrays import pixel_array

_SEEDS = 2**31
_NOT_ARGUMENTS = ("self", "__class__")


class GameEnv(gymnasium.Env[Any, Any], EzPickle):
    """A game that an agent plays. It opens no sound device, and never touches the player's saves.

    An episode is terminated when the game quits, shows a `GameOverScreen`, or leaves or restarts
    the scene that it began in. Each function here is given that scene, even under a dialog.
    A step is one of the game, 60 to the second, and not a call of `step`.

    Args:
        game: A game's file, which brings the arguments of its `ht.run`; or a Scene class.
        scene: Where an episode starts: the name of a Scene class or of a mode on the title screen,
            a class, or a function that makes a scene. By default the first scene or, if that is a
            `TitleScreen`, its first mode.
        actions: The buttons that each action holds, such as `["", "left", "right a"]`. An action
            can be an `Input` too. By default there are 18: every direction, with or without A.
        observation: `Pixels`, `Nearest`, `Rays`, `Tiles` or `Values`. A list of the last four makes
            one flat array, and a dict makes a `Dict` space.
        player: Where arrays are seen from: the oldest body on this layer, or the object, body or
            point that this function returns. By default, what the camera follows, or else the
            middle of its view.
        score: A function whose rise is the reward, in place of that of `game.score`.
        reward: A function that returns the reward for one step of the game, in place of the rise in
            `game.score`. It is added to that of `score`, if both are given.
        terminated: A function that says whether the episode is over. With it, leaving the first
            scene is no end, and functions are then given the scene that follows.
        frame_skip: How many steps of the game each action is held for.
        max_steps: The episode is truncated after this many steps of the game. None is never.
        render_mode: "rgb_array" has `render` return the picture, and "human" shows it in a window.
        game_options: For a Scene class, any of `size`, `steps_per_second`, `players` and `actions`,
            as they would be given to `ht.run`.

    Attributes:
        action_space: `Discrete`, with a number for each of `actions`.
        observation_space: A `Box`, or a `Dict` of them.
        metadata: The render modes, and `render_fps`: the actions in a second of the game.
    """

    metadata = {"render_modes": ["human", "rgb_array"], "render_fps": 15}

    def __init__(
        self,
        game: str | os.PathLike[str] | Callable[[], Scene],
        *,
        scene: str | Callable[[], Scene] | None = None,
        actions: Sequence[Action] = DEFAULT_ACTIONS,
        observation: Observation = "pixels",
        player: Player = None,
        score: Callable[[Any], float] | None = None,
        reward: Callable[[Any], float] | None = None,
        terminated: Callable[[Any], object] | None = None,
        frame_skip: int = 4,
        max_steps: int | None = 18_000,
        render_mode: str | None = None,
        game_options: Mapping[str, Any] | None = None,
    ) -> None:
        # A pickle or a copy is a new environment with these arguments, as is usual in Gymnasium.
        arguments = {k: v for k, v in locals().items() if k not in _NOT_ARGUMENTS}
        if isinstance(game, str | os.PathLike):
            arguments["game"] = Path(game).absolute()
        EzPickle.__init__(self, **arguments)
        self._view: LiveView | None = None
        self._game: Game | None = None
        if render_mode is not None and render_mode not in self.metadata["render_modes"]:
            raise unknown("render_mode", render_mode, self.metadata["render_modes"])
        self._frame_skip = _count_of_steps("frame_skip", frame_skip)
        self._max_steps = math.inf if max_steps is None else _count_of_steps("max_steps", max_steps)
        self._rules = EpisodeRules(score, reward, terminated)
        self._source = source_of(game, game_options)
        setup = self._source.setup
        self._first_maker = self._maker = self._source.scene_maker(scene)
        self._is_start_a_guess = scene is None and self._first_maker is not game
        self._inputs = dict(enumerate(inputs_of(actions, setup.actions)))
        self._observer = Observer(observation, player, screen_size(setup.size))
        self._played: list[Input] = []
        self._is_over = True
        self._actions = tuple(actions)
        self.action_space = gymnasium.spaces.Discrete(len(self._inputs))
        self.observation_space = self._observer.space
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": setup.steps_per_second / self._frame_skip}

    @property
    def actions(self) -> tuple[Action, ...]:
        """The buttons of each action, by its number."""
        return self._actions

    @property
    def game(self) -> Game:
        """The game that is being played."""
        if self._game is None:
            raise ResetNeeded("There is no game yet. Call reset() first.")
        return self._game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """Start an episode, and return its first observation and `info`.

        Args:
            seed: The game's seed. With none, it is drawn from `np_random`, which the last one set.
            options: `{"scene": ...}` starts this one episode in another scene.
        """
        for name in (options or {}).keys() - {"scene"}:
            raise unknown("option", name, ["scene"])
        super().reset(seed=seed)
        scene = (options or {}).get("scene")
        maker = self._first_maker if scene is None else self._source.scene_maker(scene)
        if not self._is_over:
            self._observer.unseen.end_episode(self._rules.scene, is_whole=False)
        self._is_over, self._game, self._maker, self._played = True, None, maker, []
        seed = int(self.np_random.integers(_SEEDS)) if seed is None else seed
        is_drawn = self.render_mode is not None or self._observer.draws
        game = self._game = self._source.start(maker, seed, is_drawn)
        self._rules.begin(game)
        if self._is_start_a_guess and scene is None:
            self._is_start_a_guess = False
            warn_if_not_in_play(self._rules.scene)
        self._observer.begin(self._rules.scene)
        observation = self._observer.read(self._rules.scene)
        self._is_over = False
        if self.render_mode == "human":
            self.render()
        return observation, {"score": float(game.score), "steps": 0}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Hold the buttons of `action`, a number, for `frame_skip` steps or until the episode ends.

        Returns the observation, the reward, whether it is terminated, whether it is truncated, and
        `info`, which has `game.score` and `game.steps` as `score` and `steps`.
        """
        if self._is_over:
            raise ResetNeeded("No episode is running. Call reset() to start one.")
        try:
            held = self._inputs[operator.index(action)]
        except (TypeError, KeyError):
            last = len(self._inputs) - 1
            raise ValueError(
                f"An action is a whole number from 0 to {last}, not {action!r}."
            ) from None
        rules = self._rules
        state, game = rules.state, rules.state.game
        reward, terminated, truncated = 0.0, False, False
        self._is_over = True  # It stays so if the game raises.
        for _ in range(self._frame_skip):
            self._played.append(held)
            state.step(held)
            if self._view is not None:
                self._view.after_step(game)
            earned, terminated = rules.judge_step()
            reward += earned
            if terminated or game.steps >= self._max_steps:
                truncated = not terminated
                break
        info = {"score": float(state.score), "steps": game.steps}
        self._is_over = terminated or truncated
        observation = self._observer.read(rules.scene)
        if self._is_over:
            self._observer.unseen.end_episode(rules.scene, is_whole=True)
        return observation, reward, terminated, truncated, info

    def render(self) -> NDArray[np.uint8] | None:
        """The picture, height by width by red, green and blue, if `render_mode` is "rgb_array"."""
        if self.render_mode == "rgb_array":
            return pixel_array(game_state(self.game).draw().surface)
        if self.render_mode == "human":
            game = self.game
            self._view = self._view or LiveView(self._source.setup)
            self._view.show(game)
        else:
            gymnasium.logger.warn('render() needs an environment with render_mode="rgb_array".')
        return None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Write the episode so far to `path`, as a replay. Call it before the next `reset`.

        Raises:
            HanteiError: It cannot be written, or the game does not repeat itself.
        """
        save_episode(Path(path), self._source, self._maker, self.game, self._played)

    def close(self) -> None:
        """End the game, and close the window if there is one."""
        self._is_over = True
        if self._view is not None:
            self._view.close()
            self._view = None
        if self._game is not None:
            game_state(self._game).close()


def _count_of_steps(name: str, value: Any) -> int:
    if finite(name, value) % 1 or value < 1:
        raise ValueError(f"{name} must be 1 or more whole steps of the game, not {value!r}.")
    return int(value)
