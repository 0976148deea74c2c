"""Warnings for keys of a legend or a table of pictures that just miss a name in the level.

A key that is far from every name gets none: one legend often serves many levels.
"""

from collections.abc import Collection, Iterator, Sequence
from string import digits

from hantei._suggest import nearest_name
from hantei.levels.errors import printable
from hantei.levels.model import Level, content_of, details_of
from hantei.levels.rules.meanings import with_groups

_LIKENESS = 0.8


def misspelt_keys(levels: Sequence[Level], keys: Collection[object], argument: str) -> list[str]:
    if not keys:
        return []
    present = {key for level in levels for key in _keys_in(level)}
    free = present.difference(keys)
    where = f"the level {levels[0].name!r}" if len(levels) == 1 else "the world"
    return [
        printable(f"{argument} has {key!r}, which {where} does not. Did you mean {meant!r}?")
        for key in keys
        if key not in present and (meant := _meant(key, free)) is not None
    ]


def _meant(key: object, free: set[object]) -> object:
    if isinstance(key, int):
        return str(key) if str(key) in free else None
    if isinstance(key, tuple) and len(key) == 2:
        if any(isinstance(each, tuple) and each[0] == key[0] for each in free):
            return None
        tilesets = {each[0] for each in free if isinstance(each, tuple) and each[1] == key[1]}
        tileset = _meant(key[0], tilesets)
        return None if tileset is None else (tileset, key[1])
    if not isinstance(key, str):
        return None
    if key.isdecimal():
        return next((each for each in free if isinstance(each, int) and str(each) == key), None)
    names = sorted(each for each in free if isinstance(each, str) and len(each) > 1)
    swapped = (name for name in names if sorted(name) == sorted(key))
    meant = next(swapped, None) or nearest_name(key, names, _LIKENESS)
    # "Door1" and "Door2" are two things.
    return None if meant is None or meant.rstrip(digits) == key.rstrip(digits) else meant


def _keys_in(level: Level) -> Iterator[object]:
    for layer in level.layers:
        yield from (group.name for group in with_groups(layer))
        content = content_of(layer)
        tile_defs = {*content.tile_defs, *content.placed_tiles.tile_defs}
        for item in layer.objects:
            details, custom = details_of(item), item.properties.get("type")
            yield from (
                item.type,
                item.name,
                *details.tags,
                custom if isinstance(custom, str) else "",
            )
            tile_defs.update([details.tile_def] if details.tile_def else [])
        for each in tile_defs:
            yield from ((each.tileset, each.id), each.id, each.name, *each.tags)
            yield from (hitbox.type for hitbox in each.hitboxes)
