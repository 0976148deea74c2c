"""Offsets, levels that are read once, layers among objects, and objects that change scene."""

import os

import pytest

import hantei as ht
from hantei.engine.core.game import game_state
from hantei.levels import parsing
from hantei.testing import hold, start
from tests.levels.making import FIXTURES, copy_fixtures, edited_ldtk
from tests.levels.test_worlds import Hero


def facts(level, dx=0, dy=0):
    def moved(value):
        if isinstance(value, list):
            return [moved(each) for each in value]
        if isinstance(value, ht.LevelObject):
            return value.id
        return value + (dx, dy) if isinstance(value, ht.Vec) else value

    world = ht.World()
    bodies = [body.bounds.center + (dx, dy) for body in level.add_to(world)]
    cells = [
        (tiles.cell_box(column, row).moved(dx, dy), tile)
        for tiles in world.tilemaps
        for column, row, tile in tiles.cells()
    ]
    things = [
        (item.center + (dx, dy), item.path, {k: moved(v) for k, v in item.properties.items()})
        for item in level.objects
    ]
    return (
        level.bounds.moved(dx, dy),
        cells,
        [(round(x, 6), round(y, 6)) for x, y in bodies],
        things,
    )


@pytest.mark.parametrize("name", ["house.ldtk", "rooms/room.tmx", "steps.txt"])
def test_an_offset_moves_everything_and_the_picture_with_it(name):
    path = FIXTURES / name
    assert facts(ht.load_level(path, offset=(512, -256))) == facts(ht.load_level(path), 512, -256)
    pictures = []
    for source, offset in ((path, (0, 0)), (path, (512, -256)), (ht.load_level(path), (64, 32))):

        class Play(ht.Scene):
            def start(self, source=source, offset=offset):
                self.load_level(source, offset=offset)

        pictures.append(game_state(ht.Game(Play)).draw().surface.get_buffer().raw)
    assert pictures[0] == pictures[1] == pictures[2]


def test_one_level_can_stand_twice_side_by_side():
    level = ht.load_level("o..\n###")

    class Play(ht.Scene):
        def start(self):
            self.parts = [self.load_level(level, {"o": Hero}, offset=(x, 0)) for x in (0, 120)]

    scene = ht.Game(Play).scene
    scene.parts[0].tiles.set(0, 1, None)
    assert [each.tiles.get(0, 1).kind for each in (*scene.parts, level)] == ["empty"] + [
        "solid"
    ] * 2
    assert [hero.center.x for hero in scene.all(Hero)] == [20, 140]
    assert (scene.camera.bounds, level.objects[0].visible) == (ht.Box(0, 0, 240, 80), True)
    with pytest.raises(ValueError, match="read already"):
        scene.load_level(level, tile_size=8)


def test_a_file_is_parsed_once_until_one_of_its_files_changes(tmp_path, monkeypatch):
    folder, reads, read = copy_fixtures(tmp_path), [], parsing._read
    monkeypatch.setattr(parsing, "_read", lambda *given: reads.append(1) or read(*given))
    path = folder / "house.ldtk"
    first = ht.load_level(path)
    expected = facts(first)
    first.objects[0].properties.clear()
    first.layers.clear()
    ht.load_level(path, level="Cellar")
    assert (facts(ht.load_level(path)), len(reads)) == (expected, 1)
    times = path.stat()
    path.write_text(path.read_text().replace("Hall", "Hull"))
    os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert ht.load_level(path).name == "Hull"
    picture = (folder / "art/tiles.png").rename(folder / "away.png")
    with pytest.warns(ht.LevelWarning):
        ht.load_level(folder / "rooms/room.tmx")
    picture.rename(folder / "art/tiles.png")
    assert not ht.levels.model.load_info_of(ht.load_level(folder / "rooms/room.tmx")).warnings


def test_a_reference_knows_its_level(tmp_path):
    def edit(project):
        hall, cellar = project["levels"]
        player = hall["layerInstances"][0]["entityInstances"][0]
        cellar |= {"layerInstances": [{**each} for each in hall["layerInstances"]]}
        twin = {**player, "iid": "twin", "fieldInstances": []}
        cellar["layerInstances"][0]["entityInstances"] = [twin]
        value = {"entityIid": "twin", "levelIid": cellar["iid"]}
        player["fieldInstances"] = [{"__identifier": "to", "__type": "EntityRef", "__value": value}]

    hall = ht.load_level(edited_ldtk(tmp_path, edit))
    player = hall.objects[0]
    twin = player.properties["to"]
    assert (player.level, twin.level.name, twin.level.objects) == (hall, "Cellar", [twin])
    assert list(twin.level.tiles.cells()) == list(hall.tiles.cells())


