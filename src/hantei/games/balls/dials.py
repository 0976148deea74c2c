"""The four things that the player chooses for each shot, one after another."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import hantei as ht

PINK, GREEN, BLUE = range(3)


class Pace(NamedTuple):
    """How fast the dials turn: the steps that a colour lasts, and the change a step of the rest."""

    color_steps: int = 16
    diameter: float = 1
    angle: float = 2
    speed: float = 1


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
    """Colour, diameter, angle and speed. `colors` is how many colours are on offer."""

    def __init__(self, pace: Pace, colors: int = 3) -> None:
        self.pace, self.colors = pace, colors
        self.angle = Swing(15, 15, 165, pace.angle)
        self.reset()

    def reset(self) -> None:
        """Get ready for a new shot. Only the angle is kept."""
        self.phase = Phase.IDLE
        self.color_time = 0
        self.diameter = Swing(50, 8, 50, -self.pace.diameter)
        self.speed = Swing(24, 3, 24, -self.pace.speed)

    @property
    def hue(self) -> int:
        """PINK, GREEN or BLUE."""
        return self.color_time // self.pace.color_steps % self.colors

    @property
    def velocity(self) -> ht.Vec:
        """The shot. The angle counts anticlockwise, and the screen's angles clockwise."""
        return ht.Vec.polar(self.speed.value, -self.angle.value)

    def step(self) -> None:
        """Turn the dial that is being chosen."""
        match self.phase:
            case Phase.COLOR:
                self.color_time += 1
            case Phase.SIZE:
                self.diameter.step()
            case Phase.ANGLE:
                self.angle.step()
            case Phase.SPEED:
                self.speed.step()
