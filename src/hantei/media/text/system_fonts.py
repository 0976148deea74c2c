"""The fonts that are installed, for characters that a game's own fonts lack."""

import unicodedata
import warnings
from collections.abc import Iterator
from pathlib import Path

import pygame

from hantei._errors import HanteiError
from hantei.media.platforms.current import fallback_face
from hantei.media.text.fonts import Face, OutlineFace, draws

# Names are pygame's. On Windows it files Yu Gothic Light as "yugothic", which is too thin. On
# macOS it names a font after its file, whose voicing marks it drops if they are stored apart.
_JAPANESE = (
    "notosanscjkjp notosansjp sourcehansansjp yugothicmedium meiryo msgothic yugothicregular "
    "ヒラギノ角ゴシックw4 ヒラキノ角コシックw4 ヒラギノ角ゴシックw3 ヒラキノ角コシックw3 "
    "hiraginosans hiraginokakugothicpron hiraginokakugothicpro ipaexgothic ipagothic takaogothic "
    "vlgothic yugothic"
)
_CHINESE_AND_KOREAN = (
    "microsoftyahei microsoftjhenghei pingfang pingfangsc hiraginosansgb "
    "malgungothic applesdgothicneo"
)
_GENERAL = "dejavusans notosans segoeui arial arialunicode arialunicodems helveticaneue freesans"
_HAN_STARTS = 0x2E80


class SystemFonts:
    """Finds an installed font for a character. Nothing is searched until one is needed."""

    def __init__(self) -> None:
        self._fallback = fallback_face()
        self._faces: dict[str, OutlineFace | None] = {}
        self._chosen: dict[str, Face | None] = {}
        self._warned = False

    def has(self, char: str) -> bool:
        if char not in self._chosen:
            if self._fallback is not None:
                self._chosen[char] = self._fallback if draws(self._fallback, char) else None
            else:
                self._chosen[char] = next((f for f in self._all(char) if f.has(char)), None)
        return self._chosen[char] is not None

    def face_for(self, char: str) -> Face | None:
        if self._fallback is not None:
            return self._fallback
        if not self.has(char) and not self._warned:
            self._warned = True
            name = unicodedata.name(char, "unnamed").lower()
            warnings.warn(
                f"No installed font has U+{ord(char):04X} ({name}), so it is drawn as a box. "
                'Put a font that has it beside the game, and pass font="NAME.ttf" to ht.run.',
                stacklevel=2,
            )
        return self._chosen[char]

    def _all(self, char: str) -> Iterator[OutlineFace]:
        for name in in_order_of_preference(installed_fonts(), char):
            if name not in self._faces:
                path = pygame.font.match_font(name)
                try:
                    self._faces[name] = OutlineFace(Path(path)) if path else None
                except HanteiError:  # bitmap and colour fonts that SDL cannot open
                    self._faces[name] = None
            if face := self._faces[name]:
                yield face


def in_order_of_preference(installed: list[str], char: str) -> list[str]:
    """For Han characters, Japanese forms come first."""
    wide = f"{_JAPANESE} {_CHINESE_AND_KOREAN}"
    preferred = f"{wide} {_GENERAL}" if ord(char) >= _HAN_STARTS else f"{_GENERAL} {wide}"
    return list(dict.fromkeys([*(n for n in preferred.split() if n in installed), *installed]))


def installed_fonts() -> list[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns where there is no fontconfig
        return sorted(pygame.font.get_fonts())
