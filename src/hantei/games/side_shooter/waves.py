"""The words in which waves are written. A wave is a list of things, each with its step."""

from typing import NamedTuple

from .raiders import Raider


class Flyer(NamedTuple):
    step: int
    kind: type[Raider]
    y: float


class Crag(NamedTuple):
    step: int
    height: int
    hanging: bool
    turret: bool


Wave = list[Flyer | Crag]


def row(step: int, kind: type[Raider], y: float, count: int = 1, slope: float = 0) -> Wave:
    """One behind another, each `slope` lower than the last."""
    return [Flyer(step + 24 * n, kind, y + slope * n) for n in range(count)]


def column(step: int, kind: type[Raider], *heights: float) -> Wave:
    """Several at once."""
    return [Flyer(step, kind, y) for y in heights]


def wedge(step: int, kind: type[Raider], y: float, count: int) -> Wave:
    """An arrowhead, with its tip at `y`."""
    ranks = range(-(count // 2), count // 2 + 1)
    return [Flyer(step + 18 * abs(rank), kind, y + 44 * rank) for rank in ranks]


def floor(step: int, height: int, turret: bool = False) -> Wave:
    return [Crag(step, height, False, turret)]


def roof(step: int, height: int, turret: bool = False) -> Wave:
    return [Crag(step, height, True, turret)]


def gate(step: int, y: int, gap: int = 160) -> Wave:
    """A roof and a floor, with a gap about `y`."""
    return roof(step, y - gap // 2) + floor(step, 480 - y - gap // 2)
