"""Draw a whole swarm with one call."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

import numpy as np
import pygame

from hantei._suggest import did_you_mean
from hantei.geometry import Point, checks
from hantei.geometry.hull import COMPILED
from hantei.media.graphics.stamp import Stamps
from hantei.physics import Swarm

_FIRST_PICTURE = np.zeros(1, np.int64)


def draw_swarm(
    surface: pygame.Surface,
    swarm: Swarm,
    image: pygame.Surface | Sequence[pygame.Surface],
    *,
    offset: Point = (0, 0),
    zoom: float = 1,
    blend: float = 1,
    by: Literal["tag", "age"] | None = None,
) -> None:
    """Draw a picture centred on every member of a swarm, on any pygame surface.

    Args:
        surface: What to draw on.
        swarm: The bullets or particles.
        image: A surface, with a colour key, alpha or neither. Several are taken as one picture
            turned evenly clockwise, the first pointing right, and each member's heading chooses.
        offset: The world position of the surface's top-left.
        zoom: Screen pixels to a world pixel. It moves the pictures, but does not scale them.
        blend: From 0 (where members were a step ago) to 1 (where they are).
        by: Choose among several pictures by "tag" instead, or by "age": once through over the
            swarm's lifetime if it has one, and otherwise a picture a step, round and round.
    """
    pictures = [image] if isinstance(image, pygame.Surface) else image
    if (
        not isinstance(pictures, Sequence)
        or not pictures
        or not all(isinstance(p, pygame.Surface) for p in pictures)
    ):
        raise TypeError(f"image must be a pygame.Surface or a list of them, not {image!r:.60}")
    if not isinstance(surface, pygame.Surface) or not isinstance(swarm, Swarm):
        raise TypeError("draw_swarm takes a pygame.Surface, then a Swarm; a Canvas has .swarm()")
    shift = swarm.shape.center - checks.pair("offset", offset, 1e9)
    zoom, blend = checks.positive("zoom", zoom), checks.number("blend", blend, 0, 1)
    choices = _choices(swarm, len(pictures), by)
    clip = surface.get_clip()
    if not len(swarm) or not clip.w or not clip.h:
        return
    stamps = _stamps_for(surface, pictures) if COMPILED else None
    if stamps is None:
        _blit_each(surface, swarm, pictures, choices, shift, zoom, blend)
    else:
        area = clip.left, clip.top, clip.right, clip.bottom
        pitch = surface.get_pitch() // 4
        stamps.draw(surface.get_buffer(), pitch, area, swarm._members, choices, *shift, zoom, blend)


def _choices(swarm: Swarm, count: int, by: str | None) -> Any:
    if by not in (None, "tag", "age"):
        raise ValueError(
            f'by must be "tag" or "age", not {by!r}.{did_you_mean(str(by), ["tag", "age"])}'
        )
    if count == 1:
        return _FIRST_PICTURE
    if by == "tag":
        return swarm.tag % count
    if by == "age":
        lifetime = swarm._members.lifetime
        return (
            np.clip(swarm.age * count // lifetime, 0, count - 1) if lifetime else swarm.age % count
        )
    turns = np.nan_to_num(np.arctan2(swarm.vy, swarm.vx)) * (count / (2 * np.pi))
    return np.rint(turns).astype(np.int64) % count


def _blit_each(
    surface: pygame.Surface,
    swarm: Swarm,
    pictures: Sequence[pygame.Surface],
    choices: Any,
    shift: Point,
    zoom: float,
    blend: float,
) -> None:
    choices = np.broadcast_to(choices, len(swarm))
    sizes = np.array([picture.get_size() for picture in pictures])[choices]
    now, before = np.stack((swarm.x, swarm.y), 1), np.stack((swarm.previous_x, swarm.previous_y), 1)
    with np.errstate(all="ignore"):
        corners = (now + (before - now) * (1 - blend) + shift) * zoom + (1 - sizes) * 0.5
    seen = ((corners > -sizes) & (corners < surface.get_size())).all(axis=1)
    places = np.floor(corners[seen]).astype(np.int64).tolist()
    surface.fblits(zip(map(pictures.__getitem__, choices[seen].tolist()), places, strict=True))


def _stamps_for(surface: pygame.Surface, pictures: Sequence[pygame.Surface]) -> Stamps | None:
    """None for the rare mixtures of formats that only pygame can blend."""
    if surface.get_bytesize() != 4 or surface.get_pitch() % 4 or any(surface.get_losses()[:3]):
        return None
    if any(p.get_colorkey() and (p.get_masks()[3] or p.get_bytesize() < 4) for p in pictures):
        return None
    # Keyed by content, as a surface can be painted on between calls.
    contents = tuple(
        (p.get_size(), p.get_alpha(), pygame.image.tobytes(p, "RGBA")) for p in pictures
    )
    stamps = _prepared(contents, surface.get_shifts()[:3], surface.get_masks()[3] & 0xFFFFFFFF)
    return None if stamps.blended and surface.get_masks()[3] else stamps


@lru_cache(maxsize=64)
def _prepared(contents: Any, shifts: tuple[int, ...], alpha_mask: int) -> Stamps:
    layout: list[int] = []
    rows: list[Any] = []
    for (w, h), opacity, data in contents:
        rgba = np.zeros((h, -(-w // 4) * 4, 4), np.uint32)
        rgba[:, :w] = np.frombuffer(data, np.uint8).reshape(h, w, 4)
        rgba[..., 3] = rgba[..., 3] * (255 if opacity is None else opacity) // 255
        layout += sum(map(len, rows)), w, h, rgba.shape[1]
        rows.append(rgba.reshape(-1, 4))
    *channels, alpha = np.concatenate([*rows, np.zeros((1, 4), np.uint32)]).T
    share = alpha + (alpha >> 7)
    colors = np.where(alpha, np.uint32(alpha_mask), np.uint32(0))
    for channel, shift in zip(channels, shifts, strict=True):
        colors |= (channel * share + 255) >> 8 << shift
    blended = bool(((alpha > 0) & (alpha < 255)).any())
    keeps = 256 - share if blended else np.where(alpha, np.uint32(0), np.uint32(0xFFFFFFFF))
    return Stamps(
        colors, np.ascontiguousarray(keeps, np.uint32), np.array(layout, np.int64), blended
    )
