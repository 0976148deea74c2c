"""Chooses the state to go on from: toward the goal first, then toward each coin."""

from collections import defaultdict, deque
from collections.abc import Callable
from typing import NamedTuple

from hantei.engine.levels.course import Recipe
from hantei.geometry import Box
from hantei.tools.solver.agenda import Agenda
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.explorer import Explorer
from hantei.tools.solver.ferries import Ferries
from hantei.tools.solver.novelty import COARSE, TIMED
from hantei.tools.solver.outline import Outline
from hantei.tools.solver.prospects import Prospects
from hantei.tools.solver.puppet import Puppet
from hantei.tools.solver.terrain import Terrain
from hantei.tools.solver.tree import AIR, RIDING, Cell, Node

_HASTE = 0.5  # How much the way behind counts beside the way ahead, for a shorter route.
_QUICK_TRY, _LONG_TRY = 0.01, 0.1  # Shares of the budget for one coin.
_OUTLINE, _FILLING = 0.2, 0.08  # And for the map.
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
        self._ballistics = ballistics = Ballistics(course.controller, course.unit)
        ferries = Ferries(puppet.course.platforms.movers, terrain, ballistics)
        self.prospects = Prospects(course, terrain, ferries, ballistics)
        self._waiting: dict[Cell, list[Node]] = defaultdict(list)
        self._rough: deque[Node] = deque()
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
        haste = _HASTE * self._ballistics.run / self.terrain.unit
        self.ran_out = self._pursue(
            goals, lambda: self.explorer.route is not None, self._budget, haste
        )
        for goal in self.prospects.goals:
            goal.reached = self.explorer.route is not None

    def find_coins(self) -> None:
        """Most take a moment. For the rest, go everywhere that is easy, and then try harder."""
        coins, halfway = self.prospects.coins, (self.spent + self._budget) / 2
        for index in range(len(coins)):
            self.tried[index] = self._try_coin(index, _QUICK_TRY, halfway)
        hard = [i for i, coin in enumerate(coins) if not (coin.reached or self.tried[i])]
        while self._rough and self.spent < self._budget:
            if all(coins[index].reached for index in hard):
                return
            self._expand(self._rough.popleft())
            self._tell()
        been_everywhere = not any(node.open for node in self._rough)
        for index in hard:
            self.tried[index] = self._try_coin(index, _LONG_TRY, self._budget) or been_everywhere

    def survey(self) -> None:
        """Fill in the map: the outline first, and then the gaps, for a share of the budget."""
        start, outline = self.spent, Outline(self._ballistics, self.prospects)
        failed = self.explorer.route is None  # Then the map is all that there is to show.
        later: deque[Node] = deque()
        rest: deque[Node] = deque()
        while (self._rough or later) and self._has_room(start, _OUTLINE * (1 + failed)):
            first_call = bool(self._rough)
            node = (self._rough or later).popleft()
            if node.open and outline.needs(node, first_call):
                self._expand(node)
            elif node.open:
                (later if first_call else rest).append(node)
        self._rough.extend(rest)
        while self._rough and self._has_room(start, _OUTLINE * 2 if failed else _FILLING):
            self._expand(self._rough.popleft())
        self._rough.clear()

    def _has_room(self, start: float, share: float) -> bool:
        self._tell()
        return self.spent < min(start + share * self._budget, self._budget)

    def _try_coin(self, index: int, share: float, limit: float) -> bool:
        coin, limit = self.prospects.coins[index], min(self.spent + share * self._budget, limit)
        if coin.reached or self.spent >= limit:
            return False
        return self._pursue([self.course.coins[index].bounds], lambda: coin.reached, limit)

    def _pursue(
        self, boxes: list[Box], done: Callable[[], bool], limit: float, haste: float = 0
    ) -> bool:
        """Go on from the states nearest to some boxes. True if no useful one is left."""
        agenda = Agenda(self.terrain, boxes, self._waiting, haste)
        while not done() and self.spent < limit:
            if agenda.is_empty():
                return True
            before, node = self.spent, agenda.next()
            if node is not None:
                agenda.offer(self._expand(node))
            agenda.charge(node, self.spent - before)
            self._tell()
        return False

    def _expand(self, node: Node) -> list[Node]:
        self._fresh = []
        if node.open and self._is_worthwhile(node):
            self.explorer.expand(node)
        node.open = False
        return self._fresh

    def _is_worthwhile(self, node: Node) -> bool:
        if node.leap and self.explorer.is_outdone(node.leap):
            return False
        if node.tier == COARSE:
            return True
        if node.tier == TIMED and node.pose.support != AIR:
            return node.pose.support == RIDING or self.prospects.worth_waiting(node.pose)
        return self.prospects.hopeful(node.pose)

    def _add(self, node: Node) -> None:
        self._waiting[self.terrain.within(node.pose.cell)].append(node)
        self._fresh.append(node)
        if node.tier <= TIMED:
            self._rough.append(node)

    def _tell(self) -> None:
        if self.spent >= self._reported + _REPORT_EVERY:
            self._reported, coins = self.spent, self.prospects.coins
            solved, taken = self.explorer.route is not None, sum(coin.reached for coin in coins)
            self._report(Progress(round(self.spent), solved, taken, len(coins)))
