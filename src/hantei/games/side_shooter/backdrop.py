"""Parallax: layers of scenery that slide by, each at its own share of one speed."""

from collections.abc import Callable

import hantei as ht

from .art.places import Strip
from .screen import WIDTH


class Backdrop(ht.GameObject):
    """A point that drifts left for ever. Its `x` is how far the scenery has scrolled."""

    kind = None
    order = -50
    parallax = 0
    velocity = ht.Vec(-80 / 60, 0)
    place: Callable[[], tuple[Strip, ...]]

    def draw(self, canvas: ht.Canvas) -> None:
        for image, top, share in self.place():
            canvas.tiled(image, (self.x * share, 0), (0, top, WIDTH, image.height))
