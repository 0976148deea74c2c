"""An error as live reload shows it: the user's own line first, then its callers."""

import linecache
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from hantei._errors import HanteiError
from hantei._suggest import did_you_mean
from hantei.engine.diagnostics.stalls.stall import Stall
from hantei.tools.reloading.source import GameSource

_MOST_CALLERS = 4


@dataclass(frozen=True)
class ErrorReport:
    """What went wrong and where.

    Attributes:
        place: The user's file and line nearest to the error.
        code: The text of that line.
        message: The error itself.
        callers: The user's other lines that led there, nearest first.
    """

    place: str
    code: str
    message: str
    callers: tuple[str, ...]

    def __str__(self) -> str:
        code = [f"    {self.code}"] if self.code else []
        return "\n".join([self.place, *code, self.message, *self.callers])


def describe(error: BaseException, source: GameSource) -> ErrorReport:
    if isinstance(error, HanteiError) and isinstance(error.__cause__, SyntaxError):
        error = error.__cause__
    frames = traceback.extract_tb(error.__traceback__)
    lines = [(frame.filename, frame.lineno or 0, frame.name) for frame in frames]
    message = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno or 0, "<module>"))
        message = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, HanteiError):
        message = str(error)
    elif isinstance(error, AttributeError) and error.name and "Did you mean" not in message:
        message += did_you_mean(error.name, dir(error.obj)).replace(" ", "\n", 1)
    return _report(reversed(lines), source.without_folder(message), source)


def describe_stall(stall: Stall, source: GameSource) -> ErrorReport:
    return _report(stall.places, f"This has not returned.\n{stall.advice}", source)


def _report(lines: Iterable[tuple[str, int, str]], message: str, source: GameSource) -> ErrorReport:
    """`lines` has a file, a line's number and a function for each call, nearest first."""
    root = source.file.parent
    own = list(dict.fromkeys(line for line in lines if source.owns(line[0])))
    if not own:
        return ErrorReport(source.file.name, "", message, ())
    place, *callers = [
        f"{Path(file).relative_to(root).as_posix()}, line {number}"
        + ("" if function.startswith("<") else f", in {function}")
        for file, number, function in own
    ]
    code = linecache.getline(*own[0][:2]).strip()
    return ErrorReport(
        place, code, message, tuple(f"from {each}" for each in callers[:_MOST_CALLERS])
    )
