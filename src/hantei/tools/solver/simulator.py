"""The real `PlayableLevel`, stepped by button bits, with save and restore."""

from typing import Any, NamedTuple

from hantei.engine.controllers.platformer.controller import state_of
from hantei.engine.levels.platforms import PlatformMovers
from hantei.engine.levels.playable import PlayableLevel
from hantei.physics import Snapshot
from hantei.physics.control.surroundings import Surroundings
from hantei.tools.solver.buttons import BitPad


class Checkpoint(NamedTuple):
    world: Snapshot
    memory: dict[str, Any]
    buttons: int


class _CachedPlatforms(PlatformMovers):
    """Platforms whose velocities are worked out once for each step, as nothing can deflect them."""

    def __init__(self, playable: PlayableLevel) -> None:
        self.movers, self._world = playable.platforms.movers, playable.world
        self._bodies = [mover.body for mover in self.movers]
        self._velocities: list[list[tuple[float, float]]] = []

    def update(self) -> None:
        if not self._bodies:
            return
        step = self._world.steps
        if step == len(self._velocities):
            super().update()
            self._velocities.append([(body.vx, body.vy) for body in self._bodies])
        for body, (vx, vy) in zip(self._bodies, self._velocities[step], strict=True):
            body.vx, body.vy = vx, vy


class Simulator:
    """Counts its work in `spent`, where a step of a level with no moving platforms is about 1."""

    def __init__(self, playable: PlayableLevel) -> None:
        self.playable, self.pad = playable, BitPad()
        self.hero, self.controller = playable.hero, playable.controller
        self.surroundings = Surroundings(playable.hero)
        self.memory = state_of(playable.controller)
        self.spent = 0.0
        self.bodies = len(playable.world.bodies)
        playable.platforms = _CachedPlatforms(playable)
        self._step_cost = 1 + len(playable.platforms.movers) / 50 + self.bodies / 400
        self._restore_cost = 1 + self.bodies / 40

    def step(self, buttons: int) -> None:
        self.pad.hold(buttons)
        self.playable.step(self.pad)
        self.spent += self._step_cost

    def save(self) -> Checkpoint:
        self.spent += self.bodies / 150
        return Checkpoint(self.playable.world.snapshot(), self.memory.save(), self.pad.now)

    def restore(self, checkpoint: Checkpoint) -> None:
        playable = self.playable
        playable.world.restore(checkpoint.world)
        self.memory.restore(checkpoint.memory)
        playable.dead = playable.finished = False
        self.pad.now = checkpoint.buttons
        self.spent += self._restore_cost
