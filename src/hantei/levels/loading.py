"""From a file name or a text block to finished levels."""

import math
import os
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from hantei._suggest import did_you_mean
from hantei.geometry import Vec
from hantei.levels.errors import MAX_COORDINATE, MAX_TILE_SIZE, LevelWarning, level_error, quoted
from hantei.levels.files import LevelFiles, find_ignoring_case
from hantei.levels.formats.csv import find_separator, read_csv
from hantei.levels.formats.documents import LoadContext, decode, parse_document
from hantei.levels.formats.fields import Fields
from hantei.levels.formats.ldtk.project import Project
from hantei.levels.formats.text import read_text
from hantei.levels.formats.tiled.map import read_tiled
from hantei.levels.model import Level, load_info_of
from hantei.levels.platforms import find_platforms
from hantei.levels.rules.collision import build_collision
from hantei.levels.rules.meanings import Legend, assign_meanings

DEFAULT_TILE_SIZE = 40
TEXT_BLOCK = "text block"  # the file name of a level that is given as text

_EDITOR_SUFFIXES = (".tmx", ".tmj", ".json", ".ldtk", ".ldtkl", ".tsx", ".tsj", ".tx", ".tj")
SUFFIXES = (*_EDITOR_SUFFIXES, ".csv", ".tsv", ".txt")

Source = str | os.PathLike[str]


@dataclass(frozen=True)
class Options:
    """The choices of `load_level`. All but the legend are plain data, fit for a replay."""

    level: str | int | None = None
    tile_size: float | Sequence[float] | None = None
    solid: Sequence[str] | None = None
    empty: int | None = None
    legend: Legend = field(default_factory=dict)


