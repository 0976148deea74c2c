import numpy as np
import pygame
import pytest

import hantei as ht

ZOOMS = [0.5, 1, 1.3, 2.5]
GREEN = ht.Image.from_text("g", {"g": "green"}, scale=16)


def pixels(canvas):
    return pygame.surfarray.array3d(canvas.surface)


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("start", [-100.3, 9_999_000.3])
@pytest.mark.parametrize("lead", [15, 15.5])
def test_a_target_under_a_locked_camera_never_changes_pixel(zoom, start, lead):
    canvas = ht.Canvas((96, 96))
    frames = set()
    for step in range(150):
        x = start + 1.37 * step
        canvas.clear()
        view = canvas.view(x - lead, x - lead, zoom)
        view.image(GREEN, (x, x))
        view.image(GREEN, (x, x), anchor="center", angle=30, scale=0.7)
        view.box((x, x, 5, 7), "red")
        view.circle((x, x), 3, "white")
        view.polygon([(x, x), (x + 9, x), (x, x + 9)], "blue")
        view.text("P1", (x, x), anchor="bottom", size=8)
        frames.add(canvas.surface.get_buffer().raw)
    assert len(frames) == 1


def tiles(draw_one):
    def draw(view):
        seen = view.visible_area
        for column in range(int(seen.left // 16), int(seen.right // 16) + 1):
            for row in range(int(seen.top // 16), int(seen.bottom // 16) + 1):
                draw_one(view, column * 16, row * 16)

    return draw


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize(
    "draw",
    [
        tiles(lambda view, x, y: view.image(GREEN, (x, y))),
        tiles(lambda view, x, y: view.box((x, y, 16, 16), "green")),
        lambda view: view.tiled(GREEN),
    ],
    ids=["images", "boxes", "tiled"],
)
def test_tiles_show_no_seams_as_the_camera_creeps(zoom, draw):
    canvas = ht.Canvas((64, 48))
    for step in range(-60, 60):
        canvas.clear("magenta")
        draw(canvas.view(step * 0.1, step * 0.07, zoom))
        assert not pixels(canvas)[:, :, 0].any()


@pytest.mark.parametrize("zoom", ZOOMS)
def test_see_through_tiles_do_not_overlap(zoom):
    canvas = ht.Canvas((200, 200))
    canvas.view(3.3, -7.7, zoom).tiled(GREEN, alpha=0.5)
    assert len(np.unique(pixels(canvas)[:, :, 1])) == 1


def test_a_view_knows_what_it_shows_and_leaves_the_screen_alone():
    canvas = ht.Canvas((100, 50))
    view = canvas.view(10, 20, 2)
    assert view.visible_area == ht.Box(10, 20, 50, 25)
    assert view.screen is canvas
    assert view.view(0, 0).screen is canvas
    view.box((15, 25, 1, 1), "white")
    assert np.argwhere(pixels(canvas)[:, :, 0]).tolist() == [[10, 10], [10, 11], [11, 10], [11, 11]]


def test_tiled_scrolls_and_keeps_to_its_box():
    stripes = ht.Image.from_text("rgb", {"r": (1, 0, 0), "g": (2, 0, 0), "b": (3, 0, 0)})
    canvas = ht.Canvas((8, 2))
    canvas.tiled(stripes, (-1, 0), (2, 0, 5, 1))
    assert pixels(canvas)[:, :, 0].T.tolist() == [[0, 0, 2, 3, 1, 2, 3, 0], [0] * 8]


def test_a_hugely_zoomed_image_shows_the_right_part():
    checks = ht.Image.from_text(["rg", "gr"], {"r": "red", "g": "blue"}, scale=100)
    canvas = ht.Canvas((40, 40))
    canvas.view(99.8, 99.8, 100).image(checks)
    assert pixels(canvas)[19:21, 19:21, 0].tolist() == [[255, 0], [0, 255]]


def test_what_is_kept_between_frames_stays_within_its_budget():
    canvas = ht.Canvas(pygame.Surface((64, 64), depth=24))  # The blitter would keep no copies.
    cache = canvas._caches.surfaces
    for frame in range(360):
        canvas.image(GREEN, (0, 0), angle=frame, scale=8)
    held = sum(kept.get_buffer().length for kept, _ in cache._entries.values())
    assert cache.budget / 2 < held <= cache.budget
    assert len(cache._entries) < 360
