"""Puts a level in a scene: collision, pictures, objects and the camera's bounds."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from hantei.engine.core.game import compatibility_of
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.levels.platforms import PlatformMovers
from hantei.engine.levels.spawning import Table, add_all, claim_keys, make_all
from hantei.geometry import Box
from hantei.levels.copying import copy_level
from hantei.levels.files import find_ignoring_case
from hantei.levels.loading import (
    SUFFIXES,
    Source,
    checked_offset,
    is_text_block,
    open_source,
    read_level,
    warn_about,
)
from hantei.levels.model import Layer, Level, load_info_of
from hantei.levels.options import Options
from hantei.levels.outlines import corners, extent
from hantei.levels.rules.meanings import Legend
from hantei.levels.rules.spelling import misspelt_keys
from hantei.media.assets.finding import FileKind, MissingFileError, find
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.image import Image
from hantei.media.graphics.sprite_sheet import SpriteSheet
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.tile_images import UserPicture
from hantei.physics.text_tiles import text_legend

Pictures = Mapping[Any, Image | Animation | str] | SpriteSheet

_LEVEL = FileKind("level", SUFFIXES, ("levels", "maps"))


def load_into(
    scene: Scene, source: Source | Level, table: Table, pictures: Pictures | None, options: Options
) -> Level:
    drawn = load_pictures(pictures, scene)
    if isinstance(source, Level):
        if replace(options, offset=(0, 0)) != Options():
            raise ValueError(
                "This Level has been read already, so give level, tile_size, legend, solid, "
                "empty and encoding to ht.load_level instead."
            )
        level = copy_level(source, checked_offset(options))
    else:
        if not is_text_block(source):
            source = find_level_file(source, scene.game.assets.folders)
        legend = with_symbols(options.legend, table, drawn)
        level = read_level(*open_source(source), options_in(scene, options, legend))
        load_info_of(level).warnings += misspelt_keys([level], named_keys(pictures), "images")
        warn_about(level)
    claimed = [(item, table[key]) for item, key in claim_keys([level], table)[level]]
    art, platforms = LevelArt(level, drawn), PlatformMovers(level.add_to(scene.world))
    if platforms.movers:
        scene.every(1, platforms.update)
    earlier = scene.camera.bounds
    show_level(scene, art, platforms)
    if earlier is not None and checked_offset(options) != (0, 0):
        boxes = (earlier, level.bounds)
        whole = Box(*extent(point for box in boxes for point in corners(box)))
        for camera in scene_state(scene).cameras.all:
            camera.bounds = whole
    add_all(scene, make_all(scene, claimed, art))
    return level


def options_in(scene: Scene, options: Options, legend: Legend) -> Options:
    first_release = compatibility_of(scene.game).first_level_rules
    return replace(options, legend=legend, first_release=first_release)


def named_keys(pictures: Pictures | None) -> list[Any]:
    """Those that the user wrote, which a sheet's numbers are not."""
    return list(pictures) if isinstance(pictures, Mapping) else []


def with_symbols(legend: Legend, table: Table, pictures: Mapping[Any, UserPicture]) -> Legend:
    """A symbol that the table or the pictures name needs no entry in the legend as well."""
    markers = {key: "marker" for key in table if _is_free_character(key)}
    scenery = {key: None for key in pictures if _is_free_character(key) and key not in "PGo"}
    return {**scenery, **markers, **legend}


def show_level(scene: Scene, art: LevelArt, platforms: PlatformMovers) -> None:
    level, state = art.level, scene_state(scene)
    state.scenery += [_LayerPicture(layer, scene, art, platforms) for layer in level.layers]
    state.dressed_tilemaps += [each.tiles for each in level.layers if each.tiles is not None]
    state.level_art.append(art)
    for camera in state.cameras.all:
        camera.bounds = level.bounds
        camera.teleport(*camera.center)
    if level.background and not sets_own_background(scene):
        scene.background = level.background[:3]


def sets_own_background(scene: Scene) -> bool:
    owners = (each for each in (scene, *type(scene).__mro__) if each is not Scene)
    return any("background" in vars(each) for each in owners)


@dataclass(eq=False)
class _LayerPicture:
    layer: Layer
    scene: Scene
    art: LevelArt
    platforms: PlatformMovers

    @property
    def order(self) -> float:
        return self.layer.order

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        if self.layer.objects:
            self.art.shifts.update(self.platforms.shifts(scene))
        seconds = scene.steps / scene.game.steps_per_second
        self.art.draw(canvas, seconds, [self.layer], standing=scene_state(scene).standing)


def find_level_file(name: Source, folders: Sequence[Path]) -> Path:
    try:
        return find(name, folders, _LEVEL)
    except MissingFileError:
        for folder, subfolder in product(folders, ("", *_LEVEL.subfolders)):
            if path := find_ignoring_case(folder / subfolder, os.fspath(name)):
                return path
        raise


def _is_free_character(key: object) -> bool:
    return isinstance(key, str) and len(key) == 1 and key not in text_legend(1, 1)


def load_pictures(pictures: Pictures | None, scene: Scene) -> dict[Any, UserPicture]:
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
