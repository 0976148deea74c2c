"""How loud a sound that is placed in the world is, and from which side it comes."""

import math
from collections.abc import Iterable

from hantei.geometry import Box, Vec

_FULL_VOLUME_SHARE = 0.25  # of the reach
_WIDEST_PAN = 0.8  # A sound in one ear alone is tiring on headphones.


def heard_from(views: Iterable[Box], point: Vec, reach: float | None) -> tuple[float, float]:
    """The gain and the pan, from the middle of the view in which the sound is loudest.

    >>> heard_from([Box(0, 0, 400, 300)], Vec(300, 150), None)
    (1.0, 0.4)
    >>> heard_from([Box(0, 0, 400, 300)], Vec(200, 150 + 250), 400)
    (0.5, 0.0)
    """
    heard = (_heard_in(view, point, reach) for view in views)
    return max(heard, key=lambda each: (each[0], -abs(each[1])), default=(0.0, 0.0))


def side_gains(volume: float, pan: float) -> tuple[float, float]:
    """Left and right. The nearer side stays at the full volume."""
    pan = min(max(pan, -1), 1)
    return volume * min(1, 1 - pan), volume * min(1, 1 + pan)


def _heard_in(view: Box, point: Vec, reach: float | None) -> tuple[float, float]:
    across, down = point - view.center
    reach = reach or math.hypot(view.w, view.h)
    gain = (1 - math.hypot(across, down) / reach) / (1 - _FULL_VOLUME_SHARE)
    side = min(max(2 * across / view.w, -1.0), 1.0)
    return min(max(gain, 0.0), 1.0), side * _WIDEST_PAN
