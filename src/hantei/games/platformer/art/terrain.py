"""Draws a level's tiles in a theme, whichever editor the level came from."""

from functools import lru_cache

import hantei as ht

from . import props
from .ground import ground_tiles
from .pixels import TILE
from .themes import Theme

# What Tiled and LDtk call the tiles that a text level writes as one character.
_CHARACTERS = {
    "wall": "#",
    "slope_up": "/",
    "slope_down": "L",
    "one_way": "-",
    "ladder": "H",
    "spring": "S",
    "spikes": "^",
    "ice": "I",
    "water": "~",
    "lava": "~",
}
_PROPS = {"-": props.LEDGE, "H": props.LADDER, "^": props.SPIKES, "S": props.SPRING, "I": props.ICE}

Placed = tuple[int, int, ht.Image]


class Terrain(ht.GameObject):
    """Stands in for the level's own pictures of its tiles."""

    kind = None
    order = -50

    def __init__(self, level: ht.Level, theme: Theme) -> None:
        super().__init__()
        grid = [["."] * int(level.width // TILE) for _ in range(int(level.height // TILE))]
        for layer in level.layers:
            if layer.tiles is not None:
                layer.visible = False
                for column, row, tile in layer.tiles.cells():
                    grid[row][column] = _CHARACTERS.get(tile.name) or str(layer.id_at(column, row))
        self.rows, self.theme = tuple("".join(row) for row in grid), theme

    def draw(self, canvas: ht.Canvas) -> None:
        view = canvas.visible_area
        first, last = max(0, int(view.left // TILE) - 1), int(view.right // TILE) + 2
        top, bottom = view.top - TILE, view.bottom
        for column in _columns(self.rows, self.theme)[first:last]:
            for x, y, image in column:
                if top < y < bottom:
                    canvas.image(image, (x, y))
        wave = _wave(self.theme, self.scene.steps // 6 % 10)
        for column_number, character in enumerate(self.rows[-1][first:last], first):
            if character == "~":
                canvas.image(wave, (column_number * TILE, (len(self.rows) - 1) * TILE))


@lru_cache(maxsize=2)
def _columns(rows: tuple[str, ...], theme: Theme) -> list[list[Placed]]:
    columns: list[list[Placed]] = [[] for _ in rows[0]]
    random = ht.Random(len(columns))
    for row, line in enumerate(rows):
        for column, character in enumerate(line):
            x, y = column * TILE, row * TILE
            if character in _PROPS:
                columns[column].append((x, y, _PROPS[character]))
            elif character == "#" and row and rows[row - 1][column] == "." and random.randint(0, 1):
                plant = random.choice(theme.plants)
                columns[column].append((x + (TILE - plant.width) // 2, y - plant.height, plant))
    for column, row, image in ground_tiles(rows, theme):
        columns[column].append((column * TILE, row * TILE, image))
    return columns


@lru_cache(maxsize=20)
def _wave(theme: Theme, phase: int) -> ht.Image:
    paper = ht.Canvas((20, 20), transparent=True, smooth=False)
    for x in range(20):
        top = round(2 + 1.4 * ht.sin(x * 18 + phase * 36))
        for drop, color in zip((0, 2, 9), theme.liquid, strict=True):
            paper.box((x, top + drop, 1, 20), color)
    return paper.to_image().scaled(2)
