"""Shapes as Shapely sees them: a point, line or polygon, and an exact radius round it."""

import shapely

import hantei as ht


def core_and_radius(shape):
    if isinstance(shape, ht.Box):
        return shapely.box(shape.left, shape.top, shape.right, shape.bottom), 0
    if isinstance(shape, ht.Circle):
        return shapely.Point(shape.x, shape.y), shape.radius
    if isinstance(shape, ht.Capsule):
        return shapely.LineString([shape.start, shape.end]), shape.radius
    return shapely.Polygon(shape.points), 0


def difference(a, b):
    """The moves that put a's core on b's, and the radius round them."""
    (core_a, radius_a), (core_b, radius_b) = core_and_radius(a), core_and_radius(b)
    corners = [
        q - p for p in shapely.get_coordinates(core_a) for q in shapely.get_coordinates(core_b)
    ]
    return shapely.MultiPoint(corners).convex_hull, radius_a + radius_b


def gap(a, b):
    """The distance between two shapes; below 0, the depth of their overlap."""
    zone, radius = difference(a, b)
    origin = shapely.Point(0, 0)
    if zone.area and zone.contains(origin):
        return -zone.exterior.distance(origin) - radius
    return zone.distance(origin) - radius
