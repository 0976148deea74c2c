"""Words that float up and fade, such as a score. They are outside the checksum."""

from collections import deque
from typing import NamedTuple

from hantei.engine.checks import pair
from hantei.geometry import Point
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, Rgba, rgba

_LIFE = 45  # steps
_RISE = 28  # px
_FADE = 0.25  # the last part of its life


class _Popup(NamedTuple):
    text: str
    x: float
    y: float
    color: Rgba
    began: int


class Popups:
    def __init__(self) -> None:
        self._oldest_first: deque[_Popup] = deque()
        self._steps = 0

    def add(self, text: str, position: Point, color: Color) -> None:
        x, y = pair("position", position)
        self._oldest_first.append(_Popup(text, x, y, rgba(color), self._steps))

    def step(self) -> None:
        self._steps += 1
        popups = self._oldest_first
        while popups and self._steps - popups[0].began >= _LIFE:
            popups.popleft()

    def draw(self, canvas: Canvas, blend: float) -> None:
        last_began, rise, alpha = -1, 0.0, 1.0
        for text, x, y, color, began in self._oldest_first:
            if began != last_began:
                left = min(1, 1 - (self._steps - began - 1 + blend) / _LIFE)
                last_began, rise, alpha = began, _RISE * (1 - left**3), min(1, left / _FADE)
            canvas.text(
                text, (x, y - rise), color=color, anchor="center", outline=True, alpha=alpha
            )
