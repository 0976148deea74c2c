"""What the ready-made screens share. They are laid out for 640 by 480 and scaled to fit."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hantei.engine.core.game import compatibility_of, game_state
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.ui import theme
from hantei.engine.ui.menu import Menu, lay_out_in
from hantei.geometry import Box
from hantei.media.translation.message import gettext as _

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas

WIDTH, HEIGHT = 640, 480
LOW_HEIGHT = 360
"""What is shown of the height on a low screen, so that text keeps a size that can be read."""
MIDDLE = WIDTH / 2
HEADING_ROOM = 72
ROW = 32


class Screen(Scene):
    """A scene with one menu, which steps aside while another scene is on top of it."""

    _menu: Menu

    def _is_low(self) -> bool:
        width, height = self.game.size
        is_low = height < HEIGHT / 2 and height / HEIGHT < width / WIDTH
        return is_low and compatibility_of(self.game).compact_screens

    def _least_height(self) -> float:
        return LOW_HEIGHT

    def _frame(self) -> tuple[float, float, float]:
        width, height = self.game.size
        zoom = min(width / WIDTH, height / HEIGHT)
        if self._is_low():
            zoom = max(zoom, min(0.5, width / WIDTH, height / self._least_height()))
        return (WIDTH - width / zoom) / 2, (HEIGHT - height / zoom) / 2, zoom

    def _show_menu(self, menu: Menu) -> None:
        lay_out_in(menu, self._frame())
        scene_state(self).draw_panel = self._draw_with_menu
        self._menu = self.add(menu)

    def _draw_with_menu(self, canvas: "Canvas") -> None:
        self._draw_screen(canvas.view(*self._frame()))
        self._menu.draw(canvas)

    def _draw_screen(self, canvas: "Canvas") -> None:
        raise NotImplementedError


class PanelScreen(Screen):
    """A panel with a heading, over whatever was on screen."""

    overlay = True
    _heading = ""
    _panel: Box

    def on_escape(self) -> None:
        self.game.pop()

    def draw_background(self, canvas: "Canvas") -> None:
        canvas.box(Box(0, 0, *canvas.size), (*theme.INK, 130))

    def _lay_out(self, heading: str, width: float, content_height: float) -> float:
        """Centre the panel, and return the y at which its content starts."""
        height = HEADING_ROOM + content_height + 18
        self._heading = heading
        self._panel = Box(MIDDLE - width / 2, (HEIGHT - height) // 2, width, height)
        return self._panel.top + HEADING_ROOM

    def _least_height(self) -> float:
        return max(LOW_HEIGHT, self._panel.h)

    def _draw_screen(self, canvas: "Canvas") -> None:
        self._draw_panel(canvas)

    def _draw_panel(self, canvas: "Canvas", rise: float = 0) -> None:
        """With its top edge and heading `rise` higher than they were laid out."""
        panel = Box(self._panel.x, self._panel.y - rise, self._panel.w, self._panel.h + rise)
        theme.draw_panel(canvas, panel)
        theme.draw_fitted(
            canvas,
            self._heading,
            (MIDDLE, panel.top + 34),
            panel.w - 32,
            32,
            color=self.game.accent,
            anchor="center",
            bold=True,
        )
        canvas.box(Box(panel.left + 20, panel.top + 60, panel.w - 40, 2), theme.RAISED)

    def _played(self) -> Scene | None:
        """The game scene that this panel lies over."""
        return next((s for s in reversed(self.game.scenes) if not isinstance(s, PanelScreen)), None)

    def _way_out(self) -> dict[str, Callable[[], None]]:
        """Back to the title, or out of a game that has none."""
        game = self.game
        if type(self._played()) is game_state(game).first_class:
            return {_("Quit"): game.quit}
        return {_("Back to title"): lambda: game.restart("fade")}
