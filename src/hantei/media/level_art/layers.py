"""Draws a level, layer by layer. The cost follows the view, not the size of the level."""

from collections.abc import Mapping, Sequence
from typing import Any

from hantei.geometry import Vec
from hantei.levels.errors import MAX_COORDINATE
from hantei.levels.model import Layer, Level, LevelObject, content_of, details_of
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.placing import pixel, world_edge
from hantei.media.graphics.standing import Standing
from hantei.media.level_art.blend_modes import blended
from hantei.media.level_art.cells import CellArt
from hantei.media.level_art.objects import ObjectArt
from hantei.media.level_art.placed_images import PlacedTileArt
from hantei.media.level_art.standing_tiles import StandingTiles, may_stand
from hantei.media.level_art.tile_images import TileImages, UserPicture
from hantei.media.level_art.tile_renderer import LayerState, TileRenderer


class LevelArt:
    """The pictures of one level.

    Args:
        level: What to draw.
        pictures: Pictures to show instead, by character, name or tile id.
        markers: Whether coins and goals that have no picture are given a plain one.
        renderer: One to share with other levels, so that their tileset is decoded once.
        terrain_only: Of the level's objects, draw only those that collide and never move.

    Attributes:
        shifts: For each object that moves, how far it now is from where the file has it.
    """

    def __init__(
        self,
        level: Level,
        pictures: Mapping[Any, UserPicture] | None = None,
        markers: bool = False,
        renderer: TileRenderer | None = None,
        terrain_only: bool = False,
    ) -> None:
        self.level, self._markers, self._terrain_only = level, markers, terrain_only
        self.shifts: dict[LevelObject, Vec] = {}
        self._pictures = pictures or {}
        self._renderer = renderer or TileRenderer(TileImages(level, self._pictures))
        self._images = self._renderer.images
        self._terrain: LevelArt | None = None
        self._parts: dict[Layer, list[CellArt | PlacedTileArt | ObjectArt]] = {}
        self._tall: dict[Layer, StandingTiles] = {}

    def draw(
        self,
        canvas: Canvas,
        seconds: float = 0,
        layers: Sequence[Layer] | None = None,
        parallax: bool = True,
        standing: Standing | None = None,
    ) -> None:
        """Draw on a canvas whose coordinates are the level's, as it looks after `seconds`.

        With `standing`, its tall tiles go there instead, to be drawn in their turn.
        """
        self._renderer.cache.set_zoom(canvas.zoom)
        for layer in self.level.layers if layers is None else layers:
            if not layer.visible or layer.alpha <= 0 or not self._parts_of(layer):
                continue
            view = _shifted(canvas, layer) if parallax else canvas
            if view is None:
                continue
            r, g, b, a = content_of(layer).style.tint
            tall = self._standing_tiles(layer, standing) if standing else None
            state = LayerState((r, g, b, round(a * min(1, layer.alpha))), seconds * 1000, tall)
            with blended(view, content_of(layer).style.blend) as target:
                for part in self._parts_of(layer):
                    part.draw(target, state)

    def terrain(self) -> "LevelArt":
        """The pictures of the level's fixed parts, for a map of it."""
        if self._terrain is None:
            self._terrain = LevelArt(self.level, self._pictures, False, self._renderer, True)
        return self._terrain

    def prepare_a_layer(self) -> bool:
        """Do some of the work of the first drawing ahead of time. False if none was left."""
        layer = next((each for each in self.level.layers if each not in self._parts), None)
        if layer is not None:
            self._parts_of(layer)
        return layer is not None

    def picture_of(self, item: LevelObject, steps_per_second: int) -> UserPicture | None:
        """The tile that an object shows in the editor, at its size there, or the user's."""
        if len(details_of(item).placed_tiles) != 1:
            return self._pictures.get(item.type)
        return self._images.picture_of(details_of(item).placed_tiles[0], steps_per_second)

    def _standing_tiles(self, layer: Layer, standing: Standing) -> StandingTiles | None:
        if not may_stand(layer, standing):
            return None
        tall = self._tall.get(layer)
        if tall is None or tall.standing is not standing or tall.order != layer.order:
            tall = self._tall[layer] = StandingTiles(layer, standing, self._images)
        return tall

    def _parts_of(self, layer: Layer) -> list[CellArt | PlacedTileArt | ObjectArt]:
        # Made at the first drawing, so that a game with no window pays for none of it.
        if layer not in self._parts:
            parts = self._parts[layer] = []
            if layer.kind in ("tiles", "grid"):
                cells = CellArt(layer, self._renderer)
                if content_of(layer).style.cells == "placed":
                    parts.append(PlacedTileArt(layer, self._renderer, cells))
                parts.append(cells)
            elif layer.kind == "image":
                parts.append(PlacedTileArt(layer, self._renderer))
            if layer.objects:
                options = self.shifts, self._markers, self._terrain_only
                if objects := ObjectArt(layer, self._renderer, *options):
                    parts.append(objects)
        return self._parts[layer]


def _shifted(canvas: Canvas, layer: Layer) -> Canvas | None:
    """The view in which a layer with parallax keeps its own coordinates, if any is in range."""
    scale = content_of(layer).style.scale
    if layer.parallax == (1, 1) and scale == 1:
        return canvas
    seen, origin = canvas.visible_area, content_of(layer).style.origin
    x, y = seen.center - origin
    left, top = seen.x - x * (1 - layer.parallax.x), seen.y - y * (1 - layer.parallax.y)
    if max(abs(left), abs(top), seen.w, seen.h) > MAX_COORDINATE * scale:
        return None
    if scale != 1:
        left, top = (Vec(left, top) - origin) / scale + origin
    zoom = canvas.zoom * scale
    return canvas.view(
        world_edge(pixel(left * zoom), zoom), world_edge(pixel(top * zoom), zoom), zoom
    )
