"""Plain pictures for objects that have none: coins, the goal, platforms, the default hero."""

import math

from hantei.geometry import Box, Vec
from hantei.levels.model import LevelObject
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas


def draw_marker(canvas: Canvas, item: LevelObject, tile: float, milliseconds: float) -> None:
    if item.role == "coin":
        _draw_coin(canvas, item.center, 0.28 * tile, milliseconds + 3 * item.x * 40 / tile)
    else:
        _draw_flag(canvas, item.feet, 1.25 * tile, milliseconds)


def _draw_coin(canvas: Canvas, center: Vec, radius: float, milliseconds: float) -> None:
    half = radius * (0.35 + 0.65 * abs(math.cos(milliseconds / 350)) ** 0.5)
    for share, color in ((1, palette.ORANGE), (0.84, palette.GOLD)):
        w, h = half * share, radius * share
        canvas.box((center.x - w, center.y - h, 2 * w, 2 * h), color, radius=w)
    w, h = half * 0.2, radius * 0.5
    canvas.box((center.x - w, center.y - h, 2 * w, 2 * h), palette.YELLOW, radius=w)


def _draw_flag(canvas: Canvas, feet: Vec, height: float, milliseconds: float) -> None:
    unit = height / 16
    x, top = feet.x - 4 * unit, feet.y - height
    wave = math.sin(milliseconds / 200) * unit * 0.7
    cloth = [(x, top + unit), (x + 10 * unit, top + 4.5 * unit + wave), (x, top + 8 * unit)]
    canvas.polygon(cloth, palette.RED)
    canvas.box((x - 0.6 * unit, top, 1.2 * unit, height), palette.CLOUD)
    canvas.circle((x, top), 1.3 * unit, palette.GOLD)
    canvas.box((x - 2 * unit, feet.y - 1.5 * unit, 4 * unit, 1.5 * unit), palette.STEEL)


def draw_plain_object(canvas: Canvas, item: LevelObject) -> None:
    fill, edge = {
        "solid": (palette.STEEL, palette.CLOUD) if item.path else (palette.BROWN, palette.CLAY),
        "hazard": (palette.CRIMSON, palette.ORANGE),
        "ladder": ((*palette.CLAY, 90), palette.SAND),
    }.get(item.role, (None, None))
    if fill is None or edge is None:
        return
    for shape in item.shapes:
        canvas.shape(shape, fill)
        if len(item.shapes) == 1:
            canvas.shape(shape, edge, 2 / canvas.zoom)


def draw_plain_hero(canvas: Canvas, box: Box, facing: int, stretch: float = 0) -> None:
    """A small blob with eyes. A `stretch` above 0 makes it taller and thinner."""
    w, h = box.w * (1 - stretch), box.h * (1 + stretch)
    x, y, unit = box.center.x - w / 2, box.bottom - h, box.w / 12
    canvas.box((x, y, w, h), palette.INK, radius=3.5 * unit)
    canvas.box(
        (x + 0.7 * unit, y + 0.7 * unit, w - 1.4 * unit, h - 1.4 * unit), palette.SKY, 0, 3 * unit
    )
    for side in (-1, 1):
        eye = Vec(box.center.x + (1.2 * facing + 2.1 * side) * unit, y + 0.4 * h)
        canvas.box(Box.around(eye, 3 * unit, 4 * unit), palette.WHITE, radius=1.4 * unit)
        pupil = eye + Vec(0.5 * facing * unit, 0.2 * unit)
        canvas.box(Box.around(pupil, 1.5 * unit, 2.4 * unit), palette.INK, radius=0.7 * unit)
