"""Sparks. They live in a world of their own, outside the checksum."""

from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from hantei.engine.checks import finite, pair, positive, whole_steps
from hantei.engine.core.randomness import Random
from hantei.engine.drawing.plain_art import shrinking_dots
from hantei.engine.drawing.popups import Popups
from hantei.geometry import Circle, Point
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Colors, Rgba, rgba
from hantei.physics import Swarm, World

_DRAG = 0.95


class _Style(NamedTuple):
    color: Rgba
    size: float
    steps: int
    gravity: float


class Particles:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._world: World | None = None
        self._swarms: dict[_Style, Swarm] = {}
        self.popups = Popups()  # stepped with the sparks, and drawn over them

    def burst(
        self,
        position: Point,
        color: Colors,
        count: int,
        speed: float,
        size: float,
        steps: int,
        gravity: float,
        angle: float,
        spread: float,
    ) -> None:
        x, y = pair("position", position)
        if finite("count", count) < 0:
            raise ValueError(f"count must be 0 or more, not {count!r}.")
        speed, angle = finite("speed", speed), finite("angle", angle)
        half = finite("spread", spread) / 2
        rest = positive("size", size), whole_steps(steps, 1), finite("gravity", gravity)
        colors, uniform = _colors(color), self._random.uniform
        for number, each in enumerate(colors):
            share = len(range(number, int(count), len(colors)))
            if share:
                turns = np.radians([angle + uniform(-half, half) for _ in range(share)])
                speeds = np.array([speed * uniform(0.25, 1.2) for _ in range(share)])
                swarm = self._swarm(_Style(each, *rest))
                swarm.spawn(x, y, speeds * np.cos(turns), speeds * np.sin(turns))

    def step(self) -> None:
        self.popups.step()
        if self._world is None or not self._swarms:
            return
        self._world.step()
        for style, swarm in list(self._swarms.items()):
            if len(swarm):
                swarm.vx[:] *= _DRAG
                swarm.vy[:] *= _DRAG
            else:
                self._world.remove(self._swarms.pop(style))

    def draw(self, canvas: Canvas, blend: float) -> None:
        for style, swarm in self._swarms.items():
            canvas.swarm(swarm, shrinking_dots(*style[:3]), blend, by="age")
        self.popups.draw(canvas, blend)

    def _swarm(self, style: _Style) -> Swarm:
        if self._world is None:
            self._world = World()
        if style not in self._swarms:
            self._swarms[style] = self._world.add_swarm(
                Circle(0, 0, 1), hits=(), acceleration=(0, style.gravity), lifetime=style.steps
            )
        return self._swarms[style]


def _colors(color: Any) -> list[Rgba]:
    several = isinstance(color, list | tuple) and color and not isinstance(color[0], Real)
    return [rgba(each) for each in (color if several else [color])]
