"""The handle through which a program fills and reads a swarm."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hantei._suggest import did_you_mean
from hantei.geometry import Point, Shape, ShapeLike, Vec, checks, intercept
from hantei.geometry.probe import Probe
from hantei.geometry.shapes import placed_hull
from hantei.geometry.tolerances import MAX_MEMBERS, MAX_SPEED, TOUCH
from hantei.geometry.trig import cos, sin
from hantei.physics.codes import NOT_STOPPED
from hantei.physics.contacts.contact import Contact
from hantei.physics.swarms.arrays import LIMITS, MAX_WHOLE, NAMES, Column, checked
from hantei.physics.swarms.members import Members

_PLAIN = frozenset({int, float})


class Swarm:
    """Many bodies of one shape, kept in arrays; made by `World.add_swarm`.

    Each array has a number for each living member, oldest first. Ask for it afresh after a step,
    a spawn or a kill: one kept from before is safe, but may no longer be the swarm's. The `columns`
    that it was made with are arrays too, each under its name.
    """

    x = Column(np.float64)
    """As for a body: a box's left edge, or any other shape's centre."""
    y = Column(np.float64)
    """A box's top edge, or any other shape's centre."""
    vx = Column(np.float64)
    """Speeds to the right, in px/step."""
    vy = Column(np.float64)
    """Speeds downward."""
    age = Column(np.int64)
    """Steps lived."""
    tag = Column(np.int64)
    """A whole number of yours, such as a colour or the damage done."""
    id = Column(np.int64, writable=False)
    """Counts up from 0 as members are spawned, and never changes: this is `Contact.member`."""
    previous_x = Column(np.float64, writable=False)
    """The `x` of each before the last step."""
    previous_y = Column(np.float64, writable=False)
    """The `y` of each before the last step."""

    def __init__(
        self, _members: Members, _shape: Shape, _layer: str, _defaults: dict[str, Any], owner: Any
    ) -> None:
        self.owner = owner
        """Anything of yours, to find again from a contact."""
        self._members = _members
        self._shape = _shape.at(0, 0)
        self._layer = _layer
        self._defaults = _defaults

    if TYPE_CHECKING:  # For the user's own columns.

        def __getattr__(self, name: str) -> NDArray[Any]: ...
        def __setattr__(self, name: str, value: Any) -> None: ...

    def __reduce__(self) -> Any:
        raise TypeError(
            f"{self!r} is part of a world, and cannot be copied or pickled: copy its arrays, "
            "or take a world.snapshot()"
        )

    @property
    def _id(self) -> int:
        return self._members.swarm_id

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
        return self._members.removed

    def __len__(self) -> int:
        return self._members.count - self._members.dead

    def __repr__(self) -> str:
        return f"<swarm {self._layer!r} of {len(self)}>"

    def spawn(
        self,
        x: ArrayLike,
        y: ArrayLike,
        vx: ArrayLike = 0,
        vy: ArrayLike = 0,
        tag: ArrayLike = 0,
        **columns: ArrayLike,
    ) -> None:
        """Add members. Each argument is one number for all, or an array with one for each.

        `x, y` is the place, `vx, vy` the velocity and `tag` a whole number of yours. Name any of
        the swarm's own `columns` to start them at another value than their default.
        """
        if self._members.removed:
            raise ValueError(f"cannot spawn in {self!r}: it has been removed from its world")
        given: dict[str, Any] = {"x": x, "y": y, "vx": vx, "vy": vy, "tag": tag}
        if not columns and type(tag) is int and _PLAIN.issuperset(map(type, given.values())):
            x, y, vx, vy = (
                checks.number(name, given[name], -top, top) for name, top in LIMITS.items()
            )
            checks.number("tag", tag, -MAX_WHOLE, MAX_WHOLE)
            self._check_room(1)
            self._members.spawn_one(x, y, vx, vy, tag)
            return
        for name in columns:
            if name not in self._defaults:
                hint = did_you_mean(name, [*given, *self._defaults])
                hint = hint or f' Give add_swarm columns={{"{name}": 0}}.'
                raise TypeError(f"{self!r} has no column {name!r}.{hint}")
        self._spawn_arrays({**given, **self._defaults, **columns})

    def _spawn_arrays(self, given: dict[str, Any]) -> None:
        columns: dict[str, Column[Any]] = {name: getattr(type(self), name) for name in given}
        arrays = {name: columns[name].checked(values) for name, values in given.items()}
        lengths = {name: len(array) for name, array in arrays.items() if array.ndim}
        if len(set(lengths.values())) > 1:
            listed = ", ".join(f"{name} has {length}" for name, length in lengths.items())
            raise ValueError(f"the arrays must be of one length, but {listed}")
        added = next(iter(lengths.values()), 1)
        self._check_room(added)
        rows = np.zeros((len(NAMES) + len(self._defaults), added), np.int64)
        reals = rows.view(np.float64)
        for name, column in columns.items():
            (rows if column.dtype is np.int64 else reals)[column.index] = arrays[name]
        reals[Swarm.previous_x.index], reals[Swarm.previous_y.index] = arrays["x"], arrays["y"]
        reals[NAMES.index("stop_time")] = NOT_STOPPED
        if added:
            self._members.spawn_many(rows)

    def find(self, member: Contact | ArrayLike) -> NDArray[np.int64]:
        """The indexes of members in the arrays, as in `horde.hp[horde.find(contact)] -= 1`.

        `member` is a contact, an id or an array of ids. Those that have died are left out.
        """
        self._members.compact()
        if isinstance(member, Contact):
            index = self._members.index_of(self._member_in(member))
            return np.array([index] if index >= 0 else [], np.int64)
        wanted, ids = checked("id", member, True).astype(np.int64).reshape(-1), self.id
        indexes = np.searchsorted(ids, wanted).astype(np.int64)
        within = indexes < len(ids)
        found: NDArray[np.int64] = indexes[within]
        return found[np.flatnonzero(ids[found] == wanted[within])]

    def kill(self, which: Contact | ArrayLike | None = None, *, id: ArrayLike | None = None) -> int:
        """Remove members, and return how many that was.

        Args:
            which: A mask or indexes, as in `rain.kill(rain.y > 480)`, or a member's contact.
            id: Instead, a member's id, or an array of them. One that has died counts for nothing.
        """
        if (which is None) == (id is None):
            raise TypeError("kill takes a mask, indexes or a contact, or else an id=")
        if isinstance(which, Contact):
            return self._members.kill_id(self._member_in(which))
        if isinstance(id, int | np.integer) and 0 <= id <= MAX_WHOLE:
            return self._members.kill_id(int(id))
        indexes = self._indexes(which) if id is None else self.find(id)
        return self._members.kill_rows(indexes) if len(indexes) else 0

    def flash(self, which: Contact | ArrayLike, steps: int = 5) -> None:
        """Draw members in plain white for `steps` steps. `which` is as for `kill`.

        However often this is called, a member's flash starts at most once in 20 steps.
        """
        steps = checks.whole("steps", steps, 0, 10**9)
        indexes = self.find(which) if isinstance(which, Contact) else self._indexes(which)
        if len(indexes):
            self._members.flash(indexes, steps)

    def _indexes(self, which: Any) -> NDArray[np.int64]:
        self._members.compact()
        chosen = np.asarray(which)
        if chosen.dtype == bool:
            if chosen.shape != (len(self),):
                raise ValueError(
                    f"the mask has {chosen.size} values, but the swarm has {len(self)} members"
                )
            chosen = chosen.nonzero()[0]
        elif chosen.size and (
            chosen.dtype.kind not in "iu" or not 0 <= chosen.min() <= chosen.max() < len(self)
        ):
            raise ValueError(
                f"which must be a mask, or indexes below {len(self)}, not {which!r:.60}"
            )
        return chosen.astype(np.int64, order="C").reshape(-1)

    def _member_in(self, contact: Contact) -> int:
        if contact.a is not self and contact.b is not self:
            raise ValueError(f"neither side of {contact!r} is {self!r}")
        second = contact.other_member if contact.b is self else None
        member: Any = contact.member if second is None else second
        return int(member)

    def overlapping(self, shape: ShapeLike | Point) -> NDArray[np.bool_]:
        """A mask of the members that overlap a shape or a point now."""
        hull, x, y = placed_hull("shape", shape)
        check_range(self)
        probe = Probe()
        probe.pair(self._members.hull, hull)
        distances = np.empty(len(self) + 1)
        self._members.measure_gaps(probe, x, y, distances)
        return distances[:-1] < -TOUCH

    def nearest(self, point: Point) -> Vec | None:
        """The centre of the member that is nearest to a `point`, to aim at. None if there is none.

        Of several that are as near, it is the oldest.
        """
        x, y = Vec(*checks.pair("point", point)) - self._shape.center
        check_range(self)
        if not len(self):
            return None
        across, down = self.x - x, self.y - y
        index = (across * across + down * down).argmin()
        return Vec(float(self.x[index]), float(self.y[index])) + self._shape.center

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
        self._members.homing = None if target is None else (target, cos(turn), sin(turn))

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


def check_range(swarm: Swarm) -> None:
    """Raise for the first place or velocity that the user has written out of range."""
    if not members_of(swarm).is_in_range():
        for name, limit in LIMITS.items():
            for index in np.flatnonzero(~(np.abs(getattr(swarm, name)) <= limit))[:1]:
                raise ValueError(
                    f"{name} of member {swarm.id[index]} (index {index}) of the swarm "
                    f"{swarm.layer!r} is {getattr(swarm, name)[index]}: "
                    f"it must be within ±{limit:,.0f}"
                )


def members_of(swarm: Swarm) -> Members:
    """For other packages: a swarm's table, with only living members in it."""
    swarm._members.compact()
    return swarm._members


@lru_cache(maxsize=256)
def swarm_class(columns: tuple[tuple[str, Any], ...]) -> type[Swarm]:
    """A subclass that has an attribute for each of the user's columns, given its name and type."""
    attributes = {
        name: Column(dtype.type, index=len(NAMES) + k) for k, (name, dtype) in enumerate(columns)
    }
    return type("Swarm", (Swarm,), {**attributes, "__module__": __name__}) if columns else Swarm
