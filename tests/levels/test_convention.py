import shutil

import pytest

import hantei as ht
from hantei.levels.rules.convention import meaning_of_layer, meaning_of_thing
from tests.levels.making import FIXTURES, H, kinds, layer, objects, properties, sheet, tmx


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Collisions", "solid"),
        ("main_walls2", "solid"),
        ("Moving Platforms", "solid"),
        ("Wall_shadows", "empty"),
        ("BG Walls", "empty"),
        ("No collision", "empty"),
        ("Ground enemies", "empty"),
        ("Player Death Zones", "hazard"),
        ("Don't Touch", "hazard"),
        ("Ladders", "ladder"),
        ("Coins", "coin"),
        ("Ice cave", ""),
        ("Tile Layer 1", ""),
    ],
)
def test_layer_names(name, kind):
    assert meaning_of_layer(name, 16).kind == kind


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("StoneWall", "solid"),
        ("WallTorch", ""),
        ("SpikedWalkerLeft", ""),
        ("spikes_up", "hazard"),
        ("PlayerStart", "start"),
        ("spawn point", "start"),
        ("EnemySpawn", ""),
        ("LevelExit", "goal"),
        ("GoldCoin", "coin"),
        ("CoinBlock", "solid"),
    ],
)
def test_names_of_tiles_and_objects(name, kind):
    assert meaning_of_thing(name, 16).kind == kind


def row_of(folder, tiles, name="Art", **options):
    listed = "".join(f'<tile id="{id}" {tile}</tile>' for id, tile in enumerate(tiles))
    body = layer([list(range(1, len(tiles) + 1))], name)
    return ht.load_level(tmx(folder, body, sheet(listed), size=(len(tiles), 4)), **options)


def test_properties_make_springs_conveyors_ice_slopes_and_one_ways(tmp_path):
    said = [{"spring": 9}, {"conveyor": -1.5}, {"ice": True}, {"OneWay": "true"}, {"slope": "down"}]
    level = row_of(tmp_path, [">" + properties(**each) for each in said])
    spring, belt, ice, plank, slope = (level.tiles.get(column, 0) for column in range(5))
    assert (spring.spring, belt.conveyor, ice.grip, plank.one_way) == (9, -1.5, 0.1, True)
    assert set(slope.shapes[0].points) == {(0, 0), (0, 16), (16, 16)}


def test_a_tile_can_opt_out_of_a_solid_layer_and_false_is_false(tmp_path):
    tiles = [">", ">" + properties(collides="false"), 'type="Water">', 'class="Ladder">']
    assert kinds(row_of(tmp_path, tiles, "Walls")) == ["solid", "empty", "empty", "ladder"]


def test_a_wall_painted_on_the_background_is_no_wall(tmp_path):
    assert kinds(row_of(tmp_path, ['type="Wall">'], "Background")) == ["empty"]


def test_water_on_a_solid_layer_is_known_by_its_image(tmp_path):
    names = ["waterTop_low", "lava2", "grassMid"]
    for name in names:
        shutil.copy(FIXTURES / "art/tiles.png", tmp_path / f"{name}.png")
    tiles = "".join(f'<tile id="{i}"><image source="{n}.png"/></tile>' for i, n in enumerate(names))
    path = tmx(tmp_path, layer([[1, 2, 3]]), f"<tileset>{tiles}</tileset>", size=(3, 1))
    assert kinds(ht.load_level(path)) == ["empty", "hazard", "solid"]


def test_the_legend_beats_the_convention(tmp_path):
    legend = {0: None, "Goo": ht.Tile("hazard"), ("t", 2): "ladder"}
    level = row_of(tmp_path, [">", 'type="Goo">', ">", ">"], "Walls", legend=legend)
    assert kinds(level) == ["empty", "hazard", "ladder", "solid"]


def test_choosing_solid_layers_leaves_out_the_others(tmp_path):
    path = tmx(tmp_path, layer([[1]], "Walls") + layer([[1]], "Trees"), size=(1, 1))
    assert ht.load_level(path, solid="trees").notes == ["solid: 1 cell of layer 'Trees'"]
    assert ht.load_level(path, solid=[]).notes == []
    with pytest.raises(ht.LevelError, match="Did you mean 'Trees'"):
        ht.load_level(path, solid="Tres")


