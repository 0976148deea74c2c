"""A level's pictures as surfaces of the right size, and many of them drawn at once."""

import io
import warnings
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei.levels.art import FLIP_X, FLIP_Y, SWAP, Picture, PlacedTile, TileDef
from hantei.levels.errors import LevelWarning, printable
from hantei.levels.formats.image_size import image_size
from hantei.levels.model import Level, content_of, details_of, load_info_of
from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Rgba
from hantei.media.graphics.image import MAX_SIDE, Image
from hantei.media.graphics.placing import HALF
from hantei.media.level_art.plain_tiles import PlainTile, draw_plain_tile

UserPicture = Image | Animation
Floats = NDArray[np.float64]

_CACHE_BYTES = 128 * 2**20
_MAX_PIXELS = 2**24  # of one scaled copy; of a larger one, only the part in view is made
_WHITE = (255, 255, 255, 255)
_STEPS_PER_MILLISECOND = 0.06


class Brush(NamedTuple):
    """What a layer does to all that it draws."""

    tint: Rgba  # its alpha is the opacity
    milliseconds: float


class Paint(NamedTuple):
    """Something to fill a box with."""

    source: TileDef | PlainTile
    opacity: float = 1


class TileImages:
    def __init__(self, level: Level, pictures: Mapping[Any, UserPicture]) -> None:
        self._level, self._pictures = level, pictures
        self._images: dict[Hashable, pygame.Surface | None] = {}
        self._cache: Cache[pygame.Surface] = Cache(_CACHE_BYTES)
        self._lent: dict[Hashable, UserPicture | None] = {}
        self._warned = False
        self.level_has_art = any(tile_def.picture for tile_def in _tile_defs(level))

    def has_picture(self, tile_def: TileDef) -> bool:
        return bool(self._given(tile_def) or (tile_def.picture and self._image(tile_def.picture)))

    def given(self, name: object) -> bool:
        return name in self._pictures

    def picture_of(self, placed: PlacedTile, steps_per_second: int) -> UserPicture | None:
        tile_def, size = placed.tile_def, (round(placed.box[2]), round(placed.box[3]))
        if (tile_def, size) not in self._lent:
            durations, images = [ms for _, ms in tile_def.frames] or [0], []
            for start in accumulate(durations[:-1], initial=0.0):
                if surface := self._surface(Paint(tile_def), Brush(_WHITE, start), size):
                    images.append(Image(surface))
            steps = [max(1, round(ms * steps_per_second / 1000)) for ms in durations]
            moves = len(images) == len(steps) > 1
            self._lent[tile_def, size] = Animation(images, steps) if moves else [*images, None][0]
        return self._lent[tile_def, size]

    def draw(
        self,
        canvas: Canvas,
        brush: Brush,
        paints: Sequence[Paint],
        choices: NDArray[Any],
        boxes: Floats,
    ) -> None:
        """Fill each row of `boxes` (left, top, right, bottom) with the paint chosen for it."""
        if not len(choices):
            return
        seen = canvas.visible_area
        # Each edge is rounded by itself, so tiles that touch in the level touch on screen.
        edges = (boxes - (seen.x, seen.y, seen.x, seen.y)) * canvas.zoom + HALF
        left, top, right, bottom = np.floor(edges.clip(-(2**29), 2**29)).astype(np.int64).T
        keys = list(zip(*(a.tolist() for a in (choices, right - left, bottom - top)), strict=True))
        made = {key: self._surface(paints[key[0]], brush, key[1:]) for key in dict.fromkeys(keys)}
        places = zip(left.tolist(), top.tolist(), strict=True)
        if all(surface is not None for surface in made.values()):
            canvas.surface.fblits(zip(map(made.get, keys), places, strict=True))  # type: ignore[arg-type]
            return
        for key, place in zip(keys, places, strict=True):
            if surface := made[key]:
                canvas.surface.blit(surface, place)
            elif key[1] * key[2] > _MAX_PIXELS:
                self._draw_part(canvas, paints[key[0]], brush, pygame.Rect(place, key[1:]))

    def draw_turned(
        self, canvas: Canvas, brush: Brush, paint: Paint, box: Sequence[float], degrees: float
    ) -> None:
        (x, y, w, h), seen, zoom = box, canvas.visible_area, canvas.zoom
        if surface := self._surface(paint, brush, (round(w * zoom), round(h * zoom)), degrees):
            left = (x + w / 2 - seen.x) * zoom - surface.get_width() / 2
            top = (y + h / 2 - seen.y) * zoom - surface.get_height() / 2
            surfaces.blit(canvas.surface, surface, int((left + HALF) // 1), int((top + HALF) // 1))

    def _draw_part(self, canvas: Canvas, paint: Paint, brush: Brush, place: pygame.Rect) -> None:
        part = place.clip(canvas.surface.get_rect())
        size = paint.source.size if isinstance(paint.source, TileDef) else (64, 64)
        whole = self._surface(paint, brush, (round(size[0]), round(size[1])))
        if part and whole:
            xs = (np.arange(part.left, part.right) - place.x) * whole.get_width() // place.w
            ys = (np.arange(part.top, part.bottom) - place.y) * whole.get_height() // place.h
            shown = surfaces.blank(part.size, surfaces.has_alpha(whole))
            pygame.surfarray.pixels2d(shown)[:] = pygame.surfarray.pixels2d(whole)[np.ix_(xs, ys)]
            canvas.surface.blit(shown, part)

    def _surface(
        self, paint: Paint, brush: Brush, size: tuple[int, ...], degrees: float = 0
    ) -> pygame.Surface | None:
        width, height = size
        if min(size) < 1 or width * height > _MAX_PIXELS or (degrees and max(size) > MAX_SIDE / 2):
            return None
        source = paint.source
        frame = self._frame(source, brush) if isinstance(source, TileDef) else None
        tint = (*brush.tint[:3], round(brush.tint[3] * paint.opacity))
        key = (source, frame, size, tint, degrees)
        if surface := self._cache.get(key):
            return surface
        if isinstance(source, PlainTile):
            surface = draw_plain_tile(source, width, height)
        elif (surface := self._upright(frame)) is not None:
            surface = _flipped(surface, source.flips)
        else:
            return None
        look = surfaces.Look((width, height), tint=None if tint == _WHITE else tint, angle=degrees)
        surface = surfaces.fast_copy(surfaces.restyled(surface, look))
        return self._cache.put(key, surface, bytes_of(surface))

    def _given(self, tile_def: TileDef) -> UserPicture | None:
        keys = [(tile_def.tileset, tile_def.id), tile_def.id, tile_def.name or None]
        return next((self._pictures[key] for key in keys if key in self._pictures), None)

    def _frame(self, tile_def: TileDef, brush: Brush) -> Picture | Image | None:
        given = self._given(tile_def) if self._pictures else None
        if isinstance(given, Animation):
            return given.frame(round(brush.milliseconds * _STEPS_PER_MILLISECOND))
        if given is not None:
            return given
        total = sum(duration for _, duration in tile_def.frames)
        left = (brush.milliseconds + 1e-6) % total if total else 0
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
            self._images[key] = _decoded(picture)
            if self._images[key] is None and not self._warned:
                self._warned, file = True, load_info_of(self._level).files.shown(picture.file)
                message = f"The image {file} cannot be read. Export it again as PNG."
                warnings.warn(printable(message), LevelWarning, stacklevel=2)
        return self._images[key]


def _tile_defs(level: Level) -> Iterator[TileDef]:
    for layer in level.layers:
        content = content_of(layer)
        yield from content.tile_defs
        yield from (placed.tile_def for placed in content.placed_tiles)
        for item in layer.objects:
            yield from (placed.tile_def for placed in details_of(item).placed_tiles)


def _decoded(picture: Picture) -> pygame.Surface | None:
    if max(image_size(picture.data) or (0,)) > MAX_SIDE:
        return None
    try:
        image = surfaces.with_alpha(pygame.image.load(io.BytesIO(picture.data), picture.file))
    except (pygame.error, ValueError):
        return None
    if picture.color_key:
        keyed = (pygame.surfarray.pixels3d(image) == picture.color_key[:3]).all(axis=2)
        pygame.surfarray.pixels_alpha(image)[keyed] = 0
    return image


def _flipped(surface: pygame.Surface, flips: int) -> pygame.Surface:
    if flips & SWAP:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    return pygame.transform.flip(surface, bool(flips & FLIP_X), bool(flips & FLIP_Y))
