"""Hands lighting's arrays to the C in `native/`. It only runs compiled."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import cython
import numpy as np

if not cython.compiled:  # noqa: SIM102  Cython drops only a plain test of this.
    if TYPE_CHECKING:
        from hantei.media.lighting.native import (
            Light,
            Tables,
            ht_cast_rays,
            ht_light_area,
            ht_shade,
            ht_unwrap_row,
        )

_BLUR_RAYS = 4  # each way
_SOFT = 12  # px that the blur and the interpolation can carry light further


class Shader:
    """Makes the pictures of lights of one size: `cast`, then `shade`, then `unwrap`."""

    tables: Tables
    light: Light
    arrays: Any  # Held, as `tables` points into them.
    nearest: Any
    polar: Any
    places: Any

    def __init__(self, sizes: tuple[int, int, int, int], arrays: Any, places: Any) -> None:
        """`sizes` and `arrays` are the fields of `Tables`, in order."""
        self.tables.rays, self.tables.columns, self.tables.half, self.tables.depth_steps = sizes
        self.arrays, self.places = arrays, places
        self.nearest = np.empty(3 * self.tables.rays)
        self.polar = np.empty(self.tables.rays * self.tables.columns, np.uint8)
        self.point_at(arrays[0], arrays[1], arrays[2], arrays[3], arrays[4])

    def point_at(self, cosines: Any, sines: Any, angles: Any, entering: Any, leaving: Any) -> None:
        self.tables.cosines = cython.address(cosines[0])
        self.tables.sines = cython.address(sines[0])
        self.tables.angles = cython.address(angles[0])
        self.tables.entering = cython.address(entering[0, 0])
        self.tables.leaving = cython.address(leaving[0, 0])

    def cast(
        self, edges: Any, place: tuple[float, ...], rays: tuple[int, int], seam: float
    ) -> None:
        self.light.first, self.light.end = rays
        self.light.x, self.light.y, self.light.reach, self.light.zoom = place
        self.light.seam = seam
        ht_cast_rays(
            cython.address(self.tables),
            cython.address(self.light),
            cython.address(edges[0, 0]) if edges.shape[1] else cython.address(self.nearest[0]),
            edges.shape[1],
            cython.address(self.nearest[0]),
        )

    def shade(self, falloff: Any, cone: tuple[float, float, float]) -> None:
        self.tables.falloff = cython.address(falloff[0])
        self.light.cone, self.light.angle, self.light.cone_edge = cone
        tables, light = cython.address(self.tables), cython.address(self.light)
        ht_shade(tables, light, cython.address(self.nearest[0]), cython.address(self.polar[0]))

    def lit_box(self, face_depth: float) -> tuple[int, int, int, int]:
        """A left, top, right and bottom, from the light, outside which all is dark."""
        rays, most = self.tables.rays, float(self.tables.half)
        left = top = right = bottom = 0.0
        for n in range(self.light.first - _BLUR_RAYS, self.light.end + _BLUR_RAYS):
            ray = (n + 2 * rays) % rays
            reach = min(self.nearest[ray] + face_depth, self.nearest[rays + ray], most)
            x, y = self.tables.cosines[ray] * reach, self.tables.sines[ray] * reach
            left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
        return int(left) - _SOFT, int(top) - _SOFT, int(right) + _SOFT, int(bottom) + _SOFT

    def unwrap(self, left: int, top: int, levels: Any) -> None:
        """Fill `levels` with the part of the square that starts at `left`, `top`."""
        for y in range(levels.shape[0]):
            row, to = cython.address(self.places[top + y, left]), cython.address(levels[y, 0])
            ht_unwrap_row(cython.address(self.polar[0]), row, to, levels.shape[1])


def light_area(surface: Any, area: tuple[int, ...], ambient: int, glows: list[Any]) -> None:
    """`area` is an x, y, w and h within the surface, whose pixels have 32 bits."""
    (left, top, width, height), pitch = area, surface.get_pitch()
    address = surface._pixels_address + top * pitch + 4 * left
    table, at = np.empty(6 * len(glows) + 1, np.int64), 0
    for levels, palette, x, y in glows:
        _describe(cython.address(table[at]), levels, palette)
        table[at + 2], table[at + 3] = x - left, y - top
        at += 6
    ht_light_area(address, pitch, width, height, ambient, cython.address(table[0]), len(glows))


def _describe(row: Any, levels: Any, palette: Any) -> None:
    """Fill in an `ht_glow`, but for its place."""
    row[0] = cython.cast(cython.size_t, cython.address(levels[0, 0]))
    row[1] = cython.cast(cython.size_t, cython.address(palette[0, 0]))
    row[4], row[5] = levels.shape[1], levels.shape[0]
