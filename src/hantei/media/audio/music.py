"""A piece of music, and how it repeats."""

import math
from typing import NamedTuple

from hantei.media.audio.sound import Sound


class Track(NamedTuple):
    """`intro` plays once, then `sound`. A loop goes back from `loop_end` to `loop_start`.

    Those are in seconds from the start of `sound`, and an end of None is its last sample.
    """

    sound: Sound
    loop: bool = True
    intro: Sound | None = None
    loop_start: float = 0
    loop_end: float | None = None


class Music(NamedTuple):
    """What a game has asked for."""

    track: Track
    volume: float
    paused: bool = False


def check_loop_points(loop: bool, start: float, end: float | None) -> None:
    if not loop and (start or end is not None):
        raise ValueError("loop_start and loop_end are for music that loops. Remove loop=False.")
    if not 0 <= start < math.inf:
        raise ValueError(f"loop_start is in seconds, from 0 up, not {start}.")
    if end is not None and not start < end < math.inf:
        raise ValueError(f"loop_end is in seconds, and after loop_start ({start}), not {end}.")
