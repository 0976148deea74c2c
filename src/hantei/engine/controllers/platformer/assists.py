"""Small position corrections: round a corner, up a step and down onto the ground."""

from hantei.physics import Body
from hantei.physics.control.surroundings import Surroundings
from hantei.physics.control.turned import TurnedBody

MARGIN = 0.01  # px added to a cast, so that it also finds what it would only end flush against.
_STEEPEST_OVERHANG = 0.7  # A face whose normal points further down than this is a ceiling.


def clear_corner(body: Body | TurnedBody, near: Surroundings, reach: float) -> None:
    """Move a rising head round a ledge that it barely clips, unless it is heading under it."""
    for shift in near.sidesteps(0, body.vy, reach):
        if shift * body.vx >= 0:
            body.move_by(shift, 0)
            return


def step_up(body: Body | TurnedBody, near: Surroundings, height: float, min_up: float) -> bool:
    """If a low ledge is in the way of this step's run, make the run over it now."""
    # Arriving flush would lose the speed too, so look a little further than the run.
    way, reach = 1 if body.vx > 0 else -1, abs(body.vx) + MARGIN
    wall = near.first_block(way * reach, 0)
    if wall and wall.time == 0 and -wall.ny >= min_up:  # Look along the slope that it is on.
        wall = near.first_block(way * reach, -way * reach * wall.nx / wall.ny - MARGIN)
    if wall is None or -wall.ny >= min_up or wall.ny > 0:
        return False
    ceiling = near.first_block(0, -height)
    lift, gap = height * (ceiling.time if ceiling else 1), reach * wall.time
    least = max(abs(body.vx), gap + MARGIN)
    # Round feet have to get well onto a corner before they can stand on it.
    for share in (0, 0.1, 0.2) if wall.ny < 0 else (0,):
        run = way * (least + share * near.bounds().w)
        if next_wall := near.first_block(run, 0, 0, -lift):
            run *= next_wall.time
            if abs(run) < gap + MARGIN / 2:
                return False
        ledge = near.first_block(0, lift, run, -lift)
        if ledge and ledge.time < 1 and -ledge.ny >= min_up:
            body.move_by(0, -lift)
            body.move_by(run, 0)
            body.move_by(0, lift)
            return True
    return False


def near_wall(near: Surroundings, reach: float, toward: float, min_up: float) -> int:
    """The side of the nearest wall within reach, or 0. Of two as near, the one pushed at wins."""
    walls = []
    for side in (-1, 1):
        block = near.first_block(side * max(reach, 0.001), 0)
        if block and -min_up < block.ny < _STEEPEST_OVERHANG:
            walls.append((block.time, -side * toward, side))
    return min(walls)[2] if walls else 0


def settle(body: Body | TurnedBody, near: Surroundings, reach: float, min_up: float) -> bool:
    """Put a body down on ground that is at most this far beneath it. False if there is none."""
    ground = near.first_block(0, reach)
    if ground is None or -ground.ny < min_up:
        return False
    body.move_by(0, reach)
    return near.actor.on_ground
