# cython: nonecheck=True
"""Where a game object is and how it moves, with or without a body in the world."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn

import cython

from hantei.engine.checks import finite, pair
from hantei.geometry import Box, Point, Vec

if not cython.compiled:
    from hantei.engine.core.object_record import ObjectRecord, own_record, record_of
    from hantei.geometry.native import item
    from hantei.geometry.vec import new_vec


def _number(name: Any, value: Any) -> float:
    if type(value) is float or (type(value) is int and value.bit_length() < 64):
        number = float(value)
        if number - number == 0:  # Neither infinite nor NaN.
            return number
    return finite(name, value)


def _get_velocity(thing: Any) -> Vec:
    record = record_of(thing)
    return new_vec(record.velocity_x(), record.velocity_y())


def _set_velocity(thing: Any, value: Point) -> None:
    if (type(value) is not Vec and type(value) is not tuple) or len(value) != 2:
        value = pair("velocity", value)
    vx, vy = _number("velocity", item(value, 0)), _number("velocity", item(value, 1))
    own_record(thing).set_velocity(vx, vy)


def _refuse(name: str) -> NoReturn:
    raise AttributeError(
        f"{name} cannot be assigned. Set the velocity, or call move_by(dx, dy) to move and "
        "meet what is on the way, or teleport(x, y) to jump there."
    )


class Placed:
    """The position and velocity of a `GameObject`.

    While the scene is being drawn, positions lie between the last two steps, so that
    drawing is smooth at any frame rate with no code for it.
    """

    _hantei = ObjectRecord()

    @property
    def position(self) -> Vec:
        """`x` and `y` together."""
        record = record_of(self)
        return new_vec(record.shown_x(), record.shown_y())

    @property
    def x(self) -> float:
        """The left edge of a box, and the centre of any other shape."""
        return record_of(self).shown_x()

    @property
    def y(self) -> float:
        """The top edge of a box, and the centre of any other shape."""
        return record_of(self).shown_y()

    @property
    def center(self) -> Vec:
        """The middle of the object."""
        record = record_of(self)
        return new_vec(record.center_x(), record.center_y())

    @property
    def bounds(self) -> Box:
        """The box round the object's full outline. Its hit box is `body.shape`."""
        record = record_of(self)
        if record.outline is None:
            raise AttributeError(f"{type(self).__name__} has no size, shape or image.")
        left, top = record.shown_x() + record.left, record.shown_y() + record.top
        return Box(left, top, record.width, record.height)

    @property
    def previous(self) -> Vec:
        """The position before the last step."""
        record = record_of(self)
        return new_vec(record.earlier_x(), record.earlier_y())

    @property
    def moved(self) -> Vec:
        """How far the object went in the last step."""
        record = record_of(self)
        dx, dy = record.actual_x() - record.earlier_x(), record.actual_y() - record.earlier_y()
        return new_vec(dx, dy)

    # With Any, a subclass may say `velocity = (0, -15)`, and editors still complete a Vec.
    velocity: Vec | Any = property(_get_velocity, _set_velocity, doc="Pixels a step, as a Vec.")

    @property
    def vx(self) -> float:
        """Pixels a step to the right."""
        return record_of(self).velocity_x()

    @vx.setter
    def vx(self, value: float) -> None:
        record = own_record(self)
        record.set_velocity(_number("vx", value), record.velocity_y())

    @property
    def vy(self) -> float:
        """Pixels a step downward."""
        return record_of(self).velocity_y()

    @vy.setter
    def vy(self, value: float) -> None:
        record = own_record(self)
        record.set_velocity(record.velocity_x(), _number("vy", value))

    def move_by(self, dx: float, dy: float) -> None:
        """Move now, `dx` to the right and `dy` down, meeting whatever is on the way."""
        record = own_record(self)
        if record.body is None:
            record.x, record.y = record.x + _number("dx", dx), record.y + _number("dy", dy)
        else:
            record.body.move_by(dx, dy)

    def teleport(self, x: float, y: float) -> None:
        """Appear at `x, y`, meeting nothing on the way."""
        record, to_x, to_y = own_record(self), _number("x", x), _number("y", y)
        if record.body is None:
            record.x = record.previous_x = to_x
            record.y = record.previous_y = to_y
        else:
            record.body.teleport(to_x + record.to_body_x(), to_y + record.to_body_y())
        if record.scene is not None:
            record.scene._hantei.cameras.notice_teleport(self)

    if not TYPE_CHECKING:  # To a type checker these are read-only.
        position = position.setter(lambda self, _: _refuse("position"))
        x = x.setter(lambda self, _: _refuse("x"))
        y = y.setter(lambda self, _: _refuse("y"))
        center = center.setter(lambda self, _: _refuse("center"))

    def _assign_tweened(self, name: str, value: Any) -> None:
        if name == "x":
            self.move_by(value - self.x, 0)
        elif name == "y":
            self.move_by(0, value - self.y)
        elif name in ("center", "position"):
            self.move_by(*(Vec(*value) - getattr(self, name)))
        else:
            setattr(self, name, value)


def follow_own_position(kind: type) -> None:
    """For a class that overrides `position`: have what derives from it read that, more slowly."""
    getters = {
        "x": lambda thing: thing.position[0],
        "y": lambda thing: thing.position[1],
        "center": lambda thing: thing.shape.center if record_of(thing).is_box else thing.position,
        "bounds": lambda thing: thing.shape.bounds,
    }
    for name, getter in getters.items():
        usual = getattr(Placed, name)
        if getattr(kind, name) is usual:
            setattr(kind, name, usual.getter(getter))
