"""The screen that Start opens."""

from collections.abc import Callable

from hantei.engine.core.scene import scene_state
from hantei.engine.ui.menu import Menu
from hantei.engine.ui.screens.base import MIDDLE, ROW, PanelScreen
from hantei.engine.ui.screens.options import OptionsScreen
from hantei.media.translation.message import gettext as _


class PauseScreen(PanelScreen):
    """Resume, restart, options or quit. A scene with `pausable = True` pushes it on Start."""

    def on_escape(self) -> None:
        self.game.quit()

    def __hantei_prepare__(self) -> None:
        game = self.game
        items: dict[str, Callable[[], object]] = {
            _("Resume"): game.pop,
            _("Restart"): self._restart,
            _("Options"): lambda: game.push(OptionsScreen()),
        }
        items.update(self._way_out())
        top = self._lay_out(_("Paused"), 320, len(items) * ROW)
        self._show_menu(Menu(items, (MIDDLE, top), on_cancel=game.pop))

    def _restart(self) -> None:
        played = self._played()
        if played is None:
            self.game.restart("fade")
        else:
            self.game.score = scene_state(played).first_score
            played.restart("fade")
