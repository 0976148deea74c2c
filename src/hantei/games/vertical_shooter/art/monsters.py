"""The bosses, painted from shapes at half size when they are first needed."""

from collections.abc import Callable
from functools import cache

import hantei as ht
from hantei import palette

_FRAMES = 12


def _animate(size: tuple[int, int], paint: Callable[[ht.Canvas, float], None]) -> ht.Animation:
    """`paint` draws about (0, 0), and is given how far round its loop it is, in degrees."""
    frames = []
    for frame in range(_FRAMES):
        paper = ht.Canvas(size, transparent=True, smooth=False)
        paint(paper.view(-size[0] / 2, -size[1] / 2), 360 * frame / _FRAMES)
        frames.append(paper.to_image().outlined(palette.INK).scaled(2))
    return ht.Animation(frames, 6)


def _oval(x: float, y: float, wide: float, high: float, end: int = 360) -> list[ht.Vec]:
    return [ht.Vec(x + wide * ht.cos(a), y - high * ht.sin(a)) for a in range(0, end + 1, 10)]


def _eye(paper: ht.Canvas, x: float, y: float, radius: float, iris: ht.Color) -> None:
    for share, color in (
        (1, palette.INK),
        (0.85, palette.WHITE),
        (0.62, iris),
        (0.32, palette.INK),
    ):
        paper.circle((x, y), radius * share, color)
    paper.circle((x - radius * 0.25, y - radius * 0.3), radius * 0.16, palette.WHITE)


@cache
def medusa() -> ht.Animation:
    return _animate((80, 80), _paint_medusa)


def _paint_medusa(paper: ht.Canvas, turn: float) -> None:
    for arm in range(-3, 4):
        color = palette.ROSE if arm % 2 else palette.PURPLE
        length = 34 - abs(arm) * 4
        for along in range(length):
            x = arm * (7 + along * 0.07) + ht.sin(along * 16 - turn + arm * 50) * along * 0.11
            paper.circle((x, 2 + along), 2.4 - along / 22, color)
        paper.circle((x, 2 + length), 2, palette.MINT)
    wide, high = 33 + 2 * ht.sin(turn), 34 - 2 * ht.sin(turn)
    paper.polygon(_oval(0, 2, wide, high, 180), palette.PLUM)
    paper.polygon(_oval(-1, 0, wide - 2, high - 3, 180), palette.PURPLE)
    paper.polygon(_oval(-2, -5, wide - 7, high - 9, 180), palette.PINK)
    paper.polygon(_oval(-11, -22, 7, 3), palette.ROSE)
    paper.circle((-14, -22), 1.5, palette.WHITE)
    for rib in (-0.7, -0.42, 0.42, 0.7):
        for bead in range(3):
            paper.circle((rib * wide * (1 - bead * 0.1), -5 - bead * 5), 1, palette.ICE)
    for frill in range(-4, 5):
        place = ht.Vec(frill * wide / 4.4, 3 - frill * frill / 10)
        paper.circle(place, 4.5, palette.PLUM)
        paper.circle(place - (0, 1), 3.5, palette.ROSE)
        paper.circle(place, 1.5, palette.YELLOW)
    _eye(paper, 0, -11, 9, palette.GOLD)


@cache
def moth() -> ht.Animation:
    return _animate((112, 84), _paint_moth)


_FORE_WING = ((2, -10), (18, -24), (38, -30), (53, -28), (52, -16), (42, 0), (26, 5), (2, 2))
_HIND_WING = ((2, 0), (32, 2), (35, 13), (26, 22), (25, 31), (31, 39), (21, 35), (13, 21), (3, 12))


def _paint_moth(paper: ht.Canvas, turn: float) -> None:
    layers = ((1, palette.PURPLE), (0.92, palette.TEAL), (0.78, palette.MINT), (0.34, palette.ICE))
    for side in (-1, 1):
        span = side * (0.9 + 0.1 * ht.cos(turn))
        for wing in (_HIND_WING, _FORE_WING):
            for share, color in layers:
                paper.polygon([(x * span * share, y * share) for x, y in wing], color)
            for x, y in wing[2:6]:
                paper.line((0, 0), (x * span * 0.85, y * 0.85), palette.TEAL)
                paper.circle((x * span * 0.9, y * 0.9), 1.2, palette.YELLOW)
        _eye(paper, 31 * span, -12, 8, palette.ORANGE)
        paper.circle((21 * span, 12), 4, palette.PLUM)
        paper.circle((21 * span, 12), 2.5, palette.GOLD)
        for barb in range(6):
            place = ht.Vec(side * (2 + barb * barb * 0.3 + barb * 0.5), -21 - barb * 2.4)
            paper.line(place, place + ht.Vec(side * 3, 0), palette.GOLD, 2)
    for joint in range(6, -1, -1):
        paper.circle((0, joint * 4 - 4), 7 - joint * 0.7, palette.CLAY)
        paper.circle((0, joint * 4 - 5), 6 - joint * 0.7, palette.CREAM)
    paper.circle((0, -9), 8, palette.SAND)
    paper.circle((0, -10), 7, palette.WHITE)
    paper.circle((0, -17), 5, palette.CREAM)
    for side in (-1, 1):
        paper.circle((side * 3, -17), 2, palette.CRIMSON)


@cache
def lotus() -> ht.Animation:
    return _animate((92, 92), _paint_lotus)


def _paint_lotus(paper: ht.Canvas, turn: float) -> None:
    whorls = (
        (12, 45, 1, (palette.NAVY, palette.BLUE, palette.SKY)),
        (10, 37, -1, (palette.PLUM, palette.PURPLE, palette.PINK)),
        (8, 27, 1, (palette.CRIMSON, palette.ROSE, palette.WHITE)),
    )
    leaf = ((0.2, 0), (0.5, 0.2), (0.75, 0.17), (1, 0), (0.75, -0.17), (0.5, -0.2))
    for count, length, way, colors in whorls:
        for petal in range(count):
            angle = (360 * petal + way * turn) / count
            for color, long, wide in zip(colors, (1, 0.93, 0.84), (1.15, 0.9, 0.35), strict=True):
                points = [(ht.Vec(x * long, y * wide) * length).rotated(angle) for x, y in leaf]
                paper.polygon(points, color)
    paper.circle((0, 0), 13, palette.ORANGE)
    for stamen in range(12):
        paper.circle(ht.Vec.polar(12, stamen * 30 - turn / 12), 2, palette.YELLOW)
    _eye(paper, 0, 0, 10, palette.TEAL)
