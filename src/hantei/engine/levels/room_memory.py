"""What a game has changed in each room, as data that `game.saved` can hold.

By room, it is `{"gone": [KEY, ...], "objects": {KEY: {NAME: VALUE}}, "tiles": {LAYER: [CELL]}}`.
A cell is `[column, row, tile]`. A tile is null, the index of one of the layer's own, or arguments.
"""

import copy
from typing import Any

from hantei.engine.core.game_object import GameObject
from hantei.levels.model import Layer, Level, LevelObject
from hantei.levels.tile_changes import Changes
from hantei.levels.worlds import WorldMap
from hantei.physics import Tile

_TILE_FIELDS = ("kind", "name", "one_way", "spring", "conveyor", "grip")
_PARTS = {"gone": list, "objects": dict, "tiles": dict}


def remembered_names(thing: GameObject) -> tuple[str, ...]:
    names = getattr(thing, "remembers", ())
    names = (names,) if isinstance(names, str) else names
    for name in names:
        if not (isinstance(name, str) and hasattr(thing, name)):
            kind = type(thing).__name__
            raise ValueError(f"{kind}.remembers has {name!r}, so give {kind} a default for that.")
    return tuple(names)


class RoomMemory:
    def __init__(self, world: WorldMap, state: dict[str, Any] | None) -> None:
        self._world, self._state = world, {} if state is None else state
        if not isinstance(self._state, dict) or not all(map(_is_room, self._state.values())):
            raise ValueError(
                "state must be a dict that only load_world writes in, such as "
                'self.game.saved.setdefault("rooms", {}).'
            )
        # Tiles with shapes or a zone of their own, which are not data. They last for the scene.
        self._unsaved: dict[Layer, Changes] = {}

    def is_gone(self, room: Level, item: LevelObject) -> bool:
        return _key(room, item) in self._read(room, "gone")

    def note_gone(self, room: Level, item: LevelObject) -> None:
        self._write(room, "gone").append(_key(room, item))

    def recall(self, room: Level, item: LevelObject, thing: GameObject) -> None:
        kept = self._read(room, "objects").get(_key(room, item), {})
        for name in remembered_names(thing):
            if name in kept:
                setattr(thing, name, copy.deepcopy(kept[name]))

    def note_attributes(self, room: Level, item: LevelObject, values: dict[str, Any]) -> None:
        self._write(room, "objects")[_key(room, item)] = copy.deepcopy(values)

    def note_tiles(self, room: Level, layer: Layer) -> None:
        original = self._world.original_tiles[layer]
        cells: list[list[Any]] = []
        unsaved: Changes = {}
        for cell, tile in original.changes().items():
            if tile is None or tile in original.kinds:
                cells.append([*cell, tile if tile is None else original.kinds.index(tile)])
            elif tile.shapes is None and tile.zone is None:
                cells.append([*cell, {name: getattr(tile, name) for name in _TILE_FIELDS}])
            else:
                unsaved[cell] = tile
        if cells or _layer_key(room, layer) in self._read(room, "tiles"):
            self._write(room, "tiles")[_layer_key(room, layer)] = cells
        if unsaved or layer in self._unsaved:
            self._unsaved[layer] = unsaved

    def restore_tiles(self, room: Level, layer: Layer) -> None:
        """Also undoes changes that a rewind has since taken back."""
        original = self._world.original_tiles[layer]
        changes: Changes = {}
        try:
            for column, row, tile in self._read(room, "tiles").get(_layer_key(room, layer), ()):
                if isinstance(tile, dict):
                    changes[column, row] = Tile(**tile)
                elif tile is None or tile < len(original.kinds):  # The level may have been edited.
                    changes[column, row] = None if tile is None else original.kinds[tile]
            original.restore({**changes, **self._unsaved.get(layer, {})})
        except (TypeError, ValueError, IndexError) as error:
            raise ValueError(
                f"The kept tiles of the room {room.name!r} are damaged: {error}"
            ) from None

    def _read(self, room: Level, part: str) -> Any:
        return self._state.get(self._world.names[room], {}).get(part) or _PARTS[part]()

    def _write(self, room: Level, part: str) -> Any:
        return self._state.setdefault(self._world.names[room], {}).setdefault(part, _PARTS[part]())


def _is_room(value: object) -> bool:
    return isinstance(value, dict) and all(
        isinstance(part, _PARTS.get(name, ())) for name, part in value.items()
    )


def _key(room: Level, item: LevelObject) -> str:
    """Its id, which outlasts edits to the level; or else what it is and where."""
    x, y = item.x - room.position.x, item.y - room.position.y
    return str(item.id or f"{item.layer} {item.type} {x:g},{y:g}")


def _layer_key(room: Level, layer: Layer) -> str:
    namesakes = [each for each in room.layers if each.name == layer.name]
    return layer.name if namesakes[0] is layer else f"{layer.name} {namesakes.index(layer) + 1}"
