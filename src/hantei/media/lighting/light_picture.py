"""One light as a picture of brightnesses.

They are worked out in polar form, with a row for each ray and a column for each distance along it.
There a shadow is the end of a row, a cone is a factor for each row, and a soft edge is a blur
across rows. One look-up table then unwraps that into the picture.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hantei.geometry.hull import COMPILED
from hantei.media.lighting import pixel_loops
from hantei.media.lighting.occluders import Edges
from hantei.media.lighting.shadow_map import cast_rays, ray_angles

Levels = NDArray[np.uint8]
Shorts = NDArray[np.uint16]

_RADIUS_STEP = 16  # px. Radii are rounded up to this, so that a pulsing light reuses its tables.
_RAYS_FOR_A_PIXEL = 4  # of the radius, which puts rays 1.6 px apart at the rim
_FEWEST_RAYS = 256
_MOST_COLUMNS = 192  # Beyond this radius, columns are 2 px apart.
_DEPTH_STEPS = 4  # to a pixel
_BLUR_GAPS = (1, 1, 2, 4)  # Adding rows this far apart, in turn, blurs over nine of them.
_CONE_EDGE = math.radians(12)


class Beam(NamedTuple):
    """A light's form, in the pixels of its picture."""

    radius: float
    cone: float
    angle: float
    face_depth: int
    """How far light goes into a solid, so that the solid's face shows."""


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


def light_picture(beam: Beam, edges: Edges) -> LightPicture:
    """`edges` are measured from the light."""
    half = math.ceil(beam.radius / _RADIUS_STEP) * _RADIUS_STEP
    spacing = math.ceil(half / _MOST_COLUMNS)
    grid = _Grid(half, max(_FEWEST_RAYS, _RAYS_FOR_A_PIXEL * half), half // spacing + 2, spacing)
    first, end, (left, top, right, bottom) = _covered_by(beam, grid)
    if edges.shape[1]:
        lit = _unshadowed(edges, grid, first, end, beam.face_depth)
    else:
        lit = np.full((end - first, grid.columns), 255, np.uint16)
    rows = np.arange(first, end) % grid.rays
    if beam.cone < 360:
        lit *= _cone(ray_angles(grid.rays)[rows], beam.cone, beam.angle)[:, None]
        lit >>= 8
    lit *= _falloff(grid, beam.radius)
    lit >>= 8
    polar = np.zeros((grid.rays, grid.columns), np.uint8)
    polar[rows] = lit
    places = _polar_places(grid)[half + top : half + bottom, half + left : half + right]
    return LightPicture(_unwrapped(polar.ravel(), places), left, top)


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


def _covered_by(beam: Beam, grid: _Grid) -> tuple[int, int, tuple[int, int, int, int]]:
    """The range of rays that a cone lights, and the box round those."""
    half, rays = grid.half, grid.rays
    spread = math.radians(beam.cone) + _CONE_EDGE
    if spread + 0.1 >= math.tau:
        return 0, rays, (-half, -half, half, half)
    start = math.radians(beam.angle % 360) - spread / 2
    quarters = range(math.ceil(start / (math.pi / 2)), math.ceil((start + spread) / (math.pi / 2)))
    turns = [start, start + spread, *(n * math.pi / 2 for n in quarters)]
    xs, ys = ([0, *(half * along(turn) for turn in turns)] for along in (math.cos, math.sin))
    left, top = (max(-half, math.floor(min(each)) - 2) for each in (xs, ys))
    right, bottom = (min(half, math.ceil(max(each)) + 2) for each in (xs, ys))
    first = math.floor((start + math.pi) * rays / math.tau)
    return first, first + math.ceil(spread * rays / math.tau) + 1, (left, top, right, bottom)


def _unshadowed(edges: Edges, grid: _Grid, first: int, end: int, face_depth: int) -> Shorts:
    margin = sum(_BLUR_GAPS) // 2
    rows = np.arange(first - margin, end + margin) % grid.rays
    depths = np.minimum(cast_rays(edges, grid.rays), grid.half + 1).take(rows, axis=1)
    enters, leaves = (depths * _DEPTH_STEPS + 0.5).astype(np.intp)
    lit = _fades(grid, face_depth).take(enters, axis=0)
    np.minimum(lit, _fades(grid, 1).take(leaves, axis=0), out=lit)
    blurred: Shorts = lit.astype(np.uint16)
    for gap in _BLUR_GAPS:
        blurred = blurred[gap:] + blurred[:-gap]
    blurred >>= len(_BLUR_GAPS)
    return blurred


@lru_cache(maxsize=32)
def _fades(grid: _Grid, length: int) -> Levels:
    """For each depth, a row that is lit as far as that, and then fades out over `length`."""
    depths = np.arange((grid.half + 1) * _DEPTH_STEPS + 1, dtype=np.float32)[:, None] / _DEPTH_STEPS
    distances = np.arange(grid.columns, dtype=np.float32) * grid.spacing
    return _smoothed(1 - (distances - depths) / length, 255).astype(np.uint8)


@lru_cache(maxsize=64)
def _falloff(grid: _Grid, radius: float) -> Shorts:
    along = np.minimum(np.arange(grid.columns) * grid.spacing / radius, 1)
    falloff: Shorts = np.rint((1 - along * along) ** 2 * 256).astype(np.uint16)
    return falloff


def _cone(angles: NDArray[np.float64], cone: float, angle: float) -> Shorts:
    """From 0 to 256 for each ray. It is at half brightness on the cone's edge."""
    width = math.radians(cone)
    off = np.abs((angles + (math.pi - math.radians(angle % 360))) % math.tau - math.pi)
    edge = min(_CONE_EDGE, width / 2, math.tau - width)
    return _smoothed((width / 2 - off) / edge + 0.5, 256).astype(np.uint16)


def _smoothed(share: NDArray[np.floating], full: int) -> NDArray[np.floating]:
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
    if COMPILED:
        levels = np.empty(places.shape, np.uint8)
        pixel_loops.unwrap(polar, places, levels)
        return levels
    pairs = (polar[1:].astype(np.uint16) << 8 | polar[:-1]).take(places >> 4)
    way = places.astype(np.uint16) & 15
    mixed: Shorts = ((pairs & 255) * (16 - way) + (pairs >> 8) * way) >> 4
    return mixed.astype(np.uint8)
