"""What a controller needs to feel of an actor's surroundings."""

from typing import NamedTuple

from hantei.geometry import Box
from hantei.geometry.tolerances import TOUCH
from hantei.physics.body import Body
from hantei.physics.codes import LADDER_TILE, STANDS_ON_LADDERS, WEIGHTED


class Block(NamedTuple):
    """What stops a move: after what share of it, its normal and its bounds."""

    time: float
    nx: float
    ny: float
    left: float
    top: float
    right: float
    bottom: float


class Underfoot(NamedTuple):
    vx: float
    vy: float
    grip: float
    min_up: float
    sprung: bool


def checked_body(body: Body, kinds: tuple[str, ...]) -> Body:
    if not isinstance(body, Body):
        raise TypeError(f"body must be a Body, not {body!r}: in a game object, pass self.body")
    if body.kind not in kinds:
        raise ValueError(f'body must be an actor, not {body!r}: use add_actor, or kind = "actor"')
    return body


def take_control(body: Body, weighted: bool, climbs: bool) -> None:
    """Switch the world's gravity off for an actor. Without weight, no slope is ground to it."""
    traits = (WEIGHTED if weighted else 0) | (STANDS_ON_LADDERS if climbs else 0)
    body._table.take_control(body._slot, traits, not weighted)


def underfoot(body: Body) -> Underfoot:
    return Underfoot(*body._table.underfoot(body._slot))


def first_block(
    body: Body, dx: float, dy: float, from_dx: float = 0, from_dy: float = 0
) -> Block | None:
    """What would stop a straight move, arriving flush included, that began this far away."""
    found = body._world._queries.first_block(body._slot, body.x + from_dx, body.y + from_dy, dx, dy)
    return None if found is None else Block(*found)


def sidestep(body: Body, dx: float, dy: float, reach: float) -> list[float]:
    """The sideways shifts, shortest first, that would just clear a blocked move along one axis."""
    block = first_block(body, dx, dy)
    if block is None:
        return []
    shifts = (_way_round(body, dx, dy, block, side, reach) for side in (-1, 1))
    return sorted((shift for shift in shifts if shift), key=abs)


def _way_round(body: Body, dx: float, dy: float, first: Block, side: int, reach: float) -> float:
    """The shift to one side that clears every piece of a face, or 0 if none within reach does."""
    box, shift = body.bounds, 0.0
    block: Block | None = first
    while block and block.time <= first.time + TOUCH:
        if dx:
            further = block.top - box.bottom if side < 0 else block.bottom - box.top
        else:
            further = block.left - box.right if side < 0 else block.right - box.left
        if not shift * side < further * side <= reach + TOUCH:
            return 0.0
        shift = further
        aside = (0.0, shift) if dx else (shift, 0.0)
        if (on_the_way := first_block(body, *aside)) and on_the_way.time < 1:
            return 0.0
        block = first_block(body, dx, dy, *aside)
    return shift


def ladder_x(body: Body, below: float = 0) -> float | None:
    """The middle of the ladder, tile or sensor, behind a body's middle half moved so far down."""
    box = body.bounds
    return _ladder_in(body, box, box.y + below, box.h)


def ladder_underfoot(body: Body) -> float | None:
    """Likewise, but just beneath its feet."""
    box = body.bounds
    return _ladder_in(body, box, box.bottom, 1)


def _ladder_in(body: Body, box: Box, top: float, height: float) -> float | None:
    world, grip = body._world, Box(0, 0, box.w / 2, height)._placed(box.x + box.w / 4, top)
    if edges := world._queries.tile_in(grip._hull, grip.x, grip.y, LADDER_TILE):
        return float(edges[0] + edges[1]) / 2
    return next((float(ladder.center.x) for ladder in world.query(grip, "ladder")), None)
