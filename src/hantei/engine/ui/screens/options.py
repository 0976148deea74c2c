"""Volumes, full screen, shake, keys and the language."""

from hantei.engine.core.game import compatibility_of, game_state
from hantei.engine.ui.menu import Menu, MenuItem
from hantei.engine.ui.screens.base import MIDDLE, ROW, PanelScreen
from hantei.engine.ui.screens.keys import KeysScreen
from hantei.media.translation.languages import names_of
from hantei.media.translation.message import gettext as _


class OptionsScreen(PanelScreen):
    """Lets the player change `game.settings`. The title and pause screens lead to it."""

    def __hantei_prepare__(self) -> None:
        items = [
            self._volume(_("Music"), "music_volume"),
            self._volume(_("Sounds"), "effects_volume"),
            self._switch(_("Full screen"), "fullscreen"),
            self._switch(_("Screen shake"), "shake"),
            MenuItem(_("Keys"), lambda: self.game.push(KeysScreen()), value=lambda: _("Change")),
            MenuItem(_("Back"), self.game.pop),
        ]
        codes = self.game.settings.languages
        if len(codes) > 1 and compatibility_of(self.game).language_option:
            items.insert(-1, self._language(codes))
        top = self._lay_out(_("Options"), 400, len(items) * ROW)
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

    def _language(self, codes: tuple[str, ...]) -> MenuItem:
        settings, drawn = self.game.settings, game_state(self.game).text.drawn

        def name() -> str:
            own, english = names_of(settings.language)
            return own if drawn.can_draw(settings.language) else f"{english}: no font"

        def turn(change: int) -> None:
            place = codes.index(settings.language) if settings.language in codes else 0
            settings.language = codes[(place + change) % len(codes)]

        return MenuItem(_("Language"), value=name, adjust=turn)
