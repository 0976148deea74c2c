"""Pivots, flips, paths and layer names mean what they do in the editor."""

import warnings

import pytest

import hantei as ht
from hantei.engine.core.compatibility import OF_FORMAT
from hantei.engine.core.game import compatible_game
from tests.levels.making import (
    DIAGONAL,
    FIXTURES,
    A,
    B,
    C,
    D,
    H,
    V,
    edited_ldtk,
    layer,
    objects,
    picture,
    quarters,
    tmx,
)

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def scene_of(*arguments, **options):
    class Play(ht.Scene):
        def start(self):
            self.level = self.load_level(*arguments, **options)

    return Play


def ldtk(folder, layers, definitions):
    def edit(project):
        project["levels"][0]["layerInstances"], project["defs"]["layers"] = layers, definitions

    return edited_ldtk(folder, edit)


def tiles(name, kind, uid, places, grid=16, flip=0):
    listed = [{"px": place, "src": [48, 0], "t": 3, "f": flip} for place in places]
    return {
        "__identifier": name,
        "__type": kind,
        "__gridSize": grid,
        "layerDefUid": uid,
        "__tilesetDefUid": 7,
        "gridTiles" if kind == "Tiles" else "autoLayerTiles": listed,
    }


def large_tile(folder, pivot, flip):
    definition = {"uid": 1, "tilePivotX": pivot[0], "tilePivotY": pivot[1]}
    return ldtk(folder, [tiles("Walls", "Tiles", 1, [[16, 16]], 8, flip)], [definition])


@pytest.mark.parametrize(
    ("pivot", "flip", "corner", "colors"),
    [
        ((0, 0), 0, (16, 16), [A, B, C, D]),
        ((1, 1), 0, (8, 8), [A, B, C, D]),
        ((0.5, 1), 0, (12, 8), [A, B, C, D]),
        ((0, 0), 1, (8, 16), [B, A, D, C]),
        ((0, 0), 3, (8, 8), [D, C, B, A]),
        ((1, 1), 2, (8, 16), [C, D, A, B]),
    ],
)
def test_a_large_ldtk_tile_keeps_to_its_pivot(tmp_path, pivot, flip, corner, colors):
    path = large_tile(tmp_path, pivot, flip)
    at, (x, y) = picture(path), corner
    assert quarters(at, x, y) == colors
    assert [at(x, y), at(x + 15, y + 15)] == colors[::3]
    assert [cell[:2] for cell in ht.load_level(path).tiles.cells()] == [(2, 2)]


def test_a_large_tile_goes_with_the_cell_that_it_was_painted_in(tmp_path):
    path = large_tile(tmp_path, (1, 1), 0)
    game = ht.Game(scene_of(path))
    place = [round(n) for n in game.scene.camera.to_screen((10, 10))]
    assert game.render().get_at(place)[:3] == A
    game.scene.level.tiles.set(2, 2, None)
    assert game.render().get_at(place)[:3] != A
    [thing] = ht.Game(scene_of(path, {"Walls": ht.GameObject})).scene.all()
    assert thing.bounds == ht.Box(8, 8, 16, 16)


class Sign(ht.GameObject):
    image = ht.Image.load(FIXTURES / "art/tiles.png").cropped((48, 0, 16, 16))


def shown(game):
    screen, camera = game.render(), game.scene.camera
    return [screen.get_at([round(n) for n in camera.to_screen((x, y))])[:3] for x, y in CORNERS]


CORNERS = [(20, 20), (28, 20), (20, 28), (28, 28)]


@pytest.mark.parametrize(
    "flips", [h | v | d for h in (0, H) for v in (0, V) for d in (0, DIAGONAL)]
)
def test_a_class_with_its_own_image_is_flipped_as_its_tile_is(tmp_path, flips):
    path = tmx(tmp_path, layer([[0, 0], [0, 4 | flips]], "Signs"))
    assert shown(ht.Game(scene_of(path, {"Signs": Sign}))) == shown(ht.Game(scene_of(path)))


