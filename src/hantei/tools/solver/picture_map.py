"""The map of a search as a picture: collision only, so that what was reached stands out."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import ceil, sqrt

from hantei.geometry import Box, Shape, Vec
from hantei.levels.errors import printable
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, mix_colors
from hantei.media.level_art.markers import draw_plain_hero
from hantei.tools.solver.expander import TRACE_PARTS
from hantei.tools.solver.map_data import CoinStatus, Kind, MapData
from hantei.tools.solver.terrain import grown

_SKY = mix_colors(palette.INK, palette.NIGHT, 0.45)
_REACHED = mix_colors(palette.NAVY, palette.TEAL, 0.3)
_ROUTE, _ALARM = palette.WHITE, palette.PINK
_BEST_WIDTH, _LEAST_WIDTH, _MOST_PIXELS, _LONGEST_SIDE = 1800, 760, 6_000_000, 8000
_MARGIN, _HEADER, _FOOTER = 24, 84, 56


def draw_map(map_data: MapData) -> Canvas:
    frame, unit = map_data.frame, map_data.playable.unit
    zoom = min(max(round(_BEST_WIDTH / frame.w * unit), 14), 32) / unit
    zoom = min(
        zoom, sqrt(_MOST_PIXELS / (frame.w * frame.h)), _LONGEST_SIDE / max(frame.w, frame.h)
    )
    size = max(1, round(frame.w * zoom)), max(1, round(frame.h * zoom))
    plan = Canvas(size)
    _draw_level(plan.view(frame.x, frame.y, zoom), map_data)
    width = max(size[0] + 2 * _MARGIN, _LEAST_WIDTH)
    page = Canvas((width, size[1] + _HEADER + _FOOTER))
    page.clear(palette.INK)
    left = (width - size[0]) // 2
    page.box((left - 1, _HEADER - 1, size[0] + 2, size[1] + 2), palette.SLATE)
    page.image(plan.to_image(), (left, _HEADER))
    page.text(printable(map_data.playable.level.name)[:40], (_MARGIN, 16), size=24)
    page.text(map_data.summary, (_MARGIN, 52), color=palette.LIME if map_data.route else _ALARM)
    _draw_key(page, map_data, page.height - _FOOTER / 2)
    return page


def _draw_level(canvas: Canvas, map_data: MapData) -> None:
    playable, unit = map_data.playable, map_data.playable.unit
    mark = max(unit, 14 / canvas.zoom)  # Markers stay legible on a huge level.
    canvas.clear(_SKY)
    _draw_reach(canvas, map_data)
    for path in map_data.paths():
        for start, end in pairwise(path):
            canvas.line(start, end, palette.SILVER, unit / 14, dash=unit / 5)
    shapes = list(map_data.shapes())
    for shape, kind in shapes:  # A light top edge, except where the tile above covers it.
        if kind == "solid":
            canvas.shape(shape, palette.SILVER)
    for shape, kind in shapes:
        if kind == "solid":
            canvas.shape(shape.moved(0, min(unit / 10, shape.bounds.h / 3)), palette.SLATE)
    for shape, kind in shapes:
        _draw_special_shape(canvas, shape, kind, unit)
    corners = _corners(map_data.route, 0.3 / canvas.zoom)
    for color, width in ((palette.INK, mark / 5), (_ROUTE, mark / 10)):
        for start, end in pairwise(corners):
            canvas.line(start, end, color, width)
    for place, status in sorted(map_data.coins(), key=lambda coin: coin[1] == "missed"):
        _draw_coin(canvas, place, mark, status)
    for goal in playable.goals:
        _draw_goal(canvas, goal.center, mark, bool(map_data.route))
    draw_plain_hero(canvas, playable.hero.bounds.scaled(mark / unit), 1)


def _corners(route: list[Vec], tolerance: float) -> list[Vec]:
    """The route with nearly straight stretches merged. A line for each step looks ragged."""
    kept, passed = route[:1], route[:0]
    for point in route[1:]:
        chord = (point - kept[-1]).length
        way = [kept[-1], *passed, point]
        slack = sum((end - start).length for start, end in pairwise(way)) - chord
        if passed and (slack * (chord + slack) > 3 * tolerance**2 or len(passed) > 30):
            kept, passed = [*kept, passed[-1]], []
        passed.append(point)
    return kept + passed[-1:]


def _draw_reach(canvas: Canvas, map_data: MapData) -> None:
    """The hero's outline at each spot, drawn a row of spots at a time."""
    terrain = map_data.terrain
    spot = terrain.unit / TRACE_PARTS
    runs: list[list[int]] = []
    for row, column in sorted((row, column) for column, row in map_data.trace):
        if runs and runs[-1][0] == row and column - runs[-1][2] <= 2:
            runs[-1][2] = column
        else:
            runs.append([row, column, column])
    for row, first, last in runs:
        x, y = terrain.x + (first + 0.5) * spot, terrain.y + (row + 0.5) * spot
        line = Box(x, y, (last - first + 0.01) * spot, 0.01 * spot)
        area = grown(line, max(terrain.half_w, spot), max(terrain.half_h, spot))
        canvas.box(area, _REACHED, radius=spot)


