"""How a game object looks when it has no `draw` of its own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from hantei.engine.checks import unknown, whole_steps
from hantei.engine.drawing.plain_art import color_of_layer, draw_plain_shape
from hantei.geometry import Point, Shape, Vec
from hantei.media.graphics.animation import Animation

if TYPE_CHECKING:
    from hantei.engine.core.game import Game
    from hantei.engine.core.scene import Scene
    from hantei.media.graphics.canvas import Canvas
    from hantei.media.graphics.colors import Color
    from hantei.media.graphics.image import Image


class Sprite:
    """The picture of a `GameObject`. None of it changes the hit box.

    Attributes:
        image: An Image, an Animation, or a file name, drawn centred on the object.
        animations: Animations or Images by name, for `animate`; the first plays at the start.
        animation: The name of the one that is playing.
        color: The colour of the outline drawn when there is no image.
        image_offset: Where the picture's centre lies from the object's.
        flip_x: Mirror the picture from left to right.
        flip_y: Turn the picture upside down.
        angle: Turn the picture clockwise, in degrees.
        scale: Draw the picture larger or smaller.
        alpha: From 0 (invisible, but still there) to 1.
    """

    image: "Image | Animation | str | None" = None
    animations: "Mapping[str, Animation | Image]" = {}
    animation: str = ""
    color: "Color | None" = None
    image_offset: Point = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    angle: float = 0
    scale: float = 1
    alpha: float = 1

    _animation_began = 0
    _flash_began = -1000
    _flash_ends = 0

    if TYPE_CHECKING:
        game: Game
        layer: str
        _scene: Scene | None
        _outline: Shape | None

        @property
        def center(self) -> Vec: ...
        @property
        def position(self) -> Vec: ...

    def animate(self, name: str, restart: bool = False) -> None:
        """Play the one of `animations` that has this `name`.

        If it is already playing it carries on, unless `restart` is true.
        """
        if name not in self.animations:
            raise unknown("animation", name, self.animations)
        if restart or name != self.animation:
            self.animation, self._animation_began = name, self._now()

    @property
    def animation_finished(self) -> bool:
        """Whether an animation that does not loop has shown its last frame."""
        source = self._source()
        return isinstance(source, Animation) and source.finished(self._animation_age())

    def flash(self, steps: int = 5) -> None:
        """Show the picture in plain white for `steps` steps, as when it is hit.

        However often this is called, a flash starts at most three times a second.
        """
        now, steps = self._now(), whole_steps(steps)
        if (now - self._flash_began) * 3 >= self.game.steps_per_second:
            self._flash_began, self._flash_ends = now, now + steps

    def _now(self) -> int:
        return 0 if self._scene is None else self._scene.steps

    def _animation_age(self) -> int:
        return self._now() - self._animation_began

    def _source(self) -> "Image | Animation | str | None":
        if self.animations and (self.animation or self.image is None):
            name = self.animation or next(iter(self.animations))
            if name not in self.animations:
                raise unknown("animation", name, self.animations)
            return self.animations[name]
        return self.image

    def _picture(self) -> "Image | None":
        source = self._source()
        if isinstance(source, str):
            return self.game.assets.image(source)
        if isinstance(source, Animation):
            return source.frame(self._animation_age())
        return source

    def _picture_size(self) -> Point | None:
        picture = self._picture()
        return None if picture is None else Vec(*picture.size) * self.scale

    def _draw_sprite(self, canvas: "Canvas") -> None:
        if self.alpha <= 0 or self.scale <= 0:
            return
        flash = self._now() < self._flash_ends
        picture = self._picture()
        if picture is not None:
            dx, dy = self.image_offset
            x, y = self.center
            canvas.image(
                picture,
                (x + (-dx if self.flip_x else dx), y + (-dy if self.flip_y else dy)),
                anchor="center",
                flip_x=self.flip_x,
                flip_y=self.flip_y,
                angle=self.angle,
                scale=self.scale,
                alpha=min(1, self.alpha),
                flash=flash,
            )
        elif self._outline is not None:
            shape = self._outline.at(*self.position)
            if self.scale != 1:
                shape = shape.scaled(self.scale)
            if self.angle:
                shape = shape.rotated(self.angle)
            color = "white" if flash else self.color or color_of_layer(self.layer)
            draw_plain_shape(canvas, shape, color, min(1, self.alpha))
