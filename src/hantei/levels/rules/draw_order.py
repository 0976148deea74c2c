"""Which of a level's layers are drawn in front of a scene's objects."""

from hantei.levels.formats.fields import is_true
from hantei.levels.model import Layer, Level, content_of
from hantei.levels.rules.convention import FOREGROUND, words_of

FOREGROUND_ORDER = 50


def assign_orders(level: Level) -> None:
    """The first foreground layer is in front, and so is every layer above it."""
    in_front = False
    for layer in level.layers:
        if in_front := in_front or _is_foreground(layer):
            layer.order = FOREGROUND_ORDER


def _is_foreground(layer: Layer | None) -> bool:
    if layer is None:
        return False
    named = bool(FOREGROUND.intersection(words_of(layer.name)))
    inherited = named or _is_foreground(content_of(layer).group)
    return is_true(layer.properties.get("foreground", inherited))
