import random
from collections import Counter
from functools import partial

import pytest

import hantei as ht
from tests.physics import terrain
from tests.physics.helpers import run, states, tiled

HILL = """
    ......./####L.......
    ....../######L......
    ...../########L.....
    ..../##########L....
    ####################
"""
WALKERS = {
    "box": lambda x, feet: ht.Box(x - 15, feet - 30, 30, 30),
    "circle": lambda x, feet: ht.Circle(x, feet - 12, 12),
    "capsule": lambda x, feet: ht.Capsule((x, feet - 40), (x, feet - 10), 10),
    "diamond": lambda x, feet: ht.Polygon([(x, feet), (x - 8, feet - 20), (x + 8, feet - 20)]),
}


@pytest.mark.parametrize("side", [-1, 1])
def test_pressing_into_a_wall_of_tiles_does_not_slow_a_fall(side):
    world = tiled("#...#\n" * 80, size=16, gravity=0.5)
    actor = world.add_actor(ht.Box(16 if side < 0 else 52, 0, 12, 16))
    for step in range(1, 60):
        actor.vx = 2.1 * side
        world.step()
        assert (actor.y, actor.on_ground, actor.wall_side) == (step * (step + 1) / 4, False, side)


@pytest.mark.parametrize("one_way", [True, False])
@pytest.mark.parametrize("gravity", [1, 0])
def test_a_rider_stays_on_a_lift_whichever_way_it_goes(one_way, gravity):
    world = ht.World(gravity=(0, gravity))
    lift = world.add_solid(ht.Box(0, 100, 64, 8), one_way=one_way)
    rider = world.add_actor(ht.Box(10, 76, 16, 24))
    for speed in [-2] * 20 + [6] * 20 + [-6, 6, -900_000, 900_000.5, -0.3]:
        lift.vy = speed
        world.step()
        assert rider.on_ground
        assert rider.y + 24 == pytest.approx(lift.y, abs=1e-9)


def test_a_rider_walks_relative_to_its_platform():
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Box(0, 30, 200, 8), velocity=(3, 0))
    rider = world.add_actor(ht.Box(0, 0, 30, 30), velocity=(1, 0))
    assert states(run(world, 20)) == ["ENTER"] + ["STAY"] * 19
    assert (rider.x, rider.moved) == (80, (4, 0))


def test_a_rider_across_two_platforms_is_carried_once():
    world = ht.World(gravity=(0, 1))
    for x in (0, 20):
        world.add_solid(ht.Box(x, 30, 20, 8), velocity=(3, -1))
    rider = world.add_actor(ht.Box(5, 0, 30, 30))
    run(world, 10)
    assert (rider.x, rider.y) == (35, -10)


@pytest.mark.parametrize(("speed", "feet"), [(9, 200), (10, 160)])
def test_a_one_way_platform_holds_only_feet_that_got_above_it(speed, feet):
    world = tiled(".\n.\n.\n.\n-\n#")
    hero = world.add_actor(ht.Box(5, 176, 16, 24), velocity=(0, -speed))  # Rises 36, or 45.
    run(world, 60)
    assert (hero.y + 24, hero.on_ground) == (feet, True)


def test_dropping_through_passes_one_floor_and_not_a_solid_one():
    world = tiled(".\n-\n-\n#")
    hero = world.add_actor(ht.Box(5, 10, 30, 30))
    results = []
    for _ in range(3):
        results.append(hero.drop_through())
        run(world, 20)
        results.append(hero.y + 30)
    assert results == [True, 80, True, 120, False, 120]


def hill_of_polygons():
    world = ht.World(gravity=(0, 1))
    outline = [
        (0, 160),
        (160, 160),
        (320, 0),
        (480, 0),
        (640, 160),
        (800, 160),
        (800, 200),
        (0, 200),
    ]
    for part in ht.convex_parts(outline):
        world.add_solid(part)
    return world


