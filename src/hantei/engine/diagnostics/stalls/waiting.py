"""Tells from a stack whether it waits for a person or for the system, which is no stall."""

import builtins
import dis
from collections.abc import Iterator, Sequence
from types import FrameType

from hantei.engine.diagnostics.places import is_engine, is_users, module_name

# PyCharm and debugpy are built on pydevd; IDLE, Spyder, ipdb and PuDB on bdb.
_DEBUGGERS = ("bdb.", "pdb.", "pydevd", "_pydev", "debugpy.", "wingdb")
_PROMPTS = ("code.", "IPython.", "getpass.", "tkinter.")
_THONNY_PAUSE = "_fetch_next_debugger_command"  # Its other frames are there during any print.
_WINDOW_SYSTEM = "hantei.media.platforms."  # Windows holds the loop while a window is dragged.


def is_waiting(frames: Sequence[FrameType]) -> bool:
    for frame in frames:
        module = module_name(frame.f_globals) + "."
        if module.startswith((*_DEBUGGERS, *_PROMPTS, _WINDOW_SYSTEM)):
            if not is_users(frame.f_globals):
                return True
        elif frame.f_code.co_name == _THONNY_PAUSE:
            return True
    return any(_asks_a_person(frame) for frame in frames if not is_engine(frame.f_globals))


def _asks_a_person(frame: FrameType) -> bool:
    """`input` has no frame of its own, so this looks at the line that is running."""
    for instruction in _running_line(frame):
        name = instruction.argval
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            if frame.f_globals.get(name, vars(builtins).get(name)) is builtins.input:
                return True
        elif instruction.opname not in ("LOAD_ATTR", "LOAD_METHOD"):
            continue
        if name in ("stdin", "message_box"):
            return True
    return False


def _running_line(frame: FrameType) -> Iterator[dis.Instruction]:
    code, number = frame.f_code, frame.f_lineno
    spans = [range(start, end) for start, end, line in code.co_lines() if line == number]
    return (each for each in dis.get_instructions(code) if any(each.offset in s for s in spans))
