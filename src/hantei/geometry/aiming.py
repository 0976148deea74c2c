"""Leading a moving target."""

from math import sqrt
from typing import NamedTuple

from hantei.geometry import checks
from hantei.geometry.tolerances import MAX_SPEED
from hantei.geometry.vec import Point, Vec


class Intercept(NamedTuple):
    """When and where a shot meets its target, and the velocity to give it."""

    time: float
    """Steps until they meet."""
    point: Vec
    """Where they meet."""
    velocity: Vec
    """What to give the shot."""


def intercept(start: Point, speed: float, target: Point, velocity: Point) -> Intercept | None:
    """Aim a shot of this speed from `start` at a target that keeps its `velocity`.

    None if the shot can never catch it. The time is in steps.

    >>> intercept((0, 0), 5, target=(40, 0), velocity=(0, 3))
    Intercept(time=10.0, point=Vec(x=40.0, y=30.0), velocity=Vec(x=4.0, y=3.0))
    """
    origin, place = Vec(*checks.pair("start", start)), Vec(*checks.pair("target", target))
    speed = checks.positive("speed", speed, MAX_SPEED)
    drift, gap = Vec(*checks.velocity("velocity", velocity)), place - origin
    distance_squared, closing = gap.dot(gap), -gap.dot(drift)
    if distance_squared == 0:
        return Intercept(0.0, place, Vec.polar(speed, drift.angle))
    discriminant = closing * closing + (speed * speed - drift.dot(drift)) * distance_squared
    if discriminant < 0 or closing + sqrt(discriminant) <= 0:
        return None
    # This form of the earlier root holds when shot and target are equally fast, too.
    time = distance_squared / (closing + sqrt(discriminant))
    return Intercept(time, place + drift * time, gap / time + drift)
