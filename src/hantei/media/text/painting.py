"""Turns laid-out text into a picture, with its outline and shadow.

It works on masks: black surfaces whose alpha is the shape of the letters. Masks are joined
by taking the larger alpha, and coloured last, so one glyph serves every colour.
"""

import pygame

from hantei.media.graphics import surfaces
from hantei.media.graphics.colors import Rgba
from hantei.media.graphics.compositing import composite
from hantei.media.text.fonts import faces_of
from hantei.media.text.icons import IconFace
from hantei.media.text.layout import Layout, Run, line_width
from hantei.media.text.pixel_font import EM, MAX_SIDE
from hantei.media.text.style import TextStyle

_COPIES_A_PASS = 5
_MAX = pygame.BLEND_RGBA_MAX


def stroke_width(style: TextStyle) -> int:
    """The thickness of the outline and the offset of the shadow, in pixels."""
    font = style.layout.font
    return max(1, style.layout.size // (2 * EM if font and faces_of(font)[0] else EM))


def paint(layout: Layout, style: TextStyle) -> tuple[pygame.Surface, int, int]:
    """The picture, and where its top-left is from that of the layout."""
    stroke = stroke_width(style)
    letters, top, colored = _letters(layout, style, 2 * stroke)
    if style.outline is None and style.shadow is None:
        return colored or _colored(letters, style.color), 0, top
    inset = stroke if style.outline else 0
    # pygame's blit is quicker, but ignores how see-through the colour under it is.
    solid = all(color is None or color[3] == 255 for color in (style.shadow, style.outline))
    put = surfaces.blit if solid else composite
    body = _dilated(letters, stroke) if style.outline else letters
    if style.shadow is None and style.outline and style.outline[3] == 255:
        picture = _colored(body, style.outline)
    else:
        bottom = min(top + letters.height + stroke, layout.height + 2 * stroke)
        picture = surfaces.blank((body.width + stroke, bottom - top + 2 * inset))
        for color, shift in ((style.shadow, stroke), (style.outline, 0)):
            if color:
                put(picture, _colored(body.copy(), color), shift, shift, color[3])
    put(picture, colored or _colored(letters, style.color), inset, inset)
    return picture, -inset, top - inset


def _letters(
    layout: Layout, style: TextStyle, overhang: int
) -> tuple[pygame.Surface, int, pygame.Surface | None]:
    """One mask of all the text, its top, and the text in colour if it has more than one.

    Tall letters may stick out by `overhang` px.
    """
    lines, width, height, line_height, baseline = layout
    if len(lines) == 1 and len(lines[0]) == 1 and 0 < width < MAX_SIDE:
        run = lines[0][0]
        if run.text and run.face.line(run.size)[1] == baseline and not _has_own_color(run):
            mask, top = run.face.mask(run.text, run.size, run.bold)
            if top + mask.height <= height + overhang:
                return mask, top, None
    height = min(height, MAX_SIDE)
    placed = []
    top, bottom = 0, height
    for number, line in enumerate(lines[: MAX_SIDE // max(line_height, 1)]):
        x = int((width - line_width(line)) * style.align) if len(lines) > 1 else 0
        for run in line:
            if run.text and run.width and x < MAX_SIDE:
                mask, y = run.face.mask(run.text, run.size, run.bold)
                y += number * line_height + baseline - run.face.line(run.size)[1]
                placed.append((mask, x, y, run))
                top, bottom = min(top, y), max(bottom, y + mask.height)
            x += run.width
    top, bottom = max(top, -overhang), min(bottom, height + overhang)
    letters = surfaces.blank((min(width, MAX_SIDE), bottom - top))
    letters.fblits([(mask, (x, y - top)) for mask, x, y, _ in placed], _MAX)
    if not any(_has_own_color(run) for *_, run in placed):
        return letters, top, None
    colored = surfaces.blank(letters.size)
    for mask, x, y, run in placed:
        color = run.color or style.color
        ink = run.face.picture if isinstance(run.face, IconFace) else _colored(mask, color)
        surfaces.blit(colored, ink, x, y - top, color[3])
    return letters, top, colored


def _has_own_color(run: Run) -> bool:
    return run.color is not None or type(run.face) is IconFace


def _dilated(mask: pygame.Surface, radius: int) -> pygame.Surface:
    """The mask grown by `radius` px on every side: the maximum of shifted copies of it."""
    for across, down in ((1, 0), (0, 1)):
        covered, wanted = 1, 2 * radius + 1
        while covered < wanted:
            last = min(wanted - covered, covered * (_COPIES_A_PASS - 1))
            grown = surfaces.blank((mask.width + last * across, mask.height + last * down))
            shifts = (*range(0, last, covered), last)
            grown.fblits([(mask, (shift * across, shift * down)) for shift in shifts], _MAX)
            mask, covered = grown, covered + last
    return mask


def _colored(mask: pygame.Surface, color: Rgba) -> pygame.Surface:
    """Colours the mask in place."""
    mask.fill(color, None, pygame.BLEND_RGB_MAX)
    return mask
