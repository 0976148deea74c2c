# cython: nonecheck=True
"""The handle through which a program reads and moves one body."""

from __future__ import annotations

from typing import Any, Literal

import cython

from hantei._suggest import did_you_mean
from hantei.geometry import Box, Point, Shape, ShapeLike, Vec, as_shape, checks
from hantei.geometry.shapes import hull_of, unchecked_at
from hantei.geometry.tolerances import MAX_COORDINATE, MAX_SPEED, MAX_SPIN
from hantei.physics.codes import (
    CEILING,
    CRUSHED,
    ENABLED,
    GROUND,
    ONE_WAY,
    RESTING,
    SENSOR,
    SOLID,
    TILTED,
    TURNED,
    WALL_LEFT,
    WALL_RIGHT,
)
from hantei.physics.forces.zone import Zone, zone_from_numbers, zone_numbers

if not cython.compiled:
    from hantei.physics.state.bodies import Bodies
    from hantei.physics.state.space import Space

ANCHORS = (
    "center",
    "top",
    "bottom",
    "left",
    "right",
    "topleft",
    "topright",
    "bottomleft",
    "bottomright",
)


def checked_speed(name: Any, value: Any) -> float:
    if type(value) is float or (type(value) is int and value.bit_length() < 64):
        speed: float = value
        if -MAX_SPEED <= speed <= MAX_SPEED:
            return speed
    return checks.speed(name, value)


def checked_coordinate(name: Any, value: Any) -> float:
    if type(value) is float and -MAX_COORDINATE <= value <= MAX_COORDINATE:
        return value
    return checks.coordinate(name, value)


def refuse_assignment(name: Any) -> None:
    raise AttributeError(
        f"a body's {name} cannot be assigned: use move_by(dx, dy) to move it, blocked and swept, "
        "or teleport(x, y) to put it somewhere"
        + (", and reshape(shape) to change its shape" if name == "shape" else "")
    )


