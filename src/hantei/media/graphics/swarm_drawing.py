"""Draw a whole swarm with one call."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
import pygame

from hantei._suggest import did_you_mean
from hantei.geometry import Point, checks
from hantei.media.assets.library import Assets, caches_of
from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.blitter import Blitter
from hantei.media.graphics.compositing import NORMAL, BlendMode, blend_mode_number
from hantei.media.graphics.placing import covering_size
from hantei.media.graphics.renderers import renderer_for
from hantei.media.graphics.sprite_list import NO_TINT
from hantei.media.graphics.sprite_rows import SpriteRows
from hantei.media.graphics.standing import Standing
from hantei.media.graphics.surfaces import Restyle
from hantei.media.graphics.texture import Texture
from hantei.media.graphics.viewport import Viewport

if TYPE_CHECKING:
    from hantei.physics import Swarm
    from hantei.physics.swarms.members import Members

_TURNS = 32
_ALL = slice(None)
_WORTH_CULLING = 1000  # members
_LONGEST = 1 << 40  # steps; an animation's length is cut to this, so that lengths can be summed
_NO_ASSETS = Assets()
_RESTYLED: Cache[list[Texture]] = Cache(8_000_000)
_FIRST_PICTURE = np.zeros(1, np.int64)


class MemberStyle(NamedTuple):
    """The arguments of `Canvas.swarm`, with how much to enlarge the pictures and to shift them."""

    image: Any
    by: str | None
    flip: bool
    rotate: bool = False
    scale: float = 1
    blend_mode: str = "normal"
    offset: Point = (0, 0)


def draw_swarm(
    surface: pygame.Surface,
    swarm: Swarm,
    image: pygame.Surface | Animation | Sequence[pygame.Surface | Animation],
    *,
    offset: Point = (0, 0),
    zoom: float = 1,
    blend: float = 1,
    by: Literal["tag", "age"] | None = None,
    flip: bool = False,
    blend_mode: BlendMode = "normal",
) -> None:
    """Draw a picture centred on every member of a swarm, on any pygame surface.

    Args:
        surface: What to draw on.
        swarm: The bullets or particles.
        image: A surface, with a colour key, alpha or neither; or an `Animation`, which each member
            plays from its birth. Several are taken as one picture turned evenly clockwise, the
            first pointing right, and each member's heading chooses.
        offset: The world position of the surface's top-left.
        zoom: Screen pixels to a world pixel. It moves the pictures, but does not scale them.
        blend: From 0 (where members were a step ago) to 1 (where they are).
        by: Choose among several pictures by "tag" instead, or by "age": once through over the
            swarm's lifetime if it has one, and otherwise a picture a step, round and round.
        flip: Mirror the picture, which faces right, for each member that is heading left.
        blend_mode: "add" brightens what is under the pictures, and "multiply" darkens it.
    """
    # Imported here, so that drawing alone does not load the physics.
    from hantei.physics import Swarm

    pictures = [image] if isinstance(image, pygame.Surface | Animation) else image
    if (
        not isinstance(pictures, Sequence)
        or not pictures
        or not all(isinstance(p, pygame.Surface | Animation) for p in pictures)
    ):
        raise TypeError(
            f"image must be a pygame.Surface, an Animation or a list of them, not {image!r:.60}"
        )
    if not isinstance(surface, pygame.Surface) or not isinstance(swarm, Swarm):
        raise TypeError("draw_swarm takes a pygame.Surface, then a Swarm; a Canvas has .swarm()")
    (left, top), zoom = checks.pair("offset", offset, 1e9), checks.positive("zoom", zoom)
    renderer = renderer_for(surface, caches_of(_NO_ASSETS).surfaces, True)
    view = Viewport(renderer, _NO_ASSETS, left, top, zoom)
    draw_members(view, swarm, MemberStyle(pictures, by, flip, blend_mode=blend_mode), blend)


def draw_members(view: Viewport, swarm: Swarm, style: MemberStyle, blend: float) -> None:
    """Centre a picture on each member that `view` shows."""
    textures, choices = _pictures(view, swarm, style)
    blend, mode = checks.number("blend", blend, 0, 1), blend_mode_number(style.blend_mode)
    if not len(swarm):
        return
    renderer, view = view.renderer, _centred(view, swarm, style)
    if isinstance(renderer, Blitter):
        places = swarm.x, swarm.y, swarm.previous_x, swarm.previous_y
        seen = view.left, view.top, view.zoom
        renderer.set_blend_mode(mode)
        try:
            if renderer.scatter(textures, choices, *places, seen, blend):
                return
        finally:
            renderer.set_blend_mode(NORMAL)
        renderer = renderer.fallback
    rows, _ = _rows(view, swarm, textures, choices, blend, mode)
    if len(rows.table):
        renderer.draw_rows(rows, 0, len(rows.table))


def stand_members(
    standing: Standing, view: Viewport, swarm: Swarm, style: MemberStyle, blend: float
) -> None:
    """Collect what `draw_members` would draw. A member's feet are the bottom of its shape."""
    centred, mode = _centred(view, swarm, style), blend_mode_number(style.blend_mode)
    near = _near_the_view(centred, swarm, style)
    textures, choices = _pictures(view, swarm, style, near)
    rows, ys = _rows(centred, swarm, textures, choices, blend, mode, near)
    standing.add(rows, ys + swarm.shape.bounds.bottom)


