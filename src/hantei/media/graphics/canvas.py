"""The thing that a game draws on."""

from __future__ import annotations

import copy
import math
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

import pygame

from hantei.geometry import Box, Capsule, Circle, Point, Polygon, Shape, Vec
from hantei.media.assets.library import Assets, caches_of
from hantei.media.graphics import outlines, sprites, surfaces
from hantei.media.graphics.colors import Color, opacity_of, rgba
from hantei.media.graphics.image import MAX_SIDE, Image, Scale, scale_factors
from hantei.media.graphics.painter import Painter
from hantei.media.graphics.placing import Anchor, Area, anchor_fractions, area_parts, pixel
from hantei.media.graphics.surfaces import FilePath, Look
from hantei.media.text.fonts import Font

if TYPE_CHECKING:
    from hantei.physics import Swarm

Picture = Image | pygame.Surface | str | os.PathLike[str]
"""An `Image`, a `pygame.Surface`, or the name of an image file."""

_FLASH_LEVELS = 15  # a fading flash reuses a few copies
_SWARM_TURNS = 32


class Canvas:
    """Something to draw on. A game is handed one; make your own to paint an image.

    Args:
        size: Width and height in pixels, or a `pygame.Surface` to draw on.
        assets: Where images and fonts given by name are found.
        transparent: Start see-through instead of black.
        smooth: Soften the edges of circles and slanted lines. Turn it off for pixel art.

    >>> canvas = Canvas((16, 16), transparent=True)
    >>> canvas.circle((8, 8), 8, "gold")
    >>> canvas.to_image()
    <Image 16x16>
    """

    def __init__(
        self,
        size: Sequence[int] | pygame.Surface,
        assets: Assets | None = None,
        *,
        transparent: bool = False,
        smooth: bool = True,
    ) -> None:
        if isinstance(size, pygame.Surface):
            self._surface = size
        elif len(size) == 2 and all(1 <= side <= 2 * MAX_SIDE for side in size):
            self._surface = surfaces.blank((int(size[0]), int(size[1])), transparent)
        else:
            raise ValueError(f"size must be (width, height), each 1 to {2 * MAX_SIDE}, not {size}.")
        self._assets = Assets() if assets is None else assets
        self._caches = caches_of(self._assets)
        self._painter = Painter(self._surface, self._caches.surfaces, smooth)
        self._left = self._top = 0.0
        self._zoom = 1.0
        self._screen: Canvas | None = None

    @property
    def surface(self) -> pygame.Surface:
        """The pixels, for drawing with pygame itself."""
        return self._surface

    @property
    def assets(self) -> Assets:
        """Where images and fonts given by name are found."""
        return self._assets

    @property
    def size(self) -> tuple[int, int]:
        """Width and height in screen pixels."""
        return self._surface.get_size()

    @property
    def width(self) -> int:
        """Width in screen pixels."""
        return self._surface.get_width()

    @property
    def height(self) -> int:
        """Height in screen pixels."""
        return self._surface.get_height()

    @property
    def zoom(self) -> float:
        """Screen pixels to one world pixel."""
        return self._zoom

    @property
    def visible_area(self) -> Box:
        """The part of the world that this canvas shows."""
        return Box(self._left, self._top, self.width / self._zoom, self.height / self._zoom)

    @property
    def screen(self) -> Canvas:
        """The same canvas in screen pixels, whatever the camera does: for a score or a menu."""
        return self._screen or self

    def view(self, left: float, top: float, zoom: float = 1) -> Canvas:
        """The same canvas in world pixels, with (left, top) of the world at its top-left.

        A `zoom` of 2 draws everything twice as large.
        """
        if not (math.isfinite(left) and math.isfinite(top)):
            raise ValueError(f"left and top must be finite numbers, not {left} and {top}.")
        if not 0 < zoom < math.inf:
            raise ValueError(f"zoom must be a number above 0, not {zoom}.")
        view = copy.copy(self)
        view._left, view._top, view._zoom, view._screen = left, top, zoom, self.screen
        return view

    def clear(self, color: Color = "black") -> None:
        """Set every pixel to one colour. Nothing blends: "transparent" wipes a canvas clean."""
        self._surface.fill(rgba(color))

    def box(self, box: Area, color: Color, width: float = 0, radius: float = 0) -> None:
        """A filled box, or its outline `width` px thick, inside it. `radius` rounds the corners.

        `box` may be (x, y, w, h). With no width or height, like an empty health bar, it is unseen.
        """
        ink, thickness, rect = rgba(color), self._thickness(width), self._rect(box)
        if rect:
            corner = pixel(radius * self._zoom) if radius else 0
            self._painter.box(*rect, ink, thickness, corner)

    def circle(self, center: Point, radius: float, color: Color, width: float = 0) -> None:
        """A filled circle round `center`, or a ring `width` px thick, inside the `radius`."""
        ink, thickness = rgba(color), self._thickness(width)
        side = max(1, pixel(2 * radius * self._zoom))
        if radius > 0:
            x, y = self._spot(center)
            left, top = pixel(x - side / 2), pixel(y - side / 2)
            self._painter.box(left, top, side, side, ink, thickness, side / 2)

    def line(
        self, start: Point, end: Point, color: Color, width: float = 1, dash: float = 0
    ) -> None:
        """A straight line from `start` to `end`, `width` px thick.

        With `dash`, it is drawn in pieces and gaps of that length.
        """
        ink, thickness = rgba(color), self._thickness(width)
        if thickness:
            self._painter.line(
                self._spot(start), self._spot(end), ink, thickness, dash * self._zoom
            )

    def polygon(self, points: Iterable[Point], color: Color, width: float = 0) -> None:
        """A filled figure through three or more points, convex or not.

        With a `width`, only its outline is drawn, that many px thick.
        """
        spots = [(pixel(x), pixel(y)) for x, y in map(self._spot, points)]
        if len(spots) < 3:
            raise ValueError(f"A polygon needs at least 3 points, not {len(spots)}.")
        self._painter.polygon(spots, rgba(color), self._thickness(width))

    def shape(self, shape: Shape | Area, color: Color, width: float = 0) -> None:
        """Any collision shape, filled or in outline: `canvas.shape(body.shape, "red", 1)`.

        With a `width`, only its outline is drawn, that many px thick.
        """
        if isinstance(shape, Circle):
            self.circle(shape.center, shape.radius, color, width)
        elif isinstance(shape, Polygon):
            self.polygon(shape.points, color, width)
        elif isinstance(shape, Capsule):
            ends = self._spot(shape.start), self._spot(shape.end)
            edge = outlines.capsule(*ends, shape.radius * self._zoom)
            self._painter.polygon(edge, rgba(color), self._thickness(width))
        else:
            self.box(shape.bounds if isinstance(shape, Shape) else shape, color, width)

    def gradient(self, box: Area, top: Color, bottom: Color) -> None:
        """A box that shades from one colour at its top to another at its bottom."""
        colors, rect = (rgba(top), rgba(bottom)), self._rect(box)
        if rect:
            self._painter.gradient(*rect, *colors)

    def image(
        self,
        image: Picture,
        position: Point = (0, 0),
        *,
        anchor: Anchor = "topleft",
        flip_x: bool = False,
        flip_y: bool = False,
        angle: float = 0,
        pivot: Anchor = "center",
        scale: Scale = 1,
        alpha: float = 1,
        tint: Color | None = None,
        flash: float = 0,
    ) -> None:
        """Draw a picture. Changed copies are cached, so doing this every frame is cheap.

        Args:
            image: An `Image`, a `pygame.Surface`, or a file's name.
            position: Where the anchor goes.
            anchor: "topleft", "top", "topright", "left", "center", "right", "bottomleft",
                "bottom", "bottomright", or (x, y) as fractions of the picture.
            flip_x: Swap left and right.
            flip_y: Swap top and bottom.
            angle: Degrees clockwise, drawn to the nearest whole degree.
            pivot: The point that it turns about, named like an anchor.
            scale: A factor, or (x, y) factors to squash and stretch. Below 0 it flips.
            alpha: From 0 (unseen) to 1 (solid).
            tint: A colour to multiply by.
            flash: From 0 to 1 (or True): how far towards plain white, to show a hit.
        """
        sprite = self._sprite(image)
        across, down = (1, 1) if scale == 1 else scale_factors(scale)
        w, h = sprite.size
        w_seen, h_seen = w * abs(across) * self._zoom, h * abs(down) * self._zoom
        if not math.isfinite(w_seen + h_seen + angle):
            raise ValueError(f"scale and angle must be finite numbers, not {scale} and {angle}.")
        x, y = self._spot(position)
        anchor_x, anchor_y = anchor_fractions(anchor)
        x, y = x - anchor_x * w_seen, y - anchor_y * h_seen
        turn = round(angle) % 360
        if turn and pivot != "center":
            pivot_x, pivot_y = anchor_fractions(pivot)
            arm = Vec((0.5 - pivot_x) * w_seen, (0.5 - pivot_y) * h_seen)
            shift = arm.rotated(turn) - arm
            x, y = x + shift.x, y + shift.y
        look = Look(
            sprites.covering_size(w_seen, h_seen),
            bool(flip_x) != (across < 0),
            bool(flip_y) != (down < 0),
            None if tint is None else rgba(tint),
            round(min(flash, 1) * _FLASH_LEVELS) * 255 // _FLASH_LEVELS if flash > 0 else 0,
            turn,
        )
        opacity = opacity_of(alpha)
        if opacity and w_seen and h_seen:
            sprites.draw(self._surface, self._caches.surfaces, sprite, x, y, look, opacity)

    def tiled(
        self, image: Picture, offset: Point = (0, 0), box: Area | None = None, *, alpha: float = 1
    ) -> None:
        """Repeat a picture over the whole canvas, or over `box`.

        One copy has its top-left at `offset`, counted from the top-left of `box` if there is one.
        Lower its x each step, and the pattern scrolls left.

        `image` and `alpha` are as for `Canvas.image`.
        """
        sprite, (x, y), area = self._sprite(image), offset, self._surface.get_rect()
        if box is not None:
            rect = self._rect(box)
            if rect is None:
                return
            left, top, w, h = rect
            right, bottom = min(left + w, area.w), min(top + h, area.h)
            left, top = max(left, 0), max(top, 0)
            if left >= right or top >= bottom:
                return
            area = pygame.Rect(left, top, right - left, bottom - top)
            corner = area_parts(box)
            x, y = x + corner[0], y + corner[1]
        cache, origin = self._caches.surfaces, self._spot((x, y))
        sprites.draw_tiled(
            self._surface, cache, sprite, origin, self._zoom, area, opacity_of(alpha)
        )

    def text(
        self,
        text: object,
        position: Point,
        *,
        size: float = 16,
        color: Color = "white",
        anchor: Anchor = "topleft",
        align: Literal["left", "center", "right"] | None = None,
        width: float | None = None,
        font: Font | FilePath | None = None,
        shadow: Color | bool | None = None,
        outline: Color | bool | None = None,
        bold: bool = False,
        alpha: float = 1,
    ) -> None:
        """Write text, or a number. "\\n" starts a new line.

        Args:
            text: What to write. Scripts that the font lacks come from a system font.
            position: Where the anchor goes.
            size: In pixels. The built-in font is sharpest at 8, 16, 24 and so on.
            color: The colour of the letters.
            anchor: Which point of the block of text is at `position`, as for `image`.
            align: How lines line up with each other. By default it follows the anchor.
            width: Wrap lines to a block this wide.
            font: A TrueType or OpenType file's name. By default, the built-in pixel font.
            shadow: A colour for a shadow below and to the right, or True for a dark one.
            outline: A colour for a line round the letters, or True for a dark one.
            bold: Thicken the letters.
            alpha: From 0 (unseen) to 1 (solid).
        """
        x, y = self._spot(position)
        font = font if font is None else self._font(font)
        style = size, self._zoom, font, bold, width, color, shadow, outline, anchor, align
        self._caches.typesetter.draw(self._surface, str(text), x, y, style, alpha)

    def measure(
        self,
        text: object,
        *,
        size: float = 16,
        width: float | None = None,
        font: Font | FilePath | None = None,
        bold: bool = False,
    ) -> tuple[int, int]:
        """The width and height that `text` takes when written with the same arguments.

        `size`, `width`, `font` and `bold` are as for `Canvas.text`.
        """
        font = font if font is None else self._font(font)
        return self._caches.typesetter.measure(str(text), size, font, bold, width)

    def swarm(
        self,
        swarm: Swarm,
        image: Picture | Sequence[Picture],
        blend: float = 1,
        *,
        by: Literal["tag", "age"] | None = None,
        rotate: bool = False,
    ) -> None:
        """Draw a picture centred on every member of a swarm.

        Args:
            swarm: The bullets or particles.
            image: One picture, or several: chosen as `by` says, or else by heading.
            blend: From 0 (where members were a step ago) to 1 (where they are).
            by: Choose among several pictures by each member's "tag" or "age".
            rotate: Turn one picture, which points right, the way each member flies.
        """
        listed = image if isinstance(image, Sequence) and not isinstance(image, str) else [image]
        if not listed:
            raise ValueError("image is an empty list: give at least one picture.")
        if rotate and (len(listed) > 1 or by):
            raise ValueError("rotate=True takes one image, and no `by`.")
        turns = [360 * n / _SWARM_TURNS for n in range(_SWARM_TURNS)] if rotate else [0]
        stamps = []
        for sprite in map(self._sprite, listed):
            if self._zoom == 1 and not rotate:
                stamps.append(sprite.surface if isinstance(sprite, Image) else sprite)
                continue
            size = sprites.covering_size(sprite.width * self._zoom, sprite.height * self._zoom)
            for turn in turns:
                stamps.append(sprites.styled(self._caches.surfaces, sprite, Look(size, angle=turn)))
        # Imported here, so that drawing alone does not load the physics.
        from hantei.media.graphics.swarm_drawing import draw_swarm

        draw_swarm(
            self._surface,
            swarm,
            stamps if len(stamps) > 1 or by else stamps[0],
            offset=(self._left, self._top),
            zoom=self._zoom,
            blend=blend,
            by=by,
        )

    def to_image(self) -> Image:
        """What has been drawn so far, as an `Image` that later drawing does not change."""
        return Image(self._surface)

    def save(self, path: FilePath) -> None:
        """Write what has been drawn to a file, such as "shot.png"."""
        surfaces.save(self._surface, path)

    def _stamp(self, image: Image, x: float, y: float) -> None:
        """The same as `image(image, (x, y), anchor="center")` at a zoom of 1, but quicker."""
        source = image.surface
        w, h = source.get_size()
        self._surface.blit(source, (pixel(x - self._left - w / 2), pixel(y - self._top - h / 2)))

    def _spot(self, point: Point) -> tuple[float, float]:
        # The camera comes off before any rounding, so a target it is locked to keeps its pixel.
        try:
            x, y = point
            x, y = (x - self._left) * self._zoom, (y - self._top) * self._zoom
        except (TypeError, ValueError):
            raise TypeError(f"A position is a pair of numbers, (x, y), not {point!r}.") from None
        if not math.isfinite(x + y):
            raise ValueError(f"A position must be finite, not {point!r}.")
        return x, y

    def _rect(self, box: Area) -> tuple[int, int, int, int] | None:
        """Each edge is rounded by itself, so boxes that touch in the world touch on screen."""
        x, y, w, h = area_parts(box)
        if w <= 0 or h <= 0:
            return None
        zoom, x, y = self._zoom, x - self._left, y - self._top
        left, top = pixel(x * zoom), pixel(y * zoom)
        return left, top, max(1, pixel((x + w) * zoom) - left), max(1, pixel((y + h) * zoom) - top)

    def _thickness(self, width: float) -> int:
        if not width >= 0:
            raise ValueError(f"width must be 0 or more, not {width}.")
        return max(1, pixel(width * self._zoom)) if width else 0

    def _sprite(self, image: Picture) -> sprites.Sprite:
        if isinstance(image, (Image, pygame.Surface)):
            return image
        if isinstance(image, (str, os.PathLike)):
            return self._assets.image(image)
        hint = " Draw one frame of it: animation.frame(step)." if hasattr(image, "frame") else ""
        raise TypeError(f"image must be an Image, a Surface or a file name, not {image!r}.{hint}")

    def _font(self, font: Font | FilePath) -> Font:
        return font if isinstance(font, Font) else self._assets.font(font)
