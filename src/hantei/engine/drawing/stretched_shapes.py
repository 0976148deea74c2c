"""An outline with one scale across and another down."""

import math
from functools import lru_cache

from hantei.geometry import Capsule, Circle, Polygon, Shape
from hantei.media.graphics import outlines


@lru_cache(maxsize=256)
def stretched_points(shape: Shape, across: float, down: float) -> list[outlines.Spot]:
    """Points round its edge, measured from its centre."""
    if isinstance(shape, Circle):
        fine = max(abs(across), abs(down))  # The chords must be short once it is enlarged.
        points = outlines.arc((0, 0), shape.radius * fine, 0, math.tau)
        return [(x * across / fine, y * down / fine) for x, y in points]
    if isinstance(shape, Capsule):
        points = outlines.capsule(shape.start, shape.end, shape.radius)
    elif isinstance(shape, Polygon):
        points = list(shape.points)
    else:
        box = shape.bounds
        points = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    center = shape.center
    return [((x - center.x) * across, (y - center.y) * down) for x, y in points]
