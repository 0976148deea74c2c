"""One light as a picture of brightnesses.

They are worked out in polar form, with a row for each ray and a column for each distance along it.
There a shadow is the end of a row, a cone is a factor for each row, and a soft edge is a blur
across rows. One look-up table then unwraps that into the picture. Compiled, the C in `native/` does
all this; the NumPy here gives the same bytes.
"""

import math
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hantei.geometry.hull import COMPILED
from hantei.media.lighting import pixel_loops
from hantei.media.lighting.occluders import Edges
from hantei.media.lighting.shadow_map import (
    SEAM,
    Floats,
    cast_rays,
    ray_angles,
    ray_directions,
    within_reach,
)

Levels = NDArray[np.uint8]
Shorts = NDArray[np.uint16]
Cone = tuple[float, float, float]  # In radians: its width (0 is all round), angle and soft edge.

_RADIUS_STEP = 16  # px. Radii are rounded up to this, so that a pulsing light reuses its tables.
_RAYS_FOR_A_PIXEL = 4  # of the radius, which puts rays 1.6 px apart at the rim
_FEWEST_RAYS = 256
_MOST_COLUMNS = 192  # Beyond this radius, columns are further apart. The C holds at most 254.
_LARGEST_HALF = 512  # px. The C unwraps rows of up to twice this.
_DEPTH_STEPS = 4  # to a pixel
_BLUR_GAPS = (1, 1, 2, 4)  # Adding rows this far apart, in turn, blurs over nine of them.
_CONE_EDGE = math.radians(12)
_FACE_DEPTH = 20  # px that light goes into a solid, so that the solid's face shows


class Beam(NamedTuple):
    """A light's place and form in the world."""

    x: float
    y: float
    radius: float
    cone: float
    angle: float


class LightPicture(NamedTuple):
    levels: Levels
    left: int
    top: int
    """Where its corner is, from the light."""


class _Grid(NamedTuple):
    half: int  # of the side of the square that it unwraps to
    rays: int
    columns: int
    spacing: int  # px between columns


