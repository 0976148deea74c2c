"""Tiles while the view moves and zooms, and tile maps that came from no file."""

import gc
import random
import weakref
from functools import partial

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.level_art import stretching
from hantei.media.level_art.layers import LevelArt
from hantei.media.level_art.placed_images import BoxIndex
from hantei.media.level_art.tile_maps import draw_plain_tiles
from hantei.physics.tiles.reading import cells_within, tiles_of
from tests.levels.making import BLUE, FIXTURES, GREEN, MAGENTA, RED, layer, tmx

TERRAIN = "\n".join("".join(random.Random(row).choices("..###/\\-H^", k=60)) for row in range(40))


def shown(draw, left=0, top=0, zoom=1, size=(96, 64)):
    canvas = ht.Canvas(size)
    canvas.clear(MAGENTA)
    draw(canvas.view(left, top, zoom))
    return pygame.surfarray.array3d(canvas.surface)


def bare(tiles):
    return partial(draw_plain_tiles, tiles=tiles)


def copy_of(tiles):
    copy = ht.TileMap(tiles.tile_size, tiles.origin)
    for cell in tiles.cells():
        copy.set(*cell)
    return copy


def test_every_cell_shows_its_own_tile_between_its_rounded_edges(tmp_path):
    ids = np.random.default_rng(1).integers(0, 4, (40, 40))
    art = LevelArt(ht.load_level(tmx(tmp_path, layer(ids.tolist()), size=(40, 40))))
    colors = np.array([MAGENTA, RED, GREEN, BLUE])
    for frame in range(60):
        left, top, zoom = 3.3 * frame, 2.1 * frame, 0.17 * 1.06**frame
        columns, rows = (
            np.floor((np.arange(41) * 16 - start) * zoom + 0.500001).searchsorted(
                np.arange(side), "right"
            )
            for start, side in ((left, 96), (top, 64))
        )
        assert (
            shown(art.draw, left, top, zoom) == colors[ids.T[np.ix_(columns - 1, rows - 1)]]
        ).all()


def test_plain_ground_has_no_seams_at_any_zoom():
    ground = ("#" * 50 + "\n") * 50
    for draw in (
        LevelArt(ht.load_level(ground, tile_size=16)).draw,
        bare(ht.TileMap.from_text(ground, (16.5, 13))),
    ):
        for frame in range(50):
            picture = shown(draw, 10 + frame / 7, 10 + frame / 3, 0.14 * 1.13**frame)
            assert not (picture == MAGENTA).all(axis=2).any()


@pytest.mark.parametrize("source", [TERRAIN, FIXTURES / "rooms/room.tmx", FIXTURES / "house.ldtk"])
def test_a_frame_does_not_depend_on_the_frames_before_it(source):
    level = ht.load_level(source, **({"tile_size": 16} if source is TERRAIN else {}))
    tiles, art, chance = level.tiles, LevelArt(level), random.Random(1)
    left, top, zoom = 0, 0, 1
    for frame in range(24):
        left, top = left + chance.uniform(-9, 18), top + chance.uniform(-6, 9)
        zoom *= chance.choice([1, 0.8, 1.25, 1.01])
        if frame % 6 == 5:
            tiles.set(*tiles.cell_at(left + 20, top + 20), chance.choice([None, ht.Tile()]))
        view = left, top, zoom
        kept, fresh = (partial(each.draw, seconds=frame / 9) for each in (art, LevelArt(level)))
        assert (shown(kept, *view) == shown(fresh, *view)).all()
        assert (shown(bare(tiles), *view) == shown(bare(copy_of(tiles)), *view)).all()


def test_a_bare_map_shades_open_sides_and_follows_edits_left_of_its_origin():
    tiles = ht.TileMap(16, origin=(5, -3))
    tiles.paste(-17, -17, np.zeros((2, 2), int), [ht.Tile()])

    def at(x, y):
        return tuple(shown(bare(tiles), 5 - 17 * 16, -3 - 17 * 16)[x, y])

    turf, body, shade = ht.palette.LIME, ht.palette.BROWN, ht.palette.BARK
    assert [at(8, 0), at(8, 16), at(0, 22), at(15, 22)] == [turf, body, shade, body]
    assert [at(31, 22), at(8, 31), at(32, 22)] == [shade, shade, MAGENTA]
    tiles.set(-17, -17, None)
    tiles.set(-16, -16, None)
    assert [at(8, 0), at(8, 16), at(15, 22)] == [MAGENTA, turf, shade]


