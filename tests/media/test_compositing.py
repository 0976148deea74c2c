"""Blend modes, and drawing on a see-through canvas, against the W3C's formulas in floats."""

import itertools

import pygame
import pytest

import hantei as ht
from hantei.media.level_art.layers import LevelArt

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


def tiles(canvas, color):
    level = ht.load_level("##\n##", tile_size=12)
    LevelArt(level, {"#": square(color)}).draw(canvas.view(-1, -1, 1.3))


def faded_surface(canvas, color):
    surface = pygame.Surface((24, 24))
    surface.fill(color[:3])
    surface.set_alpha(color[3])
    canvas.image(surface)


DRAWINGS = {
    "box": lambda canvas, color: canvas.box((2, 2, 20, 20), color),
    "round box": lambda canvas, color: canvas.box((2, 2, 20, 20), color, radius=4),
    "circle": lambda canvas, color: canvas.circle((12, 12), 9, color),
    "large circle": lambda canvas, color: canvas.circle((-60, -60), 110, color),
    "polygon": lambda canvas, color: canvas.polygon([(0, 0), (24, 9), (9, 24)], color),
    "line": lambda canvas, color: canvas.line((2, 1), (22, 23), color, 5),
    "thin line": lambda canvas, color: canvas.line((2, 1), (22, 20), color),
    "long line": lambda canvas, color: canvas.line((-200, -190), (200, 210), color, 3),
    "gradient": lambda canvas, color: canvas.gradient((0, 0, 24, 24), color, color),
    "text": lambda canvas, color: canvas.text("M", (2, 0), size=21, color=color),
    "outlined text": lambda canvas, color: canvas.text("M", (2, 0), color=color, outline=True),
    "tiled": lambda canvas, color: canvas.tiled(square(color[:3]), alpha=color[3] / 255),
    "tiles": tiles,
    "surface": faded_surface,
}


@pytest.mark.parametrize("name", DRAWINGS)
@pytest.mark.parametrize("below", [0, 40])
def test_painting_on_a_see_through_canvas_looks_as_drawing_directly_does(name, below):
    for above in 128, 255:
        paper = canvas_of((250, 0, 0, below) if below else (0, 0, 0, 0))
        direct, indirect = canvas_of((240, 240, 240, 255)), canvas_of((240, 240, 240, 255))
        direct.box((0, 0, 24, 24), (250, 0, 0, below))
        for canvas in paper, direct:
            DRAWINGS[name](canvas, (0, 120, 250, above))
        indirect.image(paper.to_image())
        ours, theirs = (pygame.surfarray.array3d(each.surface) for each in (indirect, direct))
        assert theirs[..., 0].min() < 150
        assert abs(ours.astype(int) - theirs).max() <= 4


def test_a_faded_opaque_picture_keeps_its_colour_on_a_transparent_canvas():
    canvas = ht.Canvas((24, 24), transparent=True)
    canvas.image(square((200, 200, 200)), (6, 6), alpha=0.5)
    assert middle(canvas) == [200, 200, 200, 128]


@pytest.mark.parametrize("outline", [None, (0, 250, 0, 90)])
def test_a_labels_see_through_parts_blend_as_they_would_one_by_one(outline):
    """The size is one at which the letters have soft edges."""
    shadow, whole = (250, 0, 0, 60), canvas_of((240, 240, 240, 255))
    whole.text("M", (3, 0), size=19, color="blue", shadow=shadow, outline=outline)
    under = canvas_of((240, 240, 240, 255))
    solid = ht.Canvas((24, 24), transparent=True)
    solid.text("M", (5, 2), size=19, color=shadow[:3], outline=outline and shadow[:3])
    under.image(solid.to_image(), alpha=shadow[3] / 255)
    under.text("M", (3, 0), size=19, color="blue", outline=outline)
    ours, theirs = (pygame.surfarray.array3d(each.surface) for each in (whole, under))
    assert abs(ours.astype(int) - theirs).max() <= 4
