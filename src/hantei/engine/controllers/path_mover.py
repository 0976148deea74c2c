"""Move a platform along a path."""

from collections.abc import Iterable
from itertools import pairwise

from hantei.geometry import Point, Vec, checks
from hantei.geometry.tolerances import MAX_SPEED
from hantei.physics import Body
from hantei.physics.control.attaching import checked_body


class TimedPath:
    """A closed path and its timing. `lap` is the steps that one round takes."""

    def __init__(self, stops: list[Vec], speed: float, wait: int) -> None:
        self.speed, self.wait = speed, wait
        self.legs = [(start, end) for start, end in pairwise(stops) if start != end]
        self._lengths = tuple((end - start).length for start, end in self.legs)
        self.lap = 0.0
        for length in self._lengths:
            self.lap += length / speed + wait

    def place(self, time: float) -> Vec:
        """Where the body is, this many steps into a lap."""
        speed, wait = self.speed, self.wait
        for leg, length in enumerate(self._lengths):
            if time * speed < length:
                start, end = self.legs[leg]
                return start + (end - start) / length * (time * speed)
            time -= length / speed + wait
            if time < 0:
                return self.legs[leg][1]
        return self.legs[0][0]


class PathMover:
    """Steers a body through points and back again. Call `update` once before each step.

    It sets the velocity, so a solid carries and pushes as usual.

    Args:
        body: What it steers. It is put on the first point at once.
        points: Places for its `x, y`.
        speed: In px/step.
        loop: Go on from the last point to the first instead of turning back. A path that ends
            where it begins does so anyway.
        wait: Steps to stand at each point.
    """

    def __init__(
        self,
        body: Body,
        points: Iterable[Point],
        speed: float = 2,
        *,
        loop: bool = False,
        wait: int = 0,
    ) -> None:
        self.body = checked_body(body, ("actor", "solid", "sensor"))
        speed = checks.positive("speed", speed, MAX_SPEED)
        wait = checks.whole("wait", wait, 0, 10**9)
        stops = [Vec(*checks.pair("points", point)) for point in points]
        if len(set(stops)) < 2:
            raise ValueError(f"points must hold at least two different places, not {stops}")
        stops += stops[:1] if loop or stops[0] == stops[-1] else stops[-2::-1]
        self._path = TimedPath(stops, speed, wait)
        self._steps = 0
        if (body.x, body.y) != stops[0]:
            body.teleport(*stops[0])

    def update(self) -> None:
        """Set the velocity for the coming step. A disabled body waits where it is."""
        if self.body.removed or not self.body.enabled:
            return
        self._steps += 1
        target = self._path.place(self._steps % self._path.lap)
        self.body.velocity = target - (self.body.x, self.body.y)


def timed_path_of(mover: PathMover) -> TimedPath:
    return mover._path
