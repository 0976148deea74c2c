"""The tiles, shapes and platforms of the rooms that are near the view or near any actor."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.drawing.sprite_pass import TILE_ORDER
from hantei.engine.levels.loading import sets_own_background
from hantei.engine.levels.platforms import PlatformMovers
from hantei.engine.levels.room_memory import RoomMemory
from hantei.levels.model import Layer, Level
from hantei.levels.worlds import Area, Plane, WorldMap
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.level_art.world_art import WorldArt
from hantei.physics import Body
from hantei.physics.tiles.reading import version_of

_CELL = 128  # px. Places are rounded to this, and the rooms within one more are loaded.
_CellRange = tuple[float, float, float, float]


@dataclass
class _Loaded:
    bodies: list[Body]
    platforms: PlatformMovers
    versions: dict[Layer, int]  # of its tile maps, when their changes were last noted
    scenery: list["_Picture"]


@dataclass(eq=False)
class _Picture:
    """A room's background or one of its layers."""

    layer: Layer | None
    draw: Callable[[Canvas], None]

    @property
    def order(self) -> float:
        return TILE_ORDER - 1 if self.layer is None else self.layer.order


class RoomTerrain:
    def __init__(self, scene: Scene, world: WorldMap, memory: RoomMemory, art: WorldArt) -> None:
        self._scene, self._world, self._memory, self._art = scene, world, memory, art
        self._loaded: dict[Level, _Loaded] = {}
        self._wanted: tuple[Plane, set[_CellRange]] | None = None

    def cover(self, plane: Plane, areas: Iterable[Area]) -> None:
        """Load the rooms near these areas, and near where each actor can get in the next step."""
        ranges = {(a // _CELL, b // _CELL, c // _CELL, d // _CELL) for a, b, c, d in areas}
        gravity = max(map(abs, self._scene.gravity))
        for body in self._scene.world.bodies:
            if body.kind == "actor" and body.enabled:
                box, reach = body.bounds, abs(body.vx) + abs(body.vy) + gravity
                left, top = (box.left - reach) // _CELL, (box.top - reach) // _CELL
                ranges.add((left, top, (box.right + reach) // _CELL, (box.bottom + reach) // _CELL))
        if (plane, ranges) == self._wanted:
            return
        self._wanted = plane, ranges
        # A room goes only once it is farther off, so that pacing at the limit does not reload it.
        near, kept = self._rooms_near(plane, ranges, 1), self._rooms_near(plane, ranges, 2)
        for room in [room for room in self._loaded if room not in kept]:
            self._unload(room)
        for room in near:
            if room not in self._loaded:
                self._load(room)

    def move_platforms(self) -> None:
        for loaded in self._loaded.values():
            loaded.platforms.update()

    def note_changes(self) -> None:
        for room in self._loaded:
            self._note_changes(room)

    def _rooms_near(self, plane: Plane, ranges: set[_CellRange], cells: int) -> dict[Level, None]:
        found: dict[Level, None] = {}
        for left, top, right, bottom in sorted(ranges):
            x, y = (left - cells) * _CELL, (top - cells) * _CELL
            area = x, y, (right + 1 + cells) * _CELL, (bottom + 1 + cells) * _CELL
            found |= dict.fromkeys(self._world.within_again(plane, area))
        return found

    def _load(self, room: Level) -> None:
        state, versions = scene_state(self._scene), {}
        for layer in room.layers:
            if layer.tiles is not None:
                self._memory.restore_tiles(room, layer)
                versions[layer] = version_of(layer.tiles)
                state.dressed_tilemaps.append(layer.tiles)
        bodies = room.add_to(self._scene.world)
        scenery = [_Picture(None, partial(self._draw_background, room))]
        scenery += [_Picture(each, partial(self._draw_layer, room, each)) for each in room.layers]
        state.scenery += scenery
        self._loaded[room] = _Loaded(bodies, PlatformMovers(bodies), versions, scenery)

    def _unload(self, room: Level) -> None:
        self._note_changes(room)
        state, loaded = scene_state(self._scene), self._loaded.pop(room)
        for tiles in (layer.tiles for layer in loaded.versions if layer.tiles is not None):
            self._scene.world.remove(tiles)
            state.dressed_tilemaps.remove(tiles)
        for body in loaded.bodies:
            self._scene.world.remove(body)
        state.scenery = [each for each in state.scenery if each not in loaded.scenery]

    def _note_changes(self, room: Level) -> None:
        versions = self._loaded[room].versions
        for layer, version in versions.items():
            if layer.tiles is not None and version_of(layer.tiles) != version:
                versions[layer] = version_of(layer.tiles)
                self._memory.note_tiles(room, layer)

    def _draw_background(self, room: Level, canvas: Canvas) -> None:
        art = self._art.of(room)
        if not _in_view(room, canvas):
            art.prepare_a_layer()  # So that the frame in which it first shows is not slow.
            return
        art.shifts.update(self._loaded[room].platforms.shifts(self._scene))
        if not sets_own_background(self._scene):
            self._art.draw_background(canvas, room)

    def _draw_layer(self, room: Level, layer: Layer, canvas: Canvas) -> None:
        if _in_view(room, canvas):
            seconds = self._scene.steps / self._scene.game.steps_per_second
            self._art.draw_layer(canvas, room, layer, seconds, scene_state(self._scene).standing)


def _in_view(room: Level, canvas: Canvas) -> bool:
    (x, y), view, (width, height) = room.position, viewport_of(canvas), canvas.size
    across = -room.width < x - view.left < width / view.zoom
    return across and -room.height < y - view.top < height / view.zoom
