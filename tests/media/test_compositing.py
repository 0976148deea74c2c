"""Blend modes, and drawing on a see-through canvas, against the W3C's formulas in floats."""

import itertools

import pygame
import pytest

import hantei as ht

MODES = ["normal", "add", "multiply"]


def expected(under, over, mode, alpha=1.0):
    below, above = under[3] / 255, over[3] / 255 * alpha
    total = min(1, above + below) if mode == "add" else above + below - above * below
    color = []
    for b, a in zip(under[:3], over[:3], strict=True):
        mixed = a * (1 - below) + a * b / 255 * below if mode == "multiply" else a
        light = mixed * above + b * below * (1 if mode == "add" else 1 - above)
        color.append(min(255, light / total))
    return pytest.approx([*color, total * 255], abs=3)


def square(color):
    return ht.Image.from_text("x", {"x": color}, 12)


def canvas_of(color):
    canvas = ht.Canvas((24, 24), transparent=color[3] < 255)
    canvas.clear(color)
    return canvas


def middle(canvas):
    return list(canvas.surface.get_at((12, 12)))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("style", [{}, {"scale": 1.5, "flip_y": True}, {"angle": 30}])
def test_an_image_is_blended_by_the_formula(mode, style):
    for below, above, alpha in itertools.product([0, 40, 255], [120, 255], [1, 0.5]):
        under, over = (200, 100, 20, below), (100, 220, 60, above)
        canvas = canvas_of(under)
        canvas.image(square(over), (6, 6), alpha=alpha, blend_mode=mode, **style)
        assert middle(canvas) == expected(under, over, mode, alpha), (under, over, alpha)
        assert canvas.surface.get_at((0, 0)) == under


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("below", [40, 255])
def test_a_swarm_is_blended_by_the_formula_and_what_follows_is_normal(mode, below):
    under, over = (200, 100, 20, below), (100, 220, 60, 120)
    swarm, canvas = ht.World().add_swarm(ht.Circle(0, 0, 2)), canvas_of(under)
    swarm.spawn(12, 12)
    canvas.swarm(swarm, square(over), blend_mode=mode)
    assert middle(canvas) == expected(under, over, mode)
    canvas.box((0, 0, 24, 24), (1, 2, 3))
    assert middle(canvas) == [1, 2, 3, 255]


def test_a_pygame_surface_of_any_depth_takes_a_blend_mode():
    swarm, target = ht.World().add_swarm(ht.Circle(0, 0, 2)), pygame.Surface((9, 9), depth=24)
    swarm.spawn([4, 4], [4, 4])
    ht.draw_swarm(target, swarm, square((10, 20, 200)).surface, blend_mode="add")
    assert target.get_at((4, 4))[:3] == (20, 40, 255)


def test_a_bad_mode_is_named_and_a_failed_call_leaves_no_mode_behind():
    canvas = canvas_of((9, 9, 9, 255))
    with pytest.raises(ValueError, match="Did you mean 'multiply'"):
        canvas.image(square("red"), blend_mode="multipy")
    with pytest.raises(TypeError):
        canvas.image(7, blend_mode="add")
    canvas.image(square((1, 2, 3)), (6, 6))
    assert middle(canvas) == [1, 2, 3, 255]
