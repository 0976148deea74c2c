"""Moves a level's platforms along their paths."""

from collections.abc import Iterable

from hantei.engine.controllers.path_mover import PathMover
from hantei.engine.core.camera import framing_of
from hantei.engine.core.scene import Scene, scene_state
from hantei.geometry import Vec
from hantei.levels.model import LevelObject
from hantei.physics import Body


class PlatformMovers:
    """The movers for those of a level's bodies whose objects have a path."""

    def __init__(self, bodies: Iterable[Body]) -> None:
        self.movers: list[PathMover] = []
        self._homes: dict[LevelObject, tuple[Body, Vec]] = {}
        for body in bodies:
            item, home = body.owner, Vec(body.x, body.y)
            if isinstance(item, LevelObject) and item.path:
                self.movers.append(PathMover(body, [home + step for step in item.path], item.speed))
                self._homes[item] = body, home

    def update(self) -> None:
        """Call before each step of the world."""
        for mover in self.movers:
            if not mover.body.removed:
                mover.update()

    def shifts(self, scene: Scene) -> dict[LevelObject, Vec]:
        """How far each platform is from its place in the file, in the frame being drawn."""
        if not self._homes:
            return {}
        blend, frame = scene_state(scene).blend, framing_of(scene.camera)
        return {
            item: interpolated_position(body, blend) + frame.steadying(body.moved) - home
            for item, (body, home) in self._homes.items()
        }


def interpolated_position(body: Body, blend: float) -> Vec:
    now = Vec(body.x, body.y)
    return now - (now - body.previous) * (1 - blend)
