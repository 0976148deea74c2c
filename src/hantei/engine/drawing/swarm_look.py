"""How the members of a swarm are drawn."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from hantei.engine.drawing.member_rows import member_rows
from hantei.engine.drawing.plain_art import color_of_layer, shape_image
from hantei.geometry import Point
from hantei.media.graphics import row_loops
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.colors import Color, rgba
from hantei.media.graphics.image import Image
from hantei.media.graphics.standing import Standing
from hantei.media.graphics.swarm_drawing import MemberStyle, draw_members, stand_members
from hantei.physics import Swarm

_FEW = 200  # Up to this many members, rows are quicker than setting up a scatter.


class SwarmLook(NamedTuple):
    swarm: Swarm
    image: Image | Animation | str | Sequence[Image | Animation] | None = None
    color: Color | None = None
    by: Literal["tag", "age"] | None = None
    rotate: bool = False
    order: float = 1
    flip: bool = False
    options: Mapping[str, Any] | None = None  # Of `World.add_swarm`, to make it again if carried.
    offset: Point = (0, 0)
    blend_mode: str = "normal"

    def draw(self, canvas: Canvas, blend: float, standing: Standing | None = None) -> None:
        """If its order is among those that are sorted, its members go to `standing` instead."""
        swarm, image = self.swarm, self.image
        if image is None:
            image = shape_image(swarm.shape, rgba(self.color or color_of_layer(swarm.layer)))
        if not (count := len(swarm)):
            return
        view, mode = viewport_of(canvas), self.blend_mode
        style = MemberStyle(image, self.by, self.flip, self.rotate, view.zoom, mode, self.offset)
        if standing is not None and standing.lowest <= self.order <= standing.highest:
            if row_loops.COMPILED and (placed := member_rows(view, swarm, style, blend)):
                standing.add(*placed)
            else:
                stand_members(standing, view, swarm, style, blend)
        elif (
            row_loops.COMPILED
            and count <= _FEW
            and (placed := member_rows(view, swarm, style, blend))
        ):
            if seen := len(placed[1]):
                batch = view.renderer.batch()
                batch.draw_rows(placed[0], 0, seen)
                batch.flush()
        else:
            draw_members(view, swarm, style, blend)
