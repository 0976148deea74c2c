"""Where a packed game's messages go on Windows, which starts it with no console."""

import ctypes
import io
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PARENT_PROCESS = -1
_ERROR_ICON = 0x10
_SHOWN_LINES = 20


@contextmanager
def visible_errors() -> Iterator[None]:
    """Write to the terminal that started the game. With none, show a failure in a message box."""
    log = io.StringIO()
    if sys.stdout is None or sys.stderr is None:
        has_terminal = _attach_to_terminal()
        stream = open("CONOUT$", "w", encoding="utf-8") if has_terminal else log  # noqa: SIM115
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream
    try:
        yield
    except Exception:  # PyInstaller's own message box would hold up a run that has no player.
        traceback.print_exc()
        _show_failure(log.getvalue() if sys.stderr is log else "")
        sys.exit(1)
    except SystemExit as end:
        if end.code and sys.stderr is log:
            _show_failure(end.code if isinstance(end.code, str) else log.getvalue())
        raise


def _attach_to_terminal() -> bool:
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
    return False


def _show_failure(text: str) -> None:
    if sys.platform == "win32" and text:
        last = "\n".join(text.splitlines()[-_SHOWN_LINES:])
        ctypes.windll.user32.MessageBoxW(None, last, Path(sys.executable).stem, _ERROR_ICON)
