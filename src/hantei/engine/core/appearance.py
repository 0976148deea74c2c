"""How a game object looks when it has no `draw` of its own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from hantei.engine.checks import unknown, whole_steps
from hantei.engine.core.object_record import own_record, record_of
from hantei.engine.drawing.object_look import picture_source
from hantei.geometry import Point, Vec
from hantei.media.graphics.animation import Animation

if TYPE_CHECKING:
    from hantei.media.graphics.colors import Color
    from hantei.media.graphics.image import Image


class Appearance:
    """The picture of a `GameObject`. None of it changes the hit box.

    Attributes:
        image: An Image, an Animation, or a file name, drawn centred on the object.
        animations: Animations or Images by name, for `animate`; the first plays at the start.
        animation: The name of the one that is playing.
        color: The colour of the outline drawn when there is no image.
        image_offset: Where the picture's centre lies from the object's.
        flip_x: Mirror the picture from left to right.
        flip_y: Turn the picture upside down.
        angle: Turn the picture clockwise, in degrees. A spinning body's own angle is added.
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

    if TYPE_CHECKING:
        game: Any

    def animate(self, name: str, restart: bool = False) -> None:
        """Play the one of `animations` that has this `name`.

        If it is already playing it carries on, unless `restart` is true.
        """
        if name not in self.animations:
            raise unknown("animation", name, self.animations)
        if restart or name != self.animation:
            self.animation, own_record(self).animation_began = name, _now(self)

    @property
    def animation_finished(self) -> bool:
        """Whether an animation that does not loop has shown its last frame."""
        source = picture_source(self)
        return isinstance(source, Animation) and source.finished(_animation_age(self))

    def flash(self, steps: int = 5) -> None:
        """Show the picture in plain white for `steps` steps, as when it is hit.

        However often this is called, a flash starts at most three times a second.
        """
        record, now, steps = own_record(self), _now(self), whole_steps(steps)
        if (now - record.flash_began) * 3 >= self.game.steps_per_second:
            record.flash_began, record.flash_ends = now, now + steps


def _now(thing: Appearance) -> int:
    scene = record_of(thing).scene
    return 0 if scene is None else int(scene.steps)


def _animation_age(thing: Appearance) -> int:
    return _now(thing) - record_of(thing).animation_began


def _current_picture(thing: Appearance) -> "Image | None":
    source: Image | Animation | str | None = picture_source(thing)
    if isinstance(source, str):
        image: Image = thing.game.assets.image(source)
        return image
    if isinstance(source, Animation):
        return source.frame(_animation_age(thing))
    return source


def picture_size(thing: Appearance) -> Point | None:
    picture = _current_picture(thing)
    return None if picture is None else Vec(*picture.size) * thing.scale
