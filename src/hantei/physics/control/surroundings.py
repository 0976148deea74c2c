"""Questions about what lies round one actor. None of them changes the world."""

from typing import NamedTuple

from hantei.geometry import Box, Shape, Vec
from hantei.geometry.shapes import placed_hull
from hantei.geometry.tolerances import MAX_COORDINATE, TOUCH
from hantei.physics.body import Body, after_reshape, slot_of, table_of, world_of
from hantei.physics.codes import LADDER_TILE
from hantei.physics.world import forces_of, queries_of


class Bounds(NamedTuple):
    """Like a `Box`, but in turned axes, where it may lie beyond the world's coordinates."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def w(self) -> float:
        return self.right - self.left

    @property
    def h(self) -> float:
        return self.bottom - self.top


class Block(NamedTuple):
    """What stops a move: after what share of it, its normal and its bounds."""

    time: float
    nx: float
    ny: float
    left: float
    top: float
    right: float
    bottom: float


class Floor(NamedTuple):
    """The velocity and grip of what an actor stands on."""

    vx: float
    vy: float
    grip: float
    min_up: float  # The cosine of the steepest slope that the actor can walk on.
    sprung: bool  # A spring threw it in the last step.


class Environment(NamedTuple):
    """The zones and pushes that act on an actor."""

    gravity: float | None  # The strength that a zone sets, if one does.
    gravity_scale: float
    drag: float
    water: bool
    pushed: bool
    vx: float  # What wind and pushes add to its own velocity.
    vy: float


class Surroundings:
    """For an upright actor. `TurnedSurroundings` answers the same for any other `up`."""

    def __init__(self, actor: Body) -> None:
        self.actor = actor
        self._queries = queries_of(world_of(actor))
        self._forces = forces_of(world_of(actor))

    def bounds(self) -> Box | Bounds:
        return self.actor.bounds

    def floor(self) -> Floor:
        actor = self.actor
        return tuple.__new__(Floor, table_of(actor).underfoot(slot_of(actor)))

    def first_block(
        self, dx: float, dy: float, from_dx: float = 0, from_dy: float = 0
    ) -> Block | None:
        """What would stop a straight move, arriving flush included, that began this far away."""
        actor = self.actor
        x, y = actor.x + from_dx, actor.y + from_dy
        found = self._queries.first_block(slot_of(actor), x, y, dx, dy)
        return None if found is None else tuple.__new__(Block, found)

    def would_fit(self, shape: Shape, anchor: str, shift: Vec) -> bool:
        """Whether it would be clear of solids after `reshape` and a shift in the world's axes."""
        hull, x, y = placed_hull("shape", after_reshape(self.actor, shape, anchor))
        return bool(self._queries.fits(slot_of(self.actor), hull, x + shift.x, y + shift.y))

    def environment(self) -> Environment | None:
        """None if it is in no zone, and nothing blows or pushes it."""
        found = self._forces.acting_on(slot_of(self.actor))
        return None if found is None else tuple.__new__(Environment, found)

    def is_water_at(self, dx: float, dy: float) -> bool:
        """Whether the point this far from its centre is in water."""
        return bool(self._forces.is_water_at(slot_of(self.actor), dx, dy))

    def resist_wind(self) -> None:
        """For the coming step."""
        self._forces.resist_wind(slot_of(self.actor))

    def clear_forces(self) -> None:
        self._forces.stop(slot_of(self.actor))

    def sidesteps(self, dx: float, dy: float, reach: float) -> list[float]:
        """The sideways shifts, shortest first, that would just clear a move along one axis."""
        block = self.first_block(dx, dy)
        if block is None:
            return []
        shifts = (self._shift_to_clear(dx, dy, block, side, reach) for side in (-1, 1))
        return sorted((shift for shift in shifts if shift), key=abs)

    def _shift_to_clear(self, dx: float, dy: float, first: Block, side: int, reach: float) -> float:
        """The shift to one side that clears every piece of a face; 0 if none within reach does."""
        box, shift = self.bounds(), 0.0
        block: Block | None = first
        while block and block.time <= first.time + TOUCH:
            if dx:
                further = block.top - box.bottom if side < 0 else block.bottom - box.top
            else:
                further = block.left - box.right if side < 0 else block.right - box.left
            if not shift * side < further * side <= reach + TOUCH:
                return 0.0
            shift = further
            aside = (0.0, shift) if dx else (shift, 0.0)
            if (on_the_way := self.first_block(*aside)) and on_the_way.time < 1:
                return 0.0
            block = self.first_block(dx, dy, *aside)
        return shift

    def ladder_offset(self, below: float = 0) -> float | None:
        """How far to its right the middle of the ladder behind it is; None if there is none.

        The middle half of its width counts, moved `below` px down.
        """
        box = self.bounds()
        return self._offset_of_ladder(box, box.top + below, box.h)

    def ladder_offset_underfoot(self) -> float | None:
        """Likewise, for a ladder just beneath its feet."""
        box = self.bounds()
        return self._offset_of_ladder(box, box.bottom, 1)

    def _offset_of_ladder(self, box: Box | Bounds, top: float, height: float) -> float | None:
        middle = self._middle_of_ladder(box.left + box.w / 4, top, box.w / 2, height)
        return None if middle is None else middle.x - self.actor.center.x

    def _middle_of_ladder(self, x: float, y: float, w: float, h: float) -> Vec | None:
        """Of the ladder, tile or body, that overlaps an area of the world."""
        if max(abs(x), abs(y)) > MAX_COORDINATE:
            return None
        area = Box(x, y, w, h)
        if edges := self._queries.tile_in(*placed_hull("area", area), LADDER_TILE):
            left, right, top, bottom = edges
            return Vec((left + right) / 2, (top + bottom) / 2)
        return next((ladder.center for ladder in world_of(self.actor).query(area, "ladder")), None)
