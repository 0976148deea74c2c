"""The way to one goal from everywhere, for any number of bodies of one shape."""

from collections.abc import Iterable
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hantei.geometry import Point, Vec, checks
from hantei.geometry.tolerances import MAX_SPEED
from hantei.physics.body import Body
from hantei.physics.navigation.clearance import Clearance
from hantei.physics.navigation.lattice import Lattice, lattices, search_area
from hantei.physics.navigation.search import Search
from hantei.physics.navigation.sight import is_in_sight
from hantei.physics.navigation.steering import Steering
from hantei.physics.navigation.subjects import Subject, body_of, point_of
from hantei.physics.queries import Queries
from hantei.physics.swarms.arrays import checked
from hantei.physics.swarms.swarm import Swarm


class FlowField:
    """What `World.flow_field` returns. Make a new one when the goal or the walls have moved.

    Whatever it has no way for, being walled off or out of its reach, heads straight for the goal.
    """

    def __init__(self, _queries: Queries, _who: Subject, _goal: Vec, _reach: float) -> None:
        self._queries, self._who = _queries, _who
        root = _goal - _who.to_center
        clearance = self._clearance()
        obstacles, cell = clearance.survey()
        area = search_area(_who.hull, obstacles, root)
        choices = list(lattices(_who.hull, cell))
        for lattice in choices:
            beginnings = self._nodes_beside(lattice, root)
            clearance.borrow(_queries, _who.hull, -1)
            self._search = Search(clearance, lattice, area, root)
            for column, row in beginnings:
                self._search.begin_at(column, row)
            may_give_up = lattice.cell is not None and len(choices) > 1
            if (beginnings or lattice is choices[-1]) and self._search.flood(_reach, may_give_up):
                break

    def direction(self, center: Point) -> Vec:
        """Which way to go from this point, with length 1; shorter in the last pixel."""
        steering = Steering(self._search, self._clearance(), 1.0)
        steering.steer(*(point_of("center", center) - self._who.to_center))
        return Vec(steering.vx, steering.vy)

    def steer(self, things: Swarm | Body | Iterable[Any], speed: ArrayLike) -> None:
        """Set the velocity of each of `things`, so that it follows the field at this `speed`.

        They are a swarm's members, one body or game object, or a list of those. For a swarm,
        `speed` may be an array with a number for each member.
        """
        things = body_of(things)
        if isinstance(things, Swarm):
            self._steer_swarm(things, speed)
            return
        steering = Steering(
            self._search, self._clearance(), checks.number("speed", speed, 0, MAX_SPEED)
        )
        if not isinstance(things, Body | Iterable):
            raise TypeError(f"steer takes a swarm, a body or a list of them, not {things!r:.60}")
        offset_x, offset_y = self._who.to_center
        for thing in [things] if isinstance(things, Body) else things:
            x, y = thing.center
            steering.steer(x - offset_x, y - offset_y)
            thing.velocity = steering.vx, steering.vy

    def _steer_swarm(self, swarm: Swarm, speed: Any) -> None:
        if np.ndim(speed) == 0:
            speed = checks.number("speed", speed, 0, MAX_SPEED)
        else:
            speed = checked("speed", speed, False)
            if len(speed) != len(swarm) or not ((speed >= 0) & (speed <= MAX_SPEED)).all():
                raise ValueError(
                    f"speed must be one number, or one for each of the {len(swarm)} members, "
                    f"from 0 to {MAX_SPEED:,.0f}, not {speed!r:.60}"
                )
        shift, columns = swarm.shape.center - self._who.to_center, np.empty((3, len(swarm)))
        columns[0], columns[1], columns[2] = swarm.x + shift.x, swarm.y + shift.y, speed
        if len(swarm):
            Steering(self._search, self._clearance(), 0.0).steer_all(columns)
            swarm.vx[:], swarm.vy[:] = columns[:2]

    def _clearance(self) -> Clearance:
        return Clearance(self._queries, self._who.hull, -1)

    def _nodes_beside(self, lattice: Lattice, root: Vec) -> list[tuple[int, int]]:
        """Those that lead straight to the root or, where the shape does not fit there, see it."""
        hull, to_center, clearance = self._who.hull, self._who.to_center, self._clearance()
        fits = clearance.is_free(*root)
        half = Vec(0, 0) if fits else Vec(hull.right - hull.left, hull.bottom - hull.top) / 2
        west, north, east, south = lattice.span((*(root - half), *(root + half)))
        places = {
            (column, row): Vec(
                lattice.x + column * lattice.pitch_x, lattice.y + row * lattice.pitch_y
            )
            for row, column in product(range(north + 1, south), range(west + 1, east))
        }
        free = {node: place for node, place in places.items() if clearance.is_free(*place)}
        if fits:
            return [node for node, at in free.items() if clearance.is_clear(*at, *(root - at))]
        goal = root + to_center
        return [
            node for node, at in free.items() if is_in_sight(self._queries, at + to_center, goal)
        ]
