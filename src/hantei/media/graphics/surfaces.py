"""pygame surfaces in the one pixel format that draws fastest, with or without a window."""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei._errors import HanteiError
from hantei.media.graphics.colors import Rgba

FilePath = str | os.PathLike[str]

_RGB_MASKS = (0xFF0000, 0xFF00, 0xFF)


def blank(size: tuple[int, int], transparent: bool = True) -> pygame.Surface:
    if transparent:
        return pygame.Surface(size, pygame.SRCALPHA, 32, (*_RGB_MASKS, 0xFF000000))
    return pygame.Surface(size, 0, 32, (*_RGB_MASKS, 0))


def has_alpha(surface: pygame.Surface) -> bool:
    return surface.get_masks()[3] != 0


def is_argb(surface: pygame.Surface) -> bool:
    """Whether its pixels are laid out as those of `blank` are."""
    return surface.get_bytesize() == 4 and surface.get_masks()[:3] == _RGB_MASKS


def argb_array(surface: pygame.Surface) -> NDArray[np.uint32] | None:
    """A copy of the pixels, row by row, unless drawing it takes more than those."""
    plain = surface.get_colorkey() is None and surface.get_alpha() in (255, None)
    if not (plain and is_argb(surface)):
        return None
    pixels = np.array(pygame.surfarray.pixels2d(surface).T, np.uint32, order="C")
    if not has_alpha(surface):
        pixels |= 0xFF000000
    return pixels


def with_alpha(surface: pygame.Surface) -> pygame.Surface:
    """A copy with an alpha channel, into which a colour key is turned."""
    copy = blank(surface.get_size())
    if has_alpha(surface) and surface.get_colorkey() is None and surface.get_alpha() == 255:
        copy.blit(surface, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    elif has_alpha(surface) or surface.get_alpha() in (255, None):
        copy.blit(surface, (0, 0))
    else:  # SDL would mix it with the blank's black.
        solid = surface.copy()
        solid.set_alpha(None)
        copy.blit(solid, (0, 0))
        copy.fill((255, 255, 255, surface.get_alpha() or 0), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def fast_copy(surface: pygame.Surface) -> pygame.Surface:
    """A copy that keeps its alpha channel only if it uses it: opaque pictures draw faster."""
    copy = with_alpha(surface)
    # Copied, as the view would lock the surface for as long as any thread held NumPy's frame.
    if pygame.surfarray.pixels_alpha(copy).copy().min() < 255:
        return copy
    opaque = blank(copy.get_size(), transparent=False)
    opaque.blit(copy, (0, 0))
    return opaque


def from_coverage(coverage: NDArray[np.uint8], color: Rgba) -> pygame.Surface:
    """One colour, as solid at each [x, y] as `coverage` (0 to 255) says. Its alpha is ignored."""
    surface = blank((coverage.shape[0], coverage.shape[1]))
    surface.fill(color)
    pygame.surfarray.pixels_alpha(surface)[:] = coverage
    return surface


def spread(coverage: NDArray[np.uint8], reach: int, corners: bool = True) -> NDArray[np.uint8]:
    """The coverage grown by `reach` px on every side, for an outline."""
    grown = np.pad(coverage, reach)
    for _ in range(reach):
        before = grown.copy()
        np.maximum(grown[1:], before[:-1], out=grown[1:])
        np.maximum(grown[:-1], before[1:], out=grown[:-1])
        if corners:
            before = grown.copy()
        np.maximum(grown[:, 1:], before[:, :-1], out=grown[:, 1:])
        np.maximum(grown[:, :-1], before[:, 1:], out=grown[:, :-1])
    return grown


def blit(target: pygame.Surface, source: pygame.Surface, x: int, y: int, alpha: int = 255) -> None:
    """Draw with an overall alpha, which costs no copy and leaves `source` as it was."""
    if not (-1 << 30 < x < 1 << 30 and -1 << 30 < y < 1 << 30):
        return
    if alpha == 255:
        target.blit(source, (x, y))
    elif alpha > 0:
        before = source.get_alpha()
        source.set_alpha(alpha if before is None else alpha * before // 255)
        target.blit(source, (x, y))
        source.set_alpha(before if has_alpha(source) or before != 255 else None)


class Restyle(NamedTuple):
    """How a picture is changed, in the order that it happens."""

    size: tuple[int, int]
    flip_x: bool = False
    flip_y: bool = False
    tint: Rgba | None = None
    flash: int = 0
    angle: float = 0


def restyled(surface: pygame.Surface, style: Restyle) -> pygame.Surface:
    """The picture, changed. Pixels stay square, and `surface` is left alone."""
    if style.tint or style.flash or style.angle % 90:
        surface = with_alpha(surface)
    if style.tint:
        surface.fill(style.tint, special_flags=pygame.BLEND_RGBA_MULT)
    if style.flash:
        surface.fill((255 - style.flash,) * 3 + (255,), special_flags=pygame.BLEND_RGBA_MULT)
        surface.fill((style.flash,) * 3 + (0,), special_flags=pygame.BLEND_RGBA_ADD)
    if style.flip_x or style.flip_y:
        surface = pygame.transform.flip(surface, style.flip_x, style.flip_y)
    if style.size != surface.get_size():
        surface = pygame.transform.scale(surface, style.size)
    if style.angle:
        surface = pygame.transform.rotate(surface, -style.angle)
    return surface


def save(surface: pygame.Surface, path: FilePath) -> None:
    target = Path(path)
    if target.suffix.lower() not in (".png", ".jpg", ".jpeg", ".bmp", ".tga"):
        raise HanteiError(f"Cannot save {target}: end the name with .png, .jpg, .bmp or .tga.")
    try:
        with target.open("wb") as file:
            pygame.image.save(surface, file, target.name.lower())
    except (OSError, pygame.error) as error:
        raise HanteiError(f"Cannot save {target}: {reason(error)}.") from error


def reason(error: Exception) -> str:
    """Why a file could not be used, without the file's name said again."""
    return str(getattr(error, "strerror", None) or error).rstrip(".")


def rgb_bytes(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


def enlarged(surface: pygame.Surface, scale: int) -> pygame.Surface:
    return pygame.transform.scale_by(surface, scale)
