import pytest

import hantei as ht
from tests.physics.helpers import run, tiled


def test_a_ray_hits_bodies_and_tiles_in_order():
    world = tiled("..H..##", gravity=0)
    looker = world.add_actor(ht.Box(0, 10, 20, 20))
    ball = world.add_sensor(ht.Circle(150, 20, 10), layer="ball")
    before = world.checksum()
    assert world.raycast((10, 20), (410, 20)).body is looker
    assert world.raycast((10, 20), (410, 20), ignore=looker) == (
        0.325,
        (-1, 0),
        (140, 20),
        ball,
        None,
    )
    assert [hit.body or hit.cell for hit in world.raycast_all((30, 20), (400, 20))] == [
        ball,
        (5, 0),
        (6, 0),
    ]
    assert world.raycast((30, 20), (400, 20), "solid").point == (200, 20)
    assert world.raycast((30, 20), (400, 20), {"ladder", "ball"}).cell == (2, 0)
    assert world.raycast((30, 20), (139, 20)) is None
    assert world.checksum() == before


@pytest.mark.parametrize("as_tiles", [True, False])
def test_a_ray_along_a_seam_hits_and_one_along_a_face_does_not(as_tiles):
    world = tiled("..#.\n.##.") if as_tiles else ht.World()
    for x, y in [] if as_tiles else [(80, 0), (40, 40), (80, 40)]:
        world.add_solid(ht.Box(x, y, 40, 40))
    assert world.raycast((0, 40), (200, 40))[:3] == (
        pytest.approx(0.4),
        (-1, 0),
        pytest.approx((80, 40)),
    )
    assert world.raycast((80, 200), (80, -200)).point == pytest.approx((80, 80))
    assert world.raycast((0, 0), (200, 0)) is None


def test_a_ray_through_the_meeting_of_four_tiles_hits_the_wall():
    hit = tiled("..##\n..##\n..##").raycast((40, 0), (120, 80))
    assert (hit.time, hit.normal) == (0.5, (-1, 0))


def test_a_shapecast_finds_a_slope_and_a_far_tile_on_a_long_diagonal():
    world = tiled("/")
    hit = world.shapecast(ht.Circle(20, -100, 5), (0, 200))
    assert hit.time == pytest.approx((120 - 5 * 2**0.5) / 200)
    world.tilemaps[0].set(200_000, 200_000, ht.Tile())
    assert world.shapecast(ht.Box(50, 50, 4, 4), (9e6, 9e6)).cell == (200_000, 200_000)


def test_a_huge_sensor_over_a_sparse_map_is_quick_and_right():
    world = tiled("#")
    world.tilemaps[0].set(200_000, 200_000, ht.Tile("hazard"))
    world.add_sensor(ht.Box(-1e7, -1e7, 2e7, 2e7))
    assert {contact.cell for contact in world.step()} == {(0, 0), (200_000, 200_000)}


def test_nearest_measures_to_the_edge():
    world = ht.World()
    assert world.nearest((0, 0)) is None
    large, small = world.add_sensor(ht.Circle(500, 0, 450)), world.add_sensor(ht.Circle(0, 60, 1))
    far = world.add_sensor(ht.Box(9e6, 9e6, 1, 1), layer="far")
    assert [world.nearest((0, 0)), world.nearest((0, 0), ignore=large)] == [large, small]
    assert world.nearest((-9e6, -9e6), "far") is far


def test_fits_asks_about_solids_only():
    world = tiled(".#-")
    hero = world.add_actor(ht.Box(0, 0, 30, 30))
    world.add_sensor(ht.Box(0, 0, 99, 99))
    assert [hero.fits(dx) for dx in (0, 10, 10.1, 80)] == [True, True, False, True]


def test_explain_gives_each_reason():
    world = ht.World()
    shot = world.add_sensor(ht.Box(0, 0, 4, 4), velocity=(100, 0), layer="shot", hits={"enemy"})
    hit, near, flush, off = (
        world.add_sensor(ht.Box(50, y, 9, 9), layer="enemy") for y in (0, 7, 4, 0)
    )
    coin = world.add_sensor(ht.Box(50, 0, 9, 9), layer="coin")
    off.enabled = False
    world.step()
    assert "met at time 0.46" in world.explain(shot, hit)
    assert world.explain(shot, near) == "The sensor 'shot' and the sensor 'enemy' missed by 3 px."
    assert "only touch" in world.explain(shot, flush)
    assert "disabled" in world.explain(shot, off)
    assert "hits only 'enemy', not 'coin'" in world.explain(coin, shot)
    run(world, 1)
    assert "STAY" in world.explain(hit, coin)
    world.remove(coin)
    assert "removed" in world.explain(hit, coin)
    assert "another world" in world.explain(hit, ht.World().add_sensor(hit.shape))


def test_text_tiles_and_the_tile_at_a_point():
    tiles = ht.TileMap.from_text("\r\n\r\n    #P-\r\n    H^\\L\r\n  ", 10)
    assert [tiles.at(x, y).kind for y in (5, 15) for x in (5, 15, 25)] == [
        *("solid", "empty", "solid"),
        *("ladder", "hazard", "solid"),
    ]
    assert tiles.get(2, 0).one_way
    assert tiles.get(2, 1) == tiles.get(3, 1)
    assert not tiles.at(-0.5, 0)
    assert tiles.bounds == ht.Box(0, 0, 40, 20)
    assert [cell[:2] for cell in tiles.cells(ht.Box(10, 0, 20, 99))] == [(2, 0), (1, 1), (2, 1)]
    with pytest.raises(ValueError, match=r"'\?' in row 2, column 1"):
        ht.TileMap.from_text("#\n?")


def test_a_sparse_map_keeps_every_cell():
    tiles, cells = (
        ht.TileMap(8),
        [(n * n * 37 % 9001 - 4500, n * 91 % 7919 - 4000) for n in range(500)],
    )
    for cell in cells:
        tiles.set(*cell, ht.Tile(name=str(cell[0] % 5)))
    assert {(column, row): tile.name for column, row, tile in tiles.cells()} == {
        cell: str(cell[0] % 5) for cell in cells
    }
