"""Paints turf and soil to fit any arrangement of blocks and slopes."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

import hantei as ht

from .pixels import COLORS, SCALE, TILE, rows_of
from .themes import Theme

Mask = NDArray[np.bool_]

_SIDE = TILE // SCALE
_Y, _X = np.indices((_SIDE, _SIDE))
_FILLS = {"#": _X >= 0, "/": _X + _Y >= _SIDE - 1, "L": _Y >= _X}

# In a pattern, each digit is one of the soil's shades: 0 is the lightest.
_PEBBLES = """
    11111111111111111111 11111111111111001111 11100011111111221111 11000021111111111111
    11122211111111111111 11111111111211111111 11111111111111111111 11111111111111111211
    11111111111111111111 12111111110001111111 11111111100000211111 11111111100002211111
    11111111112222111111 11111111111111111111 11111211111111111111 11111111111111111001
    11001111111111111221 11221111111111111111 11111111112111111111 11111111111111111111
"""
_BRICKS = (
    "00000000000000000012 " + "01111111111111111112 " * 8 + "22222222222222222222 "
    "00000000120000000000 " + "11111111120111111111 " * 8 + "22222222222222222222"
)  # fmt: skip


def ground_tiles(rows: Sequence[str], theme: Theme) -> Iterator[tuple[int, int, ht.Image]]:
    """The column, row and picture of each cell of ground. Cells that look alike share one."""
    cells = np.array([list(row) for row in rows])
    solid = np.zeros((len(rows) * _SIDE, len(rows[0]) * _SIDE), bool)
    for character, fill in _FILLS.items():
        solid |= np.kron(cells == character, fill)
    letters = _paint(solid, theme)
    made: dict[bytes, ht.Image] = {}
    for row, column in np.argwhere(np.isin(cells, list(_FILLS))).tolist():
        piece = letters[row * _SIDE :, column * _SIDE :][:_SIDE, :_SIDE]
        key = piece.tobytes()
        if key not in made:
            lines = [line.tobytes().decode() for line in piece]
            made[key] = ht.Image.from_text(lines, COLORS, SCALE)
        yield column, row, made[key]


def _paint(solid: Mask, theme: Theme) -> NDArray[np.uint8]:
    """A colour letter for each pixel, chosen by how far it lies inside the ground."""
    height, width = solid.shape
    padded = np.pad(solid, _SIDE, mode="edge")

    def beside(dx: int, dy: int) -> Mask:
        return padded[_SIDE + dy :, _SIDE + dx :][:height, :width]

    def inside(reach: int) -> Mask:
        near = (-reach, 0, reach)
        return np.asarray(np.all([beside(dx, dy) for dx in near for dy in near], axis=0))

    pattern = [list(map(int, row)) for row in rows_of(_BRICKS if theme.bricks else _PEBBLES)]
    shade = np.tile(np.array(pattern, np.uint8), (height // _SIDE, width // _SIDE))
    shade += ~beside(0, -9) | ~beside(3, 0) | ~beside(0, 3) | (inside(16) & inside(8))
    letters = np.frombuffer(theme.soil.encode(), np.uint8)[shade]
    fringe = np.resize([theme.bricks or x % 10 in (1, 2, 3, 6, 7) for x in range(10)], width)
    light, middle, dark = map(ord, theme.turf)
    letters[~beside(0, -6) | (~beside(0, -8) & fringe)] = dark
    letters[~beside(0, -5) | (~beside(0, -7) & fringe)] = middle
    letters[~beside(0, -3)] = light
    letters[~(beside(0, -1) & beside(0, 1) & beside(-1, 0) & beside(1, 0))] = ord("k")
    letters[~solid] = ord(".")
    return letters
