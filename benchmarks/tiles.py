"""A 1920 x 1080 screen of tiles under a zoom that changes in every frame, beside plain pygame."""

import json
import math
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pygame

import hantei as ht
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.tile_maps import draw_plain_tiles

SCREEN = (1920, 1080)
TILE = 16
SHEET = 16  # tiles along a side of the tileset: solid ones in its top half, cut-outs below
COLUMNS, ROWS = 160, 90
FRAMES, TURN = 120, 10
PLAIN = "......####-H^/\\"

View = tuple[float, float, float]  # left, top and zoom
Draw = Callable[[ht.Canvas, View], None]


def view_at(frame: int, zooming: bool) -> View:
    """The zoom goes from 3 to 1, where 8,160 cells are in view, and back. Or it stays at 2."""
    zoom = 3 ** (0.5 + 0.5 * math.cos(math.tau * frame / FRAMES)) if zooming else 2
    x, y = COLUMNS * TILE / 2 + 1.3 * frame, ROWS * TILE / 2 + 0.7 * frame
    return x - SCREEN[0] / 2 / zoom, y - SCREEN[1] / 2 / zoom, zoom


def tileset() -> ht.Canvas:
    sheet, random = ht.Canvas((SHEET * TILE,) * 2, transparent=True), np.random.default_rng(1)
    for number in range(SHEET * SHEET):
        x, y = number % SHEET * TILE, number // SHEET * TILE
        if number < SHEET * SHEET // 2:
            sheet.box((x, y, TILE, TILE), random.integers(40, 90, 3).tolist())
        sheet.circle((x + 8, y + 8), 3 + number % 5, random.integers(60, 256, 3).tolist())
    return sheet


def picture_layers() -> list[np.ndarray]:
    """Tile numbers from 1: a full floor, and cut-outs over a third of it."""
    random, half = np.random.default_rng(2), SHEET * SHEET // 2
    floor, over = random.integers(1, half + 1, (2, ROWS, COLUMNS))
    return [floor, (over + half) * (random.random(floor.shape) < 1 / 3)]


def plain_cells() -> np.ndarray:
    """Places in PLAIN. At random, so that every variant of the ground is in view."""
    return np.random.default_rng(3).integers(0, len(PLAIN), (ROWS, COLUMNS))


def as_tmx(layers: list[np.ndarray]) -> str:
    size, tile = f'width="{COLUMNS}" height="{ROWS}"', f'tilewidth="{TILE}" tileheight="{TILE}"'
    body = "".join(
        f'<layer name="Floor" {size}><data encoding="csv">'
        f"{','.join(map(str, cells.ravel().tolist()))}</data></layer>"
        for cells in layers
    )
    sheet = f'<tileset firstgid="1" {tile}><image source="tiles.png"/></tileset>'
    return f"<map {size} {tile}>{sheet}{body}</map>"


