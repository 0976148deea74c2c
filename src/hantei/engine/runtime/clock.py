"""Turning real time into whole steps, and sleeping between frames."""

import time
from collections.abc import Callable

# A longer frame, as when the window is dragged, counts as this long: the game never races after it.
LONGEST_FRAME = 1 / 12
# A frame that takes this share of the period with no sleep is being paced by the display.
_PACED = 0.85


class StepClock:
    """Says how many steps each frame owes, and how far into the next one the picture is."""

    def __init__(self, steps_per_second: float) -> None:
        self._rate = steps_per_second
        self._owed = 0.0

    def advance(self, seconds: float, speed: float = 1) -> int:
        self._owed += min(max(seconds, 0), LONGEST_FRAME) * self._rate * speed
        due = int(self._owed + 1e-9)
        self._owed = max(0, self._owed - due)
        return due

    @property
    def blend(self) -> float:
        return self._owed


class FrameLimiter:
    """Sleeps off what is left of each frame. Where vsync works, little or nothing is left."""

    def __init__(
        self,
        frames_per_second: float,
        now: Callable[[], float] = time.perf_counter,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._period = 1 / frames_per_second
        self._now, self._sleep = now, sleep
        self._deadline = self._last = now()

    def wait(self) -> float:
        """Wait for the next frame, and return the seconds since the last one."""
        now = self._now()
        self._deadline = max(self._deadline + self._period, now - self._period)
        if now - self._last >= self._period * _PACED:
            # The display may be a little faster than it says. Sleeping off the difference would
            # add up, until a frame missed its turn.
            self._deadline = min(self._deadline, now)
        if now < self._deadline:
            self._sleep(self._deadline - now)
            now = self._now()
        elapsed, self._last = now - self._last, now
        return elapsed


class FrameCounter:
    """Measures frames a second, over half a second at a time."""

    def __init__(self) -> None:
        self._frames, self._seconds, self._rate = 0, 0.0, 0.0

    def count(self, seconds: float) -> float:
        """Count a frame that took this long. Returns the latest rate, or 0 before there is one."""
        self._frames, self._seconds = self._frames + 1, self._seconds + seconds
        if self._seconds >= 0.5:
            self._rate = self._frames / self._seconds
            self._frames, self._seconds = 0, 0.0
        return self._rate