def _centred(view: Viewport, swarm: Swarm, style: MemberStyle) -> Viewport:
    """The view in which a member's x, y is where the middle of its picture goes."""
    x, y = swarm.shape.center + style.offset
    return Viewport(view.renderer, view.assets, view.left - x, view.top - y, view.zoom)


def _near_the_view(view: Viewport, swarm: Swarm, style: MemberStyle) -> Any:
    """Which members may be in sight. Most of a large horde is not, and then costs little."""
    if len(swarm) < _WORTH_CULLING:
        return _ALL
    side = max(
        max(texture.width, texture.height)
        for picture in _as_list(style.image)
        for texture in _textures_of(view, picture)
    )
    margin = (side * style.scale + 4) / view.zoom  # Over half of the diagonal, however it turns.
    near: Any = True
    for now, before, start, size in (
        (swarm.x, swarm.previous_x, view.left, view.renderer.width),
        (swarm.y, swarm.previous_y, view.top, view.renderer.height),
    ):
        end = start + size / view.zoom
        near &= (np.maximum(now, before) > start - margin) & (
            np.minimum(now, before) < end + margin
        )
    return np.flatnonzero(near)


def _as_list(image: Any) -> Sequence[Any]:
    several = isinstance(image, (list, tuple, Sequence)) and not isinstance(image, str)
    if several and not len(image):
        raise ValueError("image is an empty list: give at least one picture.")
    return image if several else [image]


def _textures_of(view: Viewport, picture: Any) -> list[Texture]:
    return picture._timeline.textures if isinstance(picture, Animation) else [view.texture(picture)]


def _pictures(
    view: Viewport, swarm: Swarm, style: MemberStyle, which: Any = _ALL
) -> tuple[list[Texture], Any]:
    """Every picture that a member may show, and the number of the one that each of `which` does."""
    image, by, flip, rotate, scale = style[:5]
    pictures = _as_list(image)
    if not hasattr(swarm, "previous_x"):
        raise TypeError(f"swarm must be a Swarm, from add_swarm, not {swarm!r:.60}")
    if rotate and (len(pictures) > 1 or by or flip):
        raise ValueError("rotate=True takes one image, and no `by` or `flip`.")
    textures, choices = _frames(
        view, swarm.age[which], pictures, _choices(swarm, len(pictures), by, which)
    )
    if not len(swarm):
        return textures, choices
    if isinstance(view.renderer, Blitter) and view.renderer.bind():
        textures = [each if each.constant else _snapshot(each) for each in textures]
    if rotate:
        choices = choices * _TURNS + _choices(swarm, _TURNS, None, which)
    # Each variant doubles the list of pictures, so one that no member needs is left out.
    styles, count = [(False, False)], len(textures) * (_TURNS if rotate else 1)
    if flip:
        choices = choices + count * (swarm.vx[which] < 0)
        styles.append((True, False))
    flashing = _members_of(swarm).flashing()
    if flashing is not None and flashing[which].any():
        choices = choices + count * len(styles) * flashing[which]
        styles += [(mirrored, True) for mirrored, _ in styles]
    if rotate or scale != 1 or len(styles) > 1:
        textures = in_styles(textures, styles, scale, rotate)
    return textures, choices


def _members_of(swarm: Swarm) -> Members:
    from hantei.physics.swarms.swarm import members_of  # Drawing alone does not load the physics.

    return members_of(swarm)


def _frames(
    view: Viewport, ages: Any, pictures: Sequence[Any], choices: Any
) -> tuple[list[Texture], Any]:
    """Every frame of the pictures, and which one each member shows, given its picture."""
    if not any(isinstance(picture, Animation) for picture in pictures):
        return [view.texture(picture) for picture in pictures], choices
    # The pictures' timelines are laid end to end, so that one search finds every member's frame.
    textures: list[Texture] = []
    ends: list[int] = []
    spans = []  # Each one's start, its length, and whether it loops.
    for picture in pictures:
        start = ends[-1] if ends else 0
        line = picture._timeline if isinstance(picture, Animation) else None
        textures += _textures_of(view, picture)
        ends += [start + min(end, _LONGEST) for end in (line.ends if line else [1])]
        spans.append((start, ends[-1] - start, not line or line.loop))
    starts, lengths, loops = np.array(spans, np.int64).T
    length = lengths.take(choices)
    steps = ages % length
    if not loops.all():
        steps = np.where(loops.take(choices), steps, np.clip(ages, 0, length - 1))
    steps += starts.take(choices)
    if ends[-1] <= len(steps):  # A table of every step is quicker than searching.
        return textures, np.searchsorted(ends, np.arange(ends[-1]), "right").take(steps)
    return textures, np.searchsorted(ends, steps, "right")


