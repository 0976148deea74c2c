"""Chooses the state to go on from: toward the goal first, then toward each coin."""

from collections import defaultdict, deque
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from hantei.engine.level_course import Recipe
from hantei.geometry import Box
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.explorer import Explorer
from hantei.tools.solver.ferries import Ferries
from hantei.tools.solver.novelty import COARSE, TIMED
from hantei.tools.solver.prospects import Prospects
from hantei.tools.solver.puppet import Puppet
from hantei.tools.solver.terrain import Flood, Terrain
from hantei.tools.solver.tree import AIR, Cell, Node

_DETOURS = (0, 4, 30, 60)  # For each tier, how many cells farther off its states count as.
_HASTE = 0.5  # How much the way behind counts beside the way ahead, for a shorter route.
_QUICK_TRY, _LONG_TRY = 0.01, 0.1  # Shares of the budget for one coin.
_REPORT_EVERY = 10_000


class Progress(NamedTuple):
    spent: int
    solved: bool
    coins: int
    all_coins: int


class Search:
    """Nothing in it depends on the clock, so a budget always gives the same result."""

    def __init__(self, recipe: Recipe, budget: int, report: Callable[[Progress], None]) -> None:
        self._budget, self._report, self._reported = budget, report, -float(_REPORT_EVERY)
        self.course = course = recipe.course()
        self.terrain = terrain = Terrain(course)
        # Coins change nothing, and would make every snapshot larger.
        self._puppet = puppet = Puppet(recipe.course(with_coins=False))
        ballistics = Ballistics(course.controller, course.unit)
        ferries = Ferries(puppet.course.platforms.movers, terrain, ballistics.jump)
        self.prospects = Prospects(course, terrain, ferries, ballistics)
        self._cells_a_step = ballistics.run / course.unit
        self._waiting: dict[Cell, list[Node]] = defaultdict(list)
        self._coarse: deque[Node] = deque()
        self._fresh: list[Node] = []
        self.explorer = Explorer(puppet, terrain, ferries, ballistics, self.prospects, self._add)
        self.ran_out = False
        """Whether it was the states that ran out on the way to the goal, and not the budget."""
        self.tried = [False] * len(course.coins)
        """For each coin, whether the search has set out for it."""

    @property
    def spent(self) -> float:
        return self._puppet.spent + self.terrain.spent

    def find_goal(self) -> None:
        goals = [goal.bounds for goal in self.course.goals]
        haste = _HASTE * self._cells_a_step
        self.ran_out = self._pursue(goals, lambda: self.explorer.route is not None, 1, haste)
        if self.explorer.route is None:
            self.ran_out &= self._survey(lambda: False)
        for goal in self.prospects.goals:
            goal.reached = self.explorer.route is not None

    def find_coins(self) -> None:
        coins = self.prospects.coins
        self._try_coins(_QUICK_TRY)
        surveyed = self._survey(lambda: all(coin.reached for coin in coins))
        self._try_coins(_LONG_TRY)
        self.tried = [tried or surveyed for tried in self.tried]

    def survey(self) -> None:
        """Spend what is left of the budget on filling in the map."""
        self._survey(lambda: False)

    def _try_coins(self, share: float) -> None:
        for index, coin in enumerate(self.prospects.coins):
            if not coin.reached and self.spent < self._budget:
                box = self.course.coins[index].bounds
                ran_out = self._pursue([box], lambda: coin.reached, share)  # noqa: B023
                self.tried[index] |= ran_out or (share == _LONG_TRY and self.spent < self._budget)

    def _pursue(
        self, boxes: list[Box], done: Callable[[], bool], share: float, haste: float = 0
    ) -> bool:
        """Go on from the states nearest to some boxes. True if no useful one is left."""
        limit = min(self.spent + share * self._budget, self._budget)
        flood, order = Flood(self.terrain, boxes), count()
        heap: list[tuple[float, int, Node]] = []

        def offer(nodes: list[Node]) -> None:
            self.terrain.spent += len(nodes) / 25
            for node in nodes:
                far = flood.distance.get(self.terrain.within(node.pose.cell))
                if far is not None:
                    rank = far + _DETOURS[node.tier] + haste * node.pose.time
                    heappush(heap, (rank, next(order), node))

        def offer_ring() -> None:
            for cell in flood.ring:
                if cell in self._waiting:
                    self._waiting[cell] = [node for node in self._waiting[cell] if node.open]
                    offer(self._waiting[cell])

        offer_ring()
        while not done() and self.spent < limit:
            if flood.ring and (not heap or heap[0][0] > flood.radius):
                flood.grow()
                offer_ring()
                self._tell()
            elif heap:
                offer(self._expand(heappop(heap)[2]))
            else:
                return True
        return False

    def _survey(self, done: Callable[[], bool]) -> bool:
        """Go everywhere that is easy to get to. True if that was finished."""
        while self._coarse and self.spent < self._budget:
            node = self._coarse.popleft()
            if node.open:
                if done():
                    break
                self._expand(node)
        return not self._coarse

    def _expand(self, node: Node) -> list[Node]:
        self._fresh = []
        if node.open and self._is_worthwhile(node):
            self.explorer.expand(node)
            self._tell()
        node.open = False
        return self._fresh

    def _is_worthwhile(self, node: Node) -> bool:
        if node.leap and self.explorer.is_outdone(node.leap):
            return False
        if node.tier == COARSE or (node.tier == TIMED and node.pose.support != AIR):
            return True
        return self.prospects.hopeful(node.pose)

    def _add(self, node: Node) -> None:
        self._waiting[self.terrain.within(node.pose.cell)].append(node)
        self._fresh.append(node)
        if node.tier <= TIMED:
            self._coarse.append(node)

    def _tell(self) -> None:
        if self.spent >= self._reported + _REPORT_EVERY:
            self._reported, coins = self.spent, self.prospects.coins
            solved, taken = self.explorer.route is not None, sum(coin.reached for coin in coins)
            self._report(Progress(round(self.spent), solved, taken, len(coins)))
