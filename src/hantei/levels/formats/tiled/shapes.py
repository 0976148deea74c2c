"""The geometry of a Tiled object, on an object layer or in a tile's collision editor."""

from typing import NamedTuple

from hantei.geometry import Shape, Vec
from hantei.levels.errors import MAX_POLYGON_POINTS
from hantei.levels.formats.fields import Fields
from hantei.levels.outlines import Transform, boxed_shapes, line_shapes, polygon_shapes

KINDS = ("polygon", "polyline", "point", "ellipse", "capsule", "text")


class Outline(NamedTuple):
    kind: str
    shapes: tuple[Shape, ...]
    points: tuple[Vec, ...]  # of a polygon or polyline; the corners of anything else


def placement(item: Fields, offset: Vec) -> Transform:
    """From an object's own pixels to the level's: it turns about its x, y."""
    position = item.vector("x", "y") + offset
    return Transform().turned(item.number("rotation", 0)).moved(*position)


def read_outline(item: Fields, offset: Vec) -> Outline:
    kind = next((kind for kind in KINDS if item.flag(kind)), "rectangle")
    place = placement(item, offset)
    if kind in ("polygon", "polyline"):
        if len(item.items(kind)) > MAX_POLYGON_POINTS:
            raise item.error(f"has more than {MAX_POLYGON_POINTS:,} points, which is the limit.")
        points = [point.vector("x", "y") for point in item.children(kind)]
    else:
        w, h = (0.0, 0.0) if kind == "point" else item.vector("width", "height")
        if min(w, h) < 0:  # It reaches left or up from its x, y.
            corner = place.point((min(w, 0), min(h, 0)))
            place, w, h = place._replace(dx=corner.x, dy=corner.y), abs(w), abs(h)
        points = [Vec(0, 0), Vec(w, 0), Vec(w, h), Vec(0, h)]
    try:
        if kind == "polyline":
            closed = len(points) > 3 and points[0] == points[-1]
            shapes = polygon_shapes(points[:-1]) if closed else line_shapes(points)
        else:
            shapes = polygon_shapes(points) if kind == "polygon" else boxed_shapes(kind, *points[2])
        return Outline(kind, tuple(map(place.shape, shapes)), tuple(map(place.point, points)))
    except ValueError as error:
        raise item.error(f"its shape cannot be used: {error}") from None
