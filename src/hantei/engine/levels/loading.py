"""Puts a level in a scene: collision, pictures, objects and the camera's bounds."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.drawing.sprite_pass import TILE_ORDER
from hantei.engine.levels.platforms import PlatformMovers
from hantei.engine.levels.spawning import Table, claim, spawn
from hantei.levels.files import find_ignoring_case
from hantei.levels.formats.fields import is_true
from hantei.levels.loading import (
    SUFFIXES,
    Options,
    Source,
    is_text_block,
    open_source,
    read_level,
    warn_about,
)
from hantei.levels.model import Layer, Level, content_of
from hantei.levels.rules.convention import FOREGROUND, words_of
from hantei.media.assets.finding import FileKind, MissingFileError, find
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.image import Image
from hantei.media.graphics.sprite_sheet import SpriteSheet
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.tile_images import UserPicture
from hantei.physics.text_tiles import text_legend

Pictures = Mapping[Any, Image | Animation | str] | SpriteSheet

FOREGROUND_ORDER = 50
_LEVEL = FileKind("level", SUFFIXES, ("levels", "maps"))


def load_into(
    scene: Scene, source: Source, table: Table, pictures: Pictures | None, options: Options
) -> Level:
    if not is_text_block(source):
        source = _find_file(source, scene.game.assets.folders)
    # A symbol that the table or the pictures name needs no entry in the legend as well.
    markers = {key: "marker" for key in table if _is_free_character(key)}
    drawn = _loaded(pictures, scene)
    scenery = {key: None for key in drawn if _is_free_character(key) and key not in "PGo"}
    legend = {**scenery, **markers, **options.legend}
    level = read_level(*open_source(source), replace(options, legend=legend))
    warn_about(level, stacklevel=4)
    claimed = claim(level, table)
    art, platforms = LevelArt(level, drawn), PlatformMovers(level.add_to(scene.world))
    if platforms.movers:
        scene.every(1, platforms.update)
    show_level(scene, art, platforms)
    spawn(scene, claimed, art)
    return level


def show_level(scene: Scene, art: LevelArt, platforms: PlatformMovers) -> None:
    """Draw the level behind the objects, and its layers from the first foreground in front."""
    level = art.level
    split = next((i for i, each in enumerate(level.layers) if _in_front(each)), len(level.layers))
    parts = (TILE_ORDER, level.layers[:split]), (FOREGROUND_ORDER, level.layers[split:])
    state = scene_state(scene)
    state.scenery += [_Layers(order, layers, scene, art, platforms) for order, layers in parts]
    state.dressed_tilemaps += [each.tiles for each in level.layers if each.tiles is not None]
    scene.camera.bounds = level.bounds
    scene.camera.teleport(*scene.camera.center)
    # The editor's background colour is used only if the game has set none.
    namespaces = (vars(each) for each in (scene, *type(scene).__mro__) if each is not Scene)
    if level.background and not any("background" in values for values in namespaces):
        scene.background = level.background[:3]


@dataclass
class _Layers:
    order: float
    layers: list[Layer]
    scene: Scene
    art: LevelArt
    platforms: PlatformMovers

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        self.art.shifts.update(self.platforms.shifts(scene_state(scene).blend))
        self.art.draw(canvas, scene.steps / scene.game.steps_per_second, self.layers)


def _find_file(name: Source, folders: Sequence[Path]) -> Path:
    try:
        return find(name, folders, _LEVEL)
    except MissingFileError:
        for folder, subfolder in product(folders, ("", *_LEVEL.subfolders)):
            if path := find_ignoring_case(folder / subfolder, os.fspath(name)):
                return path
        raise


def _in_front(layer: Layer | None) -> bool:
    if layer is None:
        return False
    named = bool(FOREGROUND.intersection(words_of(layer.name))) or _in_front(
        content_of(layer).group
    )
    return is_true(layer.properties.get("foreground", named))


def _is_free_character(key: object) -> bool:
    return isinstance(key, str) and len(key) == 1 and key not in text_legend(1, 1)


def _loaded(pictures: Pictures | None, scene: Scene) -> dict[Any, UserPicture]:
    if isinstance(pictures, SpriteSheet):
        return dict(enumerate(pictures))
    loaded: dict[Any, UserPicture] = {}
    for key, picture in (pictures or {}).items():
        if isinstance(picture, str | os.PathLike):
            picture = scene.game.assets.image(picture)
        if not isinstance(picture, Image | Animation):
            raise TypeError(f"pictures[{key!r}] must be an Image, an Animation or a file's name.")
        loaded[key] = picture
    return loaded
