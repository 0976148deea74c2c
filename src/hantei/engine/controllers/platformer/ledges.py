"""Grabbing a ledge, hanging from it and getting onto it."""

from typing import TYPE_CHECKING

from hantei.engine.controllers.platformer.assists import MARGIN
from hantei.engine.controllers.platformer.state import LONG_AGO
from hantei.engine.controllers.platformer.tuning import STICK_THRESHOLD

if TYPE_CHECKING:
    from hantei.engine.controllers.platformer.movement import Movement

_GRAB_REACH = 0.2  # How near the wall must be, as a share of the body's width.
_FOLLOW_REACH = 0.5  # How far a held ledge may move in a step, as a share of the body's size.
_CLEARANCE = 0.05  # How far above the ledge a pull-up ends, as a share of the body's height.


def grab(move: "Movement") -> bool:
    """Take hold of a ledge that the top of its head would fall past in this step."""
    state, near, fall = move.state, move.near, move.body.vy
    busy = state.ledge_wait or state.steering_lock or state.crouch
    if busy or fall <= 0 or abs(move.x) <= STICK_THRESHOLD or move.y > STICK_THRESHOLD:
        return False
    if move.environment:
        fall += move.environment.vy
        if move.environment.pushed or fall <= 0:
            return False
    side, box = 1 if move.x > 0 else -1, near.bounds()
    reach = side * box.w * _GRAB_REACH
    # Either may miss: a round body is not yet beside the wall, or it would fall past a thin one.
    wall = near.first_block(reach, 0, 0, fall) or near.first_block(reach, 0)
    if wall is None or -wall.ny >= move.floor.min_up:
        return False
    # From a little above, in case the ledge has risen past its head since the last step.
    drop = _drop_to_ledge(move, side, abs(reach) * wall.time, box.h * _GRAB_REACH, fall)
    if drop is None or near.first_block(0, max(drop, 0) + 1):  # Its feet would be on the ground.
        return False
    state.begin_hold()
    state.ledge_side = state.facing = side
    state.since_press = LONG_AGO
    _hold(move, drop, reach)
    return True


def hang(move: "Movement") -> bool:
    """True while it holds the ledge."""
    tuning, body, state, side = move.tuning, move.body, move.state, move.state.ledge_side
    if not side:
        state.ledge_wait -= 1
        return False
    state.dash_wait = max(state.dash_wait - 1, 0)
    thrown = body.velocity != (0, 0) and not state.pull_up_left
    lets_go = move.y > STICK_THRESHOLD or move.x * side < -STICK_THRESHOLD
    if state.since_press <= tuning.jump_buffer and tuning.jump_height and move.y <= STICK_THRESHOLD:
        move.begin_jump(tuning.arc.speed)
    elif state.pull_up_left and not move.actor.on_ceiling:
        return _pull_up(move)
    elif tuning.ledge_grab and not (thrown or lets_go or move.grounded) and _follow(move):
        if move.y < -STICK_THRESHOLD:
            state.pull_up_left = move.near.bounds().h * (1 + _CLEARANCE)
        return True
    else:
        state.since_press = LONG_AGO
    state.let_go()
    state.ledge_wait = tuning.ledge_wait
    return False


def _follow(move: "Movement") -> bool:
    """Keep to a ledge that may be moving. False if it has gone."""
    side, box = move.state.ledge_side, move.near.bounds()
    reach, slack = box.w * _FOLLOW_REACH, box.h * _FOLLOW_REACH
    wall = move.near.first_block(side * reach, 0)
    drop = _drop_to_ledge(move, side, reach * wall.time if wall else 0, slack, slack)
    if drop is None:
        return False
    _hold(move, drop, side * reach)
    return True


def _hold(move: "Movement", drop: float, toward: float) -> None:
    body = move.body
    if abs(drop) > MARGIN / 2:
        body.move_by(0, drop)
    if (wall := move.near.first_block(toward, 0)) and wall.time > 0:
        body.move_by(toward * wall.time, 0)
    body.velocity = 0, 0
    move.near.resist_wind()


def _pull_up(move: "Movement") -> bool:
    """Rise while pressing at the wall, so as to slide onto the ledge once clear of it."""
    state, box, steps = move.state, move.near.bounds(), move.tuning.pull_up_time
    rise = min(box.h / steps, state.pull_up_left)
    move.body.velocity = state.ledge_side * min(2 * box.w / steps, move.tuning.run_speed), -rise
    move.near.resist_wind()
    state.pull_up_left -= rise
    if state.pull_up_left <= 0 or not move.near.first_block(state.ledge_side * box.w / 2, 0):
        state.let_go()
        state.ledge_wait = move.tuning.ledge_wait
    return True


def _drop_to_ledge(
    move: "Movement", side: int, gap: float, above: float, below: float
) -> float | None:
    """How far below the top of its head a ledge is, within these limits; None if there is none.

    A ledge is ground beyond a wall `gap` px away, with room to stand on it and to get there.
    """
    near, box = move.near, move.near.bounds()
    ahead = side * (gap + box.w / 2 + MARGIN)
    lift = box.h + above
    if ceiling := near.first_block(0, -lift):
        lift = lift * ceiling.time - MARGIN
    while lift > box.h - below and (roof := near.first_block(ahead, 0, 0, -lift)):
        lift = min(box.top - roof.bottom, lift) - MARGIN  # Try again just under it.
    depth = lift - box.h + below
    ground = near.first_block(0, depth, ahead, -lift) if depth > 0 else None
    if ground is None or -ground.ny < move.floor.min_up:
        return None
    return depth * ground.time - (lift - box.h)
