"""How the members of a swarm are drawn."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from hantei.engine.drawing.plain_art import color_of_layer, shape_image
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color, rgba
from hantei.media.graphics.image import Image
from hantei.physics import Swarm


class SwarmLook(NamedTuple):
    swarm: Swarm
    image: Image | Animation | str | Sequence[Image | Animation] | None = None
    color: Color | None = None
    by: Literal["tag", "age"] | None = None
    rotate: bool = False
    order: float = 1
    flip: bool = False
    options: Mapping[str, Any] | None = None  # Of `World.add_swarm`, to make it again if carried.

    def draw(self, canvas: Canvas, blend: float) -> None:
        swarm, image = self.swarm, self.image
        if image is None:
            image = shape_image(swarm.shape, rgba(self.color or color_of_layer(swarm.layer)))
        if len(swarm):
            canvas.swarm(swarm, image, blend, by=self.by, rotate=self.rotate, flip=self.flip)
