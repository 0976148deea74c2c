"""What is written over the play."""

from typing import TYPE_CHECKING

import hantei as ht
from hantei import palette

from .art import items
from .hero import HEARTS

if TYPE_CHECKING:
    from .play import Play

_SHADE = (*palette.INK, 170)
_BANNER_STEPS = 130


def draw_status(canvas: ht.Canvas, play: "Play") -> None:
    """Hearts, coins, gems, score and time; at first, the stage's name too."""
    canvas.box((8, 8, 304, 32), _SHADE, radius=8)
    for heart in range(HEARTS):
        image = items.HEART if heart < play.hero.hearts else items.NO_HEART
        canvas.image(image, (28 + heart * 24, 24), anchor="center")
    canvas.image(items.COINS[0].frame(0), (142, 24), anchor="center")
    canvas.text(f"{play.coins:02}", (158, 25), color=palette.YELLOW, anchor="left")
    for gem in range(play.all_gems):
        image = items.GEM if gem < play.gems else items.NO_GEM
        canvas.image(image, (228 + gem * 30, 24), anchor="center")
    canvas.box((444, 8, 188, 32), _SHADE, radius=8)
    canvas.text(f"{play.game.score:05.0f}", (456, 25), color=palette.YELLOW, anchor="left")
    canvas.text(play.game.records.format_time(play.time), (622, 25), anchor="right")
    if play.steps < _BANNER_STEPS:
        leaving = max(0, play.steps - _BANNER_STEPS + 20)
        draw_heading(canvas, play.stage.name, f"Stage {play.number + 1}", 76 - leaving**2 / 2)


def draw_heading(canvas: ht.Canvas, name: str, detail: str, top: float) -> None:
    width = canvas.measure(name, size=32, bold=True)[0] + 40
    canvas.box((320 - width / 2, top - 6, width, 78), _SHADE, radius=10)
    canvas.text(name, (320, top), size=32, bold=True, anchor="top", shadow=True)
    canvas.text(detail, (320, top + 44), color=palette.YELLOW, anchor="top")


def draw_note(canvas: ht.Canvas, text: str, center: tuple[float, float]) -> None:
    width, height = canvas.measure(text)
    canvas.box(ht.Box.around(center, width + 24, height + 10), (*palette.INK, 215), radius=8)
    canvas.text(text, center, color=palette.CREAM, anchor="center")
