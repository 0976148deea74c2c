"""How a game object looks when it has no `draw` of its own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from hantei.engine.checks import unknown, whole_steps
from hantei.engine.core.animation_clock import age_of, now_of, start_clock
from hantei.engine.core.object_record import own_record, record_of
from hantei.engine.core.sprite import Sprite, SpriteOfObject
from hantei.engine.drawing.object_look import picture_source
from hantei.geometry import Point, Vec
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.image import scale_factors

if TYPE_CHECKING:
    from hantei.engine.core.animator import Animator
    from hantei.media.graphics.colors import Color
    from hantei.media.graphics.image import Image


_FOREVER = 1 << 60  # steps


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
        scale: Draw the picture larger or smaller: one factor, or (x, y) to squash and stretch.
        alpha: From 0 (invisible, but still there) to 1.
        sprite: The picture's anchor, pivot, tint and blend mode, and the animation's frame, speed,
            events and hit boxes.
    """

    image: "Image | Animation | str | None" = None
    animations: "Mapping[str, Animation | Image]" = {}
    animation: str = ""
    color: "Color | None" = None
    image_offset: Point = (0, 0)
    flip_x: bool = False
    flip_y: bool = False
    angle: float = 0
    # With Any, `self.scale += 0.1` passes a type checker, as does a pair or a game's own `sprite`.
    scale: float | Any = 1
    alpha: float = 1
    sprite: Sprite | Any = SpriteOfObject()

    _hantei_animator: "Animator | None" = None

    if TYPE_CHECKING:
        game: Any
        scene: Any

    def animate(self, name: str, restart: bool = False) -> None:
        """Play the one of `animations` that has this `name`.

        If it is already playing it carries on, unless `restart` is true.
        """
        if name not in self.animations:
            raise unknown("animation", name, self.animations)
        if restart or name != self.animation:
            self.animation, record = name, own_record(self)
            start_clock(record)
            record.last_change = None

    @property
    def animation_finished(self) -> bool:
        """Whether an animation that does not loop has shown its last frame."""
        source = picture_source(self)
        return isinstance(source, Animation) and source.finished(age_of(record_of(self)))

    def flash(self, steps: int = 5) -> None:
        """Show the picture in plain white for `steps` steps, as when it is hit.

        However often this is called, a flash starts at most three times a second.
        """
        record, now, steps = own_record(self), now_of(record_of(self)), whole_steps(steps)
        if (now - record.flash_began) * 3 >= self.game.steps_per_second:
            record.flash_began, record.flash_ends = now, now + steps

    def blink(self, steps: int = 60, every: int = 4) -> None:
        """For `steps` steps, be unseen and seen in turn, `every` steps each. 0 steps stops it.

        Unlike a hidden object, it still moves and collides.
        """
        steps, every, now = whole_steps(steps), whole_steps(every, 1, "every"), self.scene.steps
        record = own_record(self)
        if now >= record.blink_ends:
            record.blink_began = now
        record.blink_ends, record.blink_every = now + min(steps, _FOREVER), min(every, _FOREVER)


def _current_picture(thing: Appearance) -> "Image | None":
    source: Image | Animation | str | None = picture_source(thing)
    if isinstance(source, str):
        image: Image = thing.game.assets.image(source)
        return image
    if isinstance(source, Animation):
        return source.frame(age_of(record_of(thing)))
    return source


def picture_size(thing: Appearance) -> Point | None:
    picture = _current_picture(thing)
    if picture is None:
        return None
    across, down = scale_factors(thing.scale)
    return Vec(picture.width * abs(across), picture.height * abs(down))
