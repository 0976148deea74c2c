"""All that a map of a search shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from hantei.engine.levels.playable import PlayableLevel
from hantei.geometry import Box, Shape, Vec
from hantei.levels.model import LevelObject, content_of, details_of
from hantei.levels.rules.convention import Meaning
from hantei.physics import Tile
from hantei.tools.solver.nodes import Cell
from hantei.tools.solver.terrain import Terrain

Kind = Literal["solid", "one-way", "spring", "ladder", "hazard", "platform"]
CoinStatus = Literal["reached", "missed", "untried"]


@dataclass(frozen=True)
class MapData:
    playable: PlayableLevel  # as it is at the start
    terrain: Terrain
    trace: set[Cell]
    route: list[Vec]
    missed_coins: list[Vec]
    untried_coins: list[Vec]
    summary: str

    @property
    def frame(self) -> Box:
        """The box round the level, the route and every marker, with a margin."""
        playable, unit = self.playable, self.playable.unit
        box = playable.level.bounds
        points = [
            *self.route,
            *(each.center for each in (playable.hero, *playable.coins, *playable.goals)),
        ]
        left, top = min(box.left, *(p.x - unit for p in points)), min(p.y - unit for p in points)
        right, bottom = max(box.right, *(p.x + unit for p in points)), max(p.y for p in points)
        top, bottom = min(box.top, top), max(box.bottom, bottom + unit)
        return Box(left, top, right - left, bottom - top)

    def coins(self) -> Iterator[tuple[Vec, CoinStatus]]:
        missed, untried = set(self.missed_coins), set(self.untried_coins)
        for place in (coin.center for coin in self.playable.coins):
            yield (
                place,
                "missed" if place in missed else "untried" if place in untried else "reached",
            )

    def shapes(self) -> Iterator[tuple[Shape, Kind]]:
        """Everything that collides."""
        level = self.playable.level
        for layer in level.layers:
            if layer.tiles is not None:
                for column, row, tile in layer.tiles.cells():
                    for shape in layer.tiles.shapes_at(column, row):
                        yield shape, _kind(tile)
            for _, _, meaning, shape in content_of(layer).loose_shapes:
                if meaning.kind != "sensor":
                    yield shape, _kind(meaning)
        for item in level.objects:
            if details_of(item).meaning.collides and details_of(item).meaning.kind != "sensor":
                for shape in item.shapes:
                    yield (
                        shape,
                        "platform" if _is_platform(item) else _kind(details_of(item).meaning),
                    )

    def paths(self) -> Iterator[list[Vec]]:
        """The path of the centre of each moving object."""
        for item in self.playable.level.objects:
            if item.path and details_of(item).meaning.collides:
                yield [item.center + offset for offset in item.path]


def _is_platform(item: LevelObject) -> bool:
    return bool(item.path) and details_of(item).meaning.kind == "solid"


def _kind(what: Tile | Meaning) -> Kind:
    if what.kind == "solid":
        return "spring" if what.spring else "one-way" if what.one_way else "solid"
    return "ladder" if what.kind == "ladder" else "hazard"
