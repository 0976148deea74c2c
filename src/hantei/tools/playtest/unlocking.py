"""Opens stages that are locked until an earlier one has a best time."""

from typing import Any

from hantei.engine.core.game import Game
from hantei.engine.core.randomness import Random
from hantei.engine.core.scene import Scene
from hantei.engine.saves.records import times_asked_for
from hantei.engine.ui.screens.stage_select import StageSelectScreen
from hantei.tools.playtest.menus import usable_menu

_CLEAR_TIME = 99_999  # steps, for a stage that is only to count as cleared
_FEW, _ALL = 8, 1000  # stages


class StagesLocked(BaseException):
    """The run is to start again, with a time in each of these tables of records."""

    def __init__(self, tables: list[str]) -> None:
        self._tables = tables

    def cleared_in(self, saved: dict[str, Any]) -> dict[str, Any]:
        game = Game(Scene, saved=saved)
        for table in self._tables:
            game.records.add_time(_CLEAR_TIME, table)
        return game.saved


class Unlocker:
    """A table that the game asks for before play, and finds empty, is taken to be a lock.

    Some runs clear only the first few, so that "Continue" leads to every stage in turn.
    """

    def __init__(self, game: Game, random: Random, may_unlock: bool) -> None:
        self._game = game
        self._most = random.choice([0, random.randint(1, _FEW), _ALL, _ALL]) * may_unlock
        self._has_played = False

    def check(self, is_playing: bool) -> None:
        """Call it before every step. Once play has begun, only locked cards are worth a restart."""
        self._has_played |= is_playing
        if self._most and (not self._has_played or _has_locked_cards(self._game.scene)):
            records = self._game.records
            times = {table: records.times(table) for table in times_asked_for(records)}
            left = self._most - sum(_CLEAR_TIME in each for each in times.values())
            if left > 0 and (empty := [table for table in times if not times[table]]):
                raise StagesLocked(empty[:left])


def _has_locked_cards(scene: Scene) -> bool:
    menu = usable_menu(scene) if isinstance(scene, StageSelectScreen) else None
    return menu is not None and not all(item.enabled for item in menu.items)
