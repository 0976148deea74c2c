"""Follows the cameras' targets from room to room, and keeps the objects near each view alive."""

import copy
from collections.abc import Callable
from typing import Any, NamedTuple

from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.levels.room_camera import RoomCamera, RoomCameras
from hantei.engine.levels.room_memory import RoomMemory, remembered_names
from hantei.engine.levels.room_terrain import RoomTerrain
from hantei.engine.levels.spawning import Table, add_all, make_all, stand_at
from hantei.geometry import Box, Vec
from hantei.levels.errors import level_error, quoted
from hantei.levels.model import Level, LevelObject, details_of
from hantei.levels.rules.convention import words_of
from hantei.levels.worlds import Area, WorldMap, plane_of, start_of
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.world_art import WorldArt

Place = GameObject | LevelObject | Level | str | None

_WAKE, _SLEEP = 64, 192  # px beyond the view of a scrolling camera
_SLIVER = 0.01  # px of a room in view that only rounding put there


class _Origin(NamedTuple):
    room: Level
    item: LevelObject
    thing: GameObject  # Held, so that its `id` is not used again.


class LiveRooms:
    """The inner side of `Rooms`. The scene's step calls it.

    Attributes:
        awake: The rooms that are alive, each with the objects that it will take away again.
    """

    def __init__(
        self,
        scene: Scene,
        world: WorldMap,
        table: Table,
        memory: RoomMemory,
        art: WorldArt,
        cameras: RoomCameras,
        hooks: tuple[Callable[[Level], object] | None, ...],
    ) -> None:
        self._scene, self.world, self._table = scene, world, dict(table)
        self._memory, self._art, self._cameras = memory, art, cameras
        self._on_enter, self._on_leave = hooks
        self._terrain = RoomTerrain(scene, world, memory, art)
        self.awake: dict[Level, list[GameObject]] = {}
        # By `id`, as a game may define `__eq__`.
        self._origins: dict[int, _Origin] = {}
        self._remembered: dict[int, tuple[GameObject, dict[str, Any]]] = {}
        self._hero_key: str | None = None
        self._told: Level | None = None
        self._arrived_on: dict[int, int] = {}  # The step of each one's first move after a `go_to`.
        self._moved_on = scene.steps

    @property
    def current(self) -> Level:
        """That of `scene.camera`, which is each camera in turn while their views are drawn."""
        for each in self._cameras.all:
            if each.camera is self._scene.camera:
                return each.room
        return self._cameras.all[0].room

    @property
    def bounds(self) -> Box:
        """The box round the rooms at the current depth."""
        return self.world.bounds[plane_of(self.current)]

    def art_within(self, area: Area) -> list[LevelArt]:
        return [self._art.of(room) for room in self.world.within(plane_of(self.current), area)]

    def begin(self, start: str | int | None, placed: bool) -> None:
        """`placed` says that the game has put the camera's target where it wants it."""
        scene, room = self._scene, self.world.first_room(start)
        if placed and start is None:
            room = self.world.room_at(plane_of(room), self._focus()) or room
        scene_state(scene).rooms, first = self, self._cameras.all[0]
        self._cameras.cut_to(first, room)
        self._terrain.cover(plane_of(room), [self._around(room.bounds.center)])
        home, self._hero_key = self._find_hero(room)
        markers = [item for item, key in self.world.claimed[home] if key == self._hero_key]
        heroes = self._make(home, markers)
        add_all(scene, heroes)
        if scene.camera.target is None and heroes:
            scene.camera.follow(next(iter(heroes.values())))
        if not (heroes and home is room) and (start is not None or not placed):
            self._teleport(first, room, start_of(room) or room)
        self._cut([first], room)

    def _find_hero(self, first: Level) -> tuple[Level, str | None]:
        """The room and the table's key of the start that is made once, and belongs to no room."""
        starts = [
            (room, item, key)
            for room in (first, *self.world.rooms)
            for item, key in self.world.claimed[room]
            if item.role == "start"
        ]
        # "Spawn" is a start too, but beside a "Player" it is more likely to make enemies.
        starts.sort(key=lambda start: "spawn" in words_of(start[1].type or start[1].name)[:1])
        return (starts[0][0], starts[0][2]) if starts else (first, None)

    def before_move(self) -> None:
        self._moved_on = self._scene.steps
        self._cover()
        self._terrain.move_platforms()

    def after_step(self) -> None:
        self._cameras.step()
        self.refresh()
        self._tell()
        self._terrain.note_changes()
        for thing, _ in list(self._remembered.values()):
            self._note_attributes(thing)

    def refresh(self) -> None:
        """Wake the rooms that have come near a view, and put those that are far to sleep."""
        self._cameras.notice_changes()
        plane, scrolls = plane_of(self.current), not self._cameras.by_room
        near = self._rooms_in_view(_WAKE if scrolls else -_SLIVER)
        if len(near) == len(self.awake) and all(room in self.awake for room in near):
            return
        kept = self._rooms_in_view(_SLEEP) if scrolls else []
        for room in [room for room in self.awake if room not in near and room not in kept]:
            self._sleep(room)
        for room in near:
            # An object's `start` may itself have gone elsewhere.
            if room not in self.awake and plane == plane_of(self.current):
                self._wake(room)

    def removed(self, thing: GameObject) -> None:
        if id(thing) in self._origins:
            self._note_attributes(thing)
            room, item, _ = self._forget(thing)
            if not getattr(thing, "respawns", False):
                self._memory.note_gone(room, item)

    def go_to(self, place: Place, who: GameObject | None) -> None:
        if not (who is None or isinstance(who, GameObject)):
            raise TypeError(f"who must be a game object, not {who!r}.")
        self._cameras.notice_changes()
        scene, cameras = self._scene, self._cameras.all
        arrivals = {key: step for key, step in self._arrived_on.items() if scene.steps <= step}
        if scene_state(scene).delivering and (arrivals if who is None else id(who) in arrivals):
            return  # It has only met the door that it arrived at.
        found = self._resolved(place)
        room = found if isinstance(found, Level) else details_of(found).level
        if room not in self.world.names:
            raise ValueError(f"go_to was given {found!r}, which is not in this world.")
        spot = start_of(room) or room if found is room else found
        if who is not None and plane_of(room) == plane_of(self.current):
            cameras = [each for each in cameras if each.target is who]
        if who is not None and not any(each.target is who for each in cameras):
            stand_at(who, _marker_at(spot))
        for each in cameras:
            self._teleport(each, room, spot)
        travellers = [who, *(each.target for each in cameras)]
        step = scene.steps + (self._moved_on == scene.steps)
        self._arrived_on = arrivals | dict.fromkeys(map(id, travellers), step)
        self._cut(cameras, room)

    def _resolved(self, place: Place) -> Level | LevelObject:
        found = place.level_object or place if isinstance(place, GameObject) else place
        if isinstance(found, Level | LevelObject):
            return found
        if found is not None and not isinstance(found, str):
            raise TypeError(f"go_to takes an object of a level, a room or a name, not {place!r}.")
        try:
            if found:
                return self.world.named(found)
            cause = "its reference is not set, or leads to something that has been deleted."
        except LookupError as error:
            cause = str(error)
        x, y = self._focus() - self.current.position
        where = f"room {quoted(self.current.name)}, near ({x:.0f}, {y:.0f})"
        raise level_error(self.world.file, where, f"a door leads nowhere: {cause}")

    def _teleport(self, each: RoomCamera, room: Level, place: Level | LevelObject) -> None:
        self._cameras.cut_to(each, room)
        if hasattr(each.target, "teleport"):
            stand_at(each.target, _marker_at(place))
        else:
            each.camera.teleport(*_marker_at(place).center)

    def _cut(self, cameras: list[RoomCamera], room: Level) -> None:
        for each in cameras:
            self._cameras.cut_to(each, room)
            each.camera.teleport(*each.focus)
        self._cover()
        self.refresh()

    def _tell(self) -> None:
        left, entered = self._told, self.current
        if left is not entered:
            self._told = entered
            if left is not None and self._on_leave is not None:
                self._on_leave(left)
            if self._on_enter is not None:
                self._on_enter(entered)

    def _wake(self, room: Level) -> None:
        self._cover()
        self.awake[room] = []
        travelling = [each.item for each in self._origins.values() if each.room is room]
        items = [
            item
            for item, key in self.world.claimed[room]
            if key != self._hero_key and item not in travelling
            if not self._memory.is_gone(room, item)
        ]
        made = self._make(room, items)
        for item, thing in made.items():
            self._memory.recall(room, item, thing)
            self.awake[room].append(thing)
            self._origins[id(thing)] = _Origin(room, item, thing)
            if names := remembered_names(thing):
                values = {name: copy.deepcopy(getattr(thing, name)) for name in names}
                self._remembered[id(thing)] = thing, values
            if thing.removed:  # A function may have added and removed it already.
                self.removed(thing)
        add_all(self._scene, made)

    def _sleep(self, room: Level) -> None:
        """A camera's target stays, and so does what has wandered into a room that is awake."""
        for thing in self.awake.pop(room):
            if id(thing) not in self._origins:
                continue
            host = self.world.room_at(plane_of(self.current), thing.center)
            if any(thing is each.target for each in self._cameras.all):
                continue
            if host in self.awake and plane_of(room) == plane_of(self.current):
                self.awake[host].append(thing)
            else:
                self._note_attributes(thing)
                self._forget(thing)
                thing.remove()

    def _make(self, room: Level, items: list[LevelObject]) -> dict[LevelObject, GameObject]:
        wanted = set(items)
        claimed = [(i, self._table[key]) for i, key in self.world.claimed[room] if i in wanted]
        return make_all(self._scene, claimed, self._art.of(room))

    def _forget(self, thing: GameObject) -> _Origin:
        self._remembered.pop(id(thing), None)
        return self._origins.pop(id(thing))

    def _note_attributes(self, thing: GameObject) -> None:
        if id(thing) in self._remembered:
            before = self._remembered[id(thing)][1]
            values = {name: getattr(thing, name) for name in before}
            if values != before:
                self._remembered[id(thing)] = thing, copy.deepcopy(values)
                self._memory.note_attributes(*self._origins[id(thing)][:2], values)

    def _cover(self) -> None:
        cameras = self._cameras.all
        areas = [area for each in cameras for area in (each.view(0), self._around(each.focus))]
        self._terrain.cover(plane_of(self.current), areas)

    def _focus(self) -> Vec:
        return self._cameras.all[0].focus

    def _around(self, point: Vec) -> Area:
        return point.x, point.y, point.x, point.y

    def _rooms_in_view(self, margin: float) -> list[Level]:
        """Each camera's own room counts, even if it is not in view yet."""
        rooms: list[Level] = []
        for each in self._cameras.all:
            view = each.view(margin)
            inside = self.world.holds(each.room, view)
            near = [each.room] if inside else self.world.within(plane_of(each.room), view)
            near = near if each.room in near else [each.room, *near]
            rooms += [room for room in near if room not in rooms] if rooms else near
        return rooms


def _marker_at(place: Level | LevelObject) -> LevelObject:
    if isinstance(place, Level):
        x, y = place.bounds.center
        return LevelObject("", x=x, y=y)
    return place
