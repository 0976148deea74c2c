"""`find_path` on 256 by 256 tiles against two A* libraries, and what a flow field costs."""

import random
from collections.abc import Callable

import arcade
import numpy as np
from pathfinding.core.diagonal_movement import DiagonalMovement
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

import hantei as ht
from benchmarks.timing import Contender, race

SIDE, TILE = 256, 16
Cell = tuple[int, int]
START, GOAL = (1, 1), (SIDE - 2, SIDE - 2)


def rubble() -> set[Cell]:
    """A fifth of the cells, but none near the two ends."""
    chance = random.Random(1)
    cells = [(x, y) for x in range(SIDE) for y in range(SIDE) if 8 < x + y < 2 * SIDE - 10]
    return {cell for cell in cells if chance.random() < 0.2}


def rooms() -> set[Cell]:
    """Rooms of 16 cells, with a door somewhere in each wall."""
    chance, walls = random.Random(2), set()
    for line in range(16, SIDE, 16):
        for first in range(0, SIDE, 16):
            doors = chance.randrange(1, 16), chance.randrange(1, 16)
            walls |= {(line, first + i) for i in range(16) if i != doors[0]}
            walls |= {(first + i, line) for i in range(16) if i != doors[1]}
    return walls


def bordered(walls: set[Cell]) -> set[Cell]:
    edge = [(i, j) for i in range(SIDE) for j in (0, SIDE - 1)]
    return walls | {*edge, *((j, i) for i, j in edge)}


def world_of(walls: set[Cell]) -> ht.World:
    world = ht.World()
    tiles, wall = world.add_tiles(ht.TileMap(TILE)), ht.Tile()
    for cell in sorted(walls):
        tiles.set(*cell, wall)
    return world


def middle(cell: Cell) -> ht.Vec:
    return (ht.Vec(*cell) + (0.5, 0.5)) * TILE


def finding(search: Callable[[], object]) -> Callable[[], None]:
    def find() -> None:
        assert search(), "no path was found"

    return find


def with_hantei(walls: set[Cell]) -> Contender:
    world = world_of(walls)
    body = world.add_actor(ht.Box.around(middle(START), 12, 12))
    return Contender(finding(lambda: world.find_path(body, middle(GOAL))))


def with_pathfinding(walls: set[Cell]) -> Contender:
    grid = Grid(matrix=[[(x, y) not in walls for x in range(SIDE)] for y in range(SIDE)])
    finder = AStarFinder(diagonal_movement=DiagonalMovement.only_when_no_obstacle)

    def clean() -> None:
        grid.cleanup()
        grid.dirty = False

    ends = grid.node(*START), grid.node(*GOAL)
    return Contender(finding(lambda: finder.find_path(*ends, grid)[0]), clean)


def with_arcade(walls: set[Cell]) -> Contender:
    """Its barriers are set straight from the cells, which spares it a test of each sprite."""
    barriers = arcade.AStarBarrierList.__new__(arcade.AStarBarrierList)
    barriers.grid_size, barriers.barrier_list = 1, sorted(walls)
    barriers.left, barriers.bottom, barriers.right, barriers.top = 0, 0, SIDE, SIDE
    return Contender(lambda: arcade.astar_calculate_path(START, GOAL, barriers))


def flow_fields() -> None:
    world = world_of(bordered(rooms()))
    swarm = world.add_swarm(ht.Circle(0, 0, 5))
    floor = sorted({(x, y) for x in range(90, 170) for y in range(90, 170)} - rooms())
    cells = np.random.default_rng(3).permutation(floor)[:5000]
    swarm.spawn(*((cells + np.random.default_rng(4).uniform(0.35, 0.65, (5000, 2))) * TILE).T)
    field = world.flow_field(swarm, (2100, 2100), reach=1200)
    calls = {
        "whole map": lambda: world.flow_field(swarm, (2100, 2100)),
        "reach 1,200 px": lambda: world.flow_field(swarm, (2100, 2100), reach=1200),
        "steering 5,000 members": lambda: field.steer(swarm, 1),
    }
    times = race({name: Contender(call) for name, call in calls.items()}, rounds=3, steps=2)
    print("flow field:", ", ".join(f"{name} {ms:.2f} ms" for name, ms in times.items()))


def main() -> None:
    for layout in (rubble, rooms):
        walls = bordered(layout())
        sides = {"hantei": with_hantei(walls), "pathfinding": with_pathfinding(walls)}
        if with_arcade(walls).step():
            sides["Arcade"] = with_arcade(walls)
        times = race(sides, rounds=3, steps=1)
        ours, gave_up = times.pop("hantei"), "" if "Arcade" in sides else "; Arcade gave up"
        others = ", ".join(f"{name} {ms:.1f} ms" for name, ms in times.items())
        ratio = min(times.values()) / ours
        print(f"path, {layout.__name__:6} {ratio:5.1f}x   hantei {ours:.2f} ms, {others}{gave_up}")
    flow_fields()
