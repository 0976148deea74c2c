"""From the player's typing, and clicks in a field, to the edits of each step."""

import unicodedata

from hantei.engine.input.text_entry import TextEntry
from hantei.geometry import Point
from hantei.media.platforms.text_input import MAX_TEXT, TextEdit

_DOUBLE_CLICK_STEPS = 24
_CLICKS = ("click", "select word", "select all")


class TypingControls:
    """A click becomes an index here, outside the game, because fonts decide where letters are.

    Attributes:
        entry: The fields of the top scene, while the player can type in them.
        active: Whether one of them has the focus, so that keys are not buttons.
        shift: The Shift keys that are held.
    """

    def __init__(self) -> None:
        self.entry: TextEntry | None = None
        self.active = False
        self.shift: set[str] = set()
        self._edits: list[TextEdit] = []
        self._composing = self._was_held = False
        self._dragged_to: int | None = None
        self._samples = 0
        self._last_click = (-1, 0, 0)  # Its index, its sample, and how many came just before it.

    def follow(self, entry: TextEntry | None) -> None:
        active = entry is not None and entry.request() is not None
        if entry is not self.entry or not active:
            self._edits.clear()
            self._composing = False
        self.entry, self.active = entry, active

    def add(self, edit: TextEdit) -> None:
        if not self.active:
            return
        if edit.kind in ("insert", "compose"):
            self._composing = edit.kind == "compose" and bool(edit.text)
            # macOS keeps か and its mark apart, in the names of files for example.
            edit = edit._replace(text=unicodedata.normalize("NFC", edit.text[:MAX_TEXT]))
        self._edits.append(edit)

    def sample(self, point: Point, held: bool) -> tuple[TextEdit, ...]:
        """`held` says whether the left button or a finger is down, at `point`."""
        pressed, self._was_held = held and not self._was_held, held
        if self.entry is None:
            return ()
        self._samples += 1
        edits, self._edits = self._edits, []
        if self.entry.composing and not self._composing and not edits:
            edits.append(TextEdit("compose"))  # Left over from before a rewind or a dialog.
        if pressed:
            self._dragged_to = index = self.entry.index_at(point, dragging=False)
            if index is not None:
                edits.insert(0, TextEdit(self._kind_of_click(index), start=index))
        elif held and self._dragged_to is not None:
            index = self.entry.index_at(point, dragging=True)
            if index is not None and index != self._dragged_to:
                self._dragged_to = index
                edits.insert(0, TextEdit("drag", start=index))
        return tuple(edits)

    def _kind_of_click(self, index: int) -> str:
        last_index, when, count = self._last_click
        again = index == last_index and self._samples - when <= _DOUBLE_CLICK_STEPS
        count = (count + 1) % len(_CLICKS) if again else 0
        self._last_click = index, self._samples, count
        return "drag" if self.shift else _CLICKS[count]
