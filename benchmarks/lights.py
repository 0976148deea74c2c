"""What darkness adds to a crowded split screen, beside a frame of pygame.sprite.

Twelve rooms of a world of 36 are alive, with 100 shadowing lights and 96 bats. About 16 lights are
in view, of which four move. `templates.py` times an ordinary cave, that of the adventure.
"""

import json
import tempfile
from itertools import product
from pathlib import Path

import hantei as ht
from benchmarks.objects import COUNT
from benchmarks.ordinary import on_pygame
from benchmarks.ordinary.on_hantei import frame_of
from benchmarks.timing import Contender, race

TILE, COLUMNS, ROWS = 16, 40, 24
ROOMS_ACROSS = 6
SCREENS = {(640, 360): 1, (1280, 720): 2}  # and the zoom, so that each shows the same
ART = {key: ht.Image.from_text("ab\nba", {"a": key, "b": "gray"}, 8) for key in ("tan", "dimgray")}


def room_text(random: ht.Random, first: bool) -> str:
    cells = [["#" if random.chance(0.07) else "," for _ in range(COLUMNS)] for _ in range(ROWS)]
    for column, row in product(range(4, COLUMNS, 10), (5, 17)):
        cells[row][column] = "t"
        cells[row + 2][column + 3] = "b"
    cells[ROWS // 2] = [","] * COLUMNS
    cells[ROWS // 2][COLUMNS // 2] = "P" if first else ","
    return "\n".join(map("".join, cells))


def write_world(folder: Path) -> Path:
    random = ht.Random(1)
    for x, y in product(range(ROOMS_ACROSS), repeat=2):
        (folder / f"r{x}_{y}.txt").write_text(room_text(random, (x, y) == (1, 2)))
    places = {"multiplierX": COLUMNS * TILE, "multiplierY": ROWS * TILE}
    world = {"type": "world", "patterns": [{"regexp": r"r(\d+)_(\d+)\.txt", **places}]}
    (folder / "cave.world").write_text(json.dumps(world))
    return folder / "cave.world"


class Hero(ht.GameObject):
    """It never stops, so its two lights are worked out again in every frame."""

    size, kind, color = (12, 12), "actor", "white"

    def start(self) -> None:
        self.scene.add_light(self, 100, "navajowhite")
        self.beam = self.scene.add_light(self, 150, cone=50)

    def update(self) -> None:
        self.vx = 1.3 if self.scene.steps // 200 % 2 else -1.3
        self.beam.angle += 2


class Torch(ht.GameObject):
    size = (4, 4)

    def start(self) -> None:
        self.light = self.scene.add_light(self, 70, "orange")

    def update(self) -> None:
        self.light.brightness = self.game.effects_random.uniform(1, 1.4)


class Bat(ht.GameObject):
    size = (8, 8)

    def update(self) -> None:
        self.velocity = ht.Vec(1, 0).rotated(self.scene.steps * 4)


class Cave(ht.Scene):
    def __init__(self, world: Path, zoom: float, dark: bool) -> None:
        self.file, self.zoom, self.dark = world, zoom, dark

    def start(self) -> None:
        self.camera.zoom = self.zoom
        pictures = {",": ART["tan"], "#": ART["dimgray"]}
        table = {"P": Hero, "t": Torch, "b": Bat}
        self.load_world(self.file, table, tile_size=TILE, images=pictures)
        x, y = self.camera.target.position
        self.add_camera().follow(self.add(Hero(x + 2 * COLUMNS * TILE, y)), smoothing=0.8)
        width, height = self.game.size
        self.add_minimap((width * 0.4, 4, width / 5, height / 5), {Hero: "gold", Bat: "red"})
        if self.dark:
            self.add_darkness()


def main() -> None:
    frames = {"pygame": on_pygame.frame_of("wanderers", COUNT)}
    with tempfile.TemporaryDirectory() as folder:
        world = write_world(Path(folder))
        for (size, zoom), dark in product(SCREENS.items(), (True, False)):
            frames[f"{size} {dark}"] = frame_of(ht.Game(Cave(world, zoom, dark), size=size, seed=1))
    times = race({name: Contender(frame) for name, frame in frames.items()})
    print(f"{COUNT:,} wanderers on pygame.sprite: {times['pygame']:.2f} ms a frame")
    for size in SCREENS:
        cave, daylight = times[f"{size} True"], times[f"{size} False"]
        print(
            f"a crowded cave, {size[0]}x{size[1]}: {cave:.2f} ms, which is "
            f"{cave / times['pygame']:.2f} of that; with no darkness {daylight:.2f} ms"
        )
