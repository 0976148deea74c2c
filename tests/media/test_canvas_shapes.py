import math

import numpy as np
import pygame
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import hantei as ht


def brightness(canvas):
    return pygame.surfarray.array_red(canvas.surface) / 255


def lit_box(canvas):
    xs, ys = np.nonzero(brightness(canvas))
    return xs.min(), ys.min(), xs.max() + 1 - xs.min(), ys.max() + 1 - ys.min()


@pytest.fixture
def canvas():
    return ht.Canvas((320, 320))


@pytest.mark.parametrize(
    "box", [ht.Box(3, 4, 10, 20), (3, 4, 10, 20), pygame.Rect(3, 4, 10, 20), (2.6, 4.4, 10, 20)]
)
def test_a_box_fills_exactly_its_pixels(canvas, box):
    canvas.box(box, "white")
    assert lit_box(canvas) == (3, 4, 10, 20)
    assert brightness(canvas).sum() == 200


def test_a_box_that_starts_off_screen_is_cut_and_not_moved(canvas):
    canvas.box((-8, -8, 10, 12), "white")
    assert lit_box(canvas) == (0, 0, 2, 4)


def test_an_empty_health_bar_draws_nothing(canvas):
    canvas.box((5, 5, 0, 8), "white")
    canvas.box((5, 5, -3, 8), "white")
    canvas.circle((9, 9), 0, "white")
    assert not brightness(canvas).any()


@pytest.mark.parametrize("smooth", [True, False])
@pytest.mark.parametrize(("radius", "width"), [(5, 0), (30, 0), (30, 4), (140, 0), (140, 12)])
def test_a_circle_has_the_area_and_centre_of_a_circle(radius, width, smooth):
    canvas = ht.Canvas((320, 320), smooth=smooth)
    canvas.circle((160, 160), radius, "white", width)
    light = brightness(canvas)
    hole = radius - width if width else 0
    assert light.sum() == pytest.approx(math.pi * (radius**2 - hole**2), rel=0.03)
    assert (light.sum(axis=1) * (np.arange(320) + 0.5)).sum() / light.sum() == pytest.approx(
        160, abs=0.6
    )
    assert ((light > 0) & (light < 1)).any() == smooth


@pytest.mark.parametrize("radius", [10, 100])
def test_round_corners_take_off_the_right_area(canvas, radius):
    canvas.box((10, 10, 300, 240), "white", radius=radius)
    lost = 300 * 240 - brightness(canvas).sum()
    assert lost == pytest.approx((4 - math.pi) * radius**2, rel=0.03)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(-500, 500), st.integers(-90, 90)), min_size=3, max_size=7))
def test_a_polygon_covers_what_shapely_says_it_does(points):
    hull = shapely.MultiPoint(points).convex_hull
    canvas = ht.Canvas((64, 64))
    canvas.polygon(hull.exterior.coords if hull.area else [points[0]] * 3, "white")
    expected = hull.intersection(shapely.box(0, 0, 64, 64)).area
    assert brightness(canvas).sum() == pytest.approx(expected, abs=6)


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (ht.Box(9, 9, 20, 30), 600),
        (ht.Circle(50, 50, 20), 400 * math.pi),
        (ht.Capsule((30, 30), (60, 70), 10), 1000 + 100 * math.pi),
        (ht.Polygon([(10, 10), (90, 10), (10, 60)]), 2000),
    ],
)
def test_every_collision_shape_can_be_drawn(canvas, shape, area):
    canvas.view(0, 0, 2).shape(shape, "white")
    assert brightness(canvas).sum() == pytest.approx(4 * area, rel=0.01)


@pytest.mark.parametrize("width", [1, 2, 7])
@pytest.mark.parametrize("end", [(60, 20), (20, 70), (60, 30), (300, 60), (290, 120)])
def test_a_line_is_as_thick_as_asked(canvas, end, width):
    canvas.line((20, 20), end, "white", width)
    assert brightness(canvas).sum() / math.dist((20, 20), end) == pytest.approx(width, abs=0.6)


def test_dashes_and_gaps_are_equal(canvas):
    canvas.line((0, 5), (20, 5), "white", dash=4)
    assert list(brightness(canvas)[:22, 5]) == ([1] * 4 + [0] * 4) * 2 + [1] * 4 + [0] * 2


