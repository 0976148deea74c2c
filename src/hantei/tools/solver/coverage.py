"""Picks the few states that are enough to show the extent of what can be reached."""

from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.nodes import AIR, Node
from hantei.tools.solver.novelty import TIMED
from hantei.tools.solver.targets import Targets


class CoverageFilter:
    def __init__(self, ballistics: Ballistics, targets: Targets) -> None:
        self._ballistics, self._targets = ballistics, targets
        self._done: set[tuple[object, ...]] = set()

    def needs(self, node: Node, first_pass: bool) -> bool:
        """Pass one takes a place to jump from in each cell; pass two, what may reach a target."""
        pose = node.pose
        if node.ledge_run:
            return node.ledge_run.last_coyote_step
        kind: tuple[object, ...] = pose.cell, pose.support, pose.jumps
        if first_pass:
            at_apex = 0 <= pose.vy <= self._ballistics.apex_speed and (pose.jumps or pose.can_dash)
            needed = bool(pose.support != AIR or at_apex) and kind not in self._done
        else:
            kind += (pose.vx > 0, pose.vy < 0)
            is_new = kind not in self._done or (node.tier == TIMED and pose.support != AIR)
            needed = is_new and self._targets.may_reach_new(pose)
        if needed:
            self._done.add(kind)
        return needed
