"""`solve_level`, and what it returns."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei.engine.levels.course import Recipe
from hantei.engine.levels.tuning import checked_tuning
from hantei.geometry import Vec, checks
from hantei.geometry.hull import COMPILED
from hantei.levels.errors import level_error
from hantei.levels.loading import Options, Source, layer_names, open_source, warn_about
from hantei.levels.rules.meanings import Legend
from hantei.tools.solver.findings import Findings
from hantei.tools.solver.puppet import BitPad, button_names
from hantei.tools.solver.search import Progress, Search

# Each is about half a minute.
DEFAULT_BUDGET = 1_500_000 if COMPILED else 300_000
MAX_BUDGET = 10**9


def solve_level(
    source: Source,
    *,
    tuning: Mapping[str, Any] | None = None,
    budget: int | None = None,
    coins: bool = True,
    level: str | int | None = None,
    tile_size: float | Sequence[float] | None = None,
    legend: Legend | None = None,
    solid: str | Iterable[str] | None = None,
    empty: int | None = None,
) -> "Solution":
    """Search for button presses that take a platformer hero from a level's start to its goal.

    It plays the hero of `hantei play LEVEL_FILE`, and knows nothing of your game's own code.

    Args:
        source: A file name, or the level itself as text.
        tuning: Arguments for `PlatformerController`, and "size" for the hero's width and height.
        budget: The most work to do, in simulated steps. The same budget gives the same result.
        coins: Whether to go on, once the goal is found, and try for every coin.
        level: As for `load_level`.
        tile_size: As for `load_level`.
        legend: As for `load_level`.
        solid: As for `load_level`.
        empty: As for `load_level`.

    Raises:
        LevelError: The file is missing or damaged, or the level has no start or no goal.

    >>> solution = solve_level('''
    ...     .P..o...G
    ...     ###...###
    ... ''')
    >>> solution.solved, solution.missed_coins
    (True, [])
    """
    options = Options(level, tile_size, layer_names(solid), empty, legend or {})
    recipe = Recipe(*open_source(source), options, checked_tuning(tuning or {}))
    budget = DEFAULT_BUDGET if budget is None else checks.whole("budget", budget, 1, MAX_BUDGET)
    warn_about(recipe.course().level, stacklevel=3)
    return solve(recipe, budget, coins)


def solve(
    recipe: Recipe, budget: int, coins: bool, report: Callable[[Progress], None] = lambda _: None
) -> "Solution":
    search = Search(recipe, budget, report)
    course = search.course
    for role, letter, found in (("start", "P", course.has_start), ("goal", "G", course.goals)):
        if not found:
            advice = f'In a text level write {letter}; in an editor, add an object named "{role}".'
            raise level_error(recipe.name, "", f"the level has no {role}. {advice}")
    search.find_goal()
    if coins:
        search.find_coins()
    return Solution(recipe, search)


class Solution:
    """What `solve_level` found. It is true if it has a route, and printing it says what happened.

    Attributes:
        solved: Whether a route was found. If not, one may still exist.
        steps: The route's length; 0 if there is none.
        inputs: The buttons held on each step of it, as `Game.step` takes them.
        missed_coins: The centres of the coins that the search tried for and did not reach.
        untried_coins: Those that it did not reach, and had no budget left to try for.
    """

    def __init__(self, _recipe: Recipe, _search: Search) -> None:
        self._recipe, self._search, route = _recipe, _search, _search.explorer.route
        self.solved: bool = route is not None
        self.inputs: list[frozenset[str]] = [button_names(buttons) for buttons in route or b""]
        self.steps: int = len(self.inputs)
        self._path = [] if route is None else _played(_recipe, route)
        self._spent = round(_search.spent)
        self.missed_coins: list[Vec] = []
        self.untried_coins: list[Vec] = []
        for index, coin in enumerate(_search.course.coins):
            if not _search.prospects.coins[index].reached:
                group = self.missed_coins if _search.tried[index] else self.untried_coins
                group.append(coin.center)

    def __bool__(self) -> bool:
        return self.solved

    def __repr__(self) -> str:
        return f"<Solution: {self._verdict()}; {self._haul()}>"

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Write the route as a file for `hantei replay`, once it has played back to the goal."""
        from hantei.tools.solver.recording import record_route

        if not self.solved:
            raise ValueError("there is no route to save: check solved first")
        if self._recipe.options.legend:
            raise ValueError("a replay cannot hold a legend: give the inputs to your own Game")
        record_route(Path(path), self._recipe, self.inputs)

    def save_map(self, path: str | os.PathLike[str]) -> None:
        """Draw where the hero got to, the route, and what was not reached, as a PNG file."""
        from hantei.tools.solver.picture import draw_map

        draw_map(self._findings()).save(path)

    def _findings(self) -> Findings:
        self._search.survey()
        return Findings(
            self._recipe.course(),
            self._search.terrain,
            self._search.explorer.trace,
            self._path,
            self.missed_coins,
            self.untried_coins,
            f"{self._verdict().capitalize()}. {self._haul().capitalize()}.",
        )

    def _verdict(self) -> str:
        if not self.solved:
            return "no route found within the budget"
        return f"solved in {self.steps:,} steps ({self.steps / 60:.1f} s of play)"

    def _haul(self) -> str:
        total, untried = len(self._search.course.coins), len(self.untried_coins)
        if not total:
            return "no coins"
        reached = total - untried - len(self.missed_coins)
        return f"{reached} of {total} coins reached" + f", {untried} not tried" * bool(untried)


def _played(recipe: Recipe, route: bytes) -> list[Vec]:
    """The hero's centre on each step, in a fresh course: the proof that the route works."""
    course, pad = recipe.course(), BitPad()
    path = [course.hero.center]
    for buttons in route:
        pad.hold(buttons)
        course.step(pad)
        path.append(course.hero.center)
        if course.dead:
            break
    if course.dead or not course.finished:
        raise HanteiError(
            f"The route for {recipe.name} did not play back. This is a bug in hantei."
        )
    return path
