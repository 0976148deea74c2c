"""Zones and pushes acting on actors, in a step.

Wind and pushes are an outside velocity, kept apart from the actor's own. It is added for the move
and taken out again, so a controller that sets the velocity neither cancels it nor piles it up.
"""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry.tolerances import MAX_SPEED
from hantei.physics.codes import TILTED, WEIGHTED, ZONE_GRAVITY

if not cython.compiled:
    from hantei.geometry.native import Reals, Wholes, sqrt
    from hantei.physics.forces.zone_map import SlotTable, ZoneMap
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Items, clamp

COLUMNS = 14
STATE_COLUMNS = 9  # The columns after these last for one step, so no checksum reads them.
WIND_RESPONSE = 0.15  # The share of a change of wind that an actor takes on in a step.
WIND_SETTLED = 0.01  # px/step from the wind's velocity, within which it has that velocity exactly.


class Forces(SlotTable):
    """A row for each actor that has been in a zone or been pushed."""

    wind_x: Reals  # How fast the wind carries it now.
    wind_y: Reals
    push_x: Reals
    push_y: Reals
    push_steps: Wholes  # How many more steps the push lasts.
    own_up_x: Reals  # Its up from before a zone turned it; (0, 0) if none has.
    own_up_y: Reals
    resists_wind: Wholes  # For the coming step.
    drag: Reals
    own_x: Reals  # Its own velocity, as it began the move.
    own_y: Reals
    total_x: Reals  # That with the outside velocity added.
    total_y: Reals

    zones: ZoneMap
    driven: Items  # The actors that have drag, wind or a push in this step.
    kept_x: float  # What `keep_unblocked` found.
    kept_y: float

    def __init__(self, space: Space) -> None:
        SlotTable.__init__(self, space, COLUMNS)
        self.zones = ZoneMap(space)
        self.driven = Items()

    def bind(self) -> None:
        SlotTable.bind(self)
        self.wind_x = self.real_column()
        self.wind_y = self.real_column()
        self.push_x = self.real_column()
        self.push_y = self.real_column()
        self.push_steps = self.whole_column()
        self.own_up_x = self.real_column()
        self.own_up_y = self.real_column()
        self.resists_wind = self.whole_column()
        self.drag = self.real_column()
        self.own_x = self.real_column()
        self.own_y = self.real_column()
        self.total_x = self.real_column()
        self.total_y = self.real_column()

    def is_in_use(self) -> bool:
        return self.count > 0 or self.zones.is_in_use()

    def enter_zones(self, actors: Items) -> None:
        """Before gravity is added: give each actor the gravity, drag and wind of where it is."""
        self.driven.count = 0
        if not self.is_in_use():
            return
        self.zones.measure()
        for i in range(actors.count):
            slot = actors.item[i]
            if not (self.has_row(slot) or self.zones.may_hold(slot)):
                continue
            if self.zones.sample_near(slot, 0.0, 0.0):
                self.claim_row(slot)
            elif not self.has_row(slot):
                continue
            self.set_gravity(slot)
            self.turn_up(slot)
            self.follow_wind(slot)
            self.drag[slot] = self.zones.drag
            blown = self.wind_x[slot] != 0.0 or self.wind_y[slot] != 0.0
            if blown or self.push_steps[slot] > 0 or self.drag[slot] > 0.0:
                self.driven.add(slot)

    def set_gravity(self, slot: int) -> None:
        space, bodies, zones = self.space, self.space.bodies, self.zones
        if zones.sets_gravity or zones.scale != 1.0:
            scale = zones.scale * bodies.gravity_scale[slot]
            bodies.gravity_x[slot] = scale * (
                zones.gravity_x if zones.sets_gravity else space.gravity_x
            )
            bodies.gravity_y[slot] = scale * (
                zones.gravity_y if zones.sets_gravity else space.gravity_y
            )
            bodies.traits[slot] |= ZONE_GRAVITY
        else:
            bodies.gravity_x[slot] = bodies.gravity_y[slot] = 0.0
            bodies.traits[slot] &= ~ZONE_GRAVITY

    def turn_up(self, slot: int) -> None:
        """Turn an actor that has weight against its zone's gravity, and back when it leaves."""
        bodies, x, y = self.space.bodies, self.zones.gravity_x, self.zones.gravity_y
        strength = sqrt(x * x + y * y)
        turned = self.own_up_x[slot] != 0.0 or self.own_up_y[slot] != 0.0
        has_weight = bodies.gravity_scale[slot] != 0.0 or bodies.traits[slot] & WEIGHTED != 0
        if strength > 1e-100 and has_weight:
            if not turned:
                tilted = bodies.traits[slot] & TILTED != 0
                self.own_up_x[slot] = bodies.up_x[slot] if tilted else 0.0
                self.own_up_y[slot] = bodies.up_y[slot] if tilted else -1.0
            bodies.set_up(slot, -x / strength, -y / strength)
        elif turned:
            bodies.set_up(slot, self.own_up_x[slot], self.own_up_y[slot])
            self.own_up_x[slot] = self.own_up_y[slot] = 0.0

    def follow_wind(self, slot: int) -> None:
        x, y = clamp(self.zones.wind_x, MAX_SPEED), clamp(self.zones.wind_y, MAX_SPEED)
        dx, dy = x - self.wind_x[slot], y - self.wind_y[slot]
        if self.resists_wind[slot]:
            self.wind_x[slot] = self.wind_y[slot] = 0.0
            self.resists_wind[slot] = 0
        elif abs(dx) + abs(dy) < WIND_SETTLED:
            self.wind_x[slot], self.wind_y[slot] = x, y
        else:
            self.wind_x[slot] += dx * WIND_RESPONSE
            self.wind_y[slot] += dy * WIND_RESPONSE

    def add_to_velocities(self) -> None:
        """After gravity is added, and before the actors move."""
        bodies = self.space.bodies
        for i in range(self.driven.count):
            slot = self.driven.item[i]
            self.own_x[slot] = bodies.vx[slot] * (1.0 - self.drag[slot])
            self.own_y[slot] = bodies.vy[slot] * (1.0 - self.drag[slot])
            x = self.own_x[slot] + (self.wind_x[slot] + self.push_x[slot])
            y = self.own_y[slot] + (self.wind_y[slot] + self.push_y[slot])
            bodies.vx[slot] = self.total_x[slot] = clamp(x, MAX_SPEED)
            bodies.vy[slot] = self.total_y[slot] = clamp(y, MAX_SPEED)

    def take_from_velocities(self) -> None:
        """After the actors have moved. What stopped or turned one did so to wind and push too."""
        bodies = self.space.bodies
        for i in range(self.driven.count):
            slot = self.driven.item[i]
            vx, vy = bodies.vx[slot], bodies.vy[slot]
            if vx != self.total_x[slot] or vy != self.total_y[slot]:
                self.keep_unblocked(slot, self.wind_x[slot], self.wind_y[slot])
                self.wind_x[slot], self.wind_y[slot] = self.kept_x, self.kept_y
                self.keep_unblocked(slot, self.push_x[slot], self.push_y[slot])
                self.push_x[slot], self.push_y[slot] = self.kept_x, self.kept_y
            # Where nothing changed, subtracting would leave a rounding error in its own velocity.
            if vx != self.total_x[slot] or bodies.traits[slot] & TILTED:
                self.own_x[slot] = clamp(vx - (self.wind_x[slot] + self.push_x[slot]), MAX_SPEED)
            if vy != self.total_y[slot] or bodies.traits[slot] & TILTED:
                self.own_y[slot] = clamp(vy - (self.wind_y[slot] + self.push_y[slot]), MAX_SPEED)
            bodies.vx[slot], bodies.vy[slot] = self.own_x[slot], self.own_y[slot]
            self.fade_push(slot)

    def keep_unblocked(self, slot: int, x: float, y: float) -> None:
        """What the move leaves of one part of the velocity, along the ground and across it."""
        bodies = self.space.bodies
        tilted = bodies.traits[slot] & TILTED != 0
        cos, sin = -bodies.up_y[slot] if tilted else 1.0, bodies.up_x[slot] if tilted else 0.0
        old_x, old_y = self.total_x[slot], self.total_y[slot]
        new_x, new_y = bodies.vx[slot], bodies.vy[slot]
        along = part_left(x * cos + y * sin, old_x * cos + old_y * sin, new_x * cos + new_y * sin)
        down = part_left(y * cos - x * sin, old_y * cos - old_x * sin, new_y * cos - new_x * sin)
        self.kept_x, self.kept_y = along * cos - down * sin + 0.0, down * cos + along * sin + 0.0

    def fade_push(self, slot: int) -> None:
        steps = self.push_steps[slot]
        if steps > 0:
            self.push_x[slot] = self.push_x[slot] * (steps - 1.0) / steps + 0.0
            self.push_y[slot] = self.push_y[slot] * (steps - 1.0) / steps + 0.0
            self.push_steps[slot] = steps - 1

    def push(self, slot: int, vx: float, vy: float, steps: int) -> None:
        self.claim_row(slot)
        self.push_x[slot] = clamp(self.push_x[slot] + vx, MAX_SPEED)
        self.push_y[slot] = clamp(self.push_y[slot] + vy, MAX_SPEED)
        self.push_steps[slot] = max(self.push_steps[slot], steps)

    def stop(self, slot: int) -> None:
        """Take away its outside velocity."""
        if self.has_row(slot):
            self.wind_x[slot] = self.wind_y[slot] = self.push_x[slot] = self.push_y[slot] = 0.0
            self.push_steps[slot] = 0

    def resist_wind(self, slot: int) -> None:
        if self.is_in_use():
            self.claim_row(slot)
            self.resists_wind[slot] = self.acting_on(slot) is not None

    def is_water_at(self, slot: int, dx: float, dy: float) -> bool:
        return self.zones.sample_near(slot, dx, dy) and self.zones.water

    def zone_at(self, slot: int) -> Any:
        """The zones at an actor's centre, added up, as the numbers of one zone; or None."""
        zones = self.zones
        if not zones.sample_near(slot, 0.0, 0.0):
            return None
        x = clamp(zones.gravity_x * zones.scale, MAX_SPEED)
        y = clamp(zones.gravity_y * zones.scale, MAX_SPEED)
        wind_x, wind_y = clamp(zones.wind_x, MAX_SPEED), clamp(zones.wind_y, MAX_SPEED)
        return zones.scale, zones.sets_gravity, x, y, zones.drag, wind_x, wind_y, zones.water

    def acting_on(self, slot: int) -> Any:
        """The fields of an `Environment`, or None if nothing acts on this actor."""
        if not self.is_in_use():
            return None
        zones, vx, vy, pushed = self.zones, 0.0, 0.0, False
        if self.has_row(slot):
            vx, vy = self.wind_x[slot] + self.push_x[slot], self.wind_y[slot] + self.push_y[slot]
            pushed = self.push_steps[slot] > 0
        if not (zones.sample_near(slot, 0.0, 0.0) or pushed or vx != 0.0 or vy != 0.0):
            return None
        strength = sqrt(zones.gravity_x * zones.gravity_x + zones.gravity_y * zones.gravity_y)
        gravity = strength if zones.sets_gravity else None
        return gravity, zones.scale, zones.drag, zones.water, pushed, vx, vy

    def saved(self) -> Any:
        if self.count == 0 and self.zones.count == 0:
            return None
        return self.copy_rows(), self.zones.copy_rows()

    def load(self, saved: Any) -> None:
        self.count = self.zones.count = 0
        if saved is not None:
            self.load_rows(saved[0])
            self.zones.load_rows(saved[1])

    def add_to_checksum(self, total: Any) -> Any:
        return self.checksum(self.zones.checksum(total, self.zones.width), STATE_COLUMNS)


def part_left(part: float, before: float, after: float) -> float:
    """On one axis, a part of a velocity shrinks or reverses with the whole, unless opposed."""
    return part * clamp(after / before, 1.0) if part * before > 0.0 else part
