"""The engine's own part of a game's saved data."""

from collections.abc import Sequence
from typing import Any, Protocol


class SavedGame(Protocol):
    """As much of a `Game` as settings and records read."""

    saved: dict[str, Any]
    steps_per_second: int

    @property
    def pads(self) -> Sequence[object]: ...


def engine_section(game: SavedGame, name: str) -> dict[str, Any]:
    """Our part of the saved data, to write to. A part of the wrong type is replaced."""
    section = game.saved
    for key in ("hantei", name):
        if not isinstance(section.get(key), dict):
            section[key] = {}
        section = section[key]
    return section


def engine_value(game: SavedGame, *path: str) -> Any:
    """A value from our part of the saved data, or None. Reading changes nothing."""
    value: Any = game.saved
    for key in ("hantei", *path):
        value = value.get(key) if isinstance(value, dict) else None
    return value
