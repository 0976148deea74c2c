"""Worlds: the levels of an LDtk project or a Tiled `.world`, as rooms in one set of coordinates."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from hantei._suggest import did_you_mean
from hantei.geometry import Box, Vec
from hantei.levels.copying import copy_levels
from hantei.levels.errors import printable, quoted
from hantei.levels.files import LevelFiles
from hantei.levels.finishing import finish_levels
from hantei.levels.formats.documents import LoadContext, parse_document
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.tiled.world import check_room_count, read_map_places
from hantei.levels.model import Layer, Level, LevelObject, load_info_of
from hantei.levels.options import Options
from hantei.levels.outlines import extent
from hantei.levels.parsing import choose_level, parse_file, qualified_names
from hantei.levels.tile_changes import OriginalTiles

Plane = tuple[str | None, int]
"""An LDtk world's name and a depth. Only rooms of one plane can lie side by side."""
Area = tuple[float, float, float, float]  # left, top, right, bottom

_MOST_REMEMBERED = 1024


def is_world_file(name: str) -> bool:
    return name.lower().endswith(".world")


def plane_of(room: Level) -> Plane:
    return room.world_name, room.depth


def area_of(box: Box) -> Area:
    return box.left, box.top, box.right, box.bottom


class WorldMap:
    """Every room, and a grid that finds those in an area without looking at the others.

    Rewinding does not look inside it, so a keyframe does not grow with the number of rooms.

    Attributes:
        names: Each room's name, with its world's where two worlds use the same one.
        bounds: The box round the rooms of each plane.
        overlap: The first two rooms of one plane that overlap, if any do.
        claimed: For a scene to fill in: each room's objects that its table has a key for.
        original_tiles: Likewise: each colliding layer's tiles, before the game changes them.
    """

    def __init__(self, rooms: Sequence[Level], file: str) -> None:
        self.rooms, self.file = tuple(rooms), file
        names = qualified_names([(room.world_name, room.name) for room in rooms])
        self.names = dict(zip(rooms, names, strict=True))
        self.claimed: dict[Level, list[tuple[LevelObject, str]]] = {}
        self.original_tiles: dict[Layer, OriginalTiles] = {}
        self.overlap: tuple[Level, Level] | None = None
        self._areas = [area_of(room.bounds) for room in rooms]
        self._area_of_room = dict(zip(rooms, self._areas, strict=True))
        self._remembered: dict[tuple[Plane, Area], list[Level]] = {}
        self._cell = max(max(room.width, room.height) for room in rooms) / 4
        self._grid: dict[tuple[Plane, int, int], list[int]] = defaultdict(list)
        planes: dict[Plane, list[Vec]] = defaultdict(list)
        for number, (room, area) in enumerate(zip(rooms, self._areas, strict=True)):
            if self.overlap is None and (others := self.within(plane_of(room), area)):
                self.overlap = others[0], room
            for column, row in product(*self._cells(area)):
                self._grid[plane_of(room), column, row].append(number)
            planes[plane_of(room)] += [Vec(*area[:2]), Vec(*area[2:])]
        self.bounds = {plane: Box(*extent(corners)) for plane, corners in planes.items()}

    def within(self, plane: Plane, area: Area) -> list[Level]:
        """The rooms that overlap an area, in the file's order. Touching is not overlapping."""
        columns, rows = self._cells(area)
        if len(columns) * len(rows) > len(self._grid):
            keys = [key for key in self._grid if key[0] == plane]
        else:
            keys = [(plane, column, row) for column in columns for row in rows]
        left, top, right, bottom = area
        found = []
        for number in sorted({number for key in keys for number in self._grid.get(key, ())}):
            other = self._areas[number]
            if other[0] < right and left < other[2] and other[1] < bottom and top < other[3]:
                found.append(self.rooms[number])
        return found

    def within_again(self, plane: Plane, area: Area) -> list[Level]:
        """`within`, remembered, for areas that are asked about over and over. Do not change it."""
        found = self._remembered.get((plane, area))
        if found is None:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            found = self._remembered[plane, area] = self.within(plane, area)
        return found

    def holds(self, room: Level, area: Area) -> bool:
        """Whether an area is strictly inside a room, and so overlaps no other."""
        left, top, right, bottom = self._area_of_room[room]
        return left < area[0] and top < area[1] and area[2] < right and area[3] < bottom

    def room_at(self, plane: Plane, point: Vec) -> Level | None:
        """None on a border, as well as outside every room."""
        return next(iter(self.within(plane, (*point, *point))), None)

    def first_room(self, wanted: str | int | None) -> Level:
        """The one with that name or number. By default the first with a start, or the first."""
        if wanted is None:
            started = (room for room in self.rooms if start_of(room) is not None)
            return next(started, self.rooms[0])
        names = [(room.world_name, room.name) for room in self.rooms]
        return self.rooms[choose_level(names, wanted, self.file)]

    def named(self, name: str) -> Level | LevelObject:
        """The room, or else the first object, with this name. "room/object" says both."""
        for room, own in self.names.items():
            if name in (own, room.name):
                return room
        for room, own in self.names.items():
            for item in room.objects:
                if name in (item.name or None, f"{own}/{item.name or item.type}"):
                    return item
        room_name, _, item_name = name.rpartition("/")
        for room, own in self.names.items() if room_name else ():
            if own == room_name:
                hint = did_you_mean(item_name, [item.name or item.type for item in room.objects])
                raise LookupError(f"the room {quoted(own)} has no {quoted(item_name)}.{hint}")
        if room_name:
            hint = did_you_mean(room_name, self.names.values())
            raise LookupError(f"no room is called {quoted(room_name)}.{hint}")
        objects = (item.name for room in self.rooms for item in room.objects if item.name)
        hint = did_you_mean(name, [*self.names.values(), *objects])
        raise LookupError(f"no room or object is called {quoted(name)}.{hint}")

    def _cells(self, area: Area) -> tuple[range, range]:
        left, top, right, bottom = (int(edge // self._cell) for edge in area)
        return range(left, right + 1), range(top, bottom + 1)


def start_of(room: Level) -> LevelObject | None:
    return next((item for item in room.objects if item.role == "start"), None)


def read_world(files: LevelFiles, name: str, options: Options) -> WorldMap:
    """A file of one level is a world of one room. Every room holds the warnings of all."""
    context = LoadContext(files, name, options)
    if is_world_file(name):
        rooms, warnings = _tiled_rooms(context, options)
    else:
        parsed = parse_file(files, name, options)
        check_room_count(len(parsed.names), Fields({}, context.shown))
        levels = [parsed.level(index, files) for index in range(len(parsed.names))]
        copies = copy_levels({level: level.position for level in levels})
        rooms, warnings = [copies[level] for level in levels], parsed.warnings()
        for room in rooms:
            load_info_of(room).file = name
    finish_levels(rooms, files, options, warnings, together=True)
    world = WorldMap(rooms, context.shown)
    if world.overlap is not None:
        warnings.append(printable(f"{context.shown}: {_overlap_warning(*world.overlap)}"))
    return world


def _overlap_warning(first: Level, second: Level) -> str:
    x, y = max(first.bounds.x, second.bounds.x), max(first.bounds.y, second.bounds.y)
    return (
        f"the rooms {quoted(first.name)} and {quoted(second.name)} overlap at ({x:g}, {y:g}). "
        "Both are drawn there, and both collide."
    )


def joined(world: WorldMap, wanted: str | int | None) -> Level:
    """The rooms of one plane as a single level, whose first start is that of the first room."""
    first = world.first_room(wanted)
    others = (r for r in world.rooms if r is not first and plane_of(r) == plane_of(first))
    rooms = [first, *others]
    level = replace(
        first,
        name=first.world_name
        or posixpath.splitext(world.file.replace("\\", "/"))[0].split("/")[-1],
        bounds=world.bounds[plane_of(first)],
        layers=sorted((layer for r in rooms for layer in r.layers), key=lambda each: each.order),
        notes=[f"{note} in {quoted(room.name)}" for room in rooms for note in room.notes],
    )
    vars(load_info_of(level)).update(vars(load_info_of(first)))
    return level


def _tiled_rooms(context: LoadContext, options: Options) -> tuple[list[Level], list[str]]:
    files = context.files
    world = parse_document(context.text(context.name, is_document=True), context.shown)
    places = read_map_places(world, context)
    rooms, warnings = [], context.warnings()
    for (name, place), room_name in zip(places.items(), _room_names(places), strict=True):
        parsed = parse_file(files, name, options)
        context.count_cells(parsed.cells, world)
        context.count_objects(parsed.objects, world)
        level = parsed.level(0, files)
        room = copy_levels({level: place})[level]
        room.name, room.position, room.world_name, room.depth = room_name, place, None, 0
        load_info_of(room).file = name
        rooms.append(room)
        warnings += parsed.warnings()
    return rooms, list(dict.fromkeys(warnings))


def _room_names(files: Iterable[str]) -> list[str]:
    """Each file's name with no folder or ending, unless two would then be the same."""
    stems = [posixpath.splitext(posixpath.basename(name))[0] for name in files]
    return stems if len(set(stems)) == len(stems) else list(files)
