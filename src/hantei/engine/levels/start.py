"""Chooses where the default hero starts, also in a level with no start marker."""

from collections.abc import Iterator
from itertools import islice

from hantei.geometry import Box, Vec, overlaps
from hantei.levels.errors import quoted
from hantei.levels.model import Level, LevelObject
from hantei.physics import World

_SEARCH_RINGS = 12  # of half a hero each, round a start that is inside a wall
_MAX_CELLS = 100_000  # looked at in each layer for a floor
_MAX_TRIES = 2_000


def find_start(
    level: Level, world: World, marker: LevelObject | None, size: Vec
) -> tuple[Vec, str]:
    """The hero's top-left, and a few words on how it was chosen."""
    if marker is not None:
        name = f"at {quoted(marker.name or marker.type or marker.layer)}"
        for feet in _around(marker.feet, size / 2):
            if _is_free(world, feet, size):
                moved = "" if feet == marker.feet else ", moved clear of what it was in"
                return _placed(feet, size, name + moved)
    why = "the level names no start" if marker is None else "the level's start is walled in"
    for feet in islice(_floors(level, world), _MAX_TRIES):
        inside = feet.y - size.y >= level.bounds.top and feet.y <= level.bounds.bottom
        if inside and _is_free(world, feet, size):
            return _placed(feet, size, f"on the first long floor, as {why}")
    above = Vec(level.bounds.center.x, level.bounds.top)
    return _placed(above, size, f"above the middle, as {why} and it has no floor")


def _placed(feet: Vec, size: Vec, how: str) -> tuple[Vec, str]:
    return feet - Vec(size.x / 2, size.y), f"({feet.x:.0f}, {feet.y:.0f}), {how}"


def _around(point: Vec, step: Vec) -> list[Vec]:
    reach = range(-_SEARCH_RINGS, _SEARCH_RINGS + 1)
    nearest = sorted((i * i + j * j, j, i) for i in reach for j in reach)
    return [point + Vec(i * step.x, j * step.y) for _, j, i in nearest]


def _is_free(world: World, feet: Vec, size: Vec) -> bool:
    box = Box(feet.x - size.x / 2, feet.y - size.y, *size)
    for tiles in world.tilemaps:
        for column, row, tile in tiles.cells(box):
            blocks = tile.kind != "ladder" and not tile.one_way
            if blocks and any(overlaps(box, shape) for shape in tiles.shapes_at(column, row)):
                return False
    return not world.query(box, layers={"solid", "hazard"})


def _floors(level: Level, world: World) -> Iterator[Vec]:
    """Places to stand: along each long floor from the left, lowest first, then the short ones."""
    runs: list[tuple[float, list[Vec]]] = []
    for tiles in world.tilemaps:
        tops = sorted(
            (row, column)
            for column, row, tile in islice(tiles.cells(), _MAX_CELLS)
            if tile.kind == "solid" and tiles.get(column, row - 1).kind != "solid"
        )
        found: list[list[Vec]] = []
        for index, (row, column) in enumerate(tops):
            if not index or tops[index - 1] != (row, column - 1):
                found.append([])
            box = tiles.cell_box(column, row)
            found[-1].append(Vec(box.center.x, box.top))
        runs += [(len(run) * tiles.tile_size.x, run) for run in found]
    for item in level.objects:
        if item.role == "solid" and item.shapes and not item.path:
            runs.append((item.w, [Vec(item.center.x, item.y)]))
    runs = [(length, run) for length, run in runs if run[0].y > level.bounds.top]
    long = max((length for length, _ in runs), default=0) / 2
    for _, run in sorted(runs, key=lambda r: (r[0] <= long, r[1][0].x, -r[1][0].y)):
        yield from run
