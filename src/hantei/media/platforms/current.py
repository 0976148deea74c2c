"""The parts of the platform that this is running on. The other's are never imported."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hantei.media.platforms.interfaces import Speaker, Window
    from hantei.media.text.fonts import Face

IN_BROWSER = sys.platform == "emscripten"


def open_window(size: tuple[int, int], title: str, pixel_art: bool) -> "Window":
    if IN_BROWSER:
        from hantei.media.platforms.browser import window as browser

        return browser.Window(size, title, pixel_art)
    from hantei.media.platforms.desktop import window as desktop

    return desktop.Window(size, title, pixel_art)


def new_speaker() -> "Speaker":
    if IN_BROWSER:
        from hantei.media.platforms.browser import speaker as browser

        return browser.Speaker()
    from hantei.media.platforms.desktop.sound import speaker as desktop

    return desktop.Speaker()


def fallback_face() -> "Face | None":
    """A font for every character, where the platform has one. Elsewhere, files are searched."""
    if IN_BROWSER:
        from hantei.media.platforms.browser.fonts import BrowserFace

        return BrowserFace()
    return None


def system_languages() -> list[str]:
    """The player's languages, most wanted first, as the system or the browser spells them."""
    if IN_BROWSER:
        from hantei.media.platforms.browser.host import worker

        return str(worker.languages()).split()
    from hantei.media.platforms.desktop import languages

    return languages.system_languages()


def data_folder() -> Path:
    """Where saves go: `HANTEI_DATA` if it is set, and else the user's data folder."""
    if IN_BROWSER:
        from hantei.media.platforms.browser.storage import FOLDER

        return FOLDER
    import platformdirs

    chosen = os.environ.get("HANTEI_DATA")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("hantei", False)


def persist(path: Path) -> None:
    """Make a change to a file of the data folder outlast this run. On a disk, it does already."""
    if IN_BROWSER:
        from hantei.media.platforms.browser import storage

        storage.persist(path)
