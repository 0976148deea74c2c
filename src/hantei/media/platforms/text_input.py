"""Typing, in the same terms on every platform: what a field asks for, and the edits it gets."""

from typing import NamedTuple

MAX_TEXT = 1000
"""The most characters in a field, and so in one edit."""
MOTIONS = ("left", "right", "word left", "word right", "home", "end")
EDIT_KINDS = (
    *("insert", "compose", "move", "select", "erase", "click", "drag", "select word"),
    *("select all", "copy", "cut", "submit", "next", "previous"),
)


class TextEdit(NamedTuple):
    """One thing that the player does to a line of text. Replays hold these.

    | kind | text | start, end |
    | --- | --- | --- |
    | insert | what was typed or pasted | |
    | compose | an input method's unfinished text, or "" at its end | the part being converted |
    | move, select, erase | one of `MOTIONS` | |
    | click, drag, select word | | `start` is the index under the pointer |
    | select all, copy, cut, submit, next, previous | | |
    """

    kind: str
    text: str = ""
    start: int = 0
    end: int = 0


class TextRequest(NamedTuple):
    """The field that has the focus. Positions are in the game's screen pixels.

    Attributes:
        focus_count: Changes when the focus moves, which ends a composition.
        caret_x: Where an input method's candidate window goes, below `box`.
        selected: For a browser, which wants it at the moment that the player copies.
    """

    focus_count: int
    box: tuple[float, float, float, float]
    caret_x: float
    selected: str


_ERASING = {"backspace": "left", "delete": "right"}
_LINE_ENDS = {"left": "home", "right": "end"}
_SHORTCUTS = {"a": "select all", "c": "copy", "x": "cut", "v": "paste"}
_PLAIN = {"return": "submit", "up": "previous", "down": "next"}


def edit_of_key(
    key: str, *, shift: bool, ctrl: bool, alt: bool, meta: bool, mac: bool
) -> TextEdit | None:
    """What a key does in a field. The platform turns the kind "paste" into an "insert".

    >>> edit_of_key("left", shift=True, ctrl=True, alt=False, meta=False, mac=False)[:2]
    ('select', 'word left')
    """
    # Windows reports AltGr, which types letters, as Ctrl and Alt.
    command, by_word = (meta, alt) if mac else (ctrl and not alt, ctrl)
    if command and key in _SHORTCUTS:
        return TextEdit(_SHORTCUTS[key])
    if key == "insert" and (shift or ctrl):
        return TextEdit("paste" if shift else "copy")
    if key == "delete" and shift and not mac:
        return TextEdit("cut")
    if key == "tab" and not (ctrl or alt or meta):
        return TextEdit("previous" if shift else "next")
    if key in _PLAIN:
        return None if alt else TextEdit(_PLAIN[key])
    motion = _ERASING.get(key, key)
    if motion not in MOTIONS:
        return None
    if motion in _LINE_ENDS and mac and command:
        motion = _LINE_ENDS[motion]
    elif motion in _LINE_ENDS and by_word:
        motion = f"word {motion}"
    return TextEdit("erase" if key in _ERASING else "select" if shift else "move", motion)
