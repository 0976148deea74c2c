"""Which language a game is in: the one given from outside, the player's, or the game's own."""

import warnings
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from hantei.engine.saves.section import SavedGame, engine_section, engine_value
from hantei.media.translation.languages import best_match, checked_code
from hantei.media.translation.translations import ENGINE_LANGUAGE, Translations


class LanguageChoice:
    """`given` holds until the player chooses another. It is not saved, but is in a replay."""

    def __init__(self, game: SavedGame, translations: Translations, given: str | None) -> None:
        self._game, self._translations = game, translations
        self._given = None if given is None else _match(checked_code(given), translations.available)
        if given is not None and self._given is None:
            warnings.warn(self._lacking(given), stacklevel=1)

    @property
    def current(self) -> str:
        if self._given is not None:
            return self._given
        stored = engine_value(self._game, "settings", "language")
        chosen = _match(stored, self._translations.available) if isinstance(stored, str) else None
        return chosen or self._translations.source

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self._translations.offered, self.current]))

    def choose(self, code: str) -> None:
        match = _match(checked_code(code), self._translations.available)
        if match is None:
            raise ValueError(self._lacking(code))
        engine_section(self._game, "settings")["language"] = match
        self._given = None

    def _lacking(self, code: str) -> str:
        offered = ", ".join(self._translations.offered)
        return f"The game has no locale/{checked_code(code)}.po. Its languages are: {offered}."


def system_choice(
    wishes: list[str], translations: Translations, saved: Mapping[str, Any]
) -> str | None:
    """The language to give a game on this system. None if it would start in that anyway.

    Only a language of the whole game is taken, so that no screen is in two languages.
    """
    stored: Any = saved
    for key in ("hantei", "settings", "language"):
        stored = stored.get(key) if isinstance(stored, Mapping) else None
    if best_match([stored], translations.available):
        return None
    match = best_match([*wishes, ENGINE_LANGUAGE], translations.offered)
    return None if match == translations.source else match


@lru_cache(maxsize=64)
def _match(code: str, available: tuple[str, ...]) -> str | None:
    return best_match([code], available)
