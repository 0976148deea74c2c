"""Every body's numbers, a row each."""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import PARALLEL
from hantei.physics.codes import (
    ONE_WAY,
    SPRUNG,
    STANDS_ON_LADDERS,
    STANDS_ON_SENSOR_LADDERS,
    TILTED,
    TURNED,
    WEIGHTED,
)

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes
    from hantei.physics.state.table import Table

COLUMNS = 42
STATE_COLUMNS = 17  # The first columns, which every checksum reads.
# Those from there to here are 0 until a feature is used, and only then count in a checksum. The
# rest follow from the others, or only serve speed.
OPTIONAL_COLUMNS_END = 21


class Bodies(Table):
    """A body's row is its slot. Slots are used again; ids never are, and a free slot's is 0."""

    id: Wholes
    role: Wholes
    traits: Wholes
    footing: Wholes
    fingerprint: Wholes  # Of the shape.
    x: Reals
    y: Reals
    vx: Reals
    vy: Reals
    bounce: Reals
    max_vx: Reals
    max_vy: Reals
    gravity_scale: Reals
    min_up: Reals  # The cosine of the steepest walkable slope.
    spring: Reals
    conveyor: Reals
    grip: Reals

    up_x: Reals  # A unit vector if the body is TILTED; otherwise 0, 0.
    up_y: Reals
    spin: Reals  # In degrees a step, clockwise.
    angle: Reals

    gravity_x: Reals  # With ZONE_GRAVITY: what it gains each step, its gravity_scale included.
    gravity_y: Reals
    left: Reals  # The bounds, from x and y.
    top: Reals
    right: Reals
    bottom: Reals
    start_x: Reals  # Where the last step's path began.
    start_y: Reals
    before_x: Reals  # Where it stood before move_by was called, after `nudged_at` steps.
    before_y: Reals
    nudged_at: Wholes
    move_x: Reals  # A solid's move, while it is carrying and pushing.
    move_y: Reals
    floor_vx: Reals  # The motion and grip of what an actor stands on.
    floor_vy: Reals
    floor_grip: Reals
    filter: Wholes
    group: Wholes
    place: Wholes
    first_bend: Wholes
    bends: Wholes

    def __init__(self, capacity: int) -> None:
        Table.__init__(self, COLUMNS, capacity)

    def bind(self) -> None:
        self.id = self.whole_column()
        self.role = self.whole_column()
        self.traits = self.whole_column()
        self.footing = self.whole_column()
        self.fingerprint = self.whole_column()
        self.x = self.real_column()
        self.y = self.real_column()
        self.vx = self.real_column()
        self.vy = self.real_column()
        self.bounce = self.real_column()
        self.max_vx = self.real_column()
        self.max_vy = self.real_column()
        self.gravity_scale = self.real_column()
        self.min_up = self.real_column()
        self.spring = self.real_column()
        self.conveyor = self.real_column()
        self.grip = self.real_column()
        self.up_x = self.real_column()
        self.up_y = self.real_column()
        self.spin = self.real_column()
        self.angle = self.real_column()
        self.gravity_x = self.real_column()
        self.gravity_y = self.real_column()
        self.left = self.real_column()
        self.top = self.real_column()
        self.right = self.real_column()
        self.bottom = self.real_column()
        self.start_x = self.real_column()
        self.start_y = self.real_column()
        self.before_x = self.real_column()
        self.before_y = self.real_column()
        self.nudged_at = self.whole_column()
        self.move_x = self.real_column()
        self.move_y = self.real_column()
        self.floor_vx = self.real_column()
        self.floor_vy = self.real_column()
        self.floor_grip = self.real_column()
        self.filter = self.whole_column()
        self.group = self.whole_column()
        self.place = self.whole_column()
        self.first_bend = self.whole_column()
        self.bends = self.whole_column()

    def make_actor(
        self,
        slot: int,
        bounce: float,
        max_vx: float,
        max_vy: float,
        gravity_scale: float,
        min_up: float,
    ) -> None:
        self.bounce[slot], self.max_vx[slot], self.max_vy[slot] = bounce, max_vx, max_vy
        self.gravity_scale[slot], self.min_up[slot], self.floor_grip[slot] = (
            gravity_scale,
            min_up,
            1.0,
        )

    def make_solid(
        self, slot: int, one_way: bool, spring: float, conveyor: float, grip: float
    ) -> None:
        self.traits[slot] |= ONE_WAY if one_way else 0
        self.spring[slot], self.conveyor[slot], self.grip[slot] = spring, conveyor, grip

    def take_control(self, slot: int, traits: int, flat_only: bool) -> None:
        self.traits[slot] &= ~(WEIGHTED | STANDS_ON_LADDERS | STANDS_ON_SENSOR_LADDERS)
        self.traits[slot] |= traits
        self.gravity_scale[slot] = 0.0
        if flat_only:
            self.min_up[slot] = 1.0 - PARALLEL

    def set_up(self, slot: int, x: float, y: float) -> None:
        """Give an actor a unit vector as its up."""
        if x == 0.0 and y < 0.0:
            self.traits[slot] &= ~TILTED
            self.up_x[slot] = self.up_y[slot] = 0.0
        else:
            self.traits[slot] |= TILTED
            self.up_x[slot], self.up_y[slot] = x + 0.0, y + 0.0

    def underfoot(self, slot: int) -> Any:
        sprung = self.footing[slot] & SPRUNG != 0
        return (
            self.floor_vx[slot],
            self.floor_vy[slot],
            self.floor_grip[slot],
            self.min_up[slot],
            sprung,
        )

    def filter_of(self, slot: int) -> int:
        return self.filter[slot]

    def state_width(self) -> int:
        """How many columns, from the first, a checksum reads."""
        return OPTIONAL_COLUMNS_END if self.uses_optional_columns() else STATE_COLUMNS

    def uses_optional_columns(self) -> bool:
        traits, in_use = self.traits, 0
        for slot in range(self.count):
            in_use |= traits[slot]
        return in_use & (TILTED | TURNED) != 0

    def lone_copy(self, slot: int) -> Bodies:
        """One body's row in a table of its own, for a handle to read once the body has gone."""
        copy = Bodies(1)
        copy.count = 1
        copy.copy_row(0, self, slot)
        return copy


class Bends(Table):
    """The corners of this step's paths: where a body was at each time that it changed course."""

    time: Reals
    x: Reals
    y: Reals

    def __init__(self) -> None:
        Table.__init__(self, 3, 16)

    def bind(self) -> None:
        self.time = self.real_column()
        self.x = self.real_column()
        self.y = self.real_column()

    def add(self, time: float, x: float, y: float) -> None:
        row = self.new_row()
        self.time[row] = time
        self.x[row] = x
        self.y[row] = y
