"""A path for one body: a search, and then string pulling."""

from itertools import pairwise
from math import sqrt
from typing import Any

from hantei.geometry import Vec
from hantei.physics.navigation.clearance import Clearance
from hantei.physics.navigation.lattice import lattices, search_area
from hantei.physics.navigation.search import Search
from hantei.physics.navigation.subjects import Subject
from hantei.physics.queries import Queries

_Places = list[tuple[float, float]]


def find_path(queries: Queries, who: Subject, goal: Vec, within: float) -> list[Vec] | None:
    clearance = Clearance(queries, who.hull, who.slot)
    start, end = who.position, goal - who.to_center
    if clearance.is_free(*end) and clearance.is_clear(*start, *(end - start)):
        return [start + who.to_center, goal]
    if not within and not clearance.is_free(*end):
        return None
    obstacles, cell = clearance.survey()
    area, best = search_area(who.hull, obstacles, start, end), None
    for lattice in lattices(who.hull, cell):
        search = Search(clearance, lattice, area, start)
        found = search.find(*end, within)
        found = found and _pulled_taut(clearance, found)
        if found and (best is None or _length(found) < _length(best)):
            best = found
        if not search.met_odd_shape or (best is not None and lattice.cell is None):
            break
    if best is None:
        return None
    return [goal if place == end else who.to_center + place for place in best]


def _pulled_taut(clearance: Clearance, places: Any) -> _Places:
    """Leaves out each place that the one before it can go straight past."""
    while True:
        kept = places[:1]
        for place, after in pairwise(places[1:]):
            x, y = kept[-1]
            if not clearance.is_clear(x, y, after[0] - x, after[1] - y):
                kept.append(place)
        kept.append(places[-1])
        if len(kept) == len(places):
            return kept  # type: ignore[no-any-return]
        places = kept


def _length(places: _Places) -> float:
    total = 0.0
    for (x, y), (to_x, to_y) in pairwise(places):
        total += sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
    return total
