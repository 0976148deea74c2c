"""Hands lighting's arrays to the C in `native/`. It only runs compiled."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import cython
import numpy as np

if TYPE_CHECKING:
    if not cython.compiled:
        from hantei.media.lighting.native import ht_light_area, ht_unwrap_row


def unwrap(polar: Any, places: Any, levels: Any) -> None:
    """The entries of each row of `places` must lie side by side."""
    for y in range(levels.shape[0]):
        row, to = cython.address(places[y, 0]), cython.address(levels[y, 0])
        ht_unwrap_row(cython.address(polar[0]), row, to, levels.shape[1])


def light_area(surface: Any, area: tuple[int, ...], ambient: int, glows: list[Any]) -> None:
    """`area` is an x, y, w and h within the surface, whose pixels have 32 bits."""
    (left, top, width, height), pitch = area, surface.get_pitch()
    address = surface._pixels_address + top * pitch + 4 * left
    table, at = np.empty(6 * len(glows) + 1, np.int64), 0
    for levels, palette, x, y in glows:
        table[at], table[at + 1] = _address_of(levels), _address_of(palette)
        table[at + 2], table[at + 3] = x - left, y - top
        table[at + 5], table[at + 4] = levels.shape
        at += 6
    ht_light_area(address, pitch, width, height, ambient, cython.address(table[0]), len(glows))


def _address_of(array: Any) -> int:
    address: int = array.__array_interface__["data"][0]
    return address