@pytest.mark.parametrize(("order", "hidden"), [(-1, False), (1, True)])
def test_a_layer_can_be_drawn_over_an_object(order, hidden):
    class Play(ht.Scene):
        def start(self):
            self.load_level("################\n" * 12).layers[0].order = order
            self.add(ht.GameObject(0, 0, size=(99, 99), color=(255, 0, 255)))

    pixel = game_state(ht.Game(Play)).draw().surface.get_at((50, 50))
    assert (pixel[:3] != (255, 0, 255)) == hidden


class Traveller(Hero):
    starts = finishes = ticks = 0

    def start(self):
        super().start()
        self.starts += 1
        self.every(10, lambda: setattr(self, "ticks", self.ticks + 1))
        self.scene.camera.follow(self, offset=(0, -7))

    def finish(self):
        self.finishes += 1


class Stage(ht.Scene):
    def __init__(self, text=".P......\n########", transition=None):
        self.text, self.transition = text, transition

    def start(self):
        self.load_level(self.text, {"P": Traveller})
        self.camera.bounds = None

    def update(self):
        if self.pad.pressed("b"):
            following = Stage("........\n...P....\n########")
            self.game.switch(following, self.transition, carry=self.first(Traveller))


@pytest.mark.parametrize("transition", [None, "fade"])
def test_a_carried_hero_takes_the_next_start_and_goes_on_as_it_was(transition):
    game = start(Stage(transition=transition))
    hero, first = game.scene.first(Traveller), game.scene
    hold(game, steps=25)
    before = game.checksum()
    game.step({"b"})
    while game.scene is first:
        game.step()
    assert (game.scene.all(), hero.scene, hero.position) == ([hero], game.scene, (125, 50))
    hold(game, "right", steps=5)
    assert (hero.starts, hero.finishes, hero.ticks) == (1, 0, 3)
    assert (hero.x > 130, hero.body.on_ground) == (True, True)
    assert game.scene.camera.center == hero.center + (0, -7)
    game.rewind(game.steps - 25)
    assert (game.scene, game.scene.all(), game.checksum()) == (first, [hero], before)
    hold(game, "right", steps=5)
    assert (hero.x > 50, hero.y) == (True, 10)


def test_only_objects_in_a_scene_can_be_carried():
    with pytest.raises(TypeError, match="in a scene"):
        start(Stage).switch(Stage, carry=[Traveller])


class Gunner(ht.GameObject):
    size = (10, 10)

    def update(self):
        self.shots.spawn(0, 0, 2, 0)


def test_carried_objects_fire_their_swarm_into_the_new_scene():
    game = start(ht.Scene)
    old = game.scene.add_swarm(ht.Circle(0, 0, 2), layer="shot", lifetime=20, color="red")
    one, other = (game.scene.add(Gunner(x, 99)) for x in (0, 50))
    one.shots = other.shots = old
    game.switch(ht.Scene, carry=[one, other])
    hold(game, steps=60)
    assert list(game.scene.world.swarms) == [one.shots]
    assert (one.shots is other.shots, one.shots.layer) == (True, "shot")
    assert 38 <= len(one.shots) <= 40
    game.rewind(30)
    hold(game, steps=30)
    assert list(game.scene.world.swarms) == [one.shots]


def test_an_object_carried_out_of_a_room_is_not_there_on_return(tmp_path):
    (tmp_path / "den.txt").write_text("P.g.g\n#####")
    state = {}

    class Pet(ht.GameObject):
        size = (10, 10)

    class Den(ht.Scene):
        def start(self):
            self.load_world(tmp_path / "den.txt", {"P": Hero, "g": Pet}, state=state)

    game = start(Den)
    taken, left = game.scene.all(Pet)
    game.switch(ht.Scene, carry=[taken])
    game.step()
    game.switch(Den)
    game.step()
    assert [pet.x for pet in game.scene.all(Pet)] == [left.x]


@pytest.mark.parametrize(
    ("place", "message"),
    [("den/X", "the room 'den' has no 'X'"), ("dem/P", "no room is called 'dem'.*mean 'den'")],
)
def test_a_door_to_nowhere_says_which_half_of_its_place_is_wrong(tmp_path, place, message):
    (tmp_path / "den.txt").write_text("P\n#")
    rooms = start(ht.Scene).scene.load_world(tmp_path / "den.txt", {"P": Hero})
    with pytest.raises(ht.LevelError, match=message):
        rooms.go_to(place)
