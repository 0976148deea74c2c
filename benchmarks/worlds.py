"""What it costs to cross from room to room, and whether a large world steps more slowly."""

import json
import statistics
import tempfile
import time
from pathlib import Path

import hantei as ht
from hantei.engine.core.game import game_state
from hantei.levels.parsing import forget_parsed_files

TILE, COLUMNS, ROWS = 16, 40, 30  # a room is one screen
SPEED, RUNS = 4, 5


class Hero(ht.GameObject):
    size, kind, velocity = (12, 12), "actor", (SPEED, 0)


class Bat(ht.GameObject):
    size = (12, 12)

    def update(self) -> None:
        self.vx = 1 if self.scene.steps % 80 < 40 else -1


def room(number: int, side: int) -> dict[str, object]:
    """A floor, a ceiling and ledges, a tile of art in every cell, and ten bats."""
    cells = [(x, y) for y in range(ROWS) for x in range(COLUMNS)]
    solid = [y < 2 or y >= ROWS - 2 or (y % 6 == 0 and y < 24 and x % 10 < 5) for x, y in cells]
    art = [
        {"px": [x * TILE, y * TILE], "src": [TILE * wall, 0]}
        for (x, y), wall in zip(cells, solid, strict=True)
    ]
    places = [("Bat", 60 * n + 20, 60 + 25 * n) for n in range(10)]
    places += [("Player", 40, (ROWS - 3) * TILE)] * (number == 0)
    entities = [
        {"__identifier": kind, "iid": f"{number} {x} {y}", "px": [x, y], "width": 16, "height": 16}
        for kind, x, y in places
    ]
    grid = {"__gridSize": TILE, "__cWid": COLUMNS, "__cHei": ROWS}
    walls = {"intGridCsv": list(map(int, solid)), "autoLayerTiles": art, "__tilesetDefUid": 1}
    return {
        "identifier": f"Room_{number}",
        "worldX": number % side * COLUMNS * TILE,
        "worldY": number // side * ROWS * TILE,
        "pxWid": COLUMNS * TILE,
        "pxHei": ROWS * TILE,
        "layerInstances": [
            {"__identifier": "Things", "__type": "Entities", "entityInstances": entities, **grid},
            {"__identifier": "Walls", "__type": "IntGrid", **walls, **grid},
        ],
    }


def write_world(folder: Path, count: int, side: int) -> Path:
    tileset = {"uid": 1, "tileGridSize": TILE, "relPath": "tiles.png"}
    levels = [room(number, side) for number in range(count)]
    path = folder / f"{count}.ldtk"
    project = {"jsonVersion": "1.5.3", "defs": {"tilesets": [tileset]}, "levels": levels}
    path.write_text(json.dumps(project))
    return path


def game_in(path: Path, camera: str) -> ht.Game:
    class Play(ht.Scene):
        gravity = (0, 1)

        def start(self) -> None:
            self.rooms = self.load_world(path, {"P": Hero, "Bat": Bat}, camera=camera)

    return ht.Game(Play, history=True)


def frame_times(game: ht.Game, draws: bool) -> list[float]:
    """Of a run over three borders."""
    times = []
    for _ in range(3 * COLUMNS * TILE // SPEED):
        began = time.process_time()
        game.step()
        if draws:
            game_state(game).draw()
        times.append(time.process_time() - began)
    return times


def best_of(runs: list[list[float]]) -> list[float]:
    """Each frame's least time, which leaves out the machine's own hiccups."""
    return [min(times) for times in zip(*runs, strict=True)]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, sheet = Path(name), ht.Canvas((2 * TILE, TILE))
        sheet.clear("navy")
        sheet.box((TILE, 0, TILE, TILE), "gray")
        sheet.save(folder / "tiles.png")
        # Both are one row, so that the same rooms are alive in each.
        small, large = write_world(folder, 4, 4), write_world(folder, 400, 400)
        print("The slowest frame of a run over three borders, to the median (at most 2):")
        for camera in ("scroll", "room"):
            times = best_of([frame_times(game_in(small, camera), True) for _ in range(RUNS)])[1:]
            usual, worst = statistics.median(times), max(times)
            print(
                f"  {camera:7} {worst * 1e3:5.2f} ms to {usual * 1e3:.2f} ms  x{worst / usual:.1f}"
            )
        forget_parsed_files()
        began = time.process_time()
        games = [game_in(large, "scroll")]
        print(f"Loading 400 rooms: {time.process_time() - began:.1f} s")
        games.append(game_in(small, "scroll"))
        runs: list[list[list[float]]] = [[], []]
        for _ in range(RUNS):
            for game, own in zip(games, runs, strict=True):
                own.append(frame_times(game, False))
                game.rewind(game.steps)
        many, few = (statistics.mean(best_of(own)) for own in runs)
        print(
            f"A step with history: 400 rooms {many * 1e6:.0f} us, 4 rooms {few * 1e6:.0f} us",
            end="",
        )
        print(f"  x{many / few:.2f}")


if __name__ == "__main__":
    main()
