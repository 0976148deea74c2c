"""A grid of stages, with the best result of each."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from hantei.engine.checks import unknown
from hantei.engine.core.scene import Scene
from hantei.engine.ui import theme
from hantei.engine.ui.menu import Menu, MenuItem
from hantei.engine.ui.screens.base import MIDDLE, PanelScreen
from hantei.geometry import Box
from hantei.media.translation.message import gettext as _

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas, Picture

_CARD = (140, 110)
_GAP = 8
_ICON_PITCH = 22


class StageSelectScreen(PanelScreen):
    """Cards for the stages. Push it, or give it as one of a title screen's `modes`.

    Args:
        stages: From each stage's name to a function that makes its scene.
        unlocked: How many can be played. By default, up to the first that has no best time:
            `GameOverScreen(won=True, table=name, time=steps)` opens the next.
        title: Its heading.
        tables: From a stage's name to its table of records, where that has another name.
        icons: From a stage's name to pictures of up to 20 px for its card, such as its stars.
    """

    def __init__(
        self,
        stages: Mapping[str, Callable[[], Scene]],
        *,
        unlocked: int | None = None,
        title: str = _("Choose a stage"),
        tables: Mapping[str, str] | None = None,
        icons: "Mapping[str, Sequence[Picture]] | None" = None,
    ) -> None:
        if not stages:
            raise ValueError("stages needs at least one stage.")
        self._stages, self._unlocked, self._title = dict(stages), unlocked, title
        self._tables, self._icons = {name: name for name in stages}, dict(icons or {})
        self._tables.update(tables or {})
        for name in (*self._tables, *self._icons):
            if name not in stages:
                raise unknown("stage", name, stages)

    def __hantei_prepare__(self) -> None:
        cleared = [bool(self.game.records.times(self._tables[name])) for name in self._stages]
        upcoming = [*cleared, False].index(False)
        unlocked = upcoming + 1 if self._unlocked is None else max(1, self._unlocked)
        items = [
            MenuItem(name, partial(self._play, name), enabled=number < unlocked)
            for number, name in enumerate(self._stages)
        ]
        columns = min(4, len(items))
        rows = min(2 if self._is_low() else 3, -(-len(items) // columns))
        width = max(340, columns * (_CARD[0] + _GAP) + 30)
        top = self._lay_out(self._title, width, rows * (_CARD[1] + _GAP) + 24)
        cards = _Cards(
            self._tables,
            self._icons,
            items,
            (MIDDLE, top + 4),
            item_size=_CARD,
            gap=_GAP,
            columns=columns,
            rows=rows,
            on_cancel=self.game.pop,
            selected=min(upcoming, unlocked - 1) % len(items),
        )
        self._show_menu(cards)

    def update(self) -> None:
        if self.mouse.pressed("left"):
            left, top, zoom = self._frame()
            x, y = self.mouse.position / zoom + (left, top)
            panel = self._panel
            if not (panel.left <= x <= panel.right and panel.top <= y <= panel.bottom):
                self.game.pop()

    def _play(self, name: str) -> None:
        self.game.score = 0
        self.game.switch(self._stages[name], "circle")

    def _draw_screen(self, canvas: "Canvas") -> None:
        super()._draw_screen(canvas)
        place = (MIDDLE, self._panel.bottom - 19)
        canvas.text(_("Esc goes back"), place, size=16, color=theme.MUTED, anchor="center")


class _Cards(Menu):
    def __init__(
        self,
        tables: Mapping[str, str],
        icons: "Mapping[str, Sequence[Picture]]",
        *arguments: Any,
        **options: Any,
    ) -> None:
        super().__init__(*arguments, **options)
        self._tables, self._icons = tables, icons

    def draw_item(self, canvas: "Canvas", item: MenuItem, box: Box, selected: bool) -> None:
        game, x = self.game, box.center.x
        face = game.accent if selected else theme.RAISED if item.enabled else theme.INK
        canvas.box(box, face, radius=9)
        ink = theme.INK if selected else theme.TEXT if item.enabled else theme.FADED
        number, icons = str(self.items.index(item) + 1), self._icons.get(item.label)
        if item.enabled and icons:
            canvas.text(number, (box.left + 12, box.top + 24), size=32, color=ink, anchor="left")
            self._draw_icons(canvas, icons, Box(box.right - 94, box.top + 11, 86, 26))
        elif item.enabled:
            canvas.text(number, (x, box.top + 24), size=32, color=ink, anchor="center")
        else:
            canvas.circle((x, box.top + 21), 9, ink, width=3)
            canvas.box(Box(x - 12, box.top + 21, 24, 19), ink, radius=3)
        place, area = (x, box.top + 64), Box(0, 0, box.w - 8, 52)
        size, height = theme.fitted_block(canvas, item.label, area, 16)
        if height <= area.h:
            canvas.text(item.label, place, size=size, width=area.w, color=ink, anchor="center")
        else:
            theme.draw_fitted(canvas, item.label, place, area.w, size, color=ink, anchor="center")
        table = self._tables[item.label]
        best = [game.records.format_time(steps) for steps in game.records.times(table)]
        best += [f"{score:,.0f}" for score in game.records.scores(table)]
        if best:
            color = theme.INK if selected else game.accent
            canvas.text(best[0], (x, box.top + 97), size=16, color=color, anchor="center")

    def _draw_icons(self, canvas: "Canvas", icons: "Sequence[Picture]", room: Box) -> None:
        """On a dark strip, so that they show on the highlight too. Many overlap to fit."""
        pitch = min(_ICON_PITCH, (room.w - 6) / len(icons))
        strip = Box(room.right - pitch * len(icons) - 6, room.y, pitch * len(icons) + 6, room.h)
        canvas.box(strip, theme.INK, radius=7)
        for number, icon in enumerate(icons):
            place = (strip.left + 3 + (number + 0.5) * pitch, strip.center.y)
            canvas.image(icon, place, anchor="center")


def stages_of(screen: StageSelectScreen) -> Mapping[str, Callable[[], Scene]]:
    return screen._stages
