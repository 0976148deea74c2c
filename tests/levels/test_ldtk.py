import json

import pytest

import hantei as ht
from hantei.levels.model import content_of
from tests.levels.making import FIXTURES, RED, A, B, C, D, edited_ldtk, kinds, picture, quarters

HOUSE = FIXTURES / "house.ldtk"


def test_layers_come_bottom_first():
    level = ht.load_level(HOUSE)
    assert [(each.kind, each.count) for each in level.layers] == [("grid", 6), ("objects", 2)]


def test_intgrid_values_are_looked_up_by_value_and_water_is_not_solid():
    level = ht.load_level(HOUSE)
    assert kinds(level, row=1) == ["empty", "empty", "ladder", "empty"]
    assert kinds(level, row=2) == ["solid"] * 4
    assert level.layers[0].id_at(3, 1) == 5


def test_tiles_stack_flip_and_fade_as_saved():
    at = picture(HOUSE)
    assert at(8, 40) == RED
    assert at(24, 40) == pytest.approx((128, 0, 128), abs=2)
    assert (quarters(at, 32, 32), quarters(at, 48, 32)) == ([B, A, D, C], [C, D, A, B])


def test_an_entity_is_placed_by_its_pivot_and_its_fields_are_typed():
    [player] = ht.load_level(HOUSE).find("start")
    assert (player.x, player.y, player.w, player.h) == (2, 18, 12, 14)
    home = player.properties.pop("home")
    assert player.properties == {
        "patrol": [(40, 24), None],
        "hat": (255, 128, 0, 255),
        "title": None,
        "pace": 2.0,
    }
    assert (home.type, home.properties["back"]) == ("Door", player)


def test_offsets_are_added_once_and_each_layer_has_its_own_grid(tmp_path):
    def edit(project):
        entities, grid = project["levels"][0]["layerInstances"]
        entities |= {"__pxTotalOffsetX": 5, "pxOffsetX": 5, "__gridSize": 8}
        grid |= {"__pxTotalOffsetY": -16, "pxOffsetY": -16}

    path = edited_ldtk(tmp_path, edit)
    level = ht.load_level(path)
    [player] = level.find("Player")
    assert (player.x, player.properties["patrol"][0]) == (7, (25, 12))
    assert level.tiles.cell_box(0, 2) == ht.Box(0, 16, 16, 16)
    assert picture(path)(1, 17) == RED


def test_an_external_level_finds_its_tileset_beside_the_project():
    level = ht.load_level(HOUSE, level="cellar")
    assert (level.position, level.depth) == ((-64, 0), 1)
    assert picture(HOUSE, level=1)(56, 24) == RED
    assert ht.load_level(HOUSE).neighbors == [("w", "Cellar")]


def test_enum_tags_and_custom_data_describe_tiles():
    level = ht.load_level(HOUSE, level="Cellar")
    assert kinds(level, row=1) == ["empty", "solid", "solid", "empty"]
    assert level.tiles.get(2, 1).conveyor == -3


def test_a_layer_can_override_its_tileset(tmp_path):
    def edit(project):
        [tiles] = project["defs"]["tilesets"]
        project["defs"]["tilesets"] = [tiles | {"uid": 8}, tiles | {"relPath": None}]
        project["levels"][0]["layerInstances"][1]["overrideTilesetUid"] = 8

    assert picture(edited_ldtk(tmp_path, edit))(8, 40) == RED


def test_an_aseprite_tileset_gives_the_geometry_and_says_what_to_export(tmp_path):
    path = edited_ldtk(tmp_path, lambda p: p["defs"]["tilesets"][0].update(relPath="a.aseprite"))
    with pytest.warns(ht.LevelWarning, match="a.aseprite.*export it as a PNG") as caught:
        assert picture(path)(8, 44) == (0x40, 0x60, 0x30)
    assert len(caught) == 1


@pytest.mark.parametrize(
    ("mode", "row"),
    [
        ("Stretch", "AAAABBBB"),
        ("FitInside", "..AABB.."),
        ("Repeat", "AABBAABB"),
        ("NineSlice", "AABABABB"),
    ],
)
def test_an_entitys_tile_follows_its_render_mode(tmp_path, mode, row):
    def edit(project):
        borders = [2, 4, 2, 4]
        project["defs"]["entities"][0] |= {"tileRenderMode": mode, "nineSliceBorders": borders}
        player = project["levels"][0]["layerInstances"][0]["entityInstances"][0]
        player |= {"px": [16, 32], "width": 32, "height": 16}
        player["__tile"] |= {"x": 48, "y": 0}

    at = picture(edited_ldtk(tmp_path, edit))
    assert "".join({A: "A", B: "B"}.get(at(x, 20), ".") for x in range(2, 32, 4)) == row


