import gc

import pygame
import pytest

import hantei as ht

PICTURE = ht.Image.from_text(["rgb", "b.r"], {"r": "red", "g": "lime", "b": (0, 0, 255, 99)}, 5)


class Plain(ht.GameObject):
    image = PICTURE
    velocity = (3.37, -1.21)


class OwnDraw(Plain):
    def draw(self, canvas):
        super().draw(canvas)


def pixels(kind, blend, attributes, zoom=1, flash=False):
    game = ht.Game(ht.Scene, size=(120, 90))
    game.scene.camera.teleport(50.4, 40.7)
    game.scene.camera.zoom = zoom
    for n in range(12):
        thing = game.scene.add(kind(n * 11.25 - 20, n * 7.5, **attributes))
        if flash:
            thing.flash()
    game.step()
    return pygame.image.tobytes(game.render(blend), "RGB")


@pytest.mark.parametrize("blend", [1, 0.4])
@pytest.mark.parametrize(
    "attributes",
    [
        {},
        {"size": (21, 8), "hit_scale": 0.7},
        {"shape": ht.Circle(0, 0, 6), "image_offset": (3, -4)},
        {"flip_x": True},
        {"flip_y": True},
        {"angle": 30},
        {"scale": 2},
        {"alpha": 0.5},
        {"parallax": 0.5},
        {"kind": None},
    ],
)
def test_the_short_cut_for_plain_images_draws_the_same_pixels(attributes, blend):
    assert pixels(Plain, blend, attributes) == pixels(OwnDraw, blend, attributes)


@pytest.mark.parametrize("options", [{"zoom": 1.5}, {"flash": True}])
def test_zoom_and_flash_still_change_a_plain_image(options):
    changed = pixels(Plain, 1, {}, **options)
    assert changed == pixels(OwnDraw, 1, {}, **options) != pixels(Plain, 1, {})


def test_drawing_a_crowd_does_not_wake_the_garbage_collector():
    game = ht.Game(ht.Scene)
    for n in range(1000):
        game.scene.add(Plain(n % 600, n % 400))
    game.render()
    gc.collect(0)
    before = [generation["collections"] for generation in gc.get_stats()]
    game.render()
    assert [generation["collections"] for generation in gc.get_stats()] == before
