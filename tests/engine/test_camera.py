import numpy as np
import pygame
import pytest

import hantei as ht


def followed(x=0, y=0, velocity=(0, 0), **options):
    game = ht.Game(ht.Scene, size=(160, 120))
    target = ht.GameObject(x, y, size=(10, 10), velocity=velocity, color="white")
    game.scene.camera.follow(game.scene.add(target), **options)
    return game, game.scene.camera, target


def run(game, steps):
    for _ in range(steps):
        game.step()


def white_pixels(game, blend=1):
    return np.argwhere(pygame.surfarray.array_red(game.render(blend)) == 255).tolist()


@pytest.mark.parametrize("zoom", [1, 1.3])
@pytest.mark.parametrize("image", [None, ht.Image.from_text("o", {"o": "white"}, 9)])
def test_a_locked_target_keeps_its_pixel(zoom, image):
    game, camera, target = followed(-100.3, 0, (1.37, 0.61))
    camera.zoom, target.image = zoom, image
    first = white_pixels(game)
    assert len(first) >= 81
    game.step()
    for step in range(120):
        game.step()
        assert white_pixels(game, step * 0.37 % 1) == first


@pytest.mark.parametrize("zoom", [0.5, 1.3, 2.5])
def test_plain_tiles_show_no_seams(zoom):
    game = ht.Game(ht.Scene, size=(80, 60))
    game.scene.background = "magenta"
    game.scene.world.add_tiles(ht.TileMap.from_text("\n".join(["#" * 14] * 12), tile_size=16))
    game.scene.camera.zoom = zoom
    for step in range(25):
        game.scene.camera.center = (100 + step / 10, 90 + step / 10)
        assert not (pygame.surfarray.array3d(game.render()) == (255, 0, 255)).all(axis=2).any()


def test_the_view_stays_still_while_the_target_is_in_the_dead_zone():
    game, camera, _ = followed(velocity=(2, 0), dead_zone=(40, 40))
    run(game, 10)
    assert camera.center == (5, 5)
    run(game, 5)
    assert camera.center == (15, 5)


def test_look_ahead_leads_the_way_the_target_goes():
    game, camera, target = followed(velocity=(-2, 0), look_ahead=30)
    run(game, 300)
    assert camera.center.x - target.center.x == pytest.approx(-30, abs=0.01)


def test_smoothing_closes_a_share_of_the_gap():
    game, camera, target = followed(smoothing=0.75)
    target.move_by(40, 0)
    game.step()
    assert camera.center == (15, 5)


def test_bounds_hold_at_any_zoom_and_centre_a_small_level():
    game, camera, _ = followed(velocity=(100, 0))
    camera.bounds = ht.Box(0, 0, 400, 40)
    camera.zoom = 2
    run(game, 9)
    assert camera.visible_area == ht.Box(320, -10, 80, 60)


def test_screen_and_world_coordinates():
    _, camera, _ = followed(995, 495)
    camera.zoom = 2
    assert camera.to_world((0, 0)) == (960, 470)
    assert camera.to_screen((1010, 500)) == (100, 60)


def test_parallax_scrolls_by_a_share():
    _, camera, _ = followed(1075, 55)
    assert camera.view(ht.Canvas((160, 120)), 0.25).visible_area.x == 250


@pytest.mark.parametrize("smoothing", [0, 0.9])
def test_the_view_cuts_with_a_target_that_teleports_far(smoothing):
    game, _, target = followed(smoothing=smoothing)
    first = white_pixels(game)
    game.scene.after(1, lambda: target.teleport(900, 300))
    game.step()
    assert white_pixels(game, 0.5) == first


def test_shake_moves_only_the_picture_and_can_be_turned_off():
    game, camera, _ = followed()
    first = white_pixels(game)
    camera.shake(20, 10)
    game.step()
    assert white_pixels(game) != first
    assert camera.to_world((80, 60)) == (5, 5)
    game.settings.shake = False
    assert white_pixels(game) == first
    game.settings.shake = True
    run(game, 10)
    assert white_pixels(game) == first


def test_a_class_cannot_be_followed():
    with pytest.raises(ValueError, match="follows a GameObject or a Body, not <class"):
        ht.Game(ht.Scene).scene.camera.follow(ht.GameObject)
