"""A box on the screen that the player types in."""

import inspect
from collections.abc import Callable, Sized
from typing import TYPE_CHECKING, Any, cast

from hantei.engine.core.game import game_state
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.ui import theme
from hantei.engine.ui.text_field.editor import LineEditor
from hantei.engine.ui.text_field.focus import FieldFocus
from hantei.engine.ui.text_field.line_view import LineView, text_size
from hantei.geometry import Box
from hantei.media.platforms.text_input import MAX_TEXT

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas


class TextField(GameObject):
    r"""One line of text to type in, fixed on the screen. A scene's first field has the focus.

    While a field has the focus, keys type and press no buttons. On a gamepad, A opens a grid of
    letters.

    >>> import hantei as ht
    >>> game = ht.Game(ht.Scene)
    >>> field = game.scene.add(ht.TextField(ht.Box(200, 220, 240, 36)))
    >>> game.step(ht.Input.of(text="はな\n"))
    >>> field.text, field.submitted
    ('はな', True)

    Args:
        box: Where it is, in screen pixels. Its height sets the size of the letters.
        text: What it holds at first.
        placeholder: Shown dimly while it is empty.
        max_length: The most that `len(field.text)` can be, up to 1,000.
        allowed: The only characters that can be typed, such as "0123456789".
        on_submit: Called with the text for Enter, or for Start or OK on a gamepad. Without it,
            the focus moves on to the next field, or to the scene's `Menu`.
        **attributes: Any attribute of a `GameObject`, such as `color`, or `focused=False`.
            With `player`, only that player's gamepad works it.

    Attributes:
        enabled: A disabled field is dimmed and cannot have the focus.
        submitted: True on the step in which it is submitted.
    """

    kind = None
    parallax = 0
    order = 1000
    enabled: bool = True
    submitted: bool = False

    def __init__(
        self,
        box: Box,
        text: str = "",
        *,
        placeholder: str = "",
        max_length: int = 100,
        allowed: str | None = None,
        on_submit: Callable[[str], object] | None = None,
        **attributes: Any,
    ) -> None:
        if type(max_length) is not int or not 1 <= max_length <= MAX_TEXT:
            raise ValueError(
                f"max_length must be a whole number from 1 to {MAX_TEXT}, not {max_length!r}."
            )
        if allowed is not None and not (isinstance(allowed, str) and allowed):
            raise TypeError(f'allowed needs characters, such as "0123456789", not {allowed!r}.')
        _check_on_submit(on_submit)
        self._editor, self._view = LineEditor(max_length, allowed), LineView()
        self._focus: FieldFocus | None = None
        self._wants_focus: bool | None = None
        self._any_player = "player" not in attributes
        self.text, self.placeholder, self.on_submit = text, placeholder, on_submit
        x, y, w, h = _parts_of(box)
        super().__init__(x, y, size=(w, h), **attributes)

    @property
    def text(self) -> str:
        """What it holds. Setting it to other text puts the caret at the end."""
        return self._editor.text

    @text.setter
    def text(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f"A field's text must be a str, not {text!r}. Write str(...) round it.")
        self._editor.set_text(text)

    @property
    def selection(self) -> tuple[int, int]:
        """The indexes at which the selection starts and ends. With none, both are the caret's."""
        return self._editor.selection

    @selection.setter
    def selection(self, indexes: tuple[int, int]) -> None:
        if not isinstance(indexes, tuple | list) or [type(each) for each in indexes] != [int, int]:
            raise ValueError(f"selection must be two indexes, such as (0, 3), not {indexes!r}.")
        self._editor.select(*indexes)

    @property
    def focused(self) -> bool:
        """Whether typing goes to this field. Set it to False to give the keys back to the game."""
        return bool(self._wants_focus) if self._focus is None else self._focus.focused is self

    @focused.setter
    def focused(self, value: bool) -> None:
        if self._focus is None:
            self._wants_focus = bool(value)
        elif value:
            self._focus.move_to(self)
        else:
            self._focus.release(self)

    def remove(self) -> None:
        self._leave_focus()
        super().remove()

    def draw(self, canvas: "Canvas") -> None:
        box, focus = self.bounds, self._focus
        focused = self.focused and self.scene is self.game.scene
        accent, size = self.color or self.game.accent, text_size(box.h)
        if self.image is not None or self.animations:
            super().draw(canvas)
        else:
            rim = accent if focused else theme.FADED if self.enabled else theme.RAISED
            canvas.box(box, (*theme.INK, 230), radius=size * 0.4)
            canvas.box(box, rim, width=2 if size > 8 else 1, radius=size * 0.4)
        margin = room = size * 0.625
        if focused and focus and not focus.grid and game_state(self.game).input.has_gamepad:
            room += size * 1.5
            button = (box.right - size * 1.1, box.center.y)
            canvas.circle(button, size * 0.68, accent)
            canvas.text("A", button, size=size, color=theme.INK, anchor="center")
        area = Box(box.x + margin, box.y, max(1, box.w - margin - room), box.h)
        if self.placeholder and not self.text and not self._editor.composition:
            place = (area.left + 4, area.center.y)
            theme.draw_fitted(
                canvas, self.placeholder, place, area.w - 4, size, color=theme.FADED, anchor="left"
            )
        ink = theme.TEXT if self.enabled else theme.FADED
        caret_x = self._view.draw(canvas, self._editor, area, ink, accent if focused else None)
        second = self.game.steps_per_second
        if focused and focus and (self.scene.steps - focus.last_edit) % second < second * 0.6:
            canvas.box(
                Box(caret_x + 1, area.center.y - size * 0.625, size / 8, size * 1.25), accent
            )

    def __hantei_join__(self, scene: Scene) -> None:
        super().__hantei_join__(scene)
        self._leave_focus()  # That of the scene which it is carried from.
        state = scene_state(scene)
        if not isinstance(state.text_entry, FieldFocus):
            state.text_entry = FieldFocus(scene)
        self._focus = state.text_entry
        self._focus.add(self, self._wants_focus)

    def _leave_focus(self) -> None:
        if self._focus is not None:
            self._focus.remove(self)
            self._focus = self._wants_focus = None


def _parts_of(box: Any) -> tuple[float, float, float, float]:
    if isinstance(box, Box):
        return box.x, box.y, box.w, box.h
    if isinstance(box, str) or not isinstance(box, Sized) or len(box) != 4:
        raise TypeError(f"A TextField needs a box, such as ht.Box(200, 220, 240, 36), not {box!r}.")
    return _parts_of(Box(*cast(Any, box)))


def _check_on_submit(on_submit: Any) -> None:
    if on_submit is None:
        return
    try:
        inspect.signature(on_submit).bind("")
    except ValueError:
        pass  # Some built-in functions do not say what they take.
    except TypeError:
        raise TypeError(
            f"on_submit needs a function that takes the text, as in lambda text: ..., "
            f"not {on_submit!r}."
        ) from None
