"""Levels with no art of their own: plain text, and the rows of a CSV file."""

import re
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from hantei.geometry import Box, Vec
from hantei.levels.art import LayerStyle, TileDef
from hantei.levels.errors import MAX_COORDINATE, level_error, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields
from hantei.levels.model import Layer, Level, LevelObject, cell_corner, content_of
from hantei.physics.text_tiles import text_legend, text_rows

# What a cell's text stands for: a tile, a marker's name, or nothing. Raises ValueError if none.
CellReader = Callable[[str], TileDef | str | None]


def read_text(text: str, context: LoadContext, tile: Vec, legend: Mapping[object, object]) -> Level:
    standard = text_legend(*tile)

    def read_cell(character: str) -> TileDef | str | None:
        if legend.get(character) == "marker":
            return character
        if character in legend or standard.get(character):
            return TileDef(tile, name=character)
        if character in standard or character in "\xa0\u3000":
            return None
        if character.isalnum():
            return character
        if character == "\t":
            raise ValueError("a tab could stand for any number of cells. Use spaces or dots.")
        raise ValueError(
            f"{quoted(character)} means nothing in a level. Use one of # . / \\ L - H ^, "
            "or a letter for a marker, or give it a meaning in a legend."
        )

    context.check_grid(text, len(text) - text.count(" ") - text.count("\n"))
    blank_start = re.match(r"\s*", text)
    first_line = 1 + (blank_start[0].count("\n") if blank_start else 0)
    rows = text_rows(text)
    return plain_level(rows, range(first_line, first_line + len(rows)), read_cell, context, tile)


def plain_level(
    rows: Sequence[Sequence[str]],
    lines: Sequence[int],
    read_cell: CellReader,
    context: LoadContext,
    tile: Vec,
) -> Level:
    """A level from rows of any length, whose line numbers in the file are `lines`."""
    width, file = max(map(len, rows), default=0), Fields({}, context.shown)
    if not width:
        raise file.error("there is no level in it: it has no cells.")
    context.count_cells(width * len(rows), file)
    if max(width * tile.x, len(rows) * tile.y) > MAX_COORDINATE:
        raise file.error(f"reaches beyond {MAX_COORDINATE:,} px, which is the limit.")
    tiles, markers = Layer("tiles", "tiles", tile), Layer("markers", "objects", tile)
    content = content_of(tiles)
    content.style, content.from_text = LayerStyle(cells="plain"), True
    grid = np.zeros((len(rows), width), np.int32)
    indexes: dict[str, int] = {}  # by a cell's text: a tile's is above zero, and a marker's below
    names: list[str] = []
    for y, row in enumerate(rows):
        for cell in [cell for cell in dict.fromkeys(row) if cell not in indexes]:
            try:
                found = read_cell(cell)
            except ValueError as error:
                place = f"line {lines[y]}, cell {row.index(cell) + 1}"
                raise level_error(context.shown, place, str(error)) from None
            if isinstance(found, str):
                names.append(found)
                indexes[cell] = -len(names)
            else:
                indexes[cell] = content.add_tile_def(found) if found else 0
        grid[y, : len(row)] = np.fromiter(map(indexes.__getitem__, row), np.int32, len(row))
    context.count_objects(int(np.count_nonzero(grid < 0)), file)
    for y, x in np.argwhere(grid < 0).tolist():
        name, grid[y, x] = names[-grid[y, x] - 1], 0
        markers.objects.append(
            LevelObject(name, "", *cell_corner(tiles, x, y), *tile, layer="markers")
        )
        markers.objects[-1].shapes = (Box(*cell_corner(tiles, x, y), *tile),)
    content.cells.paste(0, 0, grid)
    content_of(markers).from_text = True
    return Level(
        name=context.stem,
        bounds=Box(0, 0, width * tile.x, len(rows) * tile.y),
        tile_size=tile,
        layers=[tiles, markers] if markers.objects else [tiles],
    )
