"""The orders at which the engine's own things are drawn, and which are sorted by their feet."""

from collections.abc import Iterable
from typing import Any

from hantei.engine.checks import pair
from hantei.geometry import Point
from hantei.media.graphics.standing import Standing

PARTICLE_ORDER = 100


def new_standing(orders: Point, tall: Iterable[Any], flat: Iterable[Any]) -> Standing:
    lowest, highest = pair("orders", orders)
    if not lowest <= highest < PARTICLE_ORDER:
        raise ValueError(
            f"orders must be (low, high), below the particles' {PARTICLE_ORDER}, not {orders}."
        )
    return Standing(lowest, highest, _names(tall), _names(flat))


def _names(given: Any) -> frozenset[Any]:
    """One name will do for a list of one. A tile with no name or id must match none."""
    return frozenset([given] if isinstance(given, str | int) else given) - {"", None}