@pytest.mark.parametrize(
    "draw",
    [
        lambda c, color: c.box((10, 10, 90, 90), color),
        lambda c, color: c.box((10, 10, 90, 90), color, 9),
        lambda c, color: c.box((10, 10, 90, 90), color, 9, radius=20),
        lambda c, color: c.circle((50, 50), 30, color),
        lambda c, color: c.circle((150, 150), 120, color, 9),
        lambda c, color: c.line((0, 0), (300, 290), color, 9),
        lambda c, color: c.polygon([(9, 9), (90, 20), (30, 80)], color),
        lambda c, color: c.polygon([(9, 9), (90, 20), (30, 80)], color, 9),
        lambda c, color: c.polygon([(9, 9), (300, 20), (30, 300)], color, 9),
        lambda c, color: c.gradient((0, 0, 9, 9), color, color),
        lambda c, color: c.text("Hi", (9, 9), color=color),
    ],
)
def test_a_see_through_colour_is_blended_once_even_at_corners(canvas, draw):
    draw(canvas, (255, 255, 255, 102))
    assert brightness(canvas).max() == pytest.approx(0.4, abs=0.01)


@pytest.mark.parametrize("step", [1, -1])
def test_a_polygon_outline_has_no_holes_at_its_corners(canvas, step):
    canvas.polygon([(20, 20), (80, 20), (80, 80), (20, 80)][::step], "white", 10)
    assert brightness(canvas).sum() == pytest.approx(70**2 - 50**2, abs=2)


def test_shapes_as_large_as_the_world_are_cut_to_the_screen():
    far = 10_000_000
    for draw in (
        lambda c: c.box((-far, -far, 2 * far, 2 * far), "white", radius=9),
        lambda c: c.circle((0, 0), far, "white"),
        lambda c: c.polygon([(-far, -far), (far, -far), (0, far)], "white"),
        lambda c: c.gradient((-far, -far, 2 * far, 2 * far), "white", "white"),
        lambda c: c.line((-far, -far), (far, far), "white", 500),
    ):
        canvas = ht.Canvas((32, 32))
        draw(canvas)
        assert brightness(canvas).min() == 1
    canvas.clear()
    canvas.line((-far, 5), (far, 5), "white", dash=2)
    assert brightness(canvas).sum() == 16


def test_a_gradient_runs_from_top_to_bottom_even_when_cut(canvas):
    canvas.gradient((0, -55, 8, 256), "black", "white")
    assert [canvas.surface.get_at((3, y)).r for y in (0, 100, 200, 201)] == [55, 155, 255, 0]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda c: c.clear("whte"), "Did you mean 'white'"),
        (lambda c: c.clear("ink"), "ht.palette.INK"),
        (lambda c: c.clear("#12345"), "not a color"),
        (lambda c: c.clear((300, 0, 0)), "0 to 255"),
        (lambda c: c.clear(None), "not a color"),
        (lambda c: c.circle((math.nan, 0), 3, "red"), "finite"),
        (lambda c: c.box((0, 0, math.inf, 1), "red"), "finite"),
        (lambda c: c.line((0, 0), (1, 1), "red", -1), "width"),
        (lambda c: c.polygon([(0, 0), (1, 1)], "red"), "3 points"),
        (lambda c: c.text("a", (0, 0), anchor="centre"), "Did you mean 'center'"),
        (lambda c: c.text("a", (0, 0), alpha=128), "from 0"),
        (lambda c: c.view(0, 0, 0), "zoom"),
        (lambda c: ht.Canvas((0, 5)), "size"),
    ],
)
def test_bad_arguments_name_the_cause(canvas, call, message):
    with pytest.raises(ValueError, match=message):
        call(canvas)


def test_saving_writes_the_pixels_or_says_why_not(canvas, tmp_path):
    canvas.clear(ht.palette.SKY)
    canvas.save(tmp_path / "shot.PNG")
    assert pygame.image.load(tmp_path / "shot.PNG").get_at((5, 5))[:3] == ht.palette.SKY
    for name in ("absent/shot.png", "shot.txt"):
        with pytest.raises(ht.HanteiError, match="Cannot save"):
            canvas.save(tmp_path / name)


def test_a_line_is_the_same_whether_or_not_it_is_wholly_on_the_canvas():
    random = ht.Random(4)
    for _ in range(150):
        start, end = ([random.uniform(1.6, 39), random.uniform(1.6, 39)] for _ in "ab")
        if random.chance(0.3):
            axis = random.randint(0, 1)
            end[axis] = start[axis]
        # The small canvas misses an end by less than the margin at which lines are cut.
        whole, cut = ht.Canvas((41, 41)), ht.Canvas((int(max(start[0], end[0])), 41))
        width = random.randint(2, 6)
        for canvas in whole, cut:
            canvas.line(start, end, (250, 200, 90, 200), width)
        ours, theirs = (pygame.surfarray.array3d(each.surface).astype(int) for each in (whole, cut))
        assert abs(ours[: cut.width] - theirs).max() <= 1
