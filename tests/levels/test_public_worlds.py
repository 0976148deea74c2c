"""A hero crosses every open border of other people's LDtk worlds, and goes through their doors."""

from itertools import permutations

import pytest

import hantei as ht
from hantei.testing import save_replay, start, verify_replay
from tests.levels import test_public_levels

FOLDER = test_public_levels.FOLDER / "ldtk-samples"
SIZE, RUN = 6, 24

pytestmark = [
    test_public_levels.NEEDS_FOLDER,
    pytest.mark.filterwarnings("ignore::hantei.LevelWarning"),
]


def is_clear(room, box):
    maps = [layer.tiles for layer in room.layers if layer.tiles is not None]
    return not any(tile.kind == "solid" for tiles in maps for *_, tile in tiles.cells(box))


def crossings(rooms):
    """For two rooms with a gap in the wall between them: both, the gap's middle, and the way."""
    for here, there in permutations(rooms, 2):
        a, b = here.bounds, there.bounds
        if (here.world_name, here.depth) != (there.world_name, there.depth):
            continue
        gaps = []
        for x, way in ((a.right, 1), (a.left, -1)):
            ys = range(int(max(a.top, b.top)) + 8, int(min(a.bottom, b.bottom)), 16)
            gaps += [((x, y), (way, 0)) for y in ys if x == (b.left if way > 0 else b.right)]
        for y, way in ((a.bottom, 1), (a.top, -1)):
            xs = range(int(max(a.left, b.left)) + 8, int(min(a.right, b.right)), 16)
            gaps += [((x, y), (0, way)) for x in xs if y == (b.top if way > 0 else b.bottom)]
        for point, way in gaps:
            lane = ht.Box.around(point, SIZE + RUN * abs(way[0]), SIZE + RUN * abs(way[1]))
            if is_clear(here, lane) and is_clear(there, lane):
                yield here, there, ht.Vec(*point), ht.Vec(*way)
                break


def tour_of(path):
    class Tour(ht.Scene):
        def start(self):
            self.hero = self.add(ht.GameObject(0, 0, size=(SIZE, SIZE), kind="actor"))
            self.camera.follow(self.hero)
            self.rooms = self.load_world(path, camera="room", start=0)
            self.crossed = self.doors = 0
            self.tour = self.sequence(self.walk)

        def walk(self):
            rooms, hero = self.rooms, self.hero
            for here, there, point, way in list(crossings(rooms.levels)):
                rooms.go_to(here)
                hero.teleport(*(point - way * RUN / 2 - (SIZE / 2, SIZE / 2)))
                hero.velocity = way * 2
                yield RUN // 2 + 1
                assert rooms.current is there
                assert (hero.center - point).dot(way) >= RUN / 2
                hero.velocity, self.crossed = (0, 0), self.crossed + 1
            for room in rooms.levels:
                for far in [v for item in room.objects for v in item.properties.values()]:
                    if isinstance(far, ht.LevelObject) and far.level is not room:
                        rooms.go_to(far)
                        assert (rooms.current, hero.bounds.bottom) == (far.level, far.feet.y)
                        self.doors += 1
                        yield 2

    return Tour


@pytest.mark.parametrize(
    ("name", "borders", "doors"),
    [
        ("Typical_2D_platformer_example", 6, 0),
        ("WorldMap_Free_layout", 18, 6),
        ("multiWorldsTest", 22, 6),
        ("SeparateLevelFiles", 4, 0),
    ],
)
def test_a_tour_of_a_world_replays_and_rewinds(tmp_path, name, borders, doors):
    scene = tour_of(FOLDER / f"{name}.ldtk")
    game = start(scene)
    checksums = [game.checksum()]
    while game.scene.tour.active:
        game.step()
        checksums.append(game.checksum())
    assert (game.scene.crossed, game.scene.doors) == (borders, doors)
    save_replay(game, tmp_path / "tour.replay")
    assert verify_replay(tmp_path / "tour.replay", scene).checksum() == checksums[-1]
    game.rewind(game.steps - game.steps // 3)
    while game.steps < len(checksums) - 1:
        game.step()
        assert game.checksum() == checksums[game.steps]
