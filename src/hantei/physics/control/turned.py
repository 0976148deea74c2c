"""An actor with any `up`, seen in axes of its own: x is to its right and y is towards its feet."""

from collections.abc import Callable

from hantei.geometry import Box, Capsule, Circle, Polygon, Shape, Vec
from hantei.physics.body import Body
from hantei.physics.control.surroundings import Block, Bounds, Environment, Floor, Surroundings

# Turning a velocity to the world's axes and back leaves errors below this. They must read as 0,
# or an actor that stands still would seem to be leaving the ground.
_ROUNDING = 1e-9


class Axes:
    def __init__(self, up: Vec) -> None:
        self._cos, self._sin = -up.y, up.x

    def to_own(self, x: float, y: float) -> tuple[float, float]:
        return x * self._cos + y * self._sin, y * self._cos - x * self._sin

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        return x * self._cos - y * self._sin, y * self._cos + x * self._sin

    def bounds_of(self, shape: Shape) -> Bounds:
        """The smallest box in these axes that holds a shape."""
        if isinstance(shape, Box):
            return _turned_bounds(self.to_own, shape.left, shape.top, shape.right, shape.bottom)
        radius = shape.radius if isinstance(shape, Circle | Capsule) else 0.0
        xs, ys = zip(*(self.to_own(*point) for point in _core_points(shape)), strict=True)
        return Bounds(min(xs) - radius, min(ys) - radius, max(xs) + radius, max(ys) + radius)


class TurnedBody:
    """The part of a `Body` that a controller moves it by."""

    def __init__(self, actor: Body, axes: Axes) -> None:
        self._actor, self._axes = actor, axes
        self.drop_through = actor.drop_through

    @property
    def velocity(self) -> tuple[float, float]:
        vx, vy = self._axes.to_own(self._actor.vx, self._actor.vy)
        return vx if abs(vx) > _ROUNDING else 0.0, vy if abs(vy) > _ROUNDING else 0.0

    @velocity.setter
    def velocity(self, value: tuple[float, float]) -> None:
        self._actor.velocity = self._axes.to_world(*value)

    @property
    def vx(self) -> float:
        return self.velocity[0]

    @vx.setter
    def vx(self, value: float) -> None:
        self.velocity = value, self.vy

    @property
    def vy(self) -> float:
        return self.velocity[1]

    @vy.setter
    def vy(self, value: float) -> None:
        self.velocity = self.vx, value

    def move_by(self, dx: float, dy: float) -> None:
        self._actor.move_by(*self._axes.to_world(dx, dy))

    def fits(self, dx: float, dy: float) -> bool:
        return self._actor.fits(*self._axes.to_world(dx, dy))


class TurnedSurroundings(Surroundings):
    def __init__(self, actor: Body, axes: Axes) -> None:
        super().__init__(actor)
        self._axes = axes

    def bounds(self) -> Bounds:
        return self._axes.bounds_of(self.actor.shape)

    def floor(self) -> Floor:
        floor = super().floor()
        vx, vy = self._axes.to_own(floor.vx, floor.vy)
        return floor._replace(vx=vx, vy=vy)

    def first_block(
        self, dx: float, dy: float, from_dx: float = 0, from_dy: float = 0
    ) -> Block | None:
        axes = self._axes
        block = super().first_block(*axes.to_world(dx, dy), *axes.to_world(from_dx, from_dy))
        if block is None:
            return None
        nx, ny = (n if abs(n) > _ROUNDING else 0.0 for n in axes.to_own(block.nx, block.ny))
        return Block(block.time, nx, ny, *_turned_bounds(axes.to_own, *block[3:]))

    def environment(self) -> Environment | None:
        found = super().environment()
        if found is None:
            return None
        vx, vy = self._axes.to_own(found.vx, found.vy)
        return found._replace(vx=vx, vy=vy if abs(vy) > _ROUNDING else 0.0)

    def is_water_at(self, dx: float, dy: float) -> bool:
        return super().is_water_at(*self._axes.to_world(dx, dy))

    def _offset_of_ladder(self, box: Box | Bounds, top: float, height: float) -> float | None:
        edges = box.left + box.w / 4, top, box.right - box.w / 4, top + height
        area = _turned_bounds(self._axes.to_world, *edges)
        middle = self._middle_of_ladder(area.left, area.top, area.w, area.h)
        return None if middle is None else self._axes.to_own(*(middle - self.actor.center))[0]


def _core_points(shape: Shape) -> tuple[Vec, ...]:
    """The corners of a shape without its radius."""
    if isinstance(shape, Polygon):
        return shape.points
    return (shape.start, shape.end) if isinstance(shape, Capsule) else (shape.center,)


def _turned_bounds(
    turn: Callable[[float, float], tuple[float, float]],
    left: float,
    top: float,
    right: float,
    bottom: float,
) -> Bounds:
    xs, ys = zip(*(turn(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))
