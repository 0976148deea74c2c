"""Paths, flow fields and sight, against searches and geometry that share no code with them."""

import heapq
import math
import random
from itertools import pairwise

import numpy as np
import pytest
import shapely

import hantei as ht

T, SIDE = 16, 18


def tile_map(rows, size=T):
    return ht.TileMap.from_text("\n".join(rows), tile_size=size)


def random_map(seed, density=0.27):
    chance = random.Random(seed)
    edge = (0, SIDE - 1)
    cells = {(c, r) for c in range(SIDE) for r in range(SIDE)}
    walls = {c for c in sorted(cells) if c[0] in edge or c[1] in edge or chance.random() < density}
    world = ht.World()
    tiles = world.add_tiles(ht.TileMap(T))
    for cell in sorted(walls):
        tiles.set(*cell, ht.Tile())
    return world, cells - walls, chance


def distances(free, source):
    """Dijkstra over cells, with no cutting of corners."""
    found, queue = {}, [(0.0, source)]
    while queue:
        cost, (c, r) = heapq.heappop(queue)
        if (c, r) not in found:
            found[c, r] = cost
            for dc, dr in [(dc, dr) for dc in (-1, 0, 1) for dr in (-1, 0, 1)]:
                if {(c + dc, r + dr), (c + dc, r), (c, r + dr)} <= free:
                    heapq.heappush(queue, (cost + T * math.hypot(dc, dr), (c + dc, r + dr)))
    return found


def blocks(free, n):
    """The top-left cells of the free squares of n by n."""
    return {(c, r) for c, r in free if {(c + i, r + j) for i in range(n) for j in range(n)} <= free}


def middle(cell, n=1):
    return ht.Vec(cell[0] + n / 2, cell[1] + n / 2) * T


def length(path):
    return sum((b - a).length for a, b in pairwise(path))


def swept(shape, a, b):
    """Slightly less than all that the shape covers on its way."""
    if isinstance(shape, ht.Circle):
        return shapely.LineString([a, b]).buffer(shape.radius - 1e-4)
    w, h = shape.w / 2 - 1e-4, shape.h / 2 - 1e-4
    corners = [p + (i * w, j * h) for p in (a, b) for i in (-1, 1) for j in (-1, 1)]
    return shapely.MultiPoint(corners).convex_hull


def walk(world, body, path, speed=3):
    for point in path:
        for _ in range(math.ceil((point - body.center).length / speed)):
            way = point - body.center
            body.velocity = way if way.length <= speed else way.normalized() * speed
            world.step()


@pytest.mark.parametrize(("size", "density"), [(5, 0.3), (16, 0.27), (17, 0.07), (32, 0.07)])
@pytest.mark.parametrize("seed", range(5))
def test_paths_agree_with_a_search_of_cells_and_a_body_that_follows_one_arrives(
    seed, size, density
):
    world, free, chance = random_map(seed, density)
    n = math.ceil(size / T)
    places = blocks(free, n)
    walls = shapely.union_all(
        [shapely.box(c * T, r * T, c * T + T, r * T + T) for c, r, _ in world.tilemaps[0].cells()]
    )
    start = chance.choice(sorted(places))
    known, slack = distances(places, start), (n * T - size) / 2
    body = world.add_actor(ht.Box.around(middle(start, n), size, size))
    for goal in chance.sample(sorted(places), 12):
        here = middle(start, n) + (chance.uniform(-slack, slack), chance.uniform(-slack, slack))
        body.teleport(*(here - (size / 2, size / 2)))
        path = world.find_path(body, middle(goal, n))
        assert (path is not None) == (goal in known)
        if path is not None:
            assert (path[0], path[-1]) == (body.center, middle(goal, n))
            assert length(path) <= known[goal] * 1.01 + 2 * T
            assert not any(swept(body.shape, *leg).intersects(walls) for leg in pairwise(path))
            walk(world, body, path)
            assert body.center == pytest.approx(middle(goal, n), abs=1e-4)


@pytest.mark.parametrize("shape", [ht.Circle(0, 0, 9), ht.Box(-10, -6, 20, 12)])
@pytest.mark.parametrize("seed", range(8))
def test_among_loose_solids_it_finds_every_way_with_room_to_spare(seed, shape):
    chance, world, pieces = random.Random(seed), ht.World(), []
    for wall in (-60, -130, 420, 9), (-60, 121, 420, 9), (-60, -130, 9, 260), (351, -130, 9, 260):
        pieces.append(ht.Box(*wall).rotated(0))
    for _ in range(18):
        place = chance.uniform(50, 250), chance.uniform(-120, 120)
        pieces.append(
            ht.Box.around(place, chance.uniform(20, 90), 5).rotated(chance.uniform(0, 180))
        )
    for piece in pieces:
        world.add_solid(piece)
    walls = shapely.union_all(
        [
            shapely.box(p.left, p.top, p.right, p.bottom)
            if isinstance(p, ht.Box)
            else shapely.Polygon(p.points)
            for p in pieces
        ]
    )
    roomy = shapely.box(-60, -130, 360, 130).difference(walls.buffer(14))
    parts = shapely.get_parts(roomy)
    has_way = any(p.contains(shapely.MultiPoint([(-20, 0), (320, 0)])) for p in parts)

    body = world.add_actor(shape.moved(-20, 0))
    path = world.find_path(body, (320, 0))
    assert path is not None or not has_way
    if path is not None:
        assert not any(swept(shape, *leg).intersects(walls) for leg in pairwise(path))
        walk(world, body, path)
        assert body.center == pytest.approx((320, 0), abs=1e-3)


