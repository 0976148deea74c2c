import copy
import math
import random

import pytest
import shapely

import hantei as ht

NAN, INF = math.nan, math.inf


@pytest.mark.parametrize(
    ("make", "name"),
    [
        (lambda: ht.Box(NAN, 0, 1, 1), "x"),
        (lambda: ht.Box(0, 1e7 + 1, 1, 1), "y"),
        (lambda: ht.Box(0, 0, 0, 1), "w"),
        (lambda: ht.Box(0, 0, 1, INF), "h"),
        (lambda: ht.Box(10**400, 0, 1, 1), "x"),
        (lambda: ht.Box(0, 0, 1, 1).scaled(0), "factor"),
        (lambda: ht.Box(0, 0, 1, 1).rotated(NAN), "degrees"),
        (lambda: ht.Circle(0, 0, -1), "radius"),
        (lambda: ht.Capsule((0, 0), (INF, 0), 1), "end"),
        (lambda: ht.Polygon([(0, 0), (1, 1)]), "points"),
        (lambda: ht.Polygon([(0, 0), (1, 1), (2, 2)]), "points"),
        (lambda: ht.Polygon([(0, 0), (1, 1), (1, 0), (0, 1)]), "points"),
        (lambda: ht.Polygon([ht.Vec.polar(9, 144 * i) for i in range(5)]), "points"),
        (lambda: ht.sweep((0, 0), (NAN, 0), (1, 1)), "a_move"),
        (lambda: ht.intercept((0, 0), 0, (1, 1), (0, 0)), "speed"),
    ],
)
def test_a_bad_number_is_refused_by_name(make, name):
    with pytest.raises(ValueError, match=f"^{name} must"):
        make()


def test_a_concave_polygon_is_told_of_the_helper():
    with pytest.raises(ValueError, match="convex_parts"):
        ht.Polygon([(0, 0), (10, 0), (5, 2), (5, 10)])


def test_winding_repeats_and_straight_corners_do_not_matter():
    plain = ht.Polygon([(0, 0), (8, 0), (8, 4), (0, 4)])
    untidy = ht.Polygon([(0, 4), (8, 4), (8, 4), (8, 0), (3, 0), (0, 0), (0, 4)])
    assert set(untidy.points) == set(plain.points)
    assert untidy.center == plain.center == (4, 2)


def test_shapes_are_values():
    for shape in (
        ht.Box(1, 2, 3, 4),
        ht.Circle(1, 2, 3),
        ht.Capsule((0, 0), (2, 2), 1),
        ht.Box(0, 0, 2, 4).rotated(90),
    ):
        assert len({shape, copy.deepcopy(shape), shape.moved(1, 0).moved(-1, 0)}) == 1
        assert shape.scaled(2).center == shape.center
        assert shape.scaled(2).bounds.w == 2 * shape.bounds.w
        with pytest.raises(AttributeError, match="moved"):
            shape.x = 5


def test_rotation_is_clockwise_about_the_centre():
    assert ht.Box(0, 0, 10, 2).rotated(90).bounds == ht.Box(4, -4, 2, 10)
    assert ht.Capsule((0, 0), (10, 0), 1).rotated(90).end == (5, 5)


@pytest.mark.parametrize("seed", range(60))
def test_convex_parts_fill_an_outline_exactly(seed):
    rng = random.Random(seed)
    if seed % 2:
        points = [
            ht.Vec.polar(rng.uniform(5, 50), turn) for turn in range(0, 360, rng.choice([15, 40]))
        ]
    else:  # A skyline, full of corners in line with each other.
        points = [
            (x + dx, -height) for x in range(9) for height in [rng.randint(1, 4)] for dx in (0, 1)
        ]
        points += [(9, 0), (0, 0)]
    whole = shapely.Polygon(points)
    parts = [
        shapely.Polygon(part.points) for part in ht.convex_parts(points[:: rng.choice([1, -1])])
    ]
    assert sum(part.area for part in parts) == pytest.approx(whole.area)
    assert shapely.union_all(parts).symmetric_difference(whole).area < 1e-6


def test_an_outline_that_crosses_itself_is_refused():
    with pytest.raises(ValueError, match="cross"):
        ht.convex_parts([(0, 0), (9, 9), (9, 0), (0, 4)])


def test_trigonometry_agrees_with_the_c_library():
    for tenth in range(-7300, 7300, 7):
        degrees = tenth / 10
        assert ht.sin(degrees) == pytest.approx(math.sin(math.radians(degrees)), abs=1e-14)
        assert ht.cos(degrees) == pytest.approx(math.cos(math.radians(degrees)), abs=1e-14)
        x, y = ht.Vec.polar(3, degrees)
        assert ht.Vec(x, y).angle == pytest.approx(math.degrees(math.atan2(y, x)), abs=1e-12)


@pytest.mark.parametrize("velocity", [(0, 0), (3, 1), (-5, 0), (-9, 2), (0, 4.9)])
def test_an_intercepting_shot_and_its_target_arrive_together(velocity):
    time, point, shot = ht.intercept((1, 2), 5, (100, 2), velocity)
    assert shot.length == pytest.approx(5)
    assert shot * time + (1, 2) == pytest.approx(point)
    assert ht.Vec(*velocity) * time + (100, 2) == pytest.approx(point)


@pytest.mark.parametrize("velocity", [(5, 0), (6, 0), (0, 5), (-1, 9)])
def test_a_target_that_cannot_be_caught_gives_none(velocity):
    assert ht.intercept((0, 0), 5, (100, 0), velocity) is None
