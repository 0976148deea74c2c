"""A whole game, one step at a time, with no window and no clock."""

import copy
import math
import struct
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from hantei.engine.checks import finite, positive, screen_size, whole_steps
from hantei.engine.core.asset_folders import home_folders
from hantei.engine.core.randomness import Random
from hantei.engine.core.scene import Scene
from hantei.engine.core.transitions import Transition
from hantei.engine.diagnostics.hints import with_hints
from hantei.engine.drawing.scene_renderer import draw_backdrop
from hantei.engine.input.pad import Actions, Mouse, Pad
from hantei.engine.input.step_input import MAX_PLAYERS, Input, PadInput
from hantei.engine.rewind.history import History
from hantei.engine.saves.records import Records
from hantei.engine.saves.settings import Keys, Settings
from hantei.media.assets.library import Assets
from hantei.media.audio.audio import Audio
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas

if TYPE_CHECKING:
    import pygame

    from hantei.media.graphics.colors import Color

SceneSource = Scene | Callable[[], Scene]
_EFFECTS_STREAM = 0x5EED_EFFE_C750


class Game:
    """A game that runs when you call `step`. `run` adds a window and a clock to one.

    It opens no window and no sound device, and never touches the player's saves.

    >>> game = Game(Scene, seed=1)
    >>> game.step({"right", "a"})
    >>> game.steps, game.pad.pressed("a")
    (1, True)

    Args:
        first_scene: A Scene class, or any function that makes a scene.
        size: The screen's width and height in pixels, whatever the window's.
        seed: Starts `random`. The same seed and the same input give the same game.
        steps_per_second: How many steps make a second.
        players: How many pads there are.
        actions: Names of your own for buttons, such as `{"jump": "a", "fire": ["x", "b"]}`.
        keys: Keys for buttons, such as `{"a": ["space", "k"]}`, or a list with one for each player.
        saved: The saved data to start from. It is copied.
        demo: Whether it is playing itself, in which case `quit` starts it again.
        history: Whether to remember every step, so that it can `rewind`.

    Attributes:
        steps: How many steps have run.
        pads: One Pad for each player.
        mouse: The Mouse.
        random: The Random stream for the game's rules.
        effects_random: A second stream, for looks and sounds, which never affects the first.
        saved: A dict that `run` keeps on disk. Put only what JSON can hold in it.
        settings: What the player chose on the options screen.
        records: Best scores and times.
        assets: Finds images, sounds and fonts beside the files that define the scenes.
        audio: Plays sounds and music.
        accent: The colour of highlights in menus and ready-made screens.
        fps: Frames drawn each second; 0 with no window. Draw it, but let no rule depend on it.
        running: False once the game has quit.
        top_score: The highest that `score` has been in this run.
    """

    steps: int
    pads: tuple[Pad, ...]
    mouse: Mouse
    random: Random
    effects_random: Random
    saved: dict[str, Any]
    settings: Settings
    records: Records
    assets: Assets
    audio: Audio
    accent: "Color"
    fps: float
    running: bool
    top_score: float

    def __init__(
        self,
        first_scene: SceneSource,
        *,
        size: tuple[int, int] = (640, 480),
        seed: int = 0,
        steps_per_second: int = 60,
        players: int = 1,
        actions: Actions | None = None,
        keys: Keys | None = None,
        saved: Mapping[str, Any] | None = None,
        demo: bool = False,
        history: bool = False,
    ) -> None:
        if players not in range(1, MAX_PLAYERS + 1):
            raise ValueError(f"players must be from 1 to {MAX_PLAYERS}, not {players!r}.")
        positive("steps_per_second", steps_per_second)
        self.size = screen_size(size)
        self.seed = seed
        self.steps_per_second = steps_per_second
        self.demo = demo
        self.assets = Assets()
        self.audio = Audio(self.assets, silent=True)
        self._canvas: Canvas | None = None
        self._first_scene = first_scene
        self._controls = players, actions, keys
        self._history: History | None = None
        self._made_with = frozenset([*vars(self), "_made_with"])
        self._begin(first_scene, dict(saved or {}))
        if history:
            self._history = History(self, copy.deepcopy(dict(saved or {})))

    @with_hints
    def _begin(self, first_scene: SceneSource, saved: dict[str, Any]) -> None:
        players, actions, keys = self._controls
        self.steps = 0
        self.running = True
        self.fps = 0.0
        self.accent = palette.GOLD
        self.pads = tuple(Pad(actions) for _ in range(players))
        self.mouse = Mouse()
        self.random = Random(self.seed)
        self.effects_random = Random(self.seed ^ _EFFECTS_STREAM)
        self.saved = copy.deepcopy(saved)
        self.settings = Settings(self, keys)
        self.records = Records(self)
        self.top_score = 0
        self._score: float = 0
        self._scenes: list[Scene] = []
        self._changes: list[tuple[str, Scene | None]] = []
        self._transition: Transition | None = None
        self._kept_presses = [0] * players
        self._wants_key = False
        self._key = ""
        self._button_uses: dict[str, str] = {}
        self._find_assets_beside(first_scene)
        first = _make(first_scene)
        self._first_class = type(first)
        self.switch(first)
        self._change_scenes()

    def _begin_again(self, saved: dict[str, Any]) -> None:
        """Go back to step 0 with new scenes, and without what the game has set on itself."""
        for name in vars(self).keys() - self._made_with:
            delattr(self, name)
        first = self._first_scene
        self._begin(first._again() if isinstance(first, Scene) else first, saved)

    @property
    def scene(self) -> Scene:
        """The scene on top, which is the one that runs."""
        return self._scenes[-1]

    @property
    def scenes(self) -> tuple[Scene, ...]:
        """The stack of scenes, bottom first."""
        return tuple(self._scenes)

    @property
    def pad(self) -> Pad:
        """The first player's pad."""
        return self.pads[0]

    @property
    def score(self) -> float:
        """The score. It carries on from scene to scene until you set it to 0."""
        return self._score

    @score.setter
    def score(self, value: float) -> None:
        finite("score", value)
        self._score = value.item() if hasattr(value, "item") else value
        self.top_score = max(self.top_score, self._score)

    def seconds(self, seconds: float) -> int:
        """That many seconds as a whole number of steps: 0.2 is 12, at 60 steps a second."""
        return math.floor(finite("seconds", seconds) * self.steps_per_second + 0.5)

    def switch(self, scene: SceneSource, transition: str | None = None) -> None:
        """End every scene and start this one, once the step is over.

        `transition` is "fade", "wipe" or "circle". The old scene stands still while it is covered.
        """
        if transition is None:
            self._changes.append(("switch", _make(scene)))
        elif not self._covering:
            self._transition = Transition(transition, _make(scene), max(1, self.seconds(0.25)))

    def push(self, scene: SceneSource) -> None:
        """Put a scene on top, such as a dialog. The one below waits until it is popped."""
        self._changes.append(("push", _make(scene)))

    def pop(self) -> None:
        """End the top scene and go back to the one below. Popping the last one quits."""
        self._changes.append(("pop", None))

    def restart(self, transition: str | None = None) -> None:
        """Go back to a new first scene, with a score of 0.

        `transition` is as for `switch`.
        """
        first = self._first_scene
        self.score = 0
        self.switch(first._again() if isinstance(first, Scene) else first, transition)

    def quit(self) -> None:
        """Leave the game once the step is over."""
        self._changes.append(("quit", None))

    def step(self, input: Input | Iterable[str] = ()) -> None:
        """Run one step. `input` is the buttons held, such as `{"right", "a"}`, or an `Input`."""
        state = input if isinstance(input, Input) else Input.of(input)
        if self._history is None:
            self._step(state)
        else:
            self._history.step(state)

    def rewind(self, steps: int) -> None:
        """Go back this many steps. It needs `history=True`, and is for use between steps.

        >>> game = Game(Scene, history=True)
        >>> for _ in range(100):
        ...     game.step()
        >>> game.rewind(30)
        >>> game.steps, game.scene.steps
        (70, 70)

        Raises:
            HanteiError: The game does not repeat itself when given the same input.
        """
        history = self._kept_history()
        if whole_steps(steps) > self.steps:
            raise ValueError(f"Cannot go back {steps} steps: only {self.steps} have run.")
        history.go_to(self.steps - whole_steps(steps))

    def _kept_history(self) -> History:
        if self._history is None:
            raise ValueError("This game keeps no history. Make it with ht.Game(..., history=True).")
        return self._history

    @with_hints
    def _step(self, state: Input) -> None:
        self._change_scenes()
        if not self.running:
            return
        self.steps += 1
        scene = self.scene
        for each in self._scenes:
            each._moving = False
        covering = self._covering
        if scene._frozen and not covering:
            scene._frozen -= 1
            for player, (pad, now) in enumerate(zip(self.pads, state._pads, strict=False)):
                self._kept_presses[player] |= now.buttons & ~pad._now
        else:
            self._read(state)
            if not covering:
                scene._step()
                if scene.pausable and any(pad.pressed("start") for pad in self.pads):
                    self._pause()
        if state._escape:
            scene.on_escape()
        for each in self._scenes:
            each.camera._step_shake(self.effects_random)
        self._step_transition()
        self._change_scenes()

    def checksum(self) -> int:
        """A number that changes with the state of the game. Equal games give equal numbers."""
        parts = [struct.pack("<QQd", self.steps, self.random._state, self._score)]
        for scene in self._scenes:
            things = scene._objects.values()
            names = [type(scene).__name__, str(scene.world.checksum())]
            names += [type(thing).__name__ for thing in things]
            numbers = [scene.steps, scene._added, *scene.camera._center]
            for thing in things:
                if thing._body is None:
                    numbers += thing._position
            parts += [" ".join(names).encode(), struct.pack(f"<{len(numbers)}d", *numbers)]
        return zlib.crc32(b"".join(parts))

    def render(self, blend: float = 1) -> "pygame.Surface":
        """Draw the game and return the picture, as a new pygame Surface.

        A `blend` below 1 shows a moment between the last two steps.
        """
        if not 0 <= blend <= 1:
            raise ValueError(f"blend must be from 0 to 1, not {blend!r}.")
        return self._draw(blend).surface.copy()

    @with_hints
    def _draw(self, blend: float = 1) -> Canvas:
        """Draw on the game's own canvas, which the next call paints over."""
        if self._canvas is None:
            self._canvas = Canvas(self.size, assets=self.assets)
        bottom = max((i for i, scene in enumerate(self._scenes) if not scene.overlay), default=0)
        draw_backdrop(self._canvas, self._scenes[bottom].background)
        # Drawing borrows the effects stream, so the number of frames never changes a later step.
        effects = self.effects_random
        kept, effects._state = effects._state, effects._state ^ self.steps
        try:
            for scene in self._scenes[bottom:]:
                scene._render(self._canvas, blend if scene._moving else 1)
        finally:
            effects._state = kept
        if self._transition is not None:
            self._transition.draw(self._canvas)
        return self._canvas

    @property
    def _covering(self) -> bool:
        return self._transition is not None and self._transition.scene is not None

    def _read(self, state: Input) -> None:
        self._key = state._key
        self.mouse._update(state)
        for button in self.scene._buttons:
            self._kept_presses[button.player] |= button._read_pointer(self.mouse)
        for player, pad in enumerate(self.pads):
            now = state._pads[player] if player < len(state._pads) else PadInput()
            pad._update(PadInput(now.buttons | self._kept_presses[player], *now[1:]))
            self._kept_presses[player] = 0

    def _pause(self) -> None:
        from hantei.engine.ui.screens.pause import PauseScreen

        if not self._changes and not self._covering:
            self.push(PauseScreen())

    def _step_transition(self) -> None:
        transition = self._transition
        if transition is None:
            return
        transition.age += 1
        if transition.age == transition.half and transition.scene is not None:
            self._changes.append(("switch", transition.scene))
            transition.scene = None
        elif transition.age >= 2 * transition.half:
            self._transition = None

    def _change_scenes(self) -> None:
        for _ in range(1000):
            if not self._changes or not self.running:
                return
            change, scene = self._changes.pop(0)
            if change == "quit" or (change == "pop" and len(self._scenes) == 1):
                self._end()
            elif change == "pop":
                self.scene._leave()
                self._scenes.pop()
            elif scene is not None:
                while change == "switch" and self._scenes:
                    self.scene._leave()
                    self._scenes.pop()
                self._scenes.append(scene)
                self._find_assets_beside(type(scene))
                scene._enter(self)
        raise RuntimeError("Scenes keep starting each other from start(). Switch in update().")

    def _end(self) -> None:
        if self.demo:
            self.restart()
        else:
            self._close()

    def _close(self) -> None:
        """Tell everything that the game is over, but leave it in place for a last picture."""
        if self.running:
            self.running = False
            for scene in reversed(self._scenes):
                scene.finish()
                for thing in scene.all():
                    if not thing.removed:
                        thing.finish()

    def _find_assets_beside(self, source: object) -> None:
        folders = self.assets.folders
        folders += [each for each in home_folders(source) if each not in folders]


def _make(source: SceneSource) -> Scene:
    scene = source() if callable(source) else source
    if not isinstance(scene, Scene):
        raise TypeError(f"A game needs a Scene, such as class Play(ht.Scene), not {source!r}.")
    if "game" in vars(scene):
        raise ValueError(f"This {type(scene).__name__} has been used before. Make a new one.")
    return scene
