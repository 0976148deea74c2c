"""The thing that a game draws on."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

import pygame

from hantei.geometry import Box, Capsule, Circle, Point, Polygon, Shape
from hantei.media.assets.library import Assets, caches_of, named_font
from hantei.media.graphics import outlines, surfaces
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.colors import Color, opacity_of, rgba
from hantei.media.graphics.compositing import NORMAL, BlendMode, blend_mode_number
from hantei.media.graphics.image import MAX_SIDE, Image, Scale
from hantei.media.graphics.painter import Painter
from hantei.media.graphics.placing import Anchor, Area, area_parts, pixel
from hantei.media.graphics.renderers import renderer_for
from hantei.media.graphics.surfaces import FilePath
from hantei.media.graphics.swarm_drawing import MemberStyle, draw_members
from hantei.media.graphics.tiling import draw_tiled
from hantei.media.graphics.viewport import Viewport, color_number
from hantei.media.text.context import CONTEXT
from hantei.media.text.fonts import Font, with_fallback
from hantei.media.text.spans import Text
from hantei.media.translation.message import shown

if TYPE_CHECKING:
    from hantei.physics import Swarm

Picture = Image | pygame.Surface | str | os.PathLike[str]
"""An `Image`, a `pygame.Surface`, or the name of an image file."""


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
        self._renderer = renderer_for(self._surface, self._caches.surfaces, smooth)
        self._painter = Painter(self._surface, self._renderer, self._caches.surfaces, smooth)
        self._viewport = Viewport(self._renderer, self._assets, 0.0, 0.0, 1.0)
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
        view, (width, height) = self._viewport, self._surface.get_size()
        return Box(view.left, view.top, width / self._zoom, height / self._zoom)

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
        view = object.__new__(type(self))
        view.__dict__.update(self.__dict__)
        view._viewport = Viewport(self._renderer, self._assets, left, top, zoom)
        view._zoom, view._screen = zoom, self.screen
        return view

    def clear(self, color: Color = "black") -> None:
        """Set every pixel to one colour. Nothing blends: "transparent" wipes a canvas clean."""
        ink = color_number(color)
        if ink >> 24 == 255:
            self._renderer.fill(0, 0, self.width, self.height, ink)
        else:
            self._surface.fill(rgba(color))

    def box(self, box: Area, color: Color, width: float = 0, radius: float = 0) -> None:
        """A filled box, or its outline `width` px thick, inside it. `radius` rounds the corners.

        `box` may be (x, y, w, h). With no width or height, like an empty health bar, it is unseen.
        """
        self._viewport.box(box, color, width, radius)

    def circle(self, center: Point, radius: float, color: Color, width: float = 0) -> None:
        """A filled circle round `center`, or a ring `width` px thick, inside the `radius`."""
        self._viewport.circle(center, radius, color, width)

    def line(
        self, start: Point, end: Point, color: Color, width: float = 1, dash: float = 0
    ) -> None:
        """A straight line from `start` to `end`, `width` px thick.

        With `dash`, it is drawn in pieces and gaps of that length.
        """
        view = self._viewport
        ink, thickness = color_number(color), view.thickness(width)
        if thickness and (dash or not view.plain_line(start, end, ink, thickness)):
            self._painter.line(view.spot(start), view.spot(end), ink, thickness, dash * self._zoom)

    def polygon(self, points: Iterable[Point], color: Color, width: float = 0) -> None:
        """A filled figure through three or more points, convex or not.

        With a `width`, only its outline is drawn, that many px thick.
        """
        spots = [(pixel(x), pixel(y)) for x, y in map(self._viewport.spot, points)]
        if len(spots) < 3:
            raise ValueError(f"A polygon needs at least 3 points, not {len(spots)}.")
        self._figure(spots, color, width)

    def shape(self, shape: Shape | Area, color: Color, width: float = 0) -> None:
        """Any collision shape, filled or in outline: `canvas.shape(body.shape, "red", 1)`.

        With a `width`, only its outline is drawn, that many px thick.
        """
        if isinstance(shape, Circle):
            self.circle(shape.center, shape.radius, color, width)
        elif isinstance(shape, Polygon):
            self.polygon(shape.points, color, width)
        elif isinstance(shape, Capsule):
            ends = self._viewport.spot(shape.start), self._viewport.spot(shape.end)
            edge = outlines.capsule(*ends, shape.radius * self._zoom)
            self._figure(edge, color, width)
        else:
            self.box(shape.bounds if isinstance(shape, Shape) else shape, color, width)

    def gradient(self, box: Area, top: Color, bottom: Color) -> None:
        """A box that shades from one colour at its top to another at its bottom."""
        colors, rect = (rgba(top), rgba(bottom)), self._viewport.rect(box)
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
        blend_mode: BlendMode = "normal",
    ) -> None:
        """Draw a picture. Changing it afresh in every frame is cheap.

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
            blend_mode: "add" brightens what is under it, as a glow does. "multiply" darkens it.
        """
        view, flash = self._viewport, flash or 0
        if blend_mode != "normal":
            self._renderer.set_blend_mode(blend_mode_number(blend_mode))
        try:
            view.image(
                image, position, anchor, flip_x, flip_y, angle, pivot, scale, alpha, tint, flash
            )
        finally:
            if blend_mode != "normal":
                self._renderer.set_blend_mode(NORMAL)

    def tiled(
        self, image: Picture, offset: Point = (0, 0), box: Area | None = None, *, alpha: float = 1
    ) -> None:
        """Repeat a picture over the whole canvas, or over `box`.

        One copy has its top-left at `offset`, counted from the top-left of `box` if there is one.
        Lower its x each step, and the pattern scrolls left.

        `image` and `alpha` are as for `Canvas.image`.
        """
        texture, (x, y), area = self._viewport.texture(image), offset, self._surface.get_rect()
        if box is not None:
            rect = self._viewport.rect(box)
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
        origin, opacity = self._viewport.spot((x, y)), opacity_of(alpha)
        draw_tiled(self._surface, self._renderer, texture, origin, self._zoom, area, opacity)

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
        reveal: float = 1,
    ) -> None:
        """Write text, or a number. "\\n" starts a new line.

        Args:
            text: What to write, which may be from `gettext` or `markup`. Scripts that the font
                lacks come from the game's font, and then from a system font.
            position: Where the anchor goes.
            size: In pixels. The built-in font is sharpest at 8, 16, 24 and so on.
            color: The colour of the letters.
            anchor: Which point of the block of text is at `position`, as for `image`.
            align: How lines line up with each other. By default it follows the anchor.
            width: Wrap lines to a block this wide.
            font: A TrueType or OpenType file's name, or "built-in" for the pixel font. By default,
                the game's font.
            shadow: A colour for a shadow below and to the right, or True for a dark one.
            outline: A colour for a line round the letters, or True for a dark one.
            bold: Thicken the letters.
            alpha: From 0 (unseen) to 1 (solid).
            reveal: From 0 to 1: the share of the characters to show, each in its final place.
        """
        x, y = self._viewport.spot(position)
        words = text if type(text) is str else self._words(text)
        font = CONTEXT.get().font if font is None else self._font(font)
        style = size, self._zoom, font, bold, width, color, shadow, outline, anchor, align
        self._caches.typesetter.draw(self._surface, words, x, y, style, alpha, reveal)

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
        words = text if type(text) is str else self._words(text)
        font = CONTEXT.get().font if font is None else self._font(font)
        return self._caches.typesetter.measure(words, size, font, bold, width)

    def swarm(
        self,
        swarm: Swarm,
        image: Picture | Animation | Sequence[Picture | Animation],
        blend: float = 1,
        *,
        by: Literal["tag", "age"] | None = None,
        rotate: bool = False,
        flip: bool = False,
        blend_mode: BlendMode = "normal",
    ) -> None:
        """Draw a picture centred on every member of a swarm.

        Args:
            swarm: The bullets or particles.
            image: One picture or `Animation`, or several: chosen as `by` says, or else by heading.
            blend: From 0 (where members were a step ago) to 1 (where they are).
            by: Choose among several pictures by each member's "tag" or "age".
            rotate: Turn one picture, which points right, the way each member flies.
            flip: Mirror the picture, which faces right, for each member that is heading left.
            blend_mode: As for `Canvas.image`.
        """
        style = MemberStyle(image, by, flip, rotate, self._zoom, blend_mode)
        draw_members(self._viewport, swarm, style, blend)

    def to_image(self) -> Image:
        """What has been drawn so far, as an `Image` that later drawing does not change."""
        return Image(self._surface)

    def save(self, path: FilePath) -> None:
        """Write what has been drawn to a file, such as "shot.png"."""
        surfaces.save(self._surface, path)

    def _figure(self, spots: Sequence[outlines.Spot], color: Color, width: float) -> None:
        ink, thickness = color_number(color), self._viewport.thickness(width)
        if thickness:
            self._painter.stroke([spots], ink, thickness, closed=True)
        else:
            self._renderer.polygons([spots], 0, 0, ink)

    def _font(self, font: Font | FilePath) -> Font:
        own, fallback = named_font(font, self._assets), CONTEXT.get().font
        return own if fallback is None else with_fallback(own, fallback)

    def _words(self, text: object) -> Text:
        words = shown(text)
        if isinstance(words, str):
            return words
        image = self._assets.image
        return tuple([s._replace(icon=image(s.icon)) if type(s.icon) is str else s for s in words])


def viewport_of(canvas: Canvas) -> Viewport:
    """Where the canvas looks, and its renderer: for drawing many sprites at once."""
    return canvas._viewport
