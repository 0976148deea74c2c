"""The compiled blitter, a sprite list and pygame's own blits and transforms all draw alike."""

import random

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.cache import Cache
from hantei.media.graphics import surfaces
from hantei.media.graphics.compositing import ADD, MULTIPLY, NORMAL
from hantei.media.graphics.pygame_renderer import PygameRenderer
from hantei.media.graphics.renderers import renderer_for
from hantei.media.graphics.sprite_list import NO_TINT, SpriteList
from hantei.media.graphics.texture import Texture
from hantei.media.graphics.turning import EXTEND_LEFT

SIZE = 150, 110


def noise(rng, size, kind):
    numbers = np.random.default_rng(rng.getrandbits(32))
    rgba = numbers.integers(0, 256, (*size[::-1], 4), np.uint8)
    if kind == "opaque":
        rgba[..., 3] = 255
    elif kind == "cut out":
        rgba[..., 3] = np.where(rgba[..., 3] < 90, 0, 255)
    elif kind == "banded":  # Long clear and solid runs, as in a backdrop.
        bands = (np.arange(size[0]) + np.arange(size[1])[:, None] * 7) // 41 % 3
        rgba[..., 3] = np.choose(bands, [0, 255, rgba[..., 3]])
    return surfaces.fast_copy(pygame.image.frombytes(rgba.tobytes(), size, "RGBA"))


def texture(rng):
    kind = rng.choice(["opaque", "cut out", "alpha", "banded"])
    width = rng.randint(64, 200) if kind == "banded" else rng.choice([1, 3, 4, 7, 8, 13, 16, 33])
    return Texture(noise(rng, (width, rng.randint(1, 30)), kind))


def place(rng):
    return rng.randint(-40, 150), rng.randint(-30, 110)


def color(rng):
    return rng.choice([255, 255, rng.randrange(256)]) << 24 | rng.getrandbits(24)


def plain(rng):
    return "blit", texture(rng), *place(rng), rng.choice([255, 255, rng.randrange(256)])


def styled(rng):
    picture = texture(rng)
    own = picture.width, picture.height
    size = rng.choice([own, (rng.randint(1, 90), rng.randint(1, 90))])
    tint, flash = rng.choice([NO_TINT, color(rng)]), rng.choice([0, 0, 255, rng.randrange(256)])
    angle = rng.choice([0, 0, 90, 180, 270, rng.randrange(360), rng.randrange(360)])
    alpha = rng.choice([255, 255, rng.randrange(256)])
    flips = rng.randrange(4) | (rng.randrange(16) * EXTEND_LEFT if angle % 90 else 0)
    return "blit_styled", picture, *place(rng), *size, flips, tint, flash, angle, alpha


def huge(rng):
    w, h = (rng.choice([900, 5000, 3_000_000]) + rng.randrange(99) for _ in "wh")
    x, y = rng.randint(-w, 100), rng.randint(-h, 100)
    return "blit_styled", texture(rng), x, y, w, h, rng.randrange(4), color(rng), 0, 0, 255


def box(rng):
    return "fill", *place(rng), rng.randint(0, 70), rng.randint(0, 70), color(rng)


def round_box(rng):
    w, h = rng.randint(8, 120), rng.randint(8, 80)
    return "round_box", *place(rng), w, h, rng.randint(1, min(w, h)), rng.randrange(4), color(rng)


def polygons(rng):
    reach = rng.choice([20, 80, 190])
    figures = [
        [(rng.uniform(-reach, reach), rng.uniform(-reach, reach)) for _ in range(rng.randint(3, 7))]
        for _ in range(rng.randint(1, 2))
    ]
    return "polygons", figures, *place(rng), color(rng)


def pixels(surface):
    rgba = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(-1, 4).astype(int)
    return rgba * (rgba[:, 3:] > 0)


def twins(rng, kind="opaque"):
    ours = noise(rng, SIZE, kind)
    theirs = ours.copy()
    if rng.random() < 0.3:
        for each in ours, theirs:
            each.set_clip((11, 7, 101, 83))
    return ours, theirs


def is_left_to_sdl(call):
    """pygame hands a faded opaque picture to SDL, whose rounding depends on the processor."""
    return "blit" in call[0] and call[-1] < 255 and not surfaces.has_alpha(call[1].surface)


