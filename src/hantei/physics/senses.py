"""What a controller needs to feel of an actor's surroundings."""

from typing import NamedTuple

from hantei.geometry import Box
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
    if block is None or block.time == 1:
        return []
    box = body.bounds
    if dx:
        shifts = block.top - box.bottom, block.bottom - box.top
    else:
        shifts = block.left - box.right, block.right - box.left
    clear = []
    for shift in sorted(shifts, key=abs):
        aside = (0.0, shift) if dx else (shift, 0.0)
        if abs(shift) <= reach + 1e-6:
            on_the_way, beyond = first_block(body, *aside), first_block(body, dx, dy, *aside)
            if (not on_the_way or on_the_way.time == 1) and (
                not beyond or beyond.time > block.time
            ):
                clear.append(shift)
    return clear


def ladder_x(body: Body, below: float = 0) -> float | None:
    """The middle of the ladder, tile or sensor, behind a body's middle half moved so far down."""
    box, world = body.bounds, body._world
    grip = Box(0, 0, box.w / 2, box.h)._placed(box.x + box.w / 4, box.y + below)
    if edges := world._queries.tile_in(grip._hull, grip.x, grip.y, LADDER_TILE):
        return float(edges[0] + edges[1]) / 2
    return next((float(ladder.center.x) for ladder in world.query(grip, "ladder")), None)
