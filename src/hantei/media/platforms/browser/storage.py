"""Saves are ordinary files in Python's memory, and the page keeps a copy of each."""

from pathlib import Path

from hantei.media.platforms.browser.host import tell_page

FOLDER = Path("/data")  # page/worker.js puts the page's copies here before Python starts.


def persist(path: Path) -> None:
    text = path.read_text("utf-8", "backslashreplace") if path.exists() else None
    tell_page("save", name=path.name, text=text)