def _draw_special_shape(canvas: Canvas, shape: Shape, kind: Kind, unit: float) -> None:
    box = shape.bounds
    if kind == "platform":
        canvas.shape(shape, palette.CLOUD)
    elif kind == "spring":
        canvas.shape(shape, palette.GREEN)
    elif kind == "one-way" and isinstance(shape, Box):
        canvas.box((box.x, box.y, box.w, min(box.h, unit / 4)), palette.SAND)
    elif kind == "ladder":
        for x in (box.x + 0.2 * box.w, box.x + 0.8 * box.w):
            canvas.line((x, box.top), (x, box.bottom), palette.CLAY, unit / 9)
        rungs = min(max(1, round(box.h / unit * 2)), 2000)
        for y in (box.y + (rung + 0.5) * box.h / rungs for rung in range(rungs)):
            canvas.line((box.x + 0.2 * box.w, y), (box.x + 0.8 * box.w, y), palette.CLAY, unit / 9)
    elif kind == "hazard":
        canvas.shape(shape, palette.WINE)
        teeth = min(ceil(box.w / unit * 2), 2000) if isinstance(shape, Box) else 0
        for tooth in range(teeth):
            left, w, base = box.x + tooth * box.w / teeth, box.w / teeth, box.y + min(box.h, unit)
            canvas.polygon([(left, base), (left + w / 2, box.y), (left + w, base)], palette.RED)
    elif kind != "solid":
        canvas.shape(shape, palette.SAND)


def _draw_coin(canvas: Canvas, place: Vec, size: float, status: CoinStatus) -> None:
    if status == "missed":
        canvas.circle(place, size * 0.52, palette.INK)
        canvas.circle(place, size * 0.52, _ALARM, size * 0.12)
        for lean in (-1, 1):
            arm = Vec(0.2, 0.2 * lean) * size
            canvas.line(place - arm, place + arm, _ALARM, size * 0.12)
    else:
        canvas.circle(place, size * 0.3, palette.INK)
        color = palette.GOLD if status == "reached" else palette.SILVER
        canvas.circle(place, size * 0.24, color, 0 if status == "reached" else size * 0.09)


def _draw_goal(canvas: Canvas, place: Vec, size: float, reached: bool) -> None:
    color = palette.LIME if reached else _ALARM
    canvas.circle(place, size * 0.8, palette.INK)
    canvas.circle(place, size * 0.8, color, size * 0.12)
    top = place + Vec(-0.24, -0.45) * size
    canvas.line(top, top + Vec(0, 0.9 * size), palette.WHITE, size * 0.1)
    canvas.polygon([top, top + Vec(0.7, 0.27) * size, top + Vec(0, 0.54 * size)], color)


def _draw_key(page: Canvas, map_data: MapData, y: float) -> None:
    def swatch(color: Color, height: float) -> Callable[[Canvas, Vec], None]:
        return lambda canvas, place: canvas.box(Box.around(place, 20, height), color, radius=2)

    statuses = {status for _, status in map_data.coins()}
    entries: list[tuple[bool, str, Callable[[Canvas, Vec], None]]] = [
        (True, "reached", swatch(_REACHED, 16)),
        (bool(map_data.route), "route", swatch(_ROUTE, 3)),
        (
            not map_data.route and bool(map_data.playable.goals),
            "goal not reached",
            partial(_draw_goal, size=14, reached=False),
        ),
        ("reached" in statuses, "coin", partial(_draw_coin, size=24, status="reached")),
        ("missed" in statuses, "not reached", partial(_draw_coin, size=20, status="missed")),
        ("untried" in statuses, "not tried", partial(_draw_coin, size=24, status="untried")),
    ]
    x = _MARGIN + 10.0
    for shown, label, draw in entries:
        if shown:
            draw(page, Vec(x, y))
            page.text(label, (x + 18, y), anchor="left", color=palette.SILVER)
            x += page.measure(label)[0] + 52
