"""Curves from 0 to 1 that give a tween its feel. Plain arithmetic, so the same everywhere."""

from collections.abc import Callable
from types import MappingProxyType

from hantei.engine.checks import unknown
from hantei.geometry import cos, sin

Ease = str | Callable[[float], float]


def _back(t: float) -> float:
    rest = t - 1
    return 1 + rest * rest * (2.7 * rest + 1.7)


def _bounce(t: float) -> float:
    """A fall, then three hops, each half as long and so a quarter as high as the last."""
    time = t * 2.75
    if time < 1:
        return time * time
    middle, half = (1.5, 0.5) if time < 2 else (2.25, 0.25) if time < 2.5 else (2.625, 0.125)
    return 1 - half * half + (time - middle) * (time - middle)


EASES = MappingProxyType(
    {
        "linear": lambda t: t,
        "in": lambda t: t * t,
        "out": lambda t: t * (2 - t),
        "in_out": lambda t: t * t * (3 - 2 * t),
        "back": _back,
        "bounce": _bounce,
        "elastic": lambda t: 1 - (1 - t) * (1 - t) * (1 - t) * cos(t * 1080),
        "sine": lambda t: sin(t * 90),
    }
)


def find_ease(ease: Ease) -> Callable[[float], float]:
    if callable(ease):
        return ease
    if ease not in EASES:
        raise unknown("ease", ease, EASES)
    return EASES[ease]
