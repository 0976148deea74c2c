"""Where a camera's view lies on the pixels of one frame.

The view is snapped to whole pixels, so things that stand still keep their distances. That would
make whatever runs with the camera tremble, so such things are placed from the exact view instead.
"""

from typing import Any, NamedTuple

from hantei.geometry import Vec
from hantei.media.graphics.placing import pixel, world_edge

_STILL = Vec(0.0, 0.0)

Limits = tuple[int, int] | None
"""The least and the most that a view's left or top edge may be, in screen pixels."""


class Framing(NamedTuple):
    corner: tuple[int, int]
    """The view's top-left, in screen pixels from the world's origin."""
    zoom: float
    slip: Vec
    """How far snapping has moved the view, in world pixels."""
    pace: Vec
    """How far the camera moved in the last step."""
    locked_on: Any
    """A target that is placed from the exact view even at rest, so that its pixel never changes."""
    overshoot: tuple[int, int]
    """How many pixels a shake has pushed the view past its bounds; below 0 to the left or top."""

    @property
    def left(self) -> float:
        return world_edge(self.corner[0], self.zoom)

    @property
    def top(self) -> float:
        return world_edge(self.corner[1], self.zoom)

    def steadying(self, moved: Vec, thing: object = None) -> Vec:
        """What to add to the place of something that has `moved` in the last step."""
        if thing is not None and thing is self.locked_on:
            return self.slip
        if moved == _STILL:
            return _STILL
        (x, y), (pace_x, pace_y) = moved, self.pace
        return Vec(
            self.slip.x if abs(x - pace_x) < abs(x) else 0.0,
            self.slip.y if abs(y - pace_y) < abs(y) else 0.0,
        )


def snapped_edge(
    exact: float, target_at: float, shake: float, limits: Limits
) -> tuple[int, int, int]:
    """Along one axis, in screen pixels: the view's edge, its shake, and the overshoot of that.

    The edge rounds up just when a target that rests `target_at` from it does. A shake goes the
    other way if only that has room.
    """
    edge, push = pixel(exact + target_at) - pixel(target_at), pixel(shake)
    if limits is None or limits[0] > limits[1]:  # The edges of smaller bounds show anyway.
        return edge, push, 0
    low, high = limits
    edge = max(low, min(high, edge))
    for tried in (push, -push):
        if low <= edge + tried <= high:
            return edge, tried, 0
    return edge, push, edge + push - max(low, min(high, edge + push))