ROOMS = ["#######", "#..#..#", "#.....#", "#..#..#", "#######"]


def test_it_follows_changes_to_tiles_and_solids_and_ignores_actors():
    world = ht.World()
    tiles = world.add_tiles(tile_map(ROOMS))
    body, goal = world.add_actor(ht.Circle(24, 24, 6)), (88, 24)
    world.add_actor(ht.Box(48, 32, 16, 16), blocks=True)
    first, before = world.find_path(body, goal), world.snapshot()
    assert len(first) > 2
    door = world.add_solid(ht.Box(54, 32, 4, 16))
    assert world.find_path(body, goal) is None
    door.move_by(0, -15)
    assert world.find_path(body, goal) is not None
    tiles.set(3, 1, None)
    world.remove(door)
    assert world.find_path(body, goal) == [(24, 24), goal]
    world.restore(before)
    assert world.find_path(body, goal) == first


def test_within_lets_it_stop_near_a_goal_where_it_cannot_stand():
    world = ht.World()
    world.add_tiles(tile_map(ROOMS))
    body, corner = world.add_actor(ht.Circle(24, 24, 7)), (94, 18)
    assert world.find_path(body, corner) is None
    assert (world.find_path(body, corner, within=12)[-1] - corner).length <= 12


def test_a_one_way_is_crossed_only_from_below():
    world = ht.World()
    world.add_tiles(tile_map(["###", "#.#", "#-#", "#.#", "###"]))
    assert world.find_path(ht.Circle(24, 56, 4), (24, 24)) is not None
    assert world.find_path(ht.Circle(24, 24, 4), (24, 56)) is None


def test_a_search_in_an_open_world_ends():
    if not ht.COMPILED:
        pytest.skip("interpreted, the search takes minutes to reach its limit")
    world = ht.World()
    for wall in (0, 0, 99, 9), (0, 90, 99, 9), (0, 0, 9, 99), (90, 0, 9, 99):
        world.add_solid(ht.Box(*wall))
    assert world.find_path(ht.Circle(-5e6, 5e6, 4), (50, 50)) is None