def test_a_class_with_its_own_image_is_turned_and_faded_as_its_object_is(tmp_path):
    written = f'<object type="Sign" gid="{4 | H}" x="16" y="16" rotation="90" opacity="0.5"/>'
    game = ht.Game(scene_of(tmx(tmp_path, objects(written)), {"Sign": Sign}))
    [sign] = game.scene.all()
    assert (sign.flip_x, sign.flip_y, sign.angle, sign.alpha) == (True, False, 90, 0.5)
    sign.alpha = 1
    assert shown(game) == [D, B, C, A]


def lift(folder, path):
    return tmx(
        folder,
        objects(
            '<object id="1" type="Platform" x="8" y="16" width="32" height="8">'
            f'<properties><property name="path" {path}/></properties></object>'
            '<object id="2" name="Far end" x="48" y="16"><point/></object>'
        ),
    )


@pytest.mark.parametrize("path", ['type="object" value="2"', 'value="Far end"'])
def test_a_platforms_top_left_goes_to_a_point(tmp_path, path):
    assert ht.load_level(lift(tmp_path, path)).objects[0].path == ((0, 0), (40, 0))


def test_a_misspelt_path_gets_a_warning(tmp_path):
    with pytest.warns(ht.LevelWarning, match="names nothing. Did you mean 'Far end'"):
        ht.load_level(lift(tmp_path, 'value="Far ned"'))


def solid_layers(level):
    return [each.name for each in level.layers if each.tiles is not None]


def top_down(folder, grid_name="Collisions", value=1):
    """The layers of a room seen from above: floors and wall tops are only pictures."""
    inside = [[16, 16], [32, 16]]
    grid = tiles(grid_name, "IntGrid", 2, [])
    grid |= {
        "__cWid": 4,
        "__cHei": 3,
        "intGridCsv": [value * n for n in [1] * 5 + [0, 0] + [1] * 5],
    }
    layers = [tiles("Wall_tops", "AutoLayer", 1, inside), grid]
    layers += [tiles("Custom_floor", "Tiles", 3, inside[:1])]
    layers += [tiles("Default_floor", "AutoLayer", 4, inside)]
    definitions = [{"uid": uid, "autoSourceLayerDefUid": 2} for uid in (1, 4)]
    values = [{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "ladder"}]
    definitions += [{"uid": 2, "identifier": grid_name, "intGridValues": values}]
    return ldtk(folder, layers, definitions)


def test_an_intgrid_decides_what_its_auto_layers_only_picture(tmp_path):
    path = top_down(tmp_path)
    assert solid_layers(ht.load_level(path)) == ["Collisions"]
    assert solid_layers(ht.load_level(path, solid="Wall_tops")) == ["Wall_tops"]


@pytest.mark.parametrize(("name", "value"), [("Layout", 1), ("Collisions", 0), ("Collisions", 2)])
def test_a_painted_floor_is_solid_where_no_collision_grid_has_walls(tmp_path, name, value):
    assert "Custom_floor" in solid_layers(ht.load_level(top_down(tmp_path, name, value)))


@pytest.mark.parametrize(("y", "solid"), [(40, ["Walls"]), (18, ["Floor", "Walls"])])
def test_a_tiled_floor_that_the_start_is_deep_in_is_seen_from_above(tmp_path, y, solid):
    floor = layer([[0] * 4, *[[0, 1, 1, 0]] * 3], "Floor")
    hero = objects(f'<object type="Player" x="24" y="{y}"><point/></object>')
    path = tmx(tmp_path, floor + layer([[1, 0, 0, 1]] * 4) + hero)
    assert solid_layers(ht.load_level(path)) == solid


def test_a_replay_from_the_first_release_keeps_the_rules_it_was_played_by(tmp_path):
    def level_in_old_replay(path):
        return compatible_game(OF_FORMAT[1], scene_of(path)).scene.level

    assert len(solid_layers(level_in_old_replay(top_down(tmp_path)))) == 4
    moving = level_in_old_replay(lift(tmp_path, 'type="object" value="2"'))
    assert moving.objects[0].path == ((0, 0), (24, -4))
    (tmp_path / "wide.txt").write_bytes("壁.\n##".encode("cp932").replace(b"\x95", b"\x8a"))
    assert level_in_old_replay(tmp_path / "wide.txt").width == 120
    bat = '<objecttype name="Bat"><property name="hp" type="int" default="2"/></objecttype>'
    (tmp_path / "objecttypes.xml").write_text(f"<objecttypes>{bat}</objecttypes>")
    path = tmx(tmp_path, objects('<object type="Bat"/>'))
    assert ht.load_level(path).objects[0].properties == {"hp": 2}
    assert level_in_old_replay(path).objects[0].properties == {}


