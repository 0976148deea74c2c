"""The choices that reading a level takes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hantei.levels.rules.meanings import Legend, meaning_in_legend


@dataclass(frozen=True)
class Options:
    """Those of `load_level`, and of the command line.

    Attributes:
        world: Whether to take the whole world that `level` is in, as one level.
        start: The name of an object, or "x,y", that is to be the start in place of any other.
        goal: Likewise.
        first_release: Whether to read it as release 1.0.0 did, for a replay that it recorded.
    """

    level: str | int | None = None
    tile_size: float | Sequence[float] | None = None
    solid: Sequence[str] | None = None
    empty: int | None = None
    legend: Legend = field(default_factory=dict)
    offset: Sequence[float] = (0, 0)
    world: bool = False
    start: str | None = None
    goal: str | None = None
    encoding: str | None = None
    first_release: bool = False


def layer_names(solid: str | Iterable[str] | None) -> list[str] | None:
    return None if solid is None else [solid] if isinstance(solid, str) else list(solid)


def legend_of_words(entries: Iterable[str]) -> Legend:
    """From texts such as "7=ladder". Digits stand for a tile id, and for a character too."""
    legend: dict[str | int, str] = {}
    for entry in entries:
        key, _, word = entry.rpartition("=")
        if not key or not word:
            raise ValueError(f"write {entry!r} as KEY=WORD, such as 7=ladder.")
        meaning_in_legend(key, word, 1)
        legend[key] = word
        if key.isdecimal():
            legend[int(key)] = word
    return legend


def words_of_legend(legend: Legend) -> list[str] | None:
    """The reverse, for a replay to hold. None if it is not a legend that texts could give."""
    if not all(isinstance(word, str) for word in legend.values()):
        return None
    entries = [f"{key}={word}" for key, word in legend.items() if isinstance(key, str) and key]
    return entries if legend_of_words(entries) == legend else None
