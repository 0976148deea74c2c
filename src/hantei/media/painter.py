"""Draws plain shapes in screen pixels, with smooth edges and see-through colours."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import pygame

from hantei.media import surfaces
from hantei.media.cache import Cache, bytes_of
from hantei.media.colors import Rgba
from hantei.media.outlines import Spot, arc, clip_line, clip_polygon, stroke
from hantei.media.placing import pixel

# Past these, working out a stamp costs more than drawing the outline as a polygon.
_MAX_STAMP_RADIUS = 72
_MAX_STAMP_SIDE = 2048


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
        slanted: list[Sequence[Spot]] = []
        for a, b in self._dashes(start, end, width, dash):
            (ax, ay), (bx, by) = map(pixel, a), map(pixel, b)
            if start[1] == end[1]:
                top = ay - width // 2
                self.fill(min(ax, bx), top, max(ax, bx), top + width, color)
            elif start[0] == end[0]:
                left = ax - width // 2
                self.fill(left, min(ay, by), left + width, max(ay, by), color)
            elif width == 1:
                slanted.append((a, b))
            else:
                slanted.append(stroke([_centred(a), _centred(b)], width, closed=False)[0])
        self._figures(slanted, color)

    def polygon(self, points: Sequence[Spot], color: Rgba, width: int) -> None:
        if width == 0:
            self._figures([points], color)
        elif width == 1:
            self._figures(list(pairwise([*points, points[0]])), color)
        else:
            self._figures(stroke(points, width, closed=True), color)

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

        if width == 0:
            self._figures([outline(0)], color)
        elif width == 1:
            self.polygon([(x - 0.5, y - 0.5) for x, y in outline(0.5)], color, 1)
        else:
            self.polygon(outline(width / 2), color, width)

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

    def _bounds(self, margin: float) -> tuple[float, float, float, float]:
        return -margin, -margin, self._width + margin, self._height + margin

    def _figures(self, figures: Sequence[Sequence[Spot]], color: Rgba) -> None:
        """Thin lines (two points) and filled polygons, blended once where they overlap."""
        bounds = self._bounds(4)
        figures = [seen for figure in figures if len(seen := clip_polygon(figure, bounds)) > 1]
        if not figures or color[3] == 0:
            return
        target, left, top = self.surface, 0, 0
        if color[3] < 255:
            xs, ys = zip(*(spot for figure in figures for spot in figure), strict=True)
            left, top = int(min(xs)) - 2, int(min(ys)) - 2
            target = surfaces.blank((int(max(xs)) + 3 - left, int(max(ys)) + 3 - top))
            target.fill((*color[:3], 0))
        for figure in figures:
            spots = [(x - left, y - top) for x, y in figure]
            if len(spots) > 2:
                _fill_polygon(target, spots, color[:3], self.smooth)
            elif self.smooth:
                pygame.draw.aaline(target, color[:3], spots[0], spots[1])
            else:
                pygame.draw.line(target, color[:3], *((pixel(x), pixel(y)) for x, y in spots))
        if target is not self.surface:
            surfaces.blit(self.surface, target, left, top, color[3])


def _centred(spot: Spot) -> Spot:
    return spot[0] + 0.5, spot[1] + 0.5


def _fill_polygon(
    target: pygame.Surface, spots: Sequence[Spot], color: Sequence[int], smooth: bool
) -> None:
    centres = [(x - 0.5, y - 0.5) for x, y in spots]
    pygame.draw.polygon(target, color, [(pixel(x), pixel(y)) for x, y in centres])
    if smooth:
        pygame.draw.aalines(target, color, True, centres)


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
