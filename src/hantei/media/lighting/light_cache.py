"""Keeps the pictures of lights from one frame to the next."""

import math
from collections.abc import Hashable

from hantei.media.lighting.light_picture import Beam, LightPicture, light_picture
from hantei.media.lighting.occluders import Blockers, edges_of

_LARGEST_RADIUS = 384  # px on screen. A larger light is worked out smaller, and enlarged.


class LightCache:
    """Keeps what the last frame used, so only a light that has changed is worked out again."""

    def __init__(self) -> None:
        self._now: dict[Hashable, tuple[LightPicture, int]] = {}
        self._before: dict[Hashable, tuple[LightPicture, int]] = {}

    def begin_frame(self) -> None:
        self._now, self._before = {}, self._now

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
