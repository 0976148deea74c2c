"""A one-dimensional shadow map: how far each of a light's rays goes before it meets a solid."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from hantei.media.lighting.occluders import Edges

Floats = NDArray[np.float64]

SEAM = 0.01  # px. Solids this near to each other are one.


@lru_cache(maxsize=32)
def ray_angles(rays: int) -> Floats:
    """In radians, clockwise from the left."""
    return (np.arange(rays) + 0.5) * (math.tau / rays) - math.pi


@lru_cache(maxsize=32)
def ray_directions(rays: int) -> tuple[Floats, Floats]:
    return np.cos(ray_angles(rays)), np.sin(ray_angles(rays))


def within_reach(edges: Edges, x: float, y: float, reach: float) -> Edges:
    """The edges in the square round a light, measured from it."""
    edges = edges - np.array([[x], [y], [x], [y]])
    starts, ends = edges[:2], edges[2:]
    near = (np.minimum(starts, ends) < reach) & (np.maximum(starts, ends) > -reach)
    kept: Edges = edges.compress(near[0] & near[1], axis=1)
    return kept


def cast_rays(edges: Edges, rays: int) -> Floats:
    """Two rows: how far each ray goes before it enters a solid, and before it leaves that again.

    Infinity is never, and going straight from one solid into another is not leaving. A ray stops
    only where it enters, so a torch that is set in a wall shines out. Each edge is tested only
    against the rays that its ends lie between.
    """
    x0, y0, x1, y1 = edges
    area = x0 * y1 - y0 * x1
    back = area > 0
    turns = np.arctan2(edges[1::2], edges[::2])
    start, end = np.ceil(turns * (rays / math.tau) + (rays - 1) / 2).astype(np.intp)
    first = np.where(back, start, end)
    counts = (start + end - 2 * first) % rays
    counts[(counts > rays // 2 + 1) | (area == 0)] = 0  # Seen edge-on.

    ray = (first - counts.cumsum() + counts).repeat(counts)
    ray += np.arange(len(ray))
    ray[ray >= rays] -= rays
    cosines, sines = ray_directions(rays)
    slant = cosines[ray] * (y1 - y0).repeat(counts) - sines[ray] * (x1 - x0).repeat(counts)
    distance = np.abs(area).repeat(counts) / np.maximum(np.abs(slant), 1e-12)

    # The nearest front face of each ray, and then the nearest back and front beyond that.
    back, nearest = back.repeat(counts), np.full((3, rays), np.inf)
    np.minimum.at(nearest[0], ray, np.where(back, np.inf, distance))
    beyond = distance > nearest[0][ray] + np.where(back, -SEAM, SEAM)
    np.minimum.at(nearest[1:].ravel(), ray + ~back * rays, np.where(beyond, distance, np.inf))
    nearest[1][nearest[2] <= nearest[1] + SEAM] = np.inf
    return nearest[:2]
