"""Novelty: the coarsest resolution at which a state differs from all those seen before it."""

from math import floor

from hantei.engine.controllers.platformer.controller import (
    PlatformerController,
    jump_arc,
    scaled_speed,
)
from hantei.tools.solver.moving_platforms import MovingPlatform
from hantei.tools.solver.nodes import AIR, GROUND, Pose

# Tiers: new to within a tile; new only in where the platforms are; new to within two fifths of
# a tile; new to within a sixth; and not new.
COARSE, TIMED, FINE, FINEST, SEEN = range(5)

_STRIDE_PARTS = 8  # of one step's run: tells apart run-ups that end at different spots

Keys = tuple[int, tuple[int, ...], int, int]


def _packed(*numbers: int) -> int:
    """The numbers as one integer, which takes less memory than a tuple."""
    key = 0
    for number in numbers:
        key = key * 0x1000003 + number
    return key


class Novelty:
    def __init__(self, controller: PlatformerController, unit: float) -> None:
        self._unit = unit
        self._run = scaled_speed(controller, controller.run_speed) or 1
        self._launch = jump_arc(controller).speed or unit / 4
        self._coarse: set[int] = set()
        self._timed: set[int] = set()
        self._fine: set[int] = set()
        self._finest: set[int] = set()

    def keys(self, pose: Pose, stance: int, platforms: list[MovingPlatform]) -> Keys:
        """One key for each tier, or for TIMED one for each platform nearby.

        The finer keys hold the phases of the two nearest platforms together. `stance` is from 0
        to 8: in the air, whether the hero is at a wall; riding, the platform's direction.
        """
        x, y, vx, vy, support, jumps, can_dash, time, (column, row) = pose
        x, y, vx = x / self._unit, y / self._unit, vx / self._run
        vy = vy / self._launch if support == AIR else 0
        mode = ((min(jumps, 3) * 2 + can_dash) * 4 + support) * 9 + stance
        top_speed = abs(vx) > 0.99
        fast = abs(vx) > 1.15 if support == AIR else top_speed
        pace = 0 if abs(vx) < 0.3 else (1 + fast) * (1 if vx > 0 else -1)
        climb = 0 if vy >= 0 else 1 if vy > -0.5 else 2 if vy > -1.05 else 3
        if support != AIR:  # Tell apart two floors within one cell.
            climb = floor(y * 3) % 3
        stride = 0
        if top_speed and support == GROUND:
            stride = 1 + floor(x * self._unit / self._run % 1 * _STRIDE_PARTS)
        coarse = _packed(column, row, mode, pace * 4 + climb)
        fine = _packed(floor(x * 2.5), floor(y * 2.5), mode, round(vx * 1.6), floor(vy * 3))
        finest = _packed(
            floor(x * 6), floor(y * 6), mode * 16 + stride, round(vx * 3), floor(vy * 6)
        )
        if not platforms:
            return coarse, (coarse,), fine, finest
        timed = tuple(_packed(coarse, each.number, each.phase(time)) for each in platforms)
        fine = _packed(fine, *(each.phase(time) for each in platforms[:2]))
        finest = _packed(finest, *(each.phase(time, 3) for each in platforms[:2]))
        return coarse, timed, fine, finest

    def record(self, keys: Keys) -> int:
        """Mark a state as seen, and return its tier."""
        coarse, timed, fine, finest = keys
        if coarse not in self._coarse:
            tier = COARSE
        elif not self._timed.issuperset(timed):
            tier = TIMED
        else:
            tier = FINE if fine not in self._fine else SEEN if finest in self._finest else FINEST
        self._coarse.add(coarse)
        self._timed.update(timed)
        self._fine.add(fine)
        self._finest.add(finest)
        return tier
