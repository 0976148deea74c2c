"""A level's pictures: decoded, cut out of their sheets, flipped, and chosen by the time."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import accumulate
from typing import Any

import pygame

from hantei._places import warn_at_caller
from hantei.levels.art import FLIP_X, FLIP_Y, SWAP, Picture, PlacedTile, TileDef
from hantei.levels.errors import LevelWarning, printable
from hantei.levels.model import Level, content_of, details_of, load_info_of
from hantei.media.assets.pictures import PictureTooLargeError, decode_picture
from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.image import MAX_SIDE, Image
from hantei.media.graphics.texture import Texture

UserPicture = Image | Animation

_TILE_BYTES = 256 * 2**20  # the blitter keeps a second copy of each
_MAX_OBJECT_PIXELS = 2**24
_STEPS_PER_MILLISECOND = 0.06


class TileImages:
    """`pictures` are the user's, which are shown instead: by character, name or tile id."""

    def __init__(
        self, level: Level | None = None, pictures: Mapping[Any, UserPicture] | None = None
    ) -> None:
        self._level, self._pictures = level, pictures or {}
        self._images: dict[Hashable, pygame.Surface | None] = {}
        self._tiles: Cache[Texture] = Cache(_TILE_BYTES)
        self._for_objects: dict[Hashable, UserPicture | None] = {}
        self._warned = False
        self.level_has_art = level is not None and has_art(level)

    def has_picture(self, tile_def: TileDef) -> bool:
        return bool(self._given(tile_def) or (tile_def.picture and self._image(tile_def.picture)))

    def given(self, name: object) -> bool:
        return name in self._pictures

    def given_size(self, tile_def: TileDef) -> tuple[int, int] | None:
        given = self._given(tile_def)
        image = given.frames[0] if isinstance(given, Animation) else given
        return None if image is None else image.size

    def is_animated(self, tile_def: TileDef) -> bool:
        return bool(tile_def.frames) or isinstance(self._given(tile_def), Animation)

    def picture_at(self, tile_def: TileDef, milliseconds: float) -> Texture | None:
        """What it shows at that time, flipped, at the size it has in its file."""
        frame = self._frame(tile_def, milliseconds)
        picture = self._tiles.get((frame, tile_def.flips))
        if picture is None and (upright := self._upright(frame)) is not None:
            picture = Texture(surfaces.fast_copy(_flipped(upright, tile_def.flips)))
            self._tiles.put((frame, tile_def.flips), picture, 2 * bytes_of(picture.surface))
        return picture

    def picture_of(self, placed: PlacedTile, steps_per_second: int) -> UserPicture | None:
        """The tile as an image or an animation, at the size it was placed, for a game object."""
        key = tile_def, (w, h) = placed.tile_def, (round(placed.box[2]), round(placed.box[3]))
        if min(w, h) < 1 or w * h > _MAX_OBJECT_PIXELS:
            return None
        if key not in self._for_objects:
            durations, images = [ms for _, ms in tile_def.frames] or [0], []
            for start in accumulate(durations[:-1], initial=0.0):
                if picture := self.picture_at(tile_def, start):
                    images.append(Image(pygame.transform.scale(picture.surface, (w, h))))
            steps = [max(1, round(ms * steps_per_second / 1000)) for ms in durations]
            moves = len(images) == len(steps) > 1
            self._for_objects[key] = Animation(images, steps) if moves else [*images, None][0]
        return self._for_objects[key]

    def _given(self, tile_def: TileDef) -> UserPicture | None:
        keys = [(tile_def.tileset, tile_def.id), tile_def.id, tile_def.name or None]
        return next((self._pictures[key] for key in keys if key in self._pictures), None)

    def _frame(self, tile_def: TileDef, milliseconds: float) -> Picture | Image | None:
        given = self._given(tile_def) if self._pictures else None
        if isinstance(given, Animation):
            return given.frame(round(milliseconds * _STEPS_PER_MILLISECOND))
        if given is not None:
            return given
        total = sum(duration for _, duration in tile_def.frames)
        left = (milliseconds + 1e-6) % total if total else 0
        for picture, duration in tile_def.frames:
            if left < duration or not total:
                return picture
            left -= duration
        return tile_def.picture

    def _upright(self, frame: Picture | Image | None) -> pygame.Surface | None:
        if frame is None or isinstance(frame, Image):
            return None if frame is None else frame.surface
        image = self._image(frame)
        if image is None or frame.area is None:
            return image
        x, y, w, h = (round(value) for value in frame.area)
        if not 0 < min(w, h) <= max(w, h) <= MAX_SIDE:
            return None
        part = surfaces.blank((w, h))  # the area may hang over the edge of the image
        part.blit(image, (-x, -y), special_flags=pygame.BLEND_RGBA_MAX)
        return part

    def _image(self, picture: Picture) -> pygame.Surface | None:
        key = (picture.data, picture.color_key)
        if key not in self._images:
            self._images[key] = None
            try:
                self._images[key] = _decoded(picture)
            except PictureTooLargeError as error:
                self._warn(picture, f": {error}.")
            except (pygame.error, ValueError):
                self._warn(picture, ". Export it again as PNG.")
        return self._images[key]

    def _warn(self, picture: Picture, cause: str) -> None:
        if self._level is not None and not self._warned:
            self._warned, file = True, load_info_of(self._level).files.shown(picture.file)
            message = f"The image {file} cannot be read{cause}"
            warn_at_caller(printable(message), LevelWarning)


def has_art(level: Level) -> bool:
    return any(each.picture for each in _tile_defs(level))


def _tile_defs(level: Level) -> Iterator[TileDef]:
    for layer in level.layers:
        content = content_of(layer)
        yield from content.tile_defs
        yield from content.placed_tiles.tile_defs
        for item in layer.objects:
            yield from (placed.tile_def for placed in details_of(item).placed_tiles)


def _decoded(picture: Picture) -> pygame.Surface:
    image = surfaces.with_alpha(decode_picture(picture.data, picture.file))
    if picture.color_key:
        keyed = (pygame.surfarray.pixels3d(image) == picture.color_key[:3]).all(axis=2)
        pygame.surfarray.pixels_alpha(image)[keyed] = 0
    return image


def _flipped(surface: pygame.Surface, flips: int) -> pygame.Surface:
    if flips & SWAP:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    return pygame.transform.flip(surface, bool(flips & FLIP_X), bool(flips & FLIP_Y))
