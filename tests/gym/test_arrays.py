"""The compiled observations, against plain Python that uses only the public API."""

import math
import os
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

import hantei as ht
from hantei.gym import GameEnv, Nearest, Rays, Tiles, Values

SLOPE = ht.Polygon([(0, 20), (20, 0), (20, 20)])
TILES = {
    ht.Tile(): (1, 0, 0, 0, 0),
    ht.Tile(grip=0.1): (1, 0, 0, 0, 0),
    ht.Tile(shapes=[SLOPE]): (0.5, 0, 0, 0, 0),
    ht.Tile(shapes=[ht.Box(0, 10, 20, 10)]): (0.5, 0, 0, 0, 0),
    ht.Tile(one_way=True): (0, 1, 0, 0, 0),
    ht.Tile(spring=9): (1, 0, 1, 0, 0),
    ht.Tile("ladder"): (0, 0, 0, 1, 0),
    ht.Tile("hazard"): (0, 0, 0, 0, 1),
}
LAYERS = [None, "red", ("blue", "shot"), ("solid", "hazard", "ladder", "red")]


class Jumble(ht.Scene):
    """Bodies and members of every shape, among two tile maps. Some come, go and hide."""

    def start(self):
        random, world = self.game.random, self.world
        self.eye = world.add_sensor(ht.Circle(*self.place(100), 6), velocity=(3.3, -2.1), hits=())
        for size in (40, 20):
            tiles = world.add_tiles(ht.TileMap(size))
            for _ in range(1600 // size):
                cell = (random.randint(-400 // size, 400 // size) for _ in "xy")
                tiles.set(*cell, random.choice(list(TILES)))
        for _ in range(25):
            self.add_body()
        for shape, layer in (ht.Circle(0, 0, 7), "shot"), (ht.Box(0, 0, 14, 6), "red"):
            swarm = world.add_swarm(shape, layer=layer, hits=())
            for _ in range(30):
                swarm.spawn(*self.place(300), *self.place(20))

    def place(self, reach):
        return ht.Vec(*(self.game.random.uniform(-reach, reach) for _ in "xy"))

    def add_body(self):
        random, (x, y) = self.game.random, self.place(300)
        shapes = ht.Box(x, y, 30, 12), ht.Circle(x, y, 9), SLOPE.moved(x, y), ht.Box(x, y, 400, 3)
        add = random.choice([self.world.add_sensor, self.world.add_solid])
        layer = random.choice(["red", "blue", "green"])
        body = add(random.choice(shapes), velocity=self.place(5), layer=layer, hits=())
        body.enabled = random.chance(0.9)

    def kill_a_member(self):
        """After a step, so that its row is still in the table when it is looked at."""
        self.world.swarms[0].kill([5])
        return 0

    def update(self):
        self.world.remove(self.game.random.choice(self.world.bodies[1:]))
        self.add_body()


def looks(observation, seeds=range(3)):
    """Pairs of an observation and the scene that it is of."""
    options = {"player": lambda scene: scene.eye, "reward": Jumble.kill_a_member, "frame_skip": 2}
    env = GameEnv(Jumble, observation=observation, **options)
    for seed in seeds:
        yield env.reset(seed=seed)[0], env.game.scene
        for _ in range(3):
            yield env.step(0)[0], env.game.scene


def things(scene, layers):
    """The shape and velocity of each body and member on those layers, oldest first."""
    wanted = [layers] if isinstance(layers, str) else layers or scene.world.layers
    for body in scene.world.bodies:
        if body.enabled and body is not scene.eye and body.layer in wanted:
            yield body.shape, body.velocity
    for swarm in scene.world.swarms:
        for i in range(len(swarm) if swarm.layer in wanted else 0):
            shape = swarm.shape.at(swarm.x[i], swarm.y[i])
            yield shape, ht.Vec(swarm.vx[i], swarm.vy[i])


@pytest.mark.parametrize("layers", LAYERS)
@pytest.mark.parametrize(("count", "reach"), [(1, 640), (6, 150), (200, 250)])
def test_the_nearest(layers, count, reach):
    for seen, scene in looks(Nearest(layers, count, reach=reach, max_speed=15)):
        (x, y), rows = scene.eye.center, []
        for shape, velocity in things(scene, layers):
            box = shape.bounds
            gap = math.hypot(
                max(box.left - x, x - box.right, 0), max(box.top - y, y - box.bottom, 0)
            )
            row = 1, *(box.center - (x, y)) / reach, *velocity / 15, box.w / reach, box.h / reach
            rows += [(gap, row)] * (gap <= reach)
        rows = [row for _, row in sorted(rows, key=lambda each: each[0])] + [(0,) * 7] * count
        assert seen == pytest.approx(np.clip(rows[:count], -1, 1), abs=1e-6)


@pytest.mark.parametrize("layers", LAYERS)
@pytest.mark.parametrize(
    ("options", "angles"),
    [
        ({"count": 8}, range(0, 360, 45)),
        ({"count": 5, "angle": -90, "spread": 120}, (-150, -120, -90, -60, -30)),
        ({"count": 1, "angle": 10, "spread": 90}, (10,)),
    ],
)
def test_rays(layers, options, angles):
    hits = 0
    for seen, scene in looks(Rays(layers, reach=250, **options)):
        start, expected = scene.eye.center, []
        for angle in angles:
            move = ht.Vec.polar(250, angle)
            found = [scene.world.raycast(start, start + move, layers, ignore=scene.eye)]
            speck = ht.Circle(*start, 1e-5)
            found += [ht.sweep(speck, move, shape) for shape, _ in things(scene, layers)]
            expected.append(min((hit.time for hit in found if hit), default=1))
        assert seen == pytest.approx(expected, abs=1e-4)
        hits += sum(0 < time < 1 for time in expected)
    assert hits


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (11, 9), (4, 30)])
def test_tiles(columns, rows):
    for seen, scene in looks(Tiles(columns, rows)):
        expected = np.zeros((rows, columns, 5))
        x, y = (math.floor(each / 20) for each in scene.eye.center)
        for row, column in np.ndindex(rows, columns):
            for tiles, span in zip(scene.world.tilemaps, (2, 1), strict=True):
                cell = (x + column - columns // 2) // span, (y + row - rows // 2) // span
                marks = TILES.get(tiles.get(*cell), 0)
                expected[row, column] = np.maximum(expected[row, column], marks)
        assert np.array_equal(seen, expected)


class Room(ht.Scene):
    def start(self):
        self.world.add_tiles(ht.TileMap.from_text("....#\n....#", tile_size=20))
        self.hero = self.add(ht.GameObject(center=(20, 20), size=(10, 10), layer="hero"))
        self.coins = [
            self.add(ht.GameObject(center=(20, 20 + dy), size=(4, 4), layer="coin"))
            for dy in (50, -50)
        ]


def test_a_ray_along_the_seam_between_two_tiles_is_stopped():
    env = GameEnv(Room, observation=Rays("solid", 1, reach=100), player="hero")
    assert env.reset()[0] == pytest.approx([0.6], abs=1e-6)


def test_ties_go_to_the_oldest_and_a_tween_counts_as_velocity():
    env = GameEnv(Room, observation=Nearest("coin", 2, reach=100, max_speed=10), player="hero")
    assert env.reset()[0][:, 2].tolist() == [0.5, -0.5]
    scene = env.game.scene
    scene.tween(scene.coins[0], 10, x=scene.coins[0].x + 50, ease="linear")
    assert env.step(0)[0][1, 1:5] == pytest.approx([0.2, 0.5, 0.5, 0])


@pytest.mark.parametrize("player", ["hero", lambda scene: scene.hero])
def test_the_view_stays_where_the_player_was_last(player):
    env = GameEnv(Room, observation=Nearest("coin", 2), player=player)
    before = env.reset()[0]
    env.game.scene.hero.remove()
    env.game.scene.coins[1].visible = False
    assert env.step(0)[0].tolist() == [before[0].tolist(), [0] * 7]


def test_with_no_player_it_looks_from_the_middle_of_the_view():
    seen = GameEnv(Room, observation=Nearest("hero")).reset()[0]
    assert seen[0, 1:3] * 640 == pytest.approx([-300, -220])


def test_with_no_player_it_looks_from_what_the_camera_follows_and_does_not_see_that():
    class Followed(Room):
        def start(self):
            super().start()
            self.camera.follow(self.hero, offset=(30, 0))

    seen = GameEnv(Followed, observation=Rays(None, 4, reach=100)).reset()[0]
    assert seen == pytest.approx([0.6, 0.48, 1, 0.48], abs=1e-6)


def test_a_list_is_its_parts_end_to_end_and_values_are_clipped():
    parts = [Tiles(3, 2), Values(lambda scene: (5, -30, True), (10, 10, 1)), Nearest(), Rays()]
    for seen, _ in looks({"all": parts, **dict(zip("abcd", parts, strict=True))}, [0]):
        assert seen["all"].tolist() == [n for name in "abcd" for n in seen[name].flat]
        assert seen["b"].tolist() == [0.5, -1, 1]


def digest():
    parts = [Nearest(None, 9), Rays(None, 7), Rays("shot", 30, angle=3, spread=77), Tiles()]
    return zlib.crc32(b"".join(seen.tobytes() for seen, _ in looks(parts)))


def test_the_bits_are_the_same_compiled_and_interpreted():
    code = (
        "import hantei; from tests.gym.test_arrays import digest; print(hantei.COMPILED, digest())"
    )
    environment, root = os.environ | {"HANTEI_INTERPRETED": "1"}, Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", code], env=environment, cwd=root)
    assert output.split()[-2:] == [b"False", b"%d" % digest()]
