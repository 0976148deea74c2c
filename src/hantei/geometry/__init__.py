"""Shapes, and the overlap, penetration and sweep tests between them."""

from hantei.geometry.aiming import Intercept, intercept
from hantei.geometry.decompose import convex_parts
from hantei.geometry.pairs import Hit, Penetration, overlaps, penetration, sweep
from hantei.geometry.shapes import Box, Capsule, Circle, Polygon, Shape, ShapeLike, as_shape
from hantei.geometry.trig import cos, sin
from hantei.geometry.vec import Point, Vec

__all__ = [
    "Box",
    "Capsule",
    "Circle",
    "Hit",
    "Intercept",
    "Penetration",
    "Point",
    "Polygon",
    "Shape",
    "ShapeLike",
    "Vec",
    "as_shape",
    "convex_parts",
    "cos",
    "intercept",
    "overlaps",
    "penetration",
    "sin",
    "sweep",
]