@pytest.mark.parametrize("make_world", [lambda: tiled(HILL), hill_of_polygons])
@pytest.mark.parametrize("walker", WALKERS)
@pytest.mark.parametrize("speed", [3, 12, -3, -12, 0.7, 145])
def test_a_run_over_a_hill_keeps_to_the_ground(make_world, walker, speed):
    world = make_world()
    hero = world.add_actor(WALKERS[walker](30 if speed > 0 else 770, 160), velocity=(speed, 0))
    start, highest = hero.x, 160
    for step in range(1, int(740 / abs(speed))):
        assert all(abs(contact.normal.y) > 0.7 for contact in world.step())
        assert hero.on_ground and not hero.on_wall
        assert (hero.x, hero.vx, hero.vy) == (pytest.approx(start + speed * step), speed, 0)
        highest = min(highest, hero.bounds.bottom)
    assert highest == 0


@pytest.mark.parametrize("speed", [3, -3, 12, -12])
def test_a_jump_leaves_a_slope(speed):
    world = tiled(HILL)
    hero = world.add_actor(ht.Box(200, 0, 30, 30))
    run(world, 30)
    start, hero.velocity = hero.y, (speed, -15)
    world.step()
    assert (hero.y, hero.on_ground) == (start - 14, False)


@pytest.mark.parametrize("walker", WALKERS)
def test_nothing_creeps_down_a_walkable_slope(walker):
    world = tiled(HILL)
    hero = world.add_actor(WALKERS[walker](233.3, 0), velocity=(0, 10))
    start = hero.x
    run(world, 600)
    assert (hero.x, hero.on_ground) == (start, True)


@pytest.mark.parametrize(("degrees", "climbs"), [(20, True), (50, True), (51, False), (80, False)])
def test_the_steepest_walkable_slope(degrees, climbs):
    world = ht.World(gravity=(0, 1))
    top = ht.Vec.polar(500, -degrees)
    world.add_solid(ht.Box(-100, 0, 999, 9))
    world.add_solid(ht.Polygon([(0, 0), top, (top.x, 0)]))
    hero = world.add_actor(ht.Box(-40, -30, 30, 30))
    for _ in range(20):
        hero.vx = 5
        world.step()
    assert (hero.x, hero.on_ground, hero.on_wall) == (
        pytest.approx(60 if climbs else -30),
        True,
        not climbs,
    )


def test_pushing_into_a_steep_slope_slides_down_it():
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Polygon([(0, 400), (200, 0), (200, 400)]))
    hero = world.add_actor(ht.Box(150, 10, 30, 30))
    for _ in range(30):
        hero.vx, before = 8, hero.y
        world.step()
        assert hero.y > before and not hero.on_ground


def test_a_slope_that_ends_at_a_wall_stops_flush_and_lets_go():
    world = tiled("...#\n../#\n####")
    hero = world.add_actor(ht.Box(0, 50, 30, 30))
    for speed, steps, end in (7, 20, (90, 10)), (-7, 10, (20, 50)):
        for _ in range(steps):
            hero.vx = speed
            world.step()
            assert hero.on_ground
        assert (hero.x, hero.y) == pytest.approx(end)


def test_a_sloped_ceiling_turns_a_jump_and_stops_a_walk():
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Box(-200, 100, 400, 9))
    world.add_solid(ht.Polygon([(0, 0), (100, 0), (100, 100)]))
    jumper = world.add_actor(ht.Box(20, 60, 10, 10), velocity=(0, -41))
    walker = world.add_actor(ht.Box(0, 70, 30, 30), velocity=(55, 0))
    world.step()
    assert (jumper.x, jumper.y, jumper.on_ceiling) == (pytest.approx(15), pytest.approx(25), True)
    assert (walker.x, walker.y, walker.on_wall) == (pytest.approx(40), 70, True)


