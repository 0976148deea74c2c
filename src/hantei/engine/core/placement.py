"""Where a game object is and how it moves, with or without a body in the world."""

from typing import TYPE_CHECKING, Any, NoReturn

from hantei.engine.checks import finite, pair
from hantei.geometry import Box, Point, Shape, Vec
from hantei.physics import Body

if TYPE_CHECKING:
    from hantei.engine.core.scene import Scene

_ORIGIN = Vec(0.0, 0.0)


class Placed:
    """The position and velocity of a `GameObject`.

    While the scene is being drawn, positions lie between the last two steps, so that
    drawing is smooth at any frame rate with no code for it.
    """

    _scene: "Scene | None" = None
    _body: Body | None = None
    # The body's x, y less the object's: a hit box may be smaller than the picture.
    _inset = _ORIGIN
    # The outline at x = y = 0, and its bounds. An object with no outline is a point.
    _outline: Shape | None = None
    _extent = (0.0, 0.0, 0.0, 0.0)
    # These three hold the motion of an object that has no body.
    _position = _ORIGIN
    _previous = _ORIGIN
    _velocity = _ORIGIN

    def _actual(self) -> Vec:
        body = self._body
        if body is None:
            return self._position
        return Vec(body.x - self._inset[0], body.y - self._inset[1])

    @property
    def position(self) -> Vec:
        """`x` and `y` together."""
        now = self._actual()
        if self._scene is None or self._scene._blend == 1:
            return now
        before, lag = self.previous, 1 - self._scene._blend
        return Vec(now[0] - (now[0] - before[0]) * lag, now[1] - (now[1] - before[1]) * lag)

    @property
    def x(self) -> float:
        """The left edge of a box, and the centre of any other shape."""
        return self.position[0]

    @property
    def y(self) -> float:
        """The top edge of a box, and the centre of any other shape."""
        return self.position[1]

    @property
    def center(self) -> Vec:
        """The middle of the object."""
        x, y = self.position
        left, top, width, height = self._extent
        if isinstance(self._outline, Box):
            return Vec(x + left + width / 2, y + top + height / 2)
        return Vec(x, y)

    @property
    def bounds(self) -> Box:
        """The box round the object's full outline. Its hit box is `body.shape`."""
        if self._outline is None:
            raise AttributeError(f"{type(self).__name__} has no size, shape or image.")
        x, y = self.position
        left, top, width, height = self._extent
        return Box(x + left, y + top, width, height)

    @property
    def previous(self) -> Vec:
        """The position before the last step."""
        return self._previous if self._body is None else self._body.previous - self._inset

    @property
    def moved(self) -> Vec:
        """How far the object went in the last step."""
        return self._actual() - self.previous

    def _get_velocity(self) -> Vec:
        return self._velocity if self._body is None else Vec(self._body.vx, self._body.vy)

    def _set_velocity(self, value: Point) -> None:
        if self._body is None:
            self._velocity = Vec(*pair("velocity", value))
        else:
            self._body.velocity = Vec(*pair("velocity", value))

    # With Any, a subclass may say `velocity = (0, -15)`, and editors still complete a Vec.
    velocity: "Vec | Any" = property(_get_velocity, _set_velocity, doc="Pixels a step, as a Vec.")

    @property
    def vx(self) -> float:
        """Pixels a step to the right."""
        return self._velocity[0] if self._body is None else self._body.vx

    @vx.setter
    def vx(self, value: float) -> None:
        self._set_velocity((finite("vx", value), self.vy))

    @property
    def vy(self) -> float:
        """Pixels a step downward."""
        return self._velocity[1] if self._body is None else self._body.vy

    @vy.setter
    def vy(self, value: float) -> None:
        self._set_velocity((self.vx, finite("vy", value)))

    def move_by(self, dx: float, dy: float) -> None:
        """Move now, `dx` to the right and `dy` down, meeting whatever is on the way."""
        if self._body is None:
            self._position += (finite("dx", dx), finite("dy", dy))
        else:
            self._body.move_by(dx, dy)

    def teleport(self, x: float, y: float) -> None:
        """Appear at `x, y`, meeting nothing on the way."""
        if self._body is None:
            self._position = self._previous = Vec(finite("x", x), finite("y", y))
        else:
            self._body.teleport(finite("x", x) + self._inset[0], finite("y", y) + self._inset[1])
        if self._scene is not None:
            self._scene.camera._notice_teleport(self)

    if not TYPE_CHECKING:  # To a type checker these are read-only.
        position = position.setter(lambda self, _: self._refuse("position"))
        x = x.setter(lambda self, _: self._refuse("x"))
        y = y.setter(lambda self, _: self._refuse("y"))
        center = center.setter(lambda self, _: self._refuse("center"))

    def _refuse(self, name: str) -> NoReturn:
        raise AttributeError(
            f"{name} cannot be assigned. Set the velocity, or call move_by(dx, dy) to move and "
            "meet what is on the way, or teleport(x, y) to jump there."
        )

    def _assign_tweened(self, name: str, value: Any) -> None:
        if name == "x":
            self.move_by(value - self.x, 0)
        elif name == "y":
            self.move_by(0, value - self.y)
        elif name in ("center", "position"):
            self.move_by(*(Vec(*value) - getattr(self, name)))
        else:
            setattr(self, name, value)

    def _edges(self) -> tuple[float, float, float, float]:
        x, y = self._actual()
        left, top, width, height = self._extent
        return x + left, y + top, x + left + width, y + top + height

    def _slow_at_edges(self, area: Box) -> None:
        """Shorten the coming step, so that the swept path itself stays inside `area`."""
        left, top, right, bottom = self._edges()
        vx, vy = self._get_velocity()
        allowed = (
            max(min(vx, max(0, area.right - right)), min(0, area.left - left)),
            max(min(vy, max(0, area.bottom - bottom)), min(0, area.top - top)),
        )
        if allowed != (vx, vy):
            self._set_velocity(allowed)

    def _push_inside(self, area: Box) -> None:
        left, top, right, bottom = self._edges()
        dx = max(area.left - left, min(0, area.right - right))
        dy = max(area.top - top, min(0, area.bottom - bottom))
        if dx or dy:
            self.move_by(dx, dy)
            vx, vy = self._get_velocity()
            self._set_velocity((0 if vx * dx < 0 else vx, 0 if vy * dy < 0 else vy))