class Body:
    """An actor, a solid or a sensor, made by a `World`. It can still be read once removed."""

    __slots__ = ("_id", "_last_shape", "_layer", "_slot", "_space", "_table", "_world", "owner")
    owner: Any
    """Anything of yours, to find again from a contact. In a scene it is the game object."""
    _world: Any
    _space: Space
    _table: Bodies
    _slot: int
    _id: int
    _layer: Any
    _last_shape: Any  # None while it is in the world.

    def __init__(self, _world: Any, _slot: int, _layer: str, owner: Any) -> None:
        self._world, self._layer, self.owner = _world, _layer, owner
        self._space = _world._space
        self._attach(_slot)
        self._id = self._table.id[_slot]

    def _attach(self, slot: int) -> None:
        self._table, self._slot, self._last_shape = self._space.bodies, slot, None

    def _detach(self) -> None:
        self._last_shape = self._space.registry.shapes[self._slot]
        self._table, self._slot = self._table.lone_copy(self._slot), 0

    def _require(self, verb: Any) -> None:
        if self._last_shape is not None:
            raise ValueError(
                f"cannot {verb} {self!r}: it has been removed. Check body.removed first"
            )

    def _wake(self) -> None:
        if self._table.place[self._slot] == RESTING and self._last_shape is None:
            self._space.disturb(self._slot)

    @property
    def kind(self) -> Literal["actor", "solid", "sensor"]:
        """Which of the three it is."""
        role = self._table.role[self._slot]
        return "sensor" if role == SENSOR else "solid" if role == SOLID else "actor"

    @property
    def layer(self) -> str:
        """The name that `hits`, queries and `Contact.between` know it by."""
        return self._layer  # type: ignore[no-any-return]

    @property
    def removed(self) -> bool:
        """Whether it has left the world."""
        return self._last_shape is not None

    @property
    def x(self) -> float:
        """A box's left edge; any other shape's centre. Read-only: see `move_by` and `teleport`."""
        return self._table.x[self._slot]

    @x.setter
    def x(self, value: Any) -> None:
        refuse_assignment("x")

    @property
    def y(self) -> float:
        """A box's top edge; any other shape's centre. Read-only."""
        return self._table.y[self._slot]

    @y.setter
    def y(self, value: Any) -> None:
        refuse_assignment("y")

    @property
    def shape(self) -> Shape:
        """Its shape, where it is now. Read-only: see `reshape`."""
        form: Shape = self._last_shape or self._space.registry.shapes[self._slot]
        if self._table.angle[self._slot] != 0.0:
            form = form.rotated(self._table.angle[self._slot])
        return unchecked_at(form, self._table.x[self._slot], self._table.y[self._slot])

    @shape.setter
    def shape(self, value: Any) -> None:
        refuse_assignment("shape")

    @property
    def position(self) -> Vec:
        """`x` and `y` together. Read-only."""
        return Vec(self._table.x[self._slot], self._table.y[self._slot])

    @position.setter
    def position(self, value: Any) -> None:
        refuse_assignment("position")

    @property
    def center(self) -> Vec:
        """The middle of its shape."""
        return self.shape.center

    @property
    def bounds(self) -> Box:
        """The smallest box that holds its shape."""
        return self.shape.bounds

    @property
    def previous(self) -> Vec:
        """Its `x, y` before the last step, to draw it between steps. A teleport resets it."""
        return Vec(previous_x(self), previous_y(self))

    @property
    def moved(self) -> Vec:
        """How far it has really come from `previous`."""
        return self.position - self.previous

    @property
    def vx(self) -> float:
        """Its speed to the right, in px/step."""
        return self._table.vx[self._slot]

    @vx.setter
    def vx(self, value: float) -> None:
        self._table.vx[self._slot] = checked_speed("vx", value)
        self._wake()

    @property
    def vy(self) -> float:
        """Its speed downward, in px/step."""
        return self._table.vy[self._slot]

    @vy.setter
    def vy(self, value: float) -> None:
        self._table.vy[self._slot] = checked_speed("vy", value)
        self._wake()

    @property
    def velocity(self) -> Vec:
        """`vx` and `vy` together."""
        return Vec(self._table.vx[self._slot], self._table.vy[self._slot])

    @velocity.setter
    def velocity(self, value: Point) -> None:
        self.vx, self.vy = checks.velocity("velocity", value)

    @property
    def gravity_scale(self) -> float:
        """How much of the world's gravity an actor feels."""
        return self._table.gravity_scale[self._slot]

    @gravity_scale.setter
    def gravity_scale(self, value: float) -> None:
        self._table.gravity_scale[self._slot] = checks.speed("gravity_scale", value)

    @property
    def bounce(self) -> float:
        """The share of its speed that an actor keeps when it hits something, from 0 to 1."""
        return self._table.bounce[self._slot]

    @bounce.setter
    def bounce(self, value: float) -> None:
        self._table.bounce[self._slot] = checks.number("bounce", value, 0, 1)

    @property
    def up(self) -> Vec:
        """Which way is up for an actor, (0, -1) unless set: ground is what lies against this way.

        Its right is its up turned clockwise. Gravity does not change with it.
        """
        table, slot = self._table, self._slot
        tilted = table.traits[slot] & TILTED
        return Vec(table.up_x[slot], table.up_y[slot]) if tilted else Vec(0.0, -1.0)

    @up.setter
    def up(self, value: Point) -> None:
        x, y = checks.pair("up", value)
        if self.kind != "actor":
            raise ValueError(f"only an actor has an up, not {self!r}: use add_actor")
        if x == 0 and y == 0:
            raise ValueError("up must be a direction, such as (0, 1) for a ceiling, not (0, 0)")
        longer = max(abs(x), abs(y))  # Squaring a tiny vector would give 0.
        x, y = Vec(x / longer, y / longer).normalized()
        self._table.set_up(self._slot, x, y)

    @property
    def zone(self) -> Zone | None:
        """A sensor's zone, which can be set. For an actor, the zones that it is in, added up."""
        if self._last_shape is not None or self.kind == "solid":
            return None
        forces = self._world._stepper.forces
        read = forces.zone_at if self.kind == "actor" else forces.zones.get_zone
        return zone_from_numbers(read(self._slot))

    @zone.setter
    def zone(self, value: Zone | None) -> None:
        self._require("give a zone to")
        if self.kind != "sensor":
            raise ValueError(f"only a sensor can be given a zone, not {self!r}: use add_sensor")
        self._world._stepper.forces.zones.set_zone(self._slot, zone_numbers(value))

    @property
    def spin(self) -> float:
        """The degrees by which a solid or sensor turns clockwise each step, about its centre.

        A box that is given a spin or an angle becomes a `Polygon`, so `x, y` is then its centre.
        """
        return self._table.spin[self._slot]

    @spin.setter
    def spin(self, value: float) -> None:
        spin = checks.number("spin", value, -MAX_SPIN, MAX_SPIN)
        if spin != self.spin:
            self._prepare_to_turn("spin")
            self._table.spin[self._slot] = spin + 0.0
            self._wake()

    @property
    def angle(self) -> float:
        """How far it has turned, in degrees. Setting it turns it at once, meeting nothing."""
        return self._table.angle[self._slot]

    @angle.setter
    def angle(self, value: float) -> None:
        angle = checks.angle("angle", value)
        if angle != self.angle:
            self._prepare_to_turn("angle")
            self._turn(angle + 0.0)

    def _prepare_to_turn(self, name: Any) -> None:
        self._require("turn")
        if self.kind == "actor":
            raise ValueError(
                f"only a solid or a sensor has a {name}, not {self!r}: "
                "an actor can be given a turned shape with reshape(shape.rotated(degrees))"
            )
        if not self._table.traits[self._slot] & TURNED:
            if isinstance(self.shape, Box):
                self.reshape(self.shape.rotated(0))
            self._turn(0.0)

    def _turn(self, angle: float) -> None:
        self._require("turn")  # Again, since other threads may have run.
        self._space.begin_change()
        self._space.turn(self._slot, angle)
        self._space.end_change()

    @property
    def enabled(self) -> bool:
        """A disabled body stands still, blocks nothing, meets nothing and is not found."""
        return self._table.traits[self._slot] & ENABLED != 0

    @enabled.setter
    def enabled(self, value: bool) -> None:
        if bool(value) != self.enabled and self._last_shape is None:
            self._space.begin_change()
            self._table.traits[self._slot] ^= ENABLED
            self._table.footing[self._slot] = 0
            self._space.put(self._slot, self.x, self.y)
            self._space.end_change()

    @property
    def on_ground(self) -> bool:
        """Whether an actor ended its last move on walkable ground, and is not leaving it."""
        return self._table.footing[self._slot] & GROUND != 0

    @property
    def on_ceiling(self) -> bool:
        """Likewise against a ceiling."""
        return self._table.footing[self._slot] & CEILING != 0

    @property
    def on_wall(self) -> bool:
        """Likewise against a wall, or a slope too steep to walk."""
        return self._table.footing[self._slot] & (WALL_LEFT | WALL_RIGHT) != 0

    @property
    def wall_side(self) -> int:
        """-1 if that wall is on its left, 1 if on its right, 0 if on neither or both."""
        footing = self._table.footing[self._slot]
        return (1 if footing & WALL_RIGHT else 0) - (1 if footing & WALL_LEFT else 0)

    @property
    def crushed(self) -> bool:
        """Whether solids left an actor no way out in the last step."""
        return self._table.footing[self._slot] & CRUSHED != 0

    def move_by(self, dx: float, dy: float) -> None:
        """Move it now. An actor is blocked and slides, and a solid carries and pushes.

        What it meets on the way is reported by the next step. Its velocity stays as it is.
        """
        x, y = checked_speed("dx", dx), checked_speed("dy", dy)
        self._require("move")  # After the checks, during which another thread may run.
        self._world._stepper.move_by(self._slot, x, y)

    def push(self, vx: float, vy: float, steps: int = 15) -> None:
        """Knock an actor back at `vx`, `vy`, which fade to nothing over `steps` steps.

        This is on top of its own velocity, so a controller does not cancel it. Pushes add up.
        """
        x, y = checked_speed("vx", vx), checked_speed("vy", vy)
        steps = checks.whole("steps", steps, 1, 10_000)
        self._require("push")
        if self.kind != "actor":
            raise ValueError(f"only an actor can be pushed, not {self!r}: set its velocity")
        self._world._stepper.forces.push(self._slot, x, y, steps)

    def teleport(self, x: float, y: float) -> None:
        """Put it somewhere, meeting nothing on the way."""
        new_x, new_y = checked_coordinate("x", x), checked_coordinate("y", y)
        self._require("teleport")
        self._space.begin_change()
        self._space.put(self._slot, new_x, new_y)
        self._table.footing[self._slot] = 0
        self._space.end_change()

    def reshape(self, shape: ShapeLike, anchor: str = "center") -> None:
        """Give it another shape, keeping its contacts and its place.

        The new shape's own position is ignored. `anchor` says what stays put: "center", a side
        such as "bottom", or a corner such as "topleft".
        """
        self._require("reshape")
        placed = self._in_its_place(as_shape("shape", shape), anchor)
        if self._table.traits[self._slot] & TURNED:  # It is kept as it would be at an angle of 0.
            placed = placed.rotated(-self.angle)
        hull = hull_of(placed)
        self._require("reshape")  # Again, since other threads may have run.
        self._space.begin_change()
        table, slot = self._table, self._slot
        dx: float = placed.x - table.x[slot]
        dy: float = placed.y - table.y[slot]
        self._space.set_shape(slot, placed, hull)
        if table.traits[slot] & TURNED:
            self._space.turn(slot, table.angle[slot])
        table.x[slot], table.y[slot] = placed.x, placed.y
        table.start_x[slot], table.start_y[slot] = (
            table.start_x[slot] + dx,
            table.start_y[slot] + dy,
        )
        table.before_x[slot], table.before_y[slot] = (
            table.before_x[slot] + dx,
            table.before_y[slot] + dy,
        )
        self._space.disturb(slot)
        self._space.end_change()

    def _in_its_place(self, shape: Any, anchor: Any) -> Any:
        if anchor not in ANCHORS:
            hint = did_you_mean(anchor, ANCHORS)
            raise ValueError(f"anchor must be one of {', '.join(ANCHORS)}, not {anchor!r}.{hint}")
        old, new = self.shape, unchecked_at(shape, 0.0, 0.0)
        x, y = old.center - new.center
        for side in ("left", "right"):
            x = getattr(old.bounds, side) - getattr(new.bounds, side) if side in anchor else x
        for side in ("top", "bottom"):
            y = getattr(old.bounds, side) - getattr(new.bounds, side) if side in anchor else y
        return new.at(x, y)

    def fits(self, dx: float = 0, dy: float = 0) -> bool:
        """Whether it would be clear of everything solid if it stood this far from here."""
        x = self.x + checks.number("dx", dx, -MAX_COORDINATE, MAX_COORDINATE)
        y = self.y + checks.number("dy", dy, -MAX_COORDINATE, MAX_COORDINATE)
        self._require("test")
        hull = self._space.registry.hulls[self._slot]
        return bool(self._world._queries.fits(self._slot, hull, x, y))

    def drop_through(self) -> bool:
        """Let an actor fall through the one-way floor that it stands on. False if there is none."""
        self._require("drop")
        return self.kind == "actor" and bool(self._world._stepper.actors.drop_through(self._slot))

    def _path(self) -> Any:
        """Its `x, y` at the start of the last step, at each bend and now."""
        table, bends, slot = self._table, self._space.bends, self._slot
        first, count = table.first_bend[slot], 0 if self.removed else table.bends[slot]
        corners = [Vec(bends.x[first + i], bends.y[first + i]) for i in range(count)]
        return [Vec(table.start_x[slot], table.start_y[slot]), *corners, Vec(self.x, self.y)]

    def __reduce__(self) -> Any:
        raise TypeError(
            f"{self!r} is part of a world, and cannot be copied or pickled: add another body "
            "with its shape, or take a world.snapshot()"
        )

    def __repr__(self) -> str:
        return f"<{self.kind} {self._layer!r} {self.shape!r}>"


