"""Rewinding puts back what a game changes in a level, and does not copy the level's art."""

import hantei as ht
from hantei.engine.rewind.keyframe import Keyframe


def game_in(text):
    class Room(ht.Scene):
        def start(self):
            self.level = self.load_level(text)
            self.level.objects[0].seen_by = []

    game = ht.Game(Room)
    game.step()
    return game


def state_of(level):
    layer, item = level.layers[0], level.objects[0]
    return (
        (layer.visible, layer.alpha, layer.offset, dict(layer.properties)),
        (item.x, item.visible, dict(item.properties), list(item.seen_by)),
        (len(level.layers), len(level.objects), level.background, list(level.notes)),
        level.tiles.get(1, 1).kind,
    )


def test_all_that_a_game_can_change_goes_back():
    game = game_in("a.b\n###")
    level = game.scene.level
    before, keyframe = state_of(level), Keyframe(game, None)
    layer, item = level.layers[0], level.objects[0]
    level.tiles.set(1, 1, None)
    layer.visible, layer.alpha, layer.offset = False, 0.5, ht.Vec(3, 4)
    item.x, item.visible, level.background = 99, False, (1, 2, 3, 4)
    layer.properties["wet"] = item.properties["open"] = True
    item.seen_by.append("hero")
    level.notes.clear()
    level.layers.pop().objects.pop()
    keyframe.restore()
    assert state_of(level) == before


def test_a_keyframe_does_not_grow_with_the_art():
    small, large = game_in("a.b\n###"), game_in("a.b\n" + ("#" * 200 + "\n") * 200)
    assert Keyframe(large, None).size == Keyframe(small, None).size
