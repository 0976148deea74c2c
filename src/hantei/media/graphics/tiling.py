"""Repeats a picture over an area of the screen."""

import math
from weakref import WeakKeyDictionary

import pygame

from hantei.media.graphics import surfaces
from hantei.media.graphics.placing import covering_size, pixel
from hantei.media.graphics.sprite_list import NO_TINT, Renderer
from hantei.media.graphics.texture import Texture

_MIN_TILE_SIDE = 64  # smaller patterns are joined up first, to need fewer blits
_MIN_ROW = 256  # px. Long rows copy several times faster than short ones.

_JOINED: WeakKeyDictionary[pygame.Surface, tuple[int, int, Texture]] = WeakKeyDictionary()


def draw_tiled(
    target: pygame.Surface,
    renderer: Renderer,
    texture: Texture,
    origin: tuple[float, float],
    zoom: float,
    area: pygame.Rect,
    alpha: int,
) -> None:
    """Fill `area` with copies, one of which has its top-left at `origin`."""
    clip = target.get_clip()
    area = area.clip(clip)
    if not (area and alpha and texture.width and texture.height):
        return
    texture = _joined(texture, zoom)
    try:
        if zoom == 1:
            w, h = texture.width, texture.height
            west = area.left - (area.left - pixel(origin[0])) % w
            north = area.top - (area.top - pixel(origin[1])) % h
            target.set_clip(area)
            for top in range(north, area.bottom, h):
                for left in range(west, area.right, w):
                    renderer.blit(texture, left, top, alpha)
            return
        across, down = texture.width * zoom, texture.height * zoom
        w, h = covering_size(across, down)
        columns = _edges(origin[0], across, area.left, area.right)
        for top, bottom in _edges(origin[1], down, area.top, area.bottom):
            for left, right in columns:
                # Clipped to its own cell, so that see-through copies never overlap.
                target.set_clip(area.clip(left, top, right - left, bottom - top))
                renderer.blit_styled(texture, left, top, w, h, 0, NO_TINT, 0, 0, alpha)
    finally:
        target.set_clip(clip)


def _edges(origin: float, size: float, low: int, high: int) -> list[tuple[int, int]]:
    numbers = range(math.floor((low - origin) / size), math.ceil((high - origin) / size))
    return [(pixel(origin + n * size), pixel(origin + (n + 1) * size)) for n in numbers]


def _joined(texture: Texture, zoom: float) -> Texture:
    w, h = texture.width, texture.height
    lengthen = zoom == 1 and texture.constant and w < _MIN_ROW and h <= _MIN_ROW
    if min(w, h) * zoom >= _MIN_TILE_SIDE / 2 and not lengthen:
        return texture
    across = min(
        math.ceil((_MIN_ROW if lengthen else _MIN_TILE_SIDE) / (w * zoom)), max(1, 512 // w)
    )
    down = min(math.ceil(_MIN_TILE_SIDE / (h * zoom)), max(1, 512 // h))
    if across * down <= 4:
        return texture
    kept = _JOINED.get(texture.surface) if texture.constant else None
    if kept is not None and kept[:2] == (across, down):
        return kept[2]
    one, sheet = surfaces.with_alpha(texture.surface), surfaces.blank((w * across, h * down))
    places = [(one, (x * w, y * h)) for x in range(across) for y in range(down)]
    sheet.fblits(places, pygame.BLEND_RGBA_MAX)
    joined = Texture(surfaces.fast_copy(sheet))
    if texture.constant:
        _JOINED[texture.surface] = across, down, joined
    return joined