def light_picture(beam: Beam, edges: Edges, zoom: float) -> LightPicture:
    radius, face_depth = beam.radius * zoom, max(1, round(_FACE_DEPTH * zoom))
    half = math.ceil(radius / _RADIUS_STEP) * _RADIUS_STEP
    assert half <= _LARGEST_HALF
    spacing = math.ceil(half / _MOST_COLUMNS)
    grid = _Grid(half, max(_FEWEST_RAYS, _RAYS_FOR_A_PIXEL * half), half // spacing + 2, spacing)
    first, end, (left, top, right, bottom) = _covered_by(beam.cone, beam.angle, grid)
    width = math.radians(beam.cone) if beam.cone < 360 else 0
    cone = width, math.radians(beam.angle % 360), min(_CONE_EDGE, width / 2, math.tau - width)
    if COMPILED:
        shader = _shader(grid, face_depth)
        shader.cast(edges, (*beam[:3], zoom), (first, end), SEAM)
        shader.shade(_falloff(grid, radius), cone)
        west, north, east, south = shader.lit_box(face_depth)
        left, top, right, bottom = (
            max(left, west),
            max(top, north),
            min(right, east),
            min(bottom, south),
        )
        levels = np.empty((bottom - top, right - left), np.uint8)
        shader.unwrap(half + left, half + top, levels)
    else:
        depths = cast_rays(within_reach(edges, *beam[:3]) * zoom, grid.rays)
        lit = _shaded(depths, grid, np.arange(first, end) % grid.rays, face_depth, cone, radius)
        places = _polar_places(grid)[half + top : half + bottom, half + left : half + right]
        levels = _unwrapped(lit.ravel(), places)
    return LightPicture(levels, left, top)


def enlarged(levels: Levels, scale: int) -> Levels:
    """Interpolated from each pixel towards the next, so the last row and column are used up."""
    for _ in range(2):
        near, far = (
            np.ascontiguousarray(each, np.uint16) for each in (levels.T[:-1], levels.T[1:])
        )
        levels = np.empty((len(near) * scale, near.shape[1]), np.uint8)
        for part in range(scale):
            weight = 256 * part // scale
            levels[part::scale] = (near * (256 - weight) + far * weight) >> 8
    return levels


@lru_cache(maxsize=64)
def _covered_by(
    cone: float, angle: float, grid: _Grid
) -> tuple[int, int, tuple[int, int, int, int]]:
    """The range of rays that a cone lights, and the box round those."""
    half, rays = grid.half, grid.rays
    spread = math.radians(cone) + _CONE_EDGE
    if spread + 0.1 >= math.tau:
        return 0, rays, (-half, -half, half, half)
    start = math.radians(angle % 360) - spread / 2
    quarters = range(math.ceil(start / (math.pi / 2)), math.ceil((start + spread) / (math.pi / 2)))
    turns = [start, start + spread, *(n * math.pi / 2 for n in quarters)]
    xs, ys = ([0, *(half * along(turn) for turn in turns)] for along in (math.cos, math.sin))
    left, top = (max(-half, math.floor(min(each)) - 2) for each in (xs, ys))
    right, bottom = (min(half, math.ceil(max(each)) + 2) for each in (xs, ys))
    first = math.floor((start + math.pi) * rays / math.tau)
    return first, first + math.ceil(spread * rays / math.tau) + 1, (left, top, right, bottom)


@lru_cache(maxsize=24)
def _shader(grid: _Grid, face_depth: int) -> pixel_loops.Shader:
    sizes = grid.rays, grid.columns, grid.half, _DEPTH_STEPS
    rays = *ray_directions(grid.rays), ray_angles(grid.rays)
    fades = _fades(grid, face_depth), _fades(grid, 1)
    return pixel_loops.Shader(sizes, (*rays, *fades), _polar_places(grid))


def _shaded(
    depths: Floats, grid: _Grid, rows: Any, face_depth: int, cone: Cone, radius: float
) -> Levels:
    """The polar table. Only `rows`, which follow one another round the light, are lit."""
    margin = sum(_BLUR_GAPS) // 2
    wider = (np.arange(-margin, len(rows) + margin) + rows[0]) % grid.rays
    depths = np.minimum(depths, grid.half + 1).take(wider, axis=1)
    enters, leaves = (depths * _DEPTH_STEPS + 0.5).astype(np.intp)
    entering = _fades(grid, face_depth).take(enters, axis=0)
    lit = np.minimum(entering, _fades(grid, 1).take(leaves, axis=0)).astype(np.uint16)
    for gap in _BLUR_GAPS:
        lit = lit[gap:] + lit[:-gap]
    lit >>= len(_BLUR_GAPS)
    if cone[0]:
        lit *= _cone(ray_angles(grid.rays)[rows], *cone)[:, None]
        lit >>= 8
    lit *= _falloff(grid, radius)
    polar = np.zeros((grid.rays, grid.columns), np.uint8)
    polar[rows] = lit >> 8
    return polar


@lru_cache(maxsize=32)
def _fades(grid: _Grid, length: int) -> Levels:
    """For each depth, a row that is lit as far as that, and then fades out over `length`."""
    depths = np.arange((grid.half + 1) * _DEPTH_STEPS + 1, dtype=np.float32)[:, None] / _DEPTH_STEPS
    distances = np.arange(grid.columns, dtype=np.float32) * grid.spacing
    return np.array(_smoothed(1 - (distances - depths) / length, 255), np.uint8)


@lru_cache(maxsize=64)
def _falloff(grid: _Grid, radius: float) -> Shorts:
    along = np.minimum(np.arange(grid.columns) * grid.spacing / radius, 1)
    falloff: Shorts = np.rint((1 - along * along) ** 2 * 256).astype(np.uint16)
    return falloff


def _cone(angles: Floats, width: float, angle: float, edge: float) -> Shorts:
    """From 0 to 256 for each ray. It is at half brightness on the cone's edge."""
    off = np.abs((angles + (math.pi - angle)) % math.tau - math.pi)
    return np.array(_smoothed((width / 2 - off) / edge + 0.5, 256), np.uint16)


def _smoothed(share: Any, full: int) -> Any:
    """Smoothstep, as whole numbers from 0 to `full`."""
    share = np.minimum(np.maximum(share, 0), 1)
    return np.rint(share * share * (3 - 2 * share) * full)


@lru_cache(maxsize=24)
def _polar_places(grid: _Grid) -> NDArray[np.uint32]:
    """For each pixel of the square, its place in the polar table, in sixteenths."""
    half, rays, columns, spacing = grid
    xs = np.arange(-half, half, dtype=np.float32) + np.float32(0.5)
    ys = xs[:, None]
    ray = ((np.arctan2(ys, xs) + math.pi) * (rays / math.tau)).astype(np.uint32)
    along = np.minimum(np.sqrt(xs * xs + ys * ys), half) * (16 / spacing)
    places: NDArray[np.uint32] = np.minimum(ray, rays - 1) * np.uint32(16 * columns)
    places += along.astype(np.uint32)
    return places


def _unwrapped(polar: Levels, places: NDArray[np.uint32]) -> Levels:
    pairs = (polar[1:].astype(np.uint16) << 8 | polar[:-1]).take(places >> 4)
    way = places.astype(np.uint16) & 15
    mixed: Shorts = ((pairs & 255) * (16 - way) + (pairs >> 8) * way) >> 4
    return mixed.astype(np.uint8)
