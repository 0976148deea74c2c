"""Picks the few states that are enough to show the extent of what can be reached."""

from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.novelty import TIMED
from hantei.tools.solver.prospects import Prospects
from hantei.tools.solver.tree import AIR, Node


class Outline:
    def __init__(self, ballistics: Ballistics, prospects: Prospects) -> None:
        self._ballistics, self._prospects = ballistics, prospects
        self._done: set[tuple[object, ...]] = set()

    def needs(self, node: Node, first_call: bool) -> bool:
        """At first, one place to jump from in each cell. Then, what may lead somewhere new."""
        pose = node.pose
        if node.leap:
            return node.leap.last_chance
        kind: tuple[object, ...] = pose.cell, pose.support, pose.jumps
        if first_call:
            at_apex = 0 <= pose.vy <= self._ballistics.apex_speed and (pose.jumps or pose.can_dash)
            needed = bool(pose.support != AIR or at_apex) and kind not in self._done
        else:
            kind += (pose.vx > 0, pose.vy < 0)
            is_new = kind not in self._done or (node.tier == TIMED and pose.support != AIR)
            needed = is_new and self._prospects.hopeful(pose)
        if needed:
            self._done.add(kind)
        return needed
