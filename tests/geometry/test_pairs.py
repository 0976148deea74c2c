from fractions import Fraction

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import hantei as ht
from tests.geometry import oracle

SLACK = 1e-4
places = st.integers(-6000, 6000).map(lambda n: n / 100)
sizes = st.integers(10, 5000).map(lambda n: n / 100)
moves = st.tuples(places, places).map(lambda move: ht.Vec(*move) * 3)
boxes = st.builds(ht.Box, places, places, sizes, sizes)
shapes = st.one_of(
    boxes,
    st.builds(ht.Circle, places, places, sizes),
    st.builds(ht.Capsule, st.tuples(places, places), st.tuples(places, places), sizes),
    st.builds(ht.Box.rotated, boxes, st.integers(0, 359)),
    st.builds(
        lambda x, y, size, turns: ht.Polygon(
            [ht.Vec.polar(size, 20 * t) + (x, y) for t in sorted(turns)]
        ),
        places,
        places,
        sizes,
        st.sets(st.integers(0, 17), min_size=3, max_size=7),
    ),
)
far = st.sampled_from([(0, 0), (9_999_000, -9_999_000)])


@settings(max_examples=600)
@given(shapes, shapes, far)
def test_overlap_and_depth_agree_with_shapely(a, b, shift):
    gap = oracle.gap(a, b)
    a, b = a.moved(*shift), b.moved(*shift)
    if abs(gap) > SLACK:
        assert ht.overlaps(a, b) == ht.overlaps(b, a) == (gap < 0)
    if found := ht.penetration(a, b):
        assert found.depth == pytest.approx(-gap, abs=SLACK)
        assert found.normal.length == pytest.approx(1)
        freed = a.moved(*found.normal * found.depth - shift)
        assert oracle.gap(freed, b.moved(-shift[0], -shift[1])) == pytest.approx(0, abs=SLACK)


@settings(max_examples=1000)
@given(shapes, moves, shapes, moves, far)
def test_sweep_agrees_with_shapely(a, a_move, b, b_move, shift):
    hit = ht.sweep(a.moved(*shift), a_move, b.moved(*shift), b_move)
    zone, radius = oracle.difference(a, b)
    move = (a_move - b_move) * (hit.time if hit else 1)
    path = shapely.LineString([(0, 0), move]) if move.length else shapely.Point(0, 0)
    if oracle.gap(a, b) < -SLACK:
        assert hit.time == 0
        return
    # Nothing was missed before the hit, or before the end...
    if radius:
        assert path.distance(zone) > radius - 2 * SLACK
    else:
        assert not path.intersects(zone.buffer(-2 * SLACK, join_style="mitre"))
    if hit:  # ...and the hit is real: they touch there, at that point, closing along that normal.
        a, b = a.moved(*a_move * hit.time), b.moved(*b_move * hit.time)
        assert oracle.gap(a, b) == pytest.approx(0, abs=SLACK)
        assert hit.normal.dot(a_move - b_move) < 0 or hit.time == 0
        assert oracle.gap(a.moved(*hit.normal), b) == pytest.approx(1, abs=1e-3)
        for shape in (a, b):
            core, reach = oracle.core_and_radius(shape)
            assert core.distance(shapely.Point(hit.point - shift)) < reach + 1e-3


def exact_box_sweep(a, move, b):
    enter, leave = Fraction(0), Fraction(1)
    for low, size, other, other_size, speed in (
        (a.x, a.w, b.x, b.w, move[0]),
        (a.y, a.h, b.y, b.h, move[1]),
    ):
        near, away = Fraction(other - low - size), Fraction(other + other_size - low)
        if speed:
            enter, leave = (
                max(enter, min(near / speed, away / speed)),
                min(leave, max(near / speed, away / speed)),
            )
        elif not near < 0 < away:
            return None
    return enter if enter < leave else None


small = st.integers(-12, 12)
whole_boxes = st.builds(ht.Box, small, small, st.integers(1, 8), st.integers(1, 8))


@settings(max_examples=1500)
@given(whole_boxes, st.tuples(small, small), whole_boxes, st.tuples(small, small), far)
def test_whole_number_boxes_sweep_exactly(a, a_move, b, b_move, shift):
    hit = ht.sweep(a.moved(*shift), a_move, b.moved(*shift), b_move)
    time = exact_box_sweep(a, ht.Vec(*a_move) - b_move, b)
    assert (hit and hit.time) == (None if time is None else float(time))


def test_boxes_that_overlap_on_one_axis_alone_do_not_overlap():
    assert not ht.overlaps(ht.Box(0, 0, 10, 10), ht.Box(5, 500, 10, 10))


def test_circles_that_share_a_centre_have_full_depth_and_a_unit_normal():
    depth, normal = ht.penetration(ht.Circle(5, 5, 8), ht.Circle(5, 5, 8))
    assert (depth, normal.length) == (16, 1)


def test_a_circle_meets_a_corner_as_a_circle():
    box = ht.Box(0, 0, 100, 100)
    assert not ht.overlaps(ht.Circle(108, 108, 10), box)
    assert ht.overlaps(ht.Circle(107, 107, 10), box)
    hit = ht.sweep(ht.Circle(130, 140, 10), (-30, -40), box)
    assert hit.time == pytest.approx(0.8)
    assert (*hit.normal, *hit.point) == pytest.approx((0.6, 0.8, 100, 100))


@pytest.mark.parametrize(
    "a", [ht.Box(0, -8, 8, 8), ht.Circle(0, -4, 4), ht.Capsule((0, -4), (9, -4), 4)]
)
def test_touching_is_no_overlap_and_sliding_is_no_hit(a):
    floor = ht.Box(-20, 0, 100, 10)
    assert not ht.overlaps(a, floor)
    assert ht.penetration(a, floor) is None
    assert ht.sweep(a, (500, 0), floor) is None
    assert ht.sweep(a, (5, -1), floor) is None
    assert ht.sweep(a, (5, 1), floor)[:2] == (0, (0, -1))


def test_a_pair_of_numbers_is_a_point_and_a_pygame_rect_is_a_box():
    import pygame

    assert ht.overlaps((3, 3), pygame.Rect(0, 0, 4, 4))
    assert ht.overlaps(pygame.FRect(0.5, 0, 1, 1), pygame.Vector2(1, 0.5))
    assert not ht.overlaps([4, 4], ht.Circle(0, 0, 5))
