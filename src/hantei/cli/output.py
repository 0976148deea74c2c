"""What the commands print. Standard output is for results; all else goes to standard error."""

import io
import json
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import hantei
from hantei._errors import HanteiError
from hantei._places import is_users
from hantei.cli.tracebacks import own_traceback

if TYPE_CHECKING:
    from hantei.engine.core.game import Game

INTERRUPTED = 130
"""The exit status after Ctrl+C, as in a shell."""


def say(message: str) -> None:
    print(f"hantei: {message}", file=sys.stderr)


def print_warnings(messages: list[str]) -> None:
    for message in messages:
        say(f"warning: {message}")


def show_warning(
    message: Warning | str,
    category: type[Warning],
    filename: str,
    lineno: int,
    file: object = None,
    line: str | None = None,
) -> None:
    """One line for a warning, with its place if that is in the user's own code."""
    ours = Path(filename).is_relative_to(Path(hantei.__file__).parent)
    is_users_line = not ours and is_users({"__file__": filename})
    say(
        f"warning: {filename}, line {lineno}: {message}" if is_users_line else f"warning: {message}"
    )


@contextmanager
def short_errors() -> Iterator[None]:
    """Shows warnings in one line, exits 2 on bad input, and shortens a game's tracebacks."""
    _print_any_name()
    with warnings.catch_warnings():
        warnings.showwarning = show_warning
        try:
            yield
        except HanteiError as error:
            say(str(error))
            sys.exit(2)
        except Exception as error:
            if (short := own_traceback(error)) is None:
                raise
            sys.excepthook(type(error), error.with_traceback(short), short)
            sys.exit(1)


def _print_any_name() -> None:
    """A pipe on Windows has the system's code page. What that lacks is written as an escape."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors != "backslashreplace":
        sys.stdout.reconfigure(errors="backslashreplace")


def note_if_interpreted() -> None:
    if not hantei.COMPILED:
        say(
            "the collision core is not compiled. Results are the same, but slower. "
            "For full speed, install a C compiler and install again."
        )


@contextmanager
def only_json(wanted: bool) -> Iterator[None]:
    """Keep whatever a game prints out of the JSON on standard output."""
    with redirect_stdout(sys.stderr if wanted else sys.stdout):
        yield


def result_of(game: "Game", **more: object) -> dict[str, object]:
    """The result of a run."""
    return {
        "steps": game.steps,
        "score": game.top_score,
        "checksum": game.checksum(),
        "seed": game.seed,
        "compiled": hantei.COMPILED,
        **more,
    }


def report(game: "Game", as_json: bool, **more: object) -> None:
    result = result_of(game, **more)
    if as_json:
        print(json.dumps(result))
    else:
        print("{steps} steps, score {score}, seed {seed}, checksum {checksum}".format(**result))
