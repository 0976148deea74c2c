"""What a walker can tell by looking: what is in sight, and whether the ground goes on."""

from typing import Any

from hantei.geometry import Vec
from hantei.geometry.shapes import SPECK_HULL
from hantei.geometry.tolerances import TOUCH
from hantei.physics.navigation.clearance import Clearance
from hantei.physics.navigation.subjects import Subject
from hantei.physics.queries import Queries

_MARGIN = 1e-3  # px. It keeps a ray's ends off the surfaces that they lie on.
_STEEPEST = 2.0  # Rise over run. Ground that falls away faster is a ledge.


def is_in_sight(queries: Queries, eye: Vec, target: Vec, own: int = -1, other: int = -1) -> bool:
    """`own` and `other` are the slots of the two bodies, which hide nothing."""
    clearance = Clearance(queries, SPECK_HULL, own)
    clearance.ignore_one_ways()
    line = target - eye
    hit = clearance.first_hit(*eye, *line)
    return hit is None or (1 - hit[0]) * line.length <= _MARGIN or hit[3] == other >= 0


def has_ground_ahead(queries: Queries, who: Subject, up: Vec, dx: float, drop: float) -> bool:
    """A ray goes down past the leading edge. On a slope, the ground there is below the foot."""
    right, hull = Vec(-up.y, up.x), who.hull
    half = Vec(hull.right - hull.left, hull.bottom - hull.top) / 2
    is_circle = hull.count == 1
    half_width = half.x if is_circle else abs(right.x) * half.x + abs(right.y) * half.y
    half_height = half.y if is_circle else abs(up.x) * half.x + abs(up.y) * half.y
    ahead = dx + (half_width - _MARGIN) * ((dx > 0) - (dx < 0))
    run = half_width + abs(ahead)

    underfoot = _clearance(queries, who, hull).first_hit(*who.position, *-up)
    eye = who.position + (hull.left + half.x, hull.top + half.y) + right * ahead
    clearance = _clearance(queries, who, SPECK_HULL)
    if not clearance.is_free(*eye):
        return True  # A wall or a rising slope, which is no ledge.
    depth = half_height + drop + run * _STEEPEST
    hit = clearance.first_hit(*eye, *(up * -depth))
    if hit is None:
        return False
    slope = max(_steepness(underfoot, up), _steepness(hit, up))
    return bool(hit[0] * depth - half_height <= drop + run * slope + _MARGIN)


def _clearance(queries: Queries, who: Subject, hull: Any) -> Clearance:
    clearance = Clearance(queries, hull, who.slot)
    clearance.as_actor(who.slot)
    return clearance


def _steepness(hit: Any, up: Vec) -> float:
    """The rise over the run of a surface that was hit."""
    if hit is None:
        return 0.0
    normal = Vec(hit[1], hit[2])
    return min(abs(normal.dot((-up.y, up.x))) / max(normal.dot(up), TOUCH), _STEEPEST)
