"""What the hero has yet to reach, and whether a state might reach any of it.

Fine resolution is costly, and can only matter in a flight that ends somewhere new: on a floor,
ladder, wall or platform not yet used, or at a coin or the goal.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from math import ceil

from hantei.engine.controllers.platformer.controller import jump_arc
from hantei.engine.levels.playable import PlayableLevel
from hantei.geometry import Box
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.moving_platforms import MovingPlatform, MovingPlatforms
from hantei.tools.solver.nodes import Cell, Pose
from hantei.tools.solver.terrain import Terrain

_MAX_RANGE, _MAX_DROP = 30, 60  # in cells
_SURE_OVERLAP = 1e-3  # px of overlap that is sure to count as a contact


@dataclass(eq=False, slots=True)
class Target:
    """A box that the hero's centre has to enter."""

    left: float
    top: float
    right: float
    bottom: float
    reached: bool = False
    platform: MovingPlatform | None = None  # If it is a place on this platform's path.
    times: list[float] = field(default_factory=list)  # When in its lap the platform is there.

    def is_there(self, first: float, last: float) -> bool:
        """Whether it can be reached at some step from `first` to `last`."""
        platform = self.platform
        return platform is None or any(platform.passes(time, first, last) for time in self.times)


class Targets:
    """Coins, goals, places on platforms' paths, and footholds: floors, ladders and walls."""

    def __init__(
        self,
        playable: PlayableLevel,
        terrain: Terrain,
        platforms: MovingPlatforms,
        ballistics: Ballistics,
    ) -> None:
        self._terrain, self._platforms, self._ballistics = terrain, platforms, ballistics
        self._wall_jump_speed = (
            jump_arc(playable.controller).speed if playable.controller.wall_kick else 0
        )
        self._climbs = playable.controller.climb_speed > 0
        cells = ceil(sum(ballistics.jump) / terrain.unit) + 4
        self._range = min(cells, _MAX_RANGE)
        self._by_cell: dict[Cell, list[Target]] = defaultdict(list)
        self.coins = [self._add(coin.bounds) for coin in playable.coins]
        self._coins = {cell: coins.copy() for cell, coins in self._by_cell.items()}
        self.goals = [self._add(goal.bounds) for goal in playable.goals]
        self._tops: dict[MovingPlatform, dict[Cell, Target]] = {}
        for platform in platforms.all:
            self._add_tops(platform)
        self._footholds: dict[Cell, list[Target]] = {}
        self._near: dict[Cell, list[Target]] = {}
        self._walls: dict[Cell, bool] = {}
        self._visited: set[Cell] = set()

    def pass_through(self, cell: Cell, x: float, y: float) -> None:
        for coin in self._coins.get(cell, ()):
            if coin.left < x < coin.right and coin.top < y < coin.bottom:
                coin.reached = True

    def stand(self, x: float, y: float) -> None:
        terrain = self._terrain
        feet = y + terrain.half_h - terrain.unit / 50
        self.visit(terrain.cell_at(x - terrain.half_w, feet))
        self.visit(terrain.cell_at(x + terrain.half_w, feet))
        self.visit(terrain.cell_at(x, feet))

    def visit(self, cell: Cell) -> None:
        """The hero has stood, climbed or been at a wall here."""
        if cell not in self._visited:
            self._visited.add(cell)
            for target in self._footholds.get(cell, ()):
                target.reached = True

    def ride(self, platform: MovingPlatform) -> None:
        if top := self._tops[platform].get(self._terrain.cell_at(*platform.top())):
            top.reached = True

    def may_reach_new(self, pose: Pose) -> bool:
        """Whether the flight from a pose might end somewhere new."""
        cell = self._terrain.clamped(pose.cell)
        near = self._unreached_near(cell)
        if not near:
            return False
        boosts = [spring] if (spring := self._terrain.spring_near(cell)) else []
        if self._wall_jump_speed and any(self._wall((cell[0] + i, cell[1])) for i in (0, -1, 1)):
            boosts.append(self._wall_jump_speed)
        carried = max((platform.speed for platform in self._platforms.near(pose.cell)), default=0)
        for each in near:
            self._terrain.spent += 0.2
            dx = min(max(pose.x, each.left), each.right) - pose.x
            span = self._ballistics.arrival(pose, dx, each.bottom - pose.y, boosts, carried)
            if span and each.is_there(pose.time + span[0], pose.time + span[1]):
                return True
        return False

    def worth_waiting(self, pose: Pose) -> bool:
        """Whether anything is left to reach nearby, or on the way of a platform that is."""
        return bool(self._unreached_near(self._terrain.clamped(pose.cell))) or any(
            not top.reached
            for platform in self._platforms.near(pose.cell)
            for top in self._tops[platform].values()
        )

    def _unreached_near(self, cell: Cell) -> list[Target]:
        self._terrain.spent += 0.2
        near = self._near[cell] if cell in self._near else self._in_range(cell)
        self._near[cell] = [each for each in near if not each.reached]
        return self._near[cell]

    def _add(self, box: Box) -> Target:
        area = self._terrain.touching(box)
        target = Target(
            area.left + _SURE_OVERLAP,
            area.top + _SURE_OVERLAP,
            area.right - _SURE_OVERLAP,
            area.bottom - _SURE_OVERLAP,
        )
        for cell in self._terrain.cells_in(area):
            self._by_cell[cell].append(target)
        return target

    def _add_tops(self, platform: MovingPlatform) -> None:
        terrain, tops = self._terrain, self._tops.setdefault(platform, {})
        half = platform.size.x / 2 + terrain.half_w + terrain.unit / 2
        for time, (x, y) in platform.tops() if platform.body.kind == "solid" else ():
            if (cell := terrain.cell_at(x, y)) not in tops:
                y -= terrain.half_h
                tops[cell] = Target(x - half, y, x + half, y + terrain.unit / 2, platform=platform)
                self._by_cell[terrain.clamped(terrain.cell_at(x, y))].append(tops[cell])
            tops[cell].times.append(time)

    def _wall(self, cell: Cell) -> bool:
        if cell not in self._walls:
            self._terrain.spent += 1
            self._walls[cell] = self._terrain.beside_wall(cell)
        return self._walls[cell]

    def _footholds_in(self, cell: Cell) -> list[Target]:
        if cell not in self._footholds:
            terrain, self._footholds[cell] = self._terrain, []
            box = terrain.box_of(cell)
            left, right = box.left - terrain.half_w, box.right + terrain.half_w
            if cell in self._visited:
                pass
            elif self._climbs and terrain.is_ladder(cell):
                self._footholds[cell].append(
                    Target(left, box.top, right, box.bottom + terrain.half_h)
                )
            elif self._wall_jump_speed and self._wall(cell):
                self._footholds[cell].append(Target(box.left, box.top, box.right, box.bottom))
            elif floor := terrain.floor(cell):
                y = floor.y - terrain.half_h
                self._footholds[cell].append(Target(left, y, right, y))
        return self._footholds[cell]

    def _in_range(self, start: Cell) -> list[Target]:
        """The targets within one flight of a cell, by 0-1 breadth-first search: falling is free."""
        found: dict[Target, None] = {}
        seen, queue = {start}, deque([(start, 0, 0)])
        highest = self._ballistics.jump.y + self._spring_height(start)
        most_rise = ceil(highest / self._terrain.unit) + 2
        while queue:
            cell, far, risen = queue.popleft()
            for target in (*self._footholds_in(cell), *self._by_cell.get(cell, ())):
                found[target] = None
            for other in self._terrain.open_neighbours(cell):
                down = other[1] - cell[1]
                if other in seen or other[1] - start[1] > _MAX_DROP:
                    continue
                if down > 0:
                    queue.appendleft((other, far, risen))
                elif far < self._range and risen - down <= most_rise:
                    queue.append((other, far + 1, risen - down))
                else:
                    continue
                seen.add(other)
        self._terrain.spent += len(seen) / 12
        return list(found)

    def _spring_height(self, cell: Cell) -> float:
        return self._ballistics.height_of(
            max(self._terrain.spring_near(cell), self._wall_jump_speed)
        )
