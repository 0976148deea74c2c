"""Worlds of rooms: reading them, walking through them, and what they remember."""

import json
import re

import pytest

import hantei as ht
from hantei.engine.core.game import game_state
from hantei.levels.loading import Options, open_source
from hantei.levels.worlds import read_world
from hantei.testing import hold, start
from tests.levels.making import FIXTURES, edited_ldtk, layer, objects, tmx

WIDE, HIGH = 640, 480
EMPTY = "................\n"


def room(row=EMPTY, floor="################\n"):
    return EMPTY * 10 + row.strip().ljust(16, ".") + "\n" + floor


def world_of(folder, *rooms, **more):
    """Text rooms of one screen each, from left to right, found by a pattern."""
    for number, text in enumerate(rooms):
        (folder / f"r{number}_0.txt").write_text(text)
    pattern = {"regexp": r"r(-?\d+)_(-?\d+)\.txt", "multiplierX": WIDE, "multiplierY": HIGH}
    path = folder / "land.world"
    path.write_text(json.dumps({"type": "world", "patterns": [pattern], **more}))
    return path


class Hero(ht.GameObject):
    size, kind = (30, 30), "actor"

    def start(self):
        self.controller = ht.PlatformerController(self.body, run_speed=8)

    def update(self):
        self.controller.update(self.pad)


class Coin(ht.GameObject):
    size, hits = (20, 20), ("hero",)

    def on_collision(self, other, contact):
        self.remove()


class Bat(Coin):
    respawns = True


class Chest(Coin):
    opened, remembers = False, ("opened",)

    def on_collision(self, other, contact):
        self.opened = True


class Walker(ht.GameObject):
    size, kind = (20, 20), "actor"


TABLE = {"P": Hero, "o": Coin, "b": Bat, "c": Chest, "w": Walker}


def scene_of(path, table=TABLE, **options):
    class Play(ht.Scene):
        gravity = (0, 1)

        def start(self):
            self.log = []
            self.rooms = self.load_world(
                path,
                table,
                state=self.game.saved.setdefault("rooms", {}),
                on_enter=lambda room: self.log.append(f"+{room.name}"),
                on_leave=lambda room: self.log.append(f"-{room.name}"),
                **options,
            )
            self.hero = self.camera.target

    return Play


def names(levels):
    return sorted(level.name for level in levels)


def corridor(folder):
    return world_of(folder, room(".P..o.b.c"), *[room()] * 4, room("....o"))


def test_a_run_over_borders_is_a_run_on_one_floor(tmp_path):
    game = start(scene_of(corridor(tmp_path)))

    class Flat(ht.Scene):
        def start(self):
            self.load_level(EMPTY * 10 + ".P\n" + "#" * 96, {"P": Hero})

    flat = start(Flat)
    for _ in range(420):
        for each in (game, flat):
            each.step({"right"})
        hero, twin = game.scene.hero, flat.scene.first(Hero)
        assert (hero.position, hero.body.on_ground) == (twin.position, twin.body.on_ground)
        assert game.scene.rooms.current.name == f"r{int(hero.center.x - 1e-9) // WIDE}_0"
    assert game.scene.log[:5] == ["+r0_0", "-r0_0", "+r1_0", "-r1_0", "+r2_0"]
    assert names(game.scene.rooms.alive) == ["r4_0", "r5_0"]
    assert len(game.scene.world.tilemaps) == 2
    assert len(game.scene.all(Hero)) == 1


def test_what_was_taken_or_opened_stays_so_unless_it_respawns(tmp_path):
    play = scene_of(corridor(tmp_path))
    game = start(play)
    game.scene.rooms.current.tiles.set(14, 5, ht.Tile(spring=9))
    game.scene.rooms.current.tiles.set(0, 11, None)
    hold(game, "right", steps=300)
    assert not game.scene.all(Chest)
    game.scene.rooms.go_to("r0_0")
    again = ht.Game(play, saved=json.loads(json.dumps(game.saved)))
    for scene in (game.scene, again.scene):
        assert [type(thing) for thing in scene.all(Coin)] == [Bat, Chest]
        assert scene.first(Chest).opened
        tiles = scene.rooms.current.tiles
        assert (tiles.get(14, 5).spring, tiles.get(0, 11).kind) == (9, "empty")
    assert [type(thing) for thing in ht.Game(play).scene.all(Coin)] == [Coin, Bat, Chest]


def test_ending_the_scene_collects_nothing(tmp_path):
    game = start(scene_of(corridor(tmp_path)))
    game.scene.restart()
    game.step()
    assert (len(game.scene.all(Coin)), game.saved["rooms"]) == (3, {})