# For compiled code in other packages, which must not build a Python number for each reading.


def body_x(body: Body) -> float:
    return body._table.x[body._slot]


def body_y(body: Body) -> float:
    return body._table.y[body._slot]


def body_vx(body: Body) -> float:
    return body._table.vx[body._slot]


def body_vy(body: Body) -> float:
    return body._table.vy[body._slot]


def previous_x(body: Body) -> float:
    table, slot = body._table, body._slot
    nudged = table.nudged_at[slot] >= body._space.steps - 1
    return table.before_x[slot] if nudged else table.start_x[slot]


def previous_y(body: Body) -> float:
    table, slot = body._table, body._slot
    nudged = table.nudged_at[slot] >= body._space.steps - 1
    return table.before_y[slot] if nudged else table.start_y[slot]


def slot_of(body: Body) -> int:
    return body._slot


def table_of(body: Body) -> Bodies:
    return body._table


def world_of(body: Body) -> Any:
    return body._world


def after_reshape(body: Body, shape: Shape, anchor: str) -> Any:
    """Where `reshape` would put this shape."""
    return body._in_its_place(shape, anchor)


def is_turned(body: Body) -> bool:
    """Whether it has been given a spin or an angle, which makes its x, y its centre."""
    return body._table.traits[body._slot] & TURNED != 0


def is_one_way(body: Body) -> bool:
    return table_of(body).traits[slot_of(body)] & ONE_WAY != 0


def body_angle(body: Body, steps_ago: float) -> float:
    return body._table.angle[body._slot] - body._table.spin[body._slot] * steps_ago


def set_body_velocity(body: Body, vx: float, vy: float) -> None:
    if not (-MAX_SPEED <= vx <= MAX_SPEED and -MAX_SPEED <= vy <= MAX_SPEED):
        checks.velocity("velocity", (vx, vy))
    body._table.vx[body._slot], body._table.vy[body._slot] = vx, vy
    body._wake()
