"""The panel of times and layers, and the help."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from hantei.engine.core.game import Game
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.debugger.overlay import draw_contact, layer_colors
from hantei.engine.debugger.style import (
    ACCENT,
    FAINT,
    FILL,
    LINE,
    MARGIN,
    PAD,
    RULE,
    STATE_COLORS,
    Sheet,
    faded,
)
from hantei.geometry import Box, Vec
from hantei.media.graphics import palette

GRAPH_FRAMES = 104
_GRAPH_HEIGHT = 22
_MOST_LAYERS = 12
_KEYS = (
    ("F1", "This help"),
    ("F2", "Show what collides, and how long steps take"),
    ("F3", "Slow motion: 1/2, 1/4, 1/10, full speed"),
    ("F4", "Save the run so far as a replay"),
    ("F5", "Pause, or play on from here"),
    ("F6", "One step back. Hold it to rewind"),
    ("F7", "One step forward, with any buttons held"),
    ("F8", "Move the bar to the other edge"),
)
_MOUSE = (
    ("Click", "Inspect a body or a tile, or drag the timeline"),
    ("Right click", "A second body: why did the two meet, or not?"),
    ("Wheel", "Step back and forth while paused"),
)


def draw_summary(
    sheet: Sheet,
    room: Box,
    scene: Scene,
    times: Sequence[tuple[float, float]],
    game: Game,
    on_left: bool,
) -> None:
    world, counts = scene.world, Counter(body.layer for body in scene.world.bodies)
    for swarm in world.swarms:
        counts[swarm.layer] += len(swarm)
    colors = layer_colors(world)
    rows = [(name, str(counts[name]), colors[name]) for name in colors if name in counts]
    if len(rows) > _MOST_LAYERS:
        rows[_MOST_LAYERS - 1 :] = [(f"{len(rows) - _MOST_LAYERS + 1} more", "", RULE)]
    if world.tilemaps:
        rows.append(("tiles", "", colors["solid"]))
    width = GRAPH_FRAMES + 2 * PAD
    height = 2 * PAD + _GRAPH_HEIGHT + LINE * (len(rows) + 4) + 8
    box = Box(MARGIN if on_left else room.right - MARGIN - width, room.y + MARGIN, width, height)
    sheet.panel(box)
    left, right, y = box.x + PAD, box.right - PAD, box.y + PAD - 1
    latest = list(times)[-30:] or [(0, 0)]
    for i, (name, color) in enumerate((("step", palette.SKY), ("draw", palette.PINK))):
        usual = median(each[i] for each in latest)
        sheet.text(name, (left, y), color)
        sheet.text(f"{usual * 1000:.2f} ms", (right, y), anchor="topright")
        y += LINE
    _draw_graph(sheet, Box(left, y + 2, GRAPH_FRAMES, _GRAPH_HEIGHT), times, game.steps_per_second)
    y += _GRAPH_HEIGHT + 4
    sheet.text(f"{game.fps:.0f} fps", (left, y), FAINT)
    contacts = len(scene_state(scene).contacts)
    sheet.text(f"{contacts} contact" + "s" * (contacts != 1), (right, y), FAINT, "topright")
    y += LINE + 3
    sheet.canvas.box((left, y, right - left, 1), RULE)
    y += 3
    for name, count, shade in rows:
        sheet.canvas.box((left, y + 2, 7, 7), shade, radius=1)
        sheet.text(sheet.fitted(name, GRAPH_FRAMES - 16 - sheet.width_of(count)), (left + 11, y))
        sheet.text(count, (right, y), FAINT, "topright")
        y += LINE
    sheet.text("Click to inspect", (left, y + 1), palette.STEEL)


def _draw_graph(sheet: Sheet, box: Box, times: Sequence[tuple[float, float]], rate: int) -> None:
    """The top of the graph is all the time that one step may take."""
    sheet.canvas.box(box, palette.NIGHT)
    for x, (step, draw) in enumerate(times, round(box.right) - len(times)):
        low = min(box.h, max(1, round(step * rate * box.h)))
        high = min(box.h - low, max(1, round(draw * rate * box.h)))
        late = (step + draw) * rate > 1
        sheet.canvas.box((x, box.bottom - low, 1, low), palette.RED if late else palette.SKY)
        sheet.canvas.box(
            (x, box.bottom - low - high, 1, high), palette.RED if late else palette.PINK
        )


def draw_help(sheet: Sheet, room: Box, more_keys: Sequence[tuple[str, str]]) -> None:
    rows = [*_KEYS, *more_keys, *_MOUSE]
    canvas, width, height = sheet.canvas, 340, 16 * len(rows) + 116
    box = Box(round(room.center.x - width / 2), round(room.center.y - height / 2), width, height)
    sheet.panel(box)
    left, y = box.x + 14, box.y + 8
    canvas.text("Debugger", (left, y), size=16, color=ACCENT)
    y += 28
    for key, meaning in rows:
        sheet.key(key, left + 58 - sheet.width_of(key) - 8, y)
        sheet.text(meaning, (left + 66, y + 1))
        y += 16
    canvas.box((left, y + 5, width - 28, 1), RULE)
    _draw_legend(sheet, left, y + 14)


def _draw_legend(sheet: Sheet, left: float, y: float) -> None:
    canvas, color = sheet.canvas, palette.SKY
    for i, (name, fill) in enumerate((("actor", FILL), ("solid", 2 * FILL), ("sensor", 0))):
        canvas.box((left + 78 * i, y, 14, 14), faded(color, fill))
        canvas.box((left + 78 * i, y, 14, 14), color, 1)
        sheet.text(name, (left + 78 * i + 20, y + 1), FAINT)
    canvas.box((left + 234, y, 14, 14), faded(color, 90), 1)
    canvas.line((left + 234, y + 14), (left + 248, y), faded(color, 90))
    sheet.text("disabled", (left + 254, y + 1), FAINT)
    y += 21
    for i, (state, shade) in enumerate(STATE_COLORS.items()):
        draw_contact(canvas, Vec(left + 78 * i + 2, y + 7), Vec(1, 0), shade)
        sheet.text(state.name, (left + 78 * i + 20, y + 1), FAINT)
    canvas.line((left + 234, y + 7), (left + 250, y + 7), palette.ICE, 2, 4)
    sheet.text("one-way", (left + 254, y + 1), FAINT)
    y += 21
    canvas.box((left, y, 14, 14), faded(color, 110), 1)
    canvas.box((left + 7, y, 27, 14), faded(color, 36))
    canvas.box((left + 27, y, 14, 14), color, 1)
    canvas.line((left + 7, y + 7), (left + 34, y + 7), palette.WHITE)
    sheet.text("last step's path. Arrows are contact normals", (left + 47, y + 1), FAINT)