def ldtk_tiles(cells: np.ndarray) -> dict[str, object]:
    tiles = [
        {"px": [x * TILE, y * TILE], "src": [t % SHEET * TILE, t // SHEET * TILE], "t": t, "f": 0}
        for y, row in enumerate((cells - 1).tolist())
        for x, t in enumerate(row)
        if t >= 0
    ]
    return {"__identifier": "Floor", "__type": "Tiles", "__tilesetDefUid": 1, "gridTiles": tiles}


def ldtk_grid(cells: np.ndarray) -> dict[str, object]:
    return {"__identifier": "Walls", "__type": "IntGrid", "intGridCsv": cells.ravel().tolist()}


def as_ldtk(layers: list[dict[str, object]]) -> str:
    size = {"__gridSize": TILE, "__cWid": COLUMNS, "__cHei": ROWS}
    instances = [layer | size for layer in reversed(layers)]
    level = {"pxWid": COLUMNS * TILE, "pxHei": ROWS * TILE, "layerInstances": instances}
    sheet = {"uid": 1, "identifier": "Tiles", "relPath": "tiles.png", "tileGridSize": TILE}
    return json.dumps({"jsonVersion": "1.5.3", "defs": {"tilesets": [sheet]}, "levels": [level]})


def with_hantei(draw: Callable[[ht.Canvas], None]) -> Draw:
    return lambda canvas, view: draw(canvas.view(*view))


def with_pygame(layers: list[np.ndarray], sheet: pygame.Surface) -> Draw:
    """The usual way: scale the tileset when the size of a tile changes, and blit those in view."""
    grids, half = [cells.tolist() for cells in layers], SHEET * SHEET // 2
    tiles = [
        sheet.subsurface(n % SHEET * TILE, n // SHEET * TILE, TILE, TILE) for n in range(2 * half)
    ]
    tiles[:half] = [ht.Image(tile).surface for tile in tiles[:half]]  # without alpha
    used = set(np.unique(layers).tolist()) - {0}
    scaled: dict[int, dict[int, pygame.Surface]] = {}

    def draw(canvas: ht.Canvas, view: View) -> None:
        left, top, zoom = view
        side = math.ceil(TILE * zoom)
        if side not in scaled:
            scaled.clear()
            scaled[side] = {n: pygame.transform.scale(tiles[n - 1], (side, side)) for n in used}
        pictures = scaled[side]
        across, down = (
            [
                (n, round((n * TILE - start) * zoom))
                for n in range(int(start // TILE), int((start + length / zoom) // TILE) + 1)
            ]
            for start, length in ((left, SCREEN[0]), (top, SCREEN[1]))
        )
        for grid in grids:
            canvas.surface.fblits(
                [(pictures[n], (x, y)) for r, y in down for c, x in across if (n := grid[r][c])]
            )

    return draw


def frame_times(contenders: list[Draw], zooming: bool) -> np.ndarray:
    """Milliseconds by contender and frame: the better of two runs, taking turns."""
    canvas, times = ht.Canvas(SCREEN), np.full((len(contenders), FRAMES), np.inf)
    for first in [*range(0, FRAMES, TURN)] * 2:
        for number, draw in enumerate(contenders):
            for frame in range(first, first + TURN):
                canvas.clear()
                began = time.process_time()
                draw(canvas, view_at(frame, zooming))
                times[number, frame] = min(times[number, frame], time.process_time() - began)
    return times * 1000


def scenes(folder: Path) -> dict[str, tuple[Draw, Draw]]:
    sheet, layers, plain = tileset(), picture_layers(), plain_cells()
    sheet.save(folder / "tiles.png")
    text = "\n".join("".join(PLAIN[cell] for cell in row) for row in plain.tolist())
    ground = np.array([char == "#" for char in PLAIN], int)[plain]
    # Pygame has no built-in tiles, so it draws a picture of the same kind in each of those cells.
    stand_ins = [0 if c == "." else 1 if c == "#" else 200 + PLAIN.index(c) for c in PLAIN]
    like_plain = [np.array(stand_ins)[plain]]
    tile = partial(pygame.Surface.subsurface, sheet.surface)
    images = {
        char: ht.Image(tile((n - 1) % SHEET * TILE, (n - 1) // SHEET * TILE, TILE, TILE))
        for char, n in zip(PLAIN, stand_ins, strict=True)
        if n
    }

    def level(name: str, content: str, pictures: dict[str, ht.Image] | None = None) -> Draw:
        (folder / name).write_text(content)
        options = {"tile_size": TILE} if name.endswith(".txt") else {}
        return with_hantei(LevelArt(ht.load_level(folder / name, **options), pictures).draw)

    bare = with_hantei(partial(draw_plain_tiles, tiles=ht.TileMap.from_text(text, TILE)))
    ours = {
        "Tiled, two layers of pictures": (level("a.tmx", as_tmx(layers)), layers),
        "LDtk, two layers of pictures": (
            level("a.ldtk", as_ldtk([*map(ldtk_tiles, layers)])),
            layers,
        ),
        "LDtk, plain tiles": (level("b.ldtk", as_ldtk([ldtk_grid(ground)])), [ground]),
        "Text, pictures": (level("a.txt", text, images), like_plain),
        "Text, plain tiles": (level("b.txt", text), like_plain),
        "A bare tile map": (bare, like_plain),
    }
    return {name: (draw, with_pygame(cells, sheet.surface)) for name, (draw, cells) in ours.items()}


def main() -> None:
    print(
        "Milliseconds to draw 16 px tiles at 1920 x 1080, while the zoom goes from 3 to 1 and back:"
    )
    print(
        "the median and 99th percentile (at most 16.7), the same for pygame, and the ratio of the"
    )
    print("medians. Then the median at a steady zoom of 2, and the ratio of zooming to that.")
    with tempfile.TemporaryDirectory() as folder:
        for name, (ours, peer) in scenes(Path(folder)).items():
            times = frame_times([ours, peer], zooming=True)
            (median, peer_median), (worst, peer_worst) = np.percentile(times, (50, 99), axis=1)
            steady = np.median(frame_times([ours], zooming=False))
            print(
                f"  {name:30} {median:5.1f} {worst:5.1f}   {peer_median:5.1f} {peer_worst:5.1f}"
                f"  x{median / peer_median:4.2f}   {steady:5.1f}  x{median / steady:3.1f}"
            )


if __name__ == "__main__":
    main()
