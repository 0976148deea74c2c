"""`solve_level`, and what it returns."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from hantei.engine.levels.playable import LevelSpec
from hantei.engine.levels.tuning import checked_tuning
from hantei.geometry import Vec, checks
from hantei.geometry.hull import COMPILED
from hantei.levels.loading import Source, open_source, warn_about
from hantei.levels.options import Options, layer_names
from hantei.levels.rules.meanings import Legend
from hantei.tools.solver.result import SearchResult, lacking, solve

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
    encoding: str | None = None,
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
        encoding: As for `load_level`.

    Raises:
        LevelError: The file is missing or damaged, or the level has no start or no goal.

    >>> solution = solve_level('''
    ...     .P..o...G
    ...     ###...###
    ... ''')
    >>> solution.solved, solution.missed_coins
    (True, [])
    """
    options = Options(level, tile_size, layer_names(solid), empty, legend or {}, encoding=encoding)
    spec = LevelSpec(*open_source(source), options, checked_tuning(tuning or {}))
    budget = DEFAULT_BUDGET if budget is None else checks.whole("budget", budget, 1, MAX_BUDGET)
    playable = spec.build()
    warn_about(playable.level)
    if playable.has_start and not playable.goals:
        raise lacking(spec, "goal")
    return Solution(solve(spec, budget, coins))


class Solution:
    """What `solve_level` found. It is true if it has a route, and printing it says what happened.

    Attributes:
        solved: Whether a route was found. If not, one may still exist.
        steps: The route's length; 0 if there is none.
        inputs: The buttons held on each step of it, as `Game.step` takes them.
        missed_coins: The centres of the coins that the search tried for and did not reach.
        untried_coins: Those that it did not reach, and had no budget left to try for.
    """

    def __init__(self, _result: SearchResult) -> None:
        self._result = _result
        self.solved: bool = _result.solved
        self.inputs: list[frozenset[str]] = _result.inputs
        self.steps: int = len(self.inputs)
        self.missed_coins: list[Vec] = _result.missed_coins
        self.untried_coins: list[Vec] = _result.untried_coins

    def __bool__(self) -> bool:
        return self.solved

    def __repr__(self) -> str:
        return f"<Solution: {self._result.route_summary()}; {self._result.coin_summary()}>"

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Write the route as a file for `hantei replay`, once it has played back to the goal."""
        self._result.save_replay(Path(path))

    def save_map(self, path: str | os.PathLike[str]) -> None:
        """Draw where the hero got to, the route, and what was not reached, as a PNG file."""
        self._result.save_map(path)
