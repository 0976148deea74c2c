"""A line of text with a caret and a selection, and what each edit does to it."""

from bisect import bisect_left, bisect_right

from hantei.engine.ui.text_field.characters import boundaries, is_space, one_line, word_boundaries
from hantei.media.platforms.text_input import TextEdit


class LineEditor:
    """It knows nothing of fonts.

    Attributes:
        anchor: The end of the selection that the caret is not at.
        composition: An input method's unfinished text, which is not yet part of `text`.
        converting: The start and end of the part of it that the input method is working on.
    """

    def __init__(self, max_length: int, allowed: str | None) -> None:
        self.max_length, self._allowed = max_length, allowed
        self.text = self.composition = ""
        self.anchor = self.caret = 0
        self.converting = (0, 0)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    def set_text(self, text: str) -> None:
        text = _cut(one_line(text), self.max_length)
        if text != self.text:
            self.text = text
            self.anchor = self.caret = len(text)

    def select(self, anchor: int, caret: int) -> None:
        places = boundaries(self.text)
        self.anchor, self.caret = (
            places[max(0, bisect_right(places, index) - 1)] for index in (anchor, caret)
        )

    def accepts(self, text: str) -> bool:
        return self._allowed is None or all(char in self._allowed for char in text)

    def apply(self, edit: TextEdit) -> None:
        kind = edit.kind
        if kind == "insert":
            self._insert(edit.text)
        elif kind == "compose":
            self.composition = one_line(edit.text)
            start, end = (min(index, len(self.composition)) for index in (edit.start, edit.end))
            self.converting = start, max(start, end)
        elif kind == "move":
            collapses = self.selected and edit.text in ("left", "right")
            place = self.selection[edit.text == "right"] if collapses else self._reach(edit.text)
            self.anchor = self.caret = place
        elif kind == "select":
            self.caret = self._reach(edit.text)
        elif kind == "erase":
            if not self.selected:
                self.caret = self._reach(edit.text)
            self._replace_selection("")
        elif kind == "cut":
            self._replace_selection("")
        elif kind in ("click", "drag"):
            self.select(edit.start if kind == "click" else self.anchor, edit.start)
        elif kind == "select all":
            self.select(0, len(self.text))
        elif kind == "select word" and self.text:
            words = word_boundaries(self.text)
            after = bisect_right(words, min(edit.start, len(self.text) - 1))
            self.select(words[after - 1], words[after])

    def _insert(self, text: str) -> None:
        self.composition = ""
        room = self.max_length - len(self.text) + len(self.selected)
        text = _cut("".join(filter(self.accepts, one_line(text))), room)
        if text:  # A letter that is refused must not erase the selection.
            self._replace_selection(text)

    def _replace_selection(self, text: str) -> None:
        start, end = self.selection
        self.text = self.text[:start] + text + self.text[end:]
        self.anchor = self.caret = start + len(text)

    def _reach(self, motion: str) -> int:
        """Where the caret gets to."""
        text, caret = self.text, self.caret
        if motion in ("home", "end"):
            return 0 if motion == "home" else len(text)
        if motion in ("left", "right"):
            places = boundaries(text)
        else:
            starts = [index for index in word_boundaries(text)[1:-1] if not is_space(text[index])]
            places = [0, *starts, len(text)]
        if motion.endswith("left"):
            return places[max(0, bisect_left(places, caret) - 1)]
        return places[min(len(places) - 1, bisect_right(places, caret))]


def _cut(text: str, length: int) -> str:
    """No longer than `length`, and not ending inside a character."""
    if len(text) <= length:
        return text
    return text[: max(index for index in boundaries(text[: length + 1]) if index <= length)]
