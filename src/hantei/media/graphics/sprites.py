"""Draws pictures in screen pixels, keeping each flipped, turned or tinted copy for next time."""

import math
import weakref

import pygame

from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.image import Image
from hantei.media.graphics.placing import NUDGE, pixel
from hantei.media.graphics.surfaces import Look

_MAX_CACHED_PIXELS = 700_000  # past this, only the part on screen is scaled
_MAX_TURNED_PIXELS = 64_000_000
_MIN_TILE_SIDE = 64  # smaller patterns are joined up first, to need fewer blits

Sprite = Image | pygame.Surface


def covering_size(w: float, h: float) -> tuple[int, int]:
    """Rounds up, so that neighbours leave no seam and a moving picture keeps one size."""
    return max(1, math.ceil(w - NUDGE)), max(1, math.ceil(h - NUDGE))


def styled(cache: Cache[pygame.Surface], sprite: Sprite, look: Look) -> pygame.Surface:
    """The picture with that look. A plain surface may change, so its copies are not kept."""
    source = sprite.surface if isinstance(sprite, Image) else sprite
    if look == (source.get_size(), False, False, None, 0, 0):
        return source
    if source is sprite:
        return surfaces.restyled(source, look)
    key = weakref.ref(sprite), look
    result = cache.get(key)
    if result is None:
        result = surfaces.restyled(source, look)
        cache.put(key, result, bytes_of(result))
    return result


def draw(
    target: pygame.Surface,
    cache: Cache[pygame.Surface],
    sprite: Sprite,
    x: float,
    y: float,
    look: Look,
    alpha: int,
) -> None:
    """Draw with the top-left, before turning, at x, y."""
    w, h = look.size
    reach = max(w, h) * 0.75 if look.angle else 0
    width, height = target.get_size()
    left, top = pixel(x), pixel(y)
    if left - reach >= width or top - reach >= height or left + w <= -reach or top + h <= -reach:
        return
    if look.angle:
        if w * h > _MAX_TURNED_PIXELS:
            raise ValueError(f"scale and zoom make the image {w}x{h} px: too large to turn.")
        turned = styled(cache, sprite, look)
        left += (w - turned.get_width()) // 2
        top += (h - turned.get_height()) // 2
        surfaces.blit(target, turned, left, top, alpha)
    elif w * h <= _MAX_CACHED_PIXELS or look.size == sprite.size:
        surfaces.blit(target, styled(cache, sprite, look), left, top, alpha)
    else:
        source = styled(cache, sprite, look._replace(size=sprite.size))
        _draw_visible_part(target, source, left, top, look.size, alpha)


def draw_tiled(
    target: pygame.Surface,
    cache: Cache[pygame.Surface],
    sprite: Sprite,
    origin: tuple[float, float],
    zoom: float,
    area: pygame.Rect,
    alpha: int,
) -> None:
    """Fill `area` with copies, one of which has its top-left at `origin`."""
    clip = target.get_clip()
    area = area.clip(clip)
    if not area:
        return
    sprite = _joined(cache, sprite, zoom)
    w, h = sprite.width * zoom, sprite.height * zoom
    look = Look(covering_size(w, h))
    columns = _edges(origin[0], w, area.left, area.right)
    rows = _edges(origin[1], h, area.top, area.bottom)
    try:
        for top, bottom in rows:
            for left, right in columns:
                # Clipped to its own cell, so that see-through copies never overlap.
                target.set_clip(area.clip(left, top, right - left, bottom - top))
                draw(target, cache, sprite, left, top, look, alpha)
    finally:
        target.set_clip(clip)


def _edges(origin: float, size: float, low: int, high: int) -> list[tuple[int, int]]:
    numbers = range(math.floor((low - origin) / size), math.ceil((high - origin) / size))
    return [(pixel(origin + n * size), pixel(origin + (n + 1) * size)) for n in numbers]


def _joined(cache: Cache[pygame.Surface], sprite: Sprite, zoom: float) -> Sprite:
    across, down = (
        min(math.ceil(_MIN_TILE_SIDE / (side * zoom)), max(1, 512 // side)) for side in sprite.size
    )
    if across * down <= 4:
        return sprite
    key = "joined", weakref.ref(sprite), across, down
    joined = cache.get(key) if isinstance(sprite, Image) else None
    if joined is None:
        one = surfaces.with_alpha(sprite.surface if isinstance(sprite, Image) else sprite)
        w, h = one.get_size()
        joined = surfaces.blank((w * across, h * down))
        places = [(one, (x * w, y * h)) for x in range(across) for y in range(down)]
        joined.fblits(places, pygame.BLEND_RGBA_MAX)
        joined = surfaces.fast_copy(joined)
        if isinstance(sprite, Image):
            cache.put(key, joined, bytes_of(joined))
    return joined


def _draw_visible_part(
    target: pygame.Surface,
    source: pygame.Surface,
    left: int,
    top: int,
    size: tuple[int, int],
    alpha: int,
) -> None:
    spans = []
    for start, length, pixels, screen in zip(
        (left, top), size, source.get_size(), target.get_size(), strict=True
    ):
        factor = length / pixels
        first = max(0, math.floor(-start / factor))
        last = min(pixels, math.ceil((screen - start) / factor))
        # A source pixel can be larger than the screen; no more of it than that is needed.
        near = max(start + pixel(first * factor), -screen)
        far = min(start + pixel(last * factor), 2 * screen)
        spans.append((first, last - first, near, far - near))
    (x, w, to_x, to_w), (y, h, to_y, to_h) = spans
    if min(w, h, to_w, to_h) > 0:
        part = pygame.transform.scale(source.subsurface(x, y, w, h), (to_w, to_h))
        surfaces.blit(target, part, to_x, to_y, alpha)
