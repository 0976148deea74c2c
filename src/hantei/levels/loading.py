"""From a file name or a text block to finished levels."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from hantei._places import warn_at_caller
from hantei._suggest import did_you_mean
from hantei.geometry import Point, Vec, checks
from hantei.levels.copying import copy_level, copy_levels
from hantei.levels.errors import MAX_COORDINATE, LevelWarning, level_error
from hantei.levels.files import LevelFiles, find_ignoring_case
from hantei.levels.finishing import finish_levels
from hantei.levels.model import Level, load_info_of
from hantei.levels.options import Options, layer_names
from hantei.levels.parsing import (
    EDITOR_SUFFIXES,
    TEXT_BLOCK,
    choose_level,
    parse_file,
    qualified_names,
)
from hantei.levels.rules.meanings import Legend
from hantei.levels.worlds import is_world_file, joined, read_world

SUFFIXES = (*EDITOR_SUFFIXES, ".world", ".csv", ".tsv", ".txt")

Source = str | os.PathLike[str]


def load_level(
    source: Source,
    *,
    level: str | int | None = None,
    tile_size: float | Sequence[float] | None = None,
    legend: Legend | None = None,
    solid: str | Iterable[str] | None = None,
    empty: int | None = None,
    offset: Point = (0, 0),
    encoding: str | None = None,
) -> Level:
    """Read a Tiled, LDtk, CSV or text level. In a scene, use `Scene.load_level` instead.

    Args:
        source: A file name, or the level itself as text of two lines or more.
        level: Which level of an LDtk project: its name, or its number from 0. By default the first.
        tile_size: The size of a cell of a text or CSV level, in pixels. By default 40.
        legend: What characters, tile ids, classes or layers are, where the convention does not
            know: a `Tile`, a word such as "ladder", or None for nothing.
        solid: The names of the layers that are solid. No other layer is, then.
        empty: The number of an empty CSV cell. By default -1 if it occurs, and otherwise 0.
        offset: How far to move it, so that levels can stand side by side.
        encoding: Such as "cp932", for a file that is not in UTF-8. By default it is guessed.

    Raises:
        LevelError: The file is missing or damaged.

    >>> level = load_level('''
    ...     P..o
    ...     ####
    ... ''', tile_size=16)
    >>> level.width, level.find("start")[0].feet
    (64.0, Vec(x=8.0, y=16.0))
    """
    options = Options(
        level, tile_size, layer_names(solid), empty, legend or {}, offset, encoding=encoding
    )
    loaded = read_level(*open_source(source), options)
    warn_about(loaded)
    return loaded


def level_names(path: Source) -> list[str]:
    """The names of the levels in a file, each fit for `load_level(path, level=name)`.

    Only an LDtk project or a Tiled world has more than one.
    """
    files, name = open_source(path)
    if is_world_file(name):
        return list(read_world(files, name, Options()).names.values())
    return qualified_names(parse_file(files, name, Options()).names)


def warn_about(level: Level) -> None:
    for message in load_info_of(level).warnings:
        warn_at_caller(message, LevelWarning)


def is_text_block(source: Source) -> bool:
    return isinstance(source, str) and "\n" in source


def open_source(source: Source) -> tuple[LevelFiles, str]:
    """The files of a level, and the name of the main one among them."""
    if isinstance(source, str) and is_text_block(source):
        return LevelFiles(Path(), {TEXT_BLOCK: source.encode(errors="replace")}), TEXT_BLOCK
    path = Path(source)
    found = path if os.path.isfile(path) else find_ignoring_case(Path(path.anchor), str(path))
    if found is not None:
        return LevelFiles(found.parent), found.name
    if os.path.isdir(path):
        raise level_error(str(path), "", "is a folder. Name a level file in it.")
    try:
        siblings = os.listdir(path.parent)
    except (OSError, ValueError):
        siblings = []
    raise level_error(str(path), "", f"there is no such file.{did_you_mean(path.name, siblings)}")


def read_level(files: LevelFiles, name: str, options: Options) -> Level:
    """The level in the file `name`, with its collision. Its warnings are left to the caller."""
    if options.world or (is_world_file(name) and options.level is None):
        return _moved(joined(read_world(files, name, options), options.level), options)
    if is_world_file(name):
        room = read_world(files, name, options).first_room(options.level)
        return _moved(copy_level(room, -room.position), options)
    parsed = parse_file(files, name, options)
    original = parsed.level(choose_level(parsed.names, options.level, files.shown(name)), files)
    level, *referred_to = copy_levels({original: checked_offset(options)}).values()
    for each in (level, *referred_to):
        load_info_of(each).file = name
    unmarked = replace(options, start=None, goal=None)
    for other in referred_to:
        load_info_of(other).finish = lambda it: finish_levels([it], files, unmarked, [])
    finish_levels([level], files, options, parsed.warnings())
    return level


def read_levels(files: LevelFiles, name: str, options: Options) -> list[Level]:
    """Every level in the file. Each holds the warnings of all."""
    if options.world or is_world_file(name):
        return list(read_world(files, name, options).rooms)
    parsed = parse_file(files, name, options)
    originals = [parsed.level(index, files) for index in range(len(parsed.names))]
    levels = list(copy_levels(dict.fromkeys(originals, Vec(0, 0))).values())
    for level in levels:
        load_info_of(level).file = name
    finish_levels(levels, files, options, parsed.warnings())
    return levels


def checked_offset(options: Options) -> Vec:
    return Vec(*checks.pair("offset", options.offset, MAX_COORDINATE))


def _moved(level: Level, options: Options) -> Level:
    offset = checked_offset(options)
    return level if offset == (0, 0) else copy_level(level, offset)