def _choices(swarm: Swarm, count: int, by: str | None, which: Any) -> Any:
    if by not in (None, "tag", "age"):
        raise ValueError(
            f'by must be "tag" or "age", not {by!r}.{did_you_mean(str(by), ["tag", "age"])}'
        )
    if count == 1:
        return _FIRST_PICTURE
    if by == "tag":
        return swarm.tag[which] % count
    if by == "age":
        lifetime = _members_of(swarm).lifetime
        if not lifetime:
            return swarm.age[which] % count
        return np.minimum(np.maximum(swarm.age[which], 0) * count // lifetime, count - 1)
    turns = np.arctan2(swarm.vy[which], swarm.vx[which]) * (count / (2 * np.pi))
    turns[np.isnan(turns)] = 0
    return np.rint(turns).astype(np.int64) % count


def _rows(
    view: Viewport,
    swarm: Swarm,
    textures: list[Texture],
    choices: Any,
    blend: float,
    mode: int,
    which: Any = _ALL,
) -> tuple[SpriteRows, Any]:
    """The members that are in sight, placed as `native/scatter.h` places them, and each one's y."""
    widths, heights = np.array([(each.width, each.height) for each in textures], np.int64).T
    w, h, xs, ys = widths.take(choices), heights.take(choices), swarm.x[which], swarm.y[which]
    with np.errstate(all="ignore"):
        if blend != 1:
            xs = xs + (swarm.previous_x[which] - xs) * (1 - blend)
            ys = ys + (swarm.previous_y[which] - ys) * (1 - blend)
        left = (xs - view.left) * view.zoom + (1 - w) * 0.5
        top = (ys - view.top) * view.zoom + (1 - h) * 0.5
    width, height = view.renderer.width, view.renderer.height
    seen = np.flatnonzero((left > -w) & (left < width) & (top > -h) & (top < height))
    table = np.empty((len(seen), 5), np.int64)
    if len(choices) == len(xs):
        choices, w, h = choices.take(seen), w.take(seen), h.take(seen)
    table[:, 0], table[:, 3], table[:, 4] = choices, w, h
    table[:, 1], table[:, 2] = np.floor(left.take(seen)), np.floor(top.take(seen))
    count = len(textures)
    return SpriteRows([*textures], [NO_TINT] * count, [mode] * count, table), ys.take(seen)


def in_styles(
    textures: list[Texture], styles: list[tuple[bool, bool]], scale: float, rotate: bool
) -> list[Texture]:
    """Every picture, mirrored and white as each style says. A swarm asks the same every frame."""
    key = (*[each.serial for each in textures], scale, rotate, *styles)
    copies = _RESTYLED.get(key)
    if copies is None:
        copies = [
            copy
            for mirrored, white in styles
            for each in textures
            for copy in _restyled(each, scale, rotate, mirrored, white)
        ]
        size = 2 * sum(bytes_of(each.surface) for each in copies)
        if size < _RESTYLED.budget // 8 and all(each.constant for each in textures):
            _RESTYLED.put(key, copies, size)
    return copies


def _restyled(
    texture: Texture, scale: float, rotate: bool, mirrored: bool, white: bool
) -> list[Texture]:
    """The picture in that style: once, or turned every way. Members share these copies."""
    if scale == 1 and not (rotate or mirrored or white):
        return [texture]
    size = covering_size(texture.width * scale, texture.height * scale)
    key = texture.serial, size, rotate, mirrored, white
    copies = _RESTYLED.get(key)
    if copies is None:
        angles = [360 * n / _TURNS for n in range(_TURNS)] if rotate else [0]
        styles = [Restyle(size, mirrored, flash=255 * white, angle=angle) for angle in angles]
        turned = [surfaces.restyled(texture.surface, style) for style in styles]
        copies = [Texture(each, texture.constant) for each in turned]
        if texture.constant:
            _RESTYLED.put(key, copies, 2 * sum(map(bytes_of, turned)))
    return copies


def _snapshot(texture: Texture) -> Texture:
    """A surface as it is now, unless it is a rare mixture of formats that only pygame can blend."""
    surface = texture.surface
    keyed_oddly = surface.get_colorkey() and (surface.get_masks()[3] or surface.get_bytesize() < 4)
    if keyed_oddly or not texture.width * texture.height:
        return texture
    return _by_content(
        surface.get_size(), surface.get_alpha(), pygame.image.tobytes(surface, "RGBA")
    )


@lru_cache(maxsize=256)
def _by_content(size: tuple[int, int], alpha: int | None, rgba: bytes) -> Texture:
    picture = pygame.image.frombytes(rgba, size, "RGBA")
    picture.set_alpha(255 if alpha is None else alpha)
    return Texture(surfaces.with_alpha(picture))
