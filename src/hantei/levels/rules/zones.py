"""Zones whose numbers are the properties of a level's tiles, objects or layers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hantei.levels.formats.fields import is_true
from hantei.levels.rules.convention import Meaning, as_number, words_of
from hantei.physics import Zone

_FROM_PROPERTIES = Zone()
ZONE_WORD = Meaning("sensor", zone=_FROM_PROPERTIES)  # What "zone" in a legend means.


def with_zone_properties(meaning: Meaning, *sources: Mapping[str, Any]) -> Meaning:
    """Fill in the zone of what a legend calls a "zone". Later sources override earlier ones."""
    if meaning.zone is not _FROM_PROPERTIES:
        return meaning
    given = {"_".join(words_of(name)): value for each in sources for name, value in each.items()}

    def number(name: str, default: float = 0) -> float:
        if given.get(name) is None:
            return default
        if (value := as_number(given[name])) is None:
            raise ValueError(f"{name} must be a number, not {given[name]!r}")
        return value

    has_direction = "gravity_x" in given or "gravity_y" in given
    gravity = (number("gravity_x"), number("gravity_y")) if has_direction else number("gravity", 1)
    wind, water = (number("wind_x"), number("wind_y")), is_true(given.get("water", False))
    return replace(meaning, zone=Zone(gravity=gravity, drag=number("drag"), wind=wind, water=water))
