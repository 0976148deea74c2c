"""The states that the search has found, and the way back to each."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import NamedTuple

from hantei.tools.solver.puppet import Moment, Puppet

_SNAPSHOT_BYTES = 100_000_000  # for all that are kept
_BYTES_A_SNAPSHOT, _BYTES_A_BODY = 2_500, 300

Cell = tuple[int, int]

# What holds the hero up.
AIR, GROUND, LADDER, RIDING = range(4)


class Pose(NamedTuple):
    """What the search knows of a state without going back to it."""

    x: float  # of the hero's centre
    y: float
    vx: float
    vy: float
    support: int
    jumps: int  # left before it must land
    can_dash: bool
    time: int
    cell: Cell


class Leap(NamedTuple):
    """A run off a ledge that went farther than any before it."""

    ledge: tuple[Cell, int, int]  # where, which way, and how many steps after the edge
    reach: float
    last_chance: bool


@dataclass(eq=False, slots=True)
class Node:
    parent: "Node | None"
    trail: bytes  # the buttons of each step from the parent
    pose: Pose
    tier: int
    leap: Leap | None = None
    tried: int = -1  # buttons that have been followed on from here already
    open: bool = True
    effort: float = field(init=False)  # steps from the start, of which waiting counts for little

    def __post_init__(self) -> None:
        before = self.parent.effort if self.parent else 0
        self.effort = before + len(self.trail) - 0.9 * self.trail.count(0)

    def route(self) -> bytes:
        trails, node = [], self
        while node.parent is not None:
            trails.append(node.trail)
            node = node.parent
        return b"".join(reversed(trails))


class Moments:
    """Snapshots of the nodes used last. Any other is played again from an ancestor."""

    def __init__(self, puppet: Puppet) -> None:
        self._puppet, self._start = puppet, puppet.save()
        self._kept: OrderedDict[Node, Moment] = OrderedDict()
        self._room = 16 + _SNAPSHOT_BYTES // (_BYTES_A_SNAPSHOT + _BYTES_A_BODY * puppet.bodies)

    def keep(self, node: Node) -> Moment:
        """The puppet is at this node now."""
        moment = self._kept[node] = self._puppet.save()
        if len(self._kept) > self._room:
            self._kept.popitem(last=False)
        return moment

    def go_to(self, node: Node) -> Moment:
        missing = []
        while node.parent is not None and node not in self._kept:
            missing.append(node)
            node = node.parent
        if node.parent is not None:
            self._kept.move_to_end(node)
        moment = self._kept.get(node, self._start)
        self._puppet.restore(moment)
        for left, node in reversed(list(enumerate(missing))):
            for buttons in node.trail:
                self._puppet.step(buttons)
            if left & (left - 1) == 0:  # ever fewer, the farther back
                moment = self.keep(node)
        return moment
