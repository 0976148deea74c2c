"""The handle through which a program fills and reads a swarm."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hantei.geometry import Point, Shape, ShapeLike, Vec, checks, intercept
from hantei.geometry.probe import Probe
from hantei.geometry.shapes import placed_hull
from hantei.geometry.tolerances import MAX_MEMBERS, MAX_SPEED, TOUCH
from hantei.geometry.trig import cos, sin
from hantei.physics.codes import NOT_STOPPED
from hantei.physics.swarms.arrays import LIMITS, Column, checked, column
from hantei.physics.swarms.members import Members


class Swarm:
    """Many bodies of one shape, kept in arrays; made by `World.add_swarm`.

    Each array has a number for each living member, oldest first. Ask for it afresh after a step,
    a spawn or a kill: one kept from before is safe, but may no longer be the swarm's.
    """

    x = Column[np.float64]()
    """As for a body: a box's left edge, or any other shape's centre."""
    y = Column[np.float64]()
    """A box's top edge, or any other shape's centre."""
    vx = Column[np.float64]()
    """Speeds to the right, in px/step."""
    vy = Column[np.float64]()
    """Speeds downward."""
    age = Column[np.int64]()
    """Steps lived."""
    tag = Column[np.int64]()
    """A whole number of yours, such as a colour or the damage done."""
    id = Column[np.int64](writable=False)
    """Counts up from 0 as members are spawned, and never changes: this is `Contact.member`."""
    previous_x = Column[np.float64](writable=False)
    """The `x` of each before the last step."""
    previous_y = Column[np.float64](writable=False)
    """The `y` of each before the last step."""

    def __init__(self, _members: Members, _shape: Shape, _layer: str, owner: Any) -> None:
        self.owner = owner
        """Anything of yours, to find again from a contact."""
        self._members = _members
        self._id = _members.swarm_id
        self._shape = _shape._placed(0.0, 0.0)
        self._layer = _layer
        self._removed = False
        self._killed: list[Any] = []  # The ids killed since the last step, in rising batches.
        self._homing: tuple[Any, float, float] | None = None

    @property
    def shape(self) -> Shape:
        """The shape of a member whose `x` and `y` are 0."""
        return self._shape

    @property
    def layer(self) -> str:
        """The layer of every member."""
        return self._layer

    @property
    def removed(self) -> bool:
        """Whether the swarm has left the world."""
        return self._removed

    def __len__(self) -> int:
        return self._members.count

    def __repr__(self) -> str:
        return f"<swarm {self._layer!r} of {len(self)}>"

    def spawn(
        self, x: ArrayLike, y: ArrayLike, vx: ArrayLike = 0, vy: ArrayLike = 0, tag: ArrayLike = 0
    ) -> None:
        """Add members. Each argument is one number for all, or an array with one for each.

        `x, y` is the place, `vx, vy` the velocity and `tag` a whole number of yours.
        """
        if self._removed:
            raise ValueError(f"cannot spawn in {self!r}: it has been removed from its world")
        given: dict[str, Any] = {"x": x, "y": y, "vx": vx, "vy": vy, "tag": tag}
        if type(tag) is int and all(type(value) in (int, float) for value in given.values()):
            x, y, vx, vy = (
                checks.number(name, given[name], -top, top) for name, top in LIMITS.items()
            )
            checks.number("tag", tag, -(2.0**62), 2.0**62)
            self._check_room(1)
            self._members.spawn_one(x, y, vx, vy, tag)
            return
        arrays = {name: checked(name, values) for name, values in given.items()}
        lengths = {name: len(array) for name, array in arrays.items() if array.ndim}
        if len(set(lengths.values())) > 1:
            listed = ", ".join(f"{name} has {length}" for name, length in lengths.items())
            raise ValueError(f"the arrays must be of one length, but {listed}")
        added, members = next(iter(lengths.values()), 1), self._members
        self._check_room(added)
        members.reserve(members.count + added)
        first = members.count
        members.count += added
        arrays.update(previous_x=arrays["x"], previous_y=arrays["y"])
        ids = np.arange(members.next_id, members.next_id + added)
        for name, values in {
            **arrays,
            "id": ids,
            "age": 0,
            "stop_time": NOT_STOPPED,
            "path": 0,
        }.items():
            column(members, name)[first:] = values
        members.next_id += added

    def kill(self, which: ArrayLike) -> int:
        """Remove members: `which` is a mask or indexes, as in `rain.kill(rain.y > 480)`.

        Returns how many that was.
        """
        chosen = np.asarray(which)
        if chosen.dtype == bool and chosen.shape != (len(self),):
            raise ValueError(
                f"the mask has {chosen.size} values, but the swarm has {len(self)} members"
            )
        if chosen.dtype != bool:
            if chosen.size and (
                chosen.dtype.kind not in "iu" or not 0 <= chosen.min() <= chosen.max() < len(self)
            ):
                raise ValueError(
                    f"which must be a mask, or indexes below {len(self)}, not {which!r:.60}"
                )
            chosen = np.isin(np.arange(len(self)), chosen)
        killed = self.id[chosen]
        if len(killed):
            self._killed.append(killed)
            self._members.load_rows(self._members.numbers[:, : len(self)][:, ~chosen])
        return len(killed)

    def overlapping(self, shape: ShapeLike | Point) -> np.typing.NDArray[np.bool_]:
        """A mask of the members that overlap a shape or a point now."""
        hull, x, y = placed_hull("shape", shape)
        self._check()
        probe = Probe()
        probe.pair(self._members.hull, hull)
        distances = np.empty(len(self) + 1)
        self._members.measure_gaps(probe, x, y, distances)
        return distances[:-1] < -TOUCH

    def clear(self, shape: ShapeLike | None = None) -> int:
        """Remove the members that overlap a shape, like a bomb, or all. Returns how many."""
        return self.kill(np.ones(len(self), bool) if shape is None else self.overlapping(shape))

    def home(self, target: Any, turn: float = 3) -> None:
        """Steer every member towards `target`, a body or a point, by `turn` degrees at most.

        It does so on every step from now. None stops it, and so does the body's removal.
        """
        turn = checks.number("turn", turn, 0, 180)
        if target is not None and not hasattr(target, "removed"):
            target = Vec(*checks.pair("target", target))
        self._homing = None if target is None else (target, cos(turn), sin(turn))

    def ring(self, center: Point, count: int, speed: float, angle: float = 0, tag: int = 0) -> None:
        """Spawn members that fly out evenly in all directions, the first at `angle`.

        Args:
            center: Where they start.
            count: How many to spawn.
            speed: In px/step.
            angle: The way the first flies, in degrees: 0 is right and 90 is down.
            tag: A whole number of yours, given to each.
        """
        count = self._checked_count(count)
        self._fire(center, count, speed, 0, angle, 360 / max(count, 1), tag)

    def fan(
        self, center: Point, count: int, speed: float, angle: float, spread: float, tag: int = 0
    ) -> None:
        """Spawn members evenly across `spread` degrees, centred on `angle`.

        Args:
            center: Where they start.
            count: How many to spawn.
            speed: In px/step.
            angle: The middle of the fan, in degrees: 0 is right and 90 is down.
            spread: Degrees from the first to the last.
            tag: A whole number of yours, given to each.
        """
        count, spread = self._checked_count(count), checks.angle("spread", spread)
        between = spread / (count - 1) if count > 1 else 0
        first = checks.angle("angle", angle) - between * (count - 1) / 2
        self._fire(center, count, speed, 0, first, between, tag)

    def spiral(
        self,
        center: Point,
        count: int,
        speed: float,
        angle: float = 0,
        turns: float = 1,
        end_speed: float | None = None,
        tag: int = 0,
    ) -> None:
        """Spawn a ring that unwinds: speeds rise along it to `end_speed`, by default double.

        Args:
            center: Where they start.
            count: How many to spawn.
            speed: That of the first, in px/step.
            angle: The way the first flies, in degrees: 0 is right and 90 is down.
            turns: How many times it goes round.
            end_speed: The speed of the last.
            tag: A whole number of yours, given to each.
        """
        count, speed = self._checked_count(count), checks.speed("speed", speed)
        gain = speed if end_speed is None else checks.speed("end_speed", end_speed) - speed
        between = 360 * checks.angle("turns", turns) / max(count, 1)
        self._fire(center, count, speed, gain / max(count - 1, 1), angle, between, tag)

    def aimed(
        self,
        center: Point,
        target: Any,
        speed: float,
        count: int = 1,
        spread: float = 0,
        lead: bool = False,
        tag: int = 0,
    ) -> None:
        """Spawn a fan at a body or a point; with `lead`, at where a moving body will be.

        Args:
            center: Where they start.
            target: A body, an object or a point.
            speed: In px/step.
            count: How many to spawn.
            spread: Degrees from the first to the last.
            lead: Whether to aim ahead of a moving target.
            tag: A whole number of yours, given to each.
        """
        origin = Vec(*checks.pair("center", center))
        place = Vec(*checks.pair("target", getattr(target, "center", target)))
        speed = checks.positive("speed", speed, MAX_SPEED)
        if lead and (
            meeting := intercept(origin, speed, place, getattr(target, "velocity", (0, 0)))
        ):
            place = meeting.point
        self.fan(origin, count, speed, (place - origin).angle, spread, tag)

    def _fire(
        self,
        center: Point,
        count: int,
        speed: float,
        gain: float,
        angle: float,
        between: float,
        tag: int,
    ) -> None:
        x, y = Vec(*checks.pair("center", center)) - self._shape.center
        speed, angle = checks.speed("speed", speed), checks.angle("angle", angle)
        angles = [angle + between * i for i in range(count)]
        speeds = speed + gain * np.arange(count)
        self.spawn(x, y, speeds * [cos(a) for a in angles], speeds * [sin(a) for a in angles], tag)

    def _checked_count(self, count: int) -> int:
        count = checks.whole("count", count, 0, MAX_MEMBERS)
        self._check_room(count)
        return count

    def _check_room(self, added: int) -> None:
        if len(self) + added > MAX_MEMBERS:
            raise ValueError(
                f"a swarm holds at most {MAX_MEMBERS:,} members, and {added:,} more would give "
                f"{self!r} too many: give it a lifetime or a region"
            )

    def _was_killed(self, id: int) -> bool:
        return any(ids[min(np.searchsorted(ids, id), len(ids) - 1)] == id for ids in self._killed)

    def _check(self) -> None:
        if not self._members.is_in_range():
            for name, limit in LIMITS.items():
                for index in np.flatnonzero(~(np.abs(getattr(self, name)) <= limit))[:1]:
                    raise ValueError(
                        f"{name} of member {self.id[index]} (index {index}) of the swarm "
                        f"{self._layer!r} is {getattr(self, name)[index]}: "
                        f"it must be within ±{limit:,.0f}"
                    )

    def _begin_step(self) -> None:
        self._killed = []
        if self._homing is not None:
            target, cosine, sine = self._homing
            if isinstance(target, Vec) or not target.removed:
                x, y = target if isinstance(target, Vec) else target.center
                self._members.home(x, y, cosine, sine)
