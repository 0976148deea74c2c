"""A question or a message, with a few choices."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from hantei.engine.core.game import game_state
from hantei.engine.core.scene import scene_state
from hantei.engine.ui import theme
from hantei.engine.ui.menu import Menu
from hantei.engine.ui.screens.base import MIDDLE, ROW, PanelScreen

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas

_LINE = 22
_COLUMNS = 38


class Dialog(PanelScreen):
    """A panel to push over a scene: `game.push(Dialog("Missed!", choices={"Quit": game.quit}))`.

    In a script, `choice = yield Dialog(...)` pushes it, and gives the label that was chosen.

    Args:
        title: Its heading.
        text: A few lines under the heading.
        choices: From each label to a function, or to None to do nothing more than close;
            or just a list of labels. The dialog closes whichever is chosen. By default there
            is one, "OK".
        cancel: The label that B and Esc choose. Without one, Esc leaves the game.
    """

    _extra_height = 0

    def __init__(
        self,
        title: str,
        text: str = "",
        choices: Mapping[str, Callable[[], object] | None] | Sequence[str] | None = None,
        *,
        cancel: str | None = None,
    ) -> None:
        self._title = title
        self._lines = [
            line for part in text.splitlines() for line in textwrap.wrap(part, _COLUMNS) or [""]
        ]
        self._choices = _actions_by_label(choices or "OK")
        self._cancel = cancel if choices else "OK"
        if self._cancel is not None and self._cancel not in self._choices:
            raise ValueError(f"cancel must be one of the choices, not {cancel!r}.")

    def on_escape(self) -> None:
        if self._cancel is None:
            self.game.quit()
        else:
            self._choose(self._cancel)

    def __hantei_prepare__(self) -> None:
        rows = min(6, len(self._choices))
        text_height = len(self._lines) * _LINE + (12 if self._lines else 0)
        above = text_height + self._extra_height
        self._text_top = self._lay_out(
            self._title, 480 if self._lines or self._extra_height else 340, above + rows * ROW
        )
        self._extra_top = self._text_top + text_height
        items = {label: partial(self._choose, label) for label in self._choices}
        on_cancel = None if self._cancel is None else items[self._cancel]
        self._show_menu(
            Menu(items, (MIDDLE, self._text_top + above), rows=rows, on_cancel=on_cancel)
        )

    def _choose(self, label: str) -> None:
        scene_state(self).answer = label
        game_state(self.game).stack.pop_and(self._choices[label])

    def _draw_screen(self, canvas: "Canvas") -> None:
        super()._draw_screen(canvas)
        for number, line in enumerate(self._lines):
            place = (MIDDLE, self._text_top + (number + 0.5) * _LINE)
            theme.draw_fitted(canvas, line, place, 450, 16, color=theme.TEXT, anchor="center")


def _actions_by_label(choices: Any) -> dict[str, Callable[[], object] | None]:
    if isinstance(choices, Mapping):
        return dict(choices)
    choices = [choices] if isinstance(choices, str) else choices
    return dict((each, None) if isinstance(each, str) else each for each in choices)
