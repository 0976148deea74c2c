"""Runs a search, checks its route by playing it again, and reports on it."""

import os
from collections.abc import Callable
from pathlib import Path

from hantei._errors import HanteiError
from hantei.engine.levels.playable import LevelSpec
from hantei.geometry import Vec
from hantei.levels.errors import LevelError, level_error
from hantei.levels.options import words_of_legend
from hantei.tools.solver.buttons import BitPad, button_names
from hantei.tools.solver.map_data import MapData
from hantei.tools.solver.search import Progress, RouteSearch


def solve(
    spec: LevelSpec, budget: int, coins: bool, report: Callable[[Progress], None] = lambda _: None
) -> "SearchResult":
    """With no goal, it still tries for the coins and can draw a map."""
    search = RouteSearch(spec, budget, report)
    if not search.playable.has_start:
        raise lacking(spec, "start")
    search.find_goal()
    if coins:
        search.find_coins()
    return SearchResult(spec, search)


def lacking(spec: LevelSpec, role: str) -> LevelError:
    letter = "P" if role == "start" else "G"
    advice = (
        f'In a text level write {letter}; in an editor, add an object named "{role}"; '
        f"on the command line, give --{role}."
    )
    return level_error(spec.name, "", f"the level has no {role}. {advice}")


class SearchResult:
    """What is behind a `Solution`, whose attributes it shares.

    Attributes:
        coins: How many the level has.
        spent: The work done for the goal and the coins. Drawing a map adds nothing to it.
    """

    def __init__(self, spec: LevelSpec, search: RouteSearch) -> None:
        self._spec, self.search, route = spec, search, search.expander.route
        self.solved = route is not None
        self.inputs = [button_names(buttons) for buttons in route or b""]
        self._path = [] if route is None else _verified_path(spec, route)
        self.coins, self.spent = len(search.playable.coins), round(search.spent)
        self.missed_coins: list[Vec] = []
        self.untried_coins: list[Vec] = []
        for index, coin in enumerate(search.playable.coins):
            if not search.targets.coins[index].reached:
                group = self.missed_coins if search.tried[index] else self.untried_coins
                group.append(coin.center)

    def route_summary(self) -> str:
        if not self.search.playable.goals:
            return "the level has no goal, so the map shows what can be reached"
        if not self.solved:
            return "no route found within the budget"
        steps = len(self.inputs)
        return f"solved in {steps:,} steps ({steps / 60:.1f} s of play)"

    def coin_summary(self) -> str:
        if not self.coins:
            return "no coins"
        untried = len(self.untried_coins)
        reached = self.coins - untried - len(self.missed_coins)
        return f"{reached} of {self.coins} coins reached" + f", {untried} not tried" * bool(untried)

    def map_data(self) -> MapData:
        """Searches on first, to go where the route did not need to."""
        self.search.explore_for_map()
        return MapData(
            self._spec.build(),
            self.search.terrain,
            self.search.expander.trace,
            self._path,
            self.missed_coins,
            self.untried_coins,
            f"{self.route_summary().capitalize()}. {self.coin_summary().capitalize()}.",
        )

    def save_map(self, path: str | os.PathLike[str]) -> None:
        from hantei.tools.solver.picture_map import draw_map

        draw_map(self.map_data()).save(path)

    def save_replay(self, path: Path) -> None:
        from hantei.tools.solver.recording import record_route

        if not self.solved:
            raise ValueError("there is no route to save: check solved first")
        if words_of_legend(self._spec.options.legend) is None:
            raise ValueError("a replay cannot hold this legend: give the inputs to your own Game")
        record_route(path, self._spec, self.inputs)


def _verified_path(spec: LevelSpec, route: bytes) -> list[Vec]:
    """The hero's centre on each step, in a fresh level: the proof that the route works."""
    playable, pad = spec.build(), BitPad()
    path = [playable.hero.center]
    for buttons in route:
        pad.hold(buttons)
        playable.step(pad)
        path.append(playable.hero.center)
        if playable.dead:
            break
    if playable.dead or not playable.finished:
        raise HanteiError(f"The route for {spec.name} did not play back. This is a bug in hantei.")
    return path
