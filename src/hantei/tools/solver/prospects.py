"""What the hero has yet to reach, and whether a state has any hope of it.

Fine detail is costly, and can only matter in a flight that ends somewhere new: on a floor,
ladder, wall or platform not yet used, or at a coin or the goal.
"""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from math import ceil

from hantei.engine.controllers.platformer.controller import jump_arc
from hantei.engine.levels.course import Course
from hantei.geometry import Box
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.ferries import Ferries, Ferry
from hantei.tools.solver.terrain import Terrain
from hantei.tools.solver.tree import Cell, Pose

_LONGEST_LOOK, _DEEPEST_LOOK = 30, 60  # in cells
_GRAZE = 1e-3  # px of overlap that is sure to count as a contact


@dataclass(eq=False, slots=True)
class Prospect:
    """Where the hero's centre would have to come."""

    left: float
    top: float
    right: float
    bottom: float
    reached: bool = False
    ferry: Ferry | None = None  # If it is a place on a platform's way,
    times: list[float] = field(default_factory=list)  # and when in the lap the platform is there.

    def is_there(self, first: float, last: float) -> bool:
        ferry = self.ferry
        return ferry is None or any(ferry.passes(time, first, last) for time in self.times)


class Prospects:
    def __init__(
        self, course: Course, terrain: Terrain, ferries: Ferries, ballistics: Ballistics
    ) -> None:
        self._terrain, self._ferries, self._ballistics = terrain, ferries, ballistics
        self._kick = jump_arc(course.controller).speed if course.controller.wall_kick else 0
        self._climbs = course.controller.climb_speed > 0
        look = ceil(sum(ballistics.jump) / terrain.unit) + 4
        self._look = min(look, _LONGEST_LOOK)
        self._things: dict[Cell, list[Prospect]] = defaultdict(list)
        self.coins = [self._add(coin.bounds) for coin in course.coins]
        self._coins = {cell: coins.copy() for cell, coins in self._things.items()}
        self.goals = [self._add(goal.bounds) for goal in course.goals]
        self._decks: dict[Ferry, dict[Cell, Prospect]] = {}
        for ferry in ferries.all:
            self._add_decks(ferry)
        self._holds: dict[Cell, list[Prospect]] = {}
        self._near: dict[Cell, list[Prospect]] = {}
        self._walls: dict[Cell, bool] = {}
        self._held: set[Cell] = set()

    def pass_through(self, cell: Cell, x: float, y: float) -> None:
        for coin in self._coins.get(cell, ()):
            if coin.left < x < coin.right and coin.top < y < coin.bottom:
                coin.reached = True

    def stand(self, x: float, y: float) -> None:
        terrain = self._terrain
        feet = y + terrain.half_h - terrain.unit / 50
        self.hold(terrain.cell_at(x - terrain.half_w, feet))
        self.hold(terrain.cell_at(x + terrain.half_w, feet))
        self.hold(terrain.cell_at(x, feet))

    def hold(self, cell: Cell) -> None:
        """The hero has stood, climbed or been at a wall here."""
        if cell not in self._held:
            self._held.add(cell)
            for prospect in self._holds.get(cell, ()):
                prospect.reached = True

    def ride(self, ferry: Ferry) -> None:
        if deck := self._decks[ferry].get(self._terrain.cell_at(*ferry.deck())):
            deck.reached = True

    def hopeful(self, pose: Pose) -> bool:
        """Whether the flight from a pose might end somewhere new."""
        cell = self._terrain.within(pose.cell)
        near = self._left_near(cell)
        if not near:
            return False
        boosts = [spring] if (spring := self._terrain.spring_near(cell)) else []
        if self._kick and any(self._wall((cell[0] + i, cell[1])) for i in (0, -1, 1)):
            boosts.append(self._kick)
        carried = max((ferry.speed for ferry in self._ferries.near(pose.cell)), default=0)
        for each in near:
            self._terrain.spent += 0.2
            dx = min(max(pose.x, each.left), each.right) - pose.x
            span = self._ballistics.arrival(pose, dx, each.bottom - pose.y, boosts, carried)
            if span and each.is_there(pose.time + span[0], pose.time + span[1]):
                return True
        return False

    def worth_waiting(self, pose: Pose) -> bool:
        """Whether anything is left to reach nearby, or on the way of a platform that is."""
        return bool(self._left_near(self._terrain.within(pose.cell))) or any(
            not deck.reached
            for ferry in self._ferries.near(pose.cell)
            for deck in self._decks[ferry].values()
        )

    def _left_near(self, cell: Cell) -> list[Prospect]:
        self._terrain.spent += 0.2
        near = self._near[cell] if cell in self._near else self._round(cell)
        self._near[cell] = [each for each in near if not each.reached]
        return self._near[cell]

    def _add(self, box: Box) -> Prospect:
        area = self._terrain.touching(box)
        prospect = Prospect(
            area.left + _GRAZE, area.top + _GRAZE, area.right - _GRAZE, area.bottom - _GRAZE
        )
        for cell in self._terrain.cells_in(area):
            self._things[cell].append(prospect)
        return prospect

    def _add_decks(self, ferry: Ferry) -> None:
        terrain, decks = self._terrain, self._decks.setdefault(ferry, {})
        half = ferry.size.x / 2 + terrain.half_w + terrain.unit / 2
        for time, (x, y) in ferry.decks() if ferry.body.kind == "solid" else ():
            if (cell := terrain.cell_at(x, y)) not in decks:
                y -= terrain.half_h
                decks[cell] = Prospect(x - half, y, x + half, y + terrain.unit / 2, ferry=ferry)
                self._things[terrain.within(terrain.cell_at(x, y))].append(decks[cell])
            decks[cell].times.append(time)

    def _wall(self, cell: Cell) -> bool:
        if cell not in self._walls:
            self._terrain.spent += 1
            self._walls[cell] = self._terrain.beside_wall(cell)
        return self._walls[cell]

    def _holds_in(self, cell: Cell) -> list[Prospect]:
        if cell not in self._holds:
            terrain, self._holds[cell] = self._terrain, []
            box = terrain.box_of(cell)
            left, right = box.left - terrain.half_w, box.right + terrain.half_w
            if cell in self._held:
                pass
            elif self._climbs and terrain.is_ladder(cell):
                self._holds[cell].append(
                    Prospect(left, box.top, right, box.bottom + terrain.half_h)
                )
            elif self._kick and self._wall(cell):
                self._holds[cell].append(Prospect(box.left, box.top, box.right, box.bottom))
            elif floor := terrain.floor(cell):
                y = floor.y - terrain.half_h
                self._holds[cell].append(Prospect(left, y, right, y))
        return self._holds[cell]

    def _round(self, start: Cell) -> list[Prospect]:
        """All within a flight of a cell by way of open cells. Falling costs no distance."""
        found: dict[Prospect, None] = {}
        seen, queue = {start}, deque([(start, 0, 0)])
        highest = self._ballistics.jump.y + self._spring_height(start)
        most_rise = ceil(highest / self._terrain.unit) + 2
        while queue:
            cell, far, risen = queue.popleft()
            for prospect in (*self._holds_in(cell), *self._things.get(cell, ())):
                found[prospect] = None
            for other in self._terrain.exits(cell):
                down = other[1] - cell[1]
                if other in seen or other[1] - start[1] > _DEEPEST_LOOK:
                    continue
                if down > 0:
                    queue.appendleft((other, far, risen))
                elif far < self._look and risen - down <= most_rise:
                    queue.append((other, far + 1, risen - down))
                else:
                    continue
                seen.add(other)
        self._terrain.spent += len(seen) / 12
        return list(found)

    def _spring_height(self, cell: Cell) -> float:
        return self._ballistics.height_of(max(self._terrain.spring_near(cell), self._kick))
