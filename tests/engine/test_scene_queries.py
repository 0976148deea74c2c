"""Questions asked in a scene take and give game objects."""

import pytest

import hantei as ht


class Bat(ht.GameObject):
    size = (10, 10)


class Coin(ht.GameObject):
    size, hit_scale = (10, 10), 0.2


def test_all_and_first_can_ask_where():
    scene = ht.Game(ht.Scene).scene
    bats = [scene.add(Bat(x, 0)) for x in (40, 0, 15, 99)]
    near, _far = scene.add(Coin(20, 0)), scene.add(Coin(43, 0))
    scene.world.add_sensor(ht.Box(0, 0, 99, 99), owner="not an object")
    blast = ht.Circle(25, 5, 19)
    assert scene.all(Bat, touching=blast) == bats[:3]
    assert scene.all(touching=blast) == [*bats[:3], near]
    assert scene.all(Bat, touching=(5, 5)) == [bats[1]]
    assert scene.first(Bat, nearest_to=(80, 0)) is bats[3]
    assert scene.first(Bat, nearest_to=bats[1]) is bats[2]
    assert scene.first(ht.Menu, nearest_to=(0, 0)) is None


def test_a_ray_ignores_and_gives_game_objects():
    scene = ht.Game(ht.Scene).scene
    looker, target = scene.add(Bat(0, 0)), scene.add(Bat(50, 0))
    scene.world.add_tiles(ht.TileMap.from_text(".\n.\n#", tile_size=10))
    assert scene.world.raycast(looker.center, (99, 5), ignore=looker).owner is target
    assert scene.world.raycast(looker.center, (5, 99), ignore=looker).owner is None
    assert scene.world.can_see(looker, target)
    assert scene.world.find_path(looker, target) == [looker.center, target.center]


@pytest.mark.parametrize(
    "ask",
    [
        lambda scene, bat: scene.first(Coin, nearest_to=Bat),
        lambda scene, bat: scene.world.can_see(bat, Bat),
        lambda scene, bat: scene.world.find_path(bat, Bat),
        lambda scene, bat: scene.world.flow_field(Bat, bat),
        lambda scene, bat: scene.world.flow_field(bat, (50, 0)).steer(Bat, 1),
    ],
)
def test_a_class_given_for_an_object_is_named(ask):
    scene = ht.Game(ht.Scene).scene
    with pytest.raises(TypeError, match=r"Bat is a class.*scene.first\(Bat\)"):
        ask(scene, scene.add(Bat(0, 0)))
