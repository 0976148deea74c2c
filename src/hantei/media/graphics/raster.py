"""How much of each pixel a shape covers. pygame fills whole pixels only."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from hantei.media.graphics.outlines import Spot

_SCANS = 4  # lines across each row of pixels; along a line the coverage is exact
_SCAN_SHARE = 256 // _SCANS


def coverage(figures: Sequence[Sequence[Spot]], w: int, h: int, smooth: bool) -> NDArray[np.uint8]:
    """0 to 255 at each [x, y]. Figures wound one way join up; one wound back is a hole."""
    edges = [(*a, *b) for figure in figures for a, b in pairwise([*figure, figure[0]])]
    ax, ay, bx, by = np.array(edges, float).T
    first, last = (np.ceil(y * _SCANS - 0.5).astype(int) for y in (ay, by))
    counts = np.abs(last - first)
    edge = np.repeat(np.arange(len(edges)), counts)
    scan = np.arange(len(edge)) + (np.minimum(first, last) - np.cumsum(counts) + counts)[edge]
    x = ax[edge] + ((scan + 0.5) / _SCANS - ay[edge]) * (bx - ax)[edge] / (by - ay)[edge]
    column, past = np.divmod(np.rint(x * _SCAN_SHARE).astype(int), _SCAN_SHARE)
    # Each crossing changes the coverage of everything to its right.
    sign = np.sign(last - first)[edge]
    cell = column * h + scan // _SCANS
    changes = np.zeros((w + 2) * h, np.int16)
    np.add.at(changes, cell, (sign * (_SCAN_SHARE - past)).astype(np.int16))
    np.add.at(changes, cell + h, (sign * past).astype(np.int16))
    total = np.abs(np.cumsum(changes.reshape(w + 2, h)[:w], axis=0, dtype=np.int16))
    return np.asarray(np.minimum(total, 255) if smooth else (total >= 128) * 255, np.uint8)


def round_coverage(w: int, h: int, radius: float, border: int, smooth: bool) -> NDArray[np.uint8]:
    """A round box, by each pixel's distance from its edge. Straight parts are worked out once."""
    reach = math.ceil(max(radius, border)) + 1
    beyond = radius - (np.arange(reach, dtype=np.float32) + 0.5)
    x, y = beyond[:, None], beyond[None, :]
    depth = radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)
    cover = np.clip(depth + 0.5, 0, 1)
    if border:
        cover -= np.clip(depth - border + 0.5, 0, 1)
    corner = (cover * 255 + 0.5 if smooth else (cover >= 0.5) * 255).astype(np.uint8)
    columns, rows = (
        np.minimum(np.minimum(np.arange(side), np.arange(side)[::-1]), reach - 1) for side in (w, h)
    )
    return np.asarray(corner[columns][:, rows])
