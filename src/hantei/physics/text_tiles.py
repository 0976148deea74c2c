"""Tiles written as characters."""

import textwrap

from hantei.geometry import Box, Polygon
from hantei.physics.tiles.tile import EMPTY, Tile


def text_legend(w: float, h: float) -> dict[str, Tile]:
    """The tile that each character stands for, in cells of this size."""
    falling = Tile(shapes=[Polygon([(0, 0), (w, h), (0, h)])])
    return {
        ".": EMPTY,
        " ": EMPTY,
        "#": Tile(),
        "/": Tile(shapes=[Polygon([(0, h), (w, 0), (w, h)])]),
        "\\": falling,
        "L": falling,
        "-": Tile(shapes=[Box(0, 0, w, h / 4)], one_way=True),
        "H": Tile("ladder"),
        "^": Tile("hazard"),
    }


def text_rows(text: str) -> list[str]:
    """The rows of a block of text, without its indent or the blank lines at its ends."""
    rows = textwrap.dedent("\n".join(text.lstrip("\ufeff").splitlines())).split("\n")
    filled = [i for i, row in enumerate(rows) if row.strip()]
    return [row.rstrip() for row in rows[filled[0] : filled[-1] + 1]] if filled else []
