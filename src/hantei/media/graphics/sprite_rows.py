"""Many pictures that are already placed on screen, as arrays."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from hantei.media.graphics.texture import Texture


class SpriteRows(NamedTuple):
    """Each row shows one of `textures`, with the tint and blend mode that go with it.

    Attributes:
        textures: None draws nothing.
        table: 64-bit integers, five to a row: the texture's number, x, y, w and h.
    """

    textures: list[Texture | None]
    tints: list[int]
    modes: list[int]
    table: Any


def joined(parts: list[SpriteRows]) -> SpriteRows:
    if len(parts) == 1:
        return parts[0]
    whole = SpriteRows([], [], [], np.concatenate([part.table for part in parts]))
    first = 0
    for part in parts:
        whole.table[first : first + len(part.table), 0] += len(whole.textures)
        whole.textures.extend(part.textures)
        whole.tints.extend(part.tints)
        whole.modes.extend(part.modes)
        first += len(part.table)
    return whole
