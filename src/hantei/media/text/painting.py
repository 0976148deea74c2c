"""Turns laid-out text into a picture, with its outline and shadow.

It works on masks: black surfaces whose alpha is the shape of the letters. Masks are joined
by taking the larger alpha, and coloured last, so one glyph serves every colour.
"""

import pygame

from hantei.media.graphics import surfaces
from hantei.media.graphics.colors import Rgba
from hantei.media.text.layout import Layout, line_width
from hantei.media.text.pixel_font import EM, MAX_SIDE
from hantei.media.text.style import TextStyle

_COPIES_A_PASS = 5
_MAX = pygame.BLEND_RGBA_MAX


def stroke_width(style: TextStyle) -> int:
    """The thickness of the outline and the offset of the shadow, in pixels."""
    return max(1, style.layout.size // (2 * EM if style.layout.font else EM))


def paint(layout: Layout, style: TextStyle) -> tuple[pygame.Surface, int, int]:
    """The picture, and where its top-left is from that of the layout."""
    stroke = stroke_width(style)
    letters, top = _letters(layout, style, 2 * stroke)
    if style.outline is None and style.shadow is None:
        return _colored(letters, style.color), 0, top
    inset = stroke if style.outline else 0
    body = _dilated(letters, stroke) if style.outline else letters
    if style.shadow is None and style.outline and style.outline[3] == 255:
        picture = _colored(body, style.outline)
    else:
        bottom = min(top + letters.height + stroke, layout.height + 2 * stroke)
        picture = surfaces.blank((body.width + stroke, bottom - top + 2 * inset))
        for color, shift in ((style.shadow, stroke), (style.outline, 0)):
            if color:
                surfaces.blit(picture, _colored(body.copy(), color), shift, shift, color[3])
    picture.blit(_colored(letters, style.color), (inset, inset))
    return picture, -inset, top - inset


def _letters(layout: Layout, style: TextStyle, overhang: int) -> tuple[pygame.Surface, int]:
    """One mask of all the text, and its top. Tall letters may stick out by `overhang` px."""
    lines, width, height, line_height, baseline = layout
    if len(lines) == 1 and len(lines[0]) == 1 and 0 < width < MAX_SIDE:
        text, face, size, _ = lines[0][0]
        if face.line(size)[1] == baseline:
            mask, top = face.mask(text, size, style.layout.bold)
            if top + mask.height <= height + overhang:
                return mask, top
    bold, height = style.layout.bold, min(height, MAX_SIDE)
    placed = []
    top, bottom = 0, height
    for number, line in enumerate(lines[: MAX_SIDE // max(line_height, 1)]):
        x = int((width - line_width(line)) * style.align) if len(lines) > 1 else 0
        for text, face, size, run_width in line:
            if run_width and x < MAX_SIDE:
                mask, y = face.mask(text, size, bold)
                y += number * line_height + baseline - face.line(size)[1]
                placed.append((mask, x, y))
                top, bottom = min(top, y), max(bottom, y + mask.height)
            x += run_width
    top, bottom = max(top, -overhang), min(bottom, height + overhang)
    letters = surfaces.blank((min(width, MAX_SIDE), bottom - top))
    letters.fblits([(mask, (x, y - top)) for mask, x, y in placed], _MAX)
    return letters, top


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
