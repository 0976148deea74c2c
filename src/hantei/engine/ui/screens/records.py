"""The best scores and times."""

from typing import TYPE_CHECKING

from hantei.engine.saves.records import KEPT, table_names
from hantei.engine.ui import theme
from hantei.engine.ui.menu import Menu, MenuItem
from hantei.engine.ui.screens.base import MIDDLE, ROW, PanelScreen
from hantei.geometry import Box
from hantei.media.translation.message import gettext as _

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas

_LINE = 28


class RecordsScreen(PanelScreen):
    """Shows `game.records`, one table at a time. The title screen leads to it."""

    def __hantei_prepare__(self) -> None:
        self._tables = table_names(self.game.records) or [""]
        self._shown = 0
        items = [MenuItem(_("Back"), self.game.pop)]
        if len(self._tables) > 1:
            items.insert(0, MenuItem(_("Next table"), value=self._page, adjust=self._turn))
        table_height = (KEPT + 1) * _LINE + 12
        self._top = self._lay_out(_("Records"), 400, table_height + len(items) * ROW)
        self._show_menu(Menu(items, (MIDDLE, self._top + table_height), on_cancel=self.game.pop))

    def _page(self) -> str:
        return f"{self._shown + 1} / {len(self._tables)}"

    def _turn(self, change: int) -> None:
        self._shown = (self._shown + change) % len(self._tables)

    def _draw_screen(self, canvas: "Canvas") -> None:
        records, table = self.game.records, self._tables[self._shown]
        # Saved data holds only the original of a table's name.
        self._heading = _(table) if table else _("Records")
        super()._draw_screen(canvas)
        columns = {
            _("Time"): [records.format_time(steps) for steps in records.times(table)],
            _("Score"): [f"{score:,.0f}" for score in records.scores(table)],
        }
        columns = {name: values for name, values in columns.items() if values}
        if not columns:
            place = (MIDDLE, self._top + 3 * _LINE)
            canvas.text(
                _("Nothing yet. Go and set one!"), place, color=theme.MUTED, anchor="center"
            )
            return
        for place_number in range(1, KEPT + 1):
            row = Box(MIDDLE - 170, self._top + place_number * _LINE, 340, _LINE - 2)
            canvas.box(row, (*theme.RAISED, 150), radius=5)
            left = (row.left + 14, row.center.y)
            canvas.text(str(place_number), left, size=16, color=theme.MUTED, anchor="left")
        for column, (name, values) in enumerate(reversed(columns.items())):
            x, y = MIDDLE + 156 - column * 150, self._top + _LINE / 2 - 1
            canvas.text(name, (x, y), size=16, color=theme.MUTED, anchor="right")
            for number, value in enumerate(values[:KEPT], 1):
                color = self.game.accent if number == 1 else theme.TEXT
                canvas.text(value, (x, y + number * _LINE), size=16, color=color, anchor="right")
