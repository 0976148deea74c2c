"""Say in a sentence why two bodies did or did not meet."""

from hantei.geometry import Shape, Vec
from hantei.geometry.pairs import separation
from hantei.geometry.tolerances import TOUCH
from hantei.physics.body import Body
from hantei.physics.codes import KNOWN, LASTING, VOID
from hantei.physics.state.space import Space


def explain(space: Space, a: Body, b: Body) -> str:
    first, second = f"the {a.kind} {a.layer!r}", f"the {b.kind} {b.layer!r}"
    if first == second:
        second = f"the other {b.kind}"
    both = f"{first} and {second}"
    sentence = "they are the same body" if a is b else None
    sentence = sentence or _obstacle(space, a, first, b) or _obstacle(space, b, second, a)
    sentence = sentence or _meeting(space, a, b, both) or _miss(a, b, both)
    return f"{sentence[0].upper()}{sentence[1:]}."


def _obstacle(space: Space, body: Body, name: str, other: Body) -> str | None:
    if body.removed:
        return f"{name} has been removed, so it meets nothing"
    if not body.enabled:
        return f"{name} is disabled, so it meets nothing"
    hits = space.filters.described[space.bodies.filter_of(body._slot)][1]
    if hits is not None and other.layer not in hits:
        listed = f"only {', '.join(map(repr, hits))}" if hits else "nothing"
        return f"the layers exclude it: {name} hits {listed}, not {other.layer!r}"
    return None


def _meeting(space: Space, a: Body, b: Body, both: str) -> str | None:
    pairs = space.last_pairs
    row = pairs.row_of_bodies(min(a._id, b._id), max(a._id, b._id))
    flags, time = pairs.outcome(row) if row >= 0 else (VOID, 0.0)
    if flags & VOID or flags & (KNOWN | LASTING) == KNOWN:
        return None
    if flags & KNOWN:
        return f"{both} met earlier and are still in contact (STAY); ENTER comes only once"
    ending = "" if flags & LASTING else " and parted again (EXIT)"
    return f"{both} met at time {max(time, 0):.2f} of the last step (ENTER){ending}"


def _miss(a: Body, b: Body, both: str) -> str:
    if separation(a.shape, b.shape)[0] < -TOUCH:
        if {a.kind, b.kind} == {"actor", "solid"}:
            return f"{both} overlap, but they make contact only if it stops or expels the actor"
        return f"{both} overlap now, but did not in the last step; the next one will report it"
    gap = _least_gap(a.shape, a.moved - b.moved, b.shape)
    if gap < -TOUCH:
        return f"{both} would have met on straight paths, but one turned or is one-way"
    if gap <= TOUCH:
        return f"{both} only touch, and touching is not overlapping"
    return f"{both} missed by {gap:.3g} px" if gap < 1000 else f"{both} missed by {gap:,.0f} px"


def _least_gap(shape: Shape, move: Vec, other: Shape) -> float:
    """The gap between convex shapes dips once along a straight move, so thirds close in on it."""

    def gap(back: float) -> float:
        return separation(shape.at(shape.x - move.x * back, shape.y - move.y * back), other)[0]

    low, high = 0.0, 1.0
    for _ in range(80):
        early, late = low + (high - low) / 3, high - (high - low) / 3
        low, high = (low, late) if gap(early) <= gap(late) else (early, high)
    return gap(low)
