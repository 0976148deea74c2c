"""Draw a whole swarm with one call."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import pygame

from hantei._suggest import did_you_mean
from hantei.geometry import Point, checks
from hantei.geometry.hull import COMPILED
from hantei.media.assets.library import Assets, caches_of
from hantei.media.cache import Cache, bytes_of
from hantei.media.graphics import surfaces
from hantei.media.graphics.placing import covering_size
from hantei.media.graphics.renderers import renderer_for
from hantei.media.graphics.surfaces import Restyle
from hantei.media.graphics.texture import Texture
from hantei.media.graphics.viewport import Viewport

if TYPE_CHECKING:
    from hantei.physics import Swarm

_TURNS = 32
_NO_ASSETS = Assets()
_RESIZED: Cache[list[Texture]] = Cache(8_000_000)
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
    # Imported here, so that drawing alone does not load the physics.
    from hantei.physics import Swarm

    pictures = [image] if isinstance(image, pygame.Surface) else image
    if (
        not isinstance(pictures, Sequence)
        or not pictures
        or not all(isinstance(p, pygame.Surface) for p in pictures)
    ):
        raise TypeError(f"image must be a pygame.Surface or a list of them, not {image!r:.60}")
    if not isinstance(surface, pygame.Surface) or not isinstance(swarm, Swarm):
        raise TypeError("draw_swarm takes a pygame.Surface, then a Swarm; a Canvas has .swarm()")
    (left, top), zoom = checks.pair("offset", offset, 1e9), checks.positive("zoom", zoom)
    renderer = renderer_for(surface, caches_of(_NO_ASSETS).surfaces, True)
    view = Viewport(renderer, _NO_ASSETS, left, top, zoom)
    draw_members(surface, view, swarm, [Texture(each, False) for each in pictures], blend, by)


def draw_members(
    surface: pygame.Surface,
    view: Viewport,
    swarm: Swarm,
    textures: list[Texture],
    blend: float,
    by: str | None,
    rotate: bool = False,
    scale: float = 1,
) -> None:
    """Centre one of the pictures, enlarged by `scale`, on each member that `view` shows."""
    if not hasattr(swarm, "previous_x"):
        raise TypeError(f"swarm must be a Swarm, from add_swarm, not {swarm!r:.60}")
    blend = checks.number("blend", blend, 0, 1)
    choices = _choices(swarm, _TURNS if rotate else len(textures), by)
    if not len(swarm):
        return
    blitted = COMPILED and surfaces.is_argb(surface)
    if blitted:
        textures = [each if each.constant else _snapshot(each) for each in textures]
    if rotate or scale != 1:
        textures = [copy for each in textures for copy in _resized(each, scale, rotate)]
    x, y = swarm.shape.center
    view = Viewport(view.renderer, view.assets, view.left - x, view.top - y, view.zoom)
    if blitted and all(each.constant for each in textures):
        view.scatter(textures, choices, swarm.x, swarm.y, swarm.previous_x, swarm.previous_y, blend)
    else:
        _blit_each(surface, view, swarm, [each.surface for each in textures], choices, blend)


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
        if not lifetime:
            return swarm.age % count
        return np.minimum(np.maximum(swarm.age, 0) * count // lifetime, count - 1)
    turns = np.arctan2(swarm.vy, swarm.vx) * (count / (2 * np.pi))
    turns[np.isnan(turns)] = 0
    return np.rint(turns).astype(np.int64) % count


def _blit_each(
    surface: pygame.Surface,
    view: Viewport,
    swarm: Swarm,
    pictures: Sequence[pygame.Surface],
    choices: Any,
    blend: float,
) -> None:
    choices = np.broadcast_to(choices, len(swarm))
    sizes = np.array([picture.get_size() for picture in pictures])[choices]
    now, before = np.stack((swarm.x, swarm.y), 1), np.stack((swarm.previous_x, swarm.previous_y), 1)
    with np.errstate(all="ignore"):
        centres = now + (before - now) * (1 - blend) - (view.left, view.top)
        corners = centres * view.zoom + (1 - sizes) * 0.5
    seen = ((corners > -sizes) & (corners < surface.get_size())).all(axis=1)
    places = np.floor(corners[seen]).astype(np.int64).tolist()
    surface.fblits(zip(map(pictures.__getitem__, choices[seen].tolist()), places, strict=True))


def _resized(texture: Texture, scale: float, rotate: bool) -> list[Texture]:
    """The picture at that scale: once, or turned every way. Members share these copies."""
    size = covering_size(texture.width * scale, texture.height * scale)
    key = texture.serial, size, rotate
    copies = _RESIZED.get(key)
    if copies is None:
        angles = [360 * n / _TURNS for n in range(_TURNS)] if rotate else [0]
        turned = [surfaces.restyled(texture.surface, Restyle(size, angle=a)) for a in angles]
        copies = [Texture(each, texture.constant) for each in turned]
        if texture.constant:
            _RESIZED.put(key, copies, 2 * sum(map(bytes_of, turned)))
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
