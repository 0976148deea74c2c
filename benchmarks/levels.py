"""How loading grows with the number of cells, objects and points, and whether drawing does."""

import base64
import gc
import json
import math
import tempfile
import time
import tracemalloc
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

import hantei as ht
from hantei.levels.parsing import forget_parsed_files
from hantei.media.level_art.layers import LevelArt

TILE = 16
SMALL, LARGE = (316, 316), (1000, 1000)  # ten times the cells


def grid(width: int, height: int) -> np.ndarray:
    """A third of the cells hold one of four tiles."""
    numbers = np.random.default_rng(1).integers(-7, 5, (height, width))
    return numbers.clip(0).astype("<u4")


def as_csv(cells: np.ndarray) -> str:
    return "\n".join(",".join(map(str, row)) for row in cells.tolist())


def as_text(cells: np.ndarray) -> str:
    return "\n".join("".join(".##-H"[cell] for cell in row) for row in cells.tolist())


def as_tmx(cells: np.ndarray, encoding: str = "csv") -> str:
    if encoding == "csv":
        data = '<data encoding="csv">' + as_csv(cells).replace("\n", ",\n")
    else:
        packed = base64.b64encode(zlib.compress(cells.tobytes())).decode()
        data = f'<data encoding="base64" compression="zlib">{packed}'
    size = f'width="{cells.shape[1]}" height="{cells.shape[0]}"'
    tile = f'tilewidth="{TILE}" tileheight="{TILE}"'
    return (
        f'<map {size} {tile}><tileset firstgid="1" {tile}><image source="tiles.png"/></tileset>'
        f'<layer name="Walls" {size}>{data}</data></layer></map>'
    )


def as_ldtk(cells: np.ndarray) -> str:
    height, width = cells.shape
    layer = {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": TILE}
    layer |= {"__cWid": width, "__cHei": height, "intGridCsv": cells.ravel().tolist()}
    level = {"pxWid": width * TILE, "pxHei": height * TILE, "layerInstances": [layer]}
    return json.dumps({"jsonVersion": "1.5.3", "levels": [level]})


FORMATS: dict[str, Callable[[np.ndarray], str]] = {
    "csv.tmx": as_tmx,
    "zlib.tmx": lambda cells: as_tmx(cells, "zlib"),
    "grid.ldtk": as_ldtk,
    "grid.csv": as_csv,
    "grid.txt": as_text,
}


def hill(count: int) -> list[tuple[float, float]]:
    ridge = [(8 * i, 200 + 80 * math.sin(i / 15) + 30 * math.sin(i / 4)) for i in range(count - 2)]
    return [*ridge, (ridge[-1][0], 600), (0, 600)]


def outline(kind: str, points: list[tuple[float, float]]) -> list[dict[str, object]]:
    return [{kind: [{"x": x, "y": y} for x, y in points]}]


def dented_dome(count: int) -> list[tuple[float, float]]:
    """All its triangles merge into two parts."""
    arc = [(8 * i, (i - count / 2) ** 2 / count) for i in range(count - 1)]
    return [*arc, (4 * count, count / 8)]


OBJECTS: dict[str, Callable[[int], list[dict[str, object]]]] = {
    "hill": lambda count: outline("polygon", hill(count)),
    "cliff": lambda count: outline("polygon", [(y, x) for x, y in hill(count)]),
    "dome": lambda count: outline("polygon", dented_dome(count)),
    "polyline": lambda count: outline("polyline", hill(count)),
    "boxes": lambda count: [{"x": 20 * i, "width": 16, "height": 16} for i in range(count)],
}


def as_tmj(objects: list[dict[str, object]]) -> str:
    layer = {"type": "objectgroup", "name": "Walls", "objects": objects}
    size = {"width": 10, "height": 10, "tilewidth": TILE, "tileheight": TILE}
    return json.dumps({"type": "map", "layers": [layer], **size})


def load_time(path: Path) -> float:
    forget_parsed_files()
    gc.collect()
    began = time.process_time()
    ht.load_level(path).add_to(ht.World())
    return time.process_time() - began


def load_memory(path: Path) -> int:
    forget_parsed_files()
    tracemalloc.start()
    ht.load_level(path).add_to(ht.World())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def frame_time(path: Path) -> float:
    """The mean time of a 640 x 480 frame while the view scrolls, best of three runs."""
    art, canvas = LevelArt(ht.load_level(path)), ht.Canvas((640, 480))
    times = []
    for _ in range(3):
        began = time.process_time()
        for frame in range(200):
            art.draw(canvas.view(100 + frame * 3.3, 200 + frame * 1.1))
        times.append((time.process_time() - began) / 200)
    return min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, sheet = Path(name), ht.Canvas((4 * TILE, TILE))
        for column, color in enumerate(("red", "green", "blue", "gold")):
            sheet.box((column * TILE, 0, TILE, TILE), color)
        sheet.save(folder / "tiles.png")

        def written(file: str, size: tuple[int, int]) -> Path:
            path = folder / f"{size[0]}-{file}"
            path.write_text(FORMATS[file](grid(*size)))
            return path

        print("Loading 1,000,000 cells, and the ratio to 100,000 (at most 13):")
        for file in FORMATS:
            paths = [written(file, size) for size in (SMALL, LARGE)]
            # In turns, so that a busy moment of the machine falls on both.
            small, large = np.min([list(map(load_time, paths)) for _ in range(7)], axis=0)
            less, more = map(load_memory, paths)
            print(
                f"  {file:10} {large * 1000:5.0f} ms  x{large / small:4.1f}"
                f"  {more / 2**20:5.1f} MB  x{more / less:4.1f}"
            )
        print("Loading 2,000 points or objects (at most 300 ms), and the ratio to 200:")
        for kind, objects in OBJECTS.items():
            paths = [folder / f"{kind}-{count}.tmj" for count in (200, 2000)]
            for path, count in zip(paths, (200, 2000), strict=True):
                path.write_text(as_tmj(objects(count)))
            small, large = np.min([list(map(load_time, paths)) for _ in range(3)], axis=0)
            print(f"  {kind:10} {large * 1000:5.0f} ms  x{large / small:4.1f}")
        print("A frame of a 1,000 x 1,000 map, and the ratio to 100 x 100 (at most 1.5):")
        for file in ("zlib.tmx", "grid.txt"):
            little, big = (frame_time(written(file, size)) for size in ((100, 100), LARGE))
            print(f"  {file:10} {big * 1000:5.2f} ms  x{big / little:4.2f}")


if __name__ == "__main__":
    main()
