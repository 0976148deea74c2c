"""Small helps that a player feels but does not see."""

from hantei.physics import Body, senses

_HAIR = 0.01


def clear_corner(body: Body, reach: float) -> None:
    """Move a rising head round a ledge that it barely clips, unless it is heading under it."""
    for shift in senses.sidestep(body, 0, body.vy, reach):
        if shift * body.vx >= 0:
            body.move_by(shift, 0)
            return


def step_up(body: Body, height: float, min_up: float) -> bool:
    """If a low ledge is in the way of this step's run, make the run over it now."""
    if not body.vx:
        return False
    # Arriving flush would lose the speed too, so look a little further than the run.
    way, reach = 1 if body.vx > 0 else -1, abs(body.vx) + _HAIR
    wall = senses.first_block(body, way * reach, 0)
    if wall and wall.time == 0 and -wall.ny >= min_up:  # Look along the slope that it is on.
        wall = senses.first_block(body, way * reach, -way * reach * wall.nx / wall.ny - _HAIR)
    if wall is None or -wall.ny >= min_up or wall.ny > 0:
        return False
    ceiling = senses.first_block(body, 0, -height)
    lift, gap = height * (ceiling.time if ceiling else 1), reach * wall.time
    least = max(abs(body.vx), gap + _HAIR)
    # Round feet have to get well onto a corner before they can stand on it.
    for share in (0, 0.1, 0.2) if wall.ny < 0 else (0,):
        run = way * (least + share * body.bounds.w)
        if next_wall := senses.first_block(body, run, 0, 0, -lift):
            run *= next_wall.time
            if abs(run) < gap + _HAIR / 2:
                return False
        ledge = senses.first_block(body, 0, lift, run, -lift)
        if ledge and ledge.time < 1 and -ledge.ny >= min_up:
            body.move_by(0, -lift)
            body.move_by(run, 0)
            body.move_by(0, lift)
            return True
    return False


def near_wall(body: Body, reach: float, toward: float, min_up: float) -> int:
    """The side of the nearest wall within reach, or 0. Between two as near, the one pushed at."""
    walls = []
    for side in (-1, 1):
        block = senses.first_block(body, side * max(reach, 0.001), 0)
        if block and -min_up < block.ny < 0.7:
            walls.append((block.time, -side * toward, side))
    return min(walls)[2] if walls else 0


def start_down_ladder(body: Body, may_shuffle: bool) -> bool:
    """Sink onto a ladder that goes on beneath the feet, or find that a shuffle will get there."""
    middle = senses.ladder_underfoot(body)
    if middle is None:
        return False
    return body.drop_through() or (may_shuffle and body.fits(middle - body.center.x, 1))


def settle(body: Body, reach: float, min_up: float) -> bool:
    """Put a body down on ground that is at most this far beneath it. False if there is none."""
    ground = senses.first_block(body, 0, reach)
    if ground is None or -ground.ny < min_up:
        return False
    body.move_by(0, reach)
    return body.on_ground


def climb(body: Body, x: float, y: float, speed: float) -> None:
    """Move on a ladder, drifting to its middle so as to fit through the hole at its end."""
    middle = senses.ladder_x(body)
    if middle is None:  # At the very top.
        middle, y = senses.ladder_underfoot(body), max(y, 0)
    if y and middle is not None and abs(x) <= 0.5:
        body.velocity = max(-speed, min(speed, middle - body.center.x)), y * speed
    else:
        body.velocity = x * speed * (0.4 if y else 1), y * speed
