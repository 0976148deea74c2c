"""The map of a search in characters, for a terminal."""

from itertools import product

from hantei.geometry import Polygon, Shape
from hantei.tools.solver.expander import TRACE_PARTS
from hantei.tools.solver.map_data import Kind, MapData
from hantei.tools.solver.nodes import Cell
from hantei.tools.solver.terrain import grown

KEY = {".": "reached", "*": "route", "o": "coin", "X": "not reached", "?": "not tried"}
_SIGNS = {
    "solid": "#",
    "one-way": "-",
    "spring": "S",
    "ladder": "H",
    "hazard": "^",
    "platform": "=",
}
_MOST_LINES = 80


def text_map(map_data: MapData, width: int) -> list[str] | None:
    """A character a cell, in strips no wider than `width`. None if that would be too long."""
    terrain, playable = map_data.terrain, map_data.playable
    inset = -playable.unit / 100
    frame = grown(playable.level.bounds, inset, inset)
    west, north = terrain.cell_at(frame.left, frame.top)
    east, south = terrain.cell_at(frame.right, frame.bottom)
    strips = -(-(east - west + 1) // max(width, 1))
    if strips * (south - north + 2) > _MOST_LINES:
        return None
    signs: dict[Cell, str] = {(x // TRACE_PARTS, y // TRACE_PARTS): "." for x, y in map_data.trace}
    signs |= {terrain.cell_at(*point): "*" for point in map_data.route}
    for shape, kind in map_data.shapes():
        box = shape.bounds
        box = grown(box, max(inset, -box.w / 4), max(inset, -box.h / 4))
        first, last = terrain.cell_at(box.left, box.top), terrain.cell_at(box.right, box.bottom)
        cells = product(
            range(max(first[0], west), min(last[0], east) + 1),
            range(max(first[1], north), min(last[1], south) + 1),
        )
        signs |= dict.fromkeys(cells, _sign(shape, kind))
    for place, status in map_data.coins():
        signs[terrain.cell_at(*place)] = {"reached": "o", "missed": "X", "untried": "?"}[status]
    signs |= {terrain.cell_at(*goal.center): "G" for goal in playable.goals}
    signs[terrain.cell_at(*playable.hero.center)] = "P"
    lines, across = [], -(-(east - west + 1) // strips)
    for left in range(west, east + 1, across):
        columns = range(left, min(left + across, east + 1))
        for row in range(north, south + 1):
            lines.append("".join(signs.get((column, row), " ") for column in columns).rstrip())
        lines.append("")
    return lines


def _sign(shape: Shape, kind: Kind) -> str:
    if kind == "solid" and isinstance(shape, Polygon) and len(shape.points) == 3:
        peak = min(shape.points, key=lambda point: point.y)
        return "/" if peak.x > shape.bounds.center.x else "\\"
    return _SIGNS[kind]
