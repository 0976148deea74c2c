"""The text fields of one scene: which has the focus, and what the input does to it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from hantei.engine.input.pad import Mouse, Pad, use_up
from hantei.engine.ui.menu import Menu
from hantei.engine.ui.text_field.editor import LineEditor
from hantei.engine.ui.text_field.letter_grid import LetterGrid
from hantei.engine.ui.text_field.line_view import LineView
from hantei.geometry import Box, Point, overlaps
from hantei.media.platforms.text_input import TextEdit, TextRequest

if TYPE_CHECKING:
    from hantei.engine.core.scene import Scene


class Field(Protocol):
    """As much of a `TextField` as the focus needs."""

    enabled: bool
    submitted: bool
    player: int
    on_submit: Callable[[str], object] | None
    _editor: LineEditor
    _view: LineView
    _any_player: bool

    @property
    def visible(self) -> bool: ...
    @property
    def bounds(self) -> Box: ...


class FieldFocus:
    """A scene's `TextEntry`.

    Attributes:
        last_edit: The scene's step when the caret last moved, from which it blinks.
    """

    def __init__(self, scene: "Scene") -> None:
        self._scene = scene
        self.fields: list[Field] = []
        self.copied = ""
        self.last_edit = 0
        self._chosen: Field | None = None
        self._focus_count = 0
        self._grid: LetterGrid | None = None
        self._dragging = False
        self._menu: Menu | None = None  # That which the focus has moved on to.

    @property
    def focused(self) -> Field | None:
        chosen = self._chosen
        return chosen if chosen is not None and _usable(chosen) else None

    @property
    def composing(self) -> bool:
        return self.focused is not None and bool(self.focused._editor.composition)

    @property
    def grid(self) -> LetterGrid | None:
        return None if self._grid is None or self._grid.removed else self._grid

    def add(self, field: Field, focused: bool | None) -> None:
        """With `focused` None, it takes the focus unless another field has it."""
        self.fields.append(field)
        if focused or (focused is None and self.focused is None):
            self.move_to(field)

    def remove(self, field: Field) -> None:
        self.fields.remove(field)
        if field is self._chosen:
            self.move_to(next(filter(_usable, self.fields), None))

    def release(self, field: Field) -> None:
        if field is self._chosen:
            self.move_to(None)

    def move_to(self, field: Field | None) -> None:
        if field is self._chosen:
            return
        if self._chosen is not None:
            self._chosen._editor.composition = ""
        self._close_grid()
        self._chosen, self._menu, self._dragging = field, None, False
        self._focus_count += 1
        self.last_edit = self._scene.steps

    def read_pointer(self, mouse: Mouse) -> None:
        self.copied = ""
        for each in self.fields:
            each.submitted = False
        if self.focused is None:
            self._close_grid()
        if self.grid is not None:
            self.grid.read_pointer(mouse)
        if mouse.pressed("left"):
            field = None if self.composing else self._field_at(mouse.position)
            if field is not None:
                self.move_to(field)
            self._dragging = field is not None

    def read(self, edits: Sequence[TextEdit]) -> None:
        for edit in edits:
            if edit.kind in ("insert", "compose") and edit.text:
                self._close_grid()  # The player has a keyboard after all.
            if self._dragging or edit.kind not in ("click", "drag", "select word"):
                self._apply(edit)
        if self.grid is not None:
            self.grid.read_pad()
            return
        for player, pad in enumerate(self._scene.game.pads):
            if self.grid is None:
                self._read_pad(player, pad)

    def take_escape(self) -> bool:
        taken = self.composing or self.grid is not None
        self._apply(TextEdit("compose"))
        self._close_grid()
        return taken

    def request(self) -> TextRequest | None:
        field = self.focused
        if field is None:
            return None
        box, caret_x = field.bounds, field._view.caret_x
        caret_x = box.x if caret_x is None else caret_x
        place = box.x, box.y, box.w, box.h
        return TextRequest(self._focus_count, place, caret_x, field._editor.selected)

    def index_at(self, point: Point, dragging: bool) -> int | None:
        field = self.focused if dragging else self._field_at(point)
        return None if field is None or self.composing else field._view.index_at(point[0], dragging)

    def _field_at(self, point: Point) -> Field | None:
        under = (each for each in self.fields if _usable(each) and overlaps(each.bounds, point))
        return next(under, None)

    def _apply(self, edit: TextEdit) -> None:
        field = self.focused
        if field is None or (self.composing and edit.kind not in ("insert", "compose")):
            return
        self.last_edit = self._scene.steps
        if edit.kind in ("copy", "cut"):
            self.copied = field._editor.selected or self.copied
        if edit.kind in ("next", "previous"):
            self._move_on(field, 1 if edit.kind == "next" else -1, wrap=True)
        elif edit.kind != "submit":
            field._editor.apply(edit)
        elif not field.submitted:
            field.submitted = True
            if field.on_submit is None:
                self._move_on(field, 1, wrap=False)
            else:
                field.on_submit(field._editor.text)

    def _move_on(self, field: Field, way: int, wrap: bool) -> None:
        """To the next field or the one before. After the last comes the scene's menu, if any."""
        usable = list(filter(_usable, self.fields))
        place = usable.index(field) + way
        menus = (
            menu for menu in self._scene.all(Menu) if menu.items and menu.enabled and menu.visible
        )
        if place == len(usable) and (menu := next(menus, None)):
            self.move_to(None)
            self._menu = menu
        elif wrap or place < len(usable):
            self.move_to(usable[place % len(usable)])

    def _read_pad(self, player: int, pad: Pad) -> None:
        """Keys press no buttons while a field has the focus, so these are a gamepad's."""
        field, menu = self.focused, self._menu
        if field is None:
            usable = list(filter(_usable, self.fields))
            if menu is None or menu.removed or not usable or not pad.pressed("up"):
                return
            if not any(item.enabled for item in menu.items[: menu.selected]):
                use_up(pad, "up")
                self.move_to(usable[-1])
        elif field._any_player or field.player == player:
            if pad.pressed("a"):
                grid = LetterGrid(field.bounds, field._editor, self._apply, player)
                self._grid = self._scene.add(grid)
            elif pad.pressed("start"):
                use_up(pad, "start")
                self._apply(TextEdit("submit"))
            elif way := pad.pressed("down") - pad.pressed("up"):
                use_up(pad, "up", "down")
                self._move_on(field, way, wrap=True)

    def _close_grid(self) -> None:
        if self._grid is not None:
            self._grid.remove()
            self._grid = None


def _usable(field: Field) -> bool:
    return field.enabled and field.visible
