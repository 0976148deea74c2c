"""The four shapes. They never change: `moved`, `scaled` and `rotated` give new ones."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Final, NoReturn, Protocol, TypeAlias, TypeVar

from hantei.geometry import checks, outline
from hantei.geometry.hull import Hull
from hantei.geometry.tolerances import MIN_SIZE, TOUCH
from hantei.geometry.vec import Point, Vec

_S = TypeVar("_S", bound="Shape")
_set = object.__setattr__


@lru_cache(maxsize=1024)
def _box_hull(w: float, h: float) -> Hull:
    w, h = max(w, MIN_SIZE), max(h, MIN_SIZE)
    return Hull([(0.0, 0.0), (w, 0.0), (w, h), (0.0, h)], 0.0, True)


@lru_cache(maxsize=1024)
def _circle_hull(radius: float) -> Hull:
    return Hull([(0.0, 0.0)], max(radius, MIN_SIZE), False)


POINT_HULL = Hull([(0.0, 0.0)], 0.0, True)
# Unlike a point, this cannot slip along the seam between two solids.
SPECK_HULL = Hull(
    [(x * MIN_SIZE, y * MIN_SIZE) for x, y in [(-1, -1), (1, -1), (1, 1), (-1, 1)]], 0.0, True
)


class Shape:
    """What `Box`, `Circle`, `Capsule` and `Polygon` have in common."""

    __slots__ = ("x", "y")
    x: Final[float]  # type: ignore[misc]
    """A box's left edge; any other shape's centre."""
    y: Final[float]  # type: ignore[misc]
    """A box's top edge; any other shape's centre."""

    @property
    def _hull(self) -> Hull:
        raise NotImplementedError

    def _arguments(self) -> tuple[Any, ...]:
        raise NotImplementedError

    def _placed(self: _S, x: float, y: float) -> _S:
        """A copy at a position that is known to be in range."""
        copy = object.__new__(type(self))
        _set(copy, "x", x)
        _set(copy, "y", y)
        for name in self.__slots__:
            _set(copy, name, getattr(self, name))
        return copy

    @property
    def center(self) -> Vec:
        """The middle of the shape."""
        return Vec(self.x, self.y)

    @property
    def bounds(self) -> Box:
        """The smallest box that holds the shape."""
        hull = self._hull
        box = Box.__new__(Box)  # Unchecked: it may reach past the edge of the range.
        _set(box, "x", self.x + hull.left)
        _set(box, "y", self.y + hull.top)
        _set(box, "w", hull.right - hull.left)
        _set(box, "h", hull.bottom - hull.top)
        return box

    def at(self: _S, x: float, y: float) -> _S:
        """The same shape with its `x` and `y` here."""
        return self._placed(checks.coordinate("x", x), checks.coordinate("y", y))

    def moved(self: _S, dx: float, dy: float) -> _S:
        """The same shape, `dx` to the right and `dy` down."""
        return self._placed(
            checks.coordinate("dx", self.x + dx), checks.coordinate("dy", self.y + dy)
        )

    def scaled(self: _S, factor: float) -> _S:
        """Larger or smaller about its centre: a `factor` of 2 doubles its width and height."""
        raise NotImplementedError

    def rotated(self, degrees: float) -> Shape:
        """Turned clockwise about its centre, by `degrees`."""
        raise NotImplementedError

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a shape never changes, so {name} cannot be set: use at() or moved()")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(_short, self._arguments()))})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments()


def _short(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_short, value))})"
    return repr(value).removesuffix(".0")


class Box(Shape):
    """An upright rectangle; `x, y` is its top-left, `w` its width and `h` its height.

    >>> Box(0, 0, 10, 20).scaled(0.5)
    Box(2.5, 5, 5, 10)
    """

    __slots__ = ("h", "w")
    w: Final[float]  # type: ignore[misc]
    """The width."""
    h: Final[float]  # type: ignore[misc]
    """The height."""

    def __init__(self, x: float, y: float, w: float, h: float) -> None:
        _set(self, "x", checks.coordinate("x", x))
        _set(self, "y", checks.coordinate("y", y))
        _set(self, "w", checks.positive("w", w))
        _set(self, "h", checks.positive("h", h))

    @classmethod
    def around(cls, center: Point, w: float, h: float) -> Box:
        """The box `w` wide and `h` high whose middle is `center`."""
        x, y = checks.pair("center", center)
        return cls(x - checks.positive("w", w) / 2, y - checks.positive("h", h) / 2, w, h)

    @property
    def _hull(self) -> Hull:
        return _box_hull(self.w, self.h)

    def _arguments(self) -> tuple[Any, ...]:
        return self.x, self.y, self.w, self.h

    @property
    def left(self) -> float:
        """The x of the left edge."""
        return self.x

    @property
    def top(self) -> float:
        """The y of the top edge."""
        return self.y

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.h

    @property
    def center(self) -> Vec:
        return Vec(self.x + self.w / 2, self.y + self.h / 2)

    @property
    def bounds(self) -> Box:
        return self

    def scaled(self, factor: float) -> Box:
        factor = checks.positive("factor", factor)
        return Box.around(self.center, self.w * factor, self.h * factor)

    def rotated(self, degrees: float) -> Polygon:
        center, x, y = self.center, self.w / 2, self.h / 2
        corners = Vec(-x, -y), Vec(x, -y), Vec(x, y), Vec(-x, y)
        return Polygon([corner.rotated(degrees) for corner in corners]).at(*center)


class Circle(Shape):
    """A disc of this `radius`; `x, y` is its centre."""

    __slots__ = ("radius",)
    radius: Final[float]  # type: ignore[misc]
    """Half its width."""

    def __init__(self, x: float, y: float, radius: float) -> None:
        _set(self, "x", checks.coordinate("x", x))
        _set(self, "y", checks.coordinate("y", y))
        _set(self, "radius", checks.positive("radius", radius))

    @property
    def _hull(self) -> Hull:
        return _circle_hull(self.radius)

    def _arguments(self) -> tuple[Any, ...]:
        return self.x, self.y, self.radius

    def scaled(self, factor: float) -> Circle:
        return Circle(self.x, self.y, self.radius * checks.positive("factor", factor))

    def rotated(self, degrees: float) -> Circle:
        checks.angle("degrees", degrees)
        return self


class Capsule(Shape):
    """Everything within `radius` of the line from `start` to `end`: a pill, a beam, a sword."""

    __slots__ = ("_half", "_hull", "radius")
    _half: Vec
    _hull: Hull
    radius: Final[float]  # type: ignore[misc]
    """Half its thickness."""

    def __init__(self, start: Point, end: Point, radius: float) -> None:
        first, last = Vec(*checks.pair("start", start)), Vec(*checks.pair("end", end))
        half = (last - first) / 2
        _set(self, "x", first.x + half.x)
        _set(self, "y", first.y + half.y)
        _set(self, "radius", checks.positive("radius", radius))
        _set(self, "_half", half)
        corners = [-half, half] if half.length > TOUCH else [Vec(0.0, 0.0)]
        _set(self, "_hull", Hull(corners, max(self.radius, MIN_SIZE), False))

    def _arguments(self) -> tuple[Any, ...]:
        return self.start, self.end, self.radius

    @property
    def start(self) -> Vec:
        """The centre of one round end."""
        return self.center - self._half

    @property
    def end(self) -> Vec:
        """The centre of the other."""
        return self.center + self._half

    def scaled(self, factor: float) -> Capsule:
        half = self._half * checks.positive("factor", factor)
        return Capsule(-half, half, self.radius * factor).at(self.x, self.y)

    def rotated(self, degrees: float) -> Capsule:
        half = self._half.rotated(degrees)
        return Capsule(-half, half, self.radius).at(self.x, self.y)


class Polygon(Shape):
    """A convex outline through `points`, in either direction; `x, y` is its centre of area."""

    __slots__ = ("_first_center", "_first_corners", "_hull")
    # As given, so that `points` returns the very numbers that came in.
    _first_corners: tuple[Vec, ...]
    _first_center: Vec
    _hull: Hull

    def __init__(self, points: Iterable[Point]) -> None:
        corners = outline.tidy(points)
        if not outline.is_convex(corners):
            raise ValueError(
                f"points must be convex, and {_short(tuple(corners[:8]))} is not: "
                "ht.convex_parts(points) splits such an outline into polygons"
            )
        center = outline.centroid(corners)
        _set(self, "x", center.x)
        _set(self, "y", center.y)
        _set(self, "_first_corners", tuple(corners))
        _set(self, "_first_center", center)
        _set(self, "_hull", Hull([corner - center for corner in corners], 0.0, False))

    def _arguments(self) -> tuple[Any, ...]:
        return (self.points,)

    def _spokes(self) -> list[Vec]:
        return [corner - self._first_center for corner in self._first_corners]

    @property
    def points(self) -> tuple[Vec, ...]:
        """The corners, clockwise on the screen."""
        shift = self.center - self._first_center
        return tuple(corner + shift for corner in self._first_corners)

    def scaled(self, factor: float) -> Polygon:
        factor = checks.positive("factor", factor)
        return Polygon([spoke * factor for spoke in self._spokes()]).at(self.x, self.y)

    def rotated(self, degrees: float) -> Polygon:
        return Polygon([spoke.rotated(degrees) for spoke in self._spokes()]).at(self.x, self.y)


class RectLike(Protocol):
    """A `pygame.Rect` or `FRect`."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def w(self) -> float: ...
    @property
    def h(self) -> float: ...


ShapeLike: TypeAlias = Shape | RectLike


def as_shape(name: str, value: Any) -> Shape:
    if isinstance(value, Shape):
        return value
    if hasattr(value, "w") and hasattr(value, "h"):
        return Box(value.x, value.y, value.w, value.h)
    hint = "pass its .shape" if hasattr(value, "shape") else "try ht.Box(x, y, w, h)"
    raise TypeError(f"{name} must be a Box, Circle, Capsule or Polygon, not {value!r}: {hint}")


def placed_hull(name: str, value: Any) -> tuple[Hull, float, float]:
    """What the core needs of a shape or a point."""
    if not isinstance(value, Shape) and hasattr(value, "__len__") and len(value) == 2:
        return POINT_HULL, *checks.pair(name, value)
    shape = as_shape(name, value)
    return shape._hull, shape.x, shape.y


def hull_of(shape: Shape) -> Hull:
    return shape._hull


unchecked_at = Shape._placed
"""`Shape.at`, for numbers that are known to be in range."""
