"""Ends an endless loop in the reader's code with an error, so that its line can be marked.

It runs in the browser. Python reports each turn of a loop and each call in the reader's file, and
this raises there once the browser has been kept waiting too long.
"""

import sys
import time
from types import CodeType

from js import queueMicrotask
from pyodide.ffi import create_once_callable

GUARDED_FILE = "main.py"
LIMIT_SECONDS = 4
# One slow call, such as the first import of the engine, is no loop. It counts for only this much.
LONGEST_TURN_SECONDS = 0.25
TOOL_ID = 4


class EndlessLoopError(Exception):
    pass


class LoopGuard:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.last_turn: float | None = None
        self.waited = 0.0

    def turn(self, code: CodeType, *_: int) -> object:
        if not code.co_filename.endswith(f"/{GUARDED_FILE}"):
            return sys.monitoring.DISABLE
        now = time.monotonic()
        if self.last_turn is None:
            queueMicrotask(create_once_callable(self.reset))  # Runs when Python next returns.
        else:
            self.waited += min(now - self.last_turn, LONGEST_TURN_SECONDS)
        self.last_turn = now
        if self.waited > LIMIT_SECONDS:
            raise EndlessLoopError(
                f"This ran for {LIMIT_SECONDS} seconds without ending, so it was stopped. "
                "hantei calls update at every step: a game needs no loop that waits."
            )
        return None

    def install(self) -> None:
        events = sys.monitoring.events
        sys.monitoring.use_tool_id(TOOL_ID, "loop guard")
        for event in (events.JUMP, events.PY_START):
            sys.monitoring.register_callback(TOOL_ID, event, self.turn)
        sys.monitoring.set_events(TOOL_ID, events.JUMP | events.PY_START)


if sys.monitoring.get_tool(TOOL_ID) is None:
    LoopGuard().install()