ROOM = FIXTURES / "rooms/room.tmx"


@pytest.mark.parametrize(
    ("key", "meant"),
    [("Spkies", "Spikes"), ("walls", "Walls"), ("6", 6), (("tile", 6), ("tiles", 6))],
)
def test_a_misspelt_legend_key_gets_a_warning(key, meant):
    with pytest.warns(ht.LevelWarning) as caught:
        ht.load_level(ROOM, legend={key: "ice"})
    expected = f"legend has {key!r}, which the level 'room' does not. Did you mean {meant!r}?"
    assert [str(each.message) for each in caught] == [expected]


def test_a_misspelt_key_of_the_images_gets_a_warning():
    with pytest.warns(ht.LevelWarning, match="images has 'Spike'.*Did you mean 'Spikes'"):
        ht.Game(scene_of(ROOM, images={"Spike": Sign.image}))


def test_a_legend_may_serve_other_levels_too():
    legend = {
        "Lava": "hazard",
        99: "ice",
        "~": None,
        "Spike": "ice",
        "Spikes": "ice",
        "Coin2": None,
    }
    assert ht.load_level(ROOM, legend=legend).tiles.get(9, 2).grip == 0.1


WATER = ht.Tile("empty", name="water")


def test_an_empty_tile_keeps_its_name_and_changes_nothing_else():
    class Play(ht.Scene):
        gravity, tile = (0, 1), None

        def start(self):
            self.level = self.load_level(text, legend={"~": self.tile})
            self.ball = self.add(ht.GameObject(1, 1, size=(9, 9), kind="actor", velocity=(3, 0)))

    text, runs = "~~~~.\n~~/~~\n#####", []
    for tile in (None, WATER):
        Play.tile = tile
        game = ht.Game(Play)
        checksums = [(game.step(), game.checksum())[1] for _ in range(50)]
        runs.append((checksums, game.render().get_buffer().raw))
    assert runs[0] == runs[1]
    assert game.scene.level.tiles.at(5, 5) is WATER
    assert ht.TileMap.from_text(text, legend={"~": WATER}).get(0, 0) is WATER


def test_a_layer_of_named_empty_tiles_is_not_the_main_one(tmp_path):
    path = tmx(tmp_path, layer([[2] * 4], "Pond") + layer([[1, 0, 0, 0]]))
    level = ht.load_level(path, legend={"Pond": WATER})
    assert (level.layer("Pond").tiles.get(3, 0), level.tiles) == (WATER, level.layer("Walls").tiles)


def test_a_levels_layer_is_not_a_collision_layer():
    class Thing(ht.GameObject):
        """A near miss for "Things", which must not bring a second warning."""

    scene = ht.Game(scene_of(ROOM)).scene
    with pytest.warns(UserWarning, match="'Walls' is a layer of the level.*\"solid\"") as caught:
        for _ in range(2):
            assert scene.world.raycast((8, 40), (8, 200), "Walls") is None
    assert [each.filename for each in caught] == [__file__]
    with pytest.warns(UserWarning, match="'Things' is a layer of the level") as caught:
        scene.add(ht.GameObject(0, 0, size=(4, 4), hits={"Things"}))
    assert [each.filename for each in caught] == [__file__]


def test_a_body_may_be_on_a_layer_with_the_name_of_the_levels():
    world = ht.Game(scene_of(ROOM)).scene.world
    wall = world.add_solid(ht.Box(0, 50, 20, 5), layer="Walls")
    assert world.raycast((8, 40), (8, 200), "Walls").body is wall


def test_a_levels_warning_is_at_the_games_line_and_can_be_silenced_there():
    scene = ht.Game(ht.Scene).scene
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        scene.load_level(ROOM, {"Playr": ht.GameObject})  # hantei: ignore
        assert caught == []
        ht.Game(ht.Scene).scene.load_level(ROOM, {"Playr": ht.GameObject})
    assert {(each.category, each.filename) for each in caught} == {(ht.LevelWarning, __file__)}