def test_without_gravity_an_actor_comes_to_rest_in_a_wide_corner():
    world = ht.World()
    world.add_solid(ht.Polygon([(0, 0), (-30, -100), (50, -100)]))
    world.add_solid(ht.Polygon([(0, 0), (50, 100), (-30, 100)]))
    actor = world.add_actor(ht.Circle(-50, -20, 5), max_slope=0)
    places = []
    for _ in range(120):
        actor.velocity = 4, 0
        world.step()
        places.append((actor.x, actor.y))
    assert len(set(places[-10:])) == 1
    assert actor.y == pytest.approx(0, abs=1e-6)


def test_an_actor_wedged_between_steep_slopes_can_jump_out():
    world = ht.World(gravity=(0, 1))
    world.add_solid(ht.Polygon([(0, 100), (-30, 0), (-30, 100)]))
    world.add_solid(ht.Polygon([(0, 100), (30, 0), (30, 100)]))
    hero = world.add_actor(ht.Box(-12, -20, 20, 20))
    run(world, 60)
    assert (hero.x, hero.on_ground) == (pytest.approx(-10), True)


def test_arriving_exactly_flush_counts_as_ground_whatever_the_gravity():
    for gravity in (0, -1):
        world = tiled(".\n#", gravity=gravity)
        actor = world.add_actor(ht.Box(0, 0, 30, 30), velocity=(0, 10 - gravity))
        world.step()
        assert (actor.y, actor.on_ground) == (10, True)
        world.step()
        assert actor.on_ground == (gravity == 0)


@pytest.mark.parametrize("as_tile", [True, False])
def test_springs_and_conveyors(as_tile):
    def floor(**surface):
        if as_tile:
            return tiled(".\n" + "S" * 9, S=ht.Tile(**surface))
        world = ht.World(gravity=(0, 1))
        world.add_solid(ht.Box(0, 40, 360, 40), **surface)
        return world

    world = floor(spring=15)
    hero = world.add_actor(ht.Box(0, 10, 30, 30))
    assert states(world.step()) == ["ENTER", "EXIT"]
    assert (hero.vy, hero.on_ground) == (-15, False)
    world = floor(conveyor=2)
    hero = world.add_actor(ht.Box(0, 10, 30, 30), velocity=(1, 0))
    run(world, 30)
    assert (hero.x, hero.vx) == (90, 1)


def test_tiles_can_be_changed_during_play():
    world = tiled(".\n#\n.\n#")
    hero = world.add_actor(ht.Box(5, 10, 30, 30))
    world.step()
    world.tilemaps[0].set(0, 1, None)
    run(world, 30)
    assert hero.y == 90


@pytest.mark.parametrize("speed", [1, 7.5, 900_000])
@pytest.mark.parametrize("walker", WALKERS)
def test_a_solid_pushes_at_any_speed(speed, walker):
    world = ht.World()
    wall = world.add_solid(ht.Box(-21, -100, 1, 200), velocity=(speed, 0))
    actor = world.add_actor(WALKERS[walker](0, 0))
    contacts = run(world, 3 if speed > 9 else 30)
    assert actor.bounds.left == pytest.approx(wall.x + 1, abs=1e-6)
    assert states(contacts) == ["ENTER"] + ["STAY"] * (len(contacts) - 1)


@pytest.mark.parametrize("speed", [1, 13, 900_000])
def test_a_solid_crushes_at_any_speed_and_never_through_the_floor(speed):
    world = tiled(".\n#")
    world.add_solid(ht.Box(-100, -8, 200, 8), velocity=(0, speed))
    hero = world.add_actor(ht.Box(5, 10, 30, 30))
    crushed = [(world.step(), hero.crushed)[1] for _ in range(11)]
    assert crushed.index(True) == 10 // speed
    assert hero.y == 10


