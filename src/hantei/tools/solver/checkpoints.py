"""Takes the simulator back to any node, in bounded memory."""

from collections import OrderedDict

from hantei.tools.solver.nodes import Node
from hantei.tools.solver.simulator import Checkpoint, Simulator

_SNAPSHOT_BYTES = 100_000_000  # for all that are kept
_BYTES_A_SNAPSHOT, _BYTES_A_BODY = 2_500, 300


class Checkpoints:
    """An LRU cache by node. A node that is not in it is played again from an ancestor."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator, self._start = simulator, simulator.save()
        self._kept: OrderedDict[Node, Checkpoint] = OrderedDict()
        self._capacity = 16 + _SNAPSHOT_BYTES // (
            _BYTES_A_SNAPSHOT + _BYTES_A_BODY * simulator.bodies
        )

    def keep(self, node: Node) -> Checkpoint:
        """Save the simulator, which must be at this node."""
        checkpoint = self._kept[node] = self._simulator.save()
        if len(self._kept) > self._capacity:
            self._kept.popitem(last=False)
        return checkpoint

    def go_to(self, node: Node) -> Checkpoint:
        missing = []
        while node.parent is not None and node not in self._kept:
            missing.append(node)
            node = node.parent
        if node.parent is not None:
            self._kept.move_to_end(node)
        checkpoint = self._kept.get(node, self._start)
        self._simulator.restore(checkpoint)
        for back, node in reversed(list(enumerate(missing))):
            for buttons in node.inputs:
                self._simulator.step(buttons)
            # Keep the node itself, and its ancestors 1, 2, 4, 8 and so on generations back.
            if back & (back - 1) == 0:
                checkpoint = self.keep(node)
        return checkpoint
