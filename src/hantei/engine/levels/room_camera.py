"""Keeps the camera inside a world, or inside one room with a slide to the next."""

from hantei.engine.core.easing import find_ease
from hantei.engine.core.scene import Scene
from hantei.geometry import Box
from hantei.levels.model import Level
from hantei.levels.worlds import WorldMap, plane_of

CAMERA_MODES = ("scroll", "room")

_SLIDE_SECONDS = 0.4


class RoomCamera:
    """It moves only the camera's bounds, so the game's own way of following still applies."""

    def __init__(self, scene: Scene, world: WorldMap, mode: str) -> None:
        self._camera, self._world, self.by_room = scene.camera, world, mode == "room"
        self._slide_steps = max(1, scene.game.seconds(_SLIDE_SECONDS))
        self._slide: tuple[Box, Box] | None = None
        self._slid = 0

    def cut_to(self, room: Level) -> None:
        self._slide = None
        self._camera.bounds = room.bounds if self.by_room else self._world.bounds[plane_of(room)]

    def slide_to(self, room: Level) -> None:
        if self.by_room:
            self._slide, self._slid = (self._camera.visible_area, room.bounds), 0

    def step(self) -> None:
        if self._slide is None:
            return
        (start, end), self._slid = self._slide, self._slid + 1
        if self._slid >= self._slide_steps:
            self._camera.bounds, self._slide = end, None
            return
        share = find_ease("in_out")(self._slid / self._slide_steps)
        pairs = (start.x, end.x), (start.y, end.y), (start.w, end.w), (start.h, end.h)
        self._camera.bounds = Box(*(a + (b - a) * share for a, b in pairs))
