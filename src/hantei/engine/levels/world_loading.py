"""Puts a world of rooms in a scene."""

from collections.abc import Callable
from typing import Any

from hantei.engine.checks import unknown
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.rooms import Rooms
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.levels.live_rooms import LiveRooms
from hantei.engine.levels.loading import (
    Pictures,
    find_level_file,
    load_pictures,
    named_keys,
    options_in,
    with_symbols,
)
from hantei.engine.levels.room_camera import CAMERA_MODES, RoomCameras
from hantei.engine.levels.room_memory import RoomMemory
from hantei.engine.levels.spawning import Table, claim_keys
from hantei.levels.loading import Source, is_text_block, open_source, warn_about
from hantei.levels.model import Level, load_info_of
from hantei.levels.options import Options
from hantei.levels.rules.spelling import misspelt_keys
from hantei.levels.tile_changes import OriginalTiles
from hantei.levels.worlds import read_world
from hantei.media.level_art.world_art import WorldArt

RoomHook = Callable[[Level], object] | None


def load_world_into(
    scene: Scene,
    source: Source,
    table: Table,
    pictures: Pictures | None,
    options: Options,
    camera: str,
    state: dict[str, Any] | None,
    hooks: tuple[RoomHook, RoomHook],
) -> Rooms:
    if camera not in CAMERA_MODES:
        raise unknown("camera", camera, CAMERA_MODES)
    if scene_state(scene).rooms is not None:
        raise ValueError("This scene has a world already. Switch to a new scene for another.")
    for name, hook in zip(("on_enter", "on_leave"), hooks, strict=True):
        if hook is not None and not callable(hook):
            raise TypeError(f"{name} needs a function, with no brackets after it, not {hook!r}.")
    if not is_text_block(source):
        source = find_level_file(source, scene.game.assets.folders)
    drawn = load_pictures(pictures, scene)
    legend = with_symbols(options.legend, table, drawn)
    world = read_world(*open_source(source), options_in(scene, options, legend))
    misspelt = misspelt_keys(world.rooms, named_keys(pictures), "images")
    load_info_of(world.rooms[0]).warnings += misspelt
    warn_about(world.rooms[0])
    world.claimed = claim_keys(world.rooms, table)
    world.original_tiles = {
        layer: OriginalTiles(layer.tiles)
        for room in world.rooms
        for layer in room.layers
        if layer.tiles is not None
    }
    memory, art = RoomMemory(world, state), WorldArt(world.rooms, drawn)
    live = LiveRooms(scene, world, table, memory, art, RoomCameras(scene, world, camera), hooks)
    target = scene.camera.target
    carried = isinstance(target, GameObject) and target in scene_state(scene).carried
    live.begin(options.level, placed=target is not None and not carried)
    return Rooms(live)
