"""Rectangles of a canvas as canvases of their own, such as each half of a split screen."""

from weakref import WeakKeyDictionary

from hantei.media.graphics.canvas import Canvas

Rect = tuple[int, int, int, int]

_MOST_KEPT = 16
_regions: WeakKeyDictionary[Canvas, dict[Rect, Canvas]] = WeakKeyDictionary()


def region_of(canvas: Canvas, rect: Rect) -> Canvas:
    """It shares the canvas's pixels, and its (0, 0) is the corner of `rect`.

    A canvas that is that region already, or is too small to hold it, is returned as it is.
    """
    screen = canvas.screen
    surface = screen.surface
    if surface.get_size() == rect[2:] or not surface.get_rect().contains(rect):
        return screen
    kept = _regions.setdefault(screen, {})
    if rect not in kept:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        kept[rect] = Canvas(surface.subsurface(rect), screen.assets)
    return kept[rect]


def repeat_edges(canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
    """Cover a strip of that many pixels at each edge with the nearest pixels that stay."""
    surface = canvas.surface
    width, height = surface.get_size()
    if left + right >= width or top + bottom >= height:
        return
    first, last = (surface.subsurface(x, 0, 1, height).copy() for x in (left, width - right - 1))
    surface.blits([(first, (x, 0)) for x in range(left)])
    surface.blits([(last, (x, 0)) for x in range(width - right, width)])
    first, last = (surface.subsurface(0, y, width, 1).copy() for y in (top, height - bottom - 1))
    surface.blits([(first, (0, y)) for y in range(top)])
    surface.blits([(last, (0, y)) for y in range(height - bottom, height)])
