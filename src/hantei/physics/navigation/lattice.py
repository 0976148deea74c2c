"""Where a search puts its nodes.

Among whole tiles, a shape that fits somewhere also fits in the middle of the block of cells that it
covers, so one node for each cell misses no way. Other obstacles need nodes closer together.
"""

from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from hantei.geometry.hull import Hull
from hantei.geometry.tolerances import FINEST_PITCH, TOUCH

Edges = tuple[float, float, float, float]


class Lattice(NamedTuple):
    """Node (column, row) is the shape's `x, y` at `x + column * pitch_x`, `y + row * pitch_y`."""

    x: float
    y: float
    pitch_x: float
    pitch_y: float
    cell: Edges | None  # The x, y, width and height of a cell, if there is one node for each.
    margin_x: float  # Round the shape, to make a block that reaches those of its neighbours.
    margin_y: float

    def span(self, area: Edges) -> tuple[int, int, int, int]:
        """The first and last columns and rows that cover an area, with two to spare."""
        left, top, right, bottom = area
        return (
            floor((left - self.x) / self.pitch_x) - 2,
            floor((top - self.y) / self.pitch_y) - 2,
            ceil((right - self.x) / self.pitch_x) + 2,
            ceil((bottom - self.y) / self.pitch_y) + 2,
        )


def lattices(hull: Hull, cell: Edges | None) -> Iterator[Lattice]:
    """Ever finer: a node for each cell, then at most a half and an eighth of the shape apart."""
    width, height = hull.right - hull.left, hull.bottom - hull.top
    side = max(min(width, height), 2 * FINEST_PITCH)
    left, top, cell_width, cell_height = cell or (0.0, 0.0, side, side)
    block_width = max(1, ceil(width / cell_width - TOUCH)) * cell_width
    block_height = max(1, ceil(height / cell_height - TOUCH)) * cell_height
    x = left + (block_width - hull.left - hull.right) / 2
    y = top + (block_height - hull.top - hull.bottom) / 2
    before = None
    if cell is not None:
        before = cell_width, cell_height
        yield Lattice(x, y, *before, cell, (block_width - width) / 2, (block_height - height) / 2)
    for most in (side / 2, max(side / 8, FINEST_PITCH)):
        pitch = cell_width / ceil(cell_width / most), cell_height / ceil(cell_height / most)
        if pitch != before:
            before = pitch
            margins = max(pitch[0] - width, 0) / 2, max(pitch[1] - height, 0) / 2
            yield Lattice(x, y, *pitch, None, *margins)


def search_area(hull: Hull, obstacles: Edges, *places: tuple[float, float]) -> Edges:
    """No shortest way leaves the box round its ends and round all that the shape can touch."""
    xs, ys = ([place[axis] for place in places] for axis in (0, 1))
    left, top, right, bottom = obstacles
    if left <= right:
        xs += [left - hull.right, right - hull.left]
        ys += [top - hull.bottom, bottom - hull.top]
    return min(xs), min(ys), max(xs), max(ys)
