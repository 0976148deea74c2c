"""Volumes, full screen, shake and keys."""

from functools import partial

from hantei.engine.core.game import game_state
from hantei.engine.input.step_input import BUTTONS
from hantei.engine.ui import theme
from hantei.engine.ui.menu import Menu, MenuItem
from hantei.engine.ui.screens.base import MIDDLE, ROW, PanelScreen
from hantei.media.platforms.key_names import GAMEPAD_PREFIX

_PATIENCE_SECONDS = 5


class OptionsScreen(PanelScreen):
    """Lets the player change `game.settings`. The title and pause screens lead to it."""

    def __hantei_prepare__(self) -> None:
        items = [
            self._volume("Music", "music_volume"),
            self._volume("Sounds", "effects_volume"),
            self._switch("Full screen", "fullscreen"),
            self._switch("Screen shake", "shake"),
            MenuItem("Keys", lambda: self.game.push(KeysScreen()), value=lambda: "Change"),
            MenuItem("Back", self.game.pop),
        ]
        top = self._lay_out("Options", 400, len(items) * ROW)
        self._show_menu(Menu(items, (MIDDLE, top), item_size=(360, 30), on_cancel=self.game.pop))

    def _volume(self, label: str, name: str) -> MenuItem:
        settings = self.game.settings
        return MenuItem(
            label,
            value=lambda: float(getattr(settings, name)),
            adjust=lambda change: setattr(settings, name, getattr(settings, name) + change / 10),
        )

    def _switch(self, label: str, name: str) -> MenuItem:
        settings = self.game.settings
        return MenuItem(
            label,
            value=lambda: getattr(settings, name),
            adjust=lambda _: setattr(settings, name, not getattr(settings, name)),
        )


class KeysScreen(PanelScreen):
    """Choose a button, then press the key or gamepad button that should press it."""

    def __hantei_prepare__(self) -> None:
        game = self.game
        self._rebinding = game_state(game).input.rebinding
        self._player = 0
        self._waiting_for: str | None = None
        self._gives_up_on = 0
        items = [
            MenuItem(self._label(b), partial(self._wait, b), value=partial(self._bound, b))
            for b in BUTTONS
        ]
        if len(game.pads) > 1:
            chooser = MenuItem("Player", value=lambda: str(self._player + 1), adjust=self._turn)
            items.insert(0, chooser)
        items += [MenuItem("Reset all", game.settings.reset_keys), MenuItem("Back", game.pop)]
        top = self._lay_out("Keys", 560, len(items) * 26)
        self._show_menu(
            Menu(items, (MIDDLE, top), item_size=(520, 25), gap=1, rows=14, on_cancel=game.pop)
        )

    def update(self) -> None:
        self._menu.visible = self._waiting_for is None
        if self._waiting_for is None:
            return
        if self._rebinding.key:
            self.game.settings.rebind(self._waiting_for, self._rebinding.key, self._player)
            self._wait(None)
        elif self.steps >= self._gives_up_on or self.mouse.pressed("left"):
            self._wait(None)

    def on_escape(self) -> None:
        if self._waiting_for is None:
            self.game.pop()
        self._wait(None)

    def finish(self) -> None:
        self._wait(None)

    def _wait(self, button: str | None) -> None:
        self._waiting_for = button
        self._gives_up_on = self.steps + self.game.seconds(_PATIENCE_SECONDS)
        self._rebinding.waiting = button is not None

    def _turn(self, change: int) -> None:
        self._player = (self._player + change) % len(self.game.pads)

    def _label(self, button: str) -> str:
        use = self._rebinding.uses.get(button)
        return f"{button.title()}: {use}" if use else button.title()

    def _bound(self, button: str) -> str:
        if button == self._waiting_for:
            return "Press a key, or Esc"
        names = self.game.settings.keys(button, self._player)
        keys = [name for name in names if not name.startswith(GAMEPAD_PREFIX)]
        shown = keys[:2] + [name for name in names if name not in keys][:1]
        return " / ".join(map(theme.key_label, shown)) or "None"
