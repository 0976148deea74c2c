"""Draws plain shapes in screen pixels, with smooth edges and see-through colours."""

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import pygame

from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.colors import Rgba
from hantei.media.graphics.outlines import (
    Bounds,
    Spot,
    arc,
    clip_line,
    clip_polygon,
    extent,
    moved,
    stroke,
)
from hantei.media.graphics.placing import pixel
from hantei.media.graphics.raster import coverage

# Past these, working out a stamp costs more than drawing the shape each time.
_MAX_STAMP_RADIUS = 72
_MAX_STAMP_SIDE = 2048
_MAX_EXACT_STROKE = 20_000  # px of bounding box
_MAX_UNCUT_SIDE = 400
_SPOT_BYTES = 120


class Painter:
    """The shapes of a canvas, once the view has turned world positions into screen ones."""

    def __init__(self, surface: pygame.Surface, cache: Cache[pygame.Surface], smooth: bool) -> None:
        self.surface = surface
        self.smooth = smooth
        self._cache = cache
        self._width, self._height = surface.get_size()

    def fill(self, left: int, top: int, right: int, bottom: int, color: Rgba) -> None:
        left, top = max(left, 0), max(top, 0)
        w, h = min(right, self._width) - left, min(bottom, self._height) - top
        if w <= 0 or h <= 0:
            return
        if color[3] == 255:
            self.surface.fill(color, (left, top, w, h))
        elif color[3]:
            veil = surfaces.blank((w, h))
            veil.fill(color)
            self.surface.blit(veil, (left, top))

    def box(self, x: int, y: int, w: int, h: int, color: Rgba, width: int, radius: float) -> None:
        """A box with its outline on the inside. With the largest radius a square is a circle."""
        if x >= self._width or y >= self._height or x + w <= 0 or y + h <= 0:
            return
        half = min(w, h) / 2
        radius, width = min(radius, half), 0 if width >= half else width
        right, bottom = x + w, y + h
        if radius > _MAX_STAMP_RADIUS or (radius > 0 and max(w, h) > _MAX_STAMP_SIDE):
            self._large_round_box(x, y, right, bottom, color, width, radius)
        elif radius > 0:
            key = "round", w, h, radius, width, color[:3], self.smooth
            stamp = self._cache.get(key)
            if stamp is None:
                stamp = _round_stamp(w, h, radius, width, color, self.smooth)
                self._cache.put(key, stamp, bytes_of(stamp))
            surfaces.blit(self.surface, stamp, x, y, color[3])
        elif width:
            self.fill(x, y, right, y + width, color)
            self.fill(x, bottom - width, right, bottom, color)
            self.fill(x, y + width, x + width, bottom - width, color)
            self.fill(right - width, y + width, right, bottom - width, color)
        else:
            self.fill(x, y, right, bottom, color)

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
        self.surface.blit(shade, (left, first))

    def line(self, start: Spot, end: Spot, color: Rgba, width: int, dash: float) -> None:
        slanted = []
        for a, b in self._dashes(start, end, width, dash):
            (ax, ay), (bx, by) = map(pixel, a), map(pixel, b)
            if start[1] == end[1]:
                top = ay - width // 2
                self.fill(min(ax, bx), top, max(ax, bx), top + width, color)
            elif start[0] == end[0]:
                left = ax - width // 2
                self.fill(left, min(ay, by), left + width, max(ay, by), color)
            else:
                # Whole pixels let short lines, such as sparks, share their stamps.
                slanted.append((a, b) if dash else ((ax, ay), (bx, by)))
        self._stroke(slanted, color, width, closed=False)

    def polygon(self, points: Sequence[Spot], color: Rgba, width: int) -> None:
        if width:
            self._stroke([points], color, width, closed=True)
        else:
            self._fill_figures([points], color)

    def _large_round_box(
        self, left: int, top: int, right: int, bottom: int, color: Rgba, width: int, radius: float
    ) -> None:
        def outline(inset: float) -> list[Spot]:
            reach = max(radius, inset)
            x0, y0, x1, y1 = left + reach, top + reach, right - reach, bottom - reach
            centres = (x1, y1), (x0, y1), (x0, y0), (x1, y0)
            return [
                spot
                for quarter, centre in enumerate(centres)
                for spot in arc(centre, reach - inset, quarter * math.pi / 2, math.pi / 2)
            ]

        if self.smooth and right - left == bottom - top == 2 * radius <= _MAX_STAMP_SIDE:
            with self._layer((left, top, right, bottom), color) as (target, x, y):
                centre = left + int(radius) - x, top + int(radius) - y
                pygame.draw.aacircle(target, color[:3], centre, int(radius), width)
        else:
            self._fill_figures([outline(0), outline(width)[::-1]] if width else [outline(0)], color)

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

    def _stroke(
        self, paths: Sequence[Sequence[Spot]], color: Rgba, width: int, closed: bool
    ) -> None:
        """Lines through the middles of pixels. Long ones go to pygame, which is faster."""
        if not paths:
            return
        left, top, right, bottom = extent(paths)
        if width > 1 and (right - left + width) * (bottom - top + width) <= _MAX_EXACT_STROKE:
            self._exact_stroke(paths, color, width, closed)
            return
        if width > 1:  # pygame also paints the pixels that an edge runs through
            figures = [piece for path in paths for piece in stroke(path, width - 1, closed)]
        else:
            rings = [[*path, path[0]] if closed else path for path in paths]
            figures = [list(edge) for ring in rings for edge in pairwise(ring)]
        reach = width + 2
        bounds = self._bounds(4)
        area = left - reach, top - reach, right + reach, bottom + reach
        with self._layer(area, color) as (target, left, top):
            for figure in figures:
                spots = [(x - left, y - top) for x, y in clip_polygon(figure, bounds)]
                whole = [(pixel(x), pixel(y)) for x, y in spots]
                if len(spots) > 2:
                    pygame.draw.polygon(target, color[:3], whole)
                if len(spots) > 1 and self.smooth:
                    for a, b in pairwise([*spots, spots[0]] if len(spots) > 2 else spots):
                        pygame.draw.aaline(target, color[:3], a, b)
                elif len(spots) == 2:
                    pygame.draw.line(target, color[:3], whole[0], whole[1])

    def _exact_stroke(
        self, paths: Sequence[Sequence[Spot]], color: Rgba, width: int, closed: bool
    ) -> None:
        left, top = (math.floor(edge) - width - 1 for edge in extent(paths)[:2])
        middle = width % 2 / 2
        local = moved(paths, middle - left, middle - top)
        key = "stroke", local, width, closed, color[:3], self.smooth
        stamp = self._cache.get(key)
        if stamp is None:
            pieces = [piece for path in local for piece in stroke(path, width, closed)]
            if not pieces:
                return
            stamp = self._new_stamp(key, pieces, color)
        surfaces.blit(self.surface, stamp, left, top, color[3])

    def _fill_figures(self, figures: Sequence[Sequence[Spot]], color: Rgba) -> None:
        # A figure that only pokes off screen is left whole, so that one stamp serves as it scrolls.
        left, top, right, bottom = extent(figures)
        if right <= 0 or bottom <= 0 or left >= self._width or top >= self._height:
            return
        if max(right - left, bottom - top) > _MAX_UNCUT_SIDE:
            cut = (clip_polygon(figure, self._bounds(0)) for figure in figures)
            figures = [figure for figure in cut if figure]
            if not figures:
                return
            left, top, right, bottom = extent(figures)
        left, top = math.floor(left), math.floor(top)
        local = moved(figures, -left, -top)
        key = "figures", local, color[:3], self.smooth
        stamp = self._cache.get(key) or self._new_stamp(key, local, color)
        surfaces.blit(self.surface, stamp, left, top, color[3])

    def _new_stamp(
        self, key: Hashable, figures: Sequence[Sequence[Spot]], color: Rgba
    ) -> pygame.Surface:
        w, h = (math.ceil(edge) + 1 for edge in extent(figures)[2:])
        stamp = surfaces.from_coverage(coverage(figures, w, h, self.smooth), color)
        return self._cache.put(key, stamp, bytes_of(stamp) + _SPOT_BYTES * sum(map(len, figures)))

    @contextmanager
    def _layer(self, area: Bounds, color: Rgba) -> Iterator[tuple[pygame.Surface, int, int]]:
        """A surface to draw solid on, and its place. A see-through colour is then blended once."""
        if color[3] == 255:
            yield self.surface, 0, 0
            return
        left, top = max(int(area[0]) - 1, 0), max(int(area[1]) - 1, 0)
        right, bottom = min(int(area[2]) + 2, self._width), min(int(area[3]) + 2, self._height)
        layer = surfaces.blank((max(right - left, 1), max(bottom - top, 1)))
        layer.fill((*color[:3], 0))
        yield layer, left, top
        surfaces.blit(self.surface, layer, left, top, color[3])


def _round_stamp(
    w: int, h: int, radius: float, width: int, color: Rgba, smooth: bool
) -> pygame.Surface:
    """Covers each pixel by its distance from the edge. Straight parts are worked out once."""
    reach = math.ceil(max(radius, width)) + 1
    beyond = radius - (np.arange(reach, dtype=np.float32) + 0.5)
    x, y = beyond[:, None], beyond[None, :]
    depth = radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)
    cover = np.clip(depth + 0.5, 0, 1)
    if width:
        cover -= np.clip(depth - width + 0.5, 0, 1)
    corner = (cover * 255 + 0.5 if smooth else (cover >= 0.5) * 255).astype(np.uint8)
    columns, rows = (
        np.minimum(np.minimum(np.arange(side), np.arange(side)[::-1]), reach - 1) for side in (w, h)
    )
    return surfaces.from_coverage(corner[columns][:, rows], color)
