"""Runs a function on the main thread, in the middle of whatever that is doing.

Python calls a signal's handler there between two bytecodes, and wakes `time.sleep` to do so.
Compiled code is never entered by one.
"""

import signal
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

if sys.platform == "win32":
    SIGNAL = signal.SIGINT  # The only one that wakes a sleep there. Ctrl+C is passed on.
else:
    SIGNAL = signal.SIGURG  # Programs seldom use it, and by default it is ignored.


class MainThreadCall:
    """Make and close it on the main thread, and `request` from any other.

    It does nothing if it is made on another thread, or while the program has replaced its handler.
    """

    def __init__(self, function: Callable[[FrameType], None]) -> None:
        self._function = function
        self._requested = False
        self._thread_id = threading.get_ident()
        self._previous: Any = signal.getsignal(SIGNAL)
        # None is a handler that was not set from Python, and so could not be put back.
        if threading.current_thread() is threading.main_thread() and self._previous is not None:
            signal.signal(SIGNAL, self._handle)

    def request(self) -> None:
        if self._requested or not self._is_installed():
            return
        self._requested = True
        if sys.platform == "win32":
            signal.raise_signal(SIGNAL)
        else:
            signal.pthread_kill(self._thread_id, SIGNAL)

    def close(self) -> None:
        if self._is_installed():
            signal.signal(SIGNAL, self._previous)

    def _is_installed(self) -> bool:
        return signal.getsignal(SIGNAL) == self._handle

    def _handle(self, number: int, frame: FrameType | None) -> None:
        requested, self._requested = self._requested, False
        if requested:
            if frame is not None:
                self._function(frame)
        elif callable(self._previous):
            self._previous(number, frame)
        elif number == signal.SIGINT and self._previous == signal.SIG_DFL:
            raise KeyboardInterrupt
