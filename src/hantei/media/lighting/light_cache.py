"""Keeps the pictures of lights from one frame to the next."""

import math
from collections.abc import Hashable

from hantei.media.lighting.light_picture import Beam, LightPicture, light_picture
from hantei.media.lighting.occluders import Blockers, edges_of
from hantei.media.lighting.shadow_map import within_reach

_LARGEST_RADIUS = 384  # px on screen. A larger light is worked out smaller, and enlarged.
_FACE_DEPTH = 20  # px of the world


class LightCache:
    """Keeps what the last frame used, so only a light that has changed is worked out again."""

    def __init__(self) -> None:
        self._now: dict[Hashable, tuple[LightPicture, int]] = {}
        self._before: dict[Hashable, tuple[LightPicture, int]] = {}

    def begin_frame(self) -> None:
        self._now, self._before = {}, self._now

    def picture(
        self,
        place: tuple[float, float],
        form: tuple[float, float, float],
        zoom: float,
        blockers: Blockers | None,
    ) -> tuple[LightPicture, int]:
        """With how many times too small it is. `form` is the radius, cone and angle."""
        radius, cone, angle = form if form[1] < 360 else (form[0], 360, 0)
        key = radius, cone, angle, zoom, blockers and (place, blockers)
        found = self._now.get(key) or self._before.get(key)
        if found is None:
            scale = math.ceil(radius * zoom / _LARGEST_RADIUS)
            zoom /= scale
            beam = Beam(radius * zoom, cone, angle, max(1, round(_FACE_DEPTH * zoom)))
            edges = within_reach(edges_of(blockers, *place, radius), *place, radius)
            found = light_picture(beam, edges * zoom), scale
        self._now[key] = found
        return found
