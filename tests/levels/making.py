"""Small level files, written on the spot."""

import json
import shutil
from pathlib import Path

import hantei as ht
from hantei.media.level_art.overview import render_level

FIXTURES = Path(__file__).parent / "fixtures"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
YELLOW, CYAN, MAGENTA, WHITE = (255, 255, 0), (0, 255, 255), (255, 0, 255), (255, 255, 255)
# The quarters of tile 3 (gid 4): top-left, top-right, bottom-left, bottom-right.
A, B, C, D = (200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)
H, V, DIAGONAL = 0x80000000, 0x40000000, 0x20000000


def sheet(inside="", attributes="", image=""):
    return (
        f'<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" {attributes}>'
        f'<image source="tiles.png" {image}/>{inside}</tileset>'
    )


def layer(cells, name="Walls", attributes="", inside=""):
    data = ",".join(str(cell) for row in cells for cell in row)
    return (
        f'<layer name="{name}" width="{len(cells[0])}" height="{len(cells)}" {attributes}>'
        f'{inside}<data encoding="csv">{data}</data></layer>'
    )


def objects(inside, name="Things", attributes=""):
    return f'<objectgroup name="{name}" {attributes}>{inside}</objectgroup>'


def properties(**values):
    kinds = {bool: "bool", int: "int", float: "float", str: "string"}
    listed = "".join(
        f'<property name="{name}" type="{kinds[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in values.items()
    )
    return f"<properties>{listed}</properties>"


def tmx(folder, body, tilesets=None, size=(4, 4), attributes=""):
    shutil.copy(FIXTURES / "art/tiles.png", folder)
    path = folder / "map.tmx"
    path.write_text(
        f'<map width="{size[0]}" height="{size[1]}" tilewidth="16" tileheight="16" {attributes}>\n'
        f"{sheet() if tilesets is None else tilesets}\n{body}</map>",
        encoding="utf-8",
    )
    return path


def copy_fixtures(folder):
    return Path(shutil.copytree(FIXTURES, folder / "copy"))


def edited_ldtk(folder, edit):
    path = copy_fixtures(folder) / "house.ldtk"
    project = json.loads(path.read_text())
    edit(project)
    path.write_text(json.dumps(project))
    return path


def picture(path, **options):
    """A function from x, y in the level to the colour drawn there, over black."""
    level = ht.load_level(path, **options)
    canvas = ht.Canvas((int(level.width), int(level.height)))
    canvas.image(render_level(level).to_image())
    left, top = level.bounds.x, level.bounds.y
    return lambda x, y: tuple(canvas.surface.get_at((int(x - left), int(y - top))))[:3]


def quarters(at, x=0, y=0, w=16, h=16):
    return [at(x + w * i / 4, y + h * j / 4) for j in (1, 3) for i in (1, 3)]


def kinds(level, row=0, layer=0):
    found = level.layers[layer]
    columns = range(int(level.width // found.tile_size.x))
    return [found.tiles.get(c, row).kind if found.tiles is not None else "empty" for c in columns]