def test_a_one_way_lift_passes_a_rider_that_a_ceiling_stops():
    world = tiled("#")
    world.add_solid(ht.Box(0, 80, 40, 8), velocity=(0, -3), one_way=True)
    hero = world.add_actor(ht.Box(5, 50, 30, 30))
    assert not any((world.step(), hero.crushed or hero.y < 40)[1] for _ in range(20))


def test_a_solid_moved_by_hand_carries_and_pushes_too():
    world = ht.World()
    solid = world.add_solid(ht.Box(0, 30, 50, 10))
    rider, ahead = world.add_actor(ht.Box(0, 0, 30, 30)), world.add_actor(ht.Box(70, 25, 10, 20))
    solid.move_by(100, 0)
    assert (rider.x, ahead.x) == (100, 150)


@pytest.mark.parametrize("hero_first", [True, False])
def test_a_hero_pushes_a_row_of_crates_and_what_is_on_them(hero_first):
    world = tiled("......#\n......#\n#######")
    boxes = [
        ht.Box(0, 50, 30, 30),
        ht.Box(40, 60, 20, 20),
        ht.Box(70, 60, 20, 20),
        ht.Box(72, 44, 16, 16),
    ]
    order = boxes if hero_first else boxes[::-1]
    made = {box: world.add_actor(box, blocks=box.w < 30) for box in order}
    hero, near, far, upper = (made[box] for box in boxes)
    for steps, expected in (10, (40, 70, 90, 92)), (60, (170, 200, 220, 222)):
        for _ in range(steps):
            hero.vx = 4
            world.step()
        assert (hero.x, near.x, far.x, upper.x) == expected
    assert hero.on_wall and upper.on_ground


def test_a_pile_of_actors_rides_a_lift():
    world = ht.World(gravity=(0, 1))
    lift = world.add_solid(ht.Box(0, 100, 64, 8))
    hero, crate = (
        world.add_actor(ht.Box(5, 50, 30, 30)),
        world.add_actor(ht.Box(10, 80, 20, 20), blocks=True),
    )
    for velocity in [(2, -3)] * 10 + [(-1, 6)] * 10:
        lift.velocity = velocity
        world.step()
        assert (hero.x - lift.x, hero.y - lift.y, crate.y - lift.y, hero.on_ground) == (
            5,
            -50,
            -20,
            True,
        )


def test_actors_pass_through_each_other_unless_asked():
    world = ht.World()
    mover = world.add_actor(ht.Box(0, 0, 10, 10), velocity=(100, 0))
    world.add_actor(ht.Box(50, 0, 10, 10))
    assert states(world.step()) == ["ENTER", "EXIT"]
    assert mover.x == 100


def test_random_actors_in_random_terrain_are_never_inside_or_beyond_and_mirror_exactly():
    tally = terrain.run(25_000)
    assert min(tally["grounded"], tally["mirrored"], 20 * tally["crushed"]) > 5000


def test_a_ball_that_has_just_bounced_is_not_carried():
    world = ht.World()
    bar = world.add_solid(ht.Box(0, 440, 32, 8), one_way=True)
    ball = world.add_actor(ht.Box(0, 400, 32, 32), velocity=(8, 8), bounce=1)
    world.step()
    bar.vx = 16
    world.step()
    assert (ball.x, ball.y) == (16, 400)


@pytest.mark.parametrize("start", [20, 19.5, 14.2, 30])
def test_a_bounce_off_an_oncoming_solid_is_told_once_and_gains_no_ground(start):
    world = ht.World()
    world.add_solid(ht.Box(0, -100, 10, 200), velocity=(1, 0))
    ball = world.add_actor(ht.Circle(start, 0, 4), velocity=(-5, 0), bounce=1)
    contacts, moves = [], []
    for _ in range(8):
        contacts += world.step()
        moves.append(abs(ball.moved.x))
    assert (states(contacts), ball.vx) == (["ENTER", "EXIT"], 5)
    assert max(moves[1:]) <= 5 + 1e-9


