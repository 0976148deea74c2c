"""From an error, a stall or a dead worker to a finding that reads the same on any machine."""

import os
import re
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path

from hantei._places import Place, is_users
from hantei.engine.diagnostics.stalls.stall import Stall
from hantei.engine.runtime.trial import Recording
from hantei.tools.playtest.model import Cause, Finding, Kind
from hantei.tools.workers.process import Loss

_MOST_LINES = 4
_LONGEST_MESSAGE = 500
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_NUMBER = re.compile(r"-?\d[\d.e]*")
_LOGGED_CALL = re.compile(r'^  File "(.*)", line (\d+) in (.*)$', re.MULTILINE)


def of_error(error: BaseException, recording: Recording, folder: Path) -> Finding:
    """The cause is the kind of error, and the innermost of the game's own lines.

    If the engine's call of one of the game's functions failed, only the message tells which.
    """
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if is_users(frame.f_globals)]
    places = [Place(f.f_code.co_filename, line, f.f_code.co_name) for f, line in own]
    if places and isinstance(error, RecursionError):  # Which line of it comes last is chance.
        counts = Counter(places)
        places = [min(each for each in counts if counts[each] >= max(counts.values()) - 1)]
    message = traceback.format_exception_only(type(error), error)
    text = _ADDRESS.sub("", "".join(message).strip()).replace(os.path.join(folder, ""), "")
    text = re.sub(r"^hantei\.[\w.]+\.(?=\w+:)", "", text)
    kind: Kind = "draw" if recording.phase == "draw" else "exception"
    where = _named(places[-1], folder) if places else _NUMBER.sub("", text[:_LONGEST_MESSAGE])
    cause = Cause(kind, type(error).__name__, where)
    return Finding(cause, text[:_LONGEST_MESSAGE], recording, _lines(places, folder))


def of_stall(stall: Stall, recording: Recording, folder: Path) -> Finding:
    """The cause is the function, since where in it a stall is seen may be chance."""
    finding = _hang(list(reversed(stall.places)), recording, folder)
    advice = "If it is only slow, give a longer --timeout." if stall.is_only_slow else stall.advice
    finding.lines.append(advice)
    return finding


def of_loss(loss: Loss, recording: Recording, folder: Path) -> Finding:
    """Python logs a stack as it crashes, and the heartbeat has it do so in a hang."""
    inside = os.path.join(folder, "")
    calls = [(_unescaped(file), int(line), name) for file, line, name in _logged_calls(loss)]
    places = [Place(*call) for call in reversed(calls) if call[0].startswith(inside)]
    if loss.is_hang:
        return replace(_hang(places, recording, folder), lost_worker=True)
    cause = Cause("crash", str(loss), _named(places[-1], folder) if places else "")
    return Finding(cause, f"Python {loss}", recording, _lines(places, folder), lost_worker=True)


def _hang(places: list[Place], recording: Recording, folder: Path) -> Finding:
    function = places[-1].function if places else ""
    cause = Cause("hang", function, _relative(places[-1].file, folder) if places else "")
    what = "The game" if function.startswith("<") or not function else f"{function}()"
    return Finding(cause, f"{what} does not return", recording, _lines(places, folder))


def _logged_calls(loss: Loss) -> list[tuple[str, str, str]]:
    return _LOGGED_CALL.findall(loss.log.replace("\r\n", "\n"))


def _unescaped(text: str) -> str:
    """The log is ASCII. A backslash of a Windows path is not escaped, so only try."""
    pattern = r"\\x[89a-f][0-9a-f]|\\u[0-9a-f]{4}|\\U[0-9a-f]{8}"
    guess = re.sub(pattern, lambda match: chr(min(int(match[0][2:], 16), 0x10FFFF)), text)
    return text if os.path.exists(text) else guess


def _lines(places: list[Place], folder: Path) -> list[str]:
    lines = []
    for place in places[-_MOST_LINES:]:
        lines += [_named(place, folder), *[f"    {place.code}"] * bool(place.code)]
    return lines


def _named(place: Place, folder: Path) -> str:
    inside = "" if place.function.startswith("<") else f", in {place.function}"
    return f"{_relative(place.file, folder)}, line {place.line}{inside}"


def _relative(file: str, folder: Path) -> str:
    path = Path(file)
    return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else path.name
