"""Swimming, in a zone of water."""

from typing import TYPE_CHECKING

from hantei.engine.controllers.platformer.state import LONG_AGO
from hantei.geometry import Vec
from hantei.physics.control.surroundings import Environment

if TYPE_CHECKING:
    from hantei.engine.controllers.platformer.movement import Movement

_AT_REST = 0.01  # px/step from the wanted velocity, within which it has that velocity exactly.


def applies(move: "Movement", environment: Environment) -> bool:
    """Whether it swims in this step."""
    state = move.state
    jumping_out = state.since_jump < LONG_AGO and move.body.vy < 0 and _is_at_surface(move)
    return environment.water and move.tuning.swim_speed > 0 and not (state.climbing or jumping_out)


def swim(move: "Movement") -> bool:
    """Steer in any direction. False if it jumped out instead."""
    tuning, body, state = move.tuning, move.body, move.state
    state.begin_hold()
    wants_out = state.since_press <= tuning.jump_buffer and tuning.jump_height and move.y <= 0
    if wants_out and not state.crouch and _is_at_surface(move):
        move.begin_jump(tuning.arc.speed)
        return False
    heading = Vec(move.x, -1 if state.jump_held and move.y <= 0 else move.y)
    wanted = heading / max(heading.length, 1) * tuning.swim_speed
    change = wanted - body.velocity
    vx, vy = wanted if change.length < _AT_REST else change * tuning.swim_response + body.velocity
    if wanted.y <= 0 and -tuning.swim_speed <= vy < 0 and not move.near.is_water_at(0, vy):
        vy = 0  # It stays at the surface, where it would otherwise keep leaving and falling back.
    # The zone's drag is for what does not swim: `swim_speed` is the speed in any water.
    kept = 1 - move.environment.drag if move.environment else 1
    body.velocity = (vx / kept, vy / kept) if kept > 0.01 else (vx, vy)
    return True


def _is_at_surface(move: "Movement") -> bool:
    """Whether the top of its head is out of the water."""
    return not move.near.is_water_at(0, -move.near.bounds().h / 2)
