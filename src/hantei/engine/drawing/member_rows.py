"""Places the members of a swarm on screen in one compiled loop.

It gives the same rows as `media/graphics/swarm_drawing.py`, whose many NumPy calls cost more than
the drawing itself. That module still serves the rarer styles, and a game with no compiler.
"""

from __future__ import annotations

from typing import Any

import cython
import numpy as np

from hantei.media.graphics.animation import Animation, timeline_of
from hantei.media.graphics.compositing import blend_mode_number
from hantei.media.graphics.image import Image
from hantei.media.graphics.sprite_list import NO_TINT
from hantei.media.graphics.sprite_rows import SpriteRows
from hantei.media.graphics.swarm_drawing import MemberStyle, in_styles
from hantei.physics.swarms.swarm import Swarm, members_of

if not cython.compiled:
    from hantei.geometry.native import floor_whole, reals, wholes
    from hantei.media.graphics.texture import Texture, Timeline
    from hantei.media.graphics.viewport import Viewport
    from hantei.physics.swarms.members import Members


def member_rows(
    view: Viewport, swarm: Swarm, style: MemberStyle, blend: float
) -> tuple[SpriteRows, Any] | None:
    """The members that are in sight, and their feet. None if the style is not one for this loop."""
    timelines = _timelines(view, style)
    if timelines is None:
        return None
    members: Members = members_of(swarm)
    textures: list[Any] = []
    firsts = []
    for timeline in timelines:
        firsts.append(len(textures))
        textures += timeline.textures
    frames, pictures, flip = len(textures), len(timelines), bool(style.flip)
    styles = [(False, False), (True, False)] if flip else [(False, False)]
    flashing, to_white = members.flashing(), 0
    if flashing is not None and np.count_nonzero(flashing):
        is_white, to_white = flashing.tobytes(), frames * len(styles)
        styles += [(mirrored, True) for mirrored, _ in styles]
    if len(styles) > 1 or style.scale != 1:
        textures = in_styles(textures, styles, style.scale, False)
    side = 0
    texture: Texture
    for texture in textures:
        side = max(side, texture.width, texture.height)

    shift_x, shift_y = swarm.shape.center + style.offset
    left, top, zoom, lag = view.left - shift_x, view.top - shift_y, view.zoom, 1.0 - blend
    width, height, bottom = view.renderer.width, view.renderer.height, swarm.shape.bounds.bottom
    count, seen = members.count, 0
    table, feet = np.empty((count + 1, 5), np.int64), np.empty(count + 1)
    rows, row_feet = wholes(table, 0, 5 * count + 5), reals(feet, 0, count + 1)
    xs, ys, previous_xs, previous_ys = members.x, members.y, members.previous_x, members.previous_y
    near = 0
    for i in range(count):  # With no branch: which members are near the view follows no pattern.
        x = (xs[i] + (previous_xs[i] - xs[i]) * lag - left) * zoom
        y = (ys[i] + (previous_ys[i] - ys[i]) * lag - top) * zoom
        rows[5 * near] = i
        near += (x > -side) & (x < width + side) & (y > -side) & (y < height + side)
    for k in range(near):
        i = rows[5 * k]
        picture = (members.tag[i] % pictures + pictures) % pictures if pictures > 1 else 0
        timeline, first = timelines[picture], firsts[picture]
        choice = first + timeline.index(members.age[i])
        choice += frames * (flip & (members.vx[i] < 0.0))
        if to_white and is_white[i]:
            choice += to_white
        texture = textures[choice]
        w, h, world_y = texture.width, texture.height, ys[i] + (previous_ys[i] - ys[i]) * lag
        x = (xs[i] + (previous_xs[i] - xs[i]) * lag - left) * zoom + (1 - w) * 0.5
        y = (world_y - top) * zoom + (1 - h) * 0.5
        if -w < x < width and -h < y < height:
            at = 5 * seen
            rows[at], rows[at + 1], rows[at + 2] = choice, floor_whole(x), floor_whole(y)
            rows[at + 3], rows[at + 4], row_feet[seen] = w, h, world_y + bottom
            seen += 1
    tints, modes = [NO_TINT] * len(textures), [blend_mode_number(style.blend_mode)] * len(textures)
    return SpriteRows(textures, tints, modes, table[:seen]), feet[:seen]


def _timelines(view: Viewport, style: MemberStyle) -> list[Any] | None:
    """One for each picture, if there is only one or tags choose, and none is a bare surface."""
    pictures = style.image if type(style.image) in (list, tuple) else [style.image]
    if style.rotate or not (style.by == "tag" or (style.by is None and len(pictures) == 1)):
        return None
    timelines = []
    for picture in pictures:
        if isinstance(picture, Animation):
            timelines.append(timeline_of(picture))
        elif type(picture) is str or isinstance(picture, Image):
            timelines.append(Timeline([view.texture(picture)], [1], False))
        else:
            return None
    return timelines or None
