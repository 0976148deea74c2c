"""Applies the rules to levels that have been parsed: meanings, platforms, collision and order."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hantei.geometry import Vec
from hantei.levels.errors import MAX_COORDINATE, MAX_TILE_SIZE, level_error, printable, quoted
from hantei.levels.files import LevelFiles
from hantei.levels.model import Layer, Level, load_info_of
from hantei.levels.options import Options
from hantei.levels.platforms import find_platforms
from hantei.levels.rules.art_layers import art_layers
from hantei.levels.rules.collision import build_collision
from hantei.levels.rules.draw_order import assign_orders
from hantei.levels.rules.guessing import guess_solids
from hantei.levels.rules.meanings import assign_meanings
from hantei.levels.rules.spelling import misspelt_keys
from hantei.levels.rules.start_and_goal import move_role


def finish_levels(
    levels: Sequence[Level],
    files: LevelFiles,
    options: Options,
    warnings: list[str],
    together: bool = False,
) -> None:
    """`together` is for the rooms of a world: if one says what its ground is, none is guessed."""
    shown = [files.shown(load_info_of(level).file) for level in levels]
    has_ground = [
        assign_meanings(level, options.legend, options.solid, file, _art(level, options))
        for level, file in zip(levels, shown, strict=True)
    ]
    guessing = options.solid is None and not (together and any(has_ground))
    for level, file, known in zip(levels, shown, has_ground, strict=True):
        if guessing and not known:
            guess_solids(level)
        with _blaming(file):
            faults = find_platforms(level, options.first_release)
            warnings += [printable(f"{file}: {fault}") for fault in faults]
            _check_range(level)
            build_collision(level)
        assign_orders(level)
        info = load_info_of(level)
        info.files, info.warnings = files, warnings
    warnings += misspelt_keys(levels, options.legend, "legend")
    for role, place in (("start", options.start), ("goal", options.goal)):
        if place is not None:
            with _blaming(shown[0]):
                move_role(levels, role, place)


def _art(level: Level, options: Options) -> set[Layer]:
    return set() if options.first_release else art_layers(level)


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:  # such as a shape or a position that the world cannot hold
        raise level_error(file, "", str(error)) from None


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