def test_a_levels_background_image_is_cropped_and_scaled(tmp_path):
    place = {"topLeftPx": [0, 8], "scale": [2, 1], "cropRect": [48, 0, 16, 16]}
    backdrop = {"bgRelPath": "art/tiles.png", "__bgPos": place}

    def edit(project):
        project["levels"][0] |= backdrop | {"layerInstances": []}

    assert quarters(picture(edited_ldtk(tmp_path, edit)), 0, 8, 32, 16) == [A, B, C, D]


def test_levels_of_several_worlds_are_told_apart(tmp_path):
    def edit(project):
        hall = project["levels"][0]
        worlds = [("Day", hall), ("Night", hall | {"pxWid": 80})]
        project["worlds"] = [{"identifier": name, "levels": [level]} for name, level in worlds]
        project["levels"] = []

    path = edited_ldtk(tmp_path, edit)
    assert ht.level_names(path) == ["Day/Hall", "Night/Hall"]
    assert ht.load_level(path, level="Night/Hall").width == 80


@pytest.mark.parametrize(
    ("scales", "scale", "origin"), [(True, 0.75, (0, 0)), (False, 1, (32, 24))]
)
def test_parallax_zero_is_normal_and_by_default_scales_the_layer(tmp_path, scales, scale, origin):
    def edit(project):
        project["defs"]["layers"][1] |= {"parallaxFactorX": 0.25, "parallaxScaling": scales}

    grid, entities = ht.load_level(edited_ldtk(tmp_path, edit)).layers
    assert (grid.parallax, entities.parallax) == ((0.75, 1), (1, 1))
    assert (content_of(grid).style.scale, content_of(grid).style.origin) == (scale, origin)


def test_version_0_9_has_no_iids(tmp_path):
    def edit(project):
        project["jsonVersion"] = "0.9.3"
        del project["worlds"]
        hall = project["levels"][0]
        hall["__neighbours"] = [{"levelUid": 1, "dir": "w"}]
        player = hall["layerInstances"][0]["entityInstances"][0]
        player |= {"fieldInstances": [], "__tile": {"tilesetUid": 7, "srcRect": [0, 0, 16, 16]}}

    path = edited_ldtk(tmp_path, edit)
    path.write_text(json.dumps(json.loads(path.read_text(), object_hook=without_iid)))
    assert ht.load_level(path).neighbors == [("w", "Cellar")]
    assert picture(path)(8, 28) == RED


def without_iid(values):
    return {key: value for key, value in values.items() if key != "iid"}


def test_an_older_version_is_refused_by_name(tmp_path):
    with pytest.raises(ht.LevelError, match=r"LDtk '0\.7\.2'"):
        ht.load_level(edited_ldtk(tmp_path, lambda project: project.update(jsonVersion="0.7.2")))


@pytest.mark.parametrize("number", [int, str])  # Text takes the reader's slow, checked way.
def test_of_stacked_tiles_the_top_tagged_one_decides_or_else_the_lowest(tmp_path, number):
    stacks = {-40: [0, 3], 0: [0, 1, 3], 1: [1, 2, 0], 70: [3, 0]}  # 1 and 2 have a tag or data.
    tiles = [
        {"px": [number(16 * column), number(16)], "src": [16 * id, 0], "t": id}
        for column, ids in stacks.items()
        for id in ids
    ]
    paint = {"__identifier": "Paint", "__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 7}
    layers = [paint | {"gridTiles": tiles}]
    path = edited_ldtk(tmp_path, lambda project: project["levels"][0].update(layerInstances=layers))
    [layer] = ht.load_level(path).layers
    assert (layer.count, [layer.id_at(column, 1) for column in stacks]) == (4, [0, 1, 2, 3])


def test_a_misspelt_level_gets_a_suggestion():
    with pytest.raises(ht.LevelError, match="Did you mean 'Cellar'"):
        ht.load_level(HOUSE, level="Seller")
