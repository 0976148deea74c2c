"""Keyboard layouts. A key's place is named for what a US keyboard has there."""

from collections.abc import Mapping
from types import MappingProxyType

Layout = Mapping[str, str]
"""The player's own name for the key at each place, where that is not the place's name."""

PLACE_PREFIX = "at "
PLACES = MappingProxyType(
    {
        **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", 4)),
        **dict(enumerate("-=[]\\", 45)),
        **dict(enumerate(";'`,./", 51)),
    }
)
"""The keys that a layout can change, by USB usage number, which is SDL's scancode."""
_PLACE_NAMES = frozenset(PLACES.values())
_LAST_LATIN = "\u024f"


def is_place(name: str) -> bool:
    return name in _PLACE_NAMES


def is_latin(name: str) -> bool:
    return max(name, default="") <= _LAST_LATIN


def has_key(layout: Layout, name: str) -> bool:
    """False for a letter that this layout lacks, such as "k" in Russian."""
    return name not in layout or name in layout.values()


def own_name(layout: Layout, key: str) -> str:
    """What the player's keyboard calls a key. A letter that it lacks stands for its place.

    >>> azerty, russian = {"w": "z", "z": "w"}, {"w": "ц"}
    >>> own_name(azerty, "at w"), own_name(azerty, "w"), own_name(russian, "w")
    ('z', 'w', 'ц')
    """
    place = key.removeprefix(PLACE_PREFIX)
    return key if place == key and has_key(layout, key) else layout.get(place, place)


def lasting_name(layout: Layout, key: str) -> str:
    """A letter of another alphabet as its place, since such players switch to Latin and back."""
    places = [place for place, name in layout.items() if name == key and not is_latin(name)]
    return PLACE_PREFIX + places[0] if places else key