def test_a_solid_that_is_faster_than_a_ball_shoves_it_in_one_contact():
    world = ht.World()
    world.add_solid(ht.Box(0, -100, 10, 200), velocity=(50, 0))
    world.add_actor(ht.Circle(20, 0, 4), velocity=(5, 0), bounce=1)
    assert states(run(world, 5)) == ["ENTER"] + ["STAY"] * 4


@pytest.mark.parametrize("speed", [2, -2, 7])
def test_a_ball_comes_to_rest_on_a_lift(speed):
    world = ht.World(gravity=(0, 0.5))
    lift = world.add_solid(ht.Box(-50, 100, 100, 10), velocity=(0, speed))
    ball = world.add_actor(ht.Circle(0, 50, 5), bounce=0.5)
    run(world, 200)
    assert states(run(world, 30)) == ["STAY"] * 30
    assert lift.y - ball.y == pytest.approx(5)


@pytest.mark.parametrize("seed", range(8))
def test_the_fast_paths_give_what_the_general_mover_does(seed):
    def play(fast):
        rng = random.Random(seed)
        rows = [
            "".join(
                rng.choice("." * 12 + "#/L/L-H" if row % 4 else "#" * 9 + ".C") for _ in range(40)
            )
            for row in range(1, 21)
        ]
        world = tiled("\n".join(rows), size=rng.choice([16, 25.3]), C=ht.Tile(conveyor=1))
        world._stepper.actors.use_fast_paths = fast
        world.add_solid(ht.Box(50, 150, 60, 9), velocity=(1, 0))
        world.add_solid(ht.Box(300, 30, 150, 9).rotated(-15), one_way=seed % 3 == 0)
        world.add_solid(ht.Capsule((100, 25), (200, 30), 4))
        if seed % 2:
            world.add_tiles(ht.TileMap(10, origin=(200, 33))).paste(0, 0, [[0] * 9], [ht.Tile()])
        actors = [
            world.add_actor(
                terrain.random_shape(rng, 20 * i, 0, 20),
                hits={"solid"},
                blocks=seed > 4 and i % 6 == 0,
            )
            for i in range(30)
        ]
        for step in range(100):
            for actor in actors[step % 5 :: 5]:
                actor.velocity = (
                    rng.choice([0, 2, -4, rng.uniform(-9, 9)]),
                    actor.vy - rng.choice([0, 0, 9]),
                )
            if step % 9 == 0:
                actors[step % 30].move_by(rng.uniform(-3, 3), 1)
            if step % 25 == 0:
                world.tilemaps[0].set(rng.randrange(40), 3, None)
            # With one map and no blockers, a box is told where its walk ends, not where it starts.
            boxes_differ = seed in (0, 2, 4)
            told = [
                (c.a.shape, c.b.layer, c.state, c.time, c.normal)
                + (() if boxes_differ and isinstance(c.a.shape, ht.Box) else (c.point, c.cell))
                for c in world.step()
            ]
            yield told, world.checksum()

    for general, fast in zip(play(False), play(True), strict=True):
        assert general == fast


