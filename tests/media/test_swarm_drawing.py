import numpy as np
import PIL.Image
import pygame
import pytest

import hantei as ht


def picture(kind, size, seed=0):
    rng = np.random.default_rng(seed)
    rgba = rng.integers(1, 256, (*size[::-1], 4), np.uint8)
    clear = rng.random(size[::-1]) < 0.3
    if kind != "alpha":
        rgba[..., 3] = np.where(clear, 0, 255)
    with_alpha = pygame.image.frombytes(rgba.tobytes(), size, "RGBA")
    if kind in ("alpha", "cut out"):
        return with_alpha
    plain = pygame.Surface(size, depth=24 if kind == "key in 24 bits" else 32)
    plain.blit(with_alpha)
    if "key" in kind:
        plain.set_colorkey((0, 0, 0), pygame.RLEACCEL if "run" in kind else 0)
    if "faded" in kind:
        plain.set_alpha(100)
    return plain


def target(kind):
    depth, flags = {"16 bits": (16, 0), "with alpha": (32, pygame.SRCALPHA)}.get(kind, (32, 0))
    surface = pygame.Surface((90, 70), flags, depth)
    surface.fill((40, 90, 160, 200))
    if kind == "clipped":
        surface.set_clip((11, 7, 50, 41))
    return surface.subsurface((9, 13, 81, 57)) if kind == "part" else surface


def pixels(surface):
    whole = surface.get_parent() or surface
    return np.frombuffer(pygame.image.tobytes(whole, "RGBA"), np.uint8).astype(int)


def source_over(surface, image, corner):
    """By Pillow, as pygame's blit takes no account of the target's alpha."""
    below, above = (
        PIL.Image.frombytes("RGBA", each.size, pygame.image.tobytes(each, "RGBA"))
        for each in (surface, image)
    )
    above.putalpha(above.getchannel("A").point(lambda a: a * (image.get_alpha() or 255) // 255))
    layer = PIL.Image.new("RGBA", below.size)
    layer.paste(above, corner)
    result = np.asarray(PIL.Image.alpha_composite(below, layer)).swapaxes(0, 1)
    pygame.surfarray.pixels3d(surface)[:] = result[..., :3]
    pygame.surfarray.pixels_alpha(surface)[:] = result[..., 3]


@pytest.mark.parametrize("onto", ["plain", "clipped", "part", "with alpha", "16 bits"])
@pytest.mark.parametrize(
    "kind", ["opaque", "key", "run-length key", "key in 24 bits", "faded key", "cut out", "alpha"]
)
@pytest.mark.parametrize("size", [(8, 8), (5, 11), (120, 3)])
def test_a_swarm_is_drawn_as_pygame_would_blit_each_member(onto, kind, size):
    image, ours, theirs = picture(kind, size), target(onto), target(onto)
    swarm = ht.World().add_swarm(ht.Circle(0, 0, 4))
    corners = np.random.default_rng(1).integers(-20, 100, (60, 2))
    swarm.spawn(*(corners + np.array(size) / 2).T)
    ht.draw_swarm(ours, swarm, image)
    for corner in corners.tolist():
        if onto == "with alpha":
            source_over(theirs, image, corner)
        else:
            theirs.blit(image, corner)
    rounding = 4 if kind in ("alpha", "faded key") else 0
    assert np.abs(pixels(ours) - pixels(theirs)).max() <= rounding
    assert not ours.get_locked()


def dots():
    colors = [(250, 0, 0), (0, 250, 0), (0, 0, 250), (250, 250, 0)]
    images = [pygame.Surface((1, 1), depth=32) for _ in colors]
    for image, color in zip(images, colors, strict=True):
        image.fill(color)
    return colors, images


@pytest.mark.parametrize(
    ("by", "chosen"), [(None, [0, 1, 2, 3]), ("tag", [3, 0, 1, 3]), ("age", [0, 0, 2, 3])]
)
def test_pictures_are_chosen_by_heading_tag_or_age(by, chosen):
    (colors, images), surface = dots(), pygame.Surface((4, 1), depth=32)
    swarm = ht.World().add_swarm(ht.Box(0, 0, 1, 1), lifetime=40)
    swarm.spawn([0, 1, 2, 3], 0, [5, 1, -5, 0], [1, 5, 0, -5], tag=[3, 4, 1, -1])
    swarm.age = [0, 9, 20, 39]
    ht.draw_swarm(surface, swarm, images, by=by)
    assert [surface.get_at((x, 0))[:3] for x in range(4)] == [colors[i] for i in chosen]


def test_it_is_interpolated_and_seen_through_a_view_and_skips_what_is_not_a_number():
    world, surface = ht.World(), pygame.Surface((40, 40), depth=32)
    swarm = world.add_swarm(ht.Circle(0, 0, 1))
    swarm.spawn([100.25, 0, 0], 50.25, 8, 4)
    world.step()
    swarm.x[1:] = np.nan, np.inf
    ht.draw_swarm(surface, swarm, dots()[1][0], offset=(95, 45), zoom=2, blend=0.25)
    assert np.argwhere(pygame.surfarray.array2d(surface)).tolist() == [[14, 12]]


def test_a_picture_that_is_painted_on_is_drawn_anew():
    surface, image = pygame.Surface((1, 1), depth=32), dots()[1][0]
    swarm = ht.World().add_swarm(ht.Box(0, 0, 1, 1))
    swarm.spawn(0, 0)
    ht.draw_swarm(surface, swarm, image)
    image.fill((1, 2, 3))
    ht.draw_swarm(surface, swarm, image)
    assert surface.get_at((0, 0))[:3] == (1, 2, 3)
