"""One light as a picture to add to the darkness.

Brightness is worked out in polar form, with a row for each ray and a column for each pixel along
it. There a shadow is the end of a row, a cone is a factor for each row, and a soft edge is a blur
across rows. One look-up table then turns that into the square picture.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei.media.graphics import surfaces
from hantei.media.lighting.occluders import Edges
from hantei.media.lighting.shadow_map import cast_rays, ray_angles

Levels = NDArray[np.uint8]

_RADIUS_STEP = 16  # px. Radii are rounded up to this, so that a flickering light reuses its tables.
_RAYS_FOR_A_PIXEL = 4  # of the radius, which puts rays 1.6 px apart at the rim
_FEWEST_RAYS = 256
_DEPTH_STEPS = 2  # to a pixel
_FULL = 255
_CONE_EDGE = math.radians(12)


class Beam(NamedTuple):
    """A light's form, in the pixels of its picture."""

    radius: float
    cone: float
    angle: float
    face_depth: int
    """How far light goes into a solid, so that the solid's face shows."""


def light_levels(beam: Beam, edges: Edges) -> Levels:
    """A square of brightnesses, with the light at its middle. `edges` are measured from there."""
    half = math.ceil(beam.radius / _RADIUS_STEP) * _RADIUS_STEP
    rays = max(_FEWEST_RAYS, _RAYS_FOR_A_PIXEL * half)
    along = np.minimum((np.arange(half + 1) + 0.5) / beam.radius, 1)
    falloff = np.rint((1 - along * along) ** 2 * 257).astype(np.uint16)
    if len(edges):
        polar = _unshadowed(edges, rays, half, beam.face_depth)
    else:
        polar = np.full((rays, half + 1), _FULL, np.uint16)
    if beam.cone < 360:
        polar *= _cone(rays, beam.cone, beam.angle)[:, None]
        polar >>= 8
    polar *= falloff
    polar >>= 8
    levels: Levels = polar.astype(np.uint8).take(_polar_places(half, rays), mode="wrap")
    return levels


def colored(levels: Levels, color: tuple[int, ...], brightness: float) -> pygame.Surface:
    gray = pygame.image.frombuffer(levels.data, levels.shape, "P")
    gray.set_palette(_palette(color, brightness))
    picture = surfaces.blank(gray.get_size(), transparent=False)
    picture.blit(gray, (0, 0))
    return picture


@lru_cache(maxsize=256)
def _palette(color: tuple[int, ...], brightness: float) -> list[list[int]]:
    """A bright light levels off at its own colour, instead of turning white."""
    share = np.linspace(0, 1, 256)
    share = share * brightness if brightness <= 1 else 1 - (1 - share) ** brightness
    palette: list[list[int]] = np.rint(share[:, None] * color).astype(int).tolist()
    return palette


def _unshadowed(edges: Edges, rays: int, half: int, face_depth: int) -> NDArray[np.uint16]:
    enters, leaves = (
        (np.minimum(depths, half + 1) * _DEPTH_STEPS + 0.5).astype(np.intp)
        for depths in cast_rays(edges, rays)
    )
    wrapped = np.arange(-4, rays + 4) % rays  # The blur takes four rows from each end.
    lit = _fades(half, face_depth).take(enters[wrapped], axis=0)
    np.minimum(lit, _fades(half, 1).take(leaves[wrapped], axis=0), out=lit)
    blurred: NDArray[np.uint16] = lit.astype(np.uint16)
    for gap in (1, 1, 2, 4):
        blurred = blurred[gap:] + blurred[:-gap]
    blurred >>= 4
    return blurred


@lru_cache(maxsize=32)
def _fades(half: int, length: int) -> Levels:
    """For each depth, a row that is lit as far as that, and then fades out over `length`."""
    depths = np.arange((half + 1) * _DEPTH_STEPS + 1)[:, None] / _DEPTH_STEPS
    past = np.clip((np.arange(half + 1) + 0.5 - depths) / length, 0, 1)
    fades: Levels = np.rint((1 - past * past * (3 - 2 * past)) * _FULL).astype(np.uint8)
    return fades


def _cone(rays: int, cone: float, angle: float) -> NDArray[np.uint16]:
    """From 0 to 256 for each ray. It is at half brightness on the cone's edge."""
    width = math.radians(cone)
    off = np.abs((ray_angles(rays) - math.radians(angle % 360) + math.pi) % math.tau - math.pi)
    edge = min(_CONE_EDGE, width / 2, math.tau - width)
    inside = np.clip((width / 2 - off) / edge + 0.5, 0, 1)
    factors: NDArray[np.uint16] = np.rint(inside * inside * (3 - 2 * inside) * 256).astype(
        np.uint16
    )
    return factors


@lru_cache(maxsize=12)
def _polar_places(half: int, rays: int) -> NDArray[np.intp]:
    """For each pixel of the square, its place in the polar table."""
    xs = np.arange(-half, half, dtype=np.float32) + np.float32(0.5)
    ys = xs[:, None]
    ray = ((np.arctan2(ys, xs) + math.pi) * (rays / math.tau)).astype(np.intp) % rays
    places: NDArray[np.intp] = ray * (half + 1) + np.minimum(np.hypot(xs, ys), half).astype(np.intp)
    return places