def test_with_no_names_the_layer_with_most_floor_is_guessed(tmp_path):
    body = layer([[1, 1], [1, 1]], "One") + layer([[0, 0], [2, 2]], "Two")
    body += layer([[0, 3], [0, 0]], "Three")
    body += objects('<object type="Block" width="8" height="8"/>')
    level = ht.load_level(tmx(tmp_path, body, size=(2, 2)))
    assert level.notes == [
        "solid (a guess): 2 cells of layer 'Two'",
        "solid: 1 object of layer 'Things'",
    ]


def test_in_a_layer_with_painted_sky_the_terrain_is_guessed(tmp_path):
    tilesets = sheet('<tile id="2" terrain="0,0,0,0"/>')
    path = tmx(tmp_path, layer([[1, 1, 2, 3]], "Tiles"), tilesets, size=(4, 1))
    assert kinds(ht.load_level(path)) == ["empty", "empty", "empty", "solid"]


def test_a_stray_edge_is_trimmed_and_a_tall_shape_becomes_a_body(tmp_path):
    shapes = ['x="-0.5" y="8" width="17" height="8.3"', 'x="4" y="-16" width="8" height="32"']
    level = row_of(tmp_path, [f"><objectgroup><object {s}/></objectgroup>" for s in shapes])
    assert list(level.tiles.shapes_at(0, 0)) == [ht.Box(0, 8, 16, 8)]
    assert [body.shape for body in level.add_to(ht.World())] == [ht.Box(20, -16, 8, 32)]


def test_a_flipped_conveyor_runs_the_other_way(tmp_path):
    tilesets = sheet(f'<tile id="0">{properties(conveyor=2)}</tile>')
    tiles = ht.load_level(tmx(tmp_path, layer([[1, 1 | H]]), tilesets, size=(2, 1))).tiles
    assert (tiles.get(0, 0).conveyor, tiles.get(1, 0).conveyor) == (2, -2)


def test_shapes_on_object_layers_become_solids_and_sensors(tmp_path):
    size = 'width="8" height="8"'
    inside = f'<object {size}/><object type="Trigger" {size}/><object type="Lava" {size}/>'
    level = ht.load_level(
        tmx(tmp_path, objects(inside, "Collision") + objects(f"<object {size}/>"))
    )
    bodies = level.add_to(ht.World())
    assert [(body.kind, body.layer) for body in bodies] == [
        ("solid", "solid"),
        ("sensor", "sensor"),
        ("sensor", "hazard"),
    ]
    assert [body.owner for body in bodies] == level.objects[:3]


def test_a_solid_with_a_path_is_a_moving_platform(tmp_path):
    [tiled] = ht.load_level(FIXTURES / "rooms/room.tmx").find("Platform")
    assert (tiled.path, tiled.speed) == (((0, 0), (40, 0)), 2)
    [ldtk] = ht.load_level(FIXTURES / "house.ldtk").find("Platform")
    assert (ldtk.path, ldtk.speed) == (((0, 0), (32, 0)), 1.5)
    inside = f"""<object width="8" height="8">{properties(dy=-30)}</object>
        <object x="50">{properties(speed=3)}<polyline points="0,0 0,20"/></object>
        <object width="8" height="8">{properties(path="ring")}</object>
        <object name="ring"><polygon points="0,0 9,0 9,9"/></object>"""
    lift, line, round_trip, ring = ht.load_level(
        tmx(tmp_path, objects(inside, "Platforms"))
    ).objects
    assert (lift.path, lift.speed) == (((0, 0), (0, -30)), 0.5)
    assert (line.shapes, line.path) == ((ht.Box(26, 0, 48, 8),), ((0, 0), (0, 20)))
    assert (round_trip.path, ring.role) == (((0, 0), (9, 0), (9, 9), (0, 0)), "")
