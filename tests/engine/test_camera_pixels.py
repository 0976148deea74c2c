"""How a camera's view falls on pixels: rounding, parallax and shake."""

from itertools import pairwise

import numpy as np
import pytest

import hantei as ht
from tests.engine.test_cameras import BLUE, GREEN, RED, WHITE, box_of, pixels

ZOOMS = [1, 1.3, 2, 0.75]
PICTURE = ht.Image.from_text("o", {"o": RED}, 9)


def new_game():
    game = ht.Game(ht.Scene, size=(160, 120), seed=1)
    return game, game.scene, game.scene.camera


def frames(game, steps):
    for _ in range(steps):
        game.step()
        yield from (pixels(game, blend) for blend in (0.4, 1))


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_hero_keeps_its_distance_from_a_post_while_the_camera_catches_up(zoom):
    game, scene, camera = new_game()
    hero = scene.add(ht.GameObject(102.47, 60, size=(8, 8), color=RED))
    scene.add(ht.GameObject(90, 60, size=(10, 8), color=GREEN))
    camera.zoom = zoom
    camera.follow(hero, smoothing=0.9)
    camera.teleport(85, 50)
    seen = [(box_of(each, RED), box_of(each, GREEN)) for each in frames(game, 30)]
    assert len({(hero[0] - post[0], hero[1] - post[1]) for hero, post in seen}) == 1
    assert seen[0] != seen[-1]


@pytest.mark.parametrize("zoom", ZOOMS)
def test_everything_still_moves_as_one_behind_a_runner(zoom):
    game, scene, camera = new_game()
    scene.load_level("#/.\n.-#", tile_size=7.5, offset=(70.3, 40.6))
    camera.bounds, camera.zoom = None, zoom
    scene.world.add_tiles(ht.TileMap(5, (0.3, 0.6))).set(20, 14, ht.Tile())
    scene.world.add_solid(ht.Circle(100.2, 50.7, 3))
    scene.add(ht.GameObject(80.4, 70.2, size=(7, 7), image=PICTURE))
    scene.add(ht.GameObject(95.4, 60.8, size=(7, 5), angle=30))
    scene.add_swarm(ht.Circle(0, 0, 2)).spawn([75.0, 80.5, 90.26], 60.0)
    scene.burst((70.7, 70.1), speed=0, steps=9999)

    def draw(canvas):
        view = camera.view(canvas)
        view.box((66.6, 50.2, 3.3, 4.4), BLUE)
        view.line((66.1, 56.2), (72.9, 66.6), BLUE)
        view.text("a", (101.3, 38.8), size=8)

    scene.draw = draw
    runner = scene.add(ht.GameObject(80, 55, velocity=(0.37, 0.11)))
    camera.follow(runner, smoothing=0.5)
    pictures = []
    for picture in frames(game, 12):
        xs, ys = np.nonzero((picture != picture[0, 0]).any(axis=2))
        pictures.append(picture[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1])
    assert len({each.shape for each in pictures}) == 1
    assert np.ptp(pictures, axis=0).max() <= 1  # pygame rounds the shades of a thin line by place.


@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("options", [{}, {"smoothing": 0.6}, {"dead_zone": (11, 11)}])
def test_a_runner_and_what_runs_with_it_do_not_tremble(zoom, options):
    game, scene, camera = new_game()
    speed = (1.37, -0.61)
    hero = scene.add(ht.GameObject(0.2, 0, size=(10, 10), velocity=speed, image=PICTURE))
    scene.add(ht.GameObject(14.4, 3.3, size=(5, 5), velocity=speed, color=GREEN))
    scene.world.add_solid(ht.Box(-9.3, 14.6, 20, 4), velocity=speed)
    camera.zoom = zoom
    camera.follow(hero, **options)
    for _ in range(60):
        game.step()
    assert all(np.array_equal(a, b) for a, b in pairwise(frames(game, 15)))


@pytest.mark.parametrize("zoom", ZOOMS)
def test_the_world_never_steps_back_and_a_locked_target_keeps_its_pixel_as_it_stops(zoom):
    game, scene, camera = new_game()
    hero = scene.add(ht.GameObject(0, 0, size=(5, 5), image=PICTURE))
    scene.add(ht.GameObject(20.3, 15, size=(5, 5), color=GREEN))
    camera.zoom = zoom
    camera.follow(hero)
    seen = []
    for speed in (0.3, 0, 1.21, 0, 0.07, 0):
        hero.vx = speed
        seen += [(box_of(each, RED), box_of(each, GREEN)[0]) for each in frames(game, 4)]
    assert len({hero for hero, _ in seen}) == 1
    assert all(a[1] >= b[1] for a, b in pairwise(seen))


@pytest.mark.parametrize("zoom", [0.5, 2, 3])
@pytest.mark.parametrize("parallax", [0.25, (0.5, 1), (0, 1), 2])
def test_parallax_zooms_about_the_middle(zoom, parallax):
    game, scene, camera = new_game()
    scene.add(ht.GameObject(76, 56, size=(8, 8), color=RED, parallax=parallax))
    camera.zoom = zoom
    for pan in (0, 8):
        camera.teleport(80 + pan, 60)
        x, y, w, h = box_of(pixels(game), RED)
        assert (x + w / 2, y + h / 2) == (80 - pan * zoom * np.ravel(parallax)[0], 60)


@pytest.mark.parametrize("zoom", [1, 1.3])
@pytest.mark.parametrize("size", [(160, 120), (163, 400), (900, 900)])
@pytest.mark.parametrize("corner", [0, 9999])
def test_a_shake_shows_nothing_beyond_the_bounds_and_still_shakes(zoom, size, corner):
    game, scene, camera = new_game()
    scene.background, bounds = BLUE, ht.Box(0.4, 0, *size)
    scene.draw_background = lambda canvas: camera.view(canvas).box(bounds, WHITE)
    camera.bounds, camera.zoom = bounds, zoom
    camera.teleport(corner, corner)
    scene.add(ht.GameObject(*camera.center, size=(4, 4), color=RED))
    scene.add(ht.GameObject(0, 0, size=(3, 3), color=GREEN, parallax=0))
    camera.shake(9, 8)
    pictures = list(frames(game, 8))
    assert {(box_of(each, BLUE), box_of(each, GREEN)) for each in pictures} == {
        (None, (0, 0, 3, 3))
    }
    assert len({box_of(each, RED) for each in pictures}) >= 5
