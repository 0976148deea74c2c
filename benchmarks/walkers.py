"""2,000 actors that walk on tiles and turn at walls, in hantei and in plain Python."""

import numpy as np

import hantei as ht
from benchmarks.timing import Contender

TILE, SIZE, SPEED = 40, 30, 2.5


def level(scale: int) -> tuple[np.ndarray, list[tuple[float, float, float]]]:
    """Floors every eight rows, with holes and walls; and each walker's x, y and speed."""
    rng = np.random.default_rng(4)
    solid = np.zeros((64, 256 * scale), np.int64)
    solid[7::8] = rng.random(solid[7::8].shape) > 0.04
    solid[6::8] = rng.random(solid[6::8].shape) < 0.08
    solid[-1] = solid[:, 0] = solid[:, -1] = 1
    free = np.argwhere(solid == 0)
    cells = free[rng.choice(len(free), 2000 * scale, replace=False)]
    ways = rng.choice([-SPEED, SPEED], len(cells)).tolist()
    return solid, [
        (c * TILE + 5.0, r * TILE + 5.0, way)
        for (r, c), way in zip(cells.tolist(), ways, strict=True)
    ]


def with_hantei(read: str, scale: int = 1) -> tuple[Contender, list[ht.Body]]:
    solid, starts = level(scale)
    world = ht.World(gravity=(0, 1))
    world.add_tiles(ht.TileMap(TILE)).paste(0, 0, solid, [None, ht.Tile()])
    walkers = [
        world.add_actor(ht.Box(x, y, SIZE, SIZE), velocity=(way, 0), max_speed=20, hits={"solid"})
        for x, y, way in starts
    ]

    def step() -> None:
        contacts = world.step()
        if read != "no":
            for contact in contacts:
                contact.a, contact.b  # noqa: B018
        for walker in walkers:
            if walker.on_wall:
                walker.vx = -SPEED * walker.wall_side

    return Contender(step), walkers


def with_plain_python() -> tuple[Contender, list[list[float]]]:
    """It tests two corners an axis and reports nothing, so it holds only up to a tile a step."""
    grid, starts = level(1)
    solid = grid.astype(bool).tolist()
    walkers = [[x, y, way, 0.0] for x, y, way in starts]

    def step() -> None:
        for walker in walkers:
            x, y, vx, vy = walker
            if vy < 20.0:
                vy += 1.0
            x += vx
            column = int(x + 29.999) // 40 if vx > 0.0 else int(x) // 40
            if solid[int(y) // 40][column] or solid[int(y + 29.999) // 40][column]:
                x = column * 40.0 - 30.0 if vx > 0.0 else column * 40.0 + 40.0
                vx = -vx
            y += vy
            row = int(y + 29.999) // 40
            cells = solid[row]
            if cells[int(x) // 40] or cells[int(x + 29.999) // 40]:
                y, vy = row * 40.0 - 30.0, 0.0
            walker[:] = x, y, vx, vy

    return Contender(step), walkers