def load_level(
    source: Source,
    *,
    level: str | int | None = None,
    tile_size: float | Sequence[float] | None = None,
    legend: Legend | None = None,
    solid: str | Iterable[str] | None = None,
    empty: int | None = None,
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

    Raises:
        LevelError: The file is missing or damaged.

    >>> level = load_level('''
    ...     P..o
    ...     ####
    ... ''', tile_size=16)
    >>> level.width, level.find("start")[0].feet
    (64.0, Vec(x=8.0, y=16.0))
    """
    options = Options(level, tile_size, layer_names(solid), empty, legend or {})
    loaded = read_level(*open_source(source), options)
    warn_about(loaded, stacklevel=3)
    return loaded


def level_names(path: Source) -> list[str]:
    """The names of the levels in a file, each fit for `load_level(path, level=name)`.

    Only an LDtk project has more than one.
    """
    context = LoadContext(*open_source(path))
    return _qualified(_names(_read(context, Options())))


def layer_names(solid: str | Iterable[str] | None) -> list[str] | None:
    return None if solid is None else [solid] if isinstance(solid, str) else list(solid)


def warn_about(level: Level, stacklevel: int) -> None:
    for message in load_info_of(level).warnings:
        warnings.warn(message, LevelWarning, stacklevel=stacklevel)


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
    context = LoadContext(files, name)
    found = _read(context, options)
    index = _choose(_names(found), options.level, context)
    return _finish(found.level(index) if isinstance(found, Project) else found, context, options)


def read_levels(files: LevelFiles, name: str, options: Options) -> list[Level]:
    """Every level in the file. The last one holds the warnings of all."""
    context = LoadContext(files, name)
    found = _read(context, options)
    if isinstance(found, Level):
        return [_finish(found, context, options)]
    return [_finish(found.level(index), context, options) for index in range(len(found.names))]


def _read(context: LoadContext, options: Options) -> Level | Project:
    data = context.files.read(context.name)
    if data is None:
        raise level_error(context.shown, "", "there is no such file.")
    text, suffix = decode(data, context.shown), os.path.splitext(context.name)[1].lower()
    if not text.strip():
        raise level_error(context.shown, "", "there is no level in it: it is empty.")
    start = text.lstrip()[0]
    if suffix in _EDITOR_SUFFIXES or (start in "<{" and start not in options.legend):
        return _read_document(parse_document(text, context.shown), context, options)
    tile = _tile_size(options.tile_size)
    is_table = suffix in (".csv", ".tsv")
    separator = find_separator(text, {} if is_table else options.legend)
    if is_table or separator:
        return read_csv(text, separator or ",", context, tile, options.legend, options.empty)
    return read_text(text, context, tile, options.legend)


def _read_document(document: Fields, context: LoadContext, options: Options) -> Level | Project:
    kind = document.text("type")
    if kind in ("tileset", "template") or (not kind and "tilecount" in document):
        raise document.error(f"is a Tiled {kind or 'tileset'}. Open the map that uses it.")
    if options.tile_size is not None:
        context.warn("the tile size is for text and CSV levels; this file has its own.")
    if kind == "map" or ("layers" in document and "tilewidth" in document):
        return read_tiled(document, context)
    if "jsonVersion" in document or "defs" in document:
        return Project(document, context)
    if "layerInstances" in document:
        raise document.error("is one level of an LDtk project. Open the project's .ldtk file.")
    raise document.error("is JSON, but neither a Tiled map nor an LDtk project.")


def _tile_size(given: float | Sequence[float] | None) -> Vec:
    size = DEFAULT_TILE_SIZE if given is None else given
    width, height = size if isinstance(size, Sequence) else (size, size)
    if not (math.isfinite(width + height) and min(width, height) > 0):
        raise ValueError(f"tile_size must be above zero, not {given!r}.")
    return Vec(float(width), float(height))


def _names(found: Level | Project) -> list[tuple[str | None, str]]:
    return found.names if isinstance(found, Project) else [(None, found.name)]


def _qualified(names: list[tuple[str | None, str]]) -> list[str]:
    """Names, with their worlds where two worlds use the same one."""
    repeats = len({name for _, name in names}) < len(names)
    return [f"{world}/{name}" if repeats and world else name for world, name in names]


def _choose(
    names: list[tuple[str | None, str]], wanted: str | int | None, context: LoadContext
) -> int:
    if wanted is None:
        return 0
    for index, (world, name) in enumerate(names):
        if str(wanted).casefold() in (name.casefold(), f"{world}/{name}".casefold()):
            return index
    if str(wanted) in map(str, range(len(names))):
        return int(wanted)
    known = _qualified(names)
    listed = ", ".join(known[:20]) + ", ..." * (len(known) > 20)
    cause = f"has no level {quoted(wanted)}.{did_you_mean(str(wanted), known)} It has {listed}."
    raise level_error(context.shown, "", cause)


def _check_range(level: Level) -> None:
    if max(level.tile_size) > MAX_TILE_SIZE:
        raise ValueError(f"its tiles are larger than {MAX_TILE_SIZE:,} px, which is the limit.")
    for item in level.objects:
        corners = Vec(item.x, item.y), Vec(item.x + item.w, item.y + item.h)
        reached = [corner + offset for corner in corners for offset in item.path or [Vec(0, 0)]]
        if max(abs(number) for point in reached for number in point) > MAX_COORDINATE:
            place = (
                f"layer {quoted(item.layer)}, object {quoted(item.name or item.type or item.id)}"
            )
            raise ValueError(f"{place}: reaches beyond {MAX_COORDINATE:,} px, which is the limit.")


def _finish(level: Level, context: LoadContext, options: Options) -> Level:
    assign_meanings(level, options.legend, options.solid, context.shown)
    try:
        find_platforms(level)
        _check_range(level)
        build_collision(level)
    except ValueError as error:  # a shape or a position that the world cannot hold
        raise level_error(context.shown, "", str(error)) from None
    info = load_info_of(level)
    info.files, info.file, info.warnings = context.files, context.name, context.warnings()
    return level
