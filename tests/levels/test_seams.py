"""Pictures that meet in the world leave no background between them on screen."""

import itertools
import random

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.graphics import renderers
from hantei.media.level_art.layers import LevelArt
from tests.levels.making import H, objects, tmx

VIEWS = [(0, 0, 1), (0.5, 0.25, 1), (-3.3, 1.7, 1.2), (2.1, -0.6, 0.7), (0.3, 0.9, 2.37)]
GRID = list(itertools.product(range(3), repeat=2))


def gaps(surface, view, corner, size, angle=0):
    """How many black pixels lie well inside a box that is turned about its top-left."""
    left, top, zoom = view
    x, y = (np.indices(surface.size) + 0.5) / zoom + np.reshape([left, top], (2, 1, 1))
    (cosine, sine), x, y = ht.Vec(1, 0).rotated(angle), x - corner[0], y - corner[1]
    u, v, rim = x * cosine + y * sine, y * cosine - x * sine, 2 / zoom
    inside = (rim < u) & (u < size[0] - rim) & (rim < v) & (v < size[1] - rim)
    assert inside.sum() > 500
    return np.count_nonzero(inside & ~pygame.surfarray.array3d(surface).any(axis=2))


@pytest.mark.parametrize("angle", [0, 45, 90, 180, 17.3, -120])
@pytest.mark.parametrize(("w", "h", "flips"), [(32, 32, 0), (21.4, 13, H)])
def test_tile_objects(tmp_path, angle, w, h, flips):
    feet = [ht.Vec(140, 140) + ht.Vec(x * w, (y + 1) * h).rotated(angle) for x, y in GRID]
    inside = "".join(
        f'<object gid="{4 | flips}" x="{x}" y="{y}" width="{w}" height="{h}" rotation="{angle}"/>'
        for x, y in feet
    )
    art = LevelArt(ht.load_level(tmx(tmp_path, objects(inside))))
    for view in VIEWS:
        canvas = ht.Canvas((int(280 * view[2]),) * 2)
        art.draw(canvas.view(*view))
        assert gaps(canvas.surface, view, (140, 140), (3 * w, 3 * h), angle) == 0, view


def test_a_huge_turned_tile_is_drawn_where_it_is_seen(tmp_path):
    inside = '<object gid="4" x="-900" y="3000" width="9000" height="9000" rotation="-30"/>'
    canvas = ht.Canvas((40, 40))
    LevelArt(ht.load_level(tmx(tmp_path, objects(inside)))).draw(canvas)
    assert gaps(canvas.surface, (0, 0, 1), (0, 0), (40, 40)) == 0


WHITE = ht.Image.from_text("w", {"w": "white"}, 16)


class Black(ht.Scene):
    background = "black"


@pytest.mark.parametrize(
    "look",
    [
        {"size": (16, 16), "color": "white"},
        {"image": WHITE, "flip_x": True},
        {"image": WHITE, "angle": 90},
        {"image": WHITE, "scale": (1.33, -0.9)},
        {"image": WHITE, "scale": 1.15, "angle": 180, "flip_y": True},
    ],
)
def test_game_objects(look):
    for left, top, zoom in VIEWS:
        game = ht.Game(Black, size=(160, 160))
        box = game.scene.add(ht.GameObject(-99, -99, **look)).bounds
        w, h = box.w, box.h
        for x, y in GRID:
            game.scene.add(ht.GameObject(5.3 + x * w, 5.6 + y * h, **look))
        game.scene.camera.zoom = zoom
        game.scene.camera.teleport(left + 80 / zoom, top + 80 / zoom)
        assert gaps(game.render(), (left, top, zoom), (5.3, 5.6), (3 * w, 3 * h)) == 0


@pytest.mark.parametrize("angle", [45, 30, 1, 89, 200, -63])
@pytest.mark.parametrize("scale", [1, (1.33, -0.9)])
def test_turned_game_objects(angle, scale):
    w, h = (16, 16) if scale == 1 else (16 * 1.33, 16 * 0.9)
    for left, top, zoom in VIEWS:
        game = ht.Game(Black, size=(int(160 * zoom),) * 2)
        for x, y in GRID:
            center = ht.Vec(80.3, 80.6) + ht.Vec((x + 0.5) * w, (y + 0.5) * h).rotated(angle)
            game.scene.add(ht.GameObject(center=center, image=WHITE, angle=angle, scale=scale))
        game.scene.camera.zoom, half = zoom, int(160 * zoom) / 2 / zoom
        game.scene.camera.teleport(left + half, top + half)
        assert gaps(game.render(), (left, top, zoom), (80.3, 80.6), (3 * w, 3 * h), angle) == 0


@pytest.mark.parametrize("compiled", [True, False])
def test_images_of_mixed_sizes_and_quarter_turns(compiled, monkeypatch):
    if not compiled:
        monkeypatch.setattr(renderers, "COMPILED", False)
    rng = random.Random(3)
    for _ in range(80):
        angle, view = rng.choice([0, 45, rng.randrange(360)]), rng.choice(VIEWS)
        xs, ys = (np.cumsum([0, *rng.choices(range(14, 21), k=3)]).tolist() for _ in "xy")
        corner = ht.Vec(rng.uniform(89, 90), rng.uniform(89, 90))
        canvas = ht.Canvas((int(180 * view[2]),) * 2)
        for x, y in GRID:
            w, h, quarters = xs[x + 1] - xs[x], ys[y + 1] - ys[y], rng.randrange(4)
            picture = pygame.Surface((h, w) if quarters % 2 else (w, h))
            picture.fill("white")
            picture = rng.choice([picture, ht.Image(picture)])
            center = corner + ht.Vec(xs[x] + w / 2, ys[y] + h / 2).rotated(angle)
            canvas.view(*view).image(picture, center, anchor="center", angle=angle + 90 * quarters)
        assert gaps(canvas.surface, view, corner, (xs[-1], ys[-1]), angle) == 0


def test_a_turned_image_keeps_its_pixels_as_it_moves_and_grows_by_under_one():
    colors = {"r": "red", "w": "white"}
    solid, clear = (
        ht.Image.from_text("rw\nwr", colors, 8),
        ht.Image.from_text("...\n.w.\n...", colors, 7),
    )
    shapes = set()
    for dx, dy in itertools.product([-0.49, -0.2, 0, 0.3, 0.49], repeat=2):
        canvases = ht.Canvas((40, 40)), ht.Canvas((40, 40))
        for canvas, image in zip(canvases, (solid, clear), strict=True):
            canvas.image(image, (10 + dx, 10 + dy), angle=30)
        covered = np.count_nonzero(pygame.surfarray.array_red(canvases[0].surface))
        assert 16**2 - 4 <= covered < (17**2 if dx or dy else 16**2 + 5)
        shapes.add(pygame.image.tobytes(canvases[1].surface, "RGB"))
    assert len(shapes) == 1
