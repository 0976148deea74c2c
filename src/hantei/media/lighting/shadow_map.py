"""A one-dimensional shadow map: how far each of a light's rays goes before it meets a solid."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hantei.media.lighting.occluders import Edges

Floats = NDArray[np.float64]

_SEAM = 0.01  # px. Solids this near to each other are one.


class ShadowMap(NamedTuple):
    """Ray n of N goes (n + 0.5) / N of a turn clockwise from the left. Infinity is no solid."""

    enters: Floats
    leaves: Floats
    """Where it comes out of that solid again, unless it goes straight into another."""


@lru_cache(maxsize=32)
def ray_angles(rays: int) -> Floats:
    return (np.arange(rays) + 0.5) * (math.tau / rays) - math.pi


@lru_cache(maxsize=32)
def _directions(rays: int) -> tuple[Floats, Floats]:
    return np.cos(ray_angles(rays)), np.sin(ray_angles(rays))


def within_reach(edges: Edges, x: float, y: float, reach: float) -> Edges:
    """The edges in the square round a light, measured from it."""
    edges = edges - np.array((x, y, x, y))
    starts, ends = edges[:, :2], edges[:, 2:]
    near = (np.minimum(starts, ends) < reach) & (np.maximum(starts, ends) > -reach)
    return edges.compress(near[:, 0] & near[:, 1], axis=0)


def cast_rays(edges: Edges, rays: int) -> ShadowMap:
    """Each edge is tested only against the rays that its ends lie between.

    A ray stops only where it goes into a solid, so a torch that is set in a wall shines out.
    """
    x0, y0, x1, y1 = edges.T
    area = x0 * y1 - y0 * x1
    faces = area <= 0
    turns = np.arctan2(edges[:, 1::2], edges[:, ::2])
    bins = np.ceil((turns + math.pi) * (rays / math.tau) - 0.5).astype(np.intp)
    first = np.where(faces, bins[:, 1], bins[:, 0])
    counts = (np.where(faces, bins[:, 0], bins[:, 1]) - first) % rays
    counts[(counts > rays // 2 + 1) | (area == 0)] = 0  # Seen edge-on.

    edge = np.repeat(np.arange(len(edges)), counts)
    ray = (np.arange(len(edge)) + (first - counts.cumsum() + counts)[edge]) % rays
    cosines, sines = _directions(rays)
    slant = cosines[ray] * (y1 - y0)[edge] - sines[ray] * (x1 - x0)[edge]
    distance = np.abs(area[edge]) / np.maximum(np.abs(slant), 1e-12)

    def nearest(chosen: NDArray[np.bool_]) -> Floats:
        found = np.full(rays, np.inf)
        np.minimum.at(found, ray[chosen], distance[chosen])
        return found

    front = faces[edge]
    enters = nearest(front)
    beyond = distance > enters[ray] + _SEAM
    leaves = nearest(~front & (distance > enters[ray] - _SEAM))
    leaves[nearest(front & beyond) <= leaves + _SEAM] = np.inf
    return ShadowMap(enters, leaves)