def test_drawing_a_bare_map_does_not_keep_it_alive():
    tiles = ht.TileMap.from_text("#")
    shown(bare(tiles))
    gone = weakref.ref(tiles)
    del tiles
    gc.collect()
    assert gone() is None


def test_far_apart_cells_and_an_empty_map_can_be_seen_from_any_distance():
    tiles = ht.TileMap(16)
    assert (shown(bare(tiles)) == MAGENTA).all()
    tiles.set(0, 0, ht.Tile())
    tiles.set(500_000, 500_000, ht.Tile())
    shown(bare(tiles), zoom=1.1e-5)
    assert tuple(shown(bare(tiles), 8_000_008, 8_000_000, 300)[0, 0]) == ht.palette.LIME


def test_a_long_zoom_keeps_only_its_latest_pictures():
    art = LevelArt(ht.load_level(TERRAIN, tile_size=16))
    for size in range(60, 15, -1):
        shown(art.draw, zoom=size / 16)
    assert max(picture.width for picture, *_ in art._renderer.cache._entries.values()) <= 20


def test_cells_read_as_arrays_are_those_that_the_map_lists():
    tiles = ht.TileMap(1)
    ids = np.random.default_rng(2).integers(0, 3, (70, 70))
    tiles.paste(-35, -35, ids, [None, ht.Tile(), ht.Tile("ladder")])
    for left, top, right, bottom in ((-17, -16, 15, 16), (-99, 3, 99, 3), (50, 50, 60, 60)):
        found = zip(*cells_within(tiles, left, top, right, bottom), strict=True)
        box = ht.Box(left, top, right - left + 1, bottom - top + 1)
        assert {(c, r, tiles_of(tiles)[n]) for c, r, n in found} == set(tiles.cells(box))


@pytest.mark.parametrize(
    ("zone", "color", "alpha"),
    [(ht.Zone(water=True), ht.palette.SKY, 110), (ht.Zone(wind=(1, 0)), ht.palette.CLOUD, 24)],
)
def test_a_zone_tile_is_a_see_through_fill_and_not_ground(zone, color, alpha):
    level = ht.load_level(".\n#", tile_size=16)
    level.tiles.set(0, 0, ht.Tile("empty", zone=zone))
    expected = np.add(MAGENTA, np.subtract(color, MAGENTA) * alpha / 255)
    for draw in (LevelArt(level).draw, bare(level.tiles)):
        picture = shown(draw)
        assert picture[8, 8] == pytest.approx(expected, abs=2)
        assert tuple(picture[8, 16]) == ht.palette.LIME


@pytest.mark.skipif(not ht.COMPILED, reason="there is only pygame")
@pytest.mark.parametrize("name", ["rooms/room.tmx", "house.ldtk", "steps.txt"])
def test_the_blitter_and_pygame_draw_the_same_tiles(monkeypatch, name):
    level = ht.load_level(FIXTURES / name)
    views = [(-3.3, 7.7, zoom, (200, 150)) for zoom in (0.6, 1, 1.37, 3, 70)]
    for alpha in (1, 0.5):
        for each in level.layers:
            each.alpha = alpha
        monkeypatch.setattr(stretching, "COMPILED", True)
        compiled = [shown(LevelArt(level).draw, *view) for view in views]
        monkeypatch.setattr(stretching, "COMPILED", False)
        assert np.array_equal(compiled, [shown(LevelArt(level).draw, *view) for view in views])


def test_a_large_stretched_picture_does_not_wobble_as_it_scrolls(tmp_path):
    body = '<imagelayer><image source="tiles.png"/></imagelayer>'
    art, zoom = LevelArt(ht.load_level(tmx(tmp_path, body))), 29.3
    whole = shown(art.draw, 0, 8, zoom, (1900, 4))
    for left in range(0, 1600, 37):
        assert (shown(art.draw, left / zoom, 8, zoom, (300, 4)) == whole[left : left + 300]).all()


@pytest.mark.parametrize("count", [0, 40, 700])
def test_the_boxes_in_view_are_found_once_each_and_in_order(count):
    chance = random.Random(count)
    boxes = [
        ht.Box(*(chance.uniform(-2000, 2000) for _ in "xy"), *chance.choices([9, 300, 5000], k=2))
        for _ in range(count)
    ]
    index = BoxIndex((box.x, box.y, box.w, box.h) for box in boxes)
    for view in (ht.Box(-300, -50, 640, 480), ht.Box(-9e4, -9e4, 2e5, 2e5), ht.Box(9e4, 0, 9, 9)):
        expected = [n for n, box in enumerate(boxes) if ht.overlaps(box, view)]
        assert index.within(view).tolist() == expected
