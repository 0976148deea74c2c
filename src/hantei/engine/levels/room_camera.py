"""Keeps each camera inside a world, or inside one room with a slide to the next."""

from typing import Any

from hantei.engine.core.camera import Camera, edges_of
from hantei.engine.core.easing import find_ease
from hantei.engine.core.scene import Scene, scene_state
from hantei.geometry import Box, Vec
from hantei.levels.model import Level
from hantei.levels.worlds import Area, WorldMap, plane_of

CAMERA_MODES = ("scroll", "room")

_SLIDE_SECONDS = 0.4


class RoomCamera:
    """It moves only the camera's bounds, so the game's own way of following still applies.

    Attributes:
        room: The one that the camera's target is in or, outside them all, was last in.
    """

    def __init__(self, camera: Camera, room: Level, slide_steps: int) -> None:
        self.camera, self.room, self._slide_steps = camera, room, slide_steps
        self._slide: tuple[Box, Box] | None = None
        self._slid = 0

    @property
    def target(self) -> Any:
        """None once it has been removed."""
        target = self.camera.target
        return None if getattr(target, "removed", False) else target

    @property
    def focus(self) -> Vec:
        return self.camera.center if self.target is None else Vec(*self.target.center)

    def view(self, margin: float) -> Area:
        left, top, right, bottom = edges_of(self.camera)
        return left - margin, top - margin, right + margin, bottom + margin

    def cut_to(self, room: Level, bounds: Box) -> None:
        self.room, self._slide, self.camera.bounds = room, None, bounds

    def slide_to(self, bounds: Box) -> None:
        self._slide, self._slid = (self.camera.visible_area, bounds), 0

    def step(self) -> None:
        if self._slide is None:
            return
        (start, end), self._slid = self._slide, self._slid + 1
        if self._slid >= self._slide_steps:
            self.camera.bounds, self._slide = end, None
            return
        share = find_ease("in_out")(self._slid / self._slide_steps)
        pairs = (start.x, end.x), (start.y, end.y), (start.w, end.w), (start.h, end.h)
        self.camera.bounds = Box(*(a + (b - a) * share for a, b in pairs))


class RoomCameras:
    """One `RoomCamera` for each camera that counts, that of `scene.camera` first, in one plane."""

    def __init__(self, scene: Scene, world: WorldMap, mode: str) -> None:
        self._group, self._world, self.by_room = scene_state(scene).cameras, world, mode == "room"
        self._slide_steps = max(1, scene.game.seconds(_SLIDE_SECONDS))
        self.all = [RoomCamera(scene.camera, world.rooms[0], self._slide_steps)]

    def notice_changes(self) -> None:
        """A new camera starts in the room of its target."""
        group, known = self._group, self.all
        if len(known) > 1 or group.added or known[0].camera is not group.first:
            by_id = {id(each.camera): each for each in known}
            self.all = [by_id.get(id(each)) or self._new(each) for each in group.watching]

    def cut_to(self, each: RoomCamera, room: Level) -> None:
        whole = self._world.bounds[plane_of(room)]
        each.cut_to(room, room.bounds if self.by_room else whole)
        for minimap in self._group.minimaps:
            minimap.bounds = whole

    def step(self) -> None:
        self.notice_changes()
        for each in self.all:
            x, y = focus = each.focus
            stays = self._world.holds(each.room, (x, y, x, y))
            room = None if stays else self._world.room_at(plane_of(each.room), focus)
            if room is not None and room is not each.room:
                each.room = room
                if self.by_room:
                    each.slide_to(room.bounds)
            each.step()

    def _new(self, camera: Camera) -> RoomCamera:
        each = RoomCamera(camera, self.all[0].room, self._slide_steps)
        self.cut_to(each, self._world.room_at(plane_of(each.room), each.focus) or each.room)
        camera.teleport(*each.focus)
        return each
