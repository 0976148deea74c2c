import base64
import gzip
import json
import struct
import tracemalloc
import zlib

import pytest
import zstandard

import hantei as ht
from hantei.levels.model import load_info_of
from tests.levels.making import (
    DIAGONAL,
    FIXTURES,
    H,
    V,
    copy_fixtures,
    layer,
    sheet,
    tmx,
)

GIDS = [0, 1, 2 | H, 8]
RAW = struct.pack("<4I", *GIDS)


def packed(compression, data):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{compression}">\n  {text}\n</data>'


def ids(level, count=4):
    return [level.layers[0].id_at(column, 0) for column in range(count)]


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">\n0,1,\n{2 | H},8\n</data>',
        f'<data><tile/><tile gid="1"/><tile gid="{2 | H}"/><tile gid="8"/></data>',
        packed("", RAW),
        packed("zlib", zlib.compress(RAW)),
        packed("gzip", gzip.compress(RAW)),
        packed("zstd", zstandard.compress(RAW)),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_cells(tmp_path, data):
    path = tmx(tmp_path, f'<layer width="4" height="1">{data}</layer>', size=(4, 1))
    assert ids(ht.load_level(path)) == [None, 0, 1, 7]


def test_all_four_top_bits_are_cleared(tmp_path):
    path = tmx(tmp_path, layer([[0x10000003, 0xF0000003, 0x10000000, H]]), size=(4, 1))
    assert ids(ht.load_level(path)) == [2, 2, None, None]


@pytest.mark.parametrize(
    ("gid", "expected"),
    [
        (45, (0, 0, 8, 16)),
        (2147483693, (8, 0, 8, 16)),
        (2684354605, (0, 0, 16, 8)),
        (45 | DIAGONAL | V, (0, 8, 16, 8)),
    ],
)
def test_hit_boxes_flip_with_their_tile(tmp_path, gid, expected):
    hitbox = '<tile id="44"><objectgroup><object width="8" height="16"/></objectgroup></tile>'
    path = tmx(tmp_path, layer([[gid]], "Art"), sheet(hitbox, 'tilecount="64"'), size=(1, 1))
    assert list(ht.load_level(path).tiles.shapes_at(0, 0)) == [ht.Box(*expected)]


def test_a_gid_belongs_to_the_last_tileset_that_starts_at_or_below_it(tmp_path):
    second = sheet().replace('firstgid="1"', 'firstgid="100"')
    path = tmx(tmp_path, layer([[8, 100, 107]]), second + sheet(), size=(3, 1))
    assert ids(ht.load_level(path), 3) == [7, 0, 7]


def test_an_infinite_map_keeps_its_negative_coordinates():
    level = ht.load_level(FIXTURES / "rooms/endless.tmj")
    assert level.bounds == ht.Box(-640, -40, 192, 88)
    assert [(each.name, each.count) for each in level.layers[:2]] == [("Walls", 18), ("Unused", 0)]
    assert level.tiles.at(-639, 33).kind == "solid"
    assert not level.tiles.at(1, 33)
    assert level.find("start")[0].feet == (-616, 32)


def test_a_sparse_infinite_map_takes_memory_for_its_content_only(tmp_path):
    chunks = "".join(
        f'<chunk x="{x}" y="{x}" width="2" height="1">1,1</chunk>' for x in (-500_000, 500_000)
    )
    body = f'<layer name="Walls"><data encoding="csv">{chunks}</data></layer>'
    path = tmx(tmp_path, body, attributes='infinite="1"')
    ht.load_level(path)
    tracemalloc.start()
    level = ht.load_level(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert level.width == 1_000_002 * 16
    assert level.tiles.get(-499_999, -500_000).kind == "solid"
    assert peak < 1_000_000


def test_layers_keep_file_order_and_may_share_a_name(tmp_path):
    body = layer([[1]], "A") + '<imagelayer name="A"/><group><objectgroup name="A"/></group>'
    level = ht.load_level(tmx(tmp_path, body + layer([[0]], "A"), size=(1, 1)))
    assert [each.kind for each in level.layers] == ["tiles", "image", "objects", "tiles"]


def test_groups_pass_on_offset_opacity_parallax_and_hiding(tmp_path):
    own = 'offsetx="3" offsety="-1" opacity="0.5" parallaxx="0.5"'
    body = f'<group {own} visible="0"><group {own}>{layer([[1]], attributes=own)}</group></group>'
    [found] = ht.load_level(tmx(tmp_path, body, size=(1, 1))).layers
    assert (found.offset, found.alpha, found.parallax) == ((9, -3), 0.125, (0.125, 1))
    assert not found.visible


def test_a_hidden_layer_collides_where_its_offset_puts_it(tmp_path):
    path = tmx(tmp_path, layer([[1]], "Collision", 'visible="0" offsetx="20"'), size=(1, 1))
    assert ht.load_level(path).tiles.cell_box(0, 0) == ht.Box(20, 0, 16, 16)


def test_json_from_before_tiled_1_2(tmp_path):
    tmx(tmp_path, "")
    tileset = {"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16}
    tileset |= {"tileproperties": {"1": {"ladder": "true"}}, "tiles": {"2": {"type": "spike"}}}
    cells = {"type": "tilelayer", "width": 2, "height": 1, "data": [2, 3], "compression": ""}
    old = {"version": 1, "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16}
    old |= {"tilesets": [tileset], "layers": [cells]}
    old |= {"properties": {"lives": "3"}, "propertytypes": {"lives": "int"}}
    (tmp_path / "old.json").write_text(json.dumps(old))
    level = ht.load_level(tmp_path / "old.json")
    assert [level.tiles.get(column, 0).kind for column in (0, 1)] == ["ladder", "hazard"]
    assert level.properties == {"lives": 3}


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: ("\n\n" + text + "\n\n").replace("\n", "\r\n").encode(),
        lambda text: text.replace("../art/tiles", "..\\ART\\Tiles").encode(),
        lambda text: text.replace("?>", '?>\n<!DOCTYPE map SYSTEM "map.dtd">').encode(),
        lambda text: text.replace("crate.tj", "C:\\Users\\me\\crate.tj").encode(),
    ],
    ids=["bom", "utf-16", "utf-16 unmarked", "crlf", "windows paths", "doctype", "absolute"],
)
def test_an_ordinary_file_reads_like_a_clean_one(tmp_path, resave):
    clean = FIXTURES / "rooms/room.tmx"
    path = copy_fixtures(tmp_path) / "rooms/部屋 1.TMX"
    path.write_bytes(resave(clean.read_text()))
    level, expected = ht.load_level(path), ht.load_level(clean)
    assert level.name == "部屋 1"
    assert (level.notes, repr(level.objects)) == (expected.notes, repr(expected.objects))
    assert not load_info_of(level).warnings
