"""Keeps the pictures of lights from one frame to the next."""

import math
from collections.abc import Hashable

from hantei.media.lighting.light_picture import Beam, LightPicture, Shorts, light_picture
from hantei.media.lighting.occluders import Blockers, edges_of

_LARGEST_RADIUS = 384  # px on screen. A larger light is worked out smaller, and enlarged.

Looks = dict[object, tuple[LightPicture, int, Shorts]]
"""For each light: its picture, how many times too small that is, and its palette."""


class LightCache:
    """Keeps what the last frame used, so only a light that has changed is worked out again.

    Attributes:
        looks: By zoom, those that one camera has drawn in this frame, for the next to use.
    """

    def __init__(self) -> None:
        self.looks: dict[float, Looks] = {}
        self._now: dict[Hashable, tuple[LightPicture, int]] = {}
        self._before: dict[Hashable, tuple[LightPicture, int]] = {}

    def begin_frame(self) -> None:
        self._now, self._before, self.looks = {}, self._now, {}

    def picture(
        self, beam: Beam, zoom: float, blockers: Blockers | None
    ) -> tuple[LightPicture, int]:
        """With how many times too small it is. With no shadows, its place does not matter."""
        key = beam[2:], zoom, blockers and (beam[:2], blockers)
        found = self._now.get(key)
        if found is None:
            found = self._before.get(key)
            if found is None:
                scale = math.ceil(beam.radius * zoom / _LARGEST_RADIUS)
                found = light_picture(beam, edges_of(blockers, *beam[:3]), zoom / scale), scale
            self._now[key] = found
        return found
