"""The phases of a search, and their shares of the budget: the goal, the coins, the map."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple

from hantei.engine.levels.playable import LevelSpec
from hantei.geometry import Box
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.coverage import CoverageFilter
from hantei.tools.solver.expander import Expander
from hantei.tools.solver.frontier import Frontier
from hantei.tools.solver.moving_platforms import MovingPlatforms
from hantei.tools.solver.nodes import AIR, RIDING, Cell, Node
from hantei.tools.solver.novelty import COARSE, TIMED
from hantei.tools.solver.simulator import Simulator
from hantei.tools.solver.targets import Targets
from hantei.tools.solver.terrain import Terrain

_COST_WEIGHT = 0.5  # Of the steps taken, against the distance left. More gives shorter routes.
_QUICK_TRY, _LONG_TRY = 0.01, 0.1  # Shares of the budget for one coin.
_EXTENT, _FILLING = 0.2, 0.08  # Shares of the budget for the map.
_REPORT_EVERY = 10_000


class Progress(NamedTuple):
    spent: int
    solved: bool
    coins: int
    all_coins: int


class RouteSearch:
    """Nothing in it depends on the clock, so a budget always gives the same result."""

    def __init__(self, spec: LevelSpec, budget: int, report: Callable[[Progress], None]) -> None:
        self._budget, self._report, self._reported = budget, report, -float(_REPORT_EVERY)
        self.playable = playable = spec.build()
        self.terrain = terrain = Terrain(playable)
        # Coins change nothing, and would make every snapshot larger.
        self._simulator = simulator = Simulator(spec.build(with_coins=False))
        self._ballistics = ballistics = Ballistics(playable.controller, playable.unit)
        platforms = MovingPlatforms(simulator.playable.platforms.movers, terrain, ballistics)
        self.targets = Targets(playable, terrain, platforms, ballistics)
        self._waiting: dict[Cell, list[Node]] = defaultdict(list)
        self._coarse: deque[Node] = deque()
        self._children: list[Node] = []
        self.expander = Expander(simulator, terrain, platforms, ballistics, self.targets, self._add)
        self.out_of_states = False
        """Whether the search for the goal ran out of states, as opposed to budget."""
        self.tried = [False] * len(playable.coins)
        """For each coin, whether the search for it ran to its end."""

    @property
    def spent(self) -> float:
        return self._simulator.spent + self.terrain.spent

    def find_goal(self) -> None:
        goals = [goal.bounds for goal in self.playable.goals]
        cost_weight = _COST_WEIGHT * self._ballistics.run / self.terrain.unit
        self.out_of_states = self._search_toward(
            goals, lambda: self.expander.route is not None, self._budget, cost_weight
        )
        for goal in self.targets.goals:
            goal.reached = self.expander.route is not None

    def find_coins(self) -> None:
        """Try briefly for each. If some remain, expand every coarse node, then try for longer."""
        coins, halfway = self.targets.coins, (self.spent + self._budget) / 2
        for index in range(len(coins)):
            self.tried[index] = self._try_coin(index, _QUICK_TRY, halfway)
        hard = [i for i, coin in enumerate(coins) if not (coin.reached or self.tried[i])]
        while self._coarse and self.spent < self._budget:
            if all(coins[index].reached for index in hard):
                return
            self._expand(self._coarse.popleft())
            self._report_progress()
        exhausted = not any(node.open for node in self._coarse)
        for index in hard:
            self.tried[index] = self._try_coin(index, _LONG_TRY, self._budget) or exhausted

    def explore_for_map(self) -> None:
        """Explore for the map: first the extent of what can be reached, then the gaps in it."""
        start, coverage = self.spent, CoverageFilter(self._ballistics, self.targets)
        failed = self.expander.route is None  # Then the map is all that there is to show.
        later: deque[Node] = deque()
        rest: deque[Node] = deque()
        while (self._coarse or later) and self._has_budget(start, _EXTENT * (1 + failed)):
            first_pass = bool(self._coarse)
            node = (self._coarse or later).popleft()
            if node.open and coverage.needs(node, first_pass):
                self._expand(node)
            elif node.open:
                (later if first_pass else rest).append(node)
        self._coarse.extend(rest)
        while self._coarse and self._has_budget(start, _EXTENT * 2 if failed else _FILLING):
            self._expand(self._coarse.popleft())
        self._coarse.clear()

    def _has_budget(self, start: float, share: float) -> bool:
        self._report_progress()
        return self.spent < min(start + share * self._budget, self._budget)

    def _try_coin(self, index: int, share: float, limit: float) -> bool:
        coin, limit = self.targets.coins[index], min(self.spent + share * self._budget, limit)
        if coin.reached or self.spent >= limit:
            return False
        return self._search_toward([self.playable.coins[index].bounds], lambda: coin.reached, limit)

    def _search_toward(
        self, boxes: list[Box], done: Callable[[], bool], limit: float, cost_weight: float = 0
    ) -> bool:
        """Best-first search toward some boxes. True if it ran out of nodes."""
        frontier = Frontier(self.terrain, boxes, self._waiting, cost_weight)
        while not done() and self.spent < limit:
            if frontier.is_empty():
                return True
            before, node = self.spent, frontier.pop()
            if node is not None:
                frontier.push(self._expand(node))
            frontier.charge(node, self.spent - before)
            self._report_progress()
        return False

    def _expand(self, node: Node) -> list[Node]:
        self._children = []
        if node.open and self._is_worthwhile(node):
            self.expander.expand(node)
        node.open = False
        return self._children

    def _is_worthwhile(self, node: Node) -> bool:
        if node.ledge_run and self.expander.is_beaten(node.ledge_run):
            return False
        if node.tier == COARSE:
            return True
        if node.tier == TIMED and node.pose.support != AIR:
            return node.pose.support == RIDING or self.targets.worth_waiting(node.pose)
        return self.targets.may_reach_new(node.pose)

    def _add(self, node: Node) -> None:
        self._waiting[self.terrain.clamped(node.pose.cell)].append(node)
        self._children.append(node)
        if node.tier <= TIMED:
            self._coarse.append(node)

    def _report_progress(self) -> None:
        if self.spent >= self._reported + _REPORT_EVERY:
            self._reported, coins = self.spent, self.targets.coins
            solved, taken = self.expander.route is not None, sum(coin.reached for coin in coins)
            self._report(Progress(round(self.spent), solved, taken, len(coins)))
