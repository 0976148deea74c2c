"""A picture that never changes."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence

import numpy as np
import pygame

from hantei._errors import HanteiError
from hantei._files import read_limited
from hantei.media.assets.finding import IMAGE, locate
from hantei.media.assets.pictures import MAX_PICTURE_BYTES, PictureTooLargeError, decode_picture
from hantei.media.graphics import surfaces
from hantei.media.graphics.colors import Color, rgba
from hantei.media.graphics.compositing import composite
from hantei.media.graphics.placing import Area, area_parts, pixel
from hantei.media.graphics.surfaces import FilePath, Restyle
from hantei.media.graphics.texture import Texture

Scale = float | Sequence[float]
"""One factor, or one for x and one for y."""

MAX_SIDE = 16384


class Image:
    """A picture. It never changes: each method returns a new one. It needs no window.

    `Image(surface)` copies a `pygame.Surface`. To paint one, see `Canvas.to_image`.
    """

    __slots__ = ("__weakref__", "_surface", "_texture")

    def __init__(self, surface: pygame.Surface) -> None:
        if not isinstance(surface, pygame.Surface):
            raise TypeError(
                f"Image takes a pygame.Surface, not {surface!r}. For a file, use Image.load(path)."
            )
        if 0 in surface.get_size():
            raise ValueError(f"An image needs at least one pixel, not {surface.get_size()}.")
        self._surface = surfaces.fast_copy(surface)
        self._texture = Texture(self._surface)

    @classmethod
    def load(cls, path: FilePath) -> Image:
        """Read a PNG, JPEG, GIF, BMP, WebP or SVG file.

        In a game, give the file's name wherever an image is wanted, and it is found beside
        the game whatever the working folder.
        """
        file = locate(path, IMAGE)
        try:
            return cls(decode_picture(read_limited(file, MAX_PICTURE_BYTES), file.name))
        except PictureTooLargeError as error:
            raise HanteiError(f"Cannot read the image {file}: {error}.") from None
        except (OSError, ValueError, pygame.error) as error:
            raise HanteiError(
                f"Cannot read the image {file}: {surfaces.reason(error)}. Export it again as PNG."
            ) from error

    @classmethod
    def from_text(
        cls, rows: str | Sequence[str], colors: Mapping[str, Color], scale: int = 1
    ) -> Image:
        """Pixel art in source: one character a pixel. "." and space are see-through.

        `rows` is the characters, `colors` gives the colour of each, and `scale` enlarges them.

        >>> gem = Image.from_text([".o.", "oOo", ".o."], {"o": "teal", "O": "white"}, scale=4)
        >>> gem.size
        (12, 12)
        """
        if isinstance(rows, str):
            rows = textwrap.dedent(rows.expandtabs()).rstrip().lstrip("\r\n").splitlines()
        width = max(map(len, rows), default=0)
        if width == 0:
            raise ValueError("rows is empty: an image needs at least one pixel.")
        inks = {".": (0, 0, 0, 0), " ": (0, 0, 0, 0)} | {c: rgba(v) for c, v in colors.items()}
        for number, row in enumerate(rows, 1):
            for char in row:
                if char not in inks:
                    raise ValueError(
                        f"Row {number} of the picture has {char!r}, which is not in colors. "
                        "Add it, or use '.' for a see-through pixel."
                    )
        data = bytes(
            part
            for row in rows
            for ink in [inks[char] for char in row] + [(0, 0, 0, 0)] * (width - len(row))
            for part in ink
        )
        image = cls(pygame.image.frombytes(data, (width, len(rows)), "RGBA"))
        return image if scale == 1 else image.scaled(scale)

    @property
    def surface(self) -> pygame.Surface:
        """The pixels, for use with pygame. Do not draw on it."""
        self._texture.forget_pixels()  # The caller may give it a colour key or an alpha.
        return self._surface

    @property
    def size(self) -> tuple[int, int]:
        """Width and height in pixels."""
        return self._surface.get_size()

    @property
    def width(self) -> int:
        """Width in pixels."""
        return self._surface.get_width()

    @property
    def height(self) -> int:
        """Height in pixels."""
        return self._surface.get_height()

    def cropped(self, box: Area) -> Image:
        """The part inside `box`."""
        rect = pygame.Rect([pixel(part) for part in area_parts(box)])
        if rect.w <= 0 or rect.h <= 0 or not self._surface.get_rect().contains(rect):
            raise ValueError(f"box {tuple(rect)} is not inside the image, which is {self.size}.")
        return Image(self._surface.subsurface(rect))

    def flipped(self, x: bool = False, y: bool = False) -> Image:
        """A mirror image: `x` swaps left and right, `y` top and bottom. With neither, `x`."""
        return self._with(Restyle(self.size, flip_x=x or not y, flip_y=y))

    def rotated(self, degrees: float) -> Image:
        """Turned clockwise by `degrees` about its centre. The picture grows to hold the corners."""
        if not np.isfinite(degrees):
            raise ValueError(f"degrees must be a finite number, not {degrees}.")
        return self._with(Restyle(self.size, angle=degrees % 360))

    def scaled(self, factor: Scale) -> Image:
        """Larger or smaller by a factor, or by (x, y) factors. Pixels stay sharp."""
        across, down = scale_factors(factor)
        if not (0 < across * self.width <= MAX_SIDE and 0 < down * self.height <= MAX_SIDE):
            raise ValueError(
                f"factor must be above 0 and give at most {MAX_SIDE} px a side, not {factor}."
            )
        size = max(1, pixel(self.width * across)), max(1, pixel(self.height * down))
        return self._with(Restyle(size))

    def tinted(self, color: Color) -> Image:
        """Multiplied by a colour: white becomes that colour and black stays black."""
        return self._with(Restyle(self.size, tint=rgba(color)))

    def recolored(self, swaps: Mapping[str, Color] | Mapping[tuple[int, int, int], Color]) -> Image:
        """With exact colours replaced: `swaps` is `{old: new}`. One enemy makes a whole family."""
        copy = surfaces.with_alpha(self._surface)
        before = pygame.surfarray.array3d(copy)
        for old, new in swaps.items():
            where = (before == rgba(old)[:3]).all(axis=2)
            *color, alpha = rgba(new)
            pygame.surfarray.pixels3d(copy)[where] = color
            opacity = pygame.surfarray.pixels_alpha(copy)
            opacity[where] = opacity[where].astype(int) * alpha // 255
            del opacity  # unlocks the surface
        return Image(copy)

    def outlined(self, color: Color, width: int = 1) -> Image:
        """With a line round its shape. The picture grows by `width` on each side."""
        if not 1 <= width <= 64:
            raise ValueError(f"width must be from 1 to 64, not {width}.")
        opacity = pygame.surfarray.array_alpha(self._surface)
        edge = surfaces.spread(opacity, int(width), corners=False)
        result = surfaces.from_coverage(edge, rgba(color))
        composite(result, self._surface, int(width), int(width))
        return Image(result)

    def save(self, path: FilePath) -> None:
        """Write the picture to a file, such as "hero.png"."""
        surfaces.save(self._surface, path)

    def _with(self, style: Restyle) -> Image:
        return Image(surfaces.restyled(self._surface, style))

    def __copy__(self) -> Image:
        return self

    def __deepcopy__(self, memo: object) -> Image:
        return self

    def __repr__(self) -> str:
        return f"<Image {self.width}x{self.height}>"


def as_image(picture: Image | pygame.Surface) -> Image:
    return picture if isinstance(picture, Image) else Image(picture)


def scale_factors(scale: Scale) -> tuple[float, float]:
    if isinstance(scale, (int, float, np.number)):
        return float(scale), float(scale)
    across, down = scale
    return across, down
