"""The search tree: the states found so far, each with the buttons that lead to it."""

from dataclasses import dataclass, field
from typing import NamedTuple

Cell = tuple[int, int]

# What holds the hero up.
AIR, GROUND, LADDER, RIDING = range(4)


class Pose(NamedTuple):
    """What the search knows of a state without simulating it again."""

    x: float  # of the hero's centre
    y: float
    vx: float
    vy: float
    support: int
    jumps: int  # left before it must land
    can_dash: bool
    time: int
    cell: Cell


class LedgeRun(NamedTuple):
    """A run off a ledge that got farther out than any before it, and can still jump."""

    ledge: tuple[Cell, int, int]  # where, which way, and how many steps after the edge
    reach: float  # how far out it got, allowing for its speed
    last_coyote_step: bool


@dataclass(eq=False, slots=True)
class Node:
    parent: "Node | None"
    inputs: bytes  # the buttons of each step from the parent
    pose: Pose
    tier: int  # how novel it was when found: see `novelty`
    ledge_run: LedgeRun | None = None
    tried: int = -1  # buttons that have already been held on from here
    open: bool = True  # not yet expanded
    cost: float = field(init=False)  # steps from the start; one with no button counts a tenth

    def __post_init__(self) -> None:
        before = self.parent.cost if self.parent else 0
        self.cost = before + len(self.inputs) - 0.9 * self.inputs.count(0)

    def route(self) -> bytes:
        parts, node = [], self
        while node.parent is not None:
            parts.append(node.inputs)
            node = node.parent
        return b"".join(reversed(parts))
