"""Lines, outlines and gradients, in screen pixels."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame

from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.colors import Rgba, unpacked
from hantei.media.graphics.compositing import composite, layer
from hantei.media.graphics.outlines import (
    Bounds,
    Spot,
    clip_line,
    clip_polygon,
    extent,
    moved,
    stroke,
)
from hantei.media.graphics.placing import pixel
from hantei.media.graphics.sprite_list import Figures, Renderer

MAX_EXACT_STROKE = 20_000  # px of bounding box


class Painter:
    """What a canvas draws that is not a sprite. Colours are 0xAARRGGBB, as a renderer's are."""

    def __init__(
        self,
        surface: pygame.Surface,
        renderer: Renderer,
        cache: Cache[pygame.Surface],
        smooth: bool,
    ) -> None:
        self._surface = surface
        self._renderer = renderer
        self._cache = cache
        self._smooth = smooth
        self._width, self._height = surface.get_size()

    def gradient(self, x: int, y: int, w: int, h: int, top: Rgba, bottom: Rgba) -> None:
        left, first = max(x, 0), max(y, 0)
        across, down = min(x + w, self._width) - left, min(y + h, self._height) - first
        if across <= 0 or down <= 0:
            return
        key = "gradient", across, down, first - y, h, top, bottom
        shade = self._cache.get(key)
        if shade is None:
            # Fading to nothing keeps its hue, where a plain mix would pass through grey.
            start = top if top[3] else (*bottom[:3], 0)
            end = bottom if bottom[3] else (*top[:3], 0)
            amount = (np.arange(down) + (first - y))[:, None] / max(h - 1, 1)
            rows = np.rint(np.add(start, np.subtract(end, start) * amount)).astype(np.uint8)
            column = surfaces.fast_copy(pygame.image.frombytes(rows.tobytes(), (1, down), "RGBA"))
            shade = pygame.transform.scale(column, (across, down))
            self._cache.put(key, shade, bytes_of(shade))
        composite(self._surface, shade, left, first)

    def line(self, start: Spot, end: Spot, color: int, width: int, dash: float) -> None:
        slanted = []
        for a, b in self._dashes(start, end, width, dash):
            ax, ay, bx, by = pixel(a[0]), pixel(a[1]), pixel(b[0]), pixel(b[1])
            if start[1] == end[1]:
                self._renderer.fill(min(ax, bx), ay - width // 2, abs(bx - ax), width, color)
            elif start[0] == end[0]:
                self._renderer.fill(ax - width // 2, min(ay, by), width, abs(by - ay), color)
            else:
                # Whole pixels let short lines, such as sparks, share their masks.
                slanted.append((a, b) if dash else ((ax, ay), (bx, by)))
        if slanted:
            self.stroke(slanted, color, width, closed=False)

    def stroke(self, paths: Sequence[Sequence[Spot]], color: int, width: int, closed: bool) -> None:
        """Lines through the middles of pixels. Long ones go to pygame, which is faster."""
        left, top, right, bottom = extent(paths)
        if width > 1 and (right - left + width) * (bottom - top + width) <= MAX_EXACT_STROKE:
            x, y, middle = math.floor(left), math.floor(top), width % 2 / 2
            if figures := _strokes(moved(paths, middle - x, middle - y), width, closed):
                self._renderer.polygons(figures, x, y, color)
            return
        reach = width + 2
        area = left - reach, top - reach, right + reach, bottom + reach
        self._long_stroke(paths, area, unpacked(color), width, closed)

    def _long_stroke(
        self, paths: Sequence[Sequence[Spot]], area: Bounds, color: Rgba, width: int, closed: bool
    ) -> None:
        if width > 1:  # pygame also paints the pixels that an edge runs through
            figures = [piece for path in paths for piece in stroke(path, width - 1, closed)]
        else:
            rings = [[*path, path[0]] if closed else path for path in paths]
            figures = [list(edge) for ring in rings for edge in pairwise(ring)]
        bounds = self._bounds(4)
        with layer(self._surface, area, color) as (target, left, top):
            for figure in figures:
                spots = [(x - left, y - top) for x, y in clip_polygon(figure, bounds)]
                whole = [(pixel(x), pixel(y)) for x, y in spots]
                if len(spots) > 2:
                    pygame.draw.polygon(target, color[:3], whole)
                if len(spots) > 1 and self._smooth:
                    for a, b in pairwise([*spots, spots[0]] if len(spots) > 2 else spots):
                        pygame.draw.aaline(target, color[:3], a, b)
                elif len(spots) == 2:
                    pygame.draw.line(target, color[:3], whole[0], whole[1])

    def _dashes(self, start: Spot, end: Spot, width: int, dash: float) -> Iterator[Sequence[Spot]]:
        """The parts of a line that can be seen: a ray to the edge of the world has few."""
        seen = clip_line(start, end, self._bounds(width + 2))
        length = math.dist(start, end)
        if seen is None or length == 0:
            return
        spans = [seen]
        if dash >= 1:
            period = 2 * dash / length
            numbers = range(int(seen[0] / period), int(seen[1] / period) + 1)
            spans = [(max(n * period, seen[0]), min((n + 0.5) * period, seen[1])) for n in numbers]
        dx, dy = end[0] - start[0], end[1] - start[1]
        for span in spans:
            if span[0] < span[1]:
                yield [(start[0] + dx * time, start[1] + dy * time) for time in span]

    def _bounds(self, margin: float) -> Bounds:
        return -margin, -margin, self._width + margin, self._height + margin


@lru_cache(maxsize=256)
def _strokes(paths: tuple[tuple[Spot, ...], ...], width: int, closed: bool) -> Figures:
    return [piece for path in paths for piece in stroke(path, width, closed)]
