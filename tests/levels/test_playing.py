import random

import pytest

import hantei as ht
from hantei.engine.levels.play import LevelScene
from hantei.engine.levels.playable import LevelSpec, PlayableLevel
from hantei.levels.loading import Options, open_source
from tests.levels.making import FIXTURES, layer, objects, tmx


def playing(source, tuning=None, **options):
    game = ht.Game(LevelScene(LevelSpec(*open_source(source), Options(**options), tuning or {})))
    return game, game.scene.playable


def hold(game, buttons, steps):
    for _ in range(steps):
        game.step(buttons)


def test_coins_count_and_the_goal_finishes():
    game, playable = playing("P.o.o.G.#\n#########")
    hold(game, {"right"}, 90)
    assert (game.score, playable.finished) == (2, True)
    game.render()


@pytest.mark.parametrize("level", ["P.^..\n#####", "P....\n##..."])
def test_a_hazard_or_a_fall_sends_the_hero_back(level):
    game, playable = playing(level)
    while not playable.dead:
        assert game.steps < 200
        game.step({"right"})
    game.step()
    assert (playable.hero.x, playable.hero.y, playable.dead) == (5, 10, False)


@pytest.mark.parametrize("tile", [8, 40, 128])
def test_the_hero_is_scaled_to_the_tiles(tile):
    game, playable = playing("P\n#", tile_size=tile)
    heights = []
    for step in range(70):
        game.step({"a"} if step else ())
        heights.append((playable.start.y - playable.hero.y) / tile)
    assert playable.hero.bounds.h == 0.75 * tile
    assert max(heights) == pytest.approx(130 / 40, abs=0.02)


def test_tuning_is_a_plain_dict():
    game, playable = playing("P.......\n########", {"run_speed": 1, "size": [10, 20]})
    hold(game, {"right"}, 30)
    assert (playable.hero.vx, playable.hero.bounds.h) == (1, 20)


def test_with_no_start_the_hero_begins_on_the_first_long_floor():
    _, playable = playing("#######\n#.....#\n#.#...#\n#######")
    assert (playable.start, playable.has_start) == ((125, 90), False)
    assert "names no start" in playable.notes[-2]


def test_a_start_inside_a_wall_is_moved_clear(tmp_path):
    body = layer([[0], [1]]) + objects('<object type="Start" x="8" y="22"><point/></object>')
    _, playable = playing(tmx(tmp_path, body, size=(1, 2)))
    assert playable.start == (2, 4)


def test_a_ladder_drawn_as_an_object_can_be_climbed(tmp_path):
    inside = '<object type="Ladder" width="16" height="48"/><object type="Start" x="8" y="48"/>'
    game, playable = playing(tmx(tmp_path, layer([[0], [0], [0], [1]]) + objects(inside)))
    hold(game, {"up"}, 20)
    assert playable.hero.y < playable.start.y - 10


@pytest.mark.parametrize("name", ["steps.txt", "rooms/room.tmx", "house.ldtk"])
def test_a_course_alone_runs_exactly_as_it_does_in_its_scene(name):
    game, shown = playing(FIXTURES / name)
    alone, dice, buttons = game.scene.spec.build(), random.Random(1), ()
    for step in range(600):
        if step % 12 == 0:
            buttons = dice.sample(["left", "right", "right", "a", "up", "down"], 2)
        game.step(buttons)
        alone.step(game.pad)
        assert (alone.world.checksum(), alone.dead) == (shown.world.checksum(), shown.dead)


@pytest.mark.parametrize("size", [1, 4096, 16_384])
def test_the_hero_stands_on_tiles_of_any_size(size):
    playable = PlayableLevel(ht.load_level("P.\n##", tile_size=size))
    playable.world.step()
    assert playable.hero.bounds.bottom == size
