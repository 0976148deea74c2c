"""The languages of one game, and their catalogues."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from hantei.media.translation.catalogue import Catalogue
from hantei.media.translation.files import files_by_language
from hantei.media.translation.languages import checked_code, stand_ins

ENGINE_FOLDER = Path(__file__).with_name("locale")
ENGINE_LANGUAGE = "en"


class Translations:
    """A game's own files, with those of the ready-made screens behind them. Each is read once.

    Attributes:
        source: The language that the game is written in.
        offered: The languages that the whole game can be shown in, `source` first.
        available: Those, and the ones that only the ready-made screens have.
    """

    def __init__(self, folders: Iterable[Path], source: str) -> None:
        self.source = checked_code(source)
        self._files = files_by_language(folders)
        self.offered = tuple(dict.fromkeys([self.source, *self._files]))
        self.available = tuple(dict.fromkeys([*self.offered, ENGINE_LANGUAGE, *engine_files()]))
        self._catalogues: dict[str, Catalogue | None] = {}

    def catalogue(self, code: str) -> Catalogue | None:
        if code not in self._catalogues:
            own = [code] if code == self.source else stand_ins(code, self._files)
            files = [file for each in own for file in self._files.get(each, ())]
            files += engine_files_for(code)
            self._catalogues[code] = Catalogue(files) if files else None
        return self._catalogues[code]

    def __deepcopy__(self, memo: object) -> "Translations":
        return self


@cache
def engine_files() -> dict[str, list[Path]]:
    return files_by_language([ENGINE_FOLDER])


def engine_files_for(code: str) -> list[Path]:
    return [file for each in stand_ins(code, engine_files()) for file in engine_files()[each]]
