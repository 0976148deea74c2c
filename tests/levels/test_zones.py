"""Zones that come from a level's legend and properties."""

import pytest

import hantei as ht
from tests.levels.making import layer, objects, properties, tmx

WATER = ht.Zone(water=True, drag=0.1)


def zone_at(level, x, y):
    world = ht.World()
    level.add_to(world)
    return world.add_actor(ht.Circle(x, y, 1)).zone


@pytest.mark.parametrize(
    "value", [WATER, ht.Tile("empty", zone=WATER), ht.Tile("hazard", zone=WATER)]
)
def test_a_character_can_be_a_zone(value):
    level = ht.load_level(".~.\n###", legend={"~": value})
    assert [zone_at(level, x, 20) for x in (20, 60, 100)] == [None, WATER, None]


def test_a_whole_layer_can_be_a_zone(tmp_path):
    path = tmx(tmp_path, layer([[1, 1]]) + layer([[0, 2]], "Water"))
    level = ht.load_level(path, legend={"Water": WATER})
    assert [zone_at(level, x, 8) for x in (8, 24)] == [None, WATER]


def fan(**values):
    box = 'type="Fan" x="0" y="0" width="16" height="16"'
    return objects(f'<object id="1" name="fan" {box}>{properties(**values)}</object>')


def test_properties_make_a_zone_only_where_the_legend_says_so(tmp_path):
    path = tmx(tmp_path, fan(windX=2.5, gravity_y=-1, drag=0.5, water=True))
    assert zone_at(ht.load_level(path), 8, 8) is None
    expected = ht.Zone(wind=(2.5, 0), gravity=(0, -1), drag=0.5, water=True)
    assert zone_at(ht.load_level(path, legend={"Fan": "zone"}), 8, 8) == expected


@pytest.mark.parametrize("drag", [3, "thick"])
def test_a_wrong_property_names_its_zone(tmp_path, drag):
    with pytest.raises(ht.LevelError, match=r"zone .fan.* drag must be"):
        ht.load_level(tmx(tmp_path, fan(drag=drag)), legend={"Fan": "zone"})


def test_zone_tiles_are_drawn_see_through():
    game = ht.Game(ht.Scene, size=(120, 80))
    game.scene.load_level(".~.\n###", legend={"~": WATER})
    picture = game.render()
    (_, _, plain), (red, _, blue) = (picture.get_at((x, 20))[:3] for x in (20, 60))
    assert plain < blue < 200 and red < blue
