"""Where a box that is drawn on a frame lies in the world. It follows `ObjectLook.add_picture`."""

from typing import Any

from hantei.engine.core.animation_clock import age_of
from hantei.engine.core.object_record import record_of
from hantei.engine.core.sprite_style import USUAL_STYLE
from hantei.engine.drawing.object_look import picture_source
from hantei.geometry import Box, Shape, Vec
from hantei.media.graphics.animation import Animation, timeline_of
from hantei.media.graphics.image import scale_factors

_MIN_SIDE = 0.01  # px; a picture that is scaled away to nothing reaches nothing


def slice_in_world(thing: Any, name: str) -> Shape | None:
    shape = slice_from_center(thing, name)
    return None if shape is None else shape.moved(*thing.center)


def slice_from_center(thing: Any, name: str) -> Shape | None:
    """Measured from the object's centre. None if the frame that is showing has no such slice."""
    source, record = picture_source(thing), record_of(thing)
    if not isinstance(source, Animation) or name not in source.slices:
        return None
    number = timeline_of(source).index(age_of(record))
    box, (width, height) = source.slices[name][number], source.frames[number].size
    across, down = scale_factors(thing.scale)
    if not hasattr(thing.scale, "__len__"):
        across = down = max(across, 0)
    if box is None or min(box.w * abs(across), box.h * abs(down)) < _MIN_SIDE:
        return None
    across, down = -across if thing.flip_x else across, -down if thing.flip_y else down
    style = record.style or USUAL_STYLE
    (anchor_x, anchor_y), (pivot_x, pivot_y) = style.anchor, style.pivot
    offset_x, offset_y = thing.image_offset
    offset_x += (anchor_x - 0.5) * (record.width - width * abs(across))
    offset_y += (anchor_y - 0.5) * (record.height - height * abs(down))
    middle = Vec(-offset_x if across < 0 else offset_x, -offset_y if down < 0 else offset_y)
    center = middle + Vec((box.center.x - width / 2) * across, (box.center.y - height / 2) * down)
    angle = thing.angle or 0
    if angle:
        pivot = middle + Vec((pivot_x - 0.5) * width * across, (pivot_y - 0.5) * height * down)
        center = pivot + (center - pivot).rotated(angle)
    if record.body is not None and record.body.angle:
        pivot = record.body.center - thing.center
        center = pivot + (center - pivot).rotated(record.body.angle)
        angle += record.body.angle
    w, h = box.w * abs(across), box.h * abs(down)
    upright = Box(center.x - w / 2, center.y - h / 2, w, h)
    return upright.rotated(angle) if angle % 360 else upright
