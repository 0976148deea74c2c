"""`convex_parts` gives the very pieces of the textbook method, on which stored replays depend."""

import math
import random
from itertools import combinations

import pytest

import hantei as ht
from hantei.geometry.outline import is_convex, tidy, turn


def bends(corners):
    return [turn(corners[i - 2], corners[i - 1], corners[i]) for i in range(len(corners))]


def edges(corners):
    return [(corners[i - 1], corners[i]) for i in range(len(corners))]


def is_ear(a, b, c, corners):
    inside = (
        min(turn(a, b, p), turn(b, c, p), turn(c, a, p)) >= 0 for p in set(corners) - {a, b, c}
    )
    return turn(a, b, c) == 0 or (turn(a, b, c) > 0 and not any(inside))


def textbook_parts(points):
    """Tests every corner against every other, and every corner of each merged part."""
    left = tidy(points)
    if is_convex(left):
        return [ht.Polygon(left)]
    for (a, b), (c, d) in combinations(edges(left), 2):
        if turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0:
            raise ValueError(f"the edge from {tuple(a)} to {tuple(b)} crosses")
    parts = {}
    while len(left) >= 3:
        ears = (i for i in range(len(left)) if is_ear(left[i - 2], left[i - 1], left[i], left))
        if (i := next(ears, None)) is None:
            raise ValueError(f"they do near {tuple(left[0])}")
        if turn(*(ear := [left[i - 2], left[i - 1], left[i]])) > 0:
            parts[len(parts)] = ear
        del left[i - 1]
    owner = {edge: key for key, part in parts.items() for edge in edges(part)}
    for a, b in list(owner):
        kept, dropped = owner.get((a, b)), owner.get((b, a))
        if None not in (kept, dropped) and kept != dropped:
            whole = []
            for part, first in ((parts[kept], b), (parts[dropped], a)):
                whole += (part[part.index(first) :] + part[: part.index(first)])[:-1]
            if min(bends(whole)) >= 0:
                del parts[dropped], owner[a, b], owner[b, a]
                parts[kept] = whole
                owner |= dict.fromkeys(edges(whole), kept)
    fans = {k: [turn(p[0], *edge) for edge in edges(p)[2:]] for k, p in parts.items()}
    return [ht.Polygon(part) for key, part in parts.items() if max(fans[key]) > 1e-6]


def scribble(dice):
    """Most cross themselves, and many repeat a point."""
    return [(dice.randint(0, 4), dice.randint(0, 4)) for _ in range(dice.randint(4, 8))]


def star(dice):
    angles = [math.tau * i / 20 for i in range(20)]
    spokes = [(dice.randint(2, 9), angle) for angle in angles]
    return [(round(r * math.cos(a)) * 0.1, round(r * math.sin(a)) * 0.1) for r, a in spokes]


def sawtooth(dice):
    """Its teeth are in line but for rounding."""
    return [(i * 0.1, dice.randint(0, 3) * 0.1 + i * 0.3) for i in range(20)] + [(2, 20), (0, 20)]


def keyhole(dice):
    """A hole, joined to the outside by an edge that is drawn both ways."""
    y, far = dice.randint(3, 5), dice.randint(8, 12)
    hole = [(3, y), (3, 6), (dice.randint(4, 6), 7), (dice.randint(5, 6), 2), (3, 2), (3, y)]
    points = [(0, 0), (far, 0), (far - 1, 5), (far, far), (0, far), (0, y), *hole, (0, y)]
    start = dice.randrange(len(points))
    return points[start:] + points[:start]


@pytest.mark.parametrize(
    ("outline", "tries"), [(scribble, 500), (star, 80), (sawtooth, 80), (keyhole, 80)]
)
def test_the_pieces_and_the_refusals_are_the_textbook_ones(outline, tries):
    dice, split = random.Random(1), 0
    for _ in range(tries):
        points = outline(dice)[:: dice.choice([1, -1])]
        try:
            expected = [part.points for part in textbook_parts(points)]
        except ValueError as refusal:
            with pytest.raises(ValueError, match="points must") as raised:
                ht.convex_parts(points)
            assert str(refusal) in str(raised.value)
        else:
            assert [part.points for part in ht.convex_parts(points)] == expected
            split += len(expected) > 1
    assert split > 10


def test_a_crossing_is_found_at_the_far_end_of_a_long_outline():
    ridge = [(8 * i, 20 * (i % 2)) for i in range(600)]
    with pytest.raises(ValueError, match=r"from \(4792.0, 20.0\) to \(4900.0, 90.0\) crosses"):
        ht.convex_parts([*ridge, (4900, 90), (4900, 20), (4790, 90), (0, 90)])
