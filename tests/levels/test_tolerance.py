"""What an editor opens loads here too, with a warning where something had to be left out."""

import json

import pytest

import hantei as ht
from hantei.levels.model import content_of
from hantei.testing import start
from tests.levels.making import (
    A,
    B,
    C,
    D,
    edited_ldtk,
    kinds,
    layer,
    objects,
    picture,
    properties,
    quarters,
    sheet,
    tmx,
)
from tests.levels.test_worlds import Hero, room, world_of

pytestmark = pytest.mark.filterwarnings("error::hantei.LevelWarning")


def warned(path, message, **options):
    with pytest.warns(ht.LevelWarning, match=message) as caught:
        level = ht.load_level(path, **options)
    assert len(caught) == 1
    return level


def test_deleted_tiles_leave_empty_cells_and_one_warning(tmp_path):
    path = tmx(tmp_path, layer([[1, 99, 98, 99]]), size=(4, 1))
    place = "line 3, layer 'Walls': unknown tile id 99 at column 1, row 0"
    level = warned(path, rf"map\.tmx: {place}.* left empty \(and 2 more\)")
    assert kinds(level) == ["solid", "empty", "empty", "empty"]


@pytest.mark.parametrize("tilesets", [None, ""])
def test_an_object_whose_tile_was_deleted_keeps_its_place_and_class(tmp_path, tilesets):
    body = objects('<object id="7" type="Coin" gid="50" x="8" y="40" width="10" height="12"/>')
    [coin] = warned(tmx(tmp_path, body, tilesets), "object 7: unknown tile id 50").objects
    assert (coin.role, coin.x, coin.y, coin.w, coin.h) == ("coin", 8, 28, 10, 12)


def test_an_animation_goes_on_without_a_deleted_frame(tmp_path):
    frames = "".join(f'<frame tileid="{id}" duration="100"/>' for id in (1, 70, 2))
    tileset = sheet(f'<tile id="0"><animation>{frames}</animation></tile>')
    level = warned(tmx(tmp_path, layer([[1]]), tileset), "unknown tile id 70. The frame is left")
    assert [shown.area[0] for shown, _ in content_of(level.layers[0]).tile_defs[0].frames] == [
        16,
        32,
    ]


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "missing"), (" ", "it is empty"), ("<tileset", "damaged XML")]
)
def test_a_map_keeps_its_walls_without_its_tileset(tmp_path, content, cause):
    path = tmx(tmp_path, layer([[0, 700]]), '<tileset firstgid="1" source="t.tsx"/>', (2, 1))
    if content:
        (tmp_path / "t.tsx").write_text(content)
    assert kinds(warned(path, f"{cause}.* Its tiles are plain")) == ["empty", "solid"]
    (tmp_path / "t.tsx").write_text(sheet('<tile id="699" type="Ladder"/>', 'tilecount="700"'))
    assert kinds(ht.load_level(path)) == ["empty", "ladder"]


def test_an_object_keeps_its_own_fields_without_its_template(tmp_path):
    body = objects('<object template="gone.tx" name="Exit" x="5" y="6"/>' * 2)
    level = warned(tmx(tmp_path, body), "template is missing.*gone.tx")
    assert [(each.role, each.center) for each in level.objects] == [("goal", (5, 6))] * 2


def test_a_property_whose_type_was_changed_is_none(tmp_path):
    written = '<property name="hp" type="int" value="many"/><property name="a" value="b"/>'
    path = tmx(tmp_path, objects(f"<object><properties>{written}</properties></object>"))
    [item] = warned(path, "property 'hp': value should be a number").objects
    assert item.properties == {"hp": None, "a": "b"}


def test_an_unknown_kind_of_layer_is_left_out(tmp_path):
    layers = [{"type": "hologram", "name": "New"}, {"type": "objectgroup", "name": "Old"}]
    sizes = dict.fromkeys(["width", "height", "tilewidth", "tileheight"], 4)
    (tmp_path / "map.tmj").write_text(json.dumps(sizes | {"layers": layers}))
    assert [each.name for each in warned(tmp_path / "map.tmj", "'hologram'").layers] == ["Old"]


