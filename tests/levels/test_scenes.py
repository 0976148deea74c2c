import pytest

import hantei as ht
from tests.levels.making import CYAN, FIXTURES, RED, YELLOW, layer, objects, tmx

ROOM = FIXTURES / "rooms/room.tmx"


class Hero(ht.GameObject):
    size = (12, 10)
    kind = "actor"


class Coin(ht.GameObject):
    pass


class Crate(ht.GameObject):
    weight = 0
    rides = None


class Door(ht.GameObject):
    size = (8, 8)
    max_speed = 0.5
    locked = True
    opens: "Door"


def game_of(*arguments, **options):
    class Play(ht.Scene):
        gravity = (0, 1)

        def start(self):
            self.level = self.load_level(*arguments, **options)

    return ht.Game(Play, size=(192, 96))


def color(game, x, y):
    return tuple(game.render().get_at([int(v) for v in game.scene.camera.to_screen((x, y))]))[:3]


@pytest.mark.parametrize(
    ("source", "feet"),
    [("steps.txt", (60, 120)), ("rooms/room.tmx", (24, 80)), ("house.ldtk", (8, 32))],
)
def test_one_table_serves_every_format_and_the_hero_stands(source, feet):
    game = game_of(f"fixtures/{source}", {"P": Hero})
    for _ in range(5):
        game.step()
    [hero] = game.scene.all()
    assert (hero.center.x, hero.bounds.bottom, hero.body.on_ground) == (*feet, True)
    assert game.scene.camera.bounds == game.scene.level.bounds


def test_a_file_name_may_have_the_wrong_case_and_a_missing_one_lists_the_paths_tried():
    assert game_of("Fixtures\\STEPS.txt").scene.level.width == 400
    with pytest.raises(ht.HanteiError, match=r"Tried(.|\n)*levels.nowhere\.tmx"):
        game_of("nowhere.tmx")


def test_a_painted_coin_becomes_an_object_with_its_animation_and_leaves_no_picture():
    game = game_of(ROOM, {"coin": Coin})
    [coin] = game.scene.all()
    assert (coin.bounds, color(game, 56, 72)) == (ht.Box(48, 64, 16, 16), YELLOW)
    for _ in range(6):
        game.step()
    assert color(game, 56, 72) == CYAN
    coin.remove()
    assert color(game, 56, 72) == (0x10, 0x20, 0x30)


def test_properties_set_declared_attributes_only(tmp_path):
    inside = """<object id="1" type="door"><properties>
        <property name="maxSpeed" value="2.5"/><property name="locked" value="false"/>
        <property name="opens" type="object" value="2"/><property name="size" value="huge"/>
        <property name="update" value="1"/></properties></object><object id="2" type="Door"/>"""
    first, second = game_of(tmx(tmp_path, objects(inside)), {"Door": Door}).scene.all()
    assert (first.max_speed, first.locked, first.opens, first.size) == (2.5, False, second, (8, 8))
    assert (second.locked, first.level_object.properties["size"]) == (True, "huge")
    assert callable(first.update)


def test_text_where_a_number_is_due_is_named(tmp_path):
    inside = '<object type="Crate"><properties><property name="weight" value="a"/></properties>'
    with pytest.raises(ht.LevelError, match=r"'weight' is 'a', but Crate\.weight is a number"):
        game_of(tmx(tmp_path, objects(inside + "</object>")), {"Crate": Crate})


def test_a_function_can_stand_in_for_a_class():
    game = game_of("a*\n##", {"a": lambda marker: None, "*": lambda marker: Hero(marker.x, 3)})
    assert [thing.position for thing in game.scene.all()] == [(40, 3)]


def test_a_misspelt_key_gets_a_suggestion():
    with pytest.warns(ht.LevelWarning, match="no 'Crat'. Did you mean 'Crate'"):
        game_of(ROOM, {"Crat": Crate})


def test_a_platform_moves_and_its_picture_moves_with_it():
    game = game_of(ROOM)
    [lift] = [body for body in game.scene.world.bodies if body.owner.type == "Platform"]
    assert color(game, 36, 12) == ht.palette.STEEL != color(game, 100, 12)
    places = []
    for _ in range(40):
        game.step()
        places.append(lift.x)
        if game.steps == 20:
            assert color(game, 100, 12) == ht.palette.STEEL != color(game, 36, 12)
    assert (places[0], places[19], places[39], max(places)) == (34, 72, 32, 72)


def test_only_a_foreground_layer_is_drawn_over_objects(tmp_path):
    class Blob(ht.GameObject):
        image = ht.Image.from_text("x", {"x": CYAN}, scale=32)

    body = objects('<object type="Blob" width="32" height="32"/>') + layer([[1, 0]], "Trees")
    game = game_of(tmx(tmp_path, body + layer([[0, 1]], "Foreground")), {"Blob": Blob})
    assert (color(game, 8, 8), color(game, 24, 8)) == (CYAN, RED)


def test_pictures_replace_the_built_in_tiles_and_follow_changes():
    red, cyan = (ht.Image.from_text("x", {"x": each}) for each in (RED, CYAN))
    game = game_of("#*.\n...", images={"#": red, "*": cyan})
    tiles = game.scene.level.tiles
    assert (color(game, 20, 20), color(game, 60, 20), bool(tiles.get(1, 0))) == (RED, CYAN, False)
    tiles.set(2, 1, tiles.get(0, 0))
    assert color(game, 100, 60) == RED


def test_a_sprite_sheet_gives_the_pictures_of_csv_ids():
    sheet = ht.SpriteSheet(ht.Image.load(FIXTURES / "art/tiles.png"), (16, 16))
    game = game_of("0,5\n-1,4", images=sheet, tile_size=16)
    assert [color(game, *point) for point in ((8, 8), (24, 8), (24, 24))] == [RED, CYAN, YELLOW]
