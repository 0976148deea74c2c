"""The part of a step in which a crowd holds back and pushes apart."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_COORDINATE, MAX_SPEED
from hantei.physics.codes import (
    ACTOR,
    BLOCKER,
    CRUSHED,
    SEPARATE,
    SOLID,
    SPRUNG,
    TILTED,
    WEIGHTED,
    ZONE_GRAVITY,
)

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.physics.crowds.separation import Separation
    from hantei.physics.crowds.slider import Slider
    from hantei.physics.motion.actors import Actors
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items, clamp
    from hantei.physics.swarms.members import Members


class Crowd:
    """It runs after everyone has moved by their velocity, and corrects those moves."""

    space: Space
    actors: Actors
    separation: Separation
    slider: Slider
    slots: Items
    has_walls: bool

    def __init__(self, space: Space, actors: Actors) -> None:
        self.space, self.actors = space, actors
        self.separation = Separation()
        self.slider = Slider(space)
        self.slots = Items()

    def step(self) -> None:
        separation = self.separation
        separation.count = 0
        self.list_actors()
        for k in range(self.slots.count):
            self.add_actor(self.slots.item[k])
        members: Members
        for members in self.space.swarms:
            hull, ax, ay = members.hull, members.ax, members.ay
            for i in range(members.count if members.separate else 0):
                x, y = members.previous_x[i], members.previous_y[i]
                separation.add(hull, x, y, members.vx[i], members.vy[i], ax, ay)
        separation.solve()
        for k in range(self.slots.count):
            separation.correction(k)
            if separation.dx != 0.0 or separation.dy != 0.0:
                self.shift_actor(self.slots.item[k], separation.dx, separation.dy)
        first = self.slots.count
        for members in self.space.swarms:
            if members.separate:
                self.move_members(members, first)
                first += members.count

    def list_actors(self) -> None:
        bodies, slots = self.space.bodies, self.slots
        slots.count = 0
        self.has_walls = len(self.space.maps) > 0
        group: Group
        for group in self.space.groups:
            self.has_walls |= group.role == SOLID and not group.is_empty()
            for i in range(group.awake.count if group.role in (ACTOR, BLOCKER) else 0):
                if bodies.traits[group.awake.item[i]] & SEPARATE:
                    slots.add(group.awake.item[i])
        slots.sort()  # The order of a group changes with a restore, and sums must not.

    def add_actor(self, slot: int) -> None:
        space, bodies = self.space, self.space.bodies
        scale, traits = bodies.gravity_scale[slot], bodies.traits[slot]
        down_x, down_y = space.gravity_x * scale, space.gravity_y * scale
        if traits & ZONE_GRAVITY:
            down_x, down_y = bodies.gravity_x[slot], bodies.gravity_y[slot]
        if traits & WEIGHTED:
            down_x, down_y = -bodies.up_x[slot], -bodies.up_y[slot] if traits & TILTED else 1.0
        hull: Hull = space.registry.hulls[slot]
        x, y = bodies.start_x[slot], bodies.start_y[slot]
        self.separation.add(hull, x, y, bodies.vx[slot], bodies.vy[slot], down_x, down_y)

    def shift_actor(self, slot: int, dx: float, dy: float) -> None:
        bodies, footing = self.space.bodies, self.space.bodies.footing[slot]
        if not (self.has_walls or self.space.has_blockers):
            bodies.x[slot] = clamp(bodies.x[slot] + dx, MAX_COORDINATE)
            bodies.y[slot] = clamp(bodies.y[slot] + dy, MAX_COORDINATE)
        elif not footing & CRUSHED:
            self.actors.shift(slot, clamp(dx, MAX_SPEED), clamp(dy, MAX_SPEED))
            bodies.footing[slot] |= footing & SPRUNG
        self.space.disturb(slot)

    def move_members(self, members: Members, first: int) -> None:
        separation = self.separation
        self.slider.begin(members)
        for i in range(members.count):
            separation.correction(first + i)
            dx, dy = members.vx[i] + separation.dx, members.vy[i] + separation.dy
            if self.has_walls:
                self.slider.move(i, dx, dy)
            else:
                members.x[i] = clamp(members.previous_x[i] + dx, MAX_COORDINATE)
                members.y[i] = clamp(members.previous_y[i] + dy, MAX_COORDINATE)
