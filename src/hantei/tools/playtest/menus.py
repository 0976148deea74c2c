"""Gets through menus as a player would: mostly towards play, and seldom into the options."""

from collections import Counter
from collections.abc import Iterator

from hantei.engine.core.game import Game
from hantei.engine.core.randomness import Random
from hantei.engine.core.scene import Scene
from hantei.engine.input.step_input import Input
from hantei.engine.ui.button import Button
from hantei.engine.ui.menu import Menu, MenuItem
from hantei.engine.ui.screens.keys import KeysScreen
from hantei.engine.ui.screens.options import OptionsScreen
from hantei.engine.ui.screens.records import RecordsScreen
from hantei.geometry import Vec
from hantei.tools.playtest.compass import weighted_choice

SIDE_SCREENS = (OptionsScreen, KeysScreen, RecordsScreen)
"""Those in which no choice leads on to play."""
NOTHING = Input.of()

_QUITTING = frozenset({"quit", "exit", "quit game", "exit game", "終了", "おわる", "やめる"})
_DETOURS = frozenset(
    {"options", "settings", "records", "credits", "help", "restart", "back to title", "設定"}
)
_DETOUR_WEIGHT = 0.08


class MenuPlayer:
    """It favours what it has chosen least, so that one run tries several modes."""

    def __init__(self, game: Game, random: Random) -> None:
        self._game, self._random = game, random
        self._chosen: Counter[str] = Counter()

    def choose_from(self, menu: Menu, may_quit: bool) -> Iterator[Input]:
        """Nothing, if no item will do."""
        weights = [self._weight(item, may_quit) for item in menu.items]
        if not any(weights):
            return
        target = weighted_choice(self._random, range(len(weights)), weights)
        self._chosen[str(menu.items[target].label)] += 1
        # Down goes through a list, and Right through a grid.
        for direction in ("down", "right"):
            for _ in weights:
                if menu.selected != target:
                    yield from tap(direction)
        if menu.selected == target:
            yield from tap("a")

    def click_one_of(self, buttons: list[Button], may_quit: bool) -> Iterator[Input]:
        allowed = [b for b in buttons if may_quit or not self._quits(b.label, b.on_click)]
        if allowed:
            yield from _click(self._random.choice(allowed).center)

    def click_anywhere(self) -> list[Input]:
        """For a button that the game draws by itself. Those are mostly near the middle."""
        share = self._random.random
        width, height = self._game.size
        return _click(Vec(int((share() + share()) * width / 2), int(share() * height)))

    def offers_quitting(self, menu: Menu) -> bool:
        return any(self._quits(item.label, item.action) for item in menu.items)

    def _weight(self, item: MenuItem, may_quit: bool) -> float:
        if not item.enabled or (not may_quit and self._quits(item.label, item.action)):
            return 0
        is_detour = str(item.label).lower() in _DETOURS or item.adjust is not None
        if is_detour:
            return _DETOUR_WEIGHT / (1 + self._chosen[str(item.label)])
        return 0.5 + 1 / (1 + self._chosen[str(item.label)])

    def _quits(self, label: object, action: object) -> bool:
        return action == self._game.quit or str(label).lower() in _QUITTING


def tap(button: str) -> list[Input]:
    """It may have been held until now, so it is let go first."""
    return [NOTHING, Input.of({button})]


def _click(place: Vec) -> list[Input]:
    return [Input.of(mouse=place, mouse_buttons=held) for held in ([], ["left"], ["left"], [])]


def usable_menu(scene: Scene) -> Menu | None:
    return next((m for m in scene.all(Menu) if m.enabled and m.visible and m.items), None)


def clickable_buttons(scene: Scene) -> list[Button]:
    return [each for each in scene.all(Button) if each.enabled and each.visible and each.on_click]
