"""SDL's text input, its input method and the clipboard, turned into edits."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

import pygame

from hantei.media.platforms.desktop import long_compositions
from hantei.media.platforms.text_input import TextEdit, edit_of_key

_REPEAT_DELAY, _REPEAT_PERIOD = 0.45, 1 / 30  # seconds
_REPEATING = ("move", "select", "erase")


class TextInput:
    """Off until `start`, so that held keys go to no input method and open no accent menu."""

    def __init__(self, now: Callable[[], float] = time.perf_counter) -> None:
        self._now = now
        self.stop()

    def start(self, key_is_held: bool) -> None:
        self.stop()
        self.active = True
        # The system repeats the key that led to the field for as long as it is held.
        self._skipping_repeats = key_is_held
        long_compositions.enable()
        pygame.key.start_text_input()

    def stop(self) -> None:
        self.active = self._skipping_repeats = self._just_composed = False
        self._in_shortcut = False
        self._composition = ""
        self._repeat: tuple[str, TextEdit, float] | None = None
        pygame.key.stop_text_input()

    def get_events(self) -> list[pygame.Event]:
        return long_compositions.get_events() if self.active else pygame.event.get()

    def takes_key(self, key: str) -> bool:
        """Whether a key that went down is the input method's, which also uses Esc and F6 to F10."""
        # Some report the Enter or Esc that ends a composition before its end, and some after.
        ended_it, self._just_composed = self._just_composed and key in ("return", "escape"), False
        self._skipping_repeats = False
        return bool(self._composition) or ended_it

    def key_down(self, key: str, modifiers: int) -> Iterator[TextEdit]:
        ctrl, alt = bool(modifiers & pygame.KMOD_CTRL), bool(modifiers & pygame.KMOD_ALT)
        # With Ctrl, X11 still types a digit, or a letter that is not Latin.
        self._in_shortcut = ctrl and not alt and len(key) == 1
        edit = edit_of_key(
            key,
            shift=bool(modifiers & pygame.KMOD_SHIFT),
            ctrl=ctrl,
            alt=alt,
            meta=bool(modifiers & pygame.KMOD_GUI),
            mac=sys.platform == "darwin",
        )
        self._repeat = None
        if edit is None:
            return
        if edit.kind in _REPEATING:  # pygame drops the system's own repeats.
            self._repeat = key, edit, self._now() + _REPEAT_DELAY
        yield TextEdit("insert", _clipboard()) if edit.kind == "paste" else edit

    def key_up(self, key: str, others_held: bool) -> None:
        self._skipping_repeats &= others_held
        self._in_shortcut = False
        if self._repeat and self._repeat[0] == key:
            self._repeat = None

    def translate(self, event: pygame.Event) -> Iterator[TextEdit]:
        """For a TEXTINPUT or TEXTEDITING event."""
        before = self._composition
        if event.type == pygame.TEXTINPUT:
            self._composition = ""
            if not self._skipping_repeats and not self._in_shortcut:
                yield TextEdit("insert", event.text)
        elif event.text or before:
            self._skipping_repeats, self._in_shortcut, self._repeat = False, False, None
            self._composition = event.text
            start = len(event.text) if event.start < 0 else event.start  # -1 is for "not known".
            yield TextEdit("compose", event.text, start, start + max(0, event.length))
        self._just_composed |= bool(before) and not self._composition

    def end_frame(self) -> Iterator[TextEdit]:
        """The repeat of a held key, if one is due."""
        self._just_composed = False
        if self._repeat is not None:
            (key, edit, due), now = self._repeat, self._now()
            if now >= due:
                self._repeat = key, edit, max(due + _REPEAT_PERIOD, now)
                yield edit


def copy(text: str) -> None:
    with contextlib.suppress(pygame.error):  # Another program may be holding the clipboard.
        pygame.scrap.put_text(text)


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
