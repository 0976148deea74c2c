"""Best scores and times. They live in the saved data."""

import sys

from hantei.engine.checks import finite, whole_steps
from hantei.engine.saves.section import SavedGame, engine_section, engine_value

KEPT = 5


class Records:
    """`game.records`: the five best scores and times of each table.

    Name a `table` after its mode or stage. A game with only one can leave it out.
    """

    def __init__(self, game: SavedGame) -> None:
        self._game = game
        self._times_asked_for: dict[str, None] = {}

    def scores(self, table: str = "") -> list[float]:
        """The best scores, highest first."""
        return sorted(self._read("scores", table), reverse=True)

    def times(self, table: str = "") -> list[int]:
        """The best times in steps, shortest first."""
        self._times_asked_for[table] = None
        return sorted(int(steps) for steps in self._read("times", table))

    def add_score(
        self, score: float, table: str = "", *, replacing: float | None = None
    ) -> int | None:
        """Enter a score. Returns its place, where 1 is a new best, or None if it is not kept.

        It takes the place of the score `replacing`, if the table has that. So a run can be
        entered as it goes on, and still have only one line.
        """
        number = finite("score", score)
        scores = self.scores(table)
        if replacing is not None and finite("replacing", replacing) in scores:
            scores.remove(replacing)
        place = sum(other >= number for other in scores)
        return self._insert("scores", table, scores, place, number if number % 1 else int(number))

    def add_time(self, steps: int, table: str = "") -> int | None:
        """Enter a time in `steps`. Returns its place, from 1, or None if it is not kept."""
        steps = whole_steps(steps)
        times = self.times(table)
        return self._insert("times", table, [*times], sum(t <= steps for t in times), steps)

    def format_time(self, steps: int) -> str:
        """Steps as minutes, seconds and hundredths, such as "1:05.50"."""
        hundredths = int(steps * 100 // self._game.steps_per_second)
        return f"{hundredths // 6000}:{hundredths // 100 % 60:02}.{hundredths % 100:02}"

    def _read(self, kind: str, table: str) -> list[float]:
        stored = engine_value(self._game, kind, table)
        stored = stored if isinstance(stored, list) else []
        return [n for n in stored if type(n) in (int, float) and abs(n) <= sys.float_info.max]

    def _insert(
        self, kind: str, table: str, entries: list[float], place: int, entry: float
    ) -> int | None:
        if not isinstance(table, str):
            raise ValueError(f"A table's name must be text, not {table!r}.")
        if place >= KEPT:
            return None
        entries.insert(place, entry)
        engine_section(self._game, kind)[table] = entries[:KEPT]
        return place + 1


def table_names(records: Records) -> list[str]:
    """The tables that hold a score or a time."""
    parts = [engine_value(records._game, kind) for kind in ("scores", "times")]
    names = dict.fromkeys(name for part in parts if isinstance(part, dict) for name in part)
    return [name for name in names if records.scores(name) or records.times(name)]


def times_asked_for(records: Records) -> list[str]:
    """The tables whose times have been read, in that order. A playtest unlocks stages by them."""
    return [table for table in records._times_asked_for if isinstance(table, str)]
