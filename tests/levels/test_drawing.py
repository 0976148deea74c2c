import base64

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.level_art.layers import LevelArt
from tests.levels.making import (
    BLUE,
    CYAN,
    DIAGONAL,
    FIXTURES,
    GREEN,
    MAGENTA,
    RED,
    WHITE,
    YELLOW,
    A,
    B,
    C,
    D,
    H,
    V,
    layer,
    objects,
    picture,
    quarters,
    sheet,
    tmx,
)

BLACK = (0, 0, 0)
TALL = sheet().replace('tileheight="16"', 'tileheight="32"')


def seen(art, left=0, top=0, zoom=1, seconds=0, size=(32, 32)):
    canvas = ht.Canvas(size)
    art.draw(canvas.view(left, top, zoom), seconds)
    return lambda x, y: tuple(canvas.surface.get_at((int(x), int(y))))[:3]


@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        (0, [A, B, C, D]),
        (H, [B, A, D, C]),
        (V, [C, D, A, B]),
        (H | V, [D, C, B, A]),
        (DIAGONAL, [A, C, B, D]),
        (DIAGONAL | H, [C, A, D, B]),
        (DIAGONAL | V, [B, D, A, C]),
        (DIAGONAL | H | V, [D, B, C, A]),
    ],
)
def test_the_diagonal_flip_comes_first(tmp_path, flips, expected):
    assert quarters(picture(tmx(tmp_path, layer([[4 | flips]]), size=(1, 1)))) == expected


def test_margin_and_spacing(tmp_path):
    small = '<tileset firstgid="1" tilewidth="8" tileheight="8" margin="4" spacing="8">'
    at = picture(tmx(tmp_path, layer([[2, 5]]), small + '<image source="tiles.png"/></tileset>'))
    assert (at(7, 8), at(16, 15), at(8, 8), at(0, 7)) == (GREEN, YELLOW, BLACK, BLACK)


def test_a_collection_has_gaps_sub_rectangles_and_embedded_images(tmp_path):
    data = base64.b64encode((FIXTURES / "art/tiles.png").read_bytes()).decode()
    collection = f"""<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="2" columns="0">
        <tile id="40" x="16" y="16" width="16" height="16"><image source="tiles.png"/></tile>
        <tile id="50" x="32" width="16" height="16"><image><data>{data}</data></image></tile>
        </tileset>"""
    at = picture(tmx(tmp_path, layer([[41, 51]]), collection))
    assert (at(8, 8), at(24, 8)) == (CYAN, BLUE)


def test_a_large_tile_grows_upward_and_is_seen_from_outside_its_cell(tmp_path):
    tilesets = TALL.replace("<image", '<tileoffset x="4" y="-100"/><image')
    path = tmx(tmp_path, layer([[0]] * 9 + [[1]]), tilesets, size=(4, 10))
    at = seen(LevelArt(ht.load_level(path)), top=20)
    assert (at(4, 8), at(4, 24), at(3, 8), at(4, 7)) == (RED, YELLOW, BLACK, BLACK)


@pytest.mark.parametrize(("fill", "edge"), [("stretch", RED), ("preserve-aspect-fit", BLACK)])
def test_a_tileset_can_be_drawn_at_the_size_of_the_grid(tmp_path, fill, edge):
    tilesets = TALL.replace("name=", f'tilerendersize="grid" fillmode="{fill}" name=')
    at = picture(tmx(tmp_path, layer([[0], [1]]), tilesets))
    assert (at(8, 15), at(8, 18), at(8, 30), at(1, 18)) == (BLACK, RED, YELLOW, edge)


def test_render_order_decides_which_large_tile_is_on_top(tmp_path):
    for order, top in (("right-down", GREEN), ("right-up", YELLOW)):
        path = tmx(tmp_path, layer([[1], [2]]), TALL, attributes=f'renderorder="{order}"')
        assert picture(path)(8, 8) == top


def test_a_colour_key_is_see_through(tmp_path):
    path = tmx(tmp_path, layer([[2, 2]]) + layer([[7, 1]]), sheet(image='trans="ff00ff"'))
    assert [picture(path)(x, 8) for x in (8, 24)] == [GREEN, RED]


def test_tints_multiply_through_groups_and_their_alpha_comes_first(tmp_path):
    inner = layer([[8]], attributes='tintcolor="#80ff80ff" opacity="0.5"')
    at = picture(tmx(tmp_path, f'<group tintcolor="#ffff00">{inner}</group>'))
    assert at(8, 8) == pytest.approx((64, 32, 0), abs=2)


def test_a_hidden_group_hides_its_children(tmp_path):
    assert picture(tmx(tmp_path, f'<group visible="0">{layer([[1]])}</group>'))(8, 8) == BLACK


