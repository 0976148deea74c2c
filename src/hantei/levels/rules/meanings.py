"""Decides what every tile and object of a level is: by the legend, or by convention."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from hantei._suggest import did_you_mean
from hantei.levels.art import TileDef
from hantei.levels.errors import level_error, quoted
from hantei.levels.model import Layer, Level, LevelObject, content_of, details_of
from hantei.levels.rules.convention import (
    GROUND,
    MARKER_ROLES,
    SOLID,
    Meaning,
    meaning_of_image,
    meaning_of_layer,
    meaning_of_thing,
    with_properties,
    words_of,
)
from hantei.levels.rules.guessing import fills
from hantei.levels.rules.zones import ZONE_WORD, with_zone_properties
from hantei.physics import Tile, Zone
from hantei.physics.text_tiles import text_legend

Legend = Mapping[Any, Tile | Zone | str | None]
"""From a character, tile id, (tileset, id), class, value name or layer name to what it is."""

_SOLID, _EMPTY = Meaning("solid"), Meaning("empty")
_LEGEND_WORDS = (
    "solid, one_way, ladder, hazard, ice, spring, empty, start, goal, coin, zone, marker"
)


def assign_meanings(
    level: Level, legend: Legend, solid: Collection[str] | None, file: str, art: Collection[Layer]
) -> bool:
    """Returns whether there is ground to stand on. If not, it is for the caller to guess.

    The names of the layers in `art` do not make them solid.
    """
    rules = _Rules(level, legend, solid, art)
    names = [group.name for layer in level.layers for group in with_groups(layer)]
    for name in solid or ():
        if name.casefold() not in map(str.casefold, names):
            known = ", ".join(map(quoted, dict.fromkeys(names)))
            cause = f"has no layer {quoted(name)}.{did_you_mean(name, names)} It has {known}."
            raise level_error(file, "", cause)
    ground = 0.0  # how much there is to stand on, in widths of the level
    for layer in level.layers:
        inherited = rules.of_layer(layer)
        content = content_of(layer)
        content.meanings = [
            _with_zone(rules.of_cell(each, layer, inherited), each, layer, file)
            for each in content.tile_defs
        ]
        ground += any(meaning.kind == "solid" for meaning in content.meanings)
        for item in layer.objects:
            set_meaning(
                item, _with_zone(rules.of_object(item, layer, inherited), item, layer, file)
            )
            if item.role == "solid" and item.shapes:
                ground += 1 if inherited.kind == "solid" else item.w / level.width
    # A few solid objects, such as crates or lifts, do not show that the ground is known.
    return ground >= 0.5


def set_meaning(item: LevelObject, meaning: Meaning) -> None:
    details_of(item).meaning, item.role = meaning, "" if meaning.kind == "empty" else meaning.kind


def _with_zone(meaning: Meaning, thing: TileDef | LevelObject, layer: Layer, file: str) -> Meaning:
    try:
        return with_zone_properties(meaning, layer.properties, thing.properties)
    except ValueError as error:
        raise level_error(file, f"zone {quoted(thing.name or layer.name)}", f"{error}.") from None


def with_groups(layer: Layer | None) -> Iterator[Layer]:
    while layer is not None:
        if layer.name or layer.kind != "group":
            yield layer
        layer = content_of(layer).group


class _Rules:
    def __init__(
        self, level: Level, legend: Legend, solid: Collection[str] | None, art: Collection[Layer]
    ) -> None:
        self._art = art
        self._level, self._size = level, level.tile_size.y
        self._legend = {
            key: meaning_in_legend(key, value, self._size) for key, value in legend.items()
        }
        self._solid = None if solid is None else {name.casefold() for name in solid}
        self._characters = text_legend(*level.tile_size)

    def of_layer(self, layer: Layer) -> Meaning:
        meaning = _SOLID if content_of(layer).from_text and layer.kind == "tiles" else Meaning()
        for group in reversed(list(with_groups(layer))):
            named = meaning_of_layer(group.type, self._size).over(self._by_name(group))
            said = with_properties(named, group.properties, self._size)
            meaning = self._legend.get(group.name, said).over(meaning)
        if self._is_chosen(layer):
            return meaning if meaning.kind == "solid" else _SOLID
        # A layer with parallax moves against the world, so it cannot collide.
        return meaning if layer.parallax == (1, 1) else _EMPTY

    def of_cell(self, tile_def: TileDef, layer: Layer, inherited: Meaning) -> Meaning:
        keys = (tile_def.tileset, tile_def.id), tile_def.id, tile_def.name, *tile_def.tags
        if given := self._by_legend(*keys):
            return given
        if inherited.zone:
            return inherited
        if content_of(layer).from_text and tile_def.name in self._characters:
            own = Meaning.of_tile(self._characters[tile_def.name])
        else:
            own = self._by_convention(tile_def.name, tile_def.tags, tile_def.properties)
        if not own.kind:
            drawn = [self.of_hitbox(hitbox.type, hitbox.properties) for hitbox in tile_def.hitboxes]
            own = next((m for m in drawn if m.kind), own) if all(m.kind for m in drawn) else own
        if not own.kind and inherited.kind == "solid":
            own = meaning_of_image(tile_def.image_name)
        if own.kind == "solid" and inherited.kind not in ("", "solid"):
            own = inherited  # a wall tile on a background layer is not solid
        meaning = own.over(inherited).over(_SOLID if tile_def.hitboxes else Meaning())
        if layer.parallax != (1, 1) and not self._is_chosen(layer):
            return _EMPTY
        return self._allowed(meaning, layer)

    def of_hitbox(self, name: str, properties: Mapping[str, Any]) -> Meaning:
        return self._by_legend(name) or self._by_convention(name, (), properties)

    def of_object(self, item: LevelObject, layer: Layer, inherited: Meaning) -> Meaning:
        details = details_of(item)
        # Many maps have a custom property "type" in place of a class.
        custom = item.properties.get("type")
        kind = item.type or (custom if isinstance(custom, str) else "")
        if given := self._by_legend(kind, item.name, *details.tags):
            return given
        if inherited.zone:
            return inherited
        if content_of(layer).from_text and kind in MARKER_ROLES:
            return Meaning(MARKER_ROLES[kind])
        own = self._by_convention(kind or item.name, details.tags, item.properties)
        if not own.kind and kind:
            named = meaning_of_thing(item.name, self._size)
            own = named if named.kind in ("start", "goal") else own
        if kind and inherited.kind in ("start", "goal"):
            inherited = Meaning()  # a "Spawns" layer holds enemies too, which are not starts
        drawn = details.tile_def is not None and bool(details.tile_def.hitboxes) and not kind
        return self._allowed(own.over(inherited).over(_SOLID if drawn else Meaning()), layer)

    def _by_name(self, layer: Layer) -> Meaning:
        if layer in self._art:
            return Meaning()
        meaning = meaning_of_layer(layer.name, self._size)
        only_ground = not (SOLID - GROUND).intersection(words_of(layer.name))
        if (
            meaning == _SOLID
            and only_ground
            and layer.kind == "tiles"
            and fills(layer, self._level)
        ):
            return Meaning()  # the floor of a top-down map
        return meaning

    def _by_convention(
        self, name: str, tags: tuple[str, ...], properties: Mapping[str, Any]
    ) -> Meaning:
        meaning = meaning_of_thing(name, self._size)
        for tag in tags:
            meaning = meaning.over(meaning_of_thing(tag, self._size))
        return with_properties(meaning, properties, self._size)

    def _by_legend(self, *keys: object) -> Meaning | None:
        found = (self._legend[key] for key in keys if key not in ("", None) and key in self._legend)
        return next((meaning for meaning in found if meaning.kind), None)

    def _is_chosen(self, layer: Layer) -> bool:
        return any(group.name.casefold() in (self._solid or ()) for group in with_groups(layer))

    def _allowed(self, meaning: Meaning, layer: Layer) -> Meaning:
        left_out = self._solid is not None and not self._is_chosen(layer)
        return _EMPTY if left_out and meaning.kind == "solid" else meaning


def meaning_in_legend(key: object, value: Tile | Zone | str | None, tile_size: float) -> Meaning:
    if isinstance(value, Zone) or value == "zone":
        return Meaning("sensor", zone=value) if isinstance(value, Zone) else ZONE_WORD
    if isinstance(value, Tile):
        return Meaning.of_tile(value)
    if value is None or value == "marker":
        return _EMPTY if value is None else Meaning()
    meaning = meaning_of_thing(value, tile_size) if isinstance(value, str) else Meaning()
    if not meaning.kind:
        hint = did_you_mean(str(value), _LEGEND_WORDS.split(", "))
        raise ValueError(
            f"legend[{key!r}] is {value!r}. "
            f"Use a Tile, a Zone, None or one of: {_LEGEND_WORDS}.{hint}"
        )
    return meaning
