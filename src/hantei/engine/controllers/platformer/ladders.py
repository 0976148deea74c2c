"""Taking hold of a ladder, and climbing it."""

from typing import TYPE_CHECKING

from hantei.engine.controllers.platformer import assists
from hantei.engine.controllers.platformer.tuning import STICK_THRESHOLD

if TYPE_CHECKING:
    from hantei.engine.controllers.platformer.movement import Movement

_DIAGONAL_SHARE = 0.4  # Of the climbing speed, sideways, while it also climbs up or down.


def update_grip(move: "Movement") -> None:
    """Decide whether it is climbing in this step."""
    state, y, speed = move.state, move.y, move.tuning.climb_speed
    if y <= STICK_THRESHOLD or move.grounded:
        state.ladder_released = False
    pushed = move.environment is not None and move.environment.pushed
    reaches = abs(y) > STICK_THRESHOLD and move.body.vy >= -speed and not pushed
    if not speed or state.ladder_released or not (state.climbing or reaches):
        state.climbing = False
    elif move.grounded and y > STICK_THRESHOLD:
        state.climbing = _start_down(move)
    elif move.near.ladder_offset() is not None:
        state.climbing = not (move.grounded and y >= 0)
    elif state.climbing:
        state.climbing = _stays_at_top(move)
    if state.climbing:
        state.begin_hold()


def climb(move: "Movement") -> None:
    """Move on a ladder, drifting to its middle so as to fit through the hole at its end."""
    x, y, speed = move.x, move.y, move.tuning.climb_speed
    offset = move.near.ladder_offset()
    if offset is None:  # At the very top.
        offset, y = move.near.ladder_offset_underfoot(), max(y, 0)
    if y and offset is not None and abs(x) <= STICK_THRESHOLD:
        move.body.velocity = max(-speed, min(speed, offset)), y * speed
    else:
        move.body.velocity = x * speed * (_DIAGONAL_SHARE if y else 1), y * speed
    if move.environment:
        move.near.resist_wind()


def _start_down(move: "Movement") -> bool:
    """From the ground: sink onto a ladder beneath the feet, or find that its middle is open."""
    offset = move.near.ladder_offset_underfoot()
    if offset is None:
        return False
    may_drift = abs(move.x) <= STICK_THRESHOLD
    return move.body.drop_through() or (may_drift and move.body.fits(offset, 1))


def _stays_at_top(move: "Movement") -> bool:
    """It has climbed out of the ladder. True if that was upward, with nothing to stand on."""
    body, state, speed = move.body, move.state, move.tuning.climb_speed
    if body.vy < -speed:  # The game threw it off.
        return False
    body.vy = max(body.vy, 0)
    if assists.settle(body, move.near, speed + assists.MARGIN, move.floor.min_up):
        move.grounded, state.airborne, state.can_coyote = True, 0, True
        return False
    return move.near.ladder_offset(speed + 1) is not None