@pytest.mark.parametrize("shape", [ht.Box(0, 0, 16, 16), ht.Box(0, 0, 6, 6), ht.Circle(0, 0, 7)])
@pytest.mark.parametrize("loose", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_a_flow_field_brings_everyone_who_has_a_way_to_its_goal(seed, loose, shape):
    world, free, chance = random_map(seed, 0.22)
    goal = max(chance.sample(sorted(free), 5), key=lambda cell: len(distances(free, cell)))
    known = distances(free, goal)
    if loose:  # Within a wall, where it changes only which lattice is used.
        world.add_solid(ht.Circle(*middle((0, goal[1])), 3))
    corner = shape.center
    bodies = {cell: world.add_actor(shape.at(*(middle(cell) - corner)), hits=()) for cell in free}
    field = world.flow_field(shape, middle(goal))
    arrivals = {}
    for step in range(int(max(known.values()) / 2 * 1.25) + 10):
        field.steer(bodies.values(), 2)
        world.step()
        for cell, body in bodies.items():
            if (body.center - middle(goal)).length < 1e-3:
                arrivals.setdefault(cell, step)
    assert arrivals.keys() == known.keys()


def test_a_swarm_is_steered_as_its_members_would_be_one_by_one():
    world, free, _ = random_map(3)
    swarm = world.add_swarm(ht.Box(0, 0, 10, 10), separate=True)
    corners = np.array([middle(cell) - (4, 6) for cell in sorted(free)])
    swarm.spawn(*corners.T)
    field = world.flow_field(swarm, middle(sorted(free)[99]))
    field.steer(swarm, 1)
    expected = [field.direction(corner + 5) for corner in corners]
    assert np.allclose(np.stack((swarm.vx, swarm.vy), 1), expected)


def test_in_the_open_a_field_points_straight_at_its_goal():
    world = ht.World()
    world.add_tiles(tile_map(["#" * 30, *["#" + "." * 28 + "#"] * 20, "#" * 30]))
    field = world.flow_field(ht.Circle(0, 0, 5), (100, 100))
    for place in (400, 190), (130, 300), (-900, 0):
        assert field.direction(place) == pytest.approx((ht.Vec(100, 100) - place).normalized())


def test_a_field_leads_large_bodies_to_a_goal_that_is_against_a_wall():
    world = ht.World()
    world.add_tiles(tile_map(ROOMS))
    body, goal = world.add_actor(ht.Box(17, 17, 14, 14)), ht.Vec(66, 18)
    field = world.flow_field(body, goal)
    for _ in range(80):
        field.steer(body, 2)
        world.step()
    assert ht.overlaps(body.shape, goal)


@pytest.mark.parametrize("seed", range(3))
def test_sight_agrees_with_plane_geometry(seed):
    world, free, chance = random_map(seed, 0.1)
    walls = shapely.union_all(
        [shapely.box(c * T, r * T, c * T + T, r * T + T) for c, r, _ in world.tilemaps[0].cells()]
    )
    for _ in range(200):
        a, b = (middle(c) + (chance.uniform(-7, 7), 0.1) for c in chance.sample(sorted(free), 2))
        assert world.can_see(a, b) == (not shapely.LineString([a, b]).intersects(walls))


def test_only_walls_hide_and_not_even_a_seam_lets_sight_through():
    world = ht.World()
    turret, target = (world.add_solid(ht.Box(x, -5, 10, 10)) for x in (0, 90))
    world.add_actor(ht.Box(20, -5, 10, 10))
    world.add_solid(ht.Box(40, -5, 10, 10), one_way=True)
    assert world.can_see(turret, target) and world.can_see((45, -50), (45, 50))
    for top in (-9, 0):
        world.add_solid(ht.Box(60, top, 9, 9))
    assert not world.can_see(turret, target)
    assert world.can_see(turret, (60, 0))


@pytest.mark.parametrize("shape", [ht.Box(0, 0, 20, 24), ht.Circle(0, 0, 8), ht.Box(0, 0, 30, 8)])
def test_a_walker_crosses_slopes_and_seams_and_turns_only_at_ledges(shape):
    world = ht.World(gravity=(0, 1))
    rows = [".../#L....", ".-#####L..", "..#######.", "##########"]
    world.add_tiles(tile_map(rows, 32))
    body, heading, turns = world.add_actor(shape.moved(50, 0)), 1, []
    for _ in range(700):
        if body.on_ground and not world.ground_ahead(body, heading * 1.5):
            turns.append(body.bounds.right if heading > 0 else body.bounds.left)
            heading = -heading
        body.vx = heading * 1.5
        world.step()
    assert len(turns) >= 3
    assert turns == pytest.approx([288, 32, 288, 32][: len(turns)], abs=1.6)
    assert world.ground_ahead(body, 0) or not body.on_ground


def test_ground_ahead_honours_up_and_drop():
    world = ht.World()
    world.add_solid(ht.Box(0, 0, 50, 10))
    world.add_solid(ht.Box(50, 0, 50, 2))
    body = world.add_actor(ht.Box(40, 10, 10, 10))
    body.up = (0, 1)  # On the ceiling, its right is the screen's left.
    assert world.ground_ahead(body, 2) and not world.ground_ahead(body, -2)
    assert world.ground_ahead(body, -2, drop=8)


def test_mistakes_name_the_argument():
    world = ht.World()
    sensor = world.add_sensor(ht.Box(0, 0, 9, 9))
    with pytest.raises(TypeError, match="give a body"):
        world.find_path((0, 0), (9, 9))
    with pytest.raises(TypeError, match="goal must be a pair"):
        world.find_path(sensor, None)
    with pytest.raises(ValueError, match="goal"):
        world.flow_field(sensor, (math.nan, 0))
    with pytest.raises(ValueError, match="another world"):
        ht.World().find_path(sensor, (9, 9))
    with pytest.raises(TypeError, match="takes an actor"):
        world.ground_ahead(sensor, 1)
    with pytest.raises(TypeError, match="steer takes"):
        world.flow_field(sensor, (0, 0)).steer(None, 1)


def test_each_member_can_follow_a_field_at_its_own_speed():
    world = ht.World()
    imps = world.add_swarm(ht.Circle(0, 0, 4))
    imps.spawn([100, 0, -50], [0, 100, 0])
    field = world.flow_field(imps, (0, 0))
    field.steer(imps, [1, 2, 0])
    assert (imps.vx.tolist(), imps.vy.tolist()) == ([-1, 0, 0], [0, -2, 0])
    for wrong in [1, 2], [1, 2, -1]:
        with pytest.raises(ValueError, match="one for each of the 3 members"):
            field.steer(imps, wrong)
