"""Compiled loops over rows of sprites. With no compiler, their callers use NumPy instead."""

from __future__ import annotations

from typing import Any

import cython
import numpy as np

from hantei.media.graphics.placing import HALF
from hantei.media.graphics.sprite_rows import SpriteRows

if not cython.compiled:
    from hantei.geometry.native import Wholes, floor_whole, reals, wholes
    from hantei.media.graphics.viewport import Viewport

COMPILED: bool = cython.compiled


def box_rows(view: Viewport, choices: Any, edges: Any, feet: Any, far: float) -> tuple[Any, Any]:
    """A row for each box in sight, and its feet. `edges` has their left, top, right and bottom.

    Each edge is rounded by itself, and kept within `far` pixels.
    """
    count, seen = len(choices), 0
    choices, edges = np.ascontiguousarray(choices, np.int64), np.ascontiguousarray(edges, float)
    feet = np.array(feet, float)
    table = np.empty((count, 5), np.int64)
    if count == 0:
        return table, feet
    rows, pictures = wholes(table, 0, 5 * count), wholes(choices, 0, count)
    sides, row_feet = reals(edges, 0, 4 * count), reals(feet, 0, count)
    width, height, zoom, half = view.renderer.width, view.renderer.height, view.zoom, HALF
    for i in range(count):
        left = (sides[i] - view.left) * zoom + half
        top = (sides[count + i] - view.top) * zoom + half
        right = (sides[2 * count + i] - view.left) * zoom + half
        bottom = (sides[3 * count + i] - view.top) * zoom + half
        if left < width and top < height and right > 0.0 and bottom > 0.0:
            x, y = floor_whole(max(left, -far)), floor_whole(max(top, -far))
            end_x, end_y = floor_whole(min(right, far)), floor_whole(min(bottom, far))
            if max(x, 0) < min(end_x, width) and max(y, 0) < min(end_y, height):
                at = 5 * seen
                rows[at], rows[at + 1], rows[at + 2] = pictures[i], x, y
                rows[at + 3], rows[at + 4], row_feet[seen] = end_x - x, end_y - y, row_feet[i]
                seen += 1
    return table[:seen], feet[:seen]


def merge_by_feet(
    parts: list[SpriteRows], feet: Any, per_pixel: float, nudge: float, far: float
) -> tuple[SpriteRows, list[int], list[int]]:
    """`Standing.sort_with`. `feet` has a float for each row of the parts, then for each other."""
    count, row_count = len(feet), 0
    textures: list[Any] = []
    tints, modes = [], []
    work = np.empty(8 * count + 256, np.int64)
    unsorted, ranks = wholes(work, 0, 5 * count), wholes(work, 5 * count, count)
    for part in parts:
        length, first = len(part.table), len(textures)
        table = np.ascontiguousarray(part.table)
        given = wholes(table, 0, 5 * length)
        for k in range(5 * length):
            unsorted[5 * row_count + k] = given[k]
        for k in range(length):
            unsorted[5 * (row_count + k)] += first
        row_count += length
        textures += part.textures
        tints += part.tints
        modes += part.modes
    ys = reals(feet, 0, count)
    for k in range(count):
        y = max(ys[k], -far) if ys[k] < far else far
        ranks[k] = floor_whole(y * per_pixel + nudge)
    order = _stable_order(ranks, count, work, 6 * count)
    table = np.empty((row_count, 5), np.int64)
    rows, done, others, behind = wholes(table, 0, 5 * row_count), 0, [], []
    for k in range(count):
        i = order[k]
        if i < row_count:
            for column in range(5):
                rows[5 * done + column] = unsorted[5 * i + column]
            done += 1
        else:
            others.append(i - row_count)
            behind.append(done)
    return SpriteRows(textures, tints, modes, table), others, behind


def _stable_order(ranks: Wholes, count: int, work: Any, start: int) -> Wholes:
    """A radix sort, a byte at a time. It uses `2 * count + 256` numbers of `work`, from `start`."""
    order, spare = wholes(work, start, count), wholes(work, start + count, count)
    places = wholes(work, start + 2 * count, 256)
    lowest = highest = ranks[0]
    for k in range(count):
        order[k], lowest, highest = k, min(lowest, ranks[k]), max(highest, ranks[k])
    shift = 0
    while (highest - lowest) >> shift:
        for digit in range(256):
            places[digit] = 0
        for k in range(count):
            places[(ranks[k] - lowest) >> shift & 255] += 1
        total = 0
        for digit in range(256):
            places[digit], total = total, total + places[digit]
        for k in range(count):
            digit = (ranks[order[k]] - lowest) >> shift & 255
            spare[places[digit]] = order[k]
            places[digit] += 1
        order, spare, shift = spare, order, shift + 8
    return order
