"""A game's images, sounds and fonts, found by name and read once."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

import pygame

from hantei.media.assets import finding
from hantei.media.audio.effects import EFFECTS
from hantei.media.audio.sound import Sound
from hantei.media.cache import Cache
from hantei.media.graphics.image import Image
from hantei.media.graphics.sprite_sheet import SpriteSheet
from hantei.media.graphics.surfaces import FilePath
from hantei.media.text.fonts import BUILT_IN, BUILT_IN_NAME, Font
from hantei.media.text.typesetter import Typesetter

Asset = TypeVar("Asset")

_SURFACE_BYTES = 12_000_000


class DrawingCaches:
    """What is kept between frames. Canvases with the same `Assets` share it, and its budget.

    Attributes:
        surfaces: Changed copies of pictures, and painted shapes.
        typesetter: Draws text, and keeps its glyphs.
    """

    def __init__(self) -> None:
        self.surfaces: Cache[pygame.Surface] = Cache(_SURFACE_BYTES)
        self.typesetter = Typesetter()

    def __deepcopy__(self, memo: object) -> "DrawingCaches":
        return self


class Assets:
    """Finds files by name and reads each once.

    A name is looked for in each of `folders` (by default the working folder), and beneath each
    in `assets`, `images`, `sounds`, `music` and `fonts`. The file's ending may be left off.
    A missing or unreadable file raises `HanteiError`, with the paths tried and the nearest name.

    Attributes:
        folders: Where files are looked for, first to last. Append to it to add a place.
    """

    def __init__(self, folders: FilePath | Iterable[FilePath] = ()) -> None:
        listed = [folders] if isinstance(folders, (str, os.PathLike)) else list(folders)
        self.folders = [Path(folder).absolute() for folder in listed]
        self._loaded: dict[object, Any] = {}
        self._caches = DrawingCaches()

    def path(self, name: FilePath) -> Path:
        """Where the file with this `name` is, whatever its kind."""
        return finding.find(name, self.folders, finding.ANY)

    def image(self, name: FilePath) -> Image:
        """The picture in the file with this `name`."""
        return self._load(name, finding.IMAGE, Image.load)

    def sheet(
        self,
        name: FilePath,
        frame_size: int | Sequence[int] | None = None,
        *,
        margin: int = 0,
        spacing: int = 0,
        animations: Mapping[str, Iterable[int]] | None = None,
        steps: int = 6,
        steps_per_second: int = 60,
    ) -> SpriteSheet:
        """Aseprite's JSON export or, given `frame_size`, a picture cut as `SpriteSheet` cuts it.

        Args:
            name: The file's name.
            frame_size: A frame's width and height, or one number for both.
            margin: Pixels round the edge of the picture.
            spacing: Pixels between frames.
            animations: Frame numbers by name, such as `{"run": [1, 2, 3]}`.
            steps: How long each frame of those animations is shown.
            steps_per_second: Turns Aseprite's milliseconds into steps.
        """
        if frame_size is None:
            if Path(name).suffix.lower() in finding.IMAGE.endings:
                raise ValueError(f"Give frame_size to cut {name!r}, or name Aseprite's .json file.")
            return self._load(
                name,
                finding.SHEET,
                lambda file: SpriteSheet.load(file, steps_per_second=steps_per_second),
                steps_per_second,
            )
        named = {title: tuple(numbers) for title, numbers in (animations or {}).items()}
        return self._load(
            name,
            finding.IMAGE,
            lambda file: SpriteSheet(
                self.image(file),
                frame_size,
                margin=margin,
                spacing=spacing,
                animations=named,
                steps=steps,
            ),
            repr((frame_size, margin, spacing, named, steps)),
        )

    def sound(self, name: FilePath) -> Sound:
        """The sound in a file or, if there is no such file, the built-in effect of that name."""
        key = finding.SOUND.noun, name, None
        unseen_effect = key not in self._loaded and name in EFFECTS
        if unseen_effect and finding.search(name, self.folders, finding.SOUND) is None:
            self._loaded[key] = Sound.effect(str(name))
        return self._load(name, finding.SOUND, Sound.load, built_in=EFFECTS)

    def font(self, name: FilePath) -> Font:
        """The TrueType or OpenType font with this `name`, for `Canvas.text`."""
        return self._load(name, finding.FONT, Font)

    def _load(
        self,
        name: FilePath,
        kind: finding.FileKind,
        read: Callable[[Path], Asset],
        options: Hashable = None,
        built_in: Iterable[str] = (),
    ) -> Asset:
        key = kind.noun, name, options
        if key not in self._loaded:
            file = finding.find(name, self.folders, kind, built_in)
            by_file = kind.noun, file, options  # "hero" and "hero.png" are one picture
            if by_file not in self._loaded:
                self._loaded[by_file] = read(file)
            self._loaded[key] = self._loaded[by_file]
        return cast(Asset, self._loaded[key])

    def __deepcopy__(self, memo: object) -> "Assets":
        return self


def named_font(font: Font | FilePath, assets: Assets) -> Font:
    if isinstance(font, Font):
        return font
    if not isinstance(font, str | os.PathLike):
        raise TypeError(f'font is a file\'s name, such as "pixel.ttf", not {font!r}.')
    return BUILT_IN if font == BUILT_IN_NAME else assets.font(font)


def caches_of(assets: Assets) -> DrawingCaches:
    return assets._caches
