"""A camera that shows the world small, and counts for none of the rules."""

from collections.abc import Mapping
from typing import Any

from hantei.engine.checks import positive
from hantei.engine.core.camera import Camera
from hantei.engine.core.camera_filter import EFFECTS
from hantei.geometry import Point
from hantei.media.graphics.colors import Color, rgba
from hantei.media.graphics.image import Image
from hantei.media.graphics.placing import Area, area_parts

Marker = Color | Image

_ZOOM_WITH_NO_BOUNDS = 1 / 8


class Minimap(Camera):
    """Until it is given a zoom, it shows all of its bounds.

    Attributes:
        markers: Pairs of what to mark and how. None draws every object, small.
    """

    def __init__(
        self,
        size: Point,
        viewport: Area,
        zoom: float | None,
        markers: Mapping[Any, Marker] | None,
        background: Color | None,
        border: Color | None,
    ) -> None:
        super().__init__(size)
        self._zoom = self._previous_zoom = _ZOOM_WITH_NO_BOUNDS
        self._fits_bounds, self.viewport = True, area_parts(viewport)
        if zoom is not None:
            self.zoom = self._previous_zoom = positive("zoom", zoom)
        self.markers = None if markers is None else _checked_markers(markers)
        self.background = None if background is None else rgba(background)
        self.border = None if border is None else rgba(border)
        self._filter.names.update(EFFECTS)

    def _view_changed(self) -> None:
        box = self._bounds
        if self._fits_bounds and box is not None:
            self._zoom = self._previous_zoom = min(self._size.x / box.w, self._size.y / box.h)
            self._previous = self._within_bounds(self._center)
        super()._view_changed()


def _checked_markers(markers: Mapping[Any, Marker]) -> list[tuple[Any, Marker]]:
    example = 'such as {Hero: "gold"}'
    if not isinstance(markers, Mapping):
        raise TypeError(f"markers must be a dict, {example}, not {markers!r}.")
    for what in markers:
        if not hasattr(what, "layer"):
            raise TypeError(f"markers are for classes, objects or swarms, {example}, not {what!r}.")
    return [(what, how if isinstance(how, Image) else rgba(how)) for what, how in markers.items()]
