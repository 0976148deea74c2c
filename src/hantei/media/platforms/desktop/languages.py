"""The languages that the player has chosen in the operating system."""

import os
import sys
from pathlib import Path

_MUI_LANGUAGE_NAME = 8
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_languages() -> list[str]:
    """Most wanted first, as the system spells them."""
    # On Windows and macOS a terminal sets LANG, often to English whatever the system shows.
    listed = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    native = {"win32": _of_windows, "darwin": _of_macos}.get(sys.platform, list)
    locales = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    return listed + (native() or [*filter(None, locales)][:1])


def _of_windows() -> list[str]:
    import ctypes

    names = ctypes.create_unicode_buffer(1024)
    count, length = ctypes.c_ulong(), ctypes.c_ulong(len(names))
    ask = vars(ctypes)["windll"].kernel32.GetUserPreferredUILanguages
    if not ask(_MUI_LANGUAGE_NAME, ctypes.byref(count), names, ctypes.byref(length)):
        return []
    return "".join(names[: length.value]).split("\0")[: count.value]


def _of_macos() -> list[str]:
    import plistlib

    try:
        with (Path.home() / _MAC_PREFERENCES).open("rb") as file:
            return [str(name) for name in plistlib.load(file)["AppleLanguages"]]
    except (OSError, ValueError, KeyError, TypeError):
        return []
