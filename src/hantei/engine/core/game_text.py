"""A game's language and font, as text sees them while the game starts, steps or draws."""

import os
import warnings
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from hantei.engine.core.asset_folders import home_folders
from hantei.engine.saves.language_choice import LanguageChoice
from hantei.engine.saves.section import SavedGame
from hantei.media.assets.library import Assets, caches_of, named_font
from hantei.media.text.context import TextContext
from hantei.media.text.fonts import Font, with_fallback
from hantei.media.translation.catalogue import Catalogue
from hantei.media.translation.files import locale_folder
from hantei.media.translation.languages import names_of
from hantei.media.translation.translations import Translations

_FontName = str | os.PathLike[str]
Fonts = _FontName | Sequence[_FontName]


class GameText(TextContext):
    """For the rules, so it is the same on every machine."""

    choice: LanguageChoice
    drawn: "DrawnText"

    def __init__(self, translations: Translations, given: str | None, fonts: Fonts | None) -> None:
        self.translations, self.given, self._fonts = translations, given, fonts

    def begin(self, game: SavedGame, assets: Assets) -> None:
        """For step 0, once the game has its saved data and knows where its files are."""
        self.choice = LanguageChoice(game, self.translations, self.given)
        self.font = _font_of(self._fonts, assets)
        self.drawn = DrawnText(self, assets)

    def catalogue(self) -> Catalogue | None:
        return self.translations.catalogue(self.choice.current)


class DrawnText(TextContext):
    """For drawing. Where no font has the language's letters, the original is better than boxes."""

    def __init__(self, text: GameText, assets: Assets) -> None:
        self._text, self._typesetter = text, caches_of(assets).typesetter
        self.font = text.font
        self._drawable: dict[str, bool] = {}

    def catalogue(self) -> Catalogue | None:
        code = self._text.choice.current
        catalogue = self._text.translations.catalogue(code)
        if catalogue is None:
            return None
        if code not in self._drawable:
            self._drawable[code] = self.can_draw(code)
            if not self._drawable[code]:
                warnings.warn(
                    f"No font has the letters of {names_of(code)[1]}, so text is not translated. "
                    'Put such a font beside the game, and pass font="NAME.ttf" to ht.run.',
                    stacklevel=1,
                )
        return catalogue if self._drawable[code] else None

    def can_draw(self, code: str) -> bool:
        return self._typesetter.can_draw(names_of(code)[0], self.font)


def translations_of(first_scene: Any, source_language: str) -> Translations:
    """From the `locale` folder beside the first scene's file, or in a package above it."""
    origin = first_scene if callable(first_scene) else type(first_scene)
    depth = str(getattr(getattr(origin, "func", origin), "__module__", "")).count(".")
    nearest = (_nearest_locale(home, depth) for home in home_folders(origin))
    return Translations(dict.fromkeys(filter(None, nearest)), source_language)


def _nearest_locale(home: Path, depth: int) -> Path | None:
    return next(filter(None, map(locale_folder, [home, *home.parents][: depth + 1])), None)


def _font_of(names: Fonts | None, assets: Assets) -> Font | None:
    """One font that takes each character from the first of these that has it."""
    if names is None:
        return None
    listed: Any = names if isinstance(names, list | tuple) else [names]
    if not listed or not all(isinstance(name, str | os.PathLike | Font) for name in listed):
        raise TypeError(f'font is a file\'s name, such as "pixel.ttf", or a list, not {names!r}.')
    return reduce(with_fallback, [named_font(name, assets) for name in listed])
