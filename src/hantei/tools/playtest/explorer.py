"""Steers the testing kit's random play through menus, and towards places not yet visited.

All that it does follows from the seed and from what the game does. Runs share nothing.
"""

from collections.abc import Iterator

from hantei.engine.core.game import Game
from hantei.engine.core.randomness import Random
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.input.random_play import Stretch, random_stretches, random_text
from hantei.engine.input.reader import player_counts
from hantei.engine.input.step_input import BUTTONS, Input
from hantei.engine.runtime.setup import Setup
from hantei.engine.ui.menu import Menu
from hantei.engine.ui.screens.base import Screen
from hantei.tools.playtest.compass import Compass, buttons_for
from hantei.tools.playtest.menus import (
    NOTHING,
    SIDE_SCREENS,
    MenuPlayer,
    clickable_buttons,
    tap,
    usable_menu,
)
from hantei.tools.playtest.tracker import Tracker
from hantei.tools.playtest.unlocking import Unlocker

_STREAM = 0xE8B1_04E4
_BUTTON_SHARES = (0.05, 0.3, 0.3, 0.6)
_STEERING_SHARES = (0.3, 0.8, 0.9, 0.95)
_STUCK_STEPS = 90
_NEW_SCENE_STEPS = 180
LAST_STEPS = 90  # of a run, in which it may quit
_WAIT_STEPS = 4
_JUMP_STEPS = 24


class Explorer:
    """Each run has habits of its own, such as seldom jumping, which is known as swarm testing.

    Args:
        opening: How many times the run has opened the game before. Each time has other input.

    Attributes:
        used_demo: Whether the game's demo player has been asked.
    """

    def __init__(
        self, setup: Setup, game: Game, tracker: Tracker, may_unlock: bool, opening: int = 0
    ) -> None:
        self._setup, self._game, self._tracker = setup, game, tracker
        seed = game.seed ^ (opening << 48)
        random = self._random = Random(seed ^ _STREAM)
        shares = {name: random.choice(_BUTTON_SHARES) for name in BUTTONS[4:-1]}
        shares["a"] = max(shares["a"], random.choice(_BUTTON_SHARES))
        fewest, most = player_counts(setup.players)
        players = random.randint(max(1, fewest), most)
        screen = game.size if random.chance(0.7) else None
        self._stretches = random_stretches(seed, players, BUTTONS, screen, shares)
        self._steering = random.choice(_STEERING_SHARES)
        self._demo_share = random.uniform(0.2, 0.9) * random.chance(1 / 3) * bool(setup.demo)
        self._unlocker = Unlocker(game, random, may_unlock)
        self._quits = random.chance(0.25)
        self._menus = MenuPlayer(game, random)
        self._compasses: dict[str, Compass] = {}
        self._moved_on = 0
        self.used_demo = False

    def inputs(self, steps: int) -> Iterator[Input]:
        game = self._game
        while True:
            scene = game.scene
            is_ending = self._quits and game.steps >= max(steps - LAST_STEPS, 0.9 * steps)
            for state in self._moves(scene, game.steps < self._demo_share * steps, is_ending):
                self._unlocker.check(self._tracker.hero is not None)
                yield state
                if game.steps >= steps:
                    return
                if game.scene is not scene:
                    break

    def _moves(self, scene: Scene, is_demo: bool, is_ending: bool) -> Iterator[Input]:
        """At least one step's input."""
        random, hero = self._random, self._tracker.hero
        entry, menu = scene_state(scene).text_entry, usable_menu(scene)
        buttons = clickable_buttons(scene)
        is_busy = hero is not None and random.chance(0.7)  # A menu may only lie beside the play.
        if is_ending and random.chance(0.2):
            yield Input.of(escape=True)
        elif entry is not None and entry.request() is not None and not is_busy:
            yield from self._type()
        elif menu is not None and not is_busy:
            yield from self._use_menu(scene, menu, is_ending)
        elif isinstance(scene, SIDE_SCREENS):  # It is waiting for a key.
            yield Input.of(escape=True)
        elif isinstance(scene, Screen):  # A story box, or a menu that is not ready.
            yield from tap("a") * (not scene.all(Menu)) + [NOTHING] * _WAIT_STEPS
        elif buttons and random.chance(0.7 if hero is None else 0.05):
            yield NOTHING
            yield from self._menus.click_one_of(buttons, is_ending)
        elif is_demo:
            yield from self._follow_demo()
        elif self._may_be_waiting_for_start(scene):
            yield from tap(random.choice(["start", "start", "a"]))
        elif scene.pausable and random.chance(0.003):
            yield Input.of(focus_lost=True)
        elif hero is None and scene.steps > _NEW_SCENE_STEPS and random.chance(0.6):
            yield from self._menus.click_anywhere()
        elif hero is None:
            yield from next(self._stretches).inputs()
        else:
            yield from self._explore(next(self._stretches))

    def _type(self) -> Iterator[Input]:
        yield from next(self._stretches).choosing_nothing().inputs()[:_WAIT_STEPS]
        yield Input.of(text=random_text(self._random) + "\n" * self._random.chance(0.4))

    def _use_menu(self, scene: Scene, menu: Menu, may_quit: bool) -> Iterator[Input]:
        random, is_aside = self._random, isinstance(scene, SIDE_SCREENS)
        if random.chance(0.7 if is_aside else 0.15):
            stretch = next(self._stretches)
            if self._menus.offers_quitting(menu) and not may_quit:
                stretch = stretch.choosing_nothing()
            yield from stretch.inputs()[:_WAIT_STEPS]
        elif is_aside:
            yield from tap("b")
        else:
            yield from self._menus.choose_from(menu, may_quit)
            yield from [NOTHING] * _WAIT_STEPS

    def _follow_demo(self) -> Iterator[Input]:
        """It takes a run further into a level than chance would."""
        self.used_demo = True
        for _ in range(self._game.seconds(1) or 1):
            try:
                state = self._setup.demo_input(self._game)
            except Exception:  # It was not written for every mode, and no player will meet it.
                self._demo_share, state = 0, NOTHING
            yield state
            if not self._demo_share:
                return

    def _may_be_waiting_for_start(self, scene: Scene) -> bool:
        """As a game's own title or pause does."""
        if self._tracker.hero is None:
            self._moved_on = self._game.steps
            return (scene.steps < _NEW_SCENE_STEPS or scene.overlay) and self._random.chance(0.25)
        if scene.pausable or self._game.steps - self._moved_on < _STUCK_STEPS:
            return False
        self._moved_on = self._game.steps - _STUCK_STEPS // 2
        return True

    def _explore(self, stretch: Stretch) -> Iterator[Input]:
        tracker = self._tracker
        compass = self._compasses.setdefault(tracker.level, Compass(self._random))
        x, y, is_steered = tracker.x, tracker.y, self._random.chance(self._steering)
        compass.visit(x, y)
        if is_steered:
            held = buttons_for(compass.choose(tracker.bounds))
            if compass.is_newly_blocked:
                yield Input.of(held)
                held, stretch = [*held, "a"], stretch._replace(steps=_JUMP_STEPS)
            stretch = stretch.steered(held)
        for state in stretch.inputs():
            yield state
            compass.visit(tracker.x, tracker.y)
        if is_steered:
            compass.learn(tracker.x - x, tracker.y - y, stretch.steps, tracker.is_on_ground)
        if (tracker.x, tracker.y) != (x, y):
            self._moved_on = self._game.steps
