"""The four things that the player chooses for each shot, one after another."""

from dataclasses import dataclass
from enum import IntEnum

import hantei as ht

COLOR_STEPS = 16


class Phase(IntEnum):
    """What is being chosen. Each release of A moves on by one."""

    IDLE = 0
    COLOR = 1
    SIZE = 2
    ANGLE = 3
    SPEED = 4


@dataclass
class Swing:
    """A value that goes to and fro between two limits."""

    value: float
    low: float
    high: float
    change: float

    def step(self) -> None:
        """Move on by `change`, turning round at a limit."""
        if not self.low <= self.value + self.change <= self.high:
            self.change = -self.change
        self.value += self.change


class Dials:
    """Colour, diameter, angle and speed. A `pace` of 1 is the sandbox's; less is slower."""

    def __init__(self, pace: float = 1, colors: int = 3) -> None:
        self.pace, self.colors = pace, colors
        self.angle = Swing(15, 15, 165, 2 * pace)
        self.reset()

    def reset(self) -> None:
        """Get ready for a new shot. Only the angle is kept."""
        self.phase = Phase.IDLE
        self.color_time = 0.0
        self.diameter = Swing(50, 8, 50, -min(1, 2 * self.pace))
        self.speed = Swing(24, 3, 24, -self.pace)

    @property
    def hue(self) -> int:
        """The colour: 0 is pink, 1 green and 2 blue."""
        return int(self.color_time // COLOR_STEPS) % self.colors

    @property
    def velocity(self) -> ht.Vec:
        """The shot. The angle counts anticlockwise, and the screen's angles clockwise."""
        return ht.Vec.polar(self.speed.value, -self.angle.value)

    def step(self) -> None:
        """Turn the dial that is being chosen."""
        match self.phase:
            case Phase.COLOR:
                self.color_time += min(1, 2 * self.pace)
            case Phase.SIZE:
                self.diameter.step()
            case Phase.ANGLE:
                self.angle.step()
            case Phase.SPEED:
                self.speed.step()
