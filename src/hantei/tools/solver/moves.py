"""The buttons that are worth holding from where the hero is."""

from typing import NamedTuple

from hantei.engine.controllers.platformer import assists
from hantei.engine.controllers.platformer.controller import scaled_steps
from hantei.tools.solver.buttons import DASH, DOWN, JUMP, LEFT, RIGHT, UP
from hantei.tools.solver.nodes import AIR, LADDER, Pose
from hantei.tools.solver.simulator import Simulator

_WAYS = (RIGHT, LEFT, 0)


class Move(NamedTuple):
    """Buttons to hold, and those of them that must be pressed afresh."""

    buttons: int
    press: int = 0


def at_wall(simulator: Simulator) -> bool:
    """Whether a jump now would be a wall jump."""
    controller, near = simulator.controller, simulator.surroundings
    if not controller.wall_kick:
        return False
    return assists.near_wall(near, controller.wall_kick_reach, 0, near.floor().min_up) != 0


def moves_from(simulator: Simulator, pose: Pose) -> list[Move]:
    """The simulator must be at this pose."""
    controller, hero = simulator.controller, simulator.hero
    flying, rising = pose.support == AIR, simulator.pad.now & JUMP and hero.vy < 0
    moves = [Move(way | JUMP) for way in _WAYS] if rising else []
    if not rising or simulator.memory.since_jump < scaled_steps(controller, controller.jump_hold):
        moves += [Move(way) for way in _WAYS]
    if pose.jumps or (flying and at_wall(simulator)):
        moves += [Move(way | JUMP, JUMP) for way in _WAYS]
    if pose.can_dash:
        moves += [Move(way | DASH, DASH) for way in (RIGHT, LEFT)]
    if controller.climb_speed and _ladder_is_near(simulator, pose):
        moves += [Move(UP), Move(DOWN)]
        if flying:
            moves += [Move(UP | RIGHT), Move(UP | LEFT)]
    if not flying and pose.support != LADDER and controller.drop_through:
        moves.append(Move(DOWN | JUMP, JUMP))
    return moves


def ledge_moves(pose: Pose, way: int) -> list[Move]:
    """The moves that take the hero farther out from a ledge: a jump and a dash."""
    ahead = RIGHT if way > 0 else LEFT
    jump, dash = Move(ahead | JUMP, JUMP), Move(ahead | DASH, DASH)
    return [jump] * bool(pose.jumps) + [dash] * pose.can_dash


def _ladder_is_near(simulator: Simulator, pose: Pose) -> bool:
    if pose.support == LADDER:
        return True
    simulator.spent += 0.5
    return simulator.surroundings.ladder_offset(1) is not None