@pytest.mark.parametrize("change", ["tile", "reshape", "solid", "crate", "restore", "map"])
def test_a_long_walk_on_slopes_is_the_same_by_the_fast_paths_whatever_changes_on_the_way(change):
    def play(fast):
        world = tiled("#........#\n#../L..../\n#./##L../#\n#/####L/##\n##########", size=60)
        world._stepper.actors.use_fast_paths = fast
        shapes = ht.Box(70, 0, 30, 30), ht.Circle(330, 0, 9), ht.Capsule((440, 0), (440, 9), 5)
        actors = [world.add_actor(shape, hits={"solid"}) for shape in shapes]
        for step in range(240):
            for actor, speed in zip(actors, (1.3, -0.9, 0.6), strict=True):
                actor.vx = speed * (1 if step < 170 else -1) * (step % 50 > 3)
            x, y = actors[0].bounds.right + 6, actors[0].y
            if step == 40:
                state = world.snapshot()
            elif step % 45 == 0 and step > 0:
                dot = ht.TileMap(4, origin=(x, y))
                dot.set(0, 0, ht.Tile())
                changes = {
                    "tile": (world.tilemaps[0].set, int(x // 60), int(y // 60), ht.Tile()),
                    "reshape": (actors[0].reshape, ht.Box(0, 0, 30 - step / 9, 30)),
                    "solid": (world.add_solid, ht.Box(x, y, 3, 3)),
                    "crate": (partial(world.add_actor, blocks=True), ht.Box(x, y - 9, 5, 5)),
                    "restore": (world.restore, state),
                    "map": (world.add_tiles, dot),
                }
                call, *arguments = changes[change]
                call(*arguments)
            told = [(c.state, c.time, c.normal, c.point, c.cell) for c in world.step()]
            yield told, world.checksum()

    for general, fast in zip(play(False), play(True), strict=True):
        assert general == fast


def test_cleared_tiles_give_their_memory_back():
    tiles, cells = ht.TileMap(1), [(16 * i, 16 * (i % 7)) for i in range(3000)]
    world = ht.World()
    world.add_tiles(tiles)
    for cell in cells:
        tiles.set(*cell, ht.Tile())
    state, full = world.snapshot(), world.checksum()
    for cell in cells[5:]:
        tiles.set(*cell, None)
    assert tiles._cells.numbers.nbytes <= 32 * 512  # A chunk has 512, and 3,000 were in use.
    assert sorted((column, row) for column, row, _ in tiles.cells()) == cells[:5]
    world.restore(state)
    assert (len(list(tiles.cells())), world.checksum()) == (3000, full)


@pytest.mark.parametrize("size", [20, 30, 38])
@pytest.mark.parametrize("speed", [2, 3, 7])
def test_a_crate_of_any_size_can_be_pushed_up_a_slope(size, speed):
    world = tiled("..../########\n#############")
    crate = world.add_actor(ht.Box(60, 40 - size, size, size), blocks=True)
    hero = world.add_actor(ht.Box(0, 10, 30, 30))
    for _ in range(336 // speed):
        hero.vx = speed
        world.step()
    overhang = max(size - 30, 0)  # The hero has to push that far out from under it at the crest.
    assert (hero.x, crate.x) == pytest.approx((336 - overhang, 366 - overhang))


@pytest.mark.parametrize("velocity", [(2, 0), (3, 0), (0, 2), (0, 3)])
def test_arriving_exactly_flush_with_a_crate_goes_on_pushing(velocity):
    world, way = ht.World(), ht.Vec(*velocity).normalized()
    crate = world.add_actor(ht.Box(*way * 40, 30, 30), blocks=True)
    walker = world.add_actor(ht.Box(0, 0, 30, 30), velocity=velocity)
    run(world, 20)
    assert (
        (crate.x, crate.y) == walker.velocity * 20 + way * 30 == ht.Vec(*velocity) * 20 + way * 30
    )


def test_a_crush_by_move_by_is_still_there_after_the_next_step():
    world = ht.World()
    world.add_solid(ht.Box(100, -50, 1, 100))
    press, actor = world.add_solid(ht.Box(0, -50, 1, 100)), world.add_actor(ht.Box(50, 0, 5, 5))
    press.move_by(200, 0)
    assert [actor.crushed] + [(world.step(), actor.crushed)[1] for _ in range(2)] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(130, id="the very end of a one-way top"),
        pytest.param(817, id="a landing at exactly the speed of rest"),
        pytest.param(4265, id="a curve a hair from a seam"),
        pytest.param(5884, id="a push that ends exactly flush"),
    ],
)
def test_rounding_does_not_decide_a_tie(seed):
    tally = Counter()
    terrain.Trial(seed).play(150, tally)
    assert tally["mirrored"] > 50