@pytest.mark.parametrize(
    ("data", "count"), [("", 0), ('<data encoding="csv"/>', 0), ('<data><tile gid="1"/></data>', 1)]
)
def test_a_layer_may_leave_out_its_empty_cells(tmp_path, data, count):
    path = tmx(tmp_path, f'<layer name="Walls" width="4" height="4">{data}</layer>')
    assert ht.load_level(path).layers[0].count == count


def test_odd_objects_load_with_nothing_lost(tmp_path):
    body = objects(
        '<object x="3" y="4"><polygon points=""/></object>'
        '<object x="30" y="20" width="-10" height="-4" type="Wall"/>'
        '<object width="9" height="9"><text pixelsize="4000" color="#f80">Hi</text></object>'
    )
    empty, wall, text = ht.load_level(tmx(tmp_path, body)).objects
    assert (empty.center, wall.shapes, text.text) == ((3, 4), (ht.Box(20, 16, 10, 4),), "Hi")


def test_a_tile_object_of_negative_width_is_mirrored_about_its_anchor(tmp_path):
    at = picture(tmx(tmp_path, objects('<object gid="4" x="32" y="16" width="-16" height="16"/>')))
    assert quarters(at, 16) == [B, A, D, C]


def test_properties_on_a_tiles_group_of_shapes_count_as_its_own(tmp_path):
    tileset = sheet(f'<tile id="0"><objectgroup>{properties(ladder=True)}</objectgroup></tile>')
    assert kinds(ht.load_level(tmx(tmp_path, layer([[1]]), tileset, (1, 1)))) == ["ladder"]


def collisions(**changes):
    return lambda project: project["levels"][0]["layerInstances"][1].update(changes)


@pytest.mark.parametrize(
    ("changes", "message", "floor"),
    [
        ({"intGridCsv": [0] * 8 + [1, 9, 9, 1]}, r"value 9 at column 1, row 2.*1 more", "#..#"),
        ({"intGridCsv": [0] * 8 + [1, 1]}, "has 10 cells, which is not 4 x 3", "##.."),
        ({"intGridCsv": [0] * 8 + [1] * 9}, "has 17 cells", "####"),
        ({"__tilesetDefUid": 55}, "its tileset, number '55', is not in the project", "####"),
    ],
)
def test_an_ldtk_layer_keeps_what_it_can(tmp_path, changes, message, floor):
    level = warned(edited_ldtk(tmp_path, collisions(**changes)), message)
    assert "".join("#" if kind == "solid" else "." for kind in kinds(level, 2)) == floor


def test_an_id_may_be_written_with_a_point(tmp_path):
    level = ht.load_level(edited_ldtk(tmp_path, collisions(layerDefUid=2.0, __tilesetDefUid=7.0)))
    assert kinds(level, 1) == ["empty", "empty", "ladder", "empty"]


def test_a_lost_level_file_does_not_stop_the_level_that_refers_to_it(tmp_path):
    path = edited_ldtk(tmp_path, lambda project: None)
    (path.parent / "rooms/cellar.ldtkl").unlink()
    level = warned(path, "level 'Cellar': its file is missing.*The level is left empty")
    assert (kinds(level, 2), level.find("Player")[0].properties["home"]) == (["solid"] * 4, None)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"maps": [{"fileName": "gone.tmx"}]}, "its map is missing"),
        ({"maps": [{"fileName": "r0_0.txt"}] * 2}, "listed twice"),
    ],
)
def test_a_world_leaves_out_a_bad_entry(tmp_path, more, message):
    path = world_of(tmp_path, room(), room(), **more)
    assert warned(path, f"{message}.*The entry is left out").width == 1280


def test_a_hero_walks_through_rooms_that_overlap(tmp_path):
    path = world_of(tmp_path, room("P"), room(), maps=[{"fileName": "r1_0.txt", "x": 600}])
    entered = []

    class Play(ht.Scene):
        def start(self):
            self.rooms = self.load_world(path, {"P": Hero}, on_enter=entered.append)

    with pytest.warns(ht.LevelWarning, match=r"'r1_0' and 'r0_0' overlap at \(600, 0\)"):
        game = start(Play)
    for _ in range(120):
        game.step(["right"])
    hero = game.scene.first(Hero)
    assert ([each.name for each in entered], hero.bounds.bottom) == (["r0_0", "r1_0"], 440)
    assert hero.x > 800