@pytest.mark.parametrize("speed", [3, 700])
def test_an_actor_far_from_the_camera_does_not_fall_through(tmp_path, speed):
    game = start(scene_of(corridor(tmp_path)))
    walker = game.scene.add(Walker(3 * WIDE - 100, 420, velocity=(speed, 0)))
    hold(game, steps=1500 // speed)
    assert (walker.y, walker.x) == (420, 3 * WIDE - 100 + 1500 // speed * speed)
    assert names(game.scene.rooms.alive) == ["r0_0", "r1_0"]


def test_an_enemy_that_follows_into_the_next_room_is_neither_lost_nor_doubled(tmp_path):
    game = start(scene_of(world_of(tmp_path, room(".P.w"), *[room()] * 3), camera="room"))
    scene, walker = game.scene, game.scene.first(Walker)
    walker.teleport(WIDE + 300, 420)
    hold(game, "right", steps=110)
    assert (names(scene.rooms.alive), scene.all(Walker)) == (["r1_0"], [walker])
    while scene.hero.x > WIDE - 40:
        game.step({"left"})
        assert scene.all(Walker) == [walker]


def test_the_room_camera_slides_and_the_free_one_does_not_stop(tmp_path):
    game = start(scene_of(corridor(tmp_path), camera="room"))
    lefts = []
    for _ in range(130):
        game.step({"right"})
        lefts.append(game.scene.camera.visible_area.left)
    between = [left for left in lefts if 0 < left < WIDE]
    assert (lefts[0], lefts[-1], len(between), lefts) == (0, WIDE, 23, sorted(lefts))
    free = start(scene_of(corridor(tmp_path)))
    hold(free, "right", steps=130)
    assert free.scene.camera.center.x == free.scene.hero.center.x


@pytest.mark.parametrize("camera", ["scroll", "room"])
def test_it_rewinds_across_borders(tmp_path, camera):
    def play(game, first, last):
        for step in range(first, last):
            if step == 170:
                game.scene.rooms.current.tiles.set(
                    15, 10, ht.Tile(name="put") if game.put else None
                )
            game.step({"right"})
            yield game.checksum(), json.dumps(game.saved), list(game.scene.log)

    scene = scene_of(corridor(tmp_path), camera=camera)
    game, other = start(scene), start(scene)
    game.put = other.put = False
    expected = list(play(other, 0, 330))
    list(play(game, 0, 130))
    game.put = True
    list(play(game, 130, 330))
    assert game.checksum() != other.checksum()
    game.rewind(320)
    game.put = False
    assert list(play(game, 10, 330)) == expected[10:]


def test_a_keyframe_does_not_grow_with_the_world(tmp_path):
    from hantei.engine.rewind.keyframe import Keyframe

    sizes = []
    for count in (4, 40):
        (folder := tmp_path / str(count)).mkdir()
        game = start(scene_of(world_of(folder, room(".P"), *[room("..o")] * count)))
        sizes.append(Keyframe(game, None).size)
    assert sizes[0] == sizes[1]


class Door(ht.GameObject):
    to = None

    def on_collision(self, other, contact):
        if isinstance(other, Hero):
            self.scene.rooms.go_to(self.to)


def doors(folder, to_west="west/Door"):
    """Two Tiled maps far apart, each with a door to the other's."""
    for name, to, more in (("west", "east/Door", "Player"), ("east", to_west, "Sign")):
        inside = (
            f'<object id="1" type="Door" x="200" y="40" width="16" height="40"><properties>'
            f'<property name="to" value="{to}"/></properties></object>'
            f'<object id="2" type="{more}" x="40" y="80"><point/></object>'
        )
        body = layer([[0] * 20] * 5 + [[1] * 20]) + objects(inside)
        tmx(folder, body, size=(20, 6)).rename(folder / f"{name}.tmx")
    maps = [{"fileName": "west.tmx", "x": -320, "y": 16}, {"fileName": "east.tmx", "x": 9000}]
    (folder / "doors.world").write_text(json.dumps({"maps": maps}))
    return scene_of(folder / "doors.world", {"P": Hero, "Door": Door})


def test_a_door_is_one_call_and_the_one_at_the_far_end_does_not_send_back(tmp_path):
    game = start(doors(tmp_path))
    assert game.scene.hero.bounds.bottom == 96
    while game.scene.rooms.current.name == "west":
        game.step({"right"})
    game.scene.hero.vx = 0
    hold(game, steps=30)
    assert (game.scene.hero.center.x, game.scene.hero.bounds.bottom) == (9208, 80)
    hold(game, "left", steps=12)
    hold(game, "right", steps=25)
    assert game.scene.log == ["+west", "-west", "+east", "-east", "+west"]


@pytest.mark.parametrize(("to", "cause"), [("", "not set"), ("wets", "Did you mean 'west'")])
def test_a_door_to_nowhere_names_the_place(tmp_path, to, cause):
    game = start(doors(tmp_path, to))
    game.scene.rooms.go_to("east/Sign")
    with pytest.raises(
        ht.LevelError, match=rf"doors.world: room 'east', near \(\d+, 65\).*{cause}"
    ):
        hold(game, "right", steps=60)


def test_start_chooses_the_room_and_the_hero_comes_along(tmp_path):
    scene = start(scene_of(corridor(tmp_path), start="r5_0")).scene
    assert (scene.rooms.current.name, scene.hero.center.x) == ("r5_0", 5.5 * WIDE)
    assert [type(thing) for thing in scene.all()] == [Hero, Coin]


def test_only_the_rooms_of_one_depth_are_there_at_a_time():
    game = start(scene_of(FIXTURES / "house.ldtk", {}))
    assert names(game.scene.rooms.alive) == ["Hall"]
    game.scene.rooms.go_to("Cellar")
    game.step()
    assert (names(game.scene.rooms.alive), game.scene.rooms.current.bounds.x) == (["Cellar"], -64)


@pytest.mark.parametrize(
    ("layout", "second"), [("LinearHorizontal", (64, 0)), ("LinearVertical", (0, 48))]
)
def test_a_linear_layout_is_laid_end_to_end(tmp_path, layout, second):
    def edit(project):
        project["worldLayout"] = layout
        for level in project["levels"]:
            level |= {"worldX": -1, "worldY": -1}

    path = edited_ldtk(tmp_path, edit)
    assert [ht.load_level(path, level=n).position for n in (0, 1)] == [(0, 0), second]


def test_rooms_are_drawn_where_they_lie(tmp_path):
    game = start(scene_of(corridor(tmp_path)))
    game.scene.hero.teleport(WIDE, 410)
    game.step()

    class Flat(ht.Scene):
        def start(self):
            self.load_level(room(), offset=(WIDE, 0))
            self.camera.bounds = None
            self.camera.teleport(*game.scene.camera.center)

    ours, alone = (game_state(each).draw() for each in (game, start(Flat)))
    floor = [(x, y) for x in range(400, 640, 7) for y in range(440, 480, 7)]
    assert [ours.surface.get_at(p) for p in floor] == [alone.surface.get_at(p) for p in floor]
    assert ours.surface.get_at((100, 470)) != ours.surface.get_at((100, 100))


@pytest.mark.parametrize(
    ("world", "words"),
    [
        ({"maps": [{"fileName": "gone.tmx"}]}, "maps[0]: its map is missing: there is no file"),
        ({"maps": [{"fileName": "r0_0.txt", "x": "left"}]}, "x should be a number"),
        ({"maps": [{"fileName": "land.world"}]}, "land.world"),
        ({"patterns": [{"regexp": "r("}]}, "patterns[0]: its regexp 'r(' is wrong"),
        ({"patterns": [{"regexp": r"r(\d)"}]}, "needs two groups"),
        ({"patterns": [{"regexp": r"(r)(\d)"}]}, "other than numbers"),
        ({"patterns": [{"regexp": r"z(\d)(\d)"}]}, "no maps"),
    ],
)
def test_a_bad_world_says_where(tmp_path, world, words):
    path = world_of(tmp_path, room(), room())
    path.write_text(json.dumps(world))
    with pytest.raises(ht.LevelError, match=re.escape(words)):
        read_world(*open_source(path), Options())


def test_scenery_is_not_guessed_solid_in_a_room_with_no_walls(tmp_path):
    for name, body in (("a", layer([[1] * 4])), ("b", layer([[1, 0, 0, 0]], "Clouds"))):
        tmx(tmp_path, body, size=(4, 1)).rename(tmp_path / f"{name}.tmx")
    maps = [{"fileName": "a.tmx"}, {"fileName": "b.tmx", "y": -16}]
    (tmp_path / "sky.world").write_text(json.dumps({"maps": maps}))
    assert ht.load_level(tmp_path / "b.tmx").layers[0].tiles is not None
    assert ht.load_level(tmp_path / "sky.world", level="b").layers[0].tiles is None
