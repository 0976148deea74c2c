"""The adventure template uses most of what a story game needs at once."""

import pytest

import hantei as ht
from hantei.tools.scaffolding import create_game


@pytest.fixture
def main(tmp_path):
    create_game(tmp_path, "adventure")
    return ht.testing.load(tmp_path / "main.py")


def picture(game):
    return game.render().get_buffer().raw


def test_a_run_with_a_japanese_name_and_two_players_records_rewinds_and_verifies(main, tmp_path):
    game = ht.testing.start(main)
    ht.testing.hold(game, steps=5)
    ht.testing.run_until(game, lambda: isinstance(game.scene, main.NewGame), "a")
    ht.testing.hold(game, steps=30)
    game.step(ht.Input.of(text="はな\n"))
    ht.testing.run_until(game, lambda: isinstance(game.scene, ht.Dialog), "up")
    while "sword" not in game.saved["bag"] or len(game.scenes) > 1:
        game.step(["a"] * (game.steps % 2))
    walk = [ht.Input.of({"right"}, {"left", "a"} if n % 20 else ()) for n in range(120)]
    for each in walk:
        game.step(each)
    end = game.checksum(), picture(game)
    game.rewind(len(walk))
    assert len(game.scene.cameras) == 1
    for each in walk:
        game.step(each)
    assert (game.checksum(), picture(game)) == end
    ht.testing.save_replay(game, tmp_path / "run.replay")
    again = ht.testing.verify_replay(tmp_path / "run.replay", main)
    assert (again.saved["name"], len(again.scene.cameras)) == ("はな", 2)


def test_a_goblin_chases_only_a_hero_that_it_can_see(main):
    def hearts_left(wall):
        game = ht.Game(main.Play, players=(1, 2))
        hero = game.scene.first(main.Hero)
        hero.teleport(560, 730)
        if wall:
            game.scene.world.add_solid(ht.Box(520, 690, 10, 100))
        game.scene.add(main.Goblin(center=hero.center - (90, 0)))
        ht.testing.hold(game, steps=100)
        return hero.hearts

    assert (hearts_left(wall=True), hearts_left(wall=False)) == (4, 3)


def test_the_lantern_lights_the_cave_ahead_of_the_hero(main):
    def brightness_ahead(bag):
        game = ht.Game(main.Play, players=(1, 2), saved={"bag": bag})
        game.scene.rooms.go_to("cave/U")
        hero = game.scene.first(main.Hero)
        ht.testing.hold(game, "up", steps=2)
        x, y = game.scene.camera.to_screen(hero.center - (0, 155))
        return sum(game.render().get_at((int(x), int(y)))[:3])

    assert brightness_ahead({"lantern": 1}) > 2 * brightness_ahead({})


def test_a_game_that_is_closed_while_the_beacon_catches_can_still_be_won(main):
    def at_the_beacon(saved):
        game = ht.Game(main.Play, players=(1, 2), saved=saved)
        room = next(room for room in game.scene.rooms.levels if room.find("B"))
        game.scene.rooms.go_to(f"{room.name}/B")
        ht.testing.hold(game, steps=2)
        beacon = game.scene.first(main.Beacon)
        game.scene.first(main.Hero).teleport(beacon.x + 10, beacon.y + 50)
        ht.testing.run_until(game, lambda: isinstance(beacon.image, ht.Animation), "up")
        return game

    closed = at_the_beacon({"name": "Wren", "bag": {"ember": 1}})
    ht.testing.hold(closed, steps=60)
    opened = at_the_beacon(closed.saved)
    opened.scene.rooms.go_to("cave/U")
    ht.testing.hold(opened, steps=120)
    assert isinstance(opened.scene, ht.GameOverScreen)
    assert opened.saved["bag"] == {"ember": 0}
