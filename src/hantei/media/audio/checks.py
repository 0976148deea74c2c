"""Checks of the arguments that `Audio` and `Voice` share."""

import math
from numbers import Real
from typing import Any

from hantei.geometry import Vec
from hantei.media.audio.limits import MAX_FADE_SECONDS


def checked_volume(name: str, volume: float) -> float:
    # Ten steps of 0.1 land a hair outside the range; 50 is a mistake.
    if not -1 < volume < 2:
        raise ValueError(f"{name} goes from 0 to 1, not {volume}.")
    return float(min(max(volume, 0), 1))


def checked_pan(pan: float) -> float:
    if math.isnan(pan):
        raise ValueError("pan must be from -1 (left) to 1 (right), not nan.")
    return float(min(max(pan, -1), 1))


def checked_fade(fade: float) -> float:
    if not 0 <= fade <= MAX_FADE_SECONDS:
        raise ValueError(f"A fade is in seconds, from 0 to {MAX_FADE_SECONDS}, not {fade}.")
    return float(fade)


def checked_place(at: Any) -> Any:
    """None, a thing with a `center`, or a point as a Vec."""
    if at is None or (hasattr(at, "center") and not isinstance(at, str | type)):
        return at
    try:
        x, y = at
    except (TypeError, ValueError):
        x = y = None
    if not all(isinstance(number, Real) and math.isfinite(number) for number in (x, y)):
        raise ValueError(f"at takes a point (x, y), or an object to follow, not {at!r}.")
    return Vec(float(x), float(y))
