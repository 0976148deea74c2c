"""Crags and towers to fly between. Each is hit on the polygon that it is painted in."""

from collections.abc import Callable

import hantei as ht

from .art.obstacles import outline_of
from .screen import HEIGHT, WIDTH


class Rock(ht.GameObject):
    """Stands on the floor, or hangs from the roof, just right of the screen."""

    hits = {"ship"}
    order = -10
    remove_off_screen = True

    def __init__(
        self, height: int, hanging: bool, speed: float, paint: Callable[[int], ht.Image]
    ) -> None:
        outline = ht.Polygon(
            (WIDTH + x, height - y if hanging else HEIGHT - height + y)
            for x, y in outline_of(height)
        )
        super().__init__(outline.x, outline.y, shape=outline, velocity=(-speed, 0), flip_y=hanging)
        self.height, self.paint = height, paint

    def draw(self, canvas: ht.Canvas) -> None:
        picture = self.paint(self.height)
        canvas.image(picture, self.bounds.center, anchor="center", flip_y=self.flip_y)
