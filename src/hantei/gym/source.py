"""The game behind an environment: loading it, and finding the scene that an episode starts in."""

import os
import random
import sys
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei.engine.checks import unknown
from hantei.engine.core.game import Game, game_state
from hantei.engine.core.parts import GameSnapshot
from hantei.engine.core.scene import Scene, remade
from hantei.engine.core.scene_stack import make_scene
from hantei.engine.input.pad import Pad, buttons_of
from hantei.engine.replay.start_scene import (
    OPTIONS,
    SceneMaker,
    named_scenes,
    starting_in,
    with_options,
)
from hantei.engine.rewind.keyframe import Keyframe
from hantei.engine.runtime.running import capture_setup
from hantei.engine.runtime.setup import Setup
from hantei.engine.ui.screens.stage_select import StageSelectScreen, stages_of
from hantei.engine.ui.screens.title import TitleScreen
from hantei.games import GAMES, main_of
from hantei.tools.replay_game import setup_of_file

GameArgument = str | os.PathLike[str] | Callable[[], Scene]


class Source:
    """
    Attributes:
        options: The arguments of `run` for a game that has no `run`; otherwise None.
    """

    setup: Setup
    options: dict[str, Any] | None = None
    _latest: tuple[SceneMaker, Game] | None = None

    def start(self, maker: SceneMaker, seed: int, is_drawn: bool) -> Game:
        """End the last episode's game, and return one at step 0."""
        (last_maker, game), self._latest = self._latest or (None, None), None
        if game is not None:
            game_state(game).close()
        self.restore_variables()
        if game is None or maker is not last_maker:
            game = starting_in(self.setup, maker).new_game(seed)
        else:  # The same game keeps the pictures and sounds that it has loaded.
            game.seed = seed
            game_state(game).begin_again({})
        game_state(game).is_drawn, self._latest = is_drawn, (maker, game)
        return game

    def scene_maker(self, scene: str | SceneMaker | None) -> SceneMaker:
        """None is the first scene, or a title screen's first mode."""
        first = self.setup.first_scene
        make_first = partial(remade, first) if isinstance(first, Scene) else first
        if scene is not None and not isinstance(scene, str):
            if not callable(scene):
                raise TypeError(f'scene must be a name, such as "Play", or a class, not {scene!r}.')
            return scene
        modes: Mapping[str, SceneMaker] = {}
        if isinstance(make_scene(make_first), TitleScreen):
            # In a game of its own, since `modes` may be a property that reads the saved data.
            modes = getattr(self.setup.new_game().scene, "modes", {})
        if scene is None:
            return _past_menu(next(iter(modes.values()), make_first))
        known = {**named_scenes(self.setup), **{str(label): each for label, each in modes.items()}}
        if scene not in known:
            raise unknown("scene", scene, known)
        return _past_menu(known[scene])

    def restore_variables(self) -> None:
        """Undo what the last episode did outside its game."""

    def loaded_again(self) -> Setup:
        """For a second game, which must not disturb the one that is running."""
        return self.setup


class SceneSource(Source):
    """A Scene class, or a function that makes a scene."""

    def __init__(self, make: SceneMaker, options: Mapping[str, Any]) -> None:
        kind = type(make_scene(make))
        variables = getattr(sys.modules.get(kind.__module__), "__dict__", {})
        # Its module may be the program that trains, whose variables must never be restored.
        caller = {**variables, "__name__": "", kind.__name__: kind}
        self.setup = with_options(Setup(make, kind.__name__, caller=caller), dict(options))
        self.options = {name: getattr(self.setup, name) for name in OPTIONS}
        pad = Pad(self.setup.actions)
        self.options["actions"] = {name: buttons_of(pad, name) for name in self.setup.actions or ()}


class FileSource(Source):
    """A file that calls `run`. Each environment runs it afresh, and so has its own variables."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()  # First, as the game may change the current folder.
        self.setup = _setup_of(path)
        self._variables = Keyframe(None, self.setup.script)

    def restore_variables(self) -> None:
        agents_own = random.getstate()  # A keyframe holds the global `random` too.
        self._variables.restore()
        random.setstate(agents_own)

    def loaded_again(self) -> Setup:
        return _setup_of(self._path)


class BundledSource(Source):
    """A bundled game, with only the scenes that its environment's observation fits."""

    def __init__(self, name: str, scenes: Mapping[str, SceneMaker]) -> None:
        self.setup, self._scenes = capture_setup(main_of(name)), scenes
        self._step_zero: GameSnapshot | None = None

    def start(self, maker: SceneMaker, seed: int, is_drawn: bool) -> Game:
        """These scenes start alike for every seed, and a snapshot is restored far more quickly."""
        if self._step_zero is not None and self._latest is not None and self._latest[0] is maker:
            game = self._latest[1]
            game.restore(self._step_zero)
            game_state(game).reseed(seed)
            return game
        game = super().start(maker, seed, is_drawn)
        self._step_zero = game.snapshot() if maker in self._scenes.values() else None
        return game

    def scene_maker(self, scene: str | SceneMaker | None) -> SceneMaker:
        if scene is None:
            return next(iter(self._scenes.values()))
        if not isinstance(scene, str):
            return super().scene_maker(scene)
        if scene not in self._scenes:
            raise unknown("scene", scene, self._scenes)
        return self._scenes[scene]


def source_of(game: GameArgument | Source, options: Mapping[str, Any] | None) -> Source:
    if callable(game):
        return SceneSource(game, options or {})
    if not isinstance(game, Source | str | os.PathLike):
        raise TypeError(f'game must be a file, such as "main.py", or a Scene class, not {game!r}.')
    if options is not None:
        raise ValueError("game_options is for a Scene class. A file gives its own to ht.run.")
    if isinstance(game, str) and game in GAMES and not os.path.exists(game):
        name = game.title().replace("-", "")
        raise HanteiError(
            f"There is no file {game}. For the bundled game, use "
            f'gymnasium.make("hantei.gym:hantei/{name}-v0").'
        )
    return game if isinstance(game, Source) else FileSource(Path(game))


def _setup_of(path: Path) -> Setup:
    main, arguments = sys.modules["__main__"], sys.argv
    try:
        return setup_of_file(path)
    finally:
        sys.modules["__main__"], sys.argv = main, arguments


def _past_menu(make: SceneMaker) -> SceneMaker:
    scene = make_scene(make)
    return next(iter(stages_of(scene).values())) if isinstance(scene, StageSelectScreen) else make
