"""Picks out the tiles of a layer that stand up from the ground, to be sorted by their feet."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hantei.geometry import Box
from hantei.levels.art import TileDef
from hantei.levels.formats.fields import is_true
from hantei.levels.model import Layer, LevelObject, content_of, details_of
from hantei.media.graphics.standing import Standing
from hantei.media.level_art.plain_tiles import PlainTile
from hantei.media.level_art.tile_images import TileImages

Floats = NDArray[np.float64]

_LOOK_BELOW = 128  # px under the view, where a column of tiles that is in view may have its foot
_TOUCHING = 1e-3  # px


class SplitTiles(NamedTuple):
    """The tiles that stand, with their edges and feet, and those that lie flat."""

    tall_choices: Any
    tall_edges: Floats
    feet: Floats
    flat_choices: Any
    flat_edges: Floats


def may_stand(layer: Layer, standing: Standing) -> bool:
    """A foreground, a backdrop and a layer that is blended as a whole stay as they are."""
    style = content_of(layer).style
    in_the_world = layer.parallax == (1, 1) and style.scale == 1 and style.blend == "normal"
    return in_the_world and layer.kind != "image" and layer.order <= standing.highest


class StandingTiles:
    """The rule for one layer. What is said of a tile goes before what is said of its layer."""

    def __init__(self, layer: Layer, standing: Standing, images: TileImages) -> None:
        self.standing, self.order = standing, layer.order
        self._images, self._cell = images, layer.tile_size
        self._of_layer = self._said_of([layer.name, layer.type], layer.properties)
        if self._of_layer is None and layer.order >= standing.lowest:
            self._of_layer = True
        self._forms: dict[object, Floats] = {}
        self._last_split: dict[object, tuple[Floats, SplitTiles]] = {}
        sizes = [self._own_size(tile_def) for tile_def in content_of(layer).tile_defs]
        self._widest, self._tallest = np.max([(0.0, 0.0), *sizes], axis=0).tolist()

    def reach(self, seen: Box) -> Box:
        """The area whose cells can affect what is seen."""
        x, below = self._widest / 2, max(self._tallest, _LOOK_BELOW)
        return Box(seen.x - x, seen.y, seen.w + 2 * x, seen.h + below)

    def object_stands(self, item: LevelObject) -> bool:
        details = details_of(item)
        said = [self._said_of([item.name, item.type, *details.tags], item.properties)]
        said += [self._said_of_tile(details.tile_def) if details.tile_def else None, self._of_layer]
        return not item.path and next((each for each in said if each is not None), True)

    def split(
        self, table: object, sources: list[TileDef | PlainTile], choices: Any, edges: Floats
    ) -> SplitTiles:
        """A layer's cells are laid out only now and then, so the last answer usually serves."""
        last = self._last_split.get(table)
        if last is None or last[0] is not edges:
            stands, tall_edges, feet = self._find_standing(table, sources, choices, edges)
            flat = choices[~stands], edges.compress(~stands, axis=1)
            last = edges, SplitTiles(choices[stands], tall_edges, feet, *flat)
            self._last_split[table] = last
        return last[1]

    def _find_standing(
        self, table: object, sources: list[TileDef | PlainTile], choices: Any, edges: Floats
    ) -> tuple[NDArray[np.bool_], Floats, Floats]:
        """Which columns of `edges` stand; then the edges and the feet of those."""
        forms = self._forms.get(table)
        if forms is None or forms.shape[1] != len(sources):
            forms = self._forms[table] = np.array([self._form(each) for each in sources], float).T
            self._widest = max(self._widest, forms[1].max())  # A game may have set a new tile.
            self._tallest = max(self._tallest, forms[2].max())
        stands = forms[0].take(choices) > 0
        _, w, h = forms.take(choices[stands], axis=1)
        left, top, right, bottom = edges = edges.compress(stands, axis=1)
        if self._widest:
            spare = np.where(w > 0, (w - (right - left)) / 2, 0)
            edges = np.array(
                [left - spare, np.where(w > 0, bottom - h, top), right + spare, bottom]
            )
        feet, pieces = bottom.copy(), bottom - edges[1] <= self._cell.y + _TOUCHING
        if pieces.any():
            feet[pieces] = _feet_of_columns(left[pieces], top[pieces], bottom[pieces])
        return stands, edges, feet

    def _form(self, source: TileDef | PlainTile) -> tuple[bool, float, float]:
        """Whether it stands, and the size to draw it at if that is not its cell's."""
        if isinstance(source, PlainTile):
            return bool(self._of_layer), 0, 0
        w, h = self._own_size(source)
        return self._stands(source, bool(h)), w, h

    def _stands(self, tile_def: TileDef, looks_tall: bool) -> bool:
        said = self._said_of_tile(tile_def), self._of_layer
        looks_tall = looks_tall or tile_def.box_in_cell(self._cell)[3] > self._cell.y
        return next((each for each in said if each is not None), looks_tall)

    def _own_size(self, tile_def: TileDef) -> tuple[float, float]:
        """A game's own picture fills its cell, unless it is a tall one. Else 0, 0."""
        size, cell = self._images.given_size(tile_def), self._cell
        if size is None or tile_def.picture is not None:
            return 0, 0
        w, h = size
        if not (h * cell.x > w * cell.y or self._said_of_tile(tile_def)):
            return 0, 0
        scale = max(1, cell.x / w)
        return w * scale, h * scale

    def _said_of_tile(self, tile_def: TileDef) -> bool | None:
        names = [tile_def.name, tile_def.id, (tile_def.tileset, tile_def.id), *tile_def.tags]
        return self._said_of(names, tile_def.properties)

    def _said_of(self, names: Iterable[object], properties: Mapping[str, Any]) -> bool | None:
        """True for tall and False for flat, by the game or else in the editor."""
        if not self.standing.flat.isdisjoint(names):
            return False
        if not self.standing.tall.isdisjoint(names):
            return True
        return is_true(properties["tall"]) if "tall" in properties else None


def _feet_of_columns(left: Floats, top: Floats, bottom: Floats) -> Floats:
    """Cell-sized tiles that lie one above another are one thing, which stands on the lowest."""
    order = np.lexsort((top, left))
    left, top, bottom = left[order], top[order], bottom[order]
    ends = np.append((left[1:] != left[:-1]) | (top[1:] > bottom[:-1] + _TOUCHING), True)
    feet = np.empty_like(bottom)
    feet[order] = bottom[ends][np.cumsum(ends) - ends]
    return feet