@pytest.mark.parametrize(
    ("mode", "expected"),
    [("multiply", GREEN), ("add", WHITE), ("screen", WHITE), ("difference", MAGENTA)],
)
def test_blend_modes(tmp_path, mode, expected):
    at = picture(tmx(tmp_path, layer([[5, 5]]) + layer([[6, 0]], attributes=f'mode="{mode}"')))
    assert (at(8, 8), at(24, 8)) == (expected, YELLOW)


def test_each_frame_of_an_animation_has_its_own_duration():
    art = LevelArt(ht.load_level(FIXTURES / "rooms/room.tmx"))
    colors = [seen(art, 48, 64, seconds=step / 60)(8, 8) for step in (0, 5, 6, 23, 24)]
    assert colors == [YELLOW, YELLOW, CYAN, CYAN, YELLOW]


def test_tile_objects_stretch_turn_and_fade(tmp_path):
    inside = """<object gid="4" x="0" y="0" width="32" height="16" rotation="90"/>
        <object gid="8" x="32" y="16" opacity="0.5"/><object gid="8" x="48" y="16" visible="0"/>"""
    at = picture(tmx(tmp_path, objects(inside)))
    assert quarters(at, 0, 0, 16, 32) == [C, A, D, B]
    assert (at(40, 8), at(56, 8)) == (pytest.approx((128,) * 3, abs=1), BLACK)


def test_objects_are_sorted_by_y_unless_the_layer_says_index(tmp_path):
    inside = '<object gid="1" y="20"/><object gid="2" y="16"/>'
    assert picture(tmx(tmp_path, objects(inside)))(8, 8) == RED
    assert picture(tmx(tmp_path, objects(inside, attributes='draworder="index"')))(8, 8) == GREEN


def test_parallax_is_measured_from_the_centre_of_the_view(tmp_path):
    body = layer([[0, 0, 0, 1]], attributes='parallaxx="0.5"')
    art = LevelArt(ht.load_level(tmx(tmp_path, body, attributes='parallaxoriginx="48"')))
    assert [seen(art, left=32)(x, 8) for x in (15, 16)] == [BLACK, RED]
    assert [seen(art, left=52)(x, 8) for x in (5, 6)] == [BLACK, RED]


def test_a_layer_that_parallax_sends_out_of_the_world_is_left_out(tmp_path):
    body = layer([[1]]) + layer([[2]], attributes='parallaxx="8999999"')
    assert seen(LevelArt(ht.load_level(tmx(tmp_path, body))))(8, 8) == RED


def test_an_image_layer_repeats_both_ways_from_its_offset(tmp_path):
    body = '<imagelayer offsetx="4" repeatx="1"><image source="tiles.png"/></imagelayer>'
    at = seen(LevelArt(ht.load_level(tmx(tmp_path, body))), left=-640, top=16)
    assert (at(3, 0), at(4, 0), at(4, 16)) == (WHITE, YELLOW, BLACK)


def test_a_hugely_stretched_object_is_drawn_in_part(tmp_path):
    path = tmx(tmp_path, objects('<object gid="4" y="800000" width="800000" height="800000"/>'))
    at = seen(LevelArt(ht.load_level(path)), 400000 - 16, 400000 - 16)
    assert quarters(at, w=32, h=32) == [A, B, C, D]


@pytest.mark.parametrize("zoom", [0.5, 1.3, 2.5])
def test_tiles_never_show_seams(tmp_path, zoom):
    arts = [
        LevelArt(ht.load_level(tmx(tmp_path, layer([[1] * 20] * 20), size=(20, 20)))),
        LevelArt(ht.load_level(("#" * 20 + "\n") * 20, tile_size=16)),
    ]
    canvas = ht.Canvas((64, 64))
    for art in arts:
        for tenth in range(30):
            canvas.clear(MAGENTA)
            art.draw(canvas.view(40 + tenth / 10, 50 - tenth / 10, zoom))
            assert not np.all(pygame.surfarray.array3d(canvas.surface) == MAGENTA, axis=2).any()


@pytest.mark.parametrize(("name", "row"), [("rooms/room.tmx", 5), ("house.ldtk", 2)])
def test_a_tile_taken_away_in_play_vanishes_and_can_be_put_elsewhere(name, row):
    level = ht.load_level(FIXTURES / name)
    art, tile = LevelArt(level), level.tiles.get(0, row)
    assert seen(art, top=16 * row)(1, 8) == RED
    level.tiles.set(0, row, None)
    level.tiles.set(0, row + 1, tile)
    at = seen(art, top=16 * row)
    assert at(1, 8) == BLACK != at(1, 24)


def test_plain_ground_is_lit_only_where_it_is_open_to_the_sky():
    level = ht.load_level("#\n#", tile_size=16)
    art = LevelArt(level)
    assert seen(art)(8, 0) == ht.palette.LIME != seen(art)(8, 16)
    level.tiles.set(0, 0, None)
    assert seen(art)(8, 16) == ht.palette.LIME
