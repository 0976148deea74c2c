"""The letters that a player with only a gamepad chooses from."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hantei.engine.core.game_object import GameObject
from hantei.engine.input.pad import Mouse, Pad, pass_on, use_up
from hantei.engine.ui import theme
from hantei.engine.ui.text_field.editor import LineEditor
from hantei.geometry import Box, Vec, overlaps
from hantei.media.platforms.text_input import TextEdit
from hantei.media.translation.message import gettext as _

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas

# A replay holds the presses and not the letters, so these keep their places.
_LATIN = (
    "ABCDEFGHIJKLMNO",
    "PQRSTUVWXYZ.,-'",
    "abcdefghijklmno",
    "pqrstuvwxyz!?&_",
    "0123456789@#+/:",
    "ÄÖÜÉÑäöüéèàçñáó",
)
_HIRAGANA = (
    "あいうえおはひふへほがぎぐげご",
    "かきくけこまみむめもざじずぜぞ",
    "さしすせそやゆよわをだぢづでど",
    "たちつてとらりるれろばびぶべぼ",
    "なにぬねのんっゃゅょぱぴぷぺぽ",
    "ぁぃぅぇぉゔー・！？、。「」〜",
)
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_PAGES = {
    "ABC": _LATIN,
    "かな": _HIRAGANA,
    "カナ": tuple(row.translate(_TO_KATAKANA) for row in _HIRAGANA),
}
_COMMANDS = ("Page", _("Space"), _("Delete"), _("Close"), _("OK"))
_COLUMNS, _ROWS = 15, 7  # The last row is the commands'.
_COMMAND_COLUMNS = _COLUMNS // len(_COMMANDS)
_LARGEST_CELL, _MARGIN = 32, 6


class LetterGrid(GameObject):
    """Directions select and A types. B deletes, X is a space, L and R turn the page, Start is OK.

    It lies below its field, or above it where there is more room.
    """

    kind = None
    parallax = 0
    order = 2000

    def __init__(
        self,
        field: Box,
        editor: LineEditor,
        send: Callable[[TextEdit], None],
        player: int,
    ) -> None:
        super().__init__(player=player)
        self._field, self._editor, self._send = field, editor, send
        usable = [name for name, rows in _PAGES.items() if any(map(editor.accepts, "".join(rows)))]
        self._pages = usable or list(_PAGES)[:1]
        self._page = self._column = self._row = 0
        self._own_pad = Pad()  # The game's is hidden from the game meanwhile.

    def start(self) -> None:
        if self.game.settings.language.partition("_")[0] == "ja" and "かな" in self._pages:
            self._page = self._pages.index("かな")
        (width, height), field = self.game.size, self._field
        below, above = height - field.bottom, field.top
        room = max(below, above, height / 2) - 3 * _MARGIN
        cell = max(1, min(_LARGEST_CELL, (width - 2 * _MARGIN) // _COLUMNS, room // _ROWS))
        w, h = cell * _COLUMNS + 2 * _MARGIN, cell * _ROWS + 2 * _MARGIN
        goes_below = below >= min(above, h + _MARGIN)
        top = field.bottom + _MARGIN if goes_below else field.top - _MARGIN - h
        left = max(0, min(field.center.x - w // 2, width - w))
        self._cell, self._panel = cell, Box(left, max(0, min(top, height - h)), w, h)
        pass_on(self.pad, self._own_pad)  # The press that opened it types nothing.

    def read_pad(self) -> None:
        pad = self._own_pad
        pass_on(self.pad, pad)
        across, down = (
            pad.repeated(more, 4, 16) - pad.repeated(less, 4, 16)
            for less, more in (("left", "right"), ("up", "down"))
        )
        if across or down:
            stride = _COMMAND_COLUMNS if self._row == _ROWS - 1 else 1
            self._column = (self._column + across * stride) % _COLUMNS
            self._row = (self._row + down) % _ROWS
            self.game.audio.play("blip", volume=0.3)
        self._turn(pad.pressed("r") - pad.pressed("l"))
        if pad.pressed("a"):
            self._press(self._key_at(self._column, self._row))
        elif pad.pressed("b") and not self._editor.text:
            self._press("Close")
        elif pad.repeated("b", 4, 24) and self._editor.text:
            self._press("Delete")
        elif pad.pressed("x"):
            self._press("Space")
        elif pad.pressed("start"):
            self._press("OK")

    def read_pointer(self, mouse: Mouse) -> None:
        if not overlaps(self._panel, mouse.position):
            return
        clicked = mouse.pressed("left")
        use_up(mouse, "left")
        x, y = (mouse.position - self._corner()) / self._cell
        if 0 <= x < _COLUMNS and 0 <= y < _ROWS and (clicked or mouse.moved != (0, 0)):
            self._column, self._row = int(x), int(y)
            if clicked:
                self._press(self._key_at(self._column, self._row))

    def draw(self, canvas: "Canvas") -> None:
        theme.draw_panel(canvas, self._panel, 255)
        cell, (left, top) = self._cell, self._corner()
        for row in range(_ROWS):
            columns = _COMMAND_COLUMNS if row == _ROWS - 1 else 1
            for column in range(0, _COLUMNS, columns):
                box = Box(
                    left + column * cell + 1, top + row * cell + 1, columns * cell - 2, cell - 2
                )
                key = self._key_at(column, row)
                selected = row == self._row and column <= self._column < column + columns
                usable = key in _COMMANDS or self._editor.accepts(key)
                if selected or key in _COMMANDS or column // 5 == 1:
                    shade = theme.RAISED if key in _COMMANDS else (*theme.RAISED, 90)
                    canvas.box(box, self.game.accent if selected else shade, radius=cell // 6)
                ink = theme.INK if selected else theme.TEXT if usable else theme.FADED
                label = self._label(key)
                size = 16 if cell >= 24 else 12 if str(label) >= "、" and cell >= 14 else 8
                theme.draw_fitted(
                    canvas, label, box.center, box.w, size, color=ink, anchor="center"
                )

    def _corner(self) -> Vec:
        return Vec(self._panel.left + _MARGIN, self._panel.top + _MARGIN)

    def _key_at(self, column: int, row: int) -> str:
        if row == _ROWS - 1:
            return _COMMANDS[column // _COMMAND_COLUMNS]
        return _PAGES[self._pages[self._page]][row][column]

    def _label(self, key: str) -> str:
        return self._pages[(self._page + 1) % len(self._pages)] if key == "Page" else key

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % len(self._pages)

    def _press(self, key: str) -> None:
        self.game.audio.play("select" if key == "OK" else "blip", volume=0.5)
        if key == "Page":
            self._turn(1)
        elif key == "Delete":
            self._send(TextEdit("erase", "left"))
        elif key == "Close":
            self.remove()
        elif key == "OK":
            self.remove()
            self._send(TextEdit("submit"))
        else:
            self._send(TextEdit("insert", " " if key == "Space" else key))