@pytest.mark.skipif(not ht.COMPILED, reason="with no compiler, pygame is what draws")
@pytest.mark.parametrize("mode", [NORMAL, ADD, MULTIPLY])
@pytest.mark.parametrize("onto", ["opaque", "cut out", "alpha"])
@pytest.mark.parametrize("make", [plain, styled, huge, box, round_box, polygons])
def test_the_blitter_draws_the_pixels_that_pygame_draws(make, onto, mode):
    rng = random.Random(5)
    usual = mode == NORMAL and onto != "alpha"
    for number in range((200 if make is styled else 60) // (1 if usual else 4)):
        (ours, theirs), (method, *arguments) = twins(rng, onto), make(rng)
        smooth = number % 4 > 0
        for each in renderer_for(ours, Cache(0), smooth), PygameRenderer(theirs, Cache(0), smooth):
            each.set_blend_mode(mode)
            getattr(each, method)(*arguments)
        rounding = 2 if usual and onto == "opaque" and is_left_to_sdl((method, *arguments)) else 0
        assert np.abs(pixels(ours) - pixels(theirs)).max() <= rounding, (number, arguments)


def test_a_list_draws_what_the_same_calls_draw_one_by_one_even_when_it_fills_up():
    rng = random.Random(6)
    ours, theirs = twins(rng)
    before = pixels(ours)
    sprites, direct = (
        SpriteList(renderer_for(ours, Cache(0), True), 16),
        renderer_for(theirs, Cache(0), True),
    )
    for number in range(100):
        method, *arguments = rng.choice([plain, styled, box, round_box, polygons])(rng)
        getattr(sprites, method)(*arguments)
        getattr(direct, method)(*arguments)
        if number < 16:
            assert (pixels(ours) == before).all()
    sprites.flush()
    assert sprites.count == 0
    assert (pixels(ours) == pixels(theirs)).all()


def test_wide_sprites_and_polygons_have_no_seam_between_strips():
    rng = random.Random(7)
    ours, theirs = (surfaces.blank((2300, 40), transparent=False) for _ in "ab")
    picture = Texture(noise(rng, (300, 9), "alpha"))
    for renderer in renderer_for(ours, Cache(0), True), PygameRenderer(theirs, Cache(0), True):
        renderer.polygons([[(-5, 0), (2299, 13), (1200, 39)]], 0, 0, 0xFF30C060)
        renderer.blit_styled(picture, -9, 3, 2200, 20, 1, NO_TINT, 0, 0, 255)
        renderer.blit_styled(picture, 0, 9, 2000, 30, 0, NO_TINT, 0, 1, 255)
    assert np.abs(pixels(ours) - pixels(theirs)).max() <= 1


@pytest.mark.parametrize("depth", [8, 16, 24])
def test_a_surface_in_another_format_is_drawn_on_too(depth):
    canvas = ht.Canvas(pygame.Surface((9, 9), depth=depth))
    canvas.image(ht.Image.from_text("w", {"w": "white"}), (1, 1), scale=2)
    canvas.box((5, 5, 2, 2), "white")
    assert np.count_nonzero(pygame.surfarray.array3d(canvas.surface)[..., 0]) == 8


def test_a_canvas_follows_its_surface_when_pygame_moves_the_pixels():
    canvas, other = ht.Canvas((64, 64)), pygame.Surface((64, 64), depth=32)
    canvas.box((0, 0, 4, 4), "red")
    canvas.surface.set_colorkey("black", pygame.RLEACCEL)
    other.blit(canvas.surface)  # SDL now encodes the surface, and frees its pixels.
    canvas.box((8, 8, 4, 4), "blue")
    canvas.surface.set_colorkey(None)
    assert [canvas.surface.get_at((n, n))[:3] for n in (1, 9)] == [(255, 0, 0), (0, 0, 255)]


def test_a_colour_key_given_to_an_image_after_it_was_drawn_is_obeyed():
    image, canvas = ht.Image.from_text("rb", {"r": "red", "b": "blue"}), ht.Canvas((2, 2))
    canvas.image(image)
    image.surface.set_colorkey("red")
    canvas.image(image, (0, 1))
    assert [canvas.surface.get_at((x, 1))[:3] for x in (0, 1)] == [(0, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize("far", [1e9, -1e9, 1e18, -1e300])
def test_what_is_very_far_away_draws_nothing(far):
    canvas, image = ht.Canvas((8, 8)), ht.Image.from_text("w", {"w": "white"})
    canvas.image(image, (far, 2), angle=far, scale=3)
    canvas.box((2, far, 3, 3), "white", radius=1)
    canvas.circle((far, far), 5, "white")
    canvas.polygon([(far, 0), (far, 9), (2 * far, 4)], "white")
    assert not pygame.surfarray.array3d(canvas.surface).any()
