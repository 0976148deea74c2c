"""Small helps that a player feels but does not see."""

from hantei.physics import Body, senses


def clear_corner(body: Body, reach: float) -> None:
    """Move a rising head round a ledge that it barely clips, unless it is heading under it."""
    for shift in senses.sidestep(body, 0, body.vy, reach):
        if shift * body.vx >= 0:
            body.move_by(shift, 0)
            return


def step_up(body: Body, height: float, min_up: float) -> bool:
    """If a low ledge is in the way of this step's run, make the run over it now."""
    vx = body.vx
    wall = senses.first_block(body, vx, 0) if vx else None
    if wall is None or -wall.ny >= min_up or wall.ny > 0:
        return False
    ceiling = senses.first_block(body, 0, -height)
    lift = height * (ceiling.time if ceiling else 1)
    # Arriving flush would lose the speed, so go a little past the edge.
    run = vx + (0.01 if vx > 0 else -0.01) * (wall.time == 1)
    next_wall = senses.first_block(body, run, 0, 0, -lift)
    if next_wall and next_wall.time <= wall.time:
        return False
    run *= next_wall.time if next_wall else 1
    ledge = senses.first_block(body, 0, lift, run, -lift)
    if ledge is None or ledge.time == 1 or -ledge.ny < min_up:
        return False
    body.move_by(0, -lift)
    body.move_by(run, 0)
    body.move_by(0, lift)
    return True


def near_wall(body: Body, reach: float, toward: float, min_up: float) -> int:
    """The side of the nearest wall within reach, or 0. Between two as near, the one pushed at."""
    walls = []
    for side in (-1, 1):
        block = senses.first_block(body, side * max(reach, 0.001), 0)
        if block and -min_up < block.ny < 0.7:
            walls.append((block.time, -side * toward, side))
    return min(walls)[2] if walls else 0


def climb(body: Body, x: float, y: float, speed: float) -> None:
    """Move on a ladder, drifting to its middle so as to fit through the hole at its end."""
    middle = senses.ladder_x(body)
    if y and middle is not None and abs(x) <= 0.5:
        body.velocity = max(-speed, min(speed, middle - body.center.x)), y * speed
    else:
        body.velocity = x * speed * (0.4 if y else 1), y * speed
